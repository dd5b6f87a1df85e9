"""Each activity's slowest reply, in the terminal and in the app, with a new home and a full one."""

import os
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks.web import WATCH, many_games, timed
from tests.support.app import App, Chromium
from tests.support.static_host import StaticHost, packager
from tests.support.terminal import Terminal

STORED = 10_000
LISTENING = 1  # second between lines, in which the program may work ahead
A_GAME = ["hint", "why", "who is winning", *["auto"] * 6]
WALKS = {
    "a game": ["new game", "add Old Tom", "deal", *A_GAME, "menu", "resume", "auto"],
    "the adventure": ["adventure", "look at the gate", "talk", "map", "deal", "auto", "auto"],
    "the lessons": ["lessons", *["auto"] * 4],
    "puzzles": ["puzzles", *["auto"] * 8],
    "the league": ["league", "deal", "auto", "auto", "standings"],
    "real cards": ["real cards", "Al, Bo and Cy", "start", *["auto"] * 4],
    "progress": ["progress", "wins"],
    "a review": ["review", "auto", "auto"],
}


def report(name, reply):
    """`reply` takes a line, and returns its milliseconds."""
    print(name, flush=True)
    for activity, lines in WALKS.items():
        times = []
        for line in (*lines, "menu"):
            time.sleep(LISTENING)
            times.append((reply(line), line))
        print("  {}: {:.0f} ms, for `{}`".format(activity, *max(times)), flush=True)


def in_the_terminal(name):
    def reply(line):
        start = time.monotonic()
        game.enter(line)
        return 1000 * (time.monotonic() - start)

    game = Terminal("--no-voice", "--name", "Mia", "--seed", 1)
    game.prompt()
    for line in "menu", "quick game":
        game.enter(line)
    while "rematch" not in game.enter("auto"):
        pass
    game.enter("menu")
    report(f"the terminal, {name}", reply)
    game.close(force=True)


def in_the_app(app, name):
    timed(app, "quick game")
    while "rematch" not in app.question.text_content():
        timed(app)
    timed(app, "menu")
    report(f"the app, {name}", lambda line: timed(app, line))


def main(work):
    os.environ["SWIPSHEEP_HOME"] = str(work / "new")
    in_the_terminal("with a new home")
    os.environ["SWIPSHEEP_HOME"] = str(work / "full")
    export = many_games(work / "many.zip", STORED)
    in_the_terminal(f"with {STORED} games")
    packager().build(web := work / "web")
    with sync_playwright() as playwright, StaticHost(web) as host:
        browser = Chromium(playwright, work / "profile")
        app = App(browser, f"{host.address}?seed=1", WATCH)
        app.enter("Mia")
        for line in "voice mode", "menu":
            app.say(line)
        in_the_app(app, "with a new home")
        app.say("import")
        app.page.set_input_files("#file", export)
        app.page.get_by_role("button", name="yes", exact=True).click(timeout=900_000)
        app.page.get_by_role("button", name="puzzles").wait_for(timeout=900_000)
        in_the_app(app, f"with {STORED} games")
        browser.kill()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        main(Path(folder))
