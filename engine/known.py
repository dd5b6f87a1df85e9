"""The cards that a seat has seen go into other hands this round."""

from typing import NamedTuple

from engine.cards import Card
from engine.events import Attacked, Passed
from engine.view import View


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
