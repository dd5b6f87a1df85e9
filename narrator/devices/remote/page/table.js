// The card table: the seats with their pens, the hand, and the podium at the end.

import { tile, tiles } from "./dock.js";
import { art, drawing, element, face, several } from "./draw.js";

const MOST_IN_FIVES = 10; // sheep in one's own pen, which is wide and low

export const badge = (name, className = "") => element("span", `badge ${className}`, ...drawing(name));

// `moods` go by seat. Whoever sits at `anchor` is at the bottom, and the others follow from their left.
export function table({ choices, prompt, board, moods, anchor, playingOut }) {
  const forSeat = (player) => choices.all.find((choice) => choice.face?.name === player.name);
  const seats = board.players.map((player, seat) => {
    const mood = board.winners?.includes(seat) ? "glad" : moods[seat];
    const parts = seatParts(player, mood, board.face_up?.[seat] ?? []);
    const drawn = seatOf(choices, forSeat(player), player, parts, prompt);
    drawn.dataset.seat = seat;
    return drawn;
  });
  const seated = board.players.map(forSeat);
  const rest = choices.listed.filter((choice) => !seated.includes(choice));
  const hand = board.me === null ? (board.face_up?.[anchor] ?? []) : board.hand; // with open hands
  const dock = dockOf(choices, rest, prompt, { ...board, hand }, playingOut);
  if (board.winners) return { layout: "ending", backdrop: "dawn", scene: [podium(board, seats)], dock };
  const [own, ...rivals] = [...seats.slice(anchor), ...seats.slice(0, anchor)];
  const { pass, set } = prompt.charts ?? {};
  const arrow = { left: "from", right: "right" }[pass?.to];
  const scene = [element("div", `rivals${rivals.length > 2 ? " crowded" : ""}`, ...rivals)];
  if (arrow) scene.push(element("span", "arrow", ...drawing(arrow)));
  const kept = pass?.kept && !playingOut ? [element("span", "kept", art(`card-${pass.kept}`), badge("heart"))] : [];
  const strip = [own, ...kept, ...goalOf(choices), set ? setOf(set) : nightsOf(board.round)];
  return { layout: "table", backdrop: "night", scene, dock, own: strip };
}

function seatOf(choices, choice, player, parts, { toward, charts }) {
  const gets = toward?.name === player.name && charts?.pass?.to !== "keep" ? " gets" : "";
  const className = `seat${gets}${choice && !choice.spot ? " target" : ""}`;
  const seat = choice ? choices.button({ ...choice, asks: choice.spot }, className, parts) : element("div", className, ...parts);
  Object.assign(seat.dataset, { name: player.name, bot: player.bot ?? "" });
  return seat;
}

function seatParts(player, mood, faceUp) {
  const head = face(player);
  if (mood) {
    head.classList.add(mood);
    head.append(art(`mood-${mood}`, "mood"));
  }
  head.append(element("span", "wolves", ...several(player.wolves, () => art("wolf"))));
  const cards = several(player.cards, (_, n) => art(`card-${faceUp[n] ?? "back"}`));
  const flock = element("span", `flock${player.sheep > MOST_IN_FIVES ? " many" : ""}`, ...several(player.sheep, () => art("sheep")));
  return [
    element("span", `fan${faceUp.length ? " open" : ""}`, ...cards),
    head,
    element("span", "name plate", player.name),
    element("span", "pen", art("sheep"), flock, element("b", "", player.sheep)),
  ];
}

function dockOf(choices, listed, prompt, board, playingOut) {
  const cards = listed.filter(({ icon }) => icon && drawing(icon)[0]?.classList.contains("card") && !icon.startsWith("lesson"));
  const others = listed.filter((choice) => !cards.includes(choice));
  const held = (small) => handOf(board.winners ? [] : board.hand, small);
  let asked;
  if (cards.length) asked = [offered(choices, cards, others, prompt)];
  else if (prompt.sends === "wolf" && choices.listed.some((choice) => choice.face)) asked = [withWolf(held(true)), tiles(choices, others, prompt)];
  else asked = [...held(others.length > 0), tiles(choices, others, prompt)];
  return [element("div", "waiting", ...asked), ...(playingOut ? held(false) : [])];
}

function withWolf([hand = element("div", "hand")]) {
  hand.prepend(art("running-wolf", "beast"));
  return hand;
}

function cardParts(card) {
  const sheep = card.match(/\d/);
  return [art(`card-${card}`), ...(sheep ? [element("span", "numeral", sheep[0])] : [])];
}

function named(node, card) {
  node.dataset.name = `card-${card}`;
  return node;
}

function handOf(cards, small) {
  const drawn = cards.map((card) => named(element("span", "", ...cardParts(card)), card));
  return cards.length ? [element("div", `hand${small ? " small" : ""}`, ...drawn)] : [];
}

// The cards are the buttons. Like cards are each drawn, and are the same choice.
function offered(choices, cards, others, prompt) {
  const laidOut = prompt.charts?.pass?.cards ?? cards.map(({ icon }) => icon);
  const buttons = laidOut.map((card, place) => {
    const choice = cards.find(({ icon }) => icon === card);
    const parts = [...cardParts(card), ...(choice?.mark ? [badge(choice.mark)] : [])];
    return named(choice ? choices.button({ ...choice, place }, "", parts) : element("span", "", ...parts), card);
  });
  return element("div", "hand", ...buttons, ...others.map((choice) => tile(choices, choice)));
}

function goalOf(choices) {
  const goal = choices.all.find(({ icon, spot }) => spot && icon === "goal");
  return goal ? [choices.button({ ...goal, asks: true }, "goal", [element("span", "disc", ...drawing("goal"))])] : [];
}

function nightsOf([round, rounds]) {
  return element("span", "pips", ...several(rounds, (_, n) => element("i", n < round ? "past" : "")));
}

function setOf({ solved, all }) {
  const pip = (_, n) => (n < solved.length ? drawing(solved[n] ? "yes" : "no")[0] : element("i"));
  return element("span", "pips set", ...several(all, pip));
}

function podium({ players, winners }, seats) {
  const runners = [...seats.keys()].filter((seat) => !winners.includes(seat)).sort((a, b) => players[b].sheep - players[a].sheep);
  for (const seat of winners) seats[seat].prepend(art("sign-crown", "crown"));
  const row = (className, numbers) => element("div", className, ...numbers.map((seat) => seats[seat]));
  return element("div", "podium", row("winners", winners), row("runners", runners));
}
