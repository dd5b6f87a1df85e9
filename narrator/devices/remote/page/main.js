// One more device: it shows and says what the host sends, and sends back lines. It holds no rule.

import { answerBeside } from "./caption.js";
import { Choices } from "./choices.js";
import { CloudQuestion } from "./cloud.js";
import { clearColumn, showInColumn } from "./column.js";
import { Cues } from "./cues.js";
import { $, all, loadArt, useFaces } from "./draw.js";
import { handOver, sendPickedFiles } from "./files.js";
import { Join, showScreen } from "./join.js";
import { linkTo } from "./link.js";
import { looks, looksFor, restyle } from "./looks.js";
import { browser, tab } from "./memory.js";
import { Pad } from "./pad.js";
import { Panels } from "./panels.js";
import { Player } from "./player.js";
import { Replies } from "./replies.js";
import { Stage } from "./stage.js";
import { Story } from "./story.js";
import { Teller } from "./teller.js";
import { Voice } from "./voice.js";
import { label, sentence, useLanguage, words } from "./words.js";

const TIMES_TAUGHT = 3;
const VOICE_TROUBLES = ["tap-for-sound", "voice-failed", "voice-stuck", "cannot-speak", "only-cloud"];

const [table] = await Promise.all([fetch("table.json").then((file) => file.json()), loadArt()]);
for (const node of all(`[data-for=${table.app ? "guest" : "app"}]`)) node.remove();

const player = new Player(table);
const [voice, cues] = [new Voice(player.settings), new Cues(player.settings, table.cues)];
const forReader = () => player.seat?.way === "reader";
const isTyping = () => document.activeElement === $("line") && (!forReader() || Boolean($("line").value));
const story = new Story($("story"), (turn) => forReader() && reveal(turn));
const replies = new Replies((message) => link.send(message));
const choices = new Choices({
  confirms: () => player.seat.way === "pictures",
  isFresh: (button) => replies.isFresh(forReader() ? button : $("stage")),
  hurries() {
    if (!stage.isOn || !stage.playingOut || stage.board.winners) return false;
    teller.hurry(true);
    replies.rest($("stage")); // or the second half of a doubled tap would choose
    return true;
  },
  onSelect: preview,
  onAsk: ({ number }) => replies.reply({ type: "choice", number }),
  onChoose({ number }, button) {
    if (choices.confirms()) browser.set("taps", (browser.get("taps") ?? 0) + 1);
    answer({ type: "choice", number }, forReader() ? button : $("stage"));
  },
});
const stage = new Stage(choices);
const teller = new Teller({
  ...{ voice, cues, stage },
  speaks: () => player.speaks,
  animates: () => stage.isOn && !looks.enlarged,
  onCloud: () => cloud.ask(),
  onTrouble(word) {
    if (word === "voice-stuck") status(word);
    else if (word || VOICE_TROUBLES.includes($("status").dataset.word)) label($("status"), word);
  },
  // A reload goes on from here, unless the next to hold the device must not hear it.
  onChange: () => tab.set("unheard", replies.shown?.private || !player.speaks ? [] : teller.unheard),
});
const cloud = new CloudQuestion(player, voice, teller);
const join = new Join(player, teller, knock);
const panels = new Panels(player, { onKey: useTool, say: (said) => player.speaks && interject([said]), onRefresh: present });
const pad = new Pad(choices, {
  isOffered: () => player.seat?.way === "voice" && player.speaks && stage.isOn,
  say(said, { goesOn } = {}) {
    if (!goesOn) teller.hurry(true);
    interject([said]);
  },
  onChoose: ({ number }) => replies.isFresh($("pad")) && answer({ type: "choice", number }, $("pad")),
  onTool: useTool,
  settings: player.settings,
});

let unheard = tab.get("unheard") ?? []; // before a reload
let asker = null; // the tool or the field that the next turn answers
const notices = []; // words to be told with the next turn
let presented = null; // whether that was for a reader
let wasSeated = Boolean(player.seat);

function status(word) {
  if ($("status").dataset.word === word) return;
  label($("status"), word);
  if (words[word] && player.speaks) teller.tell([sentence(word, { role: "setting" })]);
}

function knock() {
  if (!table.app) {
    status("");
    setTimeout(() => link.wanted && !link.seated && !$("status").textContent && status("joining"), 1000);
  }
  link.open();
}

function leave() {
  link.close();
  replies.close();
  player.stand();
  looksFor(null);
  wasSeated = false;
  showScreen("join");
  panels.refresh();
}

