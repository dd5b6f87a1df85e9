"""Builds the app: static files that run our own package in a browser, with Pyodide."""

import argparse
import gzip
import json
import os
import pickle
import re
import shutil
import subprocess
import sys
import tempfile
import webbrowser
from contextlib import suppress
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

from resvg_py import svg_to_bytes

from narrator.devices.remote.site import TYPES, page_files
from personalities.text.yaml_reader import parse_yaml, parsed_name

ROOT = Path(__file__).parents[1]
PYODIDE = "314.0.8"  # Some releases have crashed on iOS, so change it with care.
ESBUILD = "esbuild@0.25"
PORT = 7448  # always the same, because a browser keeps the games by address
MOST_GZIPPED = 8 * 10**6
OURS = "engine", "personalities", "narrator"
LIBRARIES = {
    "yaml": "PyYAML",
    "hassil": "hassil",
    "unicode_rbnf": "unicode-rbnf",
    "rapidfuzz": "RapidFuzz",
}
UNUSED = """__pycache__ *.so *.pyi *.pxd *.h *.xml *.js py.typed __pyinstaller __main__.py train.py
    examples spoken.yaml readme.yaml page terminal guests cli.py launch.py browser.py doctor.py
    simulate.py lacking.py connection.py server.py site.py backends hub.py playback.py speaker*.py
    worker_start.py process_cpp.py _native_scorer.py cyaml.py"""
UNUSED_IN_PYTHON = """_pyrepl _pydecimal* _pyio* _pydatetime* bdb* cmd* cProfile* compileall*
    configparser* ctypes dbm doctest* email fileinput* ftplib* html http imaplib* mailbox*
    mimetypes* modulefinder* multiprocessing optparse* pdb* pickletools* plistlib* poplib* profile*
    pstats* pydoc* smtplib* socketserver* stringprep* symtable* tarfile* tomllib trace.py
    tracemalloc* turtle* unittest urllib/re* urllib/robot* wave* wsgiref xml/dom xml/sax xmlrpc
    zoneinfo */__main__.py asyncio/windows_* asyncio/proactor* asyncio/tools* logging/config*
    logging/handlers* concurrent/interpreters concurrent/futures/process* importlib/metadata"""
FROZEN_IN_PYTHON = "importlib/_bootstrap* _collections_abc* ntpath* runpy* site.py zipimport*"
ENCODINGS = "__init__", "aliases", "ascii", "latin_1", "cp437", "utf_", "unicode_escape", "raw_"
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; "
    "style-src 'self'; img-src 'self'; connect-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)
MORE_TYPES = {
    ".mjs": TYPES[".js"],
    ".wasm": "application/wasm",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}
HEAD = f"""<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<link rel="manifest" href="app.webmanifest">
<link rel="apple-touch-icon" href="icon-192.png">"""
# Bytecode belongs to one version of Python, so Pyodide itself makes it, with no column numbers.
COMPILE = """
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/work", process.argv[1]);
python.runPython(`
import pathlib, py_compile
for path in [*pathlib.Path("/work").rglob("*.py")]:
    py_compile.compile(
        path, path.with_suffix(".pyc"), "/".join(path.parts[3:]), doraise=True,
        optimize=0 if "pyodide" in path.parts[3] else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    path.unlink()
`);
"""


def stock_pyodide() -> Path:
    """Return the folder of Pyodide as npm has it. It is fetched only once."""
    if not (folder := Path(sys.prefix) / f"pyodide-{PYODIDE}").exists():
        with tempfile.TemporaryDirectory(dir=sys.prefix) as work:
            pack = ["npm", "pack", "--silent", f"pyodide@{PYODIDE}"]
            subprocess.run(pack, cwd=work, check=True, stdout=subprocess.DEVNULL)
            shutil.unpack_archive(next(Path(work).glob("*.tgz")), work)
            with suppress(OSError):  # Another build was quicker.
                Path(work, "package").rename(folder)
    return folder


def gather_game(game: Path) -> None:
    unused = shutil.ignore_patterns(*UNUSED.split())
    for name in OURS:
        shutil.copytree(ROOT / name, game / name, ignore=unused)
    (parsed := game / "personalities/text/parsed").mkdir()
    for path in game.rglob("*.yaml"):
        node, stub = parse_yaml(path.read_text("utf-8")), f"# {path.relative_to(game)}"
        (parsed / parsed_name(stub)).write_bytes(pickle.dumps(node, protocol=4))
        path.write_text(stub)  # Its text now serves only to find the parsed copy.
    for name, package in LIBRARIES.items():
        shutil.copytree(Path(find_spec(name).origin).parent, game / name, ignore=unused)
        for path in (game / name).glob("*.py"):  # The app has no metadata to find a version in.
            code = re.sub(r"(?m)^import importlib\.metadata$", "", path.read_text("utf-8"))
            known = repr(distribution(package).version)
            path.write_text(re.sub(r"importlib\.metadata\.version\(.*\)", known, code), "utf-8")


def gather_library(stock: Path, library: Path) -> None:
    shutil.unpack_archive(stock / "python_stdlib.zip", library)
    patterns = f"{UNUSED_IN_PYTHON} {FROZEN_IN_PYTHON}".split()
    unused = [path for pattern in patterns for path in library.glob(pattern)]
    unused += [p for p in (library / "encodings").iterdir() if not p.name.startswith(ENCODINGS)]
    for path in filter(Path.exists, unused):  # Some go with their folder.
        (shutil.rmtree if path.is_dir() else Path.unlink)(path)


