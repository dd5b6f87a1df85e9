"""The app in Chromium, beside stock Pyodide and beside the same program in CPython."""

import os
import shutil
import tempfile
import time
from contextlib import closing
from pathlib import Path
from sqlite3 import connect
from statistics import median

from playwright.sync_api import sync_playwright

from narrator.app.program import run as run_program
from narrator.devices.device import PAGE
from narrator.jobs import Jobs
from narrator.storage.home import Home
from narrator.storage.opponents import index_all
from narrator.storage.saves import read_save, write_save
from tests.support.app import App, Chromium
from tests.support.device import Scripted
from tests.support.games import AUTO, finished, run
from tests.support.static_host import StaticHost, packager

STARTS, GAMES, STORED = 7, 20, 1000
STOCK = {
    "index.html": """<script>new Worker("start.js", { type: "module" }).onmessage =
        () => { window.started = performance.now(); };</script>""",
    "start.js": """import { loadPyodide } from "./pyodide.mjs";
        loadPyodide().then(() => postMessage(0));""",
}
# Times are taken in the page: from a press, or from the navigation, until the log grows.
WATCH = """
const Own = Worker;
window.Worker = function (...given) {
  const worker = new Own(...given);
  worker.addEventListener("message", ({ data }) => { window.heap = data.heap ?? window.heap; });
  return worker;
};
new MutationObserver((changes) => {
  if (!changes.some(({ target }) => target.id === "story")) return;
  window.started ??= performance.now();
  window.told?.();
}).observe(document, { childList: true, subtree: true });
window.timed = async (line) => {
  do {
    document.getElementById("scene").click(); // A tap that hurries would not choose.
    await new Promise((go) => setTimeout(go, 30));
  } while (document.querySelector(".playing-out"));
  document.dispatchEvent(new KeyboardEvent("keydown", { key: "Tab" })); // A new press.
  const [start, told] = [performance.now(), new Promise((go) => { window.told = go; })];
  document.getElementById("line").value = line ?? "";
  if (line) document.getElementById("say").requestSubmit();
  else [...document.querySelectorAll(".choice")].find((e) => e.choice.number === 0).click();
  const stuck = () => new Error(`no reply to ${line}: ${document.body.innerText.slice(-600)}`);
  await Promise.race([told, new Promise((_, fail) => setTimeout(() => fail(stuck()), 20000))]);
  document.body.offsetHeight; // The reply is not shown until it has been laid out.
  return performance.now() - start;
};
"""
FRAMES = """new Promise((counted) => {
  const start = performance.now();
  const count = (frames) => requestAnimationFrame((now) => {
    if (now < start + 1500) count(frames + 1);
    else counted((1000 * frames) / (now - start));
  });
  count(1);
})"""


class FirstChoices(Scripted):
    """Plays one game in CPython, and times each move as the page would."""

    traits = PAGE

    def __init__(self):
        super().__init__(interactive=True, mode="voice")
        self.times, self._asked = [], None

    def read(self, prompt):
        if self._asked:
            self.times.append(1000 * (time.perf_counter() - self._asked))
        if "rematch" in prompt.choices[0].text:
            raise EOFError
        time.sleep(0.03)
        self._asked = time.perf_counter()
        return 0


def timed(app, line=None):
    return app.page.evaluate("timed", line)


def moves(app, seed):
    """Return the milliseconds that each move of one game takes, in the app and in CPython."""
    for line in "menu", "numbered deal", str(seed):
        timed(app, line)
    timed(app, "deal")
    ours, native = [], FirstChoices()
    while "rematch" not in app.question.text_content():
        ours.append(timed(app))
    timed(app, "menu")
    timed(app, "progress")  # It waits for the game to be rated.
    run_program(native, Home.usual(), Jobs(), ["play", "--name", "Mia", "--seed", str(seed)])
    assert len(ours) == len(native.times), "the two did not play the same game"
    return ours, native.times


