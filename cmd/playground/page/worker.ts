// The host of the Go program in ../worker.
import "go-glue";
import { fetchPacked } from "./assets";
import type { Report, Start } from "./protocol";

const report = (what: Report) => postMessage(what);

const nextMessage = <T>() => new Promise<T>((resolve) => (onmessage = (event) => resolve(event.data)));

/** The promise is never kept, so the program stands still until the page ends it. */
function fail(cause: unknown): Promise<never> {
  report({ failure: cause instanceof Error ? cause.message : String(cause) });
  return new Promise(() => {});
}

async function font(name: string): Promise<Uint8Array> {
  const response = await fetchPacked(`fonts/${name}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function run({ program, files }: Start) {
  const bookfigHost = {
    files: JSON.stringify(files),
    font: (name: string) => font(name).catch(fail),
    next: nextMessage<string>,
    ready: () => report({ ready: true }),
    reply: (reply: string) => report({ reply }),
  };
  Object.assign(globalThis, { bookfigHost });
  const go = new Go();
  await go.run(await WebAssembly.instantiate(program, go.importObject));
  throw new Error("the figure is too large for a browser");
}

nextMessage<Start>().then(run).catch(fail);
