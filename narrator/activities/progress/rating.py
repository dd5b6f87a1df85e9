"""The kinds of decision, and from their costs a level, a trend and a weakest theme."""

from bisect import bisect
from collections.abc import Sequence
from math import comb, sqrt
from statistics import fmean, variance
from typing import NamedTuple

from engine import Card, Move, Phase, View
from engine.view import known_cards
from narrator.storage.progress import Standing, ThemeResult
from personalities.mind import Prospect

THEMES = ("keep", "arm", "dog", "thin", "last")
PLAIN_RAID = "raid"  # A mistake of this kind comes back, but there are no puzzles on it.
CLEAR = 0.04  # the lead, in the chance of winning, at which an answer is right or wrong
LEVELS = ("expert", "skilled", "steady", "learner", "beginner")
_BOUNDS = (0.018, 0.036, 0.05, 0.065)  # the mean cost at which each level ends
FEWEST_CHOICES = 4
_USUAL_VARIANCE, _USUAL_WEIGHT = 0.06**2, 4  # A few lucky choices must not look like certainty.
_FEWEST_FOR_A_TREND = 40
_Z = 1.645
_FEWEST_ANSWERS = 6
_FLUKE = 0.05 / len(THEMES)  # Any of the themes could look worst by chance.


class Dilemma(NamedTuple):
    theme: str
    answers: list[list[Move]]  # each with the moves that give it
    kept: Card | None = None  # if only the sides are left to choose

    @property
    def moves(self) -> list[Move]:
        return [move for answer in self.answers for move in answer]

    def answer_of(self, move: Move) -> list[Move]:
        return next((answer for answer in self.answers if move in answer), [])

    def chance(self, answer: Sequence[Move], prospects: Sequence[Prospect]) -> float:
        return max(prospect.chance for prospect in prospects if prospect.move in answer)


def dilemma(view: View, kept: Card | None = None) -> Dilemma:
    if kept:
        return Dilemma("arm", [[move] for move in view.moves if move[0] == kept], kept)
    gists = dict.fromkeys(move[0] for move in view.moves)
    return Dilemma(_theme(view), [[m for m in view.moves if m[0] == gist] for gist in gists])


def _theme(view: View) -> str:
    raid = view.phase is Phase.ATTACK
    if raid and any(known.card is Card.DOG for known in known_cards(view)):
        return "dog"
    if view.round == view.rounds:
        return "last"
    sizes = {size for seat, size in enumerate(view.hand_sizes) if seat != view.me}
    if not raid:
        return "keep"
    return "thin" if len(sizes) > 1 else PLAIN_RAID


class Rating(NamedTuple):
    cost: float  # the mean chance of winning that a real decision lost
    error: float

    @staticmethod
    def of(costs: Sequence[float]) -> "Rating":
        spread = variance(costs) * (len(costs) - 1) + _USUAL_VARIANCE * _USUAL_WEIGHT
        return Rating(fmean(costs), sqrt(spread / (len(costs) - 1 + _USUAL_WEIGHT) / len(costs)))

    def level(self, errors: float = 0) -> int:
        return bisect(_BOUNDS, self.cost + errors * self.error)

    @property
    def range(self) -> tuple[int, int]:
        """The best and the worst level that fit, nine times in ten."""
        return self.level(-_Z), self.level(_Z)


def trend(costs: Sequence[float]) -> str:
    """Compare the newer half with the older."""
    if len(costs) < _FEWEST_FOR_A_TREND:
        return "unknown"
    new, old = Rating.of(costs[: len(costs) // 2]), Rating.of(costs[len(costs) // 2 :])
    gain = (old.cost - new.cost) / sqrt(old.error**2 + new.error**2)
    return "up" if gain > _Z else "down" if gain < -_Z else "level"


def weakest(answers: Sequence[ThemeResult]) -> str | None:
    """Return the theme whose misses are too many for chance, by Fisher's exact test."""
    answers = [answer for answer in answers if answer.theme in THEMES]
    total, misses = len(answers), sum(answer.missed for answer in answers)
    flukes = {}
    for theme in THEMES:
        own = [answer.missed for answer in answers if answer.theme == theme]
        if len(own) >= _FEWEST_ANSWERS:
            as_bad = range(sum(own), len(own) + 1)
            ways = sum(comb(misses, n) * comb(total - misses, len(own) - n) for n in as_bad)
            flukes[theme] = ways / comb(total, len(own))
    return min((t for t in flukes if flukes[t] < _FLUKE), key=flukes.__getitem__, default=None)


STEPS_A_LEVEL = 3  # A solved puzzle is one step up, and a missed one two down.
TOP = len(LEVELS) * STEPS_A_LEVEL - 1


def step_of(standing: Standing) -> int:
    """Return the step on the puzzles' ladder. At first it is the lowest that the games allow."""
    if standing.step is not None:
        return max(0, min(TOP, standing.step))
    if len(standing.costs) < FEWEST_CHOICES:
        return 0
    return (len(LEVELS) - 1 - Rating.of(standing.costs).range[1]) * STEPS_A_LEVEL


def step_after(step: int, *, missed: bool) -> int:
    return max(0, step - 2) if missed else min(TOP, step + 1)


def level_at(step: int) -> int:
    return step // STEPS_A_LEVEL + 1
