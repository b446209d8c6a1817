// Keeps the rest of a picture still on the screen when a move changes its size.
import type { Picture, Point } from "./protocol";

/** How far a picture may stand out of its paper, in pixels. The paper has that much margin. */
const overhang = 14;

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

/** How far the parts that were not moved have gone on the picture, in points. */
function drift(before: Picture, after: Picture, moved: string): Point {
  const places = new Map(after.parts?.map((part) => [part.name, part.at]));
  const handles = new Set(before.handles?.map((handle) => handle.name));
  // Edges go with a vertex, so only the other vertices tell.
  const still = (before.parts ?? []).filter(({ name }) => name !== moved && (handles.has(name) || !places.has(moved)));
  const along = (axis: 0 | 1) => median(still.map(({ name, at }) => (places.get(name) ?? at)[axis] - at[axis]));
  return [along(0), along(1)];
}

/** Lets a figure fill the middle of its paper again. */
export function release(figure: HTMLElement) {
  figure.style.width = figure.style.translate = "";
}

/** Gives a figure the zoom and place that it had in the box `was`, unless it would then leave its paper. */
export function hold(figure: HTMLElement, was: DOMRect, before: Picture, after: Picture, moved: string) {
  const zoom = was.width / before.width;
  const [right, down] = drift(before, after, moved);
  const wanted = new DOMRect(was.x - right * zoom, was.y - down * zoom, after.width * zoom, after.height * zoom);
  const paper = figure.parentElement!.getBoundingClientRect();
  if (Math.max(paper.left - wanted.left, paper.top - wanted.top, wanted.right - paper.right, wanted.bottom - paper.bottom) > overhang) return;
  figure.style.width = `${wanted.width}px`;
  const is = figure.getBoundingClientRect();
  figure.style.translate = `${wanted.x - is.x}px ${wanted.y - is.y}px`;
}
