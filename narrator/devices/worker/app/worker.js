// Starts Python, gives it our package and the stored files, and hands over to it for good.

import { Folder, filesIn, put } from "./folder.js";
import { Inbox } from "./mailbox.js";
import { loadPyodide } from "./pyodide/pyodide.mjs";

const HOME = "/SwipSheep";
const PICKED = "/picked";
const given = new Promise((resolve) => addEventListener("message", ({ data }) => resolve(data)));
const crash = (error) => postMessage({ crashed: String(error?.stack ?? error) });
addEventListener("unhandledrejection", ({ reason }) => crash(reason));

async function start() {
  const fsInit = async (FS) => put(FS, "", filesIn((await given).code));
  const python = await loadPyodide({ env: { PYTHONPATH: "/library:/game" }, fsInit });
  const { mailbox, files, seed } = await given;
  const { FS } = python;
  const inbox = new Inbox(mailbox);
  const home = new Folder(FS, HOME, files);
  FS.mkdir(PICKED);
  FS.chdir(PICKED);
  const page = {
    // The size of the heap goes along, since nothing can ask a waiting worker for it.
    send: (message) => postMessage({ message, changes: home.changes(), heap: python._module.HEAP8.length }),
    has_mail: () => inbox.hasMail(),
    receive() {
      const changes = home.changes();
      if (changes.length) postMessage({ changes });
      const decoder = new TextDecoder();
      return [...inbox.take()].map((piece) => decoder.decode(piece, { stream: true })).join("");
    },
    receive_file(path) {
      const file = FS.open(path, "w");
      for (const piece of inbox.take()) FS.write(file, piece, 0, piece.length);
      FS.close(file);
    },
    download: (path) => postMessage({ download: { name: path.split("/").pop(), bytes: FS.readFile(path) } }),
  };
  python.runPython("import gc; gc.set_threshold(50_000)"); // Importing leaves little to collect.
  const { main } = python.pyimport("narrator.app.in_worker");
  postMessage({ ready: true });
  main(page, HOME, seed);
}

start().catch(crash);
