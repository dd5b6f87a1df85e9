// The adventure: a place whose things and people can be tapped, its endings, and the map.

import { tiles } from "./dock.js";
import { $, art, drawing, element, face, shape } from "./draw.js";
import { LAYOUTS } from "./layouts.js";
import { badge } from "./table.js";

const IN_THE_SCENE = ["look-round", "talk"]; // These lead only to what can be tapped here at once.
const MARKS = { done: "done", starred: "star" };
const MAP_ROWS = 3;

export function place({ choices, prompt, chart }) {
  const spots = choices.all.filter(({ spot }) => spot);
  const [goal, bag] = ["goal", "bag"].map((name) => spots.find(({ icon }) => icon === name));
  const things = spots.filter((choice) => choice !== goal && choice !== bag);
  const listed = choices.listed.filter(({ icon }) => !(things.length && IN_THE_SCENE.includes(icon)));
  const withBag = bag && !listed.some(({ icon }) => icon === "bag" || icon === "back") ? [...listed, bag] : listed;
  const dock = [tiles(choices, withBag, prompt)];
  if (chart.ending) return { layout: "chart", backdrop: "dawn", picture: [art($(`ending-${chart.ending}`) ? `ending-${chart.ending}` : "thing-hut", "sign")], dock };
  const ribbon = goal ? [choices.button(goal, "goal", [...drawing(goal.mark || "goal"), element("span", "", goal.text)])] : [];
  const carried = chart.bag?.length ? [element("span", "carried", ...["bag", ...chart.bag].flatMap((id) => drawing(id)))] : [];
  return { layout: "place", scene: [element("div", "place", ...ribbon, scenery(choices, things, chart.name))], dock, own: carried };
}

function scenery(choices, spots, name) {
  const rows = LAYOUTS[name] ?? [];
  const cells = rows.join(" ").split(" ");
  const people = spots.filter((choice) => choice.face);
  const buttons = spots.map((choice) => {
    const button = choices.button(choice, "", thingParts(choice));
    const cell = choice.face ? `p${people.indexOf(choice) + 1}` : choice.icon.replace("thing-", "");
    if (cells.includes(cell)) button.style.gridArea = cell;
    Object.assign(button.dataset, { name: choice.icon ?? choice.face.name, bot: choice.face?.bot ?? "" });
    return button;
  });
  const grid = element("div", `things${rows.length ? "" : " unplanned"}`, ...buttons);
  grid.style.gridTemplateAreas = rows.map((row) => `"${row}"`).join(" ");
  return grid;
}

// A thing of a player's own chapter has no picture, so it gets a signpost with its name.
function thingParts(choice) {
  const spark = choice.mark ? [badge("bit-spark")] : [];
  if (choice.face) return [face(choice.face), ...spark];
  if ($(choice.icon)) return [art(choice.icon, "thing"), ...spark];
  return [art("sign-post", "thing"), element("span", "name plate", choice.text), ...spark];
}

// The road winds up two columns, and each side path's place stands beside the one that it leaves.
export function map({ choices, prompt }) {
  const { places, here } = prompt.charts.map;
  const cells = cellsOf(places);
  const first = Math.max(0, Math.min(cells[here][1] - 1, Math.max(...cells.map(([, row]) => row)) + 1 - MAP_ROWS));
  const isShown = (n) => cells[n][1] >= first && cells[n][1] < first + MAP_ROWS;
  const spotOf = (n) => [cells[n][0] + 1, MAP_ROWS - (cells[n][1] - first)];
  const ways = choices.all.filter(({ icon }) => icon?.startsWith("place-"));
  const stops = [...places.keys()].filter(isShown).map((n) => {
    const stop = stopOf(choices, places[n], ways.find(({ icon }) => icon === places[n].drawing), n === here);
    [stop.style.gridColumn, stop.style.gridRow] = spotOf(n);
    return stop;
  });
  const road = [...places.keys()].filter((n) => places[n].fork === null);
  const stretches = road.slice(1).map((n, step) => [road[step], n]).filter((ends) => ends.every(isShown));
  const spurs = [...places.keys()].filter((n) => places[n].fork !== null).map((n) => [places[n].fork, n]).filter((ends) => ends.every(isShown));
  const pave = (kind) => (ends) => shape("path", { class: kind, d: bend(...ends.map(spotOf)) });
  const roads = [...spurs.map(pave("aside")), ...stretches.map(pave(""))];
  const frame = { class: "roads", viewBox: `0.5 0.5 3 ${MAP_ROWS}`, preserveAspectRatio: "none", "aria-hidden": true };
  const drawn = [...places.keys()].filter(isShown).map((n) => places[n].drawing);
  const rest = choices.listed.filter(({ icon }) => !drawn.includes(icon));
  return { layout: "map", backdrop: "meadow", scene: [element("div", "map", shape("svg", frame, ...roads), ...stops)], dock: [tiles(choices, rest, prompt)] };
}

// A level stretch sways, or dips under a place in its way. One that climbs swings outwards.
function bend([x, y], [toX, toY]) {
  if (y === toY && toX - x > 1) return `M${x} ${y}Q${x + 1} ${y + 0.95} ${toX} ${toY}`;
  if (y === toY) return `M${x} ${y}C${(x + toX) / 2} ${y + 0.3} ${(x + toX) / 2} ${y - 0.3} ${toX} ${toY}`;
  const swing = x === 1 ? -0.5 : 0.5;
  return `M${x} ${y}C${x + swing} ${y} ${toX + swing} ${toY} ${toX} ${toY}`;
}

function cellsOf(places) {
  const cells = [];
  const road = [...places.keys()].filter((n) => places[n].fork === null);
  road.forEach((n, step) => {
    const row = Math.floor(step / 2);
    cells[n] = [(step + row) % 2, row];
  });
  for (const n of [...places.keys()].filter((each) => !cells[each])) {
    let row = cells[places[n].fork]?.[1] ?? 0;
    while (cells.some((cell) => cell?.[0] === 2 && cell[1] === row)) row++;
    cells[n] = [2, row];
  }
  return cells;
}

function stopOf(choices, { drawing: id, title, mark }, choice, isHere) {
  const parts = [art($(id) ? id : "thing-hill", "thing"), ...(choice ? [element("span", "name plate", title)] : [])];
  if (MARKS[mark]) parts.push(badge(MARKS[mark]));
  if (isHere) parts.push(badge("thing-button", "here"));
  return choice ? choices.button(choice, mark ? "stop" : "stop new", parts) : element("div", "stop far", ...parts);
}
