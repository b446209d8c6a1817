// Puts the anchor of a part that was clicked into the spec.
import type { EditorState } from "@codemirror/state";
import type { Edit } from "./editor";
import { addMark } from "./marks";
import { placeAfter } from "./place";
import type { Vocabulary } from "./schema";

/**
 * The anchor goes at the cursor, if a mark awaits one there. Otherwise it gets a new mark, whose label is selected.
 * Returns null for a spec that is too broken to tell where marks go.
 */
export function insertAnchor(state: EditorState, anchor: string, vocabulary: Vocabulary | undefined): Edit | null {
  const { from, to, empty } = state.selection.main;
  const before = state.sliceDoc(0, from);
  // A colon makes a key only once a space follows it.
  const space = /[:,]$/.test(before) ? " " : "";
  const place = placeAfter(before + space);
  const isVacant = !empty || /^ *([,\]}#\n]|$)/.test(state.sliceDoc(to));
  if (place?.wantsValue && !place.typed && isVacant && vocabulary?.takesAnchors(place.path)) {
    const insert = space + anchor;
    return { changes: { from, to, insert }, selection: { anchor: from + insert.length } };
  }
  const label = freeLetter(state.doc.toString());
  const start = "{label: '$";
  const changes = addMark(state, `${start}${label}$', at: ${anchor}}`);
  if (!changes) return null;
  const lastChange = changes.at(-1)!;
  const insertedBefore = changes.slice(0, -1).reduce((sum, change) => sum + change.insert.length, 0);
  const labelAt = lastChange.from + insertedBefore + lastChange.insert.indexOf(start) + start.length;
  return { changes, selection: { anchor: labelAt, head: labelAt + label.length } };
}

const freeLetter = (text: string) => [..."ABCDEFGHJKLMNPQRSTUVWXYZ"].find((letter) => !text.includes(`$${letter}$`)) ?? "A";
