// Turns bookfig's faults into CodeMirror's.
import type { Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { Fault, Reply } from "./protocol";

export function diagnostics(doc: Text, { errors, picture }: Reply, name: string): Diagnostic[] {
  const convert = (faults: Fault[] | undefined, severity: Diagnostic["severity"]) =>
    (faults ?? [])
      .filter((fault) => fault.file === name && fault.line > 0)
      .map((fault) => ({ ...wordAt(doc, fault), severity, message: [fault.message, fault.hint].filter(Boolean).join("\n") }));
  return [...convert(errors, "error"), ...convert(picture?.warnings, "warning"), ...convert(picture?.notes, "info")];
}

/** A fault with no column has its whole line. */
function wordAt(doc: Text, fault: Fault): { from: number; to: number } {
  const line = doc.line(Math.min(fault.line, doc.lines));
  if (fault.column === 0) return { from: line.from, to: line.to };
  const before = [...line.text].slice(0, fault.column - 1).join("");
  const word = line.text.slice(before.length).match(/^.?[^\s,:\]}]*/u)?.[0] ?? "";
  const from = line.from + before.length;
  return { from, to: from + word.length };
}
