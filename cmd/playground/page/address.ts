// The address holds the spec after its #, which a browser never sends to the host.
import type { Spec } from "./protocol";
import { withStorage } from "./storage";

/** The name of a spec that was given none. */
const unnamed = "figure.yaml";

/** Browsers refuse to change the address many times a second. */
const restMilliseconds = 400;

const draftKey = "bookfig-draft";

/** The spec that the tab last had open, and its address then, which may be a few keystrokes behind. */
interface Draft extends Spec {
  hash: string;
}

let timer = 0;

/** A reload starts from the address as it was when the button was pressed, and the page may have changed it since. */
let isReload = performance.getEntriesByType("navigation").some((entry) => (entry as PerformanceNavigationTiming).type === "reload");

export const hashOf = ({ name, text }: Spec) => `#${new URLSearchParams({ name, spec: text })}`;

/** Returns null for the gallery. */
export function readAddress(): Spec | null {
  clearTimeout(timer);
  const draft = readDraft();
  const isDraftNewer = draft && (isReload || draft.hash === location.hash);
  isReload = false;
  const fields = new URLSearchParams(location.hash.slice(1));
  const text = fields.get("spec");
  if (text === null) return null;
  const spec = isDraftNewer ? draft : { name: fields.get("name") || unnamed, text };
  if (spec.text === text) writeDraft(spec);
  else writeAddress(spec);
  return spec;
}

export function writeAddress(spec: Spec) {
  clearTimeout(timer);
  history.replaceState(null, "", hashOf(spec));
  writeDraft(spec);
}

/** Writes the address when the typing pauses. Until then the draft covers a reload. */
export function writeAddressSoon(spec: Spec) {
  clearTimeout(timer);
  // The address changes a moment before the page hears of a link that was followed.
  const hash = location.hash;
  timer = setTimeout(() => location.hash === hash && writeAddress(spec), restMilliseconds);
  writeDraft(spec);
}

function writeDraft({ name, text }: Spec) {
  withStorage((storage) => storage.setItem(draftKey, JSON.stringify({ name, text, hash: location.hash } satisfies Draft)));
}

function readDraft(): Draft | null {
  return withStorage((storage) => JSON.parse(storage.getItem(draftKey) ?? "null"));
}
