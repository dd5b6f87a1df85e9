"""What a seat knows: all that bots, hints and narration are given."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from engine.cards import Card, Hand
from engine.events import Attacked, Challenged, Dealt, Event, Passed, Swapped
from engine.moves import Move, Phase
from engine.rules import HouseRules, left_of, right_of


class View(NamedTuple):
    seat: int | None  # None for the table, which holds no cards
    players: int
    rules: HouseRules
    round: int
    rounds: int
    first: int
    phase: Phase
    waiting: tuple[int, ...]  # the seats that may move now
    hand: Hand
    hand_sizes: tuple[int, ...]
    wolves: tuple[int, ...]  # face up and yet to attack
    scores: tuple[int, ...]
    moves: tuple[Move, ...]  # this seat's legal moves now
    decision: int  # how many moves this seat has made
    events: tuple[Event, ...]  # only ever grows

    @property
    def me(self) -> int:
        if self.seat is None:
            raise ValueError("the table's view has no seat")
        return self.seat

    @property
    def left(self) -> int:
        return left_of(self.me, self.players)

    @property
    def right(self) -> int:
        return right_of(self.me, self.players)

    @property
    def this_round(self) -> tuple[Event, ...]:
        return latest_round(self.events)


def round_start(events: Sequence[Event]) -> int:
    """The index of the latest deal."""
    return max(n for n, event in enumerate(events) if isinstance(event, Dealt))


def latest_round(events: Sequence[Event]) -> tuple[Event, ...]:
    return tuple(events[round_start(events) :])


def gifts_to(seat: int, swap: Swapped) -> tuple[Card | None, Card | None]:
    """The cards that a seat got from its left and from its right."""
    players = len(swap.left)
    return swap.right[left_of(seat, players)], swap.left[right_of(seat, players)]


def seen_by(seats: Collection[int], events: Iterable[Event]) -> Iterator[Event]:
    """Hide every card that none of `seats` has seen."""
    for event in events:
        if isinstance(event, Passed):
            if event.seat in seats:
                yield event
        elif isinstance(event, Dealt):
            hands = tuple(hand if seat in seats else () for seat, hand in enumerate(event.hands))
            yield Dealt(event.round, event.first, hands)
        elif isinstance(event, Swapped):
            yield Swapped(_gifts(event.left, 1, seats), _gifts(event.right, -1, seats))
        elif isinstance(event, Attacked) and not _involves(event, seats):
            yield event._replace(card=None)
        elif isinstance(event, Challenged) and not _involves(event, seats):
            yield event._replace(hand=())
        else:
            yield event


def _involves(event: Attacked | Challenged, seats: Collection[int]) -> bool:
    return event.seat in seats or event.target in seats


def _gifts(
    sent: tuple[Card | None, ...], step: int, seats: Collection[int]
) -> tuple[Card | None, ...]:
    return tuple(
        card if giver in seats or (giver + step) % len(sent) in seats else None
        for giver, card in enumerate(sent)
    )


class Known(NamedTuple):
    holder: int
    card: Card
    how: str  # passed or took
    sure: bool = True  # whether it must still be there


def known_cards(view: View) -> list[Known]:
    cards: list[Known] = []

    def forget(seat: int | None, card: Card) -> None:
        if found := next((entry for entry in cards if entry[:2] == (seat, card)), None):
            cards.remove(found)

    for event in view.this_round:
        if isinstance(event, Passed) and event.seat == view.seat:
            gifts = (view.left, event.left), (view.right, event.right)
            cards += [Known(seat, card, "passed") for seat, card in gifts if card != Card.WOLF]
        elif isinstance(event, Attacked):
            forget(event.target, Card.DOG)  # It was played, or else it was gone.
            if event.theft and event.card:
                thief, victim = event.theft
                forget(victim, event.card)
                if thief != view.seat:
                    cards.append(Known(thief, event.card, "took"))
            elif event.theft:
                cards[:] = [k._replace(sure=k.sure and k.holder != event.theft[1]) for k in cards]
    return [entry for entry in cards if view.hand_sizes[entry.holder]]
