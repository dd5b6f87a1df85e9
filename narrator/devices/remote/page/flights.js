// The cards and animals that cross the table. The host says what moves, and where.

import { $, art, element, shape } from "./draw.js";
import { looks } from "./looks.js";

export const STEP_MS = 650;
export const SHEEP_MS = 220;
const DRAWINGS = { wolf: "running-wolf", dog: "leaping-dog" };
const ALONG = { wolf: 0.7, card: 0.85, sheep: 1 }; // how far along its path each comes to rest
const LEAP = 44; // pixels

// `spotOf` gives the element of a seat that a thing of that kind starts from or goes to.
export function fly([thing, source, target, times], spotOf) {
  const kind = thing.startsWith("card-") ? "card" : thing;
  const [from, to] = [source, target].map((seat) => middleOf(spotOf(seat, kind)));
  const leaps = source === target;
  const [middle] = middleOf($("scene"));
  const rest = leaps ? [to[0] + Math.sign(middle - to[0] || 1) * LEAP, to[1]] : from.map((start, axis) => start + ALONG[kind] * (to[axis] - start));
  const goesLeft = rest[0] < from[0];
  if (looks.stills && !leaps && source !== null) $("flights").prepend(trail(from, to));
  for (let n = 0; n < times; n++) {
    const turned = kind !== "card" && goesLeft !== (kind === "sheep"); // A sheep is drawn facing left.
    const flier = element("span", `flier of-${kind}${turned ? " turned" : ""}`, art(DRAWINGS[thing] ?? thing));
    const at = ([x, y], scale = 1) => ({ transform: `translate(${x + (n % 5) * 10}px, ${y + Math.floor(n / 5) * 10}px) scale(${scale})` });
    Object.assign(flier.style, at(rest));
    $("flights").append(flier);
    if (looks.stills) continue;
    const top = [(from[0] + rest[0]) / 2, (from[1] + rest[1]) / 2 - (leaps ? LEAP : 12)];
    const timing = { duration: STEP_MS, delay: n * SHEEP_MS, easing: "ease-in-out", fill: "backwards" };
    flier.animate([at(from, 0.4), at(top, leaps ? 1.5 : 1.2), at(rest)], timing);
  }
}

// Return how each seat feels after these steps: whoever gains is glad, and whoever is robbed is sad.
export function moodsAfter(steps) {
  const moods = {};
  const flights = steps.flat();
  const isRaid = flights.some(([thing, source, target]) => thing === "wolf" && source !== target);
  for (const [thing, source, target] of flights) {
    if (thing === "sheep" || thing === "dog") moods[target] = "glad";
    if (isRaid && thing.startsWith("card-")) Object.assign(moods, { [source]: "sad", [target]: "glad" });
  }
  return moods;
}

function middleOf(node) {
  const [box, frame] = [node, $("stage")].map((each) => each.getBoundingClientRect());
  return [box.x + box.width / 2 - frame.x, box.y + box.height / 2 - frame.y];
}

function trail([x, y], [toX, toY]) {
  const end = Math.hypot(toX - x, toY - y) - 24;
  const turn = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const d = `M26 0H${end}m-10 -8l10 8l-10 8`;
  return shape("svg", { class: "trail" }, shape("path", { d, transform: `translate(${x} ${y}) rotate(${turn})` }));
}
