"""The styles of play that the mind can recognise: what a player keeps, and whom they attack."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations, product
from math import inf
from typing import NamedTuple

from engine.rules import HAND_SIZE, WOLVES, clockwise_from, left_of, right_of
from personalities.mind.position import DOG, KINDS, WOLF, Cards, Position

_GIFT_APPEAL = (-50, 0, 1, 2, 0)  # by the code of the card passed to the target
_LIKELY_GIFTS = (DOG, 1, WOLF, 2)
_LOYALTY = 0.9  # how often a style that has a usual aim comes with it


class Aim(NamedTuple):
    """What makes a target appealing. The most appealing one is attacked."""

    per_sheep: float = 0
    per_card: float = 0
    empty_hand: float = 0
    on_left: float = 0
    recalls_gifts: bool = False

    def seat_appeal(self, seat: int, target: int, scores: Sequence[int]) -> float:
        is_left = target == left_of(seat, len(scores))
        return self.per_sheep * scores[target] + self.on_left * is_left

    def hand_appeal(self, cards: int) -> float:
        return self.per_card * cards if cards else self.empty_hand

    def chance_of(
        self, seat: int, target: int, scores: Sequence[int], sizes: Sequence[int]
    ) -> float:
        """How likely that attack looks to someone who did not see the attacker's gifts."""
        others = clockwise_from(seat, len(scores))[1:]
        seen = [self.seat_appeal(seat, t, scores) + self.hand_appeal(sizes[t]) for t in others]
        gifts = _LIKELY_GIFTS if self.recalls_gifts else (WOLF,)
        at, chance = others.index(target), 0.0
        for left, right in product(gifts, gifts):
            appeals = seen[:]
            appeals[0] += _GIFT_APPEAL[left]
            appeals[-1] += _GIFT_APPEAL[right]
            if appeals[at] == max(appeals):
                chance += 1 / appeals.count(appeals[at])
        return chance / (len(gifts) * len(gifts))


ANYONE = Aim()
MOST_CARDS = Aim(per_card=1)
FEWEST_CARDS = Aim(per_card=-1, empty_hand=-100)
LEADER = Aim(per_sheep=1, empty_hand=-100)
NEXT_DOOR = Aim(on_left=1)
SHREWD = Aim(per_sheep=0.5, per_card=-1, empty_hand=-100, recalls_gifts=True)
AIMS = {
    ANYONE: 0.2,
    MOST_CARDS: 0.25,
    LEADER: 0.25,
    SHREWD: 0.2,
    FEWEST_CARDS: 0.05,
    NEXT_DOOR: 0.05,
}


class Hunter:
    """An aim, made ready for one seat in one round."""

    def __init__(self, aim: Aim, seat: int, scores: Sequence[int]) -> None:
        players = len(scores)
        self._left, self._right = left_of(seat, players), right_of(seat, players)
        self._recalls_gifts = aim.recalls_gifts
        self._by_size = [aim.hand_appeal(cards) for cards in range(HAND_SIZE + WOLVES + 1)]
        others = clockwise_from(seat, players)[1:]
        targets = [(target, aim.seat_appeal(seat, target, scores)) for target in others]
        self._orders = list(permutations(targets))  # The first of equal targets wins.

    def target(self, position: Position, luck: float) -> int:
        best, highest = 0, -inf
        for target, appeal in self._orders[int(luck * len(self._orders))]:
            appeal += self._by_size[len(position.hands[target])]
            if self._recalls_gifts:
                if target == self._left:
                    appeal += _GIFT_APPEAL[position.from_right[target]]
                elif target == self._right:
                    appeal += _GIFT_APPEAL[position.from_left[target]]
            if appeal > highest:
                best, highest = target, appeal
        return best


class Style(NamedTuple):
    share: float  # of players, before anything is seen
    keep: Cards = ()  # best first; empty for no preference
    left: Cards = ()  # which of the other two cards goes left
    aim: Aim | None = None

    def aim_share(self, aim: Aim) -> float:
        if self.aim is None:
            return AIMS[aim]
        return _LOYALTY * (aim == self.aim) + (1 - _LOYALTY) * AIMS[aim]

    def leaning(self, cards: Cards, slip: float) -> float:
        """How many times likelier this style makes a pass than a choice at random does."""
        passes = list(dict.fromkeys(permutations(cards)))
        liked = passes
        for place, order in enumerate((self.keep, self.left)):
            if order:
                best = min((option[place] for option in liked), key=order.index)
                liked = [option for option in liked if option[place] == best]
        return slip + (1 - slip) * (cards in liked) * len(passes) / len(liked)


def _keep_orders(sheep: Cards) -> list[Cards]:
    """Every way to rank the wolf and the dog among sheep that are ranked already."""
    return [o for o in permutations(KINDS) if tuple(c for c in o if c in sheep) == sheep]


_USUAL_STYLES = (
    Style(0.16, aim=ANYONE),
    Style(0.16, (3, 2, 1, WOLF, DOG), aim=MOST_CARDS),
    Style(0.14, (WOLF, 3, 2, DOG, 1), aim=LEADER),
    Style(0.14, (DOG, 3, 2, 1, WOLF), aim=MOST_CARDS),
    Style(0.16, (3, 2, DOG, WOLF, 1), left=(DOG, 3, 2, 1, WOLF), aim=SHREWD),
    *(Style(0.01, order) for order in _keep_orders((3, 2, 1))),
    *(Style(0.002, order) for order in _keep_orders((1, 2, 3))),
)


class Repertoire:
    """The styles that a mind tells apart."""

    def __init__(self, styles: Sequence[Style], slip: float, *, even_aims: bool = False) -> None:
        self.styles = styles
        self.slip = slip  # how often anyone acts out of character
        self.aim_shares = {
            aim: [1 / len(AIMS) if even_aims else style.aim_share(aim) for style in styles]
            for aim in AIMS
        }
        self.leanings = cache(self._leanings)  # At import, these would delay the first word.

    def _leanings(self, cards: Cards) -> list[float]:
        return [style.leaning(cards, self.slip) for style in self.styles]


USUAL = Repertoire(_USUAL_STYLES, slip=0.02)
# For a bot's impressions: every order of keeping is as likely, and people often stray.
# A stored impression has a weight for each of these, in this order.
FLAT = Repertoire([Style(1, order) for order in ((), *permutations(KINDS))], 0.15, even_aims=True)
