import { Card } from "./card.js";
import { matcher } from "./display/filter.js";
import { listen } from "./news.js";
import { Place } from "./place.js";

const byId = (id) => document.getElementById(id);
const cards = new Map();
const place = new Place(cards);
const view = {
  scheme: sessionStorage.scheme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"),
  zoom: sessionStorage.zoom ?? "1",
};
// awaited holds the cards that the last save affects, until they are all drawn.
let awaited = [];
// followed is the card last brought into view, which is outlined, and shows whatever the filter says.
let followed;

function applyView() {
  document.documentElement.dataset.scheme = view.scheme;
  document.documentElement.style.setProperty("--zoom", view.zoom);
  for (const card of cards.values()) card.showIn(view.scheme);
}

function applyFilter() {
  const matches = matcher(byId("filter").value);
  for (const card of cards.values()) {
    card.element.hidden = card !== followed && !matches(card.words);
    card.element.classList.toggle("followed", card === followed);
  }
  byId("empty").hidden = cards.size > 0;
  byId("unmatched").hidden = cards.size === 0 || byId("cards").querySelector("article:not([hidden])") !== null;
}

function bringIntoView(card) {
  followed = card;
  place.keepDuring(applyFilter);
  place.reveal(card);
}

// tally counts the cards of a class on a button, which goes to each in turn.
function tally(id, className) {
  const found = [...document.querySelectorAll(`article.${className}`)].map((element) => cards.get(element.dataset.name));
  const button = byId(id);
  button.hidden = found.length === 0;
  button.textContent = `${found.length} with ${id}`;
  button.onclick = () => bringIntoView(found[(found.indexOf(followed) + 1) % found.length]);
  return found.length;
}

function update(news) {
  const names = new Set(news.names);
  for (const [name, card] of cards) {
    if (!names.has(name)) {
      card.element.remove();
      cards.delete(name);
    }
  }
  for (const state of news.cards) {
    if (!cards.has(state.name)) cards.set(state.name, new Card(state.name));
    cards.get(state.name).update(state, view.scheme);
  }
  const list = byId("cards");
  news.names.forEach((name, i) => {
    const element = cards.get(name).element;
    if (list.children[i] !== element) list.insertBefore(element, list.children[i] ?? null);
  });
  byId("folder").textContent = news.folder;
  byId("count").textContent = cards.size === 1 ? "1 figure" : `${cards.size} figures`;
  tally("warnings", "warned");
  document.title = `${tally("errors", "failed") ? "✗ " : ""}${news.folder} – bookfig`;
  applyFilter();
}

// followEdits shows one of the cards that a save affects: one that it has broken, or else one that needs the least scrolling.
function followEdits(news) {
  awaited = (news.edited ?? awaited).filter((name) => cards.has(name));
  let candidates = awaited.map((name) => cards.get(name));
  if (!candidates.some((card) => card.state.drawing)) awaited = [];
  const preferences = [
    (card) => card.hasNewErrors,
    (card) => !card.element.hidden,
    (card) => place.shows(card),
    (card) => place.isNear(card),
    (card) => card.name === place.name,
  ];
  for (const isBetter of preferences) {
    if (candidates.some(isBetter)) candidates = candidates.filter(isBetter);
  }
  const [card] = candidates;
  if (card && (news.edited || news.cards.some(({ name }) => name === card.name))) bringIntoView(card);
}

for (const input of document.querySelectorAll("input[type=radio]")) {
  input.checked = view[input.name] === input.value;
  input.onchange = () => {
    sessionStorage[input.name] = view[input.name] = input.value;
    place.keepDuring(applyView);
    if (input.name === "zoom") place.revealAgain();
  };
}
byId("filter").value = sessionStorage.filter ?? "";
byId("filter").oninput = () => {
  sessionStorage.filter = byId("filter").value;
  followed = undefined;
  applyFilter();
  place.goToTop();
};
applyView();
listen(
  (news) => {
    place.keepDuring(() => update(news));
    followEdits(news);
  },
  (offline) => place.keepDuring(() => (byId("offline").hidden = !offline)),
);