function lose() {
  replies.close();
  if ($("status").dataset.word !== "closed-saved") status(wasSeated ? "lost" : "unreachable");
}

function receive(message) {
  const { type, why } = message;
  if (type === "turn") take(message);
  else if (type === "welcome") welcome(message);
  else if (type === "status") status(why);
  else if (type === "download" && handOver(message.name, message.bytes)) notices.push("share-how");
  else if (type === "halted") halt(message);
  else if (type === "refused") {
    leave();
    status(join.refuse(why) ? "" : `refused-${why}`);
  } else if (type === "closed") {
    if (why !== "saved") end();
    status(why === "removed" ? "refused-removed" : `closed-${why}`);
  }
}

function end() {
  leave();
  showScreen("ended");
  panels.refresh();
  $("story").scrollTop = $("story").scrollHeight;
  $("story").focus();
}

function halt({ why, again }) {
  replies.close();
  teller.hush();
  if (why === "unsupported") return;
  showScreen("halted");
  panels.refresh();
  status(why);
  label($("again"), { "other-tab": "play-here", crashed: "from-save" }[why] ?? "start-again");
  $("again").onclick = again;
  $("again").focus();
}

function welcome({ name }) {
  const fresh = document.body.dataset.screen !== "game";
  // The first visit has enough to hear, so the second is told how to keep the games safe.
  if (fresh && player.last && $("install")?.offsetParent && !browser.get("told install")) {
    browser.set("told install", true);
    notices.push("install");
  }
  wasSeated = true;
  player.rename(table.alone ? player.seat.name : name);
  if (!table.alone) looksFor("this guest");
  if (player.seat.code) history.replaceState(history.state, "", `#${encodeURIComponent(player.seat.code)}`);
  status("");
  if (!fresh) return;
  showScreen("game");
  panels.refresh();
  stage.clear();
  window.scrollTo(0, 0);
}

function take(turn) {
  if (turn.hush || turn.hide) {
    teller.hush();
    stage.caption.clear();
  }
  if (turn.hide) hide();
  if (turn.player !== undefined) {
    $("name").value = turn.player;
    player.rename(turn.player);
  }
  if (turn.player_id !== undefined) {
    looksFor(turn.player_id);
    voice.listener = turn.player_id;
  }
  if (turn.settings) player.adopt(turn.settings, { byChoice: turn.player === undefined });
  if (turn.settings?.voices && turn.player === undefined) voice.askAgain();
  if (turn.transcript) story.download();
  if (turn.voices) {
    const names = voice.voices(player.settings.language).slice(0, 50).map(({ name, localService }) => [name, localService ? name : words["cloud-voice"].replace("{value}", name)]);
    link.send({ type: "voices", names: Object.fromEntries(names) });
  }
  const changes = turn.restyle ?? [];
  if (changes.includes("settings") && !pad.isOn) panels.open("settings"); // The pad has its own.
  const own = changes.filter((change) => change !== "settings").flatMap((change) => panels.restyle(change));
  panels.refresh();
  if (turn.prompt) own.push(...[...notices.splice(0), turn.notice, padOffer()].filter(Boolean).map((word) => sentence(word)));
  tell([{ sentences: own }, ...turn.passages], turn.prompt);
}

// Voice offers the pad aloud, once a visit, for the first few visits.
function padOffer() {
  const times = browser.get("offered pad") ?? 0;
  if (!pad.isOffered() || pad.isOn || tab.get("offered pad") || times >= TIMES_TAUGHT) return null;
  tab.set("offered pad", true);
  browser.set("offered pad", times + 1);
  return "pad-offer";
}

// Someone else is about to look.
function hide() {
  teller.cut = [];
  story.clear();
  stage.clear();
  $("summary").replaceChildren();
  answerBeside(null);
}

function tell(passages, prompt) {
  const news = passages.filter(({ sentences }) => sentences.length);
  const said = news.flatMap(({ sentences }) => sentences);
  let sentences = passages.flatMap((passage) => (passage.go_on ? teller.cut.splice(0) : passage.sentences));
  if (prompt && unheard.length) {
    const from = sentences.findIndex(({ text }) => text === unheard[0].text);
    sentences = from < 0 ? [...unheard.filter((old) => !said.some(({ text }) => text === old.text)), ...sentences] : sentences.slice(from);
    unheard = [];
  }
  const focused = prompt ? ask(prompt) : false;
  if (news.length) story.tell(news, { forReader: forReader(), focused });
  stage.caption.add(sentences);
  teller.tell(sentences);
  if (!prompt) return;
  const beside = looks.enlarged && !panels.isOpen && asker?.offsetParent ? asker : null;
  answerBeside(beside, said);
  if (looks.enlarged && !beside && said.length && stage.isOn && !panels.isOpen && !pad.isOn) {
    $("words").focus({ preventScroll: true });
    $("words").scrollIntoView({ block: "start" });
  }
  replies.open(prompt);
}

