// The app's files, which the player picks or is given.

import { $ } from "./draw.js";
import { download } from "./story.js";

const LARGEST_FILE = 256 * 2 ** 20 + 1; // bytes; the game refuses one of this size

// A download may be refused without a word, as in an iPhone's Home Screen app. Sharing is not.
// Return whether sharing is offered.
export function handOver(name, bytes) {
  download(name, bytes);
  const files = [new File([bytes], name, { type: "application/zip" })];
  $("share").hidden = !navigator.canShare?.({ files });
  $("share").onclick = () => navigator.share({ files }).catch(() => {});
  return !$("share").hidden;
}

// A folder's files are sent end to end, with the name and size of each.
export function sendPickedFiles(send) {
  $("file").onchange = $("folder").onchange = async ({ target }) => {
    const files = [...target.files];
    if (!files.length) return;
    const contents = await new Blob(files).slice(0, LARGEST_FILE).arrayBuffer().catch(() => new ArrayBuffer());
    const parts = target.id === "folder" ? files.map((file) => [file.webkitRelativePath, file.size]) : null;
    target.value = "";
    send({ type: "file", name: files[0].name, parts, bytes: new Uint8Array(contents) });
  };
}
