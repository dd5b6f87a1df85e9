// The stage's words: the sentence that is being told, whole, and after the last one the question.

import { $, element, face, shrinkToFit } from "./draw.js";
import { looks } from "./looks.js";

const SMALLEST = 13; // pixels; a longer sentence makes its box grow

export class Caption {
  lines = new Map();

  clear() {
    this.lines.clear();
    $("caption").replaceChildren();
  }

  // Enlarged, the whole turn stays on show, to be read at any speed.
  add(sentences) {
    for (const sentence of looks.enlarged ? sentences.filter(({ role }) => role !== "question") : []) {
      this.lines.set(sentence, $("caption").appendChild(lineOf(sentence)));
    }
  }

  show(sentence) {
    if (looks.enlarged) {
      for (const [each, line] of this.lines) line.classList.toggle("now", each === sentence);
    } else {
      const isAsked = sentence?.role === "question" && $("question").textContent.includes(sentence.text);
      $("caption").replaceChildren(...(sentence && !isAsked ? [lineOf(sentence)] : []));
    }
    this.fitSoon();
  }

  // Measuring is slow, so sentences that come and go within one frame are not measured.
  fitSoon() {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.fit());
  }

  fit() {
    $("words").classList.remove("grown");
    $("words").classList.toggle("grown", !shrinkToFit($("words"), SMALLEST));
  }
}

// A character's line comes with that character's face.
function lineOf({ text, language, speaker }) {
  const bot = speaker?.[0];
  const line = bot ? element("p", "talk", face({ name: text, bot }), text) : element("p", "", text);
  line.lang = language;
  return line;
}

// Enlarged, an answer is put beside the control that asked for it.
export function answerBeside(control, sentences) {
  $("answer")?.remove();
  if (!control || !sentences.length) return;
  const answer = element("p", "", sentences.map(({ text }) => text).join(" "));
  answer.id = "answer";
  answer.setAttribute("aria-hidden", true); // The log has said it.
  control.after(answer);
  (answer.offsetHeight + control.offsetHeight < innerHeight ? control : answer).scrollIntoView({ block: "start" });
}
