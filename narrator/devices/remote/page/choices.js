// The buttons of the open question. They are reused, so that the focus is left alone.

import { element, iconOf } from "./draw.js";

const ELSEWHERE = ["say-again", "help-me", "more"];
const DOUBLE_TAP_MS = 400;

export class Choices {
  // `confirms()` says whether a first tap only selects.
  constructor(holder, { confirms, onSelect, onChoose }) {
    Object.assign(this, { holder, confirms, onSelect, onChoose });
    holder.addEventListener("click", (event) => this.press(event.target.closest("button")));
    holder.addEventListener("keydown", (e) => e.repeat && e.key === "Enter" && e.preventDefault());
  }

  show(prompt) {
    const choices = [...prompt.choices.entries()].filter(([, c]) => !ELSEWHERE.includes(c.icon));
    const spare = [...this.holder.children].filter((button) => button !== document.activeElement);
    while (this.holder.children.length > choices.length && spare.length) spare.pop().remove();
    while (this.holder.children.length < choices.length) this.holder.append(element("button"));
    choices.forEach(([number, choice], place) => {
      const button = this.holder.children[place];
      const look = JSON.stringify(choice);
      if (button.look !== look) {
        button.replaceChildren(...iconOf(choice), element("span", "label", choice.text));
      }
      Object.assign(button, { look, number, choice, type: "button" });
      button.classList.toggle("usual", number === prompt.default && !prompt.idle);
    });
    if (prompt.number !== this.number) this.select(null);
    this.number = prompt.number;
  }

  select(chosen) {
    this.selected = chosen;
    for (const button of this.holder.children) {
      if (this.confirms()) button.setAttribute("aria-pressed", button === chosen);
      else button.removeAttribute("aria-pressed");
    }
  }

  press(button) {
    if (!button) return;
    if (this.confirms() && button !== this.selected) {
      this.select(button);
      this.onSelect(button.choice);
    } else if (this.onChoose(button.number)) {
      // The next question may come sooner than the second half of a double tap.
      this.holder.classList.add("resting");
      setTimeout(() => this.holder.classList.remove("resting"), DOUBLE_TAP_MS);
    }
  }
}
