import { hashOf } from "./address";
import { assetAddress } from "./assets";
import { find, fromTemplate } from "./dom";
import type { Files } from "./protocol";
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
}

/** Gallery shows the examples, each a link to its spec. */
export class Gallery {
  readonly element = find("#gallery");
  private readonly cards: { element: HTMLElement; name: string; words: string }[] = [];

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
    for (const { element, name } of this.cards) {
      const path = name.split("/").map(encodeURIComponent).join("/");
      find<HTMLImageElement>("img", element).src = assetAddress(`${isDark() ? "dark" : "light"}/${path}.svg`);
    }
  }

  private card({ name, title, about, width }: Example, text: string): HTMLElement {
    const element = find("li", fromTemplate("example"));
    find<HTMLAnchorElement>("a", element).href = hashOf({ name, text });
    find("h3", element).textContent = title;
    find("p", element).textContent = about;
    element.style.setProperty("--width", `${width}pt`);
    this.cards.push({ element, name, words: `${name} ${about} ${text}`.toLowerCase() });
    return element;
  }

  private filter(query: string) {
    const wanted = query.toLowerCase().split(/\s+/);
    for (const { element, words } of this.cards) element.hidden = !wanted.every((word) => words.includes(word));
    find("#unmatched").textContent = this.cards.some(({ element }) => !element.hidden) ? "" : "No figure has those words.";
  }
}
