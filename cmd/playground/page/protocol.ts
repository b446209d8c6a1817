// The messages between the page and bookfig. internal/engine/engine.go describes the same ones.

export interface Spec {
  /** The spec's path among the gallery's files, from which `extends` starts. */
  name: string;
  text: string;
}

export type Format = "svg" | "pdf" | "png";

/** A spec, and one thing to do with it. */
export interface Request extends Spec {
  draw?: { dark: boolean };
  download?: Format;
  move?: { handle: string; by: Point };
}

/** Errors, or what was asked for. */
export interface Reply {
  errors?: Fault[];
  /** The gallery's files that the spec reads. */
  uses?: string[];
  picture?: Picture;
  /** In base 64. */
  file?: string;
  /** The spec after a move. */
  text?: string;
}

/** Lines and columns count from 1, in code points, and are 0 if unknown. */
export interface Fault {
  file: string;
  line: number;
  column: number;
  source: string;
  message: string;
  hint: string;
}

/** What this page reads of a display.Picture. Sizes are in points. */
export interface Picture {
  width: number;
  height: number;
  kinds: string[];
  warnings?: Fault[];
  notes?: Fault[];
  parts?: Part[];
  handles?: Handle[];
}

export interface Part {
  /** Its anchor, and the same as it must be typed in a spec. */
  name: string;
  yaml: string;
  at: Point;
}

/** So many points right and down. */
export type Point = [number, number];

/** The box of a vertex or a label that can be moved. */
export interface Handle {
  name: string;
  min: Point;
  max: Point;
}

/** The text of each file of the gallery, by its path. */
export type Files = Record<string, string>;

/** A worker gets one Start, and then requests as JSON, each after the last one's reply. */
export interface Start {
  program: WebAssembly.Module;
  files: Files;
}

/** A worker is ready once. After a failure it answers nothing more. */
export type Report = { ready: true } | { reply: string } | { failure: string };
