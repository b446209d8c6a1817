import { FigureView, printedSize } from "./display/view.js";

const copy = (part) => navigator.clipboard.writeText(part.yaml).then(() => "copied", () => "not copied");

// Card shows one spec.
export class Card {
  view = new FigureView(copy);
  element = document.getElementById("card").content.firstElementChild.cloneNode(true);

  constructor(name) {
    this.name = name;
    this.element.dataset.name = name;
    this.element.querySelector("h2").textContent = name;
    this.element.append(this.view.element);
  }

  // words are what the filter looks in.
  get words() {
    const { kinds = [], caption = [] } = this.state.pictures?.light ?? {};
    return [this.name, ...kinds, caption.map((span) => span.text).join("")].join(" ");
  }

  get failed() {
    return Boolean(this.state.errors);
  }

  update(state, scheme) {
    const errors = JSON.stringify(state.errors);
    this.hasNewErrors = Boolean(errors) && errors !== JSON.stringify(this.state?.errors);
    this.state = state;
    this.showIn(scheme);
  }

  showIn(scheme) {
    const { drawing, errors = [], pictures } = this.state;
    const ink = scheme === "dark" ? "dark" : "light";
    const picture = pictures?.[ink];
    const classes = { drawing, drawn: picture, failed: errors.length, warned: !errors.length && picture?.warnings };
    for (const [name, on] of Object.entries(classes)) this.element.classList.toggle(name, Boolean(on));
    this.view.showFaults(errors, picture);
    if (!picture) return;
    const query = new URLSearchParams({ name: this.name, id: pictures.id });
    const image = `${ink}.svg?${query}`;
    if (image === this.image) return;
    this.image = image;
    this.element.querySelector(".size").textContent = printedSize(picture);
    this.view.show(picture, {
      image,
      frame: (i) => `${image}&frame=${i}`,
      parts: () => fetch(`${ink}.json?${query}`).then((response) => response.json()).catch(() => []),
    });
  }
}
