import { redo, undo } from "@codemirror/commands";
import { FigureView, printedSize } from "../../internal/display/page/view.js";
import { hashOf, writeAddress, writeAddressSoon } from "./address";
import { insertAnchor } from "./anchors";
import { fetchJSON } from "./assets";
import { complete } from "./completion";
import { announce, find } from "./dom";
import { offerDownloads } from "./downloads";
import { Editor } from "./editor";
import { Engine } from "./engine";
import type { Poster } from "./gallery";
import { Mover } from "./mover";
import type { Files, Part, Picture, Reply, Spec } from "./protocol";
import { type Schema, Vocabulary } from "./schema";
import { isDark } from "./scheme";

/** Workbench is the editor, with the picture of its text beside it. */
export class Workbench {
  readonly element = find("#workbench");
  readonly engine: Engine;
  readonly editor: Editor;
  readonly view = new FigureView((part: Part, instead?: Part) => this.pick(part, instead));
  /** The last good picture. */
  picture: Picture | undefined;
  /** Settles when the last edit has been drawn. */
  redrawn = Promise.resolve();
  private readonly mover = new Mover(this);
  private name = "";
  /** The text as the last click left it. */
  private textAfterPick: string | null = null;
  /** Counts the specs that were opened, to tell a reply that is about an earlier one. */
  private opened = 0;
  private vocabulary: Vocabulary | undefined;
  private readonly vocabularyFetched = fetchJSON<Schema>("schema.json").then((schema) => (this.vocabulary = new Vocabulary(schema)));

  constructor(private readonly files: Files) {
    this.engine = new Engine(files);
    this.editor = new Editor(
      find("#editor"),
      find("#stage"),
      async (context) => complete(context, await this.vocabularyFetched, this.picture),
      () => this.edited(),
    );
    find("#faults").append(this.view.faults);
    find("#stage").append(this.view.paper);
    find("#details").append(this.view.steps, this.view.about.element);
    find("#margin").onclick = () => this.editor.focus();
    find("#undo").onclick = () => this.editor.run(undo);
    find("#redo").onclick = () => this.editor.run(redo);
    find("#share").onclick = () => this.share();
    offerDownloads(files, () => this.spec);
  }

  get spec(): Spec {
    return { name: this.name, text: this.editor.text };
  }

  open({ name, text }: Spec, poster: Poster | undefined) {
    this.opened++;
    this.name = name;
    this.picture = undefined;
    this.element.classList.remove("drawn", "previewed", "failed");
    this.view.showFaults([], undefined);
    this.view.steps.replaceChildren();
    this.showUses([]);
    find("#name").textContent = name;
    find("#complaint").textContent = "";
    if (poster) this.showPoster(poster);
    this.editor.open(text);
    this.redraw();
  }

  async redraw() {
    const { spec, opened } = this;
    this.element.classList.add("drawing");
    const reply = await this.engine.ask({ ...spec, draw: { dark: isDark() } });
    if (!reply || opened !== this.opened) return;
    // While typing runs ahead, a picture is still worth showing, but faults would be at the wrong places.
    const { picture } = reply;
    if (picture) this.mover.present(picture, spec.text, () => this.showPicture(picture));
    if (spec.text === this.editor.text) this.showOutcome(reply);
  }

  private edited() {
    writeAddressSoon(this.spec);
    this.redrawn = this.redraw();
  }

  private showPicture(picture: Picture) {
    this.picture = picture;
    this.element.classList.add("drawn");
    this.showSize(picture);
    this.view.show(picture);
  }

  private showPoster(poster: Poster) {
    this.element.classList.add("previewed");
    this.showSize(poster);
    this.view.show(poster, { image: poster.image, frame: () => "", parts: async () => [] });
  }

  private showSize(size: Picture | Poster) {
    this.element.style.setProperty("--aspect", String(size.width / size.height));
    find("#size").textContent = printedSize(size);
  }

  private showOutcome(reply: Reply) {
    const { errors = [], picture, uses = [] } = reply;
    this.element.classList.remove("drawing");
    this.element.classList.toggle("failed", errors.length > 0);
    this.view.showFaults(errors, picture);
    find("#complaint").textContent = errors[0]?.message ?? "";
    this.editor.showFaults(reply, this.name);
    this.showUses(uses);
  }

  private showUses(names: string[]) {
    const link = (name: string) => {
      const href = hashOf({ name, text: this.files[name] ?? "" });
      return Object.assign(document.createElement("a"), { href, textContent: name.replace(/^.*\//, "") });
    };
    find("#uses").replaceChildren(...names.map(link));
  }

  /** Another part at the same place replaces the one that was picked first, unless the text has changed since. */
  private pick(part: Part, instead: Part | undefined): string {
    if (instead && this.editor.text === this.textAfterPick) this.editor.run(undo);
    const edit = insertAnchor(this.editor.state, part.yaml, this.vocabulary);
    if (!edit) return "mend the spec first";
    this.editor.apply(edit);
    this.textAfterPick = this.editor.text;
    // On a phone the focus would raise the keyboard over the picture.
    if (!matchMedia("(pointer: coarse)").matches) this.editor.focus();
    return "added to the spec";
  }

  private async share() {
    writeAddress(this.spec);
    try {
      await navigator.clipboard.writeText(location.href);
      announce("The link is copied. It holds the whole spec.");
    } catch {
      announce("Copy this page's address. It holds the whole spec.");
    }
  }
}