def report_moves(app, seeds):
    games = [moves(app, seed) for seed in seeds]
    ours, native = ([each for game in games for each in game[side]] for side in (0, 1))
    print(
        f"{len(ours)} moves: mean {sum(ours) / len(ours):.1f} ms, slowest {max(ours):.0f}; "
        f"CPython {sum(native) / len(native):.1f} ms; ratio {sum(ours) / sum(native):.2f}"
    )


def report_starts(app, stock):
    def start(page):
        page.reload()
        return page.wait_for_function("() => window.started", timeout=120_000).json_value()

    pairs = []
    for _ in range(STARTS):
        ours = start(app.page)
        timed(app, "what does a dog do")  # Its loading must end before the other starts.
        pairs.append((ours, start(stock)))
    ours, theirs = map(median, zip(*pairs, strict=True))
    print(f"offline start: {ours:.0f} ms; stock Pyodide {theirs:.0f} ms; ratio {ours / theirs:.2f}")


def report_waits(app):
    app.page.reload()
    app.page.wait_for_function("() => window.started")
    print(f"first natural line, at once: {timed(app, 'can a wolf steal a dog'):.0f} ms")
    hints, puzzles = [], []
    timed(app, "quick game")
    while "rematch" not in app.question.text_content():
        hints.append(timed(app, "hint"))
        timed(app)
    puzzles += [timed(app, "practice"), *(timed(app) for _ in range(40))]
    timed(app, "menu")
    print(f"slowest of {len(hints)} hints: {max(hints):.0f} ms")
    print(f"slowest of {len(puzzles)} steps through puzzles, at once: {max(puzzles):.0f} ms")


def report_frames(app):
    """Count the frames while raids are played out, with the processor slowed four times."""
    app.page.bring_to_front()  # A tab behind another gets one frame a second.
    tools = app.context.new_cdp_session(app.page)
    for line in "menu", "numbered deal", "4", "deal", "keep wolf", "auto":
        timed(app, line)
    app.page.evaluate("ms = 2000")
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    timed(app, "auto")
    print(f"a raid, slowed four times: {app.page.evaluate(FRAMES):.0f} frames a second")
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    app.page.evaluate("ms = 0")


def many_games(path, count):
    """Write an export of that many finished and rated games."""
    run("play", "--name", "Mia", lines=AUTO)
    games = [*map(read_save, finished())]
    for n in range(count - len(games)):
        file = Home.usual().finished / f"20260101-000000-{n:06}-a.json"
        write_save(file, games[n % len(games)] | {"id": f"{n:032x}"})
    with closing(connect(Home.usual().progress)) as db, db:
        index_all(db, Home.usual())
        db.execute("UPDATE files SET rated=1")
    run("export", path)
    return path


def main(work):
    os.environ["SWIPSHEEP_HOME"], build = str(work / "home"), packager()
    build.build(web := work / "web")
    print(f"cached: {build.gzipped_size(web) / 10**6:.2f} MB gzipped")
    shutil.copytree(build.stock_pyodide(), plain := work / "stock")
    for name, text in STOCK.items():
        (plain / name).write_text(text)
    with sync_playwright() as playwright, StaticHost(plain) as peer:
        browser = Chromium(playwright, work / "profile")
        with StaticHost(web) as host:
            app = App(browser, host.address, WATCH)
            app.enter("Mia")
            app.say("voice mode")
            app.say("menu")
        (stock := browser.context.new_page()).goto(peer.address)
        report_starts(app, stock)
        report_moves(app, range(GAMES))
        print(f"the worker's heap after {GAMES} games: {app.page.evaluate('heap') / 10**6:.0f} MB")
        report_frames(app)
        report_waits(app)
        export = many_games(work / "many.zip", STORED)
        app.say("import")
        began = time.monotonic()
        app.pick(export)
        app.say("yes")
        print(f"with {STORED} finished games, imported in {time.monotonic() - began:.0f} s:")
        report_starts(app, stock)
        report_moves(app, range(GAMES))
        browser.kill()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        main(Path(folder))