// Put the question and its choices. Return whether the question has taken the focus.
function ask(prompt) {
  const before = replies.shown;
  const changed = $("question").textContent !== prompt.question;
  if (changed) $("question").textContent = prompt.question;
  document.body.classList.toggle("has-board", Boolean(prompt.board));
  document.body.classList.toggle("has-hint", Boolean(prompt.has_hint));
  document.body.dataset.table = !prompt.board ? "" : prompt.board.winners ? "ending" : "game";
  useFaces(prompt.faces);
  if (table.alone && prompt.players) browser.set("family", { names: prompt.players, faces: prompt.faces });
  choices.take(prompt);
  stage.ask(prompt);
  pad.ask(prompt);
  if (forReader()) showInColumn(choices, prompt);
  if (table.app) {
    $("picker").hidden = !prompt.wants_file;
    $("share").hidden ||= !prompt.screen;
    tab.set("playing", Boolean(prompt.board) && !prompt.board.winners);
  }
  // A button that has the focus must not turn into a move that nobody asked for.
  const focused = document.activeElement;
  const detour = changed && (["more", "offer", "home"].includes(before?.screen) || prompt.board?.winners);
  const lost = focused === document.body || !focused.offsetParent;
  const toList = prompt.screen === "more" && focused.dataset.key === "more";
  const moves = (lost || toList || (detour && $("choices").contains(focused))) && !isTyping() && !panels.isOpen;
  if (moves) $(pad.isOn ? "pad" : "question").focus({ preventScroll: !looks.enlarged });
  return moves && focused !== document.activeElement && !lost;
}

// The question, the files and the box for typing belong to whichever presentation is in use.
function present() {
  if (presented !== forReader()) {
    presented = forReader();
    const files = $("files") ? [$("files")] : [];
    if (presented) $("turn").prepend($("question"), ...files);
    else $("words").append($("question"));
    $(presented ? "game" : "sheet").append($("say"));
    clearColumn();
    if (presented) stage.clear();
    if (presented && replies.shown) showInColumn(choices, replies.shown);
    else if (replies.shown) stage.ask(replies.shown);
  }
  pad.refresh();
  stage.restyle(player.seat?.way);
}

function useTool(command, button) {
  const leaves = ["menu", "more"].includes(command);
  if (leaves) stage.moveOn();
  if (command === "help" && choices.confirms()) notices.push("taps");
  asker = leaves ? null : button;
  replies.reply({ type: "key", command });
}

function reveal(turn) {
  const log = $("story");
  const isStory = log.scrollHeight > log.clientHeight && !asker && replies.shown?.board;
  if (!looks.enlarged) log.scrollTop = isStory ? log.scrollHeight : 0;
  else if (!asker) turn.scrollIntoView({ block: "start" });
}

function answer(message, control) {
  asker = control === $("line") ? $("say") : null;
  stage.moveOn();
  return replies.answer(message, control);
}

// Say something of the page's own, and then go on with the story.
function interject(sentences) {
  const rest = teller.coming.filter(({ role }) => role !== "setting");
  teller.hush();
  teller.tell([...sentences.map((each) => ({ ...each, role: "setting" })), ...rest]);
}

function preview(choice) {
  const lesson = (browser.get("taps") ?? 0) < TIMES_TAUGHT ? [sentence("tap-again")] : [];
  teller.hurry(true);
  teller.tell([choice, ...lesson].map((each) => ({ ...each, role: "setting" })));
}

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
    if ((text.trim() || replies.isFresh($("line"))) && answer({ type: "line", text }, $("line"))) $("line").value = "";
    if ($("sheet").open) panels.open("");
  };
  $("change").onclick = () => {
    leave();
    join.open();
  };
}

await useLanguage(player.settings.language);
listen();
showScreen(player.seat ? "game" : "join");
panels.refresh();
stage.clear();
const link = linkTo(() => player.hello(replies.shown?.number ?? 0), receive, lose);
if (player.seat) {
  link.open();
  $("question").focus({ preventScroll: true });
} else join.greet();
