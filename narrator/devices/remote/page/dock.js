// The choices that are no part of the scene, as tiles. A list that does not fit has pages.

import { labelOf, pictureOf } from "./choices.js";
import { $, drawing, element } from "./draw.js";
import { looks } from "./looks.js";
import { words } from "./words.js";

const LONGEST_UNDER_A_PICTURE = 26; // letters
// The first choice that is one of these is the way on, and is the largest.
const CHIEF = ["rematch", "try-again", "deal", "onward", "next", "next-season", "ready", "start", "open-table", "adventure", "guided", "practice", "yes"];
const MOST_BESIDE_THE_CHIEF = 4;
const MINOR = ["forget-me"];

export function tile(choices, choice, { sends } = {}, kind = kindOf(choice)) {
  const parts = [pictureOf(choice, sends, "disc"), element("span", "plate", labelOf(choice))];
  return choices.button(choice, `tile ${kind}`, parts);
}

export function tiles(choices, listed, prompt) {
  const chief = prompt.screen === "more" ? null : listed.slice(0, 3).find(({ icon }) => CHIEF.includes(icon));
  const made = listed.map((choice) => tile(choices, choice, prompt, choice === chief ? "chief" : undefined));
  if (prompt.wants_text) made.push(ownTile("type", "bit-pencil"));
  return element("div", made.length > MOST_BESIDE_THE_CHIEF ? "tiles stacked" : "tiles", ...made);
}

function kindOf(choice) {
  if (/^\d\d?$/.test(choice.text)) return /^[1-9]$/.test(choice.text) ? "number" : "number bare";
  if (MINOR.includes(choice.icon)) return "minor";
  const hasPicture = choice.face || choice.faces || drawing(choice.icon ?? "").length;
  return hasPicture && labelOf(choice).length <= LONGEST_UNDER_A_PICTURE ? "" : "wide";
}

// A tile for something that the page does by itself.
function ownTile(word, sign) {
  const button = element("button", "tile", element("span", "picture disc", ...drawing(sign)), element("span", "plate", words[word]));
  return Object.assign(button, { type: "button", id: word });
}

// Leave as many tiles as there is room for, from that one on. The way back is on every page.
export function paginate(from = 0) {
  const [dock, holder] = [$("dock"), $("dock").querySelector(".tiles")];
  const overflows = () => dock.scrollHeight > dock.clientHeight + 1;
  if (!holder || looks.enlarged) return;
  dock.classList.add("full"); // Centred, what overflows at the top would not be measured.
  if (holder.every || overflows()) {
    holder.every ??= [...holder.children];
    const back = holder.every.filter(({ choice }) => choice?.icon === "back");
    const rest = holder.every.filter((each) => !back.includes(each));
    const [shown, turn] = [rest.slice(from), ownTile("next-page", "go")];
    holder.replaceChildren(...shown, turn, ...back);
    while (shown.length > 1 && overflows()) shown.pop().remove();
    turn.onclick = () => {
      paginate((from + shown.length) % rest.length);
      $("next-page").focus();
    };
  }
  dock.classList.remove("full");
}
