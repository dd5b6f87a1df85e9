// The stage: it chooses the scene for the open question, and keeps it in step with the telling.

import { Caption } from "./caption.js";
import { chart } from "./charts.js";
import { paginate } from "./dock.js";
import { $, all, drawing, element, shrinkToFit } from "./draw.js";
import { fly, moodsAfter, SHEEP_MS, STEP_MS } from "./flights.js";
import { map, place } from "./hills.js";
import { looks } from "./looks.js";
import { patch } from "./patch.js";
import { home, list, seats } from "./scenes.js";
import { table } from "./table.js";
import { label } from "./words.js";

const REST_MS = 700;
const SMALLEST_NAME = 8; // pixels
const NO_PROMPT = { choices: [] };
const isMotion = (sentence) => Boolean(sentence?.sight?.board);
const namesOf = (board) => JSON.stringify(board?.players.map(({ name }) => name));

export class Stage {
  caption = new Caption();
  prompt = NO_PROMPT;
  coming = []; // the sentence that is being told, and those that wait
  timers = [];
  moods = {};
  anchor = 0;

  constructor(choices) {
    this.choices = choices;
  }

  get isOn() {
    return document.body.classList.contains("staged");
  }

  get playingOut() {
    return !looks.enlarged && (this.coming.some(isMotion) || this.waitsToTurn);
  }

  // The table turns to the next player only when the last one's move has been told to its end.
  get waitsToTurn() {
    const next = this.prompt.board?.me ?? this.anchor;
    return this.board?.me === null && next !== this.anchor && this.coming.some(({ role }) => !role);
  }

  ask(prompt) {
    this.prompt = prompt;
  }

  // The player has answered, so what was on show may go.
  moveOn() {
    this.emblem = this.chart = null;
  }

  clear() {
    this.land();
    this.moveOn();
    this.caption.clear();
    Object.assign(this, { prompt: NO_PROMPT, board: null, coming: [], drawn: null });
    for (const id of ["scene", "dock", "own", "others"]) this.fill(id, []);
  }

  // More has come to be told.
  expect(coming) {
    this.coming = coming;
    this.draw();
  }

  // Show the first of these sentences, or with none the question. Return how long it needs.
  reach(coming, speaking) {
    const [sentence] = coming;
    this.land();
    this.coming = coming;
    if (!this.isOn) return 0;
    const { drawing: name, chart: data, steps, board } = sentence?.sight ?? {};
    // A picture stays where it hides nothing that can be tapped.
    const { set, standings } = this.prompt.charts ?? {};
    const stays = !board && (set || standings || !(this.prompt.board || this.prompt.charts));
    this.emblem = name ?? (stays ? this.emblem : null);
    this.chart = sentence ? (data ?? this.chart) : null;
    if (board || !sentence) this.moods = {};
    this.draw();
    this.caption.show(sentence);
    label($("again-or-stop"), speaking ? "stop" : "repeat");
    $("again-or-stop").querySelector("use").setAttribute("href", speaking ? "#sign-hush" : "#sign-repeat");
    return board ? this.play(steps, board) : 0;
  }

  play(steps, after) {
    let time = 0;
    for (const flights of this.playingOut ? steps : []) {
      this.later(time, () => flights.map((flight) => fly(flight, (seat, kind) => this.spotOf(seat, kind))));
      time += STEP_MS + SHEEP_MS * (flights[0][3] - 1);
    }
    this.after = after;
    this.later(time, () => {
      if (!looks.stills) $("flights").replaceChildren();
      Object.assign(this, { board: after, moods: moodsAfter(steps) });
      this.draw();
    });
    return time + REST_MS;
  }

  // End whatever is in the air.
  land() {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    $("flights").replaceChildren();
    if (this.after) this.board = this.after;
    this.after = null;
  }

  later(ms, act) {
    this.timers.push(setTimeout(act, looks.stills ? 0 : ms));
  }

  spotOf(seat, kind) {
    if (seat === null) return $("words");
    if (seat === this.anchor && kind !== "sheep" && !this.board.winners) return $("dock");
    return $("stage").querySelector(`[data-seat="${seat}"] ${kind === "sheep" ? ".pen" : ".face"}`);
  }

  // Draw it all again, if the room or the looks have changed.
  restyle(way) {
    const room = JSON.stringify([way, looks, this.isOn, innerWidth, innerHeight]);
    if (room === this.room) return;
    Object.assign(this, { room, drawn: null });
    this.draw();
  }

  draw() {
    if (!this.isOn || (this.prompt === NO_PROMPT && !this.playingOut)) return;
    const [scene, shown] = this.sceneNow();
    const look = JSON.stringify([scene.name, this.prompt, shown, this.moods, this.playingOut]);
    if (look !== this.drawn) this.mount(scene({ choices: this.choices, prompt: this.prompt, ...shown }));
    this.drawn = look;
    this.showEmblem();
    this.light();
  }

