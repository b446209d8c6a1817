import { type Completion, type CompletionContext, type CompletionResult, insertCompletionText, startCompletion } from "@codemirror/autocomplete";
import { type Place, placeAfter } from "./place";
import type { Picture } from "./protocol";
import type { Vocabulary } from "./schema";

/** Offers the keys or values that fit at the cursor. The last good picture supplies anchors, and a kind that another file names. */
export function complete(context: CompletionContext, vocabulary: Vocabulary, picture: Picture | undefined): CompletionResult | null {
  const before = context.state.sliceDoc(0, context.pos);
  const place = placeAfter(before);
  // Unasked, a list opens at the first letter, or where a value is due. Enter then still starts a new line.
  if (!place || !(context.explicit || place.typed || before.endsWith(": "))) return null;
  const kind = kindAt(place, before, context.state.doc.toString(), picture);
  const known = kind && vocabulary.isKind(kind) ? kind : undefined;
  const hasColon = /^[\w-]*:/.test(context.state.sliceDoc(context.pos, context.state.doc.lineAt(context.pos).to));
  const options = [
    ...(place.wantsKey ? keyOptions(vocabulary, known, place.path, hasColon) : []),
    ...(place.wantsValue ? valueOptions(vocabulary, known, place.path, picture) : []),
  ];
  const distinct = new Map(options.reverse().map((option) => [option.label, option]));
  // A value that is whole needs no list, which would swallow the Enter after it.
  if (!context.explicit && !place.wantsKey && distinct.has(place.typed)) return null;
  return { from: context.pos - place.typed.length, options: [...distinct.values()] };
}

function kindAt(place: Place, before: string, text: string, picture: Picture | undefined): string | undefined {
  const anyKind = /\bkind"?: *["']?([\w-]+)/g;
  const panels = place.path.includes("panels") ? [...before.matchAll(anyKind)].at(-1)?.[1] : undefined;
  const figures = text.match(/^kind: *["']?([\w-]+)/m)?.[1] ?? [...text.matchAll(anyKind)][0]?.[1];
  return panels ?? figures ?? (/\bextends"?:/.test(text) ? picture?.kinds[0] : undefined);
}

function keyOptions(vocabulary: Vocabulary, kind: string | undefined, path: string[], hasColon: boolean): Completion[] {
  const atTop = path.length === 0;
  return vocabulary
    .keys(kind, path)
    .filter(({ text }) => kind || !atTop || vocabulary.isCommon(text))
    .map(({ text, help }) => ({
      label: text,
      info: help,
      // A kind's own keys come first, and with no kind, the key that names one.
      boost: atTop && (kind ? !vocabulary.isCommon(text) : text === "kind") ? 1 : 0,
      apply: hasColon ? text : applyKey,
    }));
}

/** Writes a key with its colon, and goes on to its values. */
const applyKey: Completion["apply"] = (view, { label }, from, to) => {
  view.dispatch(insertCompletionText(view.state, `${label}: `, from, to));
  startCompletion(view);
};

function valueOptions(vocabulary: Vocabulary, kind: string | undefined, path: string[], picture: Picture | undefined): Completion[] {
  const parts = vocabulary.takesAnchors(path) ? (picture?.parts ?? []) : [];
  return [
    ...vocabulary.values(kind, path).map(({ text, help }) => ({ label: text, info: help })),
    ...parts.map(({ name, yaml }) => ({ label: name, apply: yaml })),
  ];
}
