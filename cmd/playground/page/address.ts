// The address holds the spec after its #, which a browser never sends to the host.
import type { Spec } from "./protocol";
import { withStorage } from "./storage";

/** The name of a spec that was given none. */
const unnamed = "figure.yaml";

/** Browsers refuse to change the address many times a second. */
const restMilliseconds = 400;

const draftKey = "bookfig-draft";

/** Text that is newer than the address that it belongs to. */
interface Draft extends Spec {
  hash: string;
}

let timer = 0;

export const hashOf = ({ name, text }: Spec) => `#${new URLSearchParams({ name, spec: text })}`;

/** Returns null for the gallery. */
export function readAddress(): Spec | null {
  clearTimeout(timer);
  const draft = readDraft();
  if (draft?.hash === location.hash) {
    writeAddress(draft);
    return draft;
  }
  const fields = new URLSearchParams(location.hash.slice(1));
  const text = fields.get("spec");
  return text === null ? null : { name: fields.get("name") || unnamed, text };
}

export function writeAddress(spec: Spec) {
  clearTimeout(timer);
  history.replaceState(null, "", hashOf(spec));
  withStorage((storage) => storage.removeItem(draftKey));
}

/** Writes the address when the typing pauses. Until then the tab's storage covers a reload. */
export function writeAddressSoon(spec: Spec) {
  clearTimeout(timer);
  timer = setTimeout(() => writeAddress(spec), restMilliseconds);
  withStorage((storage) => storage.setItem(draftKey, JSON.stringify({ ...spec, hash: location.hash } satisfies Draft)));
}

function readDraft(): Draft | null {
  return withStorage((storage) => JSON.parse(storage.getItem(draftKey) ?? "null"));
}
