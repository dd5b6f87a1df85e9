// The reader's way: plain buttons, which are reused so that the focus is left alone.

import { labelOf, pictureOf } from "./choices.js";
import { $, art, drawing, element, face } from "./draw.js";

export function showInColumn(choices, { sends, board }) {
  const [holder, listed] = [$("choices"), choices.listed];
  const spare = [...holder.children].filter((button) => button !== document.activeElement);
  while (holder.children.length > listed.length && spare.length) spare.pop().remove();
  while (holder.children.length < listed.length) holder.append(element("button"));
  listed.forEach((choice, place) => {
    const isUsual = choice.number === choices.usual && choice.icon !== "stop"; // The door needs no urging.
    const [button, look] = [holder.children[place], JSON.stringify([choice, sends, isUsual])];
    const parts = () => [pictureOf(choice, sends), element("span", "label", labelOf(choice))];
    if (button.look !== look) choices.button(choice, isUsual ? "usual" : "", parts(), button);
    button.look = look;
  });
  $("summary").replaceChildren(...(board ? summary(board) : []));
}

export function clearColumn() {
  for (const id of ["choices", "summary"]) $(id).replaceChildren();
}

// For someone with a little sight: the hand, and everyone's sheep.
function summary({ players, hand, winners = [] }) {
  const crown = (seat) => (winners.includes(seat) ? drawing("crown") : []);
  const scores = players.map((player, seat) => element("span", "", ...crown(seat), face(player), player.sheep));
  return [element("span", "", ...hand.map((card) => art(`card-${card}`))), ...scores];
}
