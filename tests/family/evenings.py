"""Draws weeks of evenings from a seed, lives them, and shrinks a failure to a few deeds."""

import traceback
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from narrator.app.activity_table import ACTIVITIES, SUBCOMMANDS
from narrator.app.commands import COMMANDS, PAGES
from narrator.storage.settings import MODES
from tests.family.family import Family, lay_out
from tests.family.machine import Machine
from tests.support.games import FIXTURES, LANGUAGES

HOMES = (None, "home1", "home1-family", "home4")  # an empty one, and each released one
NAMES = ("Anna", "Mia", "Лев", "Jānis", "Friend")
_VISITORS = ("Ivo", "Una", "Oskars", "Tessa", "Kolya", "Nadia", "Emil", "Zane")
_LONG = ("learn", "adventure", "league", "practice", "daily", "quick", "play", "guided")
_SETTINGS = [*PAGES["voice"], *PAGES["display"]]


def deeds(seed, count, wishes=()):
    """Return a list of deeds. Each is a method of Family, and what it is given.

    Among the rest, the family sees each activity in `wishes` through to its end.
    """
    luck, drawn = Random(seed), []
    # Each family has its own habits, which finds more than one even mix would.
    names, favourites = luck.sample(NAMES, luck.randint(1, 3)), luck.sample(_LONG, 2)

    def window():
        kind, language = luck.choice(["terminal", "page"]), luck.choice(["", "", "", *LANGUAGES])
        mode = luck.choice(["", "", *[*MODES][:3]]) if kind == "page" else ""
        return kind, luck.choice([*names, ""]), language, mode

    def play(*lengths):
        return "play_on", luck.choice(lengths), luck.randrange(1000)

    def poke():
        return luck.choice([("enter",), ("choose", luck.randrange(12)), ("say", "auto")])

    def table():
        players = luck.sample(_VISITORS, luck.choice([3, 3, 4, 5]))
        return "real_cards", ", ".join(players), luck.choice(["teach", "guide", "just score"])

    def meanwhile():
        return [*luck.choices(ordinary, weights)[0](), *luck.choices(ordinary, weights)[0]()]

    def twice():
        """Begin the same thing in two windows, go on in the second, and come back to the first."""
        begin, (kind, *_) = ("go", luck.choice(_LONG)), window()
        return [begin, play(0, 0, 3), ("open", kind, ""), begin, play(3, 40), ("switch",), poke()]

    habits = {
        twice: 3,
        lambda: [("go", luck.choice(favourites)), play(2, 10, 40, 400)]: 8,
        lambda: [("go", luck.choice([*ACTIVITIES])), poke(), poke(), play(0, 0, 3, 25)]: 14,
        lambda: [("walk_to", luck.choice([*ACTIVITIES])), poke(), poke()]: 4,
        lambda: [("from_a_shell", luck.choice([*SUBCOMMANDS])), poke(), play(0, 3, 25)]: 2,
        lambda: [table(), play(10, 100)]: 2,
        lambda: [play(1, 5, 30)]: 4,
        lambda: [poke() for _ in range(luck.randint(1, 6))]: 10,
        lambda: [("command", luck.choice([*COMMANDS])), poke()]: 20,
        lambda: [("command", luck.choice(_SETTINGS))]: 6,
        lambda: [("menu",), ("enter",)]: 5,
        lambda: [("become", luck.choice(names))]: 4,
        lambda: [("restart", *window()), ("enter",)]: 4,
        lambda: [("open", *window()), ("enter",)]: 3,
        lambda: [("switch",), ("enter",), ("enter",)]: 5,
        lambda: [("export",)]: 1,
        lambda: [("import_", luck.randrange(9))]: 1,
        lambda: [("sleep",)]: 3,
    }
    ordinary, weights = [*habits], [*habits.values()]
    habits |= {
        lambda: [("kill", luck.randrange(12)), *meanwhile()]: 4,
        lambda: [("export",), ("kill", luck.randrange(150)), ("import_", luck.randrange(9))]: 1,
        lambda: [("fill_disk", True), *meanwhile(), ("fill_disk", False)]: 2,
        lambda: [("hold_database", True), *meanwhile(), ("hold_database", False)]: 2,
        lambda: [("set_clock", luck.choice([1970, 2037])), *meanwhile(), ("set_clock", None)]: 2,
    }
    while sum(map(len, drawn)) < count:
        drawn.append(luck.choices([*habits], [*habits.values()])[0]())
    for wish in wishes:
        drawn.insert(luck.randrange(len(drawn)), _errand(wish, luck.randrange(1000)))
    return [deed for habit in drawn for deed in habit]


def _errand(activity, seed):
    """Return the deeds that see an activity through, with any prompt that only it has."""
    to_the_end = ("play_on", 400 if activity in (*_LONG, "table") else 12, seed)
    own = {
        "import": [("export",), ("import_", seed)],
        "bots": [("from_a_shell", "bots")],
        "table": [("real_cards", "Ivo, Una, Zane", "guide"), to_the_end, ("enter",)],
        "progress": [("go", "progress"), ("choose", 2), ("say", "yes")],
        "quick": [("go", "quick"), to_the_end, ("command", "opponents"), ("choose", 1)],
        "play": [("walk_to", "play"), ("say", "Ivo wants to play too"), ("enter",), to_the_end],
        # Where the dog chooses, and nobody may rest, someone soon has a prize to take.
        "box": [("go", "box"), *[("enter",)] * 3, ("say", "yes"), ("say", "no")]
        + [("go", "quick"), ("play_on", 40, seed)] * 3,
    }
    return [*own.get(activity, [("walk_to", activity), to_the_end]), ("say", "stop")]


class Story:
    """What came of living some deeds in a home."""

    def __init__(self, home, seed, deeds):
        self.home, self.seed, self.deeds, self.failure = home, seed, [], None
        with TemporaryDirectory() as top:
            lay_out(folder := Path(top, "home"), home and FIXTURES / home)
            with Machine(folder, seed) as self.machine:
                self.family = family = Family(self.machine)
                try:
                    for deed in deeds:
                        self.deeds.append(deed)
                        getattr(family, deed[0])(*deed[1:])
                except Exception as failure:
                    self.failure = failure
                family.close()

    @property
    def fault(self):
        """What tells one failure from another: its kind, and where it was raised."""
        place = traceback.extract_tb(self.failure.__traceback__)[-1]
        return f"{type(self.failure).__name__} at {Path(place.filename).name}:{place.lineno}"

    def shrunk(self):
        """Return the same failure in fewer deeds, by leaving out ever shorter runs of them."""
        best, run = self, len(self.deeds) // 2
        while run:
            for start in reversed(range(0, len(best.deeds), run)):
                fewer = Story(self.home, self.seed, best.deeds[:start] + best.deeds[start + run :])
                if fewer.failure and fewer.fault == self.fault:
                    best = fewer
            run //= 2
        return best

    def __str__(self):
        told = "".join(traceback.format_exception(self.failure, limit=-6))
        return f"{told}To live it again: Story({self.home!r}, {self.seed}, {self.deeds})"


def live(seed, count=150, wishes=()):
    return Story(HOMES[seed % len(HOMES)], seed, deeds(seed, count, wishes))
