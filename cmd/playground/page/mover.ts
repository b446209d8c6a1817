// Has bookfig rewrite the spec when something on the picture is moved.
import { redo, undo } from "@codemirror/commands";
import { announce } from "./dom";
import type { Edit } from "./editor";
import { Handles } from "./handles";
import type { Picture, Point } from "./protocol";
import { hold, release } from "./steady";
import type { Workbench } from "./workbench";

/** The least stretch of one text to replace for another, so that the cursor stays where it is. */
function difference(before: string, after: string): Edit {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  let tail = 0;
  while (from < shorter && before[from] === after[from]) from++;
  while (from + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { changes: { from, to: before.length - tail, insert: after.slice(from, after.length - tail) } };
}

/** Mover makes one move at a time, each as one step for undo. */
export class Mover {
  private readonly handles: Handles;
  private finished = Promise.resolve();
  /** The move that waits its turn. Further nudges add to it. */
  private waiting: { handle: string; by: Point } | null = null;
  /** The last move, with the text that it gave. */
  private last: { handle: string; text: string } | null = null;

  constructor(private readonly workbench: Workbench) {
    const { image, figure, paper } = workbench.view;
    this.handles = new Handles(image, (handle, by) => this.ask(handle, by));
    this.handles.element.addEventListener("keydown", (event) => this.undoByKey(event));
    figure.append(this.handles.element);
    new ResizeObserver(() => release(figure)).observe(paper);
  }

  /** Calls `show`, which puts up the picture of some text, and lays the handles over it. */
  present(picture: Picture, text: string, show: () => void) {
    const { figure } = this.workbench.view;
    const before = this.workbench.picture;
    const was = figure.getBoundingClientRect();
    release(figure);
    show();
    this.handles.show(picture);
    if (before && this.last?.text === text) hold(figure, was, before, picture, this.last.handle);
  }

  private ask(handle: string, by: Point): Promise<void> {
    if (this.waiting?.handle === handle) {
      this.waiting.by = [this.waiting.by[0] + by[0], this.waiting.by[1] + by[1]];
      return this.finished;
    }
    const move = (this.waiting = { handle, by });
    this.finished = this.finished.then(() => {
      if (this.waiting === move) this.waiting = null;
      return this.make(move.handle, move.by);
    });
    return this.finished;
  }

  private async make(handle: string, by: Point) {
    const { engine, editor, spec } = this.workbench;
    const reply = await engine.ask({ ...spec, move: { handle, by } });
    if (!reply || editor.text !== spec.text) return;
    const [refusal] = reply.errors ?? [];
    if (refusal) announce(`Not moved: ${refusal.message}. ${refusal.hint && `Hint: ${refusal.hint}.`}`);
    if (reply.text === undefined || reply.text === spec.text) {
      // The request may have displaced one for a picture.
      await this.workbench.redraw();
      return;
    }
    this.last = { handle, text: reply.text };
    editor.apply(difference(spec.text, reply.text));
    await this.workbench.redrawn;
  }

  /** After a drag the focus is on the handle, where the editor's keys do not reach. */
  private undoByKey(event: KeyboardEvent) {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    this.workbench.editor.run(key === "y" || event.shiftKey ? redo : undo);
  }
}