  // Return the function that draws the scene, and what it is given.
  sceneNow() {
    const { prompt, playingOut } = this;
    const { screen, charts = {} } = prompt;
    const isPlain = !screen && !Object.keys(charts).length;
    const lingers = this.board && this.coming.length > 1 && isPlain && !prompt.board && this.choices.listed.length <= 4;
    if (playingOut) this.board = this.beforeTheMotion();
    else if (!lingers) this.board = ["hand-over", "more", "seats"].includes(screen) ? null : prompt.board;
    if (this.board) {
      this.anchor = this.board.me ?? this.anchor % this.board.players.length;
      return [table, { board: this.board, moods: this.moods, anchor: this.anchor, playingOut }];
    }
    if (screen === "home" && this.choices.listed.some(({ icon }) => icon === "someone-else")) return [home, {}];
    if (screen === "seats") return [seats, {}];
    if (screen === "map") return [map, {}];
    if (screen === "more") return [list, {}];
    const told = this.chart?.ending ? this.chart : null;
    if (charts.place) return [place, { chart: told ?? charts.place }];
    const data = charts.standings ?? charts.progress;
    return data ? [chart, { chart: data }] : [list, {}];
  }

  // A game that has just begun has no board yet, so its first one is drawn with no cards.
  beforeTheMotion() {
    const board = this.coming.find(isMotion)?.sight.board ?? this.board;
    if (this.board && namesOf(this.board) === namesOf(board) && (!this.board.winners || board.winners)) return this.board;
    return { ...board, hand: [], winners: null, face_up: [], players: board.players.map((each) => ({ ...each, cards: 0 })) };
  }

  mount({ layout, backdrop = "day", scene = [], picture = [], dock, own = [], others = [] }) {
    const focused = $("stage").contains(document.activeElement) ? document.activeElement : null;
    const hadFocus = focused?.choice;
    const { name } = this.prompt.charts?.place ?? {};
    const inPlace = ["day", "night"].includes(backdrop) && $(`scene-${name}`);
    Object.assign(this, { layout, picture });
    const [ground, wanted] = [$("scenery").firstChild, `#scene-${inPlace ? name : backdrop}`];
    if (ground.getAttribute("href") !== wanted) ground.setAttribute("href", wanted); // Setting it builds it all again.
    $("stage").dataset.layout = layout;
    $("stage").classList.toggle("playing-out", this.playingOut);
    for (const [id, parts] of Object.entries({ scene, dock, own, others })) this.fill(id, parts);
    this.choices.showSelection();
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.fit());
    if (hadFocus || focused?.isConnected === false) this.refocus(hadFocus);
  }

  // Measuring is slow, so it is done once, just before the frame is shown.
  fit() {
    const focused = document.activeElement;
    this.caption.fit();
    if (!this.playingOut) paginate();
    if (document.activeElement !== focused) this.refocus(focused.choice);
    // A word is made smaller to fit, and is broken only if it is somebody's very long name.
    const tooWide = [...all("#stage :is(.name, .plate)")].filter((each) => each.scrollWidth > each.clientWidth + 1);
    for (const each of tooWide) each.classList.toggle("long", !shrinkToFit(each, SMALLEST_NAME));
  }

  fill(id, parts) {
    const files = id === "dock" && $("files") && !$("turn").contains($("question")) ? [$("files")] : [];
    patch($(id), [...files, ...parts]);
  }

  // A button that had the focus must not turn into a move that nobody asked for.
  refocus(choice) {
    const twin = choice && !this.choices.changed && [...all("#stage .choice")].find((each) => each.choice.number === choice.number);
    (twin || $("question")).focus({ preventScroll: true });
  }

  // A picture that is being spoken of fills an empty scene, and is only a stamp on a full one.
  showEmblem() {
    const isInTheScene = [...all("#scene [data-name]")].some(({ dataset }) => dataset.name === this.emblem);
    const name = isInTheScene || this.prompt.screen === "hand-over" ? null : this.emblem;
    const told = name ? drawing(name) : [];
    const parts = told.length ? told : this.picture;
    $("scene").querySelector(".emblem")?.remove();
    if (!parts.length) return;
    const kind = this.picture.length ? "" : ({ chart: "corner", table: "stamp" }[this.layout] ?? "");
    const emblem = element("div", `emblem ${kind}`, ...parts);
    emblem.classList.toggle("several", parts.length > 1);
    emblem.classList.toggle("fresh", name !== this.stamped);
    this.stamped = name;
    $("scene").append(emblem);
  }

  light() {
    const { named = [], speaker, sight } = this.coming[0] ?? {};
    for (const node of all("#stage [data-name]")) {
      const { name, bot } = node.dataset;
      node.classList.toggle("lit", named.includes(name) || sight?.drawing === name || Boolean(bot && bot === speaker?.[0]));
    }
  }
}
