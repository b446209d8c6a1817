import { make, stopIfScrolling } from "./make.js";

// formula builds MathML. A page's policy may ignore style attributes, so they are set through the DOM.
function formula(markup) {
  const math = document.createElementNS("http://www.w3.org/1998/Math/MathML", "math");
  math.innerHTML = markup.replaceAll(' style="', ' data-style="');
  for (const part of math.querySelectorAll("[data-style]")) part.style.cssText = part.dataset.style;
  return math;
}

function spanElement(span) {
  const classes = ["maths", "bold", "italic"].filter((style) => span[style]).join(" ");
  const element = span.mathml ? formula(span.mathml) : make("span", classes, span.text);
  if (span.style) element.style.cssText = span.style;
  return element;
}

function factElement({ name, values }) {
  const shown = values.map((value, i) => {
    const element = make("dd", "", value || "–");
    if (values.length > 1) element.title = `Panel ${i + 1}`;
    stopIfScrolling(element);
    return element;
  });
  return make("div", "", make("dt", "", name), ...shown);
}

// About shows what is said of a picture: its caption, facts and alt text.
export class About {
  caption = make("p", "caption");
  facts = make("dl", "facts");
  alt = make("span", "");
  description = make("p", "");
  details = make("details", "", make("summary", "", "Longer description"), this.description);
  element = make("div", "about", this.caption, this.facts, make("p", "alt", make("b", "", "Alt text"), " ", this.alt), this.details);

  show({ caption = [], facts = [], alt, description }) {
    this.caption.replaceChildren(...caption.map(spanElement));
    this.facts.replaceChildren(...facts.map(factElement));
    this.alt.textContent = alt;
    this.description.textContent = description;
    this.details.hidden = !description;
  }
}
