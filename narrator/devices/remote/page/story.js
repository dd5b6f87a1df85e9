// The log. It gains one node a turn, because announcements in a queue cut each other off.

import { element } from "./draw.js";

// Orca reads paragraphs that arrive together in any order, so a reader gets one at a time.
const READER_GAP_MS = 400;

export class Story {
  constructor(log, onAdd) {
    Object.assign(this, { log, onAdd, waiting: [], timer: null });
  }

  // A question that takes the focus is read out for that, so the log keeps quiet about it.
  tell(passages, { forReader, focused }) {
    this.focused = focused;
    if (!forReader) return this.add(passages.map((passage) => paragraph([passage])));
    this.waiting.push(...passages);
    if (!this.timer) this.release();
  }

  release() {
    this.timer = null;
    if (!this.waiting.length) return;
    this.add([paragraph(this.waiting.splice(0))]);
    this.timer = setTimeout(() => this.release(), READER_GAP_MS);
  }

  add(paragraphs) {
    const turn = element("div", "told", ...paragraphs);
    if (this.focused) turn.querySelector(".asked").setAttribute("aria-hidden", true);
    this.log.append(turn);
    this.onAdd(turn);
  }

  clear() {
    this.waiting = [];
    this.log.replaceChildren();
  }

  download() {
    const text = [...this.log.querySelectorAll("p")].map((p) => `${p.textContent}\n`).join("");
    download("SwipSheep.txt", text);
  }
}

export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(element("a"), { href, download: name }).click();
}

// The question at its end is marked, since it is on show elsewhere while it is open.
function paragraph(passages) {
  const sentences = passages.flatMap((passage, n) =>
    passage.sentences.map((each, place) => ({ ...each, text: `${n && !place ? "\n" : ""}${each.text} ` })),
  );
  const end = sentences.findLastIndex(({ role }) => role !== "question") + 1;
  const text = (part) => part.map((each) => each.text).join("");
  const node = element("p", "", text(sentences.slice(0, end)), element("span", "asked", text(sentences.slice(end))));
  node.lang = sentences[0].language;
  return node;
}
