import { ensureSyntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import type { SyntaxNode } from "@lezer/common";

interface Insertion {
  from: number;
  insert: string;
}

/** Adds a mark to the figure's `annotate`, in whichever way that is written. The last insertion holds the mark. */
export function addMark(state: EditorState, mark: string): Insertion[] | null {
  const parseMilliseconds = 500;
  const document = ensureSyntaxTree(state, state.doc.length, parseMilliseconds)?.topNode.getChild("Document");
  const figure = document?.getChild("BlockMapping") ?? document?.getChild("FlowMapping");
  if (!figure) return null;
  const textOf = (node: SyntaxNode | null) => (node ? state.sliceDoc(node.from, node.to) : "");
  // A block's node may start on the line before its first entry.
  const startOf = (node: SyntaxNode) => (node.name.startsWith("Block") ? (node.getChild("-") ?? node.getChild("Pair") ?? node) : node).from;
  const indentOf = (node: SyntaxNode) => " ".repeat(startOf(node) - state.doc.lineAt(startOf(node)).from);
  const lineEnd = (node: SyntaxNode) => state.doc.lineAt(node.from + textOf(node).trimEnd().length).to;
  const beforeCloser = (node: SyntaxNode, item: string): Insertion[] => {
    const last = node.getChildren("Item").at(-1) ?? node.getChildren("Pair").at(-1);
    return [last ? { from: last.to, insert: `, ${item}` } : { from: node.from + 1, insert: item }];
  };

  const pair = figure.getChildren("Pair").find((pair) => /^["']?annotate["']?$/.test(textOf(pair.getChild("Key"))));
  const isFlow = figure.name === "FlowMapping";
  if (!pair && isFlow) return beforeCloser(figure, `annotate: [${mark}]`);
  if (!pair) return [{ from: lineEnd(figure), insert: `\n${indentOf(figure)}annotate:\n${indentOf(figure)}  - ${mark}` }];

  const marks = ["BlockSequence", "FlowSequence", "FlowMapping", "BlockMapping"].map((form) => pair.getChild(form)).find(Boolean);
  switch (marks?.name) {
    case "BlockSequence":
      return [{ from: lineEnd(marks), insert: `\n${indentOf(marks)}- ${mark}` }];
    case "FlowSequence":
      return beforeCloser(marks, mark);
    case "FlowMapping":
      return [{ from: marks.from, insert: "[" }, { from: marks.to, insert: `, ${mark}]` }];
    case "BlockMapping": {
      // One mark becomes the first of a list, so each of its lines moves right.
      const [first, last] = [state.doc.lineAt(startOf(marks)).number, state.doc.lineAt(lineEnd(marks)).number];
      const indents = Array.from({ length: last - first }, (_, i) => ({ from: state.doc.line(first + i + 1).from, insert: "  " }));
      return [{ from: startOf(marks), insert: "- " }, ...indents, { from: lineEnd(marks), insert: `\n${indentOf(marks)}- ${mark}` }];
    }
  }
  const isEmpty = /:\s*(#.*)?$/.test(textOf(pair).trimEnd());
  return isEmpty && !isFlow ? [{ from: lineEnd(pair), insert: `\n${indentOf(pair)}  - ${mark}` }] : null;
}
