// Who holds this device, and how they play. All of it outlasts a reload, and a later visit.

import { browser, tab, tokenFor } from "./memory.js";
import { useLanguage } from "./words.js";

const VERSION = 1;
export const MODES = { pictures: "large", voice: "voice", reader: "reader" };

const USUAL = {
  ...{ rate: 175, pitch: 5, volume: 80, sound_volume: 40, voices: {}, pronounce: [] },
  ...{ characters: true, sounds: true, chatter: true, counting: false, brief: false },
};

export class Player {
  constructor(table) {
    this.table = table;
    this.seat = tab.get("seat"); // the name, code and way, once they have been let in
    const stored = browser.get("settings") ?? {};
    this.settings = { ...USUAL, ...stored };
    const phones = navigator.languages.map((tag) => tag.slice(0, 2));
    const hosts = table.alone && table.language !== "en" ? table.language : null;
    const insisted = table.insists && !this.seat ? table.language : null;
    const known = (codes) => codes.find((code) => code in table.languages);
    // The language of this device. When the game is one's own, it keeps each player's settings.
    this.language = known([insisted, stored.language, hosts, ...phones, table.language]);
    this.chose = Boolean(stored.language);
    this.settings.language = known([insisted, (this.seat ?? this.last)?.language, this.language]);
  }

  get last() {
    return browser.get("last");
  }

  get hasReader() {
    return this.seat?.way === "reader";
  }

  get voiceOn() {
    return this.seat?.voice ?? (this.seat?.way ?? "reader") !== "reader";
  }

  // At a shared table, the picture cards keep quiet: the host narrates what is public.
  get speaks() {
    return this.voiceOn && (this.seat.way !== "pictures" || this.table.alone);
  }

  hello(last) {
    const { name, code, way } = this.seat;
    // An earlier release kept these here for everyone. The game gets them once, to copy to each.
    const kept = this.table.alone && browser.get("handed over") ? { ...USUAL, pronounce: this.settings.pronounce } : this.settings;
    const own = { ...kept, language: this.language, mode: MODES[way], voice: this.voiceOn, arrows: false };
    const notes = { chose_language: this.justChose === true, chose_way: this.choseWay === true, going_on: tab.get("playing") === true };
    this.justChose = this.choseWay = false;
    tab.set("playing", false); // If going on is what fails, the next start leads to the menu.
    const keys = { token: tokenFor(name, this.wasCalled), earlier: this.last ? tokenFor(this.last.name) : "" };
    this.wasCalled = undefined;
    return { type: "hello", version: VERSION, name, code, ...keys, settings: own, draws: true, last, ...notes };
  }

  stand() {
    this.wasCalled = tab.get("seat")?.name ?? this.wasCalled;
    tab.set("seat", null);
    tab.set("playing", false);
  }

  rename(name) {
    if (!this.table.alone) tokenFor(name, this.seat.name);
    this.seat.name = name;
    this.remember();
  }

  chooseLanguage(language) {
    this.justChose = this.chose = true;
    this.language = this.settings.language = language;
    this.store();
    if (this.last) browser.set("last", { ...this.last, language });
    return useLanguage(language);
  }

  adopt({ mode, voice, ...changes }, { byChoice }) {
    if (mode) this.seat.way = Object.keys(MODES).find((way) => MODES[way] === mode) ?? "reader";
    if (voice !== undefined) this.seat.voice = voice;
    if (changes.language && changes.language !== this.settings.language) useLanguage(changes.language);
    Object.assign(this.settings, changes);
    if (this.table.alone && !byChoice) browser.set("handed over", true);
    if (!this.table.alone) {
      this.language = this.settings.language;
      this.chose ||= byChoice && "language" in changes;
    }
    this.store();
    this.remember();
  }

  remember() {
    this.seat.language = this.settings.language;
    tab.set("seat", this.seat);
    browser.set("last", { ...this.seat });
  }

  store() {
    const language = this.chose ? this.language : undefined; // Or else it follows the phone.
    const own = this.table.alone ? { ...browser.get("settings"), pronounce: this.settings.pronounce } : this.settings;
    browser.set("settings", { ...own, language });
  }
}
