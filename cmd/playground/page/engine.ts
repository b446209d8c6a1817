import { assetAddress, fetchPacked } from "./assets";
import type { Files, Reply, Report, Request, Start } from "./protocol";

/** How long a request may hold up a newer one, in milliseconds. Ending a worker costs about as much. */
const patience = 300;

interface Job {
  request: Request;
  settle(reply: Reply | null): void;
}

let program: Promise<WebAssembly.Module> | null = null;

/** Compiles the program once for all workers. A failed fetch is tried again. */
export function compileProgram(): Promise<WebAssembly.Module> {
  if (!program) {
    program = WebAssembly.compileStreaming(fetchPacked("bookfig", "application/wasm"));
    program.catch(() => (program = null));
  }
  return program;
}

/** Engine runs bookfig in a worker, and answers only the newest request. */
export class Engine {
  private worker: Worker | null = null;
  private ready = false;
  private running: Job | null = null;
  private waiting: Job | null = null;
  private overdue = false;
  private timer = 0;

  constructor(private readonly files: Files) {}

  /** The reply is null if a newer request came before it was made. */
  ask(request: Request): Promise<Reply | null> {
    return new Promise((settle) => {
      this.waiting?.settle(null);
      this.waiting = { request, settle };
      this.advance();
    });
  }

  private advance() {
    if (!this.waiting) return;
    if (this.running && this.overdue) this.stop(null);
    if (!this.worker) this.start();
    if (!this.ready || this.running) return;
    this.running = this.waiting;
    this.waiting = null;
    this.overdue = false;
    this.timer = setTimeout(() => {
      this.overdue = true;
      this.advance();
    }, patience);
    this.worker?.postMessage(JSON.stringify(this.running.request));
  }

  private start() {
    const worker = new Worker(assetAddress("worker.js"), { type: "module" });
    const hear = (report: Report) => worker === this.worker && this.hear(report);
    this.worker = worker;
    worker.onmessage = (event: MessageEvent<Report>) => hear(event.data);
    worker.onerror = (event) => hear({ failure: event.message || "worker.js could not be fetched" });
    compileProgram().then(
      (program) => worker.postMessage({ program, files: this.files } satisfies Start),
      (cause: Error) => hear({ failure: cause.message }),
    );
  }

  private hear(report: Report) {
    if ("ready" in report) {
      this.ready = true;
    } else if ("reply" in report) {
      this.finish(JSON.parse(report.reply));
    } else {
      // A worker that fails to start fails the request that waits for it.
      if (!this.running) [this.running, this.waiting] = [this.waiting, null];
      this.stop(failure(report.failure));
    }
    this.advance();
  }

  private finish(reply: Reply | null) {
    clearTimeout(this.timer);
    this.running?.settle(reply);
    this.running = null;
  }

  /** A search never looks up from its work, so the only way to abandon one is to end its worker. */
  private stop(reply: Reply | null) {
    this.worker?.terminate();
    this.worker = null;
    this.ready = false;
    this.finish(reply);
  }
}

function failure(cause: string): Reply {
  const hint = "the next change tries again, and a reload keeps the spec";
  return { errors: [{ file: "", line: 0, column: 0, source: "", message: `bookfig stopped: ${cause}`, hint }] };
}
