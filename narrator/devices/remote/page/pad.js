// Playing with the eyes shut. The whole screen is one pad, and nothing under the finger is pressed.

import { $, iconOf } from "./draw.js";
import { looks, restyle } from "./looks.js";
import { sentence } from "./words.js";

const HOLD_MS = 1500;
const DOUBLE_MS = 450;
const SWIPE = 30; // pixels
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const TOOLS = ["repeat", "hint", "hand", "scores", "slower", "faster", "more", "menu"];
const SWITCHES = ["brief", "chatter", "sounds", "counting"]; // At home, where the list can be long.

export class Pad {
  at = null;
  tappedAt = -Infinity;

  // `isOffered()` says whether this way of playing has it. The others are say, onChoose, onTool and settings.
  constructor(choices, hooks) {
    Object.assign(this, { choices }, hooks);
    $("game").addEventListener("pointerdown", (event) => this.touch(event));
    $("game").addEventListener("contextmenu", (event) => this.isOffered() && event.preventDefault());
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, (event) => this.lift(event));
    // The click that ends a hold must not press what has come to lie under the finger.
    addEventListener("click", (event) => this.held && event.stopPropagation(), { capture: true });
    addEventListener("keydown", (event) => this.key(event));
  }

  get isOn() {
    return looks.pad && this.isOffered();
  }

  get stops() {
    const hidden = (word) => document.querySelector(`.tools [data-key=${word}]`).matches(":is(body:not(.has-board) .in-a-game, body:not(.has-hint) .hinting)");
    const tools = TOOLS.filter((word) => !hidden(word)).map((word) => sentence(word, { tool: word, icon: word }));
    const switches = this.atHome ? SWITCHES.map((word) => sentence(word, { tool: `${word}-${this.settings[word] ? "off" : "on"}` })) : [];
    return [...this.choices.listed, ...tools, ...switches, sentence("eyes-open", { leaves: true, icon: "look" })];
  }

  toggle() {
    restyle(looks.pad ? "pad-off" : "pad-on");
    this.at = null;
    this.refresh();
    $(this.isOn ? "pad" : "question").focus();
    this.say(sentence(this.isOn ? "pad-how" : "pad-off"), { goesOn: true });
  }

  // There is a new question. If its choices are others, the stepping starts again.
  ask({ screen }) {
    this.atHome = screen === "home";
    if (this.choices.changed) this.at = null;
    this.refresh();
  }

  refresh() {
    document.body.classList.toggle("padded", this.isOn);
    if (!this.isOn) return;
    const stop = this.stops[this.at];
    $("pad").replaceChildren(...(stop ? [...iconOf(stop), stop.text] : [$("question").textContent || sentence("pad-how").text]));
  }

  step(by) {
    const { stops } = this;
    this.at = ((this.at ?? (by > 0 ? -1 : 0)) + by + stops.length) % stops.length;
    this.refresh();
    this.say(stops[this.at]);
  }

  take() {
    const stop = this.stops[this.at] ?? this.choices.listed.find(({ number }) => number === this.choices.usual);
    if (!stop) this.say(sentence("pad-how"));
    else if (stop.leaves) this.toggle();
    else if (stop.tool) this.onTool(stop.tool);
    else this.onChoose(stop);
  }

  touch({ clientX, clientY }) {
    this.held = false;
    this.from = [clientX, clientY];
    if (!this.isOffered() || (looks.enlarged && !this.isOn)) return; // There, a finger rests to scroll.
    this.holding = setTimeout(() => {
      this.held = true;
      this.toggle();
    }, HOLD_MS);
  }

  lift({ type, clientX, clientY, timeStamp }) {
    const { from, held } = this;
    clearTimeout(this.holding);
    this.from = null;
    if (held) setTimeout(() => Object.assign(this, { held: false }), DOUBLE_MS);
    if (!from || held || !this.isOn || type === "pointercancel") return;
    const [across, down] = [clientX - from[0], clientY - from[1]];
    const moved = Math.abs(across) > Math.abs(down) ? across : down;
    const isSecond = timeStamp < this.tappedAt + DOUBLE_MS;
    this.tappedAt = Math.abs(moved) < SWIPE && !isSecond ? timeStamp : -Infinity;
    if (Math.abs(moved) >= SWIPE) this.step(Math.sign(moved));
    else if (isSecond) this.take();
  }

  key(event) {
    if (!this.isOn || !$("pad").offsetParent || $("sheet").open || $("cloud").open) return;
    if (!(event.key in STEPS) && event.key !== "Enter") return;
    event.preventDefault();
    if (event.key in STEPS) this.step(STEPS[event.key]);
    else if (!event.repeat) this.take();
  }
}
