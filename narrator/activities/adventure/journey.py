"""One player's place in the story, and its file."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from engine import Problem
from engine.record import FORMAT, Fields, expect
from narrator.activities.adventure.goals import KINDS, Condition, Goal
from narrator.storage.autosave import SaveFile
from narrator.storage.home import Home
from narrator.storage.saves import read_save, saves_of, sealed_text
from narrator.storage.stored_file import StoredFile, Warn
from narrator.table.table import Table, restore
from personalities.text.node import located

REACHED, PASSED, DONE, STARRED = range(4)
STAGES = ("place", "game", "won", "lost", "end")
Goals = tuple[Goal, Goal]  # a game's goal, and its star
_WIN, _UNBITTEN = Condition("win"), Condition("unbitten")
# A game that was saved without its goals had these, where a chapter's have since changed.
_FIRST_GOALS: dict[str, Goals] = {
    "1-gate": ([_WIN], [_UNBITTEN, Condition("win-by", 3)]),
    "3-farm": ([_WIN], [Condition("win-by", 4)]),
    "4-fair": ([_WIN], [_UNBITTEN, Condition("win-by", 3)]),
    "6-pass": ([_WIN], [Condition("win-by", 5)]),
    "7-wood": ([_WIN], [_UNBITTEN, Condition("win-by", 3)]),
}


class Journey:
    """It is also the store for the chapter's game."""

    note = "adventure.saved"

    def __init__(self, home: Home, id: str, name: str, warn: Warn) -> None:
        self.id, self.name, self._home, self._warn = id, name, home, warn
        self.chapter, self.stage = "", "place"
        self.marks: dict[str, int] = {}
        self.tries: dict[str, int] = {}
        self.endings: dict[str, int] = {}  # those that were ever reached
        self.facts: list[str] = []  # of this trip, in the order that they came about
        self.losses = 0  # in a row, at this chapter
        self.table: Table | None = None  # as it was left
        self.goals: Goals | None = None  # of the game under way
        self._file = StoredFile(home, home.adventure(id), read_journey, "adventure-damaged", warn)
        if stored := self._file.load():
            self._take(stored)

    def go(self, chapter: str, stage: str) -> None:
        self.losses = self.losses if chapter == self.chapter else 0
        self.chapter, self.stage, self.table, self.goals = chapter, stage, None, None
        self.mark(REACHED)

    def remember(self, *facts: str, without: Iterable[str] = ()) -> None:
        gone = {*without}
        self.facts = [fact for fact in dict.fromkeys([*self.facts, *facts]) if fact not in gone]

    def mark(self, mark: int) -> None:
        self.marks[self.chapter] = max(mark, self.marks.get(self.chapter, REACHED))

    def write(self, game: Fields | None) -> None:
        self.stage = "game" if game else self.stage
        head = {"format": FORMAT, "kind": "adventure", "id": self.id, "name": self.name}
        trip = {"chapter": self.chapter, "stage": self.stage, "losses": self.losses}
        trip |= {"game": game and self._with_goals(game), "facts": self.facts}
        past = {"marks": self.marks, "tries": self.tries, "endings": self.endings}
        self._file.replace(sealed_text(head | trip | past))

    def put_game_aside(self) -> None:
        """Move the game under way among the saved games, or raise Problem."""
        if self.table:
            game = self._with_goals(self.table.to_save()) | {"adventure": self.chapter}
            SaveFile(self._home, self.id, self._warn).write(game)
            self.go(self.chapter, "place")

    def take_game_back(self, fits: Callable[[Table], bool]) -> None:
        """Make a game of this chapter that was put aside the one under way."""
        for path, save in saves_of(self._home.saves, self.id):
            with suppress(Problem):
                if save.get("adventure") == self.chapter and fits(table := restore(save)):
                    self.table, self.goals = table, _goals_in(save, self.chapter)
                    self.write(table.to_save())
                    SaveFile(self._home, self.id, self._warn, path).write(None)
                    return

    def _with_goals(self, game: Fields) -> Fields:
        goals = [[[*condition] for condition in goal] for goal in self.goals or ()]
        return game | {"goals": goals} if goals else game

    def _take(self, stored: Fields) -> None:
        self.marks, self.tries = expect(stored["marks"], dict), expect(stored["tries"], dict)
        self.endings = expect(stored.get("endings", {}), dict)
        self.chapter, self.stage = str(stored["chapter"]), str(stored["stage"])
        self.losses = expect(stored["losses"], int)
        game = expect(stored["game"], dict) if self.stage == "game" else None
        self.table = restore(game) if game else None
        self.goals = _goals_in(game, self.chapter) if game else None
        # A file from before trips were remembered has its marks to go by.
        least = {"been": PASSED, "passed": PASSED, "won": DONE}
        marked = [f"{k}-{id}" for id, mark in self.marks.items() for k in least if mark >= least[k]]
        self.mark(REACHED)
        self.facts = [*map(str, expect(stored.get("facts", marked), list))]


def read_journey(path: Path) -> Fields:
    """Return a journey's fields, or raise Problem if any of them is unsound."""
    with located(file=path):
        data = read_save(path)
        expect(data.get("chapter"), str)
        expect(data.get("losses"), int)
        expect(data.get("facts", []), list)
        for counts in data.get("marks"), data.get("tries"), data.get("endings", {}):
            for number in expect(counts, dict).values():
                expect(number, int)
        if data.get("stage") not in STAGES:
            raise Problem("not-a-record")
        if data["stage"] == "game":
            restore(game := expect(data.get("game"), dict))
            _goals_in(game, "")
        return data


def _goals_in(game: Fields, chapter: str) -> Goals | None:
    def condition(stored: object) -> Condition:
        match stored:
            case [str(kind), int(number), int(seat)] if kind in KINDS and seat in seats:
                return Condition(kind, number, seat)
        raise Problem("not-a-record")

    if "goals" not in game:
        return _FIRST_GOALS.get(chapter)
    seats = range(len(expect(game.get("players"), list)))
    match game["goals"]:
        case [list(goal), list(star)]:
            return [*map(condition, goal)], [*map(condition, star)]
    raise Problem("not-a-record")
