// Sends one reply for each prompt. A doubled press answers once, and an early one waits.

import { $ } from "./draw.js";

const DOUBLED_MS = 600;
const HAND_OVER_MS = 1000; // of no press at all, before one can show a hand

export class Replies {
  waiting = [];
  pressedAt = -Infinity;

  constructor(send) {
    this.send = send;
    const onKey = (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
      if (event.repeat && this.handsOver) this.rest();
      if (event.key === "Tab") this.control = null;
    };
    document.addEventListener("keydown", onKey, { capture: true });
    $("game").addEventListener("pointerdown", () => this.handsOver && !this.quiet && this.rest());
  }

  get handsOver() {
    return this.shown?.screen === "hand-over";
  }

  get quiet() {
    return performance.now() > this.pressedAt + (this.handsOver ? HAND_OVER_MS : DOUBLED_MS);
  }

  // Take the next prompt. A choice that was pressed early holds only if its question is still open.
  open(prompt) {
    const asked = (each) => JSON.stringify([each?.question, each?.choices]);
    const same = asked(prompt) === asked(this.shown);
    this.prompt = this.shown = prompt;
    this.waiting = this.waiting.filter(({ type, text }) => same || type === "key" || text);
    if (this.handsOver && !same) this.giveBack();
    this.calm();
    if (this.waiting.length) this.reply(this.waiting.shift());
  }

  close() {
    this.prompt = null;
    this.closed = true;
    this.giveBack();
  }

  isFresh(control) {
    if (this.quiet || (control !== this.control && !this.handsOver)) return Boolean(this.prompt) || !this.answered;
    if (this.handsOver) this.rest();
    return false;
  }

  answer(message, control) {
    this.rest(control);
    return this.reply(message);
  }

  // Return whether it was sent, or will be.
  reply(message) {
    if (!this.prompt) return !this.closed && this.waiting.push(message) > 0;
    if (!this.send({ ...message, prompt: this.prompt.number })) return false;
    Object.assign(this, { prompt: null, closed: false, answered: message.type !== "key" });
    return true;
  }

  rest(control = this.control) {
    this.control = control;
    this.pressedAt = performance.now();
    this.calm();
  }

  calm() {
    clearTimeout(this.timer);
    const { quiet } = this; // Read twice, the time could pass in between and leave them resting.
    $("game").classList.toggle("resting", !quiet && this.control !== $("line"));
    if (!quiet) this.timer = setTimeout(() => this.calm(), 50);
  }

  // A line that can no longer be sent goes back to its field.
  giveBack() {
    const lines = this.waiting.splice(0).map(({ text }) => text);
    $("line").value = [...lines, $("line").value].filter(Boolean).join(". ");
  }
}
