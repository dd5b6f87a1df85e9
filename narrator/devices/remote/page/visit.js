// The stay at a table: knocking, being seated or refused, losing the link, and leaving.

import { $ } from "./draw.js";
import { handOver } from "./files.js";
import { showScreen } from "./join.js";
import { linkTo } from "./link.js";
import { looksFor } from "./looks.js";
import { browser } from "./memory.js";
import { label, sentence, words } from "./words.js";

export function visitTo(table, { player, replies, teller, stage, panels, join, turns }) {
  let wasSeated = Boolean(player.seat);
  const link = linkTo(() => player.hello(replies.shown?.number ?? 0), receive, lose);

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
    if (type === "turn") turns.take(message);
    else if (type === "welcome") welcome(message);
    else if (type === "status") status(why);
    else if (type === "download" && handOver(message.name, message.bytes)) turns.notify("share-how");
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
      turns.notify("install");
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

  return { link, status, knock, leave };
}
