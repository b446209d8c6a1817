import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap, type CompletionSource } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { type ChangeSpec, EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { keepCursorInSight } from "./cursor";
import { diagnostics } from "./diagnostics";
import type { Reply } from "./protocol";

/** A change to the text, and what is selected afterwards. Offsets count UTF-16 units. */
export interface Edit {
  changes: ChangeSpec;
  selection?: { anchor: number; head?: number };
}

const colours = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), class: "key" },
  { tag: [tags.string, tags.special(tags.string)], class: "quoted" },
  { tag: tags.comment, class: "comment" },
  { tag: [tags.separator, tags.punctuation, tags.squareBracket, tags.brace], class: "punctuation" },
]);

/** Editor holds the spec's text. */
export class Editor {
  private readonly view: EditorView;
  private readonly extensions: Extension;

  /** `cover` may stick to the top of the window, over the text. */
  constructor(parent: HTMLElement, cover: HTMLElement, complete: CompletionSource, changed: () => void) {
    this.extensions = [
      lineNumbers(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      history(),
      yaml(),
      syntaxHighlighting(colours),
      bracketMatching(),
      closeBrackets(),
      autocompletion({ override: [complete], icons: false }),
      lintGutter(),
      placeholder("kind: triomino"),
      // Tab indents nothing, so that it always leads out of the editor.
      keymap.of([{ key: "Tab", run: acceptCompletion }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Spec", tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && changed()),
    ];
    this.view = new EditorView({ parent });
    keepCursorInSight(this.view, cover);
  }

  get state(): EditorState {
    return this.view.state;
  }

  get text(): string {
    return this.state.doc.toString();
  }

  /** Starts afresh, with nothing to undo. */
  open(text: string) {
    this.view.setState(EditorState.create({ doc: text, extensions: this.extensions }));
  }

  focus() {
    this.view.focus();
  }

  /** Makes an edit that one undo takes back. */
  apply(edit: Edit) {
    this.view.dispatch({ ...edit, annotations: isolateHistory.of("full"), userEvent: "input" });
  }

  /** Marks the faults of a reply to the present text, which has that name. */
  showFaults(reply: Reply, name: string) {
    this.view.dispatch(setDiagnostics(this.state, diagnostics(this.state.doc, reply, name)));
  }

  /** Runs a command of CodeMirror's, such as undo. */
  run(command: (view: EditorView) => boolean) {
    command(this.view);
  }
}
