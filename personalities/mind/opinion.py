"""The coach's opinion of one decision, with reasons that are tested by taking them away."""

from functools import cache, cached_property
from typing import NamedTuple

from engine import Attack, Card, Move, View
from personalities.mind.facts import Fact, World, facts_between
from personalities.mind.search import Prospect

ABOUT_EQUAL = 0.02  # A smaller gap in the chance of winning may be the search's own error.
_GUESSES = 1700  # shared among the facts of a comparison and the seats, so that a hint comes soon
_EVIDENT = ("empty", "card")  # These need no testing.
_LEAST_SHARE = 0.25  # of the margin, for a fact to count as its reason


class Effect(NamedTuple):
    size: float  # how much of the margin goes with the fact
    fact: Fact


class Opinion:
    def __init__(self, view: View, prospects: list[Prospect], luck: int) -> None:
        self.view, self.prospects, self._luck = view, prospects, luck
        self.best = prospects[0]
        self._effects = cache(self.effects)

    def gap(self, prospect: Prospect) -> float:
        return self.best.chance - prospect.chance

    def is_worse(self, prospect: Prospect) -> bool:
        return self.gap(prospect) >= ABOUT_EQUAL

    @property
    def rivals(self) -> list[Prospect]:
        """The best move with each other card or target, the nearest first."""
        gists: dict[object, Prospect] = {}
        for prospect in self.prospects:
            gists.setdefault(prospect.move[0], prospect)
        return [*gists.values()][1:]

    @property
    def other_sides(self) -> list[Prospect]:
        """The best pass with its gifts exchanged, if they differ."""
        return [p for p in self.prospects[1:] if p.move[0] == self.best.move[0]]

    def reasons(self, rival: Prospect) -> list[Fact]:
        """Return the facts that put the best move above that one, the plain and weighty first."""
        much = max(ABOUT_EQUAL / 2, _LEAST_SHARE * self.gap(rival))
        effects = self._effects(rival.move)
        chief = [fact for size, fact in effects if size >= much or fact.kind in _EVIDENT]
        lesser = [fact for size, fact in effects if size > ABOUT_EQUAL / 4 and fact not in chief]
        return [*sorted(chief, key=_subtlety), *lesser]

    def effects(self, rival: Move, guesses: int = _GUESSES) -> list[Effect]:
        """Each fact's effect, largest first. All worlds share their luck, so only facts differ."""
        move = self.best.move
        facts = dict(facts_between(self._world, move, rival))
        share = guesses // max(3, len(facts) + 1) // self.view.players
        whole, *without = (
            world.margins(move, [rival], self._luck, share)[0].size
            for world in (self._world, *facts.values())
        )
        found = [Effect(whole - left, fact) for fact, left in zip(facts, without, strict=True)]
        if not isinstance(move, Attack) and move[0] != rival[0]:
            # Were the two cards alike, nothing would be left of the margin.
            found.append(Effect(whole, Fact("card", card=move[0])))
        return sorted(found, key=lambda effect: -effect.size)

    def chance_held(self, seat: int, card: Card) -> float:
        return self._world.chance_held(seat, card, self._luck, _GUESSES // 3)

    @cached_property
    def _world(self) -> World:
        return World.of(self.view)


def _subtlety(fact: Fact) -> int:
    if fact.kind in ("empty", "pack") or (fact.kind == "known" and fact.card is Card.DOG):
        return 0
    return {"card": 2, "keeps": 3, "armed": 3, "before": 3}.get(fact.kind, 1)
