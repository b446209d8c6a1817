// Lets the vertices and labels of a picture be dragged, or nudged by the arrow keys.
import type { Handle, Picture, Point } from "./protocol";

/** How far a press may wander and still be a click, in pixels. */
const clickSlack = { mouse: 4, touch: 8 };

/** How far an arrow key moves a handle, in points: a millimetre, or five with Shift. */
const nudge = 72 / 25.4;
const longNudge = 5 * nudge;

const arrows: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const instructions = "Arrow keys move one of these, and Space goes to the next";

interface Press {
  handle: Handle;
  start: PointerEvent;
  /** Set once the press has become a drag. */
  ghost?: HTMLElement;
}

const percent = (share: number) => `${100 * share}%`;

function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Handles lays a button over each thing that can be moved. Together they are one stop for Tab, since there may be hundreds. */
export class Handles {
  readonly element = Object.assign(document.createElement("div"), { id: "handles", role: "group", ariaLabel: instructions });
  private handles = new Map<HTMLElement, Handle>();
  /** The button that Tab stops at. */
  private current: HTMLElement | undefined;
  private width = 1;
  private press: Press | null = null;
  /** The click that ends a drag picks nothing. */
  private dragged = false;

  /** `move` takes a distance in points, and settles when there is nothing more to wait for. */
  constructor(
    private readonly image: HTMLImageElement,
    private readonly move: (handle: string, by: Point) => Promise<void>,
  ) {
    this.element.addEventListener("pointerdown", (event) => this.begin(event));
    this.element.addEventListener("pointermove", (event) => this.follow(event));
    this.element.addEventListener("pointerup", (event) => this.drop(event));
    this.element.addEventListener("pointercancel", () => this.abandon());
    this.element.addEventListener("click", (event) => this.click(event));
    this.element.addEventListener("keydown", (event) => this.nudge(event));
    this.element.addEventListener("keydown", (event) => this.goToNext(event));
    this.element.addEventListener("focusin", (event) => this.stopAt(event.target as HTMLElement));
    addEventListener("keydown", (event) => event.key === "Escape" && this.abandon());
  }

  /** A handle keeps its button from one picture to the next, and so its focus and any drag. */
  show({ width, height, handles = [] }: Picture) {
    const buttons = new Map([...this.handles].map(([button, { name }]) => [name, button]));
    this.width = width;
    this.handles = new Map();
    for (const handle of handles) {
      const button = buttons.get(handle.name) ?? this.element.appendChild(document.createElement("button"));
      const { name, min, max } = handle;
      buttons.delete(name);
      button.ariaLabel = name;
      button.style.left = percent((min[0] + max[0]) / 2 / width);
      button.style.top = percent((min[1] + max[1]) / 2 / height);
      button.style.width = percent((max[0] - min[0]) / width);
      button.style.height = percent((max[1] - min[1]) / height);
      this.handles.set(button, handle);
    }
    for (const gone of buttons.values()) gone.remove();
    const [first] = this.handles.keys();
    this.stopAt(this.current?.isConnected ? this.current : first);
  }

  private stopAt(current: HTMLElement | undefined) {
    this.current = current;
    for (const button of this.handles.keys()) button.tabIndex = button === current ? 0 : -1;
  }

  /** Space goes round the handles, and backwards with Shift. */
  private goToNext(event: KeyboardEvent) {
    if (event.key !== " ") return;
    event.preventDefault();
    const buttons = [...this.handles.keys()];
    const next = buttons.indexOf(event.target as HTMLElement) + (event.shiftKey ? -1 : 1);
    buttons.at(next % buttons.length)?.focus();
  }

  /** The size of a pixel, in points. */
  private get pixel(): number {
    return this.width / this.image.getBoundingClientRect().width;
  }

  private begin(event: PointerEvent) {
    this.abandon();
    if (!event.isPrimary || event.button !== 0) return;
    // Buttons are larger than what they stand for, so several may lie under a finger.
    const distance = (button: Element) => Math.hypot(middleOf(button)[0] - event.x, middleOf(button)[1] - event.y);
    const under = document.elementsFromPoint(event.x, event.y).filter((element) => this.handles.has(element as HTMLElement));
    const button = (under.sort((a, b) => distance(a) - distance(b))[0] ?? event.target) as HTMLElement;
    const handle = this.handles.get(button);
    if (!handle) return;
    this.dragged = false;
    this.press = { handle, start: event };
    button.setPointerCapture(event.pointerId);
  }

  private follow(event: PointerEvent) {
    const press = this.press;
    if (press?.start.pointerId !== event.pointerId) return;
    const [right, down] = [event.x - press.start.x, event.y - press.start.y];
    const slack = event.pointerType === "mouse" ? clickSlack.mouse : clickSlack.touch;
    if (!press.ghost && Math.hypot(right, down) <= slack) return;
    if (!press.ghost) (event.target as HTMLElement).focus({ preventScroll: true });
    this.dragged = true;
    press.ghost ??= this.element.appendChild(this.ghostOf(press.handle));
    press.ghost.style.translate = `${right}px ${down}px`;
  }

  /** A ghost is the piece of the picture round a handle. */
  private ghostOf({ min, max }: Handle): HTMLElement {
    const rim = 3;
    const [left, top] = [min[0] / this.pixel - rim, min[1] / this.pixel - rim];
    const ghost = Object.assign(document.createElement("div"), { className: "ghost" });
    Object.assign(ghost.style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${(max[0] - min[0]) / this.pixel + 2 * rim}px`,
      height: `${(max[1] - min[1]) / this.pixel + 2 * rim}px`,
      backgroundImage: `url("${this.image.src}")`,
      backgroundPosition: `${-left}px ${-top}px`,
      backgroundSize: `${this.width / this.pixel}px auto`,
    });
    return ghost;
  }

  private async drop(event: PointerEvent) {
    const press = this.press;
    if (press?.start.pointerId !== event.pointerId) return;
    this.press = null;
    if (!press.ghost) return;
    await this.move(press.handle.name, [(event.x - press.start.x) * this.pixel, (event.y - press.start.y) * this.pixel]);
    press.ghost.remove();
  }

  private abandon() {
    this.press?.ghost?.remove();
    this.press = null;
  }

  /** A click goes on to the picture, which picks the part there. One made by a key is first given a place. */
  private click(event: MouseEvent) {
    const isByKey = event.detail === 0;
    if (isByKey || this.dragged) event.stopPropagation();
    if (!isByKey) return;
    const [clientX, clientY] = middleOf(event.target as Element);
    this.image.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX, clientY }));
  }

  private nudge(event: KeyboardEvent) {
    const handle = this.handles.get(event.target as HTMLElement);
    const way = arrows[event.key];
    if (!handle || !way || this.press || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const distance = event.shiftKey ? longNudge : nudge;
    this.move(handle.name, [way[0] * distance, way[1] * distance]);
  }
}
