// One more device: it shows and says what the host sends, and sends back lines. It holds no rule.

import { answerBeside, Caption } from "./caption.js";
import { Choices } from "./choices.js";
import { Cues } from "./cues.js";
import { CloudQuestion } from "./cloud.js";
import { $, all, loadArt, useFaces } from "./draw.js";
import { Join, showScreen } from "./join.js";
import { Link } from "./link.js";
import { looks, looksFor } from "./looks.js";
import { browser, tab } from "./memory.js";
import { Panels } from "./panels.js";
import { Player } from "./player.js";
import { Replies } from "./replies.js";
import { Stage } from "./stage.js";
import { download, Story } from "./story.js";
import { Teller } from "./teller.js";
import { Voice } from "./voice.js";
import { label, sentence, useLanguage, words } from "./words.js";

const LARGEST_FILE = 256 * 2 ** 20 + 1; // bytes; the game refuses one of this size
const TAPS_TAUGHT = 3;
const VOICE_TROUBLES = ["tap-for-sound", "voice-failed", "cannot-speak", "only-cloud"];

const [table] = await Promise.all([fetch("table.json").then((file) => file.json()), loadArt()]);
for (const node of all(`[data-for=${table.app ? "guest" : "app"}]`)) node.remove();

const player = new Player(table);
const [voice, cues] = [new Voice(player.settings), new Cues(player.settings, table.cues)];
const [stage, caption] = [new Stage(), new Caption()];
const forReader = () => player.seat?.way === "reader";
const story = new Story($("story"), (turn) => forReader() && reveal(turn));
const replies = new Replies((message) => link.send(message));
const teller = new Teller({
  ...{ voice, cues, stage, caption },
  speaks: () => player.speaks,
  animates: () => !forReader() && !looks.enlarged,
  onCloud: () => cloud.ask(),
  onTrouble: (word) => (word || VOICE_TROUBLES.includes($("status").dataset.word)) && label($("status"), word),
  // A reload goes on from here, unless the next to hold the device must not hear it.
  onChange: () => tab.set("unheard", replies.shown?.private || !player.speaks ? [] : teller.unheard),
});
const cloud = new CloudQuestion(player, voice, teller);
const choices = new Choices($("choices"), {
  confirms: () => player.seat.way === "pictures",
  isFresh: (button) => replies.isFresh(button),
  onSelect: preview,
  onChoose(button) {
    if (choices.confirms()) browser.set("taps", (browser.get("taps") ?? 0) + 1);
    answer({ type: "choice", number: button.number }, button);
  },
});
const join = new Join(player, teller, knock);
const panels = new Panels(player, (command, button) => {
  if (["menu", "more"].includes(command)) stage.moveOn();
  asker = command === "more" || command === "menu" ? null : button;
  replies.reply({ type: "key", command });
});
panels.onStyle = (confirmation) => player.speaks && interject([confirmation]);

let unheard = tab.get("unheard") ?? []; // before a reload
let asker = null; // the tool or the field that the next turn answers
let notice = null; // a word to be told with the next turn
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
  else if (type === "download") handOver(message.name, message.bytes);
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
    notice = "install";
  }
  wasSeated = true;
  player.rename(table.alone ? player.seat.name : name);
  if (!table.alone) looksFor("this guest");
  if (player.seat.code) history.replaceState(null, "", `#${encodeURIComponent(player.seat.code)}`);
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
    caption.clear();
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
  const own = (turn.restyle ?? []).flatMap((change) => (change === "settings" ? (panels.open(change) ?? []) : panels.restyle(change)));
  if (turn.prompt) own.push(...[notice, turn.notice].filter(Boolean).map((word) => sentence(word)));
  if (turn.prompt) notice = null;
  panels.refresh();
  tell([{ sentences: own }, ...turn.passages], turn.prompt);
}

// Someone else is about to look.
function hide() {
  teller.cut = [];
  teller.prompt = null;
  story.clear();
  stage.clear();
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
  if (prompt) ask(prompt);
  if (news.length) story.tell(news, { forReader: forReader() });
  caption.add(sentences);
  teller.tell(sentences, prompt ?? null);
  if (!prompt) return;
  answerBeside(looks.enlarged && !panels.current ? asker : null, said);
  if (looks.enlarged && !asker && said.length && !forReader() && !panels.current) {
    const start = $("caption").firstChild ? $("caption") : $("question");
    start.focus({ preventScroll: true });
    start.scrollIntoView({ block: "start" });
  }
  replies.open(prompt);
}

function ask(prompt) {
  const before = replies.shown;
  const changed = $("question").textContent !== prompt.question;
  if (changed) $("question").textContent = prompt.question;
  document.body.dataset.asks = prompt.screen ?? "";
  useFaces(prompt.faces);
  choices.show(prompt);
  if (table.app) {
    $("picker").hidden = !prompt.wants_file;
    $("share").hidden ||= !prompt.screen;
    tab.set("playing", Boolean(prompt.board) && !prompt.board.winners);
  }
  // A button that has the focus must not turn into a move that nobody asked for.
  const focused = document.activeElement;
  const detour = changed && (["more", "offer"].includes(before?.screen) || prompt.board?.winners);
  const lost = focused === document.body || !focused.offsetParent;
  const toList = prompt.screen === "more" && focused.dataset.key === "more";
  if (lost || toList || (detour && $("choices").contains(focused))) $("question").focus({ preventScroll: !looks.enlarged });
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
  const rest = [teller.current, ...teller.queue].filter((each) => each && each.role !== "setting");
  teller.hush();
  teller.tell([...sentences, ...rest]);
}

function preview({ choice }) {
  const lesson = (browser.get("taps") ?? 0) < TAPS_TAUGHT ? [sentence("tap-again")] : [];
  const sentences = [choice, ...lesson].map((each) => ({ ...each, role: "setting" }));
  teller.hurry(true);
  if (!teller.current && !looks.enlarged && !stage.board?.winners) caption.clear();
  if (!looks.enlarged && !stage.board?.winners) caption.add(sentences);
  teller.tell(sentences);
}

// A download may be refused without a word, as in an iPhone's Home Screen app. Sharing is not.
function handOver(name, bytes) {
  download(name, bytes);
  const files = [new File([bytes], name, { type: "application/zip" })];
  $("share").hidden = !navigator.canShare?.({ files });
  $("share").onclick = () => navigator.share({ files }).catch(() => {});
  if (!$("share").hidden) notice = "share-how";
}

// A folder's files are sent end to end, with the name and size of each.
async function sendFiles({ target }) {
  const files = [...target.files];
  if (!files.length) return;
  const contents = await new Blob(files).slice(0, LARGEST_FILE).arrayBuffer().catch(() => new ArrayBuffer());
  const parts = target.id === "folder" ? files.map((file) => [file.webkitRelativePath, file.size]) : null;
  target.value = "";
  replies.reply({ type: "file", name: files[0].name, parts, bytes: new Uint8Array(contents) });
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
  $("stop").onclick = () => teller.stop();
  $("table").onclick = $("caption").onclick = () => teller.hurry(false);
  if (table.app) $("file").onchange = $("folder").onchange = sendFiles;
  $("say").onsubmit = (event) => {
    event.preventDefault();
    const text = $("line").value;
    if ((text.trim() || replies.isFresh($("line"))) && answer({ type: "line", text }, $("line"))) $("line").value = "";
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
const link = new Link(() => player.hello(replies.shown?.number ?? 0), receive, lose);
if (player.seat) {
  link.open();
  $("question").focus({ preventScroll: true });
} else {
  $("name").setAttribute("aria-describedby", "name-fault unofficial");
  $("name").focus();
}
