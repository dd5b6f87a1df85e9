// Elements and pictures. Every picture repeats what the words say, so a screen reader is spared it.

import { browser } from "./memory.js";

const SVG = "http://www.w3.org/2000/svg";
const SHEETS = ["art.svg", "signs.svg", "things.svg", "scenery.svg"];
export const PEOPLE = 8;
// Who has chosen no face gets a plain one first, since a name does not say who would wear a hair clip.
const PLAIN = [0, 3, 6, 5];
const DRESSED_UP = [4, 1, 2, 7];
const MOST_FACES = 100;
const HUES = 7;
// A choice is drawn by its own name, or else by one that it shares a meaning with.
const SAME = {
  go: "ready next onward start open-table", "someone-new": "add-someone add-guest", play: "quick deal new-game", door: "stop quit", again: "rematch try-again",
  look: "look-round", rest: "waiting", learn: "pick teach", guided: "lesson-game guide", settings: "set-up dials",
  "sound-and-sight": "mode", older: "restore", bots: "list-bots", ask: "about-game why tell-more", coach: "about-coach", hint: "tip",
  "score-only": "score just-score", map: "chapters", bag: "inventory", more: "more-things", adventure: "set-out", league: "standings next-season", cup: "seasons", harder: "other-division", "new-bot": "enter-bot", gentle: "division-1", fair: "division-2", sharp: "division-3", talk: "say", open: "show-cards", story: "transcript recap",
  crown: "leader", "theme-last": "round", progress: "chances", "lesson-raid": "robbed", "lesson-passing": "passed",
  "theme-keep": "given", secret: "holds hand-size", repeat: "learn-sounds", from: "left", no: "remove-guest", "thing-broom": "forget-me",
  "person-0": "name-and-face my-face", "someone-else": "my-name", "way-voice": "mode-voice", "way-pictures": "mode-large", "way-reader": "mode-reader mode-braille",
};

export const $ = (id) => document.getElementById(id);
export const all = (selector) => document.querySelectorAll(selector);
export const several = (count, make) => Array.from({ length: count }, make);

// The drawings are put into the page once, so that they outlast a lost connection.
export async function loadArt() {
  const texts = await Promise.all(SHEETS.map(async (name) => (await fetch(name)).text()));
  for (const text of texts) {
    const sheet = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    document.body.append(set(sheet, { class: "sheet", "aria-hidden": true }));
  }
  for (const button of all("[data-sign]")) button.append(...drawing(button.dataset.sign), element("span", "label"));
}

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function shape(tag, attributes, ...children) {
  const made = set(document.createElementNS(SVG, tag), attributes);
  made.append(...children);
  return made;
}

function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

export function art(id, className = "") {
  const isCard = id.startsWith("card-");
  const attributes = { viewBox: `0 0 100 ${isCard ? 140 : 100}`, "aria-hidden": true };
  return shape("svg", { ...attributes, class: `art ${isCard ? "card" : className}` }, shape("use", { href: `#${id}` }));
}

// Return the picture of that name in a list, which is empty if we have none.
export function drawing(name) {
  if (name.startsWith("language-")) return [element("span", "letters", name.slice(-2).toUpperCase())];
  const same = Object.keys(SAME).find((key) => SAME[key].split(" ").includes(name)) ?? name;
  const id = [`card-${same}`, `sign-${same}`, same].find((each) => each !== "card-back" && $(each)?.closest(".sheet"));
  return id ? [art(id, "sign")] : [];
}

let ownFaces = new Map();
let readyNames = [];

// Take the players' own faces: each a drawing, or the earlier name whose face they keep.
export function useFaces(faces = {}) {
  ownFaces = new Map(Object.entries(faces));
}

function personOf(name) {
  const own = ownFaces.get(name) ?? name;
  return /^person-\d$/.test(own) ? Number(own.at(-1)) : numberOf(own);
}

// From now on, this device draws that name with that face.
export function giveFace(name, number) {
  browser.set("faces", [...new Map(browser.get("faces")).set(name, number)].slice(-MOST_FACES));
}

// Take the names that come with the faces, in order.
export function useReadyNames(names) {
  readyNames = names;
}

// A name keeps its number, and gets another than those that this device has drawn lately.
function numberOf(name) {
  const known = new Map(browser.get("faces"));
  if (known.has(name)) return known.get(name);
  if (readyNames.includes(name)) return readyNames.indexOf(name);
  const taken = [...known.values()].slice(1 - PEOPLE).map((each) => each % PEOPLE);
  // The name says where to begin, so that guests' devices mostly agree.
  const first = [...name].reduce((sum, letter) => sum + letter.codePointAt(0), 0) % PLAIN.length;
  const number = [PLAIN[first], ...PLAIN, ...DRESSED_UP].find((each) => !taken.includes(each));
  giveFace(name, number);
  return number;
}

export function face({ name, bot, copy }) {
  const number = bot ? name.length : personOf(name);
  const id = bot ? `face-${$(`face-${bot}`) ? bot : "stranger"}` : `person-${number % PEOPLE}`;
  const badge = copy ?? (id === "face-stranger" ? [...name][0] : "");
  const made = element("span", `face hue-${(copy ?? number) % HUES}`, art(id));
  return set(made, { "aria-hidden": true, ...(badge && { "data-badge": badge }) });
}

export function iconOf(choice, counted) {
  if (choice.face) return [face(choice.face)];
  if (choice.faces) return [element("span", "faces", ...choice.faces.map(face))];
  if (choice.icon) return drawing(choice.icon);
  if (!/^\d\d?$/.test(choice.text)) return [];
  return [element("span", `dots${choice.text <= 2 ? " few" : ""}`, ...several(Number(choice.text), () => (counted ? art(counted) : element("i"))))];
}

// Make the text smaller until it fits its box. Return whether it does.
export function shrinkToFit(box, least) {
  const overflows = () => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  box.style.fontSize = "";
  if (!overflows()) return true;
  for (let size = Number.parseFloat(getComputedStyle(box).fontSize) - 1; size >= least; size--) {
    box.style.fontSize = `${size}px`;
    if (!overflows()) return true;
  }
  return false;
}
