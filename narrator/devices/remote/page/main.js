// One more device: it shows and says what the host sends, and sends back lines. It holds no rule.
// This file joins its parts, and starts it.

import { Choices } from "./choices.js";
import { CloudQuestion } from "./cloud.js";
import { Cues } from "./cues.js";
import { $, all, loadArt } from "./draw.js";
import { sendPickedFiles } from "./files.js";
import { Join, showScreen } from "./join.js";
import { looks, restyle } from "./looks.js";
import { browser, tab } from "./memory.js";
import { Pad } from "./pad.js";
import { Panels } from "./panels.js";
import { Player } from "./player.js";
import { Replies } from "./replies.js";
import { Stage } from "./stage.js";
import { Story } from "./story.js";
import { Teller } from "./teller.js";
import { turnsAt } from "./turns.js";
import { visitTo } from "./visit.js";
import { Voice } from "./voice.js";
import { label, useLanguage } from "./words.js";

const VOICE_TROUBLES = ["tap-for-sound", "voice-failed", "voice-stuck", "cannot-speak", "only-cloud"];

const [table] = await Promise.all([fetch("table.json").then((file) => file.json()), loadArt()]);
for (const node of all(`[data-for=${table.app ? "guest" : "app"}]`)) node.remove();

const player = new Player(table);
const [voice, cues] = [new Voice(player.settings), new Cues(player.settings, table.cues)];
const story = new Story($("story"), (turn) => player.hasReader && turns.reveal(turn));
const send = (message) => visit.link.send(message);
const replies = new Replies(send);
const choices = new Choices({
  confirms: () => player.seat.way === "pictures",
  isFresh: (button) => replies.isFresh(player.hasReader ? button : $("stage")),
  hurries() {
    if (!stage.isOn || !stage.playingOut || stage.board.winners) return false;
    teller.hurry(true);
    replies.rest($("stage")); // or the second half of a doubled tap would choose
    return true;
  },
  onSelect: (choice) => turns.preview(choice),
  onAsk: ({ number }) => replies.reply({ type: "choice", number }),
  onChoose({ number }, button) {
    if (choices.confirms()) browser.set("taps", (browser.get("taps") ?? 0) + 1);
    turns.answer({ type: "choice", number }, player.hasReader ? button : $("stage"));
  },
});
const stage = new Stage(choices);
const teller = new Teller({
  ...{ voice, cues, stage },
  speaks: () => player.speaks,
  animates: () => stage.isOn && !looks.enlarged,
  onCloud: () => cloud.ask(),
  onTrouble(word) {
    if (word === "voice-stuck") visit.status(word);
    else if (word || VOICE_TROUBLES.includes($("status").dataset.word)) label($("status"), word);
  },
  // A reload goes on from here, unless the next to hold the device must not hear it.
  onChange: () => tab.set("unheard", replies.shown?.private || !player.speaks ? [] : teller.unheard),
});
const cloud = new CloudQuestion(player, voice, teller);
const join = new Join(player, teller, () => visit.knock());
const useTool = (command, button) => turns.useTool(command, button);
const panels = new Panels(player, {
  onKey: useTool,
  say: (said) => player.speaks && turns.interject([said]),
  onRefresh: () => turns.present(),
});
const pad = new Pad(choices, {
  isOffered: () => player.seat?.way === "voice" && player.speaks && stage.isOn,
  say(said, { goesOn } = {}) {
    if (!goesOn) teller.hurry(true);
    turns.interject([said]);
  },
  onChoose: ({ number }) => replies.isFresh($("pad")) && turns.answer({ type: "choice", number }, $("pad")),
  onTool: useTool,
  settings: player.settings,
});

const turns = turnsAt(table, { player, voice, story, replies, choices, stage, teller, panels, pad, send });

// A phone that locks itself stops the voice.
async function stayAwake() {
  if (!player.speaks || document.hidden || stayAwake.lock?.released === false) return;
  stayAwake.lock = await navigator.wakeLock?.request("screen").catch(() => null);
}

function wake() {
  if ($("cloud").open) return;
  voice.wake();
  cues.wake();
  teller.resume();
  setTimeout(stayAwake);
}

function listen() {
  for (const event of ["click", "keydown"]) document.addEventListener(event, wake, { capture: true });
  document.addEventListener("visibilitychange", stayAwake);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && teller.stop());
  document.querySelector("[data-stop]").onclick = () => teller.stop();
  $("again-or-stop").onclick = () => (teller.speaking ? teller.stop() : useTool("repeat", $("again-or-stop")));
  $("eyes-shut").onclick = () => pad.toggle();
  $("stage").addEventListener("click", ({ target }) => {
    if (target.closest("#type")) panels.type();
    else if (!target.closest("button, label") && !$("game").classList.contains("resting")) teller.hurry(false);
  });
  addEventListener("resize", () => {
    if (document.activeElement.matches("input")) return; // A phone's keyboard takes height too.
    restyle();
    panels.refresh();
  });
  if (table.app) sendPickedFiles((message) => replies.reply(message));
  $("say").onsubmit = (event) => {
    event.preventDefault();
    const text = $("line").value;
    if ((text.trim() || replies.isFresh($("line"))) && turns.answer({ type: "line", text }, $("line"))) $("line").value = "";
    if ($("sheet").open) panels.open("");
  };
  $("change").onclick = () => {
    visit.leave();
    join.open();
  };
}

await useLanguage(player.settings.language);
listen();
showScreen(player.seat ? "game" : "join");
panels.refresh();
stage.clear();
const visit = visitTo(table, { player, replies, teller, stage, panels, join, turns });
if (player.seat) {
  visit.link.open();
  $("question").focus({ preventScroll: true });
} else join.greet();
