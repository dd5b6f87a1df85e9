"""The printed numbers, the seating, and the three house rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards import SHEEP_CARDS, Card
from engine.problem import Problem

WOLVES = 6
DOGS = 4
SHEEP_CARD_TOTAL = 22
MOST_SHEEP = 3 * SHEEP_CARD_TOTAL  # in any box
HAND_SIZE = 3
ROUNDS = {3: 4, 4: 3, 5: 2}  # by the number of players
DOG_TAKES = ("blind", "chosen")
WOLVES_ATTACK = ("must", "may")


@dataclass(frozen=True)
class HouseRules:
    # How many cards show one, two and three sheep. The box does not say: this is an assumption.
    sheep_cards: tuple[int, ...] = (10, 8, 4)
    dog_takes: str = "blind"
    wolves_attack: str = "must"

    def __post_init__(self) -> None:
        counts = self.sheep_cards
        if len(counts) != len(SHEEP_CARDS) or min(counts) < 0 or sum(counts) != SHEEP_CARD_TOTAL:
            raise Problem("sheep-total", total=sum(counts))
        for word, known in (self.dog_takes, DOG_TAKES), (self.wolves_attack, WOLVES_ATTACK):
            if word not in known:
                raise Problem("unknown-word", word=word, known=known)

    def deck(self) -> list[Card]:
        cards = [Card.WOLF] * WOLVES + [Card.DOG] * DOGS
        for card, count in zip(SHEEP_CARDS, self.sheep_cards, strict=True):
            cards += [card] * count
        return cards

    def to_data(self) -> dict[str, object]:
        return {
            "sheep_cards": {str(sheep): n for sheep, n in enumerate(self.sheep_cards, 1)},
            "dog_takes": self.dog_takes,
            "wolves_attack": self.wolves_attack,
        }


DEFAULT_RULES = HouseRules()


def rounds_for(players: int) -> int:
    if players not in ROUNDS:
        raise Problem("player-count", count=players)
    return ROUNDS[players]


def left_of(seat: int, players: int) -> int:
    return (seat + 1) % players


def right_of(seat: int, players: int) -> int:
    return (seat - 1) % players


def clockwise_from(seat: int, players: int) -> list[int]:
    return [*range(seat, players), *range(seat)]


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    best = max(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)
