"""What the search goes by, and the facts that may favour a move, each with the world without it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from engine import Attack, Card, Move, Pass, Phase, View
from engine.events import Attacked
from engine.rules import clockwise_from
from engine.view import known_cards
from personalities.mind import styles
from personalities.mind.beliefs import Belief, Beliefs, beliefs_about_opponents, stranger
from personalities.mind.guesses import guess_passes, guess_positions, unseen_cards
from personalities.mind.position import CODES, DOG, PASSES, WOLF, Cards, Position, less
from personalities.mind.rollouts import Alter, Rollouts
from personalities.mind.search import Margin, margin

_TRIES_A_GUESS = 4
_AIMS = {
    styles.MOST_CARDS: "most-cards",
    styles.FEWEST_CARDS: "fewest-cards",
    styles.LEADER: "leader",
    styles.NEXT_DOOR: "left",
}
_PLAIN_AIM = 0.6  # the belief at which an aim is worth naming
_PLAIN_LIKING = 1.4  # and how many times likelier than usual a card must be kept


class World(NamedTuple):
    view: View
    beliefs: Beliefs
    alter: Alter | None = None

    @staticmethod
    def of(view: View) -> "World":
        return World(view, beliefs_about_opponents(view))

    def margins(self, move: Move, rivals: Sequence[Move], luck: int, guesses: int) -> list[Margin]:
        """The move's margin over each rival. Unlike the race, it tries all on every guess."""
        tries = _TRIES_A_GUESS * guesses
        rollouts = Rollouts(self.view, self.beliefs, Random(luck).random, tries, self.alter)
        weights, outcomes = zip(*islice(rollouts.trials([move, *rivals]), guesses), strict=True)
        own, *others = ([chance for chance, _ in each] for each in zip(*outcomes, strict=True))
        return [margin(own, other, weights) for other in others]

    def chance_held(self, seat: int, card: Card, luck: int, guesses: int) -> float:
        view, beliefs, _ = self
        if view.phase is Phase.PASS:
            hands = ((p[seat], 1.0) for p in guess_passes(view, beliefs, Random(luck).random))
        else:
            found = guess_positions(view, beliefs, Random(luck).random, _TRIES_A_GUESS * guesses)
            hands = ((position.hands[seat], weight) for position, weight in found)
        sample = [*islice(hands, guesses)]
        return sum(w for hand, w in sample if CODES[card] in hand) / sum(w for _, w in sample)


class Fact(NamedTuple):
    kind: str
    seat: int | None = None  # whom it is about
    other: int | None = None  # and compared with whom
    card: Card | None = None


Facts = Iterator[tuple[Fact, World]]


def facts_between(world: World, move: Move, rival: Move) -> Facts:
    view = world.view
    if isinstance(move, Attack) and isinstance(rival, Attack):
        seats = [target for target in (move.target, rival.target) if target is not None]
        yield from _hands(world, seats)
        yield from _risks(world, move.target, rival.target)
        yield from _likings(world, seats)
        yield from _scores(world, seats)
        yield from _standing(world)
    elif isinstance(move, Pass) and move[0] == rival[0]:  # They differ only in the sides.
        sides = [view.left, view.right]
        early, late = sorted(sides, key=clockwise_from(view.first, view.players).index)
        yield Fact("before", early, late), _with(world, first=late)
        yield from _scores(world, sides)
        yield from _likings(world, sides)
        yield from _aims(world, sides)
    else:
        yield from _standing(world)
        if isinstance(move, Pass) and view.first in (view.me, view.left):
            first = view.first == view.me
            fact = Fact("first" if first else "last")
            yield fact, _with(world, first=view.left if first else view.me)
        yield from _aims(world, [view.left, view.right])


def _with(world: World, first: int | None = None, scores: dict[int, int] | None = None) -> World:
    view = world.view
    totals = tuple((scores or {}).get(seat, total) for seat, total in enumerate(view.scores))
    changed = view._replace(first=view.first if first is None else first, scores=totals)
    return world._replace(view=changed)


def _standing(world: World) -> Facts:
    view = world.view
    rival = max(world.beliefs, key=view.scores.__getitem__)
    if lead := view.scores[view.me] - view.scores[rival]:
        fact = Fact("ahead" if lead > 0 else "behind", view.me, rival)
        yield fact, _with(world, scores={view.me: view.scores[rival]})


def _scores(world: World, seats: Sequence[int]) -> Facts:
    scores = world.view.scores
    low, high = min(seats, key=scores.__getitem__), max(seats, key=scores.__getitem__)
    if low != high:
        yield Fact("score", high, low), _with(world, scores={low: scores[high]})


