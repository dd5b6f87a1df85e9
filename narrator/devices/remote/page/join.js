// The first screen: the family's faces, or a new face and name, a code and a way of playing.

import { $, all, art, drawing, element, face, giveFace, PEOPLE, several, useFaces } from "./draw.js";
import { browser } from "./memory.js";
import { label, sentence, words } from "./words.js";

const FIELDS = { "wrong-code": "code", "name-taken": "name", "empty-name": "name", "long-name": "name" };

export function showScreen(screen) {
  document.body.dataset.screen = screen;
  document.body.dataset.panel = "";
}

function portrait(picture, name, onPress) {
  return Object.assign(element("button", "", picture, element("span", "label", name)), { type: "button", onclick: onPress });
}

export class Join {
  constructor(player, teller, onJoin) {
    Object.assign(this, { player, teller, onJoin });
    for (const [code, name] of Object.entries(player.table.languages)) {
      $("language").append(Object.assign(new Option(name, code), { lang: code }));
    }
    $("name").value = (player.seat ?? player.last)?.name ?? "";
    $("faces").append(...several(PEOPLE, (_, number) => this.newFace(number)));
    this.fillCode();
    this.listen();
  }

  // Offer those who have played here. One tap goes on, in the way that each last played.
  greet() {
    const { last, table } = this.player;
    const { names, faces } = (table.alone && browser.get("family")) || { names: last?.name ? [last.name] : [] };
    const hasCode = !$("code") || Boolean($("code").value);
    const family = hasCode ? names : [];
    useFaces(faces);
    $("family").replaceChildren(...family.map((name) => portrait(face({ name }), name, () => this.goOnAs(name))));
    $("returning").hidden = !family.length;
    $("newcomer").hidden = Boolean(table.app && family.length);
    if ($("newcomer").hidden) {
      const button = portrait(drawing("someone-new")[0], "", () => this.open({ anew: true }));
      label($("family").appendChild(button), "someone-new");
    }
    for (const button of all("button[data-way]")) button.classList.toggle("usual", button.dataset.way === last?.way);
    $("name").setAttribute("aria-describedby", "name-fault unofficial");
    ($("family").firstChild ?? $("name")).focus({ preventScroll: true });
  }

  goOnAs(name) {
    $("name").value = name;
    this.join(this.player.last?.way ?? "reader", this.player.last?.voice);
  }

  // A face comes with a name, which is spoken. A name that was typed is left as it is.
  newFace(number) {
    const button = portrait(element("span", `face hue-${number % 7}`, art(`person-${number}`)), "", () => {
      if (!this.typed) $("name").value = words[`name-${number}`];
      this.face = number;
      for (const each of $("faces").children) each.setAttribute("aria-pressed", each === button);
      if (this.teller.voice.hasOwn(words["spoken-in"])) this.say(sentence("name", { text: $("name").value }));
    });
    button.dataset.word = `name-${number}`;
    return button;
  }

  say(said) {
    this.teller.hush();
    this.teller.tell([{ ...said, aloud: true }]);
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
    $("name").oninput = () => Object.assign(this, { typed: Boolean($("name").value) });
    addEventListener("hashchange", () => this.fillCode());
  }

  open({ anew } = {}) {
    this.teller.hush();
    showScreen("join");
    $("returning").hidden = true;
    $("newcomer").hidden = false;
    if (anew) $("name").value = "";
    (anew ? $("faces").firstChild : $("name")).focus();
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
    this.say(sentence("test"));
  }

  join(way, voice = way !== "reader") {
    this.player.seat = { name: $("name").value.trim(), code: $("code")?.value.trim() ?? "", way, voice };
    if (this.face !== undefined) giveFace(this.player.seat.name, this.face);
    this.face = undefined;
    for (const field of ["name", "code"].filter($)) this.fault(field, "");
    this.onJoin();
  }

  // Return whether the refusal belongs to a field.
  refuse(why) {
    this.open();
    if (FIELDS[why]) this.fault(FIELDS[why], `refused-${why}`);
    if (FIELDS[why] && this.player.speaks) this.say(sentence(`refused-${why}`));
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
