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
# Work is counted in glances.
_SEARCH_WORK = 6
_SIFT_WORK = 0.25  # for a position that is not worth a glance
_PATIENCE = 50  # glances, after which any clear puzzle will do
_TRAPS_FROM = 3  # the first level that has traps
_TRAP_ODDS = 3  # One search in so many is for a trap.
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
        _, usual_moves = rule_of_thumb(view, asked)
        is_trap = best not in usual_moves
        return self.least <= lead <= self.most and is_trap == self.trap

    def may_suit(self, view: View, asked: Dilemma) -> bool:
        """Sift with no search at all."""
        if self.trap and asked.theme == "dog" and view.wolves[view.me] < 2:
            return False  # Only a second wolf makes a known dog worth attacking.
        _, usual_moves = rule_of_thumb(view, asked)
        if self.trap and len(usual_moves) >= len(asked.moves):
            return False  # A rule that allows every move cannot be wrong.
        return self.trivial or not is_trivial(view, asked)


_LEVELS = {
    1: _Level(0.1, 1, trivial=True),
    2: _Level(0.08, 0.25),
    3: _Level(0.06, 0.18),
    4: _Level(0.05, 0.12),
    5: _Level(CLEAR, 0.1, players=4),
}
_ANY_LEVEL = _Level(0.05, 0.3)
_TRAP = _Level(CLEAR, 1, trap=True)


class PuzzleGenerator:
    def __init__(self, name: str, rules: HouseRules) -> None:
        self._name, self._rules = name, rules
        self._cast = [load_bot(id) for id in cast_lists()["puzzles"]]

    def find(self, theme: str, level: int, dice: Dice) -> Steps[Puzzle]:
        """Find a puzzle. Work is counted and not timed, so a seed gives the same one anywhere."""
        wants_a_trap = level >= _TRAPS_FROM and dice.below(_TRAP_ODDS) == 0
        wanted = _TRAP if wants_a_trap else _LEVELS[level]
        while True:
            puzzle = yield from self._search(theme, wanted, dice)
            if puzzle:
                return puzzle
            # Patience ran out, so ask for less.
            wanted = _LEVELS[level] if wanted.trap else _ANY_LEVEL

    def _search(self, theme: str, wanted: _Level, dice: Dice) -> Steps[Puzzle | None]:
        """Pass positions through sieves, each dearer than the last, until patience runs out."""
        work = 0.0
        for table, view, asked in self._positions(theme, wanted.players, dice):
            yield
            worth_a_glance = wanted.may_suit(view, asked)
            work += 1 if worth_a_glance else _SIFT_WORK
            if work > _PATIENCE:
                break
            if not worth_a_glance:
                continue
            likely_best, likely_lead = _glance(view, asked, dice)
            if not wanted.suits(view, asked, likely_best, likely_lead):
                continue
            opinion = table.opinion(SOLVER, asked.moves)
            work += _SEARCH_WORK
            rival = (opinion.rivals or opinion.other_sides)[0]
            if not wanted.suits(view, asked, opinion.best.move, opinion.gap(rival)):
                continue
            work += _SEARCH_WORK
            yield
            if _is_fair(asked.theme, reason(opinion, tempting(opinion, asked)), trap=wanted.trap):
                yield
                puzzle = examined(table, SOLVER, asked, opinion)
                work += 3 * _SEARCH_WORK
                if puzzle.is_clear:
                    return puzzle
        return None

    def _positions(
        self, theme: str, players: int, dice: Dice
    ) -> Iterator[tuple[Table, View, Dilemma]]:
        """Yield the solver's decisions on that theme, from game after game played by bots."""
        while True:
            stand_in, *bots = _some(self._cast, players, dice)
            lineup = Lineup(seat_all([self._name], bots), retry=True)
            seed = dice.below(2**48)
            table = deal(lineup, seed, self._rules, first=dice.below(players))
            seats = bot_seats(table)
            earliest_round = 1 + dice.below(table.view(None).rounds)
            while (mover := table.mover) is not None:
                if mover != SOLVER:
                    seats[mover].take_turn(mover)
                    continue
                view = table.view(SOLVER)
                move = choose(stand_in, view, dice)
                only_sides = theme == "arm" and view.phase is Phase.PASS
                kept = max(view.hand, key=_worth) if only_sides else None
                asked = dilemma(view, kept)
                if (
                    view.round >= earliest_round
                    and asked.theme == theme
                    and len(asked.answers) > 1
                    and is_short(view)
                ):
                    yield table, view, asked
                table.move(SOLVER, view.decision, move)


def _some(cast: Sequence[Profile], number: int, dice: Dice) -> list[Profile]:
    """Draw so many different bots at random."""
    rest = list(cast)
    return [rest.pop(dice.below(len(rest))) for _ in range(number)]


def _worth(card: Card) -> float:
    """Return a card's worth for keeping. A wolf or a dog ranks between one sheep and two."""
    return card.sheep or 1.5


def _is_fair(theme: str, found: Reason | None, *, trap: bool) -> bool:
    """Return whether the best answer's reason is a fact that the puzzle tells."""
    if found is None:
        return False
    kind = found.fact.kind
    return kind in _FAIR_REASONS[theme] or (trap and kind in _OF_A_RAID)


def _glance(view: View, asked: Dilemma, dice: Dice) -> tuple[Move, float]:
    """Estimate the best answer's move and its lead, roughly, with no thought for habits."""
    first, *rest = asked.moves
    margins = margins_as_told(view, first, rest, dice, _GLANCE)
    # A margin is how far the first move leads, so chances are relative to that move's.
    chances = {first: 0.0}
    for move, (margin, _) in zip(rest, margins, strict=True):
        chances[move] = -margin
    best_of_each = [max(answer, key=lambda move: chances[move]) for answer in asked.answers]
    *_, second, best = sorted(best_of_each, key=lambda move: chances[move])
    return best, chances[best] - chances[second]
