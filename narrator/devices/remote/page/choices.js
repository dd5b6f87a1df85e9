// Makes the buttons for the open question's choices, and decides what a press on one means.

import { $, drawing, element, iconOf } from "./draw.js";

const ELSEWHERE = ["say-again", "help-me", "more"]; // The page has its own buttons for these.
const LONGEST_LABEL = 34;

export class Choices {
  all = [];

  // `confirms()` says whether a first tap only selects, `isFresh` whether a press is a new one, and
  // `hurries()` whether it only hurried the story. The others are onSelect, onChoose and onAsk.
  constructor(hooks) {
    Object.assign(this, hooks);
    $("game").addEventListener("click", ({ target }) => this.press(target.closest(".choice")));
  }

  take(prompt) {
    const numbered = prompt.choices.map((choice, number) => ({ ...choice, number }));
    const texts = (choices) => JSON.stringify(choices.map(({ text }) => text));
    const before = this.all;
    this.all = numbered.filter(({ icon }) => !ELSEWHERE.includes(icon));
    this.usual = prompt.idle ? null : prompt.default;
    this.changed = texts(before) !== texts(this.all);
    if (this.changed) this.selected = null;
  }

  // Those that every presentation has. The spots are a stage's alone.
  get listed() {
    return this.all.filter(({ spot }) => !spot);
  }

  // Make a button of this element, or else of a new one. It is named by the choice's whole words.
  button(choice, className, children, button = element("button")) {
    button.className = `choice ${className}${choice.mark === "hint" ? " hinted" : ""}`;
    button.replaceChildren(...children);
    Object.assign(button, { choice, type: "button", lang: choice.language });
    button.setAttribute("aria-label", choice.text);
    button.setAttribute("aria-describedby", choice.number === this.usual ? "usual" : "");
    if (this.confirms() && !choice.asks) {
      button.append(element("span", "finger", ...drawing("tap")));
      button.setAttribute("aria-pressed", false);
    } else button.removeAttribute("aria-pressed");
    return button;
  }

  select(choice) {
    this.selected = choice;
    this.showSelection();
  }

  showSelection() {
    for (const button of $("game").querySelectorAll(".choice[aria-pressed]")) button.setAttribute("aria-pressed", this.isSelected(button.choice));
  }

  // Two like cards are one choice, so each also has its place in the hand.
  isSelected({ number, place }) {
    return number === this.selected?.number && place === this.selected.place;
  }

  press(button) {
    const choice = button?.choice;
    if (!choice || (!this.isSelected(choice) && !this.isFresh(button))) return;
    const hurried = this.hurries();
    if (hurried && (choice.asks || !this.confirms())) return;
    if (choice.asks) return this.onAsk(choice);
    const choosing = !hurried && (!this.confirms() || this.isSelected(choice));
    this.select(choosing ? null : choice);
    (choosing ? this.onChoose : this.onSelect)(choice, button);
  }
}

export function labelOf(choice) {
  const short = choice.label && (choice.face || choice.text.length > LONGEST_LABEL || choice.mark);
  return short ? choice.label : choice.text;
}

export function pictureOf(choice, counted, className = "") {
  const mark = choice.mark ? drawing(choice.mark) : [];
  const picture = element("span", `picture ${className}`, ...iconOf(choice, counted));
  if (mark.length) picture.append(element("span", "mark", ...mark));
  return picture;
}
