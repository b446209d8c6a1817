import { partsAt, pathOf } from "./parts.js";
import { tip } from "./tip.js";

const svgElement = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);

// Pointer names the parts of a figure that are pointed at, and picks one on a click.
export class Pointer {
  overlay = svgElement("svg");
  path = svgElement("path");

  constructor(figure, pick) {
    this.figure = figure;
    this.pick = pick;
    this.overlay.ariaHidden = "true";
    this.overlay.append(this.path);
    figure.append(this.overlay);
    figure.addEventListener("pointermove", (event) => this.point(event));
    figure.addEventListener("pointerdown", (event) => this.point(event));
    figure.addEventListener("pointerleave", () => this.leave());
    figure.addEventListener("click", (event) => this.click(event));
  }

  reset({ width, height }, fetchParts) {
    this.width = width;
    this.fetchParts = fetchParts;
    this.parts = null;
    this.overlay.setAttribute("viewBox", `0 0 ${width} ${height}`);
    if (this.event) this.point(this.event);
  }

  // locate returns an event's place on the picture and the size of a pixel, in points, and the parts there.
  async locate(event) {
    this.parts ??= this.fetchParts();
    const parts = await this.parts;
    const box = this.figure.getBoundingClientRect();
    const pixel = this.width / box.width;
    const x = (event.clientX - box.left) * pixel;
    const y = (event.clientY - box.top) * pixel;
    return { x, y, pixel, found: partsAt(parts, x, y, pixel) };
  }

  async point(event) {
    this.event = event;
    const { found, pixel } = await this.locate(event);
    if (event !== this.event || tip.isMenu) return;
    this.highlight(found[0], pixel);
    tip.list(event, found);
  }

  leave() {
    this.event = null;
    if (tip.isMenu) return;
    this.highlight();
    tip.list(null, []);
  }

  highlight(part, pixel) {
    this.path.setAttribute("d", part ? pathOf(part, pixel) : "");
    this.path.classList.toggle("area", Boolean(part?.area));
  }

  async click(event) {
    const { found, pixel } = await this.locate(event);
    if (found.length === 0) return;
    let chosen;
    const choose = (part) => {
      const instead = chosen;
      chosen = part;
      return this.pick(part, instead);
    };
    tip.pin(event, found, { choose, highlight: (part) => this.highlight(part, pixel), closed: () => this.highlight() });
  }
}
