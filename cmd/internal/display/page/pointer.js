import { make } from "./make.js";
import { partsAt, pathOf } from "./parts.js";

const svgElement = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);

const tip = Object.assign(make("div", ""), { id: "tip", hidden: true });
document.body.append(tip);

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
    if (event === this.event) this.show(found, pixel);
  }

  leave() {
    this.event = null;
    this.show([]);
  }

  show(found, pixel) {
    this.path.setAttribute("d", found.length ? pathOf(found[0], pixel) : "");
    this.path.classList.toggle("area", Boolean(found[0]?.area));
    tip.hidden = found.length === 0;
    if (tip.hidden) return;
    tip.textContent = found.map((part) => part.name).join("\n");
    tip.style.left = `${Math.min(this.event.clientX + 14, document.documentElement.clientWidth - tip.offsetWidth - 4)}px`;
    tip.style.top = `${Math.min(this.event.clientY + 16, innerHeight - tip.offsetHeight - 4)}px`;
  }

  async click(event) {
    const [part] = (await this.locate(event)).found;
    const outcome = part && (await this.pick(part));
    if (outcome) tip.textContent = `${part.name}\n${outcome}`;
  }
}
