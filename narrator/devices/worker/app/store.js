// The home folder's files, in IndexedDB. The page keeps them, since a waiting worker cannot.

import { NAME } from "./memory.js";

const OPEN_MS = 20000;
const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

const isGames = (path) => /^(finished|adventures|leagues)\//.test(path);

export class Store {
  owner = crypto.randomUUID();
  unstored = new Map();

  // Return every [path, bytes]. If they cannot be read, nothing is ever written over them.
  async open() {
    try {
      const transaction = await this.begin();
      transaction.objectStore("tabs").put(this.owner, "owner");
      const files = transaction.objectStore("files");
      const [paths, contents] = await Promise.all([done(files.getAllKeys()), done(files.getAll())]);
      this.claimed = await done(transaction).then(() => true, () => false);
      this.read = true;
      this.hasGames = paths.some(isGames);
      return paths.map((path, n) => [path, contents[n]]);
    } catch {
      this.failed = true;
      return [];
    }
  }

  // Store each [path, bytes or null], all or none. Return false if another tab has taken over.
  async write(changes) {
    for (const [path, bytes] of changes) this.unstored.set(path, bytes);
    this.hasGames ||= changes.some(([path]) => isGames(path));
    if (!this.read || !this.unstored.size) return true;
    // Safari drops the connection of a page that has slept, so a new one gets a second try.
    for (const last of [false, true]) {
      try {
        return await this.put();
      } catch {
        this.database?.close();
        this.database = null;
        this.failed ||= last;
      }
    }
    return true;
  }

  async put() {
    const transaction = await this.begin();
    const [tabs, files] = ["tabs", "files"].map((name) => transaction.objectStore(name));
    const owner = await done(tabs.get("owner"));
    if (this.claimed && owner && owner !== this.owner) return false;
    try {
      for (const [path, bytes] of this.unstored) bytes ? files.put(bytes, path) : files.delete(path);
      transaction.commit(); // Left alone, it would wait for each request's answer first.
    } catch {
      transaction.abort();
    }
    await done(transaction);
    this.unstored.clear();
    return true;
  }

  async begin() {
    if (!this.database) {
      const request = indexedDB.open(NAME, 1);
      request.onupgradeneeded = () => {
        for (const name of ["tabs", "files"]) request.result.createObjectStore(name);
      };
      const hung = new Promise((_, reject) => setTimeout(reject, OPEN_MS));
      this.database = await Promise.race([done(request), hung]);
    }
    return this.database.transaction(["tabs", "files"], "readwrite", { durability: "strict" });
  }
}
