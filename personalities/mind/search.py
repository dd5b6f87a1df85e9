"""Races the candidate moves, spending its rollouts on those that may still be best."""

from collections.abc import Sequence
from itertools import islice
from math import fsum, sqrt
from operator import mul, sub
from random import Random
from typing import NamedTuple

from engine import Move, View
from engine.chance import Dice
from personalities.mind.beliefs import beliefs_about_opponents
from personalities.mind.rollouts import Rollouts

FULL_EFFORT = 1800  # the most rollouts that one decision may take
LIGHT_EFFORT = 60
_HEAT_PART = 36  # A heat has one guess for each this many rollouts of effort.
_SMALLEST_HEAT = 8
_FEWEST_HEATS = 3  # Even a move with no rival needs enough guesses for its odds.
_DOUBT = 1.6  # A move drops out when it trails by this many standard errors.
_TRIFLE = 0.002  # A gain in chance this small is not worth more rollouts.
_SHEEP_WORTH = 1e-4  # Sheep only break ties, as in a game already won or lost.


class Prospect(NamedTuple):
    move: Move
    chance: float  # the estimated share of the win, from 0 to 1
    sheep: float  # the sheep that this seat expects to bank this round


class Margin(NamedTuple):
    """How much more often one move wins than another."""

    size: float
    error: float  # the standard error


class _Runner(NamedTuple):
    """A move and its outcome on each guess, up to the one where it dropped out."""

    move: Move
    chances: list[float]
    sheep: list[float]


def weigh(
    view: View, dice: Dice, effort: int = FULL_EFFORT, moves: Sequence[Move] | None = None
) -> list[Prospect]:
    """The prospects of `moves`, or of every legal move, best first."""
    runners = [_Runner(move, [], []) for move in (view.moves if moves is None else moves)]
    if not runners:
        return []
    beliefs = beliefs_about_opponents(view)
    rollouts = Rollouts(view, beliefs, Random(dice.below(2**64)).random, tries=effort)
    best, weights = _race(runners, rollouts, effort)
    chance, sheep = _mean(best.chances, weights), _mean(best.sheep, weights)
    # The others are measured by their gaps to the best, which are far steadier than their means.
    others = [
        Prospect(
            runner.move,
            max(0.0, chance - max(0.0, _mean(_gaps(best.chances, runner.chances), weights))),
            max(0.0, sheep - _mean(_gaps(best.sheep, runner.sheep), weights)),
        )
        for runner in runners
        if runner is not best
    ]
    others.sort(key=lambda prospect: (-prospect.chance, -prospect.sheep))
    return [Prospect(best.move, chance, sheep), *others]


def _race(running: list[_Runner], rollouts: Rollouts, effort: int) -> tuple[_Runner, list[float]]:
    """The winner, and the weight of each guess that it was run on."""
    heat = max(effort // _HEAT_PART, _SMALLEST_HEAT)
    weights: list[float] = []
    while True:
        for weight, outcomes in islice(rollouts.trials([r.move for r in running]), heat):
            weights.append(weight)
            for runner, (chance, sheep) in zip(running, outcomes, strict=True):
                runner.chances.append(chance)
                runner.sheep.append(sheep)
        effort -= heat * len(running)
        best = max(running, key=lambda runner: _worth(runner, weights))
        running = [r for r in running if r is best or _may_catch(r, best, weights)]
        settled = len(running) == 1 and len(weights) >= _FEWEST_HEATS * heat
        if settled or effort < heat * len(running):
            return best, weights


def _worth(runner: _Runner, weights: Sequence[float]) -> float:
    return _mean(runner.chances, weights) + _SHEEP_WORTH * _mean(runner.sheep, weights)


def _may_catch(runner: _Runner, best: _Runner, weights: Sequence[float]) -> bool:
    gap, error = margin(best.chances, runner.chances, weights)
    return gap + _TRIFLE < _DOUBT * error


def margin(first: Sequence[float], second: Sequence[float], weights: Sequence[float]) -> Margin:
    gaps = _gaps(first, second)
    gap = _mean(gaps, weights)
    errors = [(each - gap) * weight for each, weight in zip(gaps, weights, strict=True)]
    return Margin(gap, sqrt(fsum(map(mul, errors, errors))) / fsum(weights))


def _gaps(best: Sequence[float], other: Sequence[float]) -> list[float]:
    return list(map(sub, best, other))


def _mean(values: Sequence[float], weights: Sequence[float]) -> float:
    """The weighted mean over the guesses that `values` covers, which are the first ones."""
    return fsum(map(mul, values, weights)) / fsum(weights[: len(values)])
