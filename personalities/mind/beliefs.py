"""What the game so far says of each opponent's style, by Bayes' rule."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import fsum
from operator import mul
from typing import NamedTuple

from engine import View
from engine.events import Attacked, Called, Counted, Dealt, Event
from engine.rules import HAND_SIZE, clockwise_from
from personalities.mind.aims import Aim
from personalities.mind.hindsight import possible_passes
from personalities.mind.position import PASSES, Cards
from personalities.mind.styles import AIM_SHARES, AIMS, SLIP, STYLES, leanings


class Belief(NamedTuple):
    leanings: dict[Cards, float]  # for each pass, as in Style.leaning
    aims: dict[Aim, float]  # the chance of each


Beliefs = Mapping[int, Belief]  # by seat


def beliefs_about_opponents(view: View) -> Beliefs:
    aim_fits = _aim_fits(view)
    fits = {seat: _style_fits(by_aim) for seat, by_aim in aim_fits.items()}
    beliefs = {
        seat: _normalised([style.share * fit for style, fit in zip(STYLES, by_style, strict=True)])
        for seat, by_style in fits.items()
    }
    start = 0
    for end, event in enumerate(view.events, 1):
        if isinstance(event, Dealt):
            start = end
        elif isinstance(event, Counted):
            beliefs = _after_round(beliefs, view.events[start:end])
    result = {}
    for seat, belief in beliefs.items():
        from_passes = [share / fit for share, fit in zip(belief, fits[seat], strict=True)]
        result[seat] = Belief(
            {cards: _dot(belief, leanings(cards)) for cards in PASSES},
            {aim: fit * _dot(from_passes, AIM_SHARES[aim]) for aim, fit in aim_fits[seat].items()},
        )
    return result


@cache
def stranger() -> Belief:
    """What is believed of a player who has not been watched."""
    shares = _normalised([style.share for style in STYLES])
    return Belief(
        {cards: _dot(shares, leanings(cards)) for cards in PASSES},
        {aim: _dot(shares, AIM_SHARES[aim]) for aim in AIMS},
    )


def _aim_fits(view: View) -> dict[int, dict[Aim, float]]:
    """For each opponent, the chance of all its attacks under each aim."""
    fits = {seat: dict.fromkeys(AIMS, 1.0) for seat in clockwise_from(view.me, view.players)[1:]}
    scores, sizes = (0,) * view.players, []
    for event in view.events:
        if isinstance(event, Called):
            sizes = [HAND_SIZE - wolves for wolves in event.wolves]
        elif isinstance(event, Counted):
            scores = event.scores
        elif isinstance(event, Attacked) and event.target is not None:
            for aim in fits.get(event.seat, ()):
                chance = aim.chance_of(event.seat, event.target, scores, sizes)
                fits[event.seat][aim] *= (1 - SLIP) * chance + SLIP / (view.players - 1)
            sizes[event.target] -= event.dog
            if event.theft:
                thief, victim = event.theft
                sizes[thief] += 1
                sizes[victim] -= 1
    return fits


def _style_fits(aim_fits: dict[Aim, float]) -> list[float]:
    return [_dot(shares, aim_fits.values()) for shares in zip(*AIM_SHARES.values(), strict=True)]


def _after_round(
    beliefs: dict[int, list[float]], events: Sequence[Event]
) -> dict[int, list[float]]:
    stories = list(possible_passes(events))
    expected = {
        seat: {cards: _dot(belief, leanings(cards)) for cards in {p[seat]: 0 for p, _ in stories}}
        for seat, belief in beliefs.items()
    }
    support = {seat: dict.fromkeys(by_pass, 0.0) for seat, by_pass in expected.items()}
    for passes, chance in stories:
        for seat in beliefs:
            chance *= expected[seat][passes[seat]]
        for seat in beliefs:
            support[seat][passes[seat]] += chance / expected[seat][passes[seat]]
    updated = {}
    for seat, belief in beliefs.items():
        by_style = zip(*(leanings(cards) for cards in support[seat]), strict=True)
        fits = [_dot(leanings, support[seat].values()) for leanings in by_style]
        updated[seat] = _normalised(list(map(mul, belief, fits)))
    return updated


def _dot(first: Iterable[float], second: Iterable[float]) -> float:
    return fsum(map(mul, first, second))  # Unlike sum, fsum is the same in every Python.


def _normalised(weights: Sequence[float]) -> list[float]:
    total = fsum(weights)
    return [weight / total for weight in weights]
