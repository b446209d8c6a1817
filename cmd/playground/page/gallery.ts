import { matcher } from "../../internal/display/page/filter.js";
import { hashOf } from "./address";
import { assetAddress } from "./assets";
import { find, fromTemplate } from "./dom";
import type { Files, Spec } from "./protocol";
import { isDark } from "./scheme";

/** gallery.json, which internal/site/gallery.go writes. */
export interface Catalogue {
  shelves: { title: string; examples: Example[] }[];
  files: Files;
}

interface Example {
  name: string;
  title: string;
  about: string;
  /** In points. */
  width: number;
  height: number;
}

/** An example's picture as the gallery has it, which can be shown before the program has arrived. */
export interface Poster {
  width: number;
  height: number;
  alt: string;
  image: string;
}

function imageOf({ name }: Example): string {
  const path = name.split("/").map(encodeURIComponent).join("/");
  return assetAddress(`${isDark() ? "dark" : "light"}/${path}.svg`);
}

/** Gallery shows the examples, each a link to its spec. */
export class Gallery {
  readonly element = find("#gallery");
  private readonly cards: { element: HTMLElement; example: Example; text: string; words: string }[] = [];
  /** Where the reader was on leaving. */
  private left: { scroll: number; link?: HTMLElement } = { scroll: 0 };

  constructor({ shelves, files }: Catalogue) {
    for (const { title, examples } of shelves) {
      const shelf = fromTemplate("shelf");
      find("h2", shelf).textContent = title;
      find("ul", shelf).append(...examples.map((example) => this.card(example, files[example.name] ?? "")));
      find("#shelves").append(shelf);
    }
    const filter = find<HTMLInputElement>("#filter");
    filter.oninput = () => this.filter(filter.value);
  }

  /** Sets the pictures for the present scheme. A browser fetches each when it is nearly in view. */
  showPictures() {
    for (const { element, example } of this.cards) find<HTMLImageElement>("img", element).src = imageOf(example);
  }

  show() {
    this.element.hidden = false;
    this.showPictures();
    this.left.link?.focus({ preventScroll: true });
    scrollTo(0, this.left.scroll);
  }

  /** Only an example that is unchanged has one. */
  posterOf(spec: Spec): Poster | undefined {
    const example = this.cards.find(({ example, text }) => example.name === spec.name && text === spec.text)?.example;
    return example && { width: example.width, height: example.height, alt: example.about, image: imageOf(example) };
  }

  private card(example: Example, text: string): HTMLElement {
    const { name, title, about, width } = example;
    const element = find("li", fromTemplate("example"));
    const link = find<HTMLAnchorElement>("a", element);
    link.href = hashOf({ name, text });
    link.onclick = () => (this.left = { scroll: scrollY, link });
    find("h3", element).textContent = title;
    find("p", element).textContent = about;
    element.style.setProperty("--width", `${width}pt`);
    this.cards.push({ element, example, text, words: `${name} ${about} ${text}` });
    return element;
  }

  private filter(query: string) {
    const matches = matcher(query);
    for (const { element, words } of this.cards) element.hidden = !matches(words);
    find("#unmatched").textContent = this.cards.some(({ element }) => !element.hidden) ? "" : "No figure has those words.";
  }
}
