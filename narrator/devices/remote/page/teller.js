// Tells a turn sentence by sentence, with the voice and the stage in step.

const RETRY_MS = 2000;
const READING_MS = { sentence: 900, letter: 55 };
const STUCK_TWICE = 2;
const INTERRUPTIONS = ["interrupted", "canceled", "audio-busy"];
const TROUBLES = { "no-voice": "cannot-speak", "only-cloud": "only-cloud" };
const namesWinner = (sentence) => sentence?.sight?.board?.winners;

export class Teller {
  queue = [];
  cut = []; // what the last hush cut off
  stuck = 0; // sentences in a row that never ended
  owed = []; // what was shown while the voice could not speak

  // `speaks()` and `animates()` give the way of playing. `onTrouble` gets a word, or none once it is over.
  constructor(parts) {
    Object.assign(this, parts); // and: voice, cues, stage, onChange, onCloud
    document.addEventListener("visibilitychange", () => document.hidden || this.resume());
  }

  get unheard() {
    return this.coming.filter((sentence) => !sentence.role);
  }

  get coming() {
    return [this.current, ...this.queue].filter(Boolean);
  }

  tell(sentences) {
    this.queue.push(...sentences);
    if (this.mute) this.owed.push(...sentences);
    if (!this.current) this.next();
    else this.stage.expect(this.coming);
  }

  hush() {
    this.cut = this.unheard;
    Object.assign(this, { queue: [], owed: [], current: null, mute: false });
    this.halt();
    this.onChange();
  }

  stop() {
    this.hush();
    this.next();
  }

  // A tap moves on by a sentence, or with `wholly` to the end, but never past who has won.
  hurry(wholly) {
    if (wholly) Object.assign(this, { queue: this.queue.filter(namesWinner), owed: [] });
    if (this.current && !namesWinner(this.current) && !this.resumedNow) this.next();
  }

  // Go on after a locked screen or a call, or say what could not be said before a tap.
  resume() {
    const stalled = this.speaking && this.voice.silent && (this.paused || Date.now() > this.since + RETRY_MS);
    if (this.owed.length) this.queue = this.owed.splice(0).map((each) => ({ ...each, sight: null }));
    else if (this.current && stalled) this.queue.unshift(this.current);
    else return;
    Object.assign(this, { mute: false, resumedNow: true });
    setTimeout(() => Object.assign(this, { resumedNow: false }));
    this.next();
  }

  halt() {
    clearTimeout(this.timer);
    this.voice.stop();
    this.speaking = this.paused = false;
  }

  next() {
    this.halt();
    const sentence = this.queue.shift();
    Object.assign(this, { current: sentence, since: Date.now() });
    this.onChange();
    this.speaking = Boolean(sentence) && !this.mute && Boolean(this.speaks() || sentence.rate || sentence.aloud);
    const needs = this.stage.reach(this.coming, this.speaking);
    if (!sentence) return;
    const isLast = !this.queue.length && sentence.role === "question";
    const reading = READING_MS.sentence + READING_MS.letter * sentence.text.length;
    const waits = this.animates() && !isLast ? Math.max(needs, reading) : 0;
    const paced = this.speaking || this.animates();
    if (sentence.cue && (paced || !this.queue.some(({ cue }) => cue))) this.cues.play(sentence.cue);
    if (this.speaking) this.voice.say(sentence, (why) => this.heard(why));
    else if (waits) this.timer = setTimeout(() => this.next(), waits);
    else this.next();
  }

  heard(why) {
    this.stuck = why === "stuck" ? this.stuck + 1 : 0;
    if (!why) this.onTrouble("");
    if (this.stuck === STUCK_TWICE) this.onTrouble("voice-stuck");
    if (!why || this.stuck) return this.next();
    this.paused = document.hidden || INTERRUPTIONS.includes(why);
    if (this.paused) {
      this.timer = setTimeout(() => document.hidden || this.resume(), RETRY_MS);
      return;
    }
    const untouched = why === "not-allowed" || navigator.userActivation?.hasBeenActive === false;
    if (why === "ask-cloud") this.onCloud();
    else this.onTrouble(TROUBLES[why] ?? (untouched ? "tap-for-sound" : "voice-failed"));
    this.queue.unshift(this.current);
    this.mute = true;
    this.owed = untouched || ["never-started", "ask-cloud"].includes(why) ? [...this.queue] : [];
    this.next();
  }
}
