import { About } from "./about.js";
import { faultElement } from "./faults.js";
import { make, stopIfScrolling } from "./make.js";
import { Pointer } from "./pointer.js";
import { startStepper } from "./stepper.js";

const millimetres = (points) => ((points * 25.4) / 72).toFixed(1);

export const printedSize = ({ width, height }) => `${millimetres(width)} × ${millimetres(height)} mm`;

// ownSources serves a whole picture, which holds its images and parts.
function ownSources(picture) {
  const address = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return {
    image: address(picture.svg),
    frame: (i) => address(picture.steps.frames[i].svg),
    parts: async () => picture.parts ?? [],
  };
}

// FigureView shows a display.Picture and its faults. A page places `element`, or else `faults`, `paper`, `steps`
// and `about.element` one by one. The CSS property --zoom enlarges it.
export class FigureView {
  image = make("img", "");
  figure = make("div", "figure", this.image);
  faults = make("div", "faults");
  paper = make("div", "paper", this.figure);
  steps = make("div", "steps");
  about = new About();
  element = make("div", "view", this.faults, this.paper, this.steps, this.about.element);

  // pick is called with the part that is clicked, and again with each that is then chosen at that place and the one that it
  // replaces. What it returns, or promises, is shown by the part's name.
  constructor(pick) {
    this.pointer = new Pointer(this.figure, pick);
    stopIfScrolling(this.paper, this.figure);
    this.steps.onpointerenter = () => this.fetchFrames();
    this.steps.addEventListener("focusin", () => this.fetchFrames());
    this.paper.hidden = this.steps.hidden = this.about.element.hidden = true;
  }

  // showFaults shows errors if there are any, since the picture is then an old one, and else the picture's warnings and notes.
  showFaults(errors, picture) {
    const { warnings = [], notes = [] } = errors.length || !picture ? {} : picture;
    const shown = (faults, className) => faults.map((fault) => faultElement(fault, className));
    this.faults.replaceChildren(...shown(errors, "error"), ...shown(warnings, "warning"), ...shown(notes, "note"));
  }

  // show takes its full size at once, so that a page can scroll to it. A browser keeps the old image until the new one is there.
  // A summary needs sources: the addresses of its image and frames, and a function that fetches its parts.
  show(picture, sources = ownSources(picture)) {
    this.paper.hidden = this.about.element.hidden = false;
    this.figure.style.setProperty("--width", `${picture.width}pt`);
    setImage(this.image, picture, picture.alt, sources.image);
    this.pointer.reset(picture, sources.parts);
    this.showSteps(picture, sources.frame);
    this.about.show(picture);
  }

  // fetchFrames has the hidden frames ready before they are turned to.
  fetchFrames() {
    for (const image of this.steps.querySelectorAll("img")) image.loading = "eager";
  }

  // showSteps stays at the frame that was showing, which is the one that an author is working on.
  showSteps({ steps, alt }, addressOf) {
    const showing = this.steps.querySelector("input")?.valueAsNumber;
    const images = this.steps.querySelectorAll("img");
    this.steps.hidden = !steps;
    this.steps.replaceChildren();
    if (!steps) return;
    const frames = steps.frames.map((frame, i) => {
      const image = images[i] ?? make("img", "");
      setImage(image, steps, frame.alt, addressOf(i));
      return make("div", "bookfig-frame", image, make("p", "", frame.words));
    });
    const stepper = make("div", "bookfig-stepper", ...frames);
    Object.assign(stepper, { role: "group", ariaLabel: `Steps: ${alt}` });
    this.steps.style.setProperty("--width", `${steps.width}pt`);
    this.steps.append(stepper);
    startStepper(stepper)(showing ?? 0);
  }
}

function setImage(image, { width, height }, alt, address) {
  image.style.aspectRatio = `${width} / ${height}`;
  image.alt = alt;
  image.draggable = false;
  // A page of many figures fetches only those in sight.
  image.loading = address.startsWith("data:") ? "eager" : "lazy";
  image.src = address;
}
