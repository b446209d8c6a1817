// Finds where in a spec the cursor is. It reads only the text before the cursor,
// because a line that is half typed leaves a parser's tree in pieces.

export interface Place {
  /** The keys that lead to the cursor. Lists add nothing to it. */
  path: string[];
  /** What may be typed there. An item of a list may be either. */
  wantsKey: boolean;
  wantsValue: boolean;
  /** As much of it as has been typed. */
  typed: string;
}

/** A key of a block, or else an open bracket or brace. */
interface Level {
  key: string | null;
  indent: number;
  opener?: string;
}

// A comment, a new line, a quoted text, punctuation, or plain text up to any of those.
const token = /#.*|\n| +|'(?:[^']|'')*'?|"(?:[^"\\]|\\.)*"?|[-:](?=\s)|[[\]{},]|(?:[^\n:#[\]{},]|:(?!\s)|(?<! )#)+/gy;

/** Returns null within a comment or quotes. */
export function placeAfter(before: string): Place | null {
  const levels: Level[] = [];
  let lineStart = 0;
  let typed = "";
  let typedColumn = 0;
  /** The last punctuation or new line. */
  let last = "\n";
  const leaveBlocks = (indent: number) => {
    while ((levels.at(-1)?.indent ?? -1) >= indent) levels.pop();
  };
  for (const { 0: text, index } of before.matchAll(token)) {
    const flow = levels.at(-1)?.opener ? levels.at(-1) : undefined;
    if (text.startsWith(" ")) continue;
    if (!/^[-:\n[\]{},]$/.test(text)) {
      typed = text;
      typedColumn = index - lineStart;
      continue;
    }
    if (text === "\n") lineStart = index + 1;
    if (text === "[" || text === "{") levels.push({ key: null, indent: -1, opener: text });
    if (flow) {
      if (text === ":") flow.key = bare(typed);
      if (text === ",") flow.key = null;
      if (text === "]" || text === "}") levels.pop();
    } else if (text === ":") {
      leaveBlocks(typedColumn);
      levels.push({ key: bare(typed), indent: typedColumn });
    } else if (text === "-") {
      // A list may stand at the indent of its key.
      leaveBlocks(index - lineStart + 1);
    }
    typed = "";
    last = text;
  }
  if (/^[#'"]/.test(typed) || last === "]" || last === "}") return null;
  if (last === "\n") leaveBlocks(before.length - typed.length - lineStart);
  const inner = levels.at(-1);
  const wantsKey = inner?.opener ? inner.opener === "{" && inner.key === null : last === "\n" || last === "-";
  const path = levels.flatMap((level) => level.key ?? []);
  return { path, wantsKey, wantsValue: !wantsKey || last === "-", typed };
}

const bare = (key: string) => key.trim().replace(/^["']|["']$/g, "");
