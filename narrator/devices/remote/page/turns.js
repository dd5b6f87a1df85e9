// Each turn that the host sends: what is told, what is asked, and the player's reply.

import { answerBeside } from "./caption.js";
import { clearColumn, showInColumn } from "./column.js";
import { $, useFaces } from "./draw.js";
import { looks, looksFor } from "./looks.js";
import { browser, tab } from "./memory.js";
import { sentence, words } from "./words.js";

const TIMES_TAUGHT = 3;

export function turnsAt(table, { player, voice, story, replies, choices, stage, teller, panels, pad, send }) {
  let unheard = tab.get("unheard") ?? []; // before a reload
  let asker = null; // the tool or the field that the next turn answers
  const notices = []; // words to be told with the next turn
  let presented = null; // whether that was for a reader

  const notify = (word) => notices.push(word);
  const isTyping = () => document.activeElement === $("line") && (!player.hasReader || Boolean($("line").value));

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
      send({ type: "voices", names: Object.fromEntries(names) });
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
    if (news.length) story.tell(news, { forReader: player.hasReader, focused });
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
    if (player.hasReader) showInColumn(choices, prompt);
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
    if (presented !== player.hasReader) {
      presented = player.hasReader;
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

  return { take, notify, present, useTool, reveal, answer, interject, preview };
}
