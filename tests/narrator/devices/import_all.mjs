// Imports every module of the built app in its own Python, and prints their names.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

const [, , folder] = process.argv;
const { loadPyodide } = await import(`${folder}/pyodide/pyodide.mjs`);
const { filesIn, put } = await import(`data:text/javascript,${encodeURIComponent(readFileSync(new URL("../../../narrator/devices/worker/app/folder.js", import.meta.url)))}`);
const code = new Uint8Array(gunzipSync(readFileSync(`${folder}/game.bin`))).buffer;
const python = await loadPyodide({ env: { PYTHONPATH: "/library:/game" }, fsInit: async (FS) => put(FS, "", filesIn(code)) });
python.runPython(`
import importlib, pathlib
for path in pathlib.Path("/game").rglob("*.pyc"):
    name = ".".join(path.with_suffix("").parts[2:]).removesuffix(".__init__")
    print(importlib.import_module(name).__name__)
`);
