// What lies over the game: the stage's sheet, the settings, and the whole story. Back closes each.

import { $, all, element } from "./draw.js";
import { looks, restyle } from "./looks.js";
import { MODES } from "./player.js";
import { sentence, words } from "./words.js";

const shown = (buttons) => [...buttons].filter((button) => button.offsetParent);

export class Panels {
  // The hooks are onKey, say, and onRefresh.
  constructor(player, hooks) {
    Object.assign(this, { player }, hooks);
    for (const [code, name] of Object.entries(player.table.languages)) {
      const button = Object.assign(element("button", "", name), { type: "button", lang: code });
      button.dataset.key = `language ${code}`;
      $("languages").append(button);
    }
    this.listenToButtons();
    this.listenToTheSheet();
    document.addEventListener("keydown", (event) => this.key(event));
    addEventListener("popstate", () => this.isOpen && this.open(""));
  }

  get current() {
    return document.body.dataset.panel;
  }

  get isOpen() {
    return Boolean(this.current) || $("sheet").open;
  }

  listenToButtons() {
    const flipped = (button, name) => `${name}-${button.getAttribute("aria-pressed") === "true" ? "off" : "on"}`;
    for (const button of all("button[data-panel]")) button.onclick = () => this.open(button.dataset.panel);
    for (const button of all("[data-key]")) button.onclick = () => this.onKey(button.dataset.key, button);
    for (const button of all("[data-switch]")) button.onclick = () => this.onKey(flipped(button, button.dataset.switch), button);
    for (const button of all("[data-style]")) {
      const name = button.dataset.style;
      button.onclick = () => {
        this.say(this.restyle(name in looks ? flipped(button, name) : name));
        button.scrollIntoView({ block: "nearest" });
      };
    }
  }

  // In Pictures, the sheet's first tap names a button, as on the stage. A key names it as it comes.
  listenToTheSheet() {
    const name = (button) => this.say(sentence(button.dataset.word));
    const press = (event) => {
      const button = event.target.closest(".tiles button");
      if (event.target === $("sheet")) this.open("");
      if (!button) return;
      const names = this.player.seat.way === "pictures" && this.player.speaks && event.detail > 0 && button.getAttribute("aria-pressed") !== "true";
      if (names) {
        for (const each of all("#sheet .tiles button")) each.setAttribute("aria-pressed", each === button);
        name(button);
        event.stopPropagation();
      } else if (!("stays" in button.dataset) && !("panel" in button.dataset)) this.open("");
    };
    $("sheet").addEventListener("click", press, { capture: true });
    $("sheet").addEventListener("keyup", ({ key, target }) => key === "Tab" && target.dataset.word && name(target));
  }

  key({ key, ctrlKey, metaKey, altKey, target }) {
    if (key === "Escape" && this.current) this.open("");
    const isLetter = /^[\p{L}\p{N}?]$/u.test(key) && !(ctrlKey || metaKey || altKey);
    if (isLetter && document.body.classList.contains("staged") && !target.matches("input") && !$("cloud").open) this.type();
  }

  type() {
    if (!$("sheet").open) this.open("sheet", { quietly: true });
    $("line").focus();
  }

  open(name, { quietly } = {}) {
    if (!this.isOpen) this.opener = document.activeElement;
    // One entry in the history stands for whatever is open.
    if (name && !history.state?.covered) history.pushState({ ...history.state, covered: true }, "");
    $("sheet").close();
    document.body.dataset.panel = name === "sheet" ? "" : name;
    this.refresh();
    if (name === "sheet") return this.openSheet(quietly);
    const target = name ? $(`${name}-title`) : shown([this.opener, $("pad"), $("question"), $("name"), ...all("#family button")].filter(Boolean))[0];
    target?.focus({ preventScroll: !name });
    if (name === "story") $("story").scrollTop = $("story").scrollHeight;
  }

  openSheet(quietly) {
    for (const button of all("#sheet .tiles button")) button.removeAttribute("aria-pressed");
    $("sheet").showModal();
    const names = shown(all("#sheet .tiles button")).map(({ dataset }) => words[dataset.word]);
    if (!quietly) this.say(sentence("sheet", { text: `${names.join(". ")}.` }));
  }

  // Make a change of look, and return the sentence that confirms it.
  restyle(change) {
    restyle(change);
    this.refresh();
    return sentence(change, { role: "setting", text: change.includes("-") ? words[change] : $("size").textContent });
  }

  refresh() {
    const { seat, settings, voiceOn, speaks } = this.player;
    const { dataset, classList } = document.body;
    const press = (button, on) => button.setAttribute("aria-pressed", Boolean(on));
    if (dataset.way !== (seat?.way ?? "")) {
      dataset.way = seat?.way ?? "";
      restyle();
    }
    const size = words.size.replace("{value}", looks.size);
    if ($("size").textContent !== size) $("size").textContent = size;
    for (const name of ["contrast", "stills"]) press(document.querySelector(`[data-style=${name}]`), looks[name]);
    for (const button of all("[data-switch]")) press(button, { ...settings, voice: voiceOn }[button.dataset.switch]);
    for (const button of all("#settings [data-key^=mode]")) press(button, button.dataset.key === `mode-${MODES[seat?.way]}`);
    for (const button of all("#languages button")) press(button, button.lang === settings.language);
    classList.toggle("speaks", speaks);
    classList.toggle("staged", dataset.screen === "game" && dataset.way !== "reader" && !this.current);
    const hidden = seat?.way !== "reader" && this.current !== "story" && dataset.screen === "game";
    $("story").tabIndex = hidden ? -1 : 0;
    this.onRefresh();
  }
}
