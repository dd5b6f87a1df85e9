// The one question that must be answered before any words go to a voice outside this device.
import { $ } from "./draw.js";

export class CloudQuestion {
  awaitsAnswer = false; // The dialog closes a frame before its answer comes.

  constructor(player, voice, teller) {
    Object.assign(this, { player, voice });
    $("cloud").onclose = () => {
      this.awaitsAnswer = false;
      voice.stop();
      voice.answer($("cloud").returnValue === "yes");
      teller.resume();
    };
  }

  ask() {
    if (this.awaitsAnswer) return;
    this.awaitsAnswer = true;
    $("cloud").returnValue = "";
    $("cloud").showModal();
    this.sayIt().catch(() => {});
  }

  // A listener must hear it, so it is said in any language of ours that the device has a voice for.
  async sayIt() {
    const codes = [this.player.settings.language, ...Object.keys(this.player.table.languages)];
    const language = codes.find((code) => this.voice.hasOwn(code));
    if (!language) return;
    const words = await (await fetch(`words/${language}.json`)).json();
    if ($("cloud").open) this.voice.say({ text: words["cloud-question"], language }, () => {});
  }
}
