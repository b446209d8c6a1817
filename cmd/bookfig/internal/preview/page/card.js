import { Pointer } from "./pointer.js";
import startStepper from "./stepper.js";

// make builds an element. Strings go in as text, so nothing an author writes becomes markup.
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

const withCode = (text) => text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? make("code", "", part) : part));
const millimetres = (points) => ((points * 25.4) / 72).toFixed(1);

// sourceLine marks the word at a fault's column, and cuts a long line to the part about it.
function sourceLine({ source, line, column }) {
  const reach = 80;
  const characters = [...source];
  const at = Math.min(Math.max(column, 1) - 1, characters.length);
  const before = (at > reach ? "…" : "") + characters.slice(Math.max(at - reach, 0), at).join("");
  const rest = characters.slice(at, at + reach).join("") + (at + reach < characters.length ? "…" : "");
  const word = rest.match(/^.?[^\s,:\]}]*/u)[0];
  const element = make("pre", "", before, make("mark", "", word || " "), rest.slice(word.length));
  element.dataset.line = line;
  return element;
}

function faultElement(fault, className) {
  const place = [fault.file, fault.line, fault.line && fault.column].filter(Boolean).join(":");
  const element = make("div", `fault ${className}`, make("p", "", make("span", "place", place), ...withCode(fault.message)));
  if (fault.source) element.append(sourceLine(fault));
  if (fault.hint) element.append(make("p", "hint", ...withCode(fault.hint)));
  return element;
}

// Card shows one spec.
export class Card {
  constructor(name) {
    this.name = name;
    this.element = document.getElementById("card").content.firstElementChild.cloneNode(true);
    this.element.dataset.name = name;
    this.find("h2").textContent = name;
    this.pointer = new Pointer(this.find(".figure"));
  }

  find(selector) {
    return this.element.querySelector(selector);
  }

  update({ drawing, errors = [], picture }, scheme) {
    const warnings = errors.length ? [] : (picture?.warnings ?? []);
    const classes = { drawing, drawn: picture, failed: errors.length, warned: warnings.length };
    for (const [name, on] of Object.entries(classes)) this.element.classList.toggle(name, Boolean(on));
    const notes = errors.length ? [] : (picture?.notes ?? []);
    const shown = (faults, className) => faults.map((fault) => faultElement(fault, className));
    this.find(".faults").replaceChildren(...shown(errors, "error"), ...shown(warnings, "warning"), ...shown(notes, "note"));
    if (picture && picture.id !== this.picture?.id) {
      this.picture = picture;
      this.describe(picture);
      this.showIn(scheme);
    }
  }

  describe({ width, height, caption = [], facts = [], alt, description }) {
    const styles = (span) => ["maths", "bold", "italic"].filter((style) => span[style]).join(" ");
    this.find(".size").textContent = `${millimetres(width)} × ${millimetres(height)} mm`;
    const shown = (span) => {
      const part = span.mathml ? formula(span.mathml) : make("span", styles(span), span.text);
      if (span.style) part.style.cssText = span.style;
      return part;
    };
    this.find(".caption").replaceChildren(...caption.map(shown));
    this.find(".facts").replaceChildren(...facts.map((fact) => make("div", "", make("dt", "", fact.name), make("dd", "", fact.value))));
    this.find(".alt span").textContent = alt;
    this.find("details").hidden = !description;
    this.find("details p").textContent = description;
  }

  // showIn swaps the picture only when the new one has arrived, so that nothing flickers.
  showIn(scheme) {
    const picture = this.picture;
    if (!picture) return;
    const query = new URLSearchParams({ name: this.name, id: picture.id });
    const address = `${scheme === "dark" ? "dark" : "light"}.svg?${query}`;
    if (address === this.address) return;
    this.address = address;
    const image = new Image();
    image.alt = picture.alt;
    image.onload = () => {
      if (address !== this.address) return;
      this.find(".figure").style.setProperty("--width", `${picture.width}pt`);
      image.style.aspectRatio = `${picture.width} / ${picture.height}`;
      this.find("img").replaceWith(image);
      this.pointer.reset(picture, `anchors?${query}`);
      this.showSteps(picture.steps, address);
    };
    image.src = address;
  }

  // showSteps stays at the frame that was showing, which is the one that an author is working on.
  showSteps(steps, address) {
    const place = this.find(".steps");
    const showing = place.querySelector("input")?.valueAsNumber;
    place.hidden = !steps;
    place.replaceChildren();
    if (!steps) return;
    const frames = steps.frames.map(({ alt, words }, i) => {
      const image = Object.assign(new Image(), { alt, src: `${address}&frame=${i}` });
      image.style.aspectRatio = `${steps.width} / ${steps.height}`;
      return make("div", "bookfig-frame", image, make("p", "", words));
    });
    const stepper = make("div", "bookfig-stepper", ...frames);
    Object.assign(stepper, { role: "group", ariaLabel: `Steps of ${this.name}` });
    place.style.setProperty("--width", `${steps.width}pt`);
    place.append(stepper);
    startStepper(stepper)(showing ?? 0);
  }
}

// formula builds MathML. The page's policy ignores style attributes, so they are set through the DOM.
function formula(markup) {
  const math = document.createElementNS("http://www.w3.org/1998/Math/MathML", "math");
  math.innerHTML = markup.replaceAll(' style="', ' data-style="');
  for (const part of math.querySelectorAll("[data-style]")) part.style.cssText = part.dataset.style;
  return math;
}
