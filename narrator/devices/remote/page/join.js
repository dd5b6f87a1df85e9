// The first screen: a name, a code, a way of playing, and a trial of the voice.

import { $, all } from "./draw.js";
import { browser } from "./memory.js";
import { label, sentence } from "./words.js";

const FIELDS = { "wrong-code": "code", "name-taken": "name", "empty-name": "name", "long-name": "name" };

export function showScreen(screen) {
  document.body.dataset.screen = screen;
  document.body.dataset.panel = "";
}

export class Join {
  constructor(player, teller, onJoin) {
    Object.assign(this, { player, teller, onJoin });
    for (const [code, name] of Object.entries(player.table.languages)) {
      $("language").append(Object.assign(new Option(name, code), { lang: code }));
    }
    $("name").value = (player.seat ?? player.last)?.name ?? "";
    this.fillCode();
    this.listen();
  }

  listen() {
    const onEnter = (field, act) => $(field).addEventListener("keydown", ({ key }) => key === "Enter" && act());
    const asBefore = () => this.join(this.player.last?.way ?? "reader", this.player.last?.voice);
    onEnter("name", $("code") ? () => $("code").focus() : asBefore);
    if ($("code")) onEnter("code", asBefore);
    for (const button of all("button[data-way]")) button.onclick = () => this.choose(button.dataset.way);
    $("join").onsubmit = (event) => event.preventDefault();
    $("language").onchange = () => this.player.chooseLanguage($("language").value);
    $("test-again").onclick = () => this.tryVoice();
    $("other-way").onclick = () => this.open();
    $("heard").onclick = () => {
      browser.set(`heard ${this.player.settings.language}`, true);
      this.join("voice");
    };
    addEventListener("hashchange", () => this.fillCode());
  }

  open() {
    this.teller.hush();
    showScreen("join");
    $("name").focus();
  }

  choose(way) {
    this.player.choseWay = true;
    if (way !== "voice" || !window.speechSynthesis || browser.get(`heard ${this.player.settings.language}`)) {
      return this.join(way);
    }
    showScreen("trial");
    $("trial-question").focus();
    this.tryVoice();
  }

  tryVoice() {
    this.teller.hush();
    this.teller.tell([sentence("test", { aloud: true })]);
  }

  join(way, voice = way !== "reader") {
    this.player.seat = { name: $("name").value.trim(), code: $("code")?.value.trim() ?? "", way, voice };
    for (const field of ["name", "code"].filter($)) this.fault(field, "");
    this.onJoin();
  }

  // Return whether the refusal belongs to a field.
  refuse(why) {
    this.open();
    if (FIELDS[why]) this.fault(FIELDS[why], `refused-${why}`);
    return why in FIELDS;
  }

  fault(field, word) {
    label($(`${field}-fault`), word);
    $(field).setAttribute("aria-invalid", Boolean(word));
    if (word) $(field).focus();
  }

  fillCode() {
    const linked = new URLSearchParams(`code=${location.hash.slice(1)}`).get("code");
    if ($("code")) $("code").value = linked || (this.player.last?.code ?? "");
  }
}
