"""Finds puzzles without end, in games that bots play out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine import Card, HouseRules, Move, Phase, View
from engine.chance import Dice
from narrator.activities.practice.intro import is_short
from narrator.activities.practice.puzzle import (
    Puzzle,
    examined,
    is_trivial,
    margins_as_told,
    rule_of_thumb,
    tempting,
)
from narrator.activities.progress.rating import CLEAR, Dilemma, dilemma
from narrator.jobs import Steps
from narrator.seats.loop import bot_seats
from narrator.table.lineup import Lineup, seat_all
from narrator.table.table import Table, deal
from narrator.telling.reasons import Reason, reason
from personalities import choose
from personalities.profile import Profile
from personalities.roster import cast_lists, load_bot

SOLVER = 0  # their seat
_GLANCE = 30  # guesses, for a first sifting
_SEARCH_WORK, _SIFT_WORK = 6, 0.25  # what a search costs, and a position, in glances
_PATIENCE = 50  # glances, after which any clear puzzle will do
_TRAPS_FROM, _TRAP_ODDS = 3, 3  # From that level, one search in so many is for a trap.
# The setting-up tells these facts, so a puzzle may turn on them.
_STANDING = ("ahead", "behind", "score")
_OF_A_RAID = ("known", "thin", "empty", "pack", "nothing-to-lose", *_STANDING)
_FAIR_REASONS = {
    "keep": ("card", "last", *_STANDING),
    "arm": ("score",),
    "dog": ("known",),
    "thin": ("thin",),
    "last": ("card", *_OF_A_RAID),
}


class _Level(NamedTuple):
    least: float  # by which the best answer leads
    most: float
    players: int = 3
    trivial: bool = False  # It may take no thought.
    trap: bool = False  # The rule of thumb must be wrong.

    def suits(self, view: View, asked: Dilemma, best: Move, lead: float) -> bool:
        is_trap = best not in rule_of_thumb(view, asked)[1]
        return self.least <= lead <= self.most and is_trap == self.trap

    def may_suit(self, view: View, asked: Dilemma) -> bool:
        """Sift with no search at all."""
        if self.trap and asked.theme == "dog" and view.wolves[view.me] < 2:
            return False  # Only a second wolf makes a known dog worth attacking.
        tempting = len(rule_of_thumb(view, asked)[1]) < len(asked.moves) or not self.trap
        return tempting and (self.trivial or not is_trivial(view, asked))


_LEVELS = {
    1: _Level(0.1, 1, trivial=True),
    2: _Level(0.08, 0.25),
    3: _Level(0.06, 0.18),
    4: _Level(0.05, 0.12),
    5: _Level(CLEAR, 0.1, players=4),
}
_ANY_LEVEL, _TRAP = _Level(0.05, 0.3), _Level(CLEAR, 1, trap=True)


class PuzzleGenerator:
    def __init__(self, name: str, rules: HouseRules) -> None:
        self._name, self._rules = name, rules
        self._cast = [load_bot(id) for id in cast_lists()["puzzles"]]

    def find(self, theme: str, level: int, dice: Dice) -> Steps[Puzzle]:
        """Find a puzzle. Work is counted and not timed, so a seed gives the same one anywhere."""
        wanted = _TRAP if level >= _TRAPS_FROM and not dice.below(_TRAP_ODDS) else _LEVELS[level]
        while not (puzzle := (yield from self._search(theme, wanted, dice))):
            wanted = _LEVELS[level] if wanted.trap else _ANY_LEVEL
        return puzzle

    def _search(self, theme: str, wanted: _Level, dice: Dice) -> Steps[Puzzle | None]:
        """Pass positions through sieves, each dearer than the last, until patience runs out."""
        work = 0.0
        for table, view, asked in self._positions(theme, wanted.players, dice):
            yield
            worth_a_glance = wanted.may_suit(view, asked)
            if (work := work + (1 if worth_a_glance else _SIFT_WORK)) > _PATIENCE:
                break
            if not worth_a_glance:
                continue
            if not wanted.suits(view, asked, *_glimpse(view, asked, dice)):
                continue
            opinion, work = table.opinion(SOLVER, asked.moves), work + _SEARCH_WORK
            rival = (opinion.rivals or opinion.other_sides)[0]
            if not wanted.suits(view, asked, opinion.best.move, opinion.gap(rival)):
                continue
            work += _SEARCH_WORK
            yield
            if _is_fair(asked.theme, reason(opinion, tempting(opinion, asked)), trap=wanted.trap):
                yield
                puzzle, work = examined(table, SOLVER, asked, opinion), work + 3 * _SEARCH_WORK
                if puzzle.is_clear:
                    return puzzle
        return None

    def _positions(
        self, theme: str, players: int, dice: Dice
    ) -> Iterator[tuple[Table, View, Dilemma]]:
        while True:
            stand_in, *bots = _some(self._cast, players, dice)
            lineup = Lineup(seat_all([self._name], bots), retry=True)
            table = deal(lineup, dice.below(2**48), self._rules, dice.below(players))
            seats, start = bot_seats(table), 1 + dice.below(table.view(None).rounds)
            while (mover := table.mover) is not None:
                if mover != SOLVER:
                    seats[mover].take_turn(mover)
                    continue
                view = table.view(SOLVER)
                move = choose(stand_in, view, dice)
                sides = theme == "arm" and view.phase is Phase.PASS
                asked = dilemma(view, max(view.hand, key=_worth) if sides else None)
                if (
                    view.round >= start
                    and asked.theme == theme
                    and len(asked.answers) > 1
                    and is_short(view)
                ):
                    yield table, view, asked
                table.move(SOLVER, view.decision, move)


def _some(cast: Sequence[Profile], number: int, dice: Dice) -> list[Profile]:
    rest = [*cast]
    return [rest.pop(dice.below(len(rest))) for _ in range(number)]


def _worth(card: Card) -> float:
    return card.sheep or 1.5


def _is_fair(theme: str, found: Reason | None, *, trap: bool) -> bool:
    fair = (*_FAIR_REASONS[theme], *(_OF_A_RAID if trap else ()))
    return found is not None and found.fact.kind in fair


def _glimpse(view: View, asked: Dilemma, dice: Dice) -> tuple[Move, float]:
    """Estimate the best answer's move and its lead, roughly, with no thought for habits."""
    first, *rest = asked.moves
    margins = margins_as_told(view, first, rest, dice, _GLANCE)
    chances = {first: 0.0} | {m: -size for m, (size, _) in zip(rest, margins, strict=True)}
    bests = [max(answer, key=chances.__getitem__) for answer in asked.answers]
    *_, second, best = sorted(bests, key=chances.__getitem__)
    return best, chances[best] - chances[second]
