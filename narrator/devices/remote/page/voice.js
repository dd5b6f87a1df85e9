// The browser's own voice, a sentence at a time.

import { browser } from "./memory.js";

const USUAL_RATE = 175;
const USUAL_PITCH = 5;
const PACES = { slow: 0.88, steady: 1, quick: 1.12 };
const START_MS = 3000;
const LETTER_MS = 160; // about twice what a letter takes, at the usual rate
const FASTEST_ELSEWHERE = 2; // Chrome's voices on the internet refuse a higher rate.
// Safari lists its joke voices as local and default, like any other.
const JOKES = /eloquence|\.(Albert|BadNews|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred|GoodNews|Hysterical|Junior|Kathy|Organ|Princess|Ralph|Trinoids|Whisper|Zarvox|Jester|Superstar|Wobble)$/i;
const synthesis = window.speechSynthesis;
const tagOf = (voice) => voice.lang.replaceAll("_", "-");

export class Voice {
  constructor(settings) {
    this.settings = settings;
    this.listener = ""; // the id of the player, whose answer about voices elsewhere counts
    this.declined = new Set();
    synthesis?.getVoices(); // Android loads them only when first asked.
  }

  get allowsCloud() {
    return browser.get(`cloud voices for ${this.listener}`) === true;
  }

  // A yes is kept. A no holds until the page is loaded again, or a voice is chosen.
  answer(yes) {
    if (yes) browser.set(`cloud voices for ${this.listener}`, true);
    else this.declined.add(this.listener);
  }

  askAgain() {
    this.declined.delete(this.listener);
  }

  hasOwn(language) {
    return this.voices(language).some((voice) => voice.localService);
  }

  get silent() {
    return !synthesis?.speaking;
  }

  // Call this inside a tap. Until `speak` has once been called in one, iOS ignores it, with no event.
  wake() {
    synthesis?.resume();
    if (!synthesis || this.unlocked || !this.silent) return;
    const blank = new SpeechSynthesisUtterance("");
    blank.onstart = blank.onend = () => Object.assign(this, { unlocked: true });
    synthesis.speak(blank);
  }

  // `onEnd` is given nothing, or else why the sentence was not heard.
  say(sentence, onEnd) {
    this.stop();
    if (!synthesis) return onEnd("no-voice");
    const voice = this.voiceFor(sentence.language);
    if (!voice?.localService && !this.allowsCloud) return onEnd(this.declined.has(this.listener) ? "only-cloud" : "ask-cloud");
    const own = this.utterance(sentence, voice);
    const end = (why) => {
      if (this.current !== own) return;
      clearTimeout(this.watch);
      this.current = null;
      if (why === "stuck") synthesis.cancel();
      onEnd(why);
    };
    this.current = own;
    // `speaking` is true once a sentence is queued, and can stay so with no end, so it is timed too.
    const longest = (own.text.length * LETTER_MS) / own.rate;
    const check = () => {
      if (this.silent) end(own.started ? "stuck" : "never-started");
      else this.watch = setTimeout(() => end("stuck"), longest);
    };
    this.watch = setTimeout(check, START_MS);
    own.onstart = () => Object.assign(own, { started: true });
    own.onend = () => end();
    own.onerror = (event) => end(event?.error ?? "failed");
    synthesis.speak(own);
  }

  stop() {
    clearTimeout(this.watch);
    if (!this.current) return;
    this.current = null;
    synthesis.cancel();
  }

  // The best come first. A voice that is not on the device would send the secret cards to its maker.
  voices(language) {
    const region = navigator.languages.find((tag) => tag.startsWith(`${language}-`));
    const rank = (voice) => 4 * voice.localService + 2 * (tagOf(voice) === region) + Boolean(voice.default);
    return (synthesis?.getVoices() ?? [])
      .filter((voice) => voice.lang.startsWith(language) && !JOKES.test(voice.voiceURI))
      .sort((a, b) => rank(b) - rank(a));
  }

  // With none, the browser would choose, and it may choose one elsewhere.
  voiceFor(language) {
    const usable = this.voices(language).filter((voice) => voice.localService || !this.declined.has(this.listener));
    return usable.find((each) => each.name === this.settings.voices[language]) ?? usable[0];
  }

  utterance({ text, language, speaker, rate: theirs }, voice) {
    const { rate, pitch, volume, characters, pronounce } = this.settings;
    const [, higher, pace] = speaker && characters ? speaker : ["", 0, "steady"];
    const said = pronounce.reduce((all, entry) => all.replaceAll(entry.name, entry.as), text);
    const utterance = new SpeechSynthesisUtterance(said.replace(/[<>[\]]/g, " "));
    if (voice) utterance.voice = voice;
    utterance.lang = voice ? tagOf(voice) : language; // Android heeds only this.
    utterance.rate = ((theirs ?? rate) / USUAL_RATE) * PACES[pace];
    if (!voice?.localService) utterance.rate = Math.min(FASTEST_ELSEWHERE, utterance.rate);
    utterance.pitch = Math.min(2, 1.09 ** (pitch - USUAL_PITCH + higher));
    utterance.volume = volume / 100;
    return utterance;
  }
}
