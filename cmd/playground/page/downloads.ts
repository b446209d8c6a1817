import { announce } from "./dom";
import { Engine } from "./engine";
import type { Files, Format, Spec } from "./protocol";

const types = { svg: "image/svg+xml", pdf: "application/pdf", png: "image/png", yaml: "application/yaml" };

/** Makes the buttons that have a data-format save the spec that is current. */
export function offerDownloads(files: Files, current: () => Spec) {
  // With a worker of their own, typing does not abandon them, and each waits its turn.
  const engine = new Engine(files);
  let queue = Promise.resolve();
  for (const button of document.querySelectorAll<HTMLButtonElement>("[data-format]")) {
    button.onclick = () => {
      if (button.ariaBusy) return;
      const spec = current();
      const format = button.dataset.format as Format | "yaml";
      if (format === "yaml") return save(spec, format, spec.text);
      button.ariaBusy = "true";
      queue = queue.then(() => download(engine, spec, format)).finally(() => (button.ariaBusy = null));
    };
  }
}

async function download(engine: Engine, spec: Spec, format: Format) {
  const reply = await engine.ask({ ...spec, download: format });
  if (reply?.file) save(spec, format, Uint8Array.from(atob(reply.file), (byte) => byte.charCodeAt(0)));
  else announce(`No ${format.toUpperCase()} was made: ${reply?.errors?.[0]?.message}`);
}

function save({ name }: Spec, format: keyof typeof types, contents: BlobPart) {
  const keptMilliseconds = 60_000;
  const link = document.createElement("a");
  link.download = `${name.replace(/^.*\/|\.\w+$/g, "")}.${format}`;
  link.href = URL.createObjectURL(new Blob([contents], { type: types[format] }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), keptMilliseconds);
}
