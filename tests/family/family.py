"""A family at one home. Each public method is something that it can do, at any time."""

import shutil
from collections import Counter
from random import Random
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from narrator.activities.real_cards.entries import SheetQuestion
from narrator.app.activity_table import ACTIVITIES
from narrator.dialogue.question import Question
from narrator.language.lexicon import lexicon
from narrator.seats.moves import MoveQuestion
from narrator.storage.settings import WAY
from tests.family import promises, real_cards
from tests.family.ledger import Ledger
from tests.family.window import Page, Terminal

# The message that ends each of the long activities.
ENDS = {
    "lessons.guided", "adventure.the-end", "league.over", "practice.next-set", "play.again",
    "play.after-guided", "practice.you-got", "sheet.all-counted", "rules.finished",
    "files.imported", "progress.forgotten",
}  # fmt: skip
_SHARED = ("box", "pronounce", "lessons")
_OF_ONE_DEVICE = ("mode", "voice", "pictures", "pace", "language", "arrows")
_WAYS_ON = ("onward", "deal", "next", "ready")


class Family:
    def __init__(self, machine):
        self._machine, self._folder = machine, machine.folder
        self._windows = []  # The one in use is the last.
        self._ledger = Ledger(self._folder)
        self._settings = {}  # by player and kind of device: what they should find there
        self._shaken = set()  # players whose bookmark a fault may have left behind
        self._phone = {"name": "", "language": "en", "mode": "reader"}
        self.steps, self.heard, self.asked = 0, Counter(), set()

    @property
    def _window(self):
        if not self._windows:
            self.open("terminal", "")
        return self._windows[-1]

    # Windows

    def open(self, kind, name, language="", mode=""):
        """Open one more window. On a page, a language or a mode is chosen on its first screen."""
        self._windows[:-1], older = [], self._windows[:-1]
        for window in older:
            window.kill()
        if kind == "terminal":
            flags = {"name": name, "lang": language}
            window = Terminal(
                self._folder, [f"--{flag}={word}" for flag, word in flags.items() if word]
            )
        else:
            given = {"name": name, "language": language, "mode": mode}
            self._phone |= {key: value for key, value in given.items() if value}
            chosen = {"chose_language": bool(language), "chose_way": bool(mode)}
            window = Page(self._folder, **self._phone, **chosen)
        self._windows.append(window)
        chosen = {"language"} if language else set()
        self._step(
            window, window.open, chosen | ({*_OF_ONE_DEVICE} - {"language"} if mode else set())
        )

    def restart(self, kind, name, language="", mode=""):
        self.say("quit")
        self.close()
        self.open(kind, name, language, mode)

    def switch(self):
        self._windows.reverse()

    def close(self):
        while self._windows:
            self._windows.pop().kill()

    # At a prompt

    def say(self, line):
        window = self._window
        if line == "auto" and isinstance(window.question, SheetQuestion):
            line = real_cards.answer(window.question)
        self._step(window, lambda: window.give(line), line=line)

    def enter(self):
        self.say("auto" if isinstance(self._window.question, SheetQuestion) else "")

    def choose(self, number):
        question = self._window.question
        if isinstance(question, SheetQuestion):  # The family gives only true counts.
            self.say(number % 2 if question.interposed else "auto")
        else:
            self.say(number % (len(question.choices) + 3))

    def command(self, name):
        self.say(lexicon(self._window.session.language, "commands").labels[name])

    def go(self, activity):
        """Name an activity, at the menu."""
        self.menu()
        self.say(lexicon(self._window.session.language, "activities", "answers").labels[activity])

    def menu(self):
        for _ in range(6):
            if self._is_at_the_menu(window := self._window):
                return
            first_run = window.question.ask.key.startswith("setup.mode-")
            self.say("" if first_run else "menu")
        assert window.killed, "the menu cannot be reached"

    def become(self, name):
        self.menu()
        self.say(f"I am {name}")

    def real_cards(self, names, style):
        self.go("table")
        for _ in range(6):
            if (question := self._window.question).ask.key == "setup.who-plays":
                self.say(names)
            elif question.ask.key == "sheet.style":
                self.say(style)
            elif question.ask.key.startswith("setup."):
                self.say("")

    def play_on(self, most, seed):
        """Go on with whatever is under way, until it ends or for that many lines."""
        luck, window, begun = Random(seed), self._window, self.heard.copy()
        while most and window.is_open and not ENDS & {*(self.heard - begun)}:
            question, most = window.question, most - 1
            values = [value for _, value in question.choices]
            onward = [n for word in _WAYS_ON for n, value in enumerate(values) if value == word]
            if self._is_at_the_menu(window):
                return
            if question.interposed:
                self.say("no")
            elif isinstance(question, MoveQuestion):
                self.say(luck.randrange(len(values)))
            elif onward and not isinstance(question, SheetQuestion):
                self.say(onward[0])
            else:
                self.say("auto")

    def walk_to(self, name):
        """Reach an activity by the menu's pages alone. What is on none of them is named."""
        if ACTIVITIES[name].only_on == "terminal" and self._window.kind == "page":
            self.restart("terminal", "")
        pages = [name]
        while page := ACTIVITIES[pages[0]].page if pages[0] in ACTIVITIES else "":
            pages.insert(0, page)
        if pages[0] != "more-choices":
            self.go(name)
            return
        self.menu()
        for page in pages:
            if page in (values := [value for _, value in self._window.question.choices]):
                self.say(values.index(page))

    def from_a_shell(self, *arguments):
        self.close()
        self._windows.append(window := Terminal(self._folder, arguments))
        self._step(window, window.open)

    def export(self):
        self.go("export")

    def import_(self, number):
        zips = sorted(self._folder.glob("exports/*.zip"))
        self.go("import")
        if zips and self._window.question.ask.key.startswith("files."):
            self.say(str(zips[number % len(zips)]))
            if self._window.question.ask.key == "files.import":
                self.say("yes")

    # Faults

    def kill(self, after):
        """Let the window die at that file operation from now."""
        self._window.files_left = after

    def fill_disk(self, full):
        self._machine.full = full

    def hold_database(self, held):
        self._machine.hold_database() if held else self._machine.free_database()

    def set_clock(self, year):
        self._machine.set_clock(year)

    def sleep(self):
        self._machine.pass_time(days=1)

    # After every step

    def _step(self, window, act, chosen=(), line=None):
        self.steps += 1
        self._machine.pass_time(seconds=3)
        before, was = self._ledger, self._standing(window)
        at_the_menu = line == "" and self._is_at_the_menu(window)
        importing = window.session and window.question.ask.key == "files.import"
        act()
        keys, now = window.keys, self._standing(window)
        self.heard.update(key.rsplit("-", 1)[0] if "you-got" in key else key for key in keys)
        if window.killed:
            self._reopen_after(window)
        after = self._ledger = Ledger(self._folder)
        actor = after.id_of(now[0])
        faulty = window.killed or self._machine.full or "problems.in-file" in keys
        if faulty:
            self._shaken.add(actor)
            window.unsaved.add(actor)
        if importing:
            self._check_import(window, before, after)
        else:
            changed = {*chosen} | {k for k, value in now[1].items() if was[1].get(k) != value}
            changed |= {*now[1]} if any(key.startswith("settings.") for key in keys) else set()
            window.changed |= changed if faulty else set()
            promises.nothing_is_lost(
                before, after, {actor, *window.unsaved}, keys, changed | window.changed
            )
        if not faulty:
            promises.what_was_praised_is_kept(before, after, actor, keys)
        refused = "problems.needs-computer" in keys  # as a game with guests is, here
        if at_the_menu and window.announced and not (faulty or refused or actor in self._shaken):
            promises.enter_does_as_announced(window.announced, window.heard)
        self._note_announcement(window)
        self._check_settings(window, actor, was, now, chosen, faulty)
        if window.is_open:
            self._check_prompt(window)
            besides = [message for message in window.heard if message not in window.of_a_round]
            promises.few_words_come_between_prompts(window.session, besides)
        else:
            self._windows.remove(window)
        if (before.listed, before.saves) != (after.listed, after.saves):
            self._check_the_next_start()

    def _standing(self, window):
        """Return who is playing in a window, and with what settings."""
        if not (session := window.session):
            return "", {}
        own = {k: v for k, v in vars(session.settings).items() if k not in _SHARED}
        return session.player.name, own

    def _is_at_the_menu(self, window):
        question = window.question
        return question.ask.key in ("menu.play", "menu.go-on") and not question.interposed

    def _reopen_after(self, killed):
        """Start the program once, as the family would before it looked for anything."""
        full, self._machine.full = self._machine.full, False
        (window := Terminal(self._folder)).open()
        window.kill()
        self._machine.full = full

    def _check_the_next_start(self):
        (window := Terminal(self._folder)).read_only = True
        window.open()
        assert window.is_open, "the menu cannot be reached"
        window.kill()

    def _check_prompt(self, window):
        question = window.question
        self.asked |= {kind for kind in type(question).__mro__ if issubclass(kind, Question)}
        promises.enter_means_what_is_said(window.session)
        if isinstance(question, SheetQuestion):
            real_cards.check_totals(question, window.session.scene.board())

    def _note_announcement(self, window):
        for each in self._windows:
            each.announced = None
        if window.is_open and self._is_at_the_menu(window):
            said = (m for m in window.heard[::-1] if m.key in promises.ANNOUNCEMENTS)
            window.announced = next(said, None)

    def _check_settings(self, window, actor, was, now, chosen, faulty):
        """Hold that a player who comes back finds the settings that they left."""
        known = self._settings.setdefault(actor, {})
        if faulty or not window.is_open or not window.session.player.is_known:
            known.clear()
            return
        # The lessons turn the counting on, and an import holds the listener's way to play.
        passing = {*window.session.player.flags} & {*WAY}
        if {"lessons.title", "lessons.guided"} & {*window.keys}:
            passing.add("counting")
        if "lessons.sounds" in window.keys:  # That lesson plays the cues, and stores nothing.
            passing.add("sounds")
        arrived = self._ledger.id_of(was[0]) != actor or not was[1]
        for name, value in now[1].items():
            key = name, window.kind if name in _OF_ONE_DEVICE else ""
            if name in passing:
                known.pop(key, None)
            elif arrived and name not in chosen:
                assert known.setdefault(key, value) == value, f"a player's {name} has changed"
            elif name in chosen or value != was[1][name] or "settings." in " ".join(window.keys):
                for old in [old for old in known if old[0] == name]:
                    del known[old]
                if name in chosen or value != was[1][name]:
                    known[key] = value

    def _check_import(self, window, before, after):
        """Hold that the home is now the old one or the new one."""
        homes = [] if "files.imported" in window.keys else [before]
        for path in self._folder.glob("exports/*.zip") if window.killed or not homes else ():
            with TemporaryDirectory() as folder, ZipFile(path) as archive:
                archive.extractall(folder)
                homes.append(Ledger(type(path)(folder)))
        assert any(promises.is_the_same_home(home, after) for home in homes), "half an import"
        self._settings.clear()
        self._shaken |= {*before.players, *after.players} if window.killed else set()


def lay_out(folder, released):
    """Make the home that a release left, or with None an empty one."""
    shutil.copytree(released, folder) if released else folder.mkdir()
