"""One player's seasons, and their file. No result can be changed once it is in there."""

from pathlib import Path
from typing import NamedTuple

from engine import Problem
from engine.record import FORMAT, Fields, expect
from narrator.activities.league.season import (
    FIXTURES,
    MEMBERS,
    TOP,
    Scores,
    Season,
    outcome,
)
from narrator.storage.home import Home
from narrator.storage.saves import read_save, sealed_text
from narrator.storage.stored_file import StoredFile, Warn
from narrator.table.table import Table, restore
from personalities.node import Node, located
from personalities.profile import Profile, read_profile


class Past(NamedTuple):
    division: int
    place: int
    points: int
    helped: bool

    @property
    def outcome(self) -> str:
        return outcome(self.division, self.place)

    @property
    def next_division(self) -> int:
        return self.division + {"up": 1, "down": -1}.get(self.outcome, 0)


class StoredCareer(NamedTuple):
    past: list[Past]
    season: Season | None  # once its first game is dealt
    table: Table | None


class Career:
    """It is also the store for the season's game."""

    note = "league.saved"

    def __init__(self, home: Home, id: str, name: str, warn: Warn) -> None:
        self.id, self.name = id, name
        self._file = StoredFile(home, home.league(id), read_career, "league-damaged", warn)
        self.past, self.season, self.table = self._file.load() or StoredCareer([], None, None)

    @property
    def division(self) -> int:
        """Where the next season is played."""
        return self.past[-1].next_division if self.past else 0

    @property
    def cups(self) -> int:
        return sum(season.outcome == "cup" for season in self.past)

    def write(self, game: Fields | None) -> None:
        season = self.season and {
            "division": self.season.division,
            "seed": self.season.seed,
            "bots": [[bot.id, bot.definition] for bot in self.season.bots],
            "results": self.season.results,
            "helped": self.season.helped,
        }
        head = {"format": FORMAT, "kind": "league", "id": self.id, "name": self.name}
        self._file.replace(sealed_text(head | {"past": self.past, "season": season, "game": game}))


def read_career(path: Path) -> StoredCareer:
    """Read a career, or raise Problem if any of it is unsound."""
    with located(file=path):
        data = read_save(path)
        past = [*map(_past, expect(data.get("past"), list))]
        season = _season(data["season"]) if data.get("season") else None
        table = restore(expect(data["game"], dict)) if data.get("game") else None
        coming = season and season.coming
        if table and not (coming and len(coming.members) == len(table.lineup.personas)):
            raise Problem("not-a-record")
        return StoredCareer(past, season, table)


def _past(stored: object) -> Past:
    match stored:
        case [int(division), int(place), int(points), bool(helped)] if 0 <= division <= TOP:
            return Past(division, max(1, min(MEMBERS, place)), points, helped)
    raise Problem("not-a-record")


def _season(stored: object) -> Season:
    def bot(entry: object) -> Profile:
        match entry:
            case [str(id), dict(definition)]:
                return read_profile(id, Node.of(definition))
        raise Problem("not-a-record")

    fields = expect(stored, dict)
    bots = [*map(bot, expect(fields.get("bots"), list))]
    results: list[Scores] = [
        [expect(score, int) for score in expect(scores, list)]
        for scores in expect(fields.get("results"), list)
    ]
    fitting = [*map(len, results)] == [len(f.members) for f in FIXTURES[: len(results)]]
    division = expect(fields.get("division"), int)
    if not (fitting and len(bots) == MEMBERS - 1 and 0 <= division <= TOP):
        raise Problem("not-a-record")
    seed, helped = expect(fields.get("seed"), int), fields.get("helped") is True
    return Season(division, seed, bots, results, helped)
