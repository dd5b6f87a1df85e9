// The log. It gains one node a turn, because announcements in a queue cut each other off.

import { element } from "./draw.js";

export function tell(log, passages) {
  const turn = element("div", "told");
  for (const passage of passages) {
    const words = passage.sentences.map((sentence) => sentence.text).join(" ");
    const paragraph = element("p", passage.sentences[0]?.speaker?.[0] ? "speech" : "", words);
    paragraph.lang = passage.sentences[0]?.language ?? "";
    turn.append(paragraph, " ");
  }
  log.append(turn);
  log.scrollTop = turn.previousElementSibling ? turn.offsetTop + 2 : 0;
}

export function download(log) {
  const text = [...log.querySelectorAll("p")].map((p) => `${p.textContent}\n`).join("");
  const link = element("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = "SwipSheep.txt";
  link.click();
}
