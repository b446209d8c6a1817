// margin, in pixels, is left between a card and the edge of the window.
const margin = 12;

const boxOf = (element) => element.getBoundingClientRect();

// sight returns the part of the window that the header does not cover.
function sight() {
  const header = document.querySelector("header");
  const covered = getComputedStyle(header).position === "sticky" ? header.offsetHeight : 0;
  const top = covered + margin;
  const bottom = innerHeight - margin;
  return { top, bottom, height: bottom - top };
}

// isInSight reports whether a box is wholly to be seen, or else fills half the window if it is too tall for that.
function isInSight(box) {
  const { top, bottom, height } = sight();
  const seen = Math.min(box.bottom, bottom + margin) - Math.max(box.top, top - margin);
  return box.height > 0 && seen >= (box.height > height ? height / 2 : box.height - 1);
}

// Place is the card that the author is looking at, and how far down the window it stands. It stays there
// as cards come, go and change size, and when the page is loaded again. At the top of the page there may be none.
export class Place {
  // settled is the scroll that is accounted for: any other is the author's doing.
  settled = 0;

  constructor(cards) {
    this.cards = cards;
    Object.assign(this, JSON.parse(sessionStorage.place ?? "{}"));
    history.scrollRestoration = "manual";
    addEventListener("scroll", () => this.noticeScrolling());
    addEventListener("resize", () => this.restore());
    addEventListener("pagehide", () => {
      this.noticeScrolling();
      sessionStorage.place = JSON.stringify({ name: this.name, top: this.top });
    });
    document.querySelector("main").addEventListener("pointerdown", ({ target }) => {
      const card = cards.get(target.closest("article")?.dataset.name);
      if (card) this.hold(card);
    });
  }

  get card() {
    const card = this.cards.get(this.name);
    return card?.element.hidden ? undefined : card;
  }

  hold(card) {
    this.name = card?.name;
    this.top = card && boxOf(card.element).top;
    this.settled = scrollY;
  }

  // isNear reports whether a card reaches into the middle third of the window, or is wholly in it.
  isNear(card) {
    const box = boxOf(card.element);
    const { top, bottom, height } = sight();
    return (box.bottom > top + height / 3 && box.top < bottom - height / 3) || isInSight(box);
  }

  noticeScrolling() {
    if (scrollY === this.settled) return;
    const inOrder = [...document.querySelectorAll("article")].map((element) => this.cards.get(element.dataset.name));
    const candidates = scrollY > 0 ? [this.card, ...inOrder] : [];
    this.hold(candidates.find((card) => card && this.isNear(card)));
  }

  restore() {
    const drift = this.card ? boxOf(this.card.element).top - this.top : 0;
    if (Math.abs(drift) >= 1) scrollBy(0, drift);
    this.settled = scrollY;
  }

  keepDuring(change) {
    this.noticeScrolling();
    change();
    this.restore();
  }

  goToTop() {
    scrollTo(0, 0);
    this.hold(undefined);
  }

  // shows reports whether a card's errors are in sight, or if it has none, its picture or stepper.
  shows({ failed, view }) {
    const wanted = failed ? [view.faults] : [view.figure, view.steps];
    return wanted.some((element) => isInSight(boxOf(element)));
  }

  // reveal scrolls as little as will show the whole of a card, or else its start, unless what matters is in sight already.
  reveal(card) {
    const whole = boxOf(card.element);
    const picture = boxOf(card.view.figure);
    const { top, bottom, height } = sight();
    const isPushedOut = card.failed && picture.bottom > bottom;
    if (isPushedOut || !this.shows(card)) {
      // Warnings may be too many to show above the picture.
      const start = !card.failed && picture.bottom - whole.top > height ? picture.top : whole.top;
      scrollBy(0, Math.min(start - top, Math.max(whole.bottom - bottom, 0)));
    }
    this.hold(card);
  }

  revealAgain() {
    if (this.card) this.reveal(this.card);
  }
}
