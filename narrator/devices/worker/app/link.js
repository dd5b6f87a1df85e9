// The app's transport. It takes the place of a guest's socket, and carries the same messages.

import { Outbox } from "./mailbox.js";
import { browser } from "./memory.js";
import { complete, isolate, takeUpdate } from "./offline.js";
import { Store } from "./store.js";
import { restart, takeTurn } from "./tabs.js";

const SLOW_MS = 1500;
const HUNG_MS = 120000;

// The page waits for this, so that any reload comes before anything has the focus.
const obstacle = await prepare();

async function prepare() {
  if (!document.documentElement.classList.contains("able")) return "unsupported";
  const lack = await isolate();
  if (lack) return lack;
  if (!(await takeTurn(() => dispatchEvent(new Event("taken"))))) return "other-tab";
  await takeUpdate();
  return null;
}

async function unzipped(name) {
  const { body } = await fetch(name);
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

class Link {
  shown = Promise.resolve();
  store = new Store();
  early = []; // messages from before the page was ready
  onMessage = (message) => this.early.push(message);

  constructor() {
    addEventListener("taken", () => this.halt("other-tab"));
    if (obstacle) this.halt(obstacle);
    else this.start().catch((error) => this.halt("not-started", error));
  }

  async start() {
    this.outbox = new Outbox();
    const files = this.store.open();
    const slow = setTimeout(() => this.tellProgress(this.quarters ?? 4, true), SLOW_MS);
    const whole = await complete((quarters) => this.tellProgress(quarters));
    if (!whole || this.halted) return this.halt("not-loaded");
    this.hung = setTimeout(() => this.halt("not-started"), HUNG_MS);
    this.worker = new Worker("worker.js", { type: "module" });
    this.worker.onerror = (event) => this.crash(event.message);
    this.worker.onmessage = ({ data }) => {
      if (data.ready) {
        this.ready = true;
        for (const timer of [slow, this.hung]) clearTimeout(timer);
        this.onMessage({ type: "status", why: "" });
      } else if (data.taken) this.outbox.pump();
      else this.shown = this.shown.then(() => this.take(data)).catch((error) => this.crash(error));
    };
    const seed = new URLSearchParams(location.search).get("seed")?.match(/^-?\d{1,100}$/)?.[0];
    const code = await unzipped("game.bin"); // Here, since the worker is busy starting Python.
    this.worker.postMessage({ code, mailbox: this.outbox.memory, files: await files, seed: seed ?? "" }, [code]);
  }

  // Nothing is shown until the files that changed before it are stored.
  async take({ message, changes, download, crashed }) {
    if (changes && !(await this.store.write(changes))) return this.halt("other-tab");
    if (this.halted) return;
    if (crashed) this.crash(crashed);
    else if (download) this.onMessage({ type: "download", ...download });
    else if (message && this.wanted) this.show(JSON.parse(message));
  }

  show(message) {
    this.seated = true;
    if (message.type === "welcome") this.askToKeep();
    if (message.prompt?.screen === "home" && this.mayBeCleared && this.store.hasGames && !browser.get("told keep")) {
      browser.set("told keep", true);
      message.notice = "may-be-cleared";
    }
    if (message.prompt && this.store.failed && !this.warned) {
      this.warned = true;
      message.notice = "not-stored";
    }
    this.onMessage(message);
  }

  async askToKeep() {
    this.mayBeCleared = !(await navigator.storage?.persist?.().catch(() => false));
  }

  tellProgress(quarters, slow = this.slow) {
    Object.assign(this, { quarters, slow });
    if (slow && !this.halted) this.onMessage({ type: "status", why: `loading-${quarters}` });
  }

  crash(error) {
    this.halt(this.ready ? "crashed" : "not-started", error);
  }

  halt(why, error) {
    if (error) console.error(error);
    if (this.halted) return;
    this.halted = true;
    this.worker?.terminate();
    this.onMessage({ type: "halted", why, again: () => restart(why === "other-tab") });
  }

  open() {
    this.wanted = true;
    this.send(this.hello());
  }

  close() {
    this.wanted = this.seated = false;
  }

  send({ bytes, ...message }) {
    if (this.halted) return false;
    this.outbox.post(new TextEncoder().encode(JSON.stringify(message)));
    if (bytes) this.outbox.post(bytes);
    return true;
  }
}

// Python starts at once, while the rest of the page is still loading.
const link = new Link();

export function linkTo(hello, onMessage) {
  Object.assign(link, { hello, onMessage });
  queueMicrotask(() => link.early.splice(0).forEach(onMessage));
  return link;
}
