import type { EditorView } from "@codemirror/view";

/** How far the cursor stays from what would cover it, in pixels. */
const clearance = 8;

/**
 * Keeps the line that is being typed in sight. A list of errors takes room from the editor,
 * and on a phone `cover` sticks to the top of the window while the editor has the focus.
 */
export function keepCursorInSight(view: EditorView, cover: HTMLElement) {
  new ResizeObserver(() => view.hasFocus && view.dispatch({ scrollIntoView: true })).observe(view.dom);

  function uncover() {
    if (!view.hasFocus || getComputedStyle(cover).position !== "sticky") return;
    const cursor = view.coordsAtPos(view.state.selection.main.head);
    const hidden = cursor ? cover.getBoundingClientRect().bottom + clearance - cursor.top : 0;
    if (hidden > 0) scrollBy(0, -hidden);
  }
  // To scroll while a button is down would select the lines that pass under it. By its release it may be over the cover.
  for (const release of ["mouseup", "keyup"]) addEventListener(release, () => requestAnimationFrame(uncover));
}
