"""A season's fixtures and standings, and the file of a player's seasons.

No result can be changed once it is in that file.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from engine import Problem
from engine.chance import Dice
from engine.record import FORMAT, Fields, expect
from engine.rules import DEFAULT_RULES
from narrator.jobs import Steps
from narrator.language.persona import Persona
from narrator.seats.loop import bot_seats
from narrator.storage.home import Home
from narrator.storage.saves import read_save, sealed_text
from narrator.storage.stored_file import StoredFile, Warn
from narrator.table.lineup import Lineup, seat_all
from narrator.table.table import Table, deal, restore
from personalities import load_bot
from personalities.profile import Profile, read_profile
from personalities.roster import cast_lists
from personalities.text.node import Node, located

PLAYER, MEMBERS = 0, 6
SKILLS = ("gentle", "easy", "sharp")  # of each division, from the bottom
TOP = len(SKILLS) - 1
GOING_UP = GOING_DOWN = 2
# Each day has the player's table, and perhaps one without them. Everyone plays three games
# at a table of three, two at four and five at five, and so has the same points to win.
DAYS = (
    ("012", "345"),
    ("0345",),
    ("01234",),
    ("02451",),
    ("043", "152"),
    ("03152", "54321"),
    ("0521", "2413"),
    ("05413",),
    ("051", "423"),
    ("04235",),
)
Scores = Sequence[int]


class Fixture(NamedTuple):
    day: int
    members: tuple[int, ...]  # by seat


class Row(NamedTuple):
    member: int
    points: int  # one for each player whom they finished above
    sheep: int


FIXTURES = [
    Fixture(day, (*map(int, seats),)) for day, tables in enumerate(DAYS) for seats in tables
]


@dataclass
class Season:
    division: int
    seed: int
    bots: Sequence[Profile]  # the members after the player, at the division's skill
    results: list[Scores] = field(default_factory=list)  # of the first so many fixtures
    helped: bool = False  # by a hint or `auto`

    @property
    def coming(self) -> Fixture | None:
        return next(iter(FIXTURES[len(self.results) :]), None)

    @property
    def played(self) -> int:
        """How many games the player has finished."""
        return self.games(PLAYER)

    def games(self, member: int) -> int:
        return sum(member in fixture.members for fixture in FIXTURES[: len(self.results)])

    def members(self, name: str = "") -> Sequence[Persona]:
        return seat_all([name], self.bots)

    def table(self, fixture: Fixture, name: str = "") -> Table:
        """Deal a fixture. It is the same however often it is dealt."""
        dice, members = Dice(self.seed, "fixture", FIXTURES.index(fixture)), self.members(name)
        lineup = Lineup(tuple(members[member] for member in fixture.members))
        return deal(lineup, dice.below(1 << 48), DEFAULT_RULES, dice.below(len(fixture.members)))

    def standings(self) -> list[Row]:
        """Rank the members by points, and then by sheep."""
        points, sheep = [0] * MEMBERS, [0] * MEMBERS
        for fixture, scores in zip(FIXTURES, self.results, strict=False):
            for member, own in zip(fixture.members, scores, strict=True):
                points[member] += points_for(own, scores)
                sheep[member] += own
        rows = map(Row, range(MEMBERS), points, sheep)
        return sorted(rows, key=lambda row: (-row.points, -row.sheep))

    def place(self, member: int = PLAYER) -> int:
        return 1 + [row.member for row in self.standings()].index(member)

    def points_left(self, member: int) -> int:
        return sum(len(f.members) - 1 for f in FIXTURES[len(self.results) :] if member in f.members)

    def was_beaten(self, member: int) -> bool:
        """Return whether the player finished above them, when the two last met."""
        met = [
            scores[PLAYER] > scores[fixture.members.index(member)]
            for fixture, scores in zip(FIXTURES, self.results, strict=False)
            if {PLAYER, member} <= {*fixture.members}
        ]
        return bool(met) and met[-1]


def points_for(own: int, scores: Scores) -> int:
    return sum(own > other for other in scores)


def new_season(division: int, seed: int, entered: Sequence[Profile] = ()) -> Season:
    """Make a season. Bots that are `entered` take the last of the usual members' places."""
    usual = [
        id for id in cast_lists()[f"division-{division + 1}"] if id not in [b.id for b in entered]
    ]
    entered = entered[: MEMBERS - 1]
    bots = [*map(load_bot, usual[: MEMBERS - 1 - len(entered)]), *entered]
    return Season(division, seed, [bot.at_skill(SKILLS[division]) for bot in bots])


def places_up(division: int) -> int:
    """Return how many places lead up. At the top, one wins the cup."""
    return 1 if division == TOP else GOING_UP


def places_down(division: int) -> int:
    return GOING_DOWN if division else 0


def outcome(division: int, place: int) -> str:
    if place <= places_up(division):
        return "cup" if division == TOP else "up"
    return "down" if place > MEMBERS - places_down(division) else "stays"


def played_by_bots(table: Table) -> Steps[Scores]:
    """Play a fixture that the player has no part in."""
    seats = bot_seats(table)
    while (mover := table.mover) is not None:
        seats[mover].take_turn(mover)
        yield
    return table.view(None).scores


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
