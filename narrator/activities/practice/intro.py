"""What a puzzle tells of its position, and the rest, on which its answer must not hang."""

from engine import Card, Phase, View
from engine.cards import sheep_in, without
from engine.chance import Dice
from engine.events import Attacked, Challenged, Counted, Dealt, Event, Passed, Swapped
from engine.rules import clockwise_from
from engine.view import gifts_to, round_start
from narrator.language.message import Msg
from narrator.telling import answers
from narrator.telling.facts import facts, hand_sizes, holds, wolves_owners
from narrator.telling.past import only
from narrator.telling.viewpoint import Viewpoint

_MOST_RAIDS = 2  # before the puzzle's own, so that it can be held in the head


def is_short(view: View) -> bool:
    return len(only(Attacked, view.this_round)) <= _MOST_RAIDS


def introduce(viewpoint: Viewpoint, view: View, kept: Card | None) -> list[Msg]:
    """Tell the round and the scores, and all that matters of this round so far."""
    told = [Msg("story.round", round=view.round, rounds=view.rounds)]
    if view.round == view.rounds:
        told = [Msg("practice.last-round")]
    if any(view.scores):
        others = clockwise_from(view.me, view.players)[1:]
        parts = [
            Msg("practice.part-sheep", who=viewpoint.personas[seat], count=view.scores[seat])
            for seat in others
        ]
        told.append(Msg("practice.scores", total=view.scores[view.me], parts=parts))
    if view.phase is not Phase.PASS:
        return [*told, *_raids_so_far(viewpoint, view)]
    told += [answers.seating(viewpoint), viewpoint.about("practice.first", view.first)]
    if kept:
        return [*told, Msg("practice.kept", card=kept, cards=without(view.hand, [kept]))]
    return [*told, holds(viewpoint, view.me, view.hand)]


def _raids_so_far(viewpoint: Viewpoint, view: View) -> list[Msg]:
    (own,) = (passed for passed in only(Passed, view.this_round) if passed.seat == view.me)
    gifts = {"to_left": own.left, "to_right": own.right}
    told = [Msg("practice.passed", **gifts, **viewpoint.neighbours(view.me))]
    for place, event in enumerate(view.events):
        if place > round_start(view.events) and isinstance(event, Attacked | Challenged):
            told += facts(viewpoint, view.events[: place + 1])
    told += [holds(viewpoint, view.me, view.hand), hand_sizes(viewpoint, view)]
    waiting = [*view.wolves]
    attacker = next(seat for seat in clockwise_from(view.first, view.players) if waiting[seat])
    waiting[attacker] -= 1
    later = wolves_owners(viewpoint, waiting, view.first)
    return [
        *told,
        Msg("practice.wolves-after", names=later) if later else Msg("practice.last-wolf"),
    ]


def with_the_untold_redrawn(view: View, dice: Dice) -> View:
    """Return a view that is told in the same words, with all that they leave out drawn afresh.

    That is the earlier rounds, and which of the three cards was kept and which came from whom.
    """
    tonight = [*view.this_round]
    if view.phase is not Phase.PASS:
        tonight = _with_other_givers(view, dice)
    return view._replace(events=(_some_count(view, dice), *tonight))


def _some_count(view: View, dice: Dice) -> Counted:
    """Return sheep cards that could have made these scores."""
    deck = [card for card in view.rules.deck() if card.sheep]
    for event in view.this_round:  # The cards that were seen tonight cannot have been put away.
        for card in _seen_in(event, view.me):
            if card in deck:
                deck.remove(card)
    flocks: list[list[Card]] = [[] for _ in view.scores]
    for flock, score in zip(flocks, view.scores, strict=True):
        while fitting := [card for card in deck if card.sheep <= score - sheep_in(flock)]:
            flock.append(card := fitting[dice.below(len(fitting))])
            deck.remove(card)
    return Counted(tuple(map(tuple, flocks)), view.scores)


def _seen_in(event: Event, me: int) -> list[Card | None]:
    if isinstance(event, Dealt):
        return [*event.hands[me]]
    if isinstance(event, Swapped):
        return [*gifts_to(me, event)]
    return [event.card] if isinstance(event, Attacked) else []


def _with_other_givers(view: View, dice: Dice) -> list[Event]:
    (own,) = (passed for passed in only(Passed, view.this_round) if passed.seat == view.me)
    (swap,) = only(Swapped, view.this_round)
    cards = [card for card in (own.keep, *gifts_to(view.me, swap)) if card]
    keep, from_left, from_right = (cards.pop(dice.below(len(cards))) for _ in range(len(cards)))
    sent_left, sent_right = [*swap.left], [*swap.right]
    sent_left[view.right], sent_right[view.left] = from_right, from_left
    events: list[Event] = []
    for event in view.this_round:
        if isinstance(event, Dealt):
            hands = [*event.hands]
            hands[view.me] = keep, own.left, own.right
            event = event._replace(hands=tuple(hands))
        elif event is own:
            event = own._replace(keep=keep)
        elif event is swap:
            event = Swapped(tuple(sent_left), tuple(sent_right))
        events.append(event)
    return events