def _hands(world: World, seats: Sequence[int]) -> Facts:
    view = world.view
    known = known_cards(view)
    held = [*dict.fromkeys(entry[:2] for entry in known if entry.holder in seats)]
    for holder, card in held:
        if sum(same == card for _, same in held) > 1:
            continue  # What both hold favours neither.
        yield Fact("known", holder, card=card), _redrawn(world, holder, [CODES[card]], 0)
    raided = [a for a in view.this_round if isinstance(a, Attacked) and a.taken and not a.dog]
    seat = seats[0]
    if any(raid.target == seat for raid in raided):
        sure = [CODES[entry.card] for entry in known if entry.holder == seat and entry.sure]
        yield Fact("unguarded", seat), _redrawn(world, seat, sure, 0, but=True)
    thin, *others = sorted(seats, key=view.hand_sizes.__getitem__)
    more = view.hand_sizes[others[0]] - view.hand_sizes[thin] if others else 0
    if more and (thin == seats[0] or not view.hand_sizes[thin]):
        kind = "thin" if view.hand_sizes[thin] else "empty"
        yield Fact(kind, thin, others[0]), _redrawn(world, thin, [], more)


def _redrawn(world: World, seat: int, cards: list[int], more: int, *, but: bool = False) -> World:
    """A world in which a hand's `cards`, or all `but` those, are redrawn, and `more` added."""
    barred = (WOLF, DOG) if cards == [DOG] and not but else (WOLF,)
    pile, luck = [c for c in unseen_cards(world.view) if c not in barred] or [1], Random(0).random

    def alter(position: Position) -> None:
        hand = rest = position.hands[seat]
        for card in cards:
            rest = less(rest, card) if card in rest else rest
        kept: Cards = tuple(card for card in cards if card in hand) if but else rest
        drawn = (pile[int(luck() * len(pile))] for _ in range(len(hand) - len(kept) + more))
        position.hands[seat] = (*kept, *drawn)
        if not but:
            for gifts in (position.from_left, position.from_right):
                gifts[seat] = WOLF if gifts[seat] in cards else gifts[seat]

    return world._replace(alter=alter)


def _risks(world: World, target: int | None, rival: int | None) -> Facts:
    view = world.view

    def emptied(position: Position) -> None:
        position.hands[view.me] = ()

    if not view.hand:
        yield Fact("nothing-to-lose"), _redrawn(world, view.me, [], 1)
    elif (target is None or not view.hand_sizes[target]) and max(view.hand).sheep:
        yield Fact("at-risk", card=max(view.hand)), world._replace(alter=emptied)
    for seat in (seat for seat in (target, rival) if seat is not None and view.wolves[seat]):
        yield Fact("armed", seat), _disarmed(world, seat, but=0)
    dogs = [known.holder for known in known_cards(view) if known.card is Card.DOG]
    if view.wolves[view.me] > 1 and target in dogs:
        yield Fact("pack", target), _disarmed(world, view.me, but=1)


def _disarmed(world: World, seat: int, but: int) -> World:
    """Return a world in which the seat has only so many wolves still to send."""

    def alter(position: Position) -> None:
        spare = [n for n, owner in enumerate(position.wolves) if owner == seat][but:]
        position.wolves = [owner for n, owner in enumerate(position.wolves) if n not in spare]

    return world._replace(alter=alter)


def _likings(world: World, seats: Sequence[int]) -> Facts:
    usual = stranger()
    for seat in seats:
        belief = world.beliefs[seat]
        lifts = {c: _keeps(belief, c) / _keeps(usual, c) for c in (Card.DOG, Card.WOLF)}
        if lifts[card := max(lifts, key=lifts.__getitem__)] > _PLAIN_LIKING:
            unread = belief._replace(leanings=usual.leanings)
            changed = world._replace(beliefs={**world.beliefs, seat: unread})
            yield Fact("keeps", seat, card=card), changed


def _aims(world: World, seats: Sequence[int]) -> Facts:
    for seat in seats:
        belief = world.beliefs[seat]
        for aim in (aim for aim in _AIMS if belief.aims[aim] > _PLAIN_AIM):
            unread = belief._replace(aims=stranger().aims)
            changed = world._replace(beliefs={**world.beliefs, seat: unread})
            yield Fact(f"hunts-{_AIMS[aim]}", seat), changed


def _keeps(belief: Belief, card: Card) -> float:
    code = CODES[card]
    return sum(belief.leanings[p] for p in PASSES if p[0] == code and code not in p[1:])
