"""Small questions about the events so far."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import TypeVar

from engine import Card, Phase, View
from engine.events import Attacked, Called, Counted, Dealt, Ended, Event, Passed, Swapped
from engine.rules import HAND_SIZE, ROUNDS, leaders
from engine.view import gifts_to, latest_round

E = TypeVar("E")
MOST_ROUNDS = max(ROUNDS.values())


def only(kind: type[E], events: Sequence[Event]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


def scores_after(events: Sequence[Event], players: int) -> tuple[int, ...]:
    counts = only(Counted, events)
    return counts[-1].scores if counts else (0,) * players


def held(seat: int, events: Sequence[Event]) -> list[Card]:
    """A seat's hand after these events, which must be the ones that it saw."""
    hand: list[Card] = []
    for event in latest_round(events):
        if isinstance(event, Dealt):
            hand = list(event.hands[seat])
        elif isinstance(event, Passed) and event.seat == seat:
            hand = [event.keep]
        elif isinstance(event, Swapped):
            hand += filter(None, gifts_to(seat, event))
        elif isinstance(event, Called):
            hand = [card for card in hand if card != Card.WOLF]
        elif isinstance(event, Attacked):
            if event.dog and event.target == seat:
                hand.remove(Card.DOG)
            if event.card and event.theft and seat in event.theft:
                if event.theft[0] == seat:
                    hand.append(event.card)
                else:
                    hand.remove(event.card)
    return hand


def rounds_in(events: Sequence[Event]) -> list[Sequence[Event]]:
    starts = [n for n, event in enumerate(events) if isinstance(event, Dealt)]
    return [events[start:end] for start, end in pairwise([*starts, len(events)])]


def rounds_asked(view: View, hints: Collection[str]) -> list[tuple[int, Sequence[Event]]]:
    """Return the round that a question names, with its number, or else every round."""
    named = {f"round-{n}": n for n in range(1, MOST_ROUNDS + 1)}
    named["last-round"] = view.round if view.phase is Phase.OVER else view.round - 1
    named["this-round"] = view.round
    wanted = next((number for hint, number in named.items() if hint in hints), None)
    return [
        (n, events) for n, events in enumerate(rounds_in(view.events), 1) if wanted in (None, n)
    ]


def as_of(view: View, events: Sequence[Event]) -> View:
    """The seat's view as it stood after these events, for questions. It offers no moves."""
    tonight, deal = latest_round(events), only(Dealt, events)[-1]
    wolves = [n for call in only(Called, tonight) for n in call.wolves] or [0] * view.players
    sizes = [HAND_SIZE - shown for shown in wolves]
    for attack in only(Attacked, tonight):
        wolves[attack.seat] -= 1
        if attack.target is not None:
            sizes[attack.target] -= attack.dog
        for seat, change in zip(attack.theft or (), (1, -1), strict=False):
            sizes[seat] += change
    phase = Phase.ATTACK if only(Called, tonight) else Phase.PASS
    return view._replace(
        round=deal.round,
        first=deal.first,
        phase=Phase.OVER if only(Ended, tonight) else phase,
        hand=() if view.seat is None else tuple(held(view.me, events)),
        hand_sizes=tuple(sizes),
        wolves=tuple(wolves),
        scores=scores_after(events, view.players),
        moves=(),
        events=tuple(events),
    )


def came_from_behind(events: Sequence[Event], end: Ended) -> bool:
    counts = only(Counted, events)
    if len(end.winners) > 1 or len(counts) < 2:
        return False
    return end.winners[0] not in leaders(counts[-2].scores)
