// The screens that are not the card table or the hills: home, setting a table, and a plain list.

import { tile, tiles } from "./dock.js";
import { drawing, element, face, several } from "./draw.js";
import { badge } from "./table.js";

const CHAIRS = 5;
const MOST_ON_THE_BENCH = 12;
const MOST_AT_HOME = 2; // other players' faces; "someone else" has them all

export function home({ choices, prompt }) {
  const [first, ...rest] = choices.listed;
  const change = rest.find(({ icon }) => icon === "someone-else");
  const others = rest.filter((choice) => choice.face);
  const title = element("span", "title plate", "SwipSheep");
  title.setAttribute("aria-hidden", true); // The page's heading has it.
  return {
    layout: "home",
    scene: [element("div", "front", title, tile(choices, first, prompt, ""))],
    dock: [element("div", "tiles", ...rest.filter((each) => each !== change && !each.face).map((each) => tile(choices, each, prompt, "")))],
    others: [
      choices.button(change, "", [face(prompt.toward), badge("someone-else")]),
      ...others.slice(0, MOST_AT_HOME).map((choice) => choices.button(choice, "", [face(choice.face)])),
    ],
  };
}

// A face on the bench takes a seat, and a seated one gives it up.
export function seats({ choices, prompt }) {
  const seated = choices.listed.filter(({ mark }) => mark === "seated");
  const adding = choices.listed.find(({ icon }) => icon === "add-someone");
  const chairs = seated.map((choice) => choices.button(choice, "", [face(choice.face), element("span", "name plate", choice.face.name), badge("no")]));
  if (adding && chairs.length < CHAIRS) chairs.push(choices.button(adding, "", [element("span", "disc", ...drawing("someone-new"))]));
  const inChairs = [...seated, ...(chairs.length > seated.length ? [adding] : [])];
  chairs.push(...several(CHAIRS - chairs.length, () => element("span", "", element("span", "empty"))));
  const bench = choices.all.filter(({ spot }) => spot).slice(0, MOST_ON_THE_BENCH);
  const waiting = bench.map((choice) => choices.button(choice, "", [face(choice.face), badge("bit-plus")]));
  return {
    layout: "seats",
    scene: [element("div", "seating", element("div", "chairs", ...chairs), element("div", "bench", ...waiting))],
    dock: [tiles(choices, choices.listed.filter((choice) => !inChairs.includes(choice)), prompt)],
  };
}

export function list({ choices, prompt }) {
  const handsOver = prompt.screen === "hand-over";
  const picture = handsOver ? [...drawing("hand-over"), ...drawing("right"), face(prompt.toward)] : drawing(prompt.drawing ?? "guided");
  return { layout: "list", picture, dock: [tiles(choices, choices.listed, prompt)] };
}
