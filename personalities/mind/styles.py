"""The styles of play that the mind can recognise, and how common it takes each to be."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from typing import NamedTuple

from personalities.mind.aims import ANYONE, FEWEST_CARDS, LEADER, MOST_CARDS, NEXT_DOOR, SHREWD, Aim
from personalities.mind.position import DOG, KINDS, WOLF, Cards

AIMS = {
    ANYONE: 0.2,
    MOST_CARDS: 0.25,
    LEADER: 0.25,
    SHREWD: 0.2,
    FEWEST_CARDS: 0.05,
    NEXT_DOOR: 0.05,
}
_LOYALTY = 0.9  # how often a style that has a usual aim comes with it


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
