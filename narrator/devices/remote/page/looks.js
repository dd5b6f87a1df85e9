// The size of the text, high contrast, stills and the pad. This browser keeps them for each player.

import { browser, tab } from "./memory.js";

const SIZES = [100, 125, 150, 200, 250, 300];
const NARROWEST = 310; // pixels; with less, as when zoomed, all goes in one column
const SHORTEST = { column: 420, stage: 330 };
const prefers = (feature) => matchMedia(`(prefers-${feature})`).matches;

export const looks = {};

// The first screen looks as it did for the last player. What is changed there goes to whoever comes in.
let owner = browser.get("last looks") ?? null;
let changedOutside = tab.get("looks") ?? {};
let seated = false;

const own = () => (owner === null ? null : browser.get(`looks of ${owner}`)) ?? browser.get("looks");

// Take up the looks of the player with that id, or with null go out to the first screen.
export function looksFor(id) {
  seated = id !== null;
  if (!seated) return;
  owner = id;
  browser.set("last looks", id);
  browser.set(`looks of ${id}`, { ...own(), ...changedOutside });
  changedOutside = {};
  tab.set("looks", {});
  restyle();
}

export function restyle(change = "") {
  const chosen = seated ? { ...own() } : changedOutside;
  const [name, to] = change.split("-");
  if (to) chosen[name] = to === "on";
  else if (name === "bigger") chosen.size = SIZES.find((size) => size > looks.size) ?? looks.size;
  else if (name === "smaller") chosen.size = SIZES.findLast((size) => size < looks.size) ?? looks.size;
  if (change && seated) browser.set(`looks of ${owner}`, chosen);
  else if (change) tab.set("looks", chosen);
  const usual = { size: 100, contrast: prefers("contrast: more"), stills: prefers("reduced-motion"), pad: false };
  Object.assign(looks, usual, own(), chosen);
  const page = document.documentElement;
  page.style.setProperty("--size", looks.size / 100);
  const rem = Number.parseFloat(getComputedStyle(page).fontSize) / 18;
  const shortest = SHORTEST[document.body.dataset.way === "reader" ? "column" : "stage"];
  looks.enlarged = looks.size > 100 || innerWidth < NARROWEST * rem || innerHeight < shortest * rem;
  for (const each of ["contrast", "stills", "enlarged"]) page.classList.toggle(each, looks[each]);
}

restyle();
