import { make } from "./make.js";

// In pixels: how far the tip stands from the pointer and from the window's edge, and how far the pointer may stray from a menu.
const offset = 14;
const edge = 4;
const slack = 40;

const element = Object.assign(make("div", ""), { id: "tip", hidden: true });
document.body.append(element);

// onClose is set while the tip is a menu.
let onClose;

function showAt({ clientX, clientY }, rows) {
  element.replaceChildren(...rows);
  element.classList.toggle("menu", Boolean(onClose));
  element.hidden = false;
  const below = clientY + offset;
  const top = below + element.offsetHeight + edge <= innerHeight ? below : clientY - offset - element.offsetHeight;
  element.style.top = `${Math.max(top, edge)}px`;
  element.style.left = `${clientX + offset}px`;
  keepInWindow();
}

function keepInWindow() {
  const furthest = document.documentElement.clientWidth - element.offsetWidth - edge;
  element.style.left = `${Math.max(Math.min(element.offsetLeft, furthest), edge)}px`;
}

function close() {
  const tell = onClose;
  onClose = undefined;
  element.hidden = true;
  tell?.();
}

// tip is the page's one list of the parts under the pointer. A click pins it as a menu.
export const tip = {
  get isMenu() {
    return Boolean(onClose);
  },

  list(event, parts) {
    if (parts.length) showAt(event, parts.map((part) => make("div", "", part.name)));
    else close();
  },

  // pin chooses the first part, and stays for the others to be chosen instead. What choose promises is shown by the name.
  pin(event, parts, { choose, highlight, closed }) {
    const outcome = make("span", "outcome");
    const rows = parts.map((part) => {
      const row = make("button", "", part.name);
      row.onpointerenter = row.onfocus = () => highlight(part);
      row.onclick = async () => {
        highlight(part);
        outcome.textContent = await choose(part);
        for (const other of rows) other.ariaPressed = other === row;
        row.append(outcome);
        keepInWindow();
      };
      return row;
    });
    onClose = closed;
    showAt(event, rows);
    rows[0].onclick();
  },
};

addEventListener("pointerdown", ({ target }) => tip.isMenu && !element.contains(target) && close(), { capture: true });
addEventListener("keydown", ({ key, target }) => {
  const isForMenu = key === "Tab" || key === "Shift" || (element.contains(target) && key !== "Escape");
  if (tip.isMenu && !isForMenu) close();
});
addEventListener("wheel", () => tip.isMenu && close(), { passive: true });
addEventListener("pointermove", ({ clientX: x, clientY: y, pointerType }) => {
  if (!tip.isMenu || pointerType === "touch") return;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  if (Math.max(left - x, x - right, top - y, y - bottom) > slack) close();
});