def contents(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def add_python(out: Path, work: Path) -> None:
    stock = stock_pyodide()
    gather_game(work / "game")
    gather_library(stock, work / "library")
    subprocess.run(["node", "--input-type=module", "-e", COMPILE, work], cwd=stock, check=True)
    (folder := out / "pyodide").mkdir()
    for name in "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm":
        shutil.copyfile(stock / name, folder / name)
    lock = json.loads((stock / "pyodide-lock.json").read_text())
    (folder / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))
    # Python's own library is in game.bin too, where it is smaller and quicker to read.
    ZipFile(folder / "python_stdlib.zip", "w").close()
    files = contents(work)
    index = json.dumps([[name, len(data)] for name, data in files.items()]).encode()
    whole = b"".join([len(index).to_bytes(4), index, *files.values()])
    (out / "game.bin").write_bytes(gzip.compress(whole, mtime=0))


def add_page(out: Path) -> None:
    for name, make in page_files("en", alone=True, app=True).items():
        (out / name).parent.mkdir(exist_ok=True)
        (out / name).write_bytes(make())
    shutil.copytree(ROOT / "narrator/devices/worker/app", out, dirs_exist_ok=True)
    page = (out / "index.html").read_text("utf-8").replace("<html ", "<html data-app ", 1)
    (out / "index.html").write_text(page.replace('<meta charset="utf-8">', HEAD, 1), "utf-8")
    # A phone may cut the icon to a circle, so it has a margin.
    icon = (out / "icon.svg").read_text().replace("0 0 100 100", "-20 -15 140 140", 1)
    icons = []
    for size in 192, 512:
        png = svg_to_bytes(svg_string=icon, width=size, height=size, background="#dcebc0")
        (out / (name := f"icon-{size}.png")).write_bytes(bytes(png))
        icons.append({"src": name, "sizes": f"{size}x{size}", "purpose": "any maskable"})
    manifest = {"name": "SwipSheep", "start_url": "./", "scope": "./", "display": "standalone"}
    colours = {"background_color": "#fbf3df", "theme_color": "#fde3b0"}
    (out / "app.webmanifest").write_text(json.dumps(manifest | colours | {"icons": icons}))


def bundle(out: Path) -> None:
    """Join the scripts into three, since each file that is fetched delays the start."""
    entries, unjoined = ["main.js", "link.js", "worker.js"], ["check.js", "sw.js"]
    command = ["npx", "--yes", ESBUILD, *entries, "--bundle", "--format=esm", "--log-level=error"]
    apart = ["--external:./link.js", "--external:./pyodide/*", "--outdir=.", "--allow-overwrite"]
    subprocess.run([*command, *apart], cwd=out, check=True)
    for path in out.glob("*.js"):
        if path.name not in entries + unjoined:
            path.unlink()


def add_licences(out: Path) -> None:
    texts = {path.stem: [path] for path in sorted(ROOT.glob(".ci/licences/*.txt"))}
    for package in map(distribution, LIBRARIES.values()):
        paths = [Path(file.locate()) for file in package.files if "licen" in file.name.lower()]
        texts[f"{package.name} {package.version}"] = paths or sys.exit(
            f"{package.name}: no licence"
        )
    parts = (f"==== {name}\n\n{p.read_text('utf-8')}" for name, ps in texts.items() for p in ps)
    (out / "licences.txt").write_text("\n\n".join(parts), "utf-8")


def seal(out: Path) -> None:
    """Write the service worker, which names this version by the hash of every file."""
    (worker := out / "sw.js").unlink()
    files = {
        name: {
            "hash": sha256(data).hexdigest(),
            "size": len(data),
            "type": (TYPES | MORE_TYPES).get(Path(name).suffix, "application/octet-stream"),
            "later": name.startswith(("pyodide/", "cues/", "game.", "licences.")),
        }
        for name, data in contents(out).items()
    }
    code = (ROOT / "narrator/devices/worker/app/sw.js").read_text()
    version = sha256(repr((files, code, POLICY)).encode()).hexdigest()[:16]
    build = json.dumps({"version": version, "policy": POLICY, "files": files})
    worker.write_text(f"const BUILD = {build};\n{code}")


def gzipped_size(out: Path) -> int:
    return sum(len(gzip.compress(data, 6)) for data in contents(out).values())


def build(out: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        (web := Path(folder, "web")).mkdir()
        add_python(web, Path(folder, "python"))
        add_page(web)
        bundle(web)
        add_licences(web)
        seal(web)
        shutil.rmtree(out, ignore_errors=True)
        shutil.copytree(web, out)


def serve(out: Path) -> None:
    handler = partial(SimpleHTTPRequestHandler, directory=out)
    handler.func.log_message = lambda *_: None
    try:
        server = ThreadingHTTPServer(("127.0.0.1", PORT), handler)
    except OSError:
        sys.exit(f"Port {PORT} is in use, so stop the other ./run web, and try again.")
    print(f"The app is at {(address := f'http://127.0.0.1:{PORT}/')}", flush=True)
    print("Control C stops serving it.", flush=True)
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & {*os.environ}:
        webbrowser.open(address)
    with suppress(KeyboardInterrupt):
        server.serve_forever()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-open", action="store_true", help="only build it")
    options = parser.parse_args()
    build(out := ROOT / "dist/web")
    print(f"dist/web: {(size := gzipped_size(out)) / 10**6:.2f} MB gzipped")
    if size > MOST_GZIPPED:
        sys.exit("That is over the limit of 8 MB.")
    if not options.no_open:
        serve(out)


if __name__ == "__main__":
    main()
