import { make } from "./make.js";

const withCode = (text) => text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? make("code", "", part) : part));

// sourceLine marks the word at a fault's column, and cuts a long line to the part about it.
function sourceLine({ source, line, column }) {
  const reach = 80;
  const characters = [...source];
  const at = Math.min(Math.max(column, 1) - 1, characters.length);
  const before = (at > reach ? "…" : "") + characters.slice(Math.max(at - reach, 0), at).join("");
  const rest = characters.slice(at, at + reach).join("") + (at + reach < characters.length ? "…" : "");
  const word = rest.match(/^.?[^\s,:\]}]*/u)[0];
  const element = make("pre", "", before, make("mark", "", word || " "), rest.slice(word.length));
  element.dataset.line = line;
  return element;
}

// faultElement shows an "error", a "warning" or a "note".
export function faultElement(fault, className) {
  const place = [fault.file, fault.line, fault.line && fault.column].filter(Boolean).join(":");
  const element = make("div", `fault ${className}`, make("p", "", make("span", "place", place), ...withCode(fault.message)));
  if (fault.source) element.append(sourceLine(fault));
  if (fault.hint) element.append(make("p", "hint", ...withCode(fault.hint)));
  return element;
}
