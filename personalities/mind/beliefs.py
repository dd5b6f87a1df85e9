"""What the game so far says of each opponent's style, by Bayes' rule."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import permutations, product
from math import fsum
from operator import mul
from typing import NamedTuple

from engine import View
from engine.events import Attacked, Called, Counted, Dealt, Event, Swapped
from engine.rules import HAND_SIZE, clockwise_from, left_of, right_of
from engine.view import gifts_to
from personalities.mind.position import CODES, DOG, PASSES, WOLF, Cards, coded, less
from personalities.mind.styles import AIMS, FLAT, USUAL, Aim, Repertoire

_FADING = 0.9
_DOUBT = 1e-9


class Belief(NamedTuple):
    leanings: dict[Cards, float]  # for each pass, as in Style.leaning
    aims: dict[Aim, float]  # the chance of each


Beliefs = Mapping[int, Belief]  # by seat
Impression = Sequence[float]  # what games have shown of a player: the chance of each flat style


def combined(older: Impression, newer: Impression) -> Impression:
    """Join two impressions. People change, so the older one fades a little."""
    pairs = zip(older, newer, strict=True)
    return _normalised([max(_DOUBT, old**_FADING * new) for old, new in pairs])


def beliefs_about_opponents(view: View) -> Beliefs:
    return {
        seat: Belief({cards: _dot(styles, USUAL.leanings(cards)) for cards in PASSES}, aims)
        for seat, (styles, aims) in _inferred(view, USUAL).items()
    }


def impressions(view: View) -> dict[int, Impression]:
    """Return what this one game shows of each opponent. It is only for the bots' talk."""
    return {seat: styles for seat, (styles, _) in _inferred(view, FLAT).items()}


@cache
def stranger() -> Belief:
    """What is believed of a player who has not been watched."""
    shares = _normalised([style.share for style in USUAL.styles])
    return Belief(
        {cards: _dot(shares, USUAL.leanings(cards)) for cards in PASSES},
        {aim: _dot(shares, USUAL.aim_shares[aim]) for aim in AIMS},
    )


def _inferred(view: View, known: Repertoire) -> dict[int, tuple[list[float], dict[Aim, float]]]:
    aim_fits = _aim_fits(view, known.slip)
    shares = {seat: [style.share for style in known.styles] for seat in aim_fits}
    by_style = [*zip(*known.aim_shares.values(), strict=True)]
    fits = {seat: [_dot(each, aim_fits[seat].values()) for each in by_style] for seat in aim_fits}
    beliefs = {seat: _normalised([*map(mul, shares[seat], fits[seat])]) for seat in fits}
    start = 0
    for end, event in enumerate(view.events, 1):
        if isinstance(event, Dealt):
            start = end
        elif isinstance(event, Counted):
            beliefs = _after_round(beliefs, view.events[start:end], known.leanings)
    result = {}
    for seat, belief in beliefs.items():
        from_passes = [share / fit for share, fit in zip(belief, fits[seat], strict=True)]
        aims = {
            a: fit * _dot(from_passes, known.aim_shares[a]) for a, fit in aim_fits[seat].items()
        }
        result[seat] = belief, aims
    return result


def _aim_fits(view: View, slip: float) -> dict[int, dict[Aim, float]]:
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
                fits[event.seat][aim] *= (1 - slip) * chance + slip / (view.players - 1)
            sizes[event.target] -= event.dog
            if event.theft:
                thief, victim = event.theft
                sizes[thief] += 1
                sizes[victim] -= 1
    return fits


def _after_round(
    beliefs: dict[int, list[float]],
    events: Sequence[Event],
    leanings: Callable[[Cards], list[float]],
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
        fits = [_dot(each, support[seat].values()) for each in by_style]
        updated[seat] = _normalised(list(map(mul, belief, fits)))
    return updated


def _dot(first: Iterable[float], second: Iterable[float]) -> float:
    return fsum(map(mul, first, second))  # Unlike sum, fsum is the same in every Python.


def _normalised(weights: Sequence[float]) -> list[float]:
    total = fsum(weights)
    return [weight / total for weight in weights]


def possible_passes(events: Sequence[Event]) -> Iterator[tuple[list[Cards], float]]:
    """Each seat's pass in a finished round, with the chance of the draws that it takes."""
    (swapped,) = (event for event in events if isinstance(event, Swapped))
    (called,) = (event for event in events if isinstance(event, Called))
    players = len(called.wolves)
    for hands, chance in _before_attacks(events).items():
        sources = [
            _sources(hand + (WOLF,) * called.wolves[seat], seat, swapped)
            for seat, hand in enumerate(hands)
        ]
        for held in product(*sources):
            passes: list[Cards] = [
                (held[s][0], held[left_of(s, players)][2], held[right_of(s, players)][1])
                for s in range(players)
            ]
            yield passes, chance


def _sources(hand: Cards, seat: int, swapped: Swapped) -> list[Cards]:
    """Each way to see a hand as (kept, from the left, from the right) that fits the gifts seen."""
    from_left, from_right = gifts_to(seat, swapped)
    return [
        cards
        for cards in dict.fromkeys(permutations(hand))
        if (from_left is None or cards[1] == CODES[from_left])
        and (from_right is None or cards[2] == CODES[from_right])
    ]


def _before_attacks(events: Sequence[Event]) -> dict[tuple[Cards, ...], float]:
    (counted,) = (event for event in events if isinstance(event, Counted))
    positions = {tuple(map(coded, counted.hands)): 1.0}
    for attack in reversed([event for event in events if isinstance(event, Attacked)]):
        earlier: dict[tuple[Cards, ...], float] = {}
        for after, chance in positions.items():
            for hands, draw in _undone(attack, after):
                earlier[hands] = earlier.get(hands, 0) + chance * draw
        positions = earlier
    return positions


def _undone(attack: Attacked, after: tuple[Cards, ...]) -> Iterator[tuple[tuple[Cards, ...], int]]:
    """The hands before an attack, each with the number of draws that lead from it to `after`."""
    options = [(list(after), 1)]
    if attack.theft:
        thief, victim = attack.theft
        options = []
        for card in dict.fromkeys(after[thief]):
            if attack.card is None or card == CODES[attack.card]:
                hands = list(after)
                hands[thief] = less(hands[thief], card)
                hands[victim] += (card,)
                options.append((hands, hands[victim].count(card)))
    for hands, draws in options:
        if attack.target is not None:
            if attack.dog:
                hands[attack.target] += (DOG,)
            elif DOG in hands[attack.target]:
                continue
        yield tuple(tuple(sorted(hand)) for hand in hands), draws
