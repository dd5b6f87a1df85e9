// The league's table and a player's progress, which the host sends as plain data.

import { tiles } from "./dock.js";
import { drawing, element, face, shape } from "./draw.js";
import { badge } from "./table.js";
import { words } from "./words.js";

const COUNTS = { days: "daily", solved: "practice", cups: "cup" }; // each with its drawing

export function chart({ choices, prompt, chart: data }) {
  const rows = { standings, progress }[data.kind](data);
  return { layout: "chart", scene: [element("div", "board", ...rows)], dock: [tiles(choices, choices.listed, prompt)] };
}

function standings({ faces, points, me, up, down, division }) {
  const most = Math.max(1, ...points);
  const rows = faces.map((player, n) => {
    const bar = element("i");
    bar.style.width = `${(100 * points[n]) / most}%`;
    const zone = n < up ? " up" : n >= faces.length - down ? " down" : "";
    const parts = [face(player), element("span", "name", player.name), bar, element("b", "", points[n])];
    const row = element("div", `rank${zone}${n === me ? " me" : ""}`, ...parts);
    Object.assign(row.dataset, { name: player.name, bot: player.bot ?? "" });
    return row;
  });
  const name = `division-${division}`;
  return [element("div", "heading", ...drawing(name), words[name], ...drawing("cup")), ...rows];
}

function progress(data) {
  const counts = Object.entries(COUNTS).map(([name, sign]) => element("span", "", ...drawing(sign), element("b", "", data[name]), words[name]));
  const lesson = ([name, done]) => element("span", done ? "done" : "", ...drawing(`lesson-${name}`), ...(done ? [badge("yes")] : []));
  return [
    element("div", "heading", face(data.faces[0]), element("span", "name", data.faces[0].name)),
    element("div", "counts", ...counts),
    element("div", "lessons", ...Object.entries(data.lessons).map(lesson)),
    trend(data.trend),
  ];
}

// A sheep climbs a hill. `values` run from 0, the worst, to 1. With none, it stands at the foot.
function trend(values) {
  const spots = values.map((value, n) => [60 + (n * 470) / Math.max(1, values.length - 1), 180 - value * 130]);
  const [x, y] = spots.at(-1) ?? [70, 160];
  const hill = shape("path", { d: "M10 196Q300 170 420 70T610 60V196z", fill: "#b5da8b", stroke: "none" });
  const line = spots.length ? [shape("path", { class: "line", d: `M${spots.join("L")}` })] : [];
  const stamp = (id, left, top) => shape("use", { href: `#${id}`, transform: `translate(${left} ${top}) scale(0.8)` });
  return shape("svg", { class: "trend", viewBox: "0 0 620 200", "aria-hidden": true }, hill, stamp("sign-star", 530, -6), ...line, stamp("sheep", x - 40, y - 50));
}
