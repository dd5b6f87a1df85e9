"""Where things stand, from one view."""

from collections.abc import Sequence

from engine import Card, Phase, View
from engine.cards import SHEEP_CARDS
from engine.events import Attacked, Counted, Dealt, Passed, Swapped
from engine.rules import DOGS, clockwise_from, leaders
from engine.view import Known, known_cards
from narrator.language.message import Board, Msg, ScorePicture
from narrator.telling.facts import holds
from narrator.telling.past import held, only
from narrator.telling.viewpoint import Viewpoint


def hand(viewpoint: Viewpoint, view: View) -> list[Msg]:
    return [holds(viewpoint, view.me, _in_hand(view)), *_wolves(viewpoint, view, [view.me])]


def scores(viewpoint: Viewpoint, totals: Sequence[int]) -> list[Msg]:
    ranked = sorted(range(len(totals)), key=lambda seat: -totals[seat])
    messages = [viewpoint.about("answers.score", seat, total=totals[seat]) for seat in ranked]
    messages[0].with_picture(ScorePicture(viewpoint.personas, totals))
    return messages


def hand_sizes(viewpoint: Viewpoint, view: View, seats: Sequence[int]) -> list[Msg]:
    return [viewpoint.about("answers.size", seat, count=view.hand_sizes[seat]) for seat in seats]


def turn(viewpoint: Viewpoint, view: View) -> list[Msg]:
    if view.phase is Phase.OVER:
        return [Msg("answers.over")]
    return [
        Msg("story.round", round=view.round, rounds=view.rounds),
        viewpoint.about(f"answers.turn-{view.phase}", view.waiting[0]),
    ]


def seating(viewpoint: Viewpoint, *, only_neighbours: bool = False) -> Msg:
    if viewpoint.listener is None:
        return Msg("answers.seating", seats=viewpoint.personas)
    order = clockwise_from(viewpoint.listener, len(viewpoint.personas))
    across = [] if only_neighbours else [viewpoint.personas[seat] for seat in order[2:-1]]
    key = "answers.seating-across" if across else "answers.seating-you"
    return Msg(key, across=across, **viewpoint.neighbours(viewpoint.listener))


def look(viewpoint: Viewpoint, view: View) -> list[Msg]:
    everyone = clockwise_from(viewpoint.listener or 0, view.players)
    messages = [*turn(viewpoint, view), seating(viewpoint)]
    if view.phase in (Phase.ATTACK, Phase.TAKE):
        messages += hand_sizes(viewpoint, view, everyone) + _wolves(viewpoint, view, everyone)
        messages += _dogs_played(view)
    return messages


def player(viewpoint: Viewpoint, view: View, seat: int) -> list[Msg]:
    score = viewpoint.about("answers.score", seat, total=view.scores[seat])
    return [score, *hand_sizes(viewpoint, view, [seat]), *_wolves(viewpoint, view, [seat])]


def last_hands(viewpoint: Viewpoint, view: View) -> list[Msg]:
    if not (counts := only(Counted, view.events)):
        return []
    hands = enumerate(counts[-1].hands)
    shown = [viewpoint.about("answers.showed", seat, cards=cards) for seat, cards in hands if cards]
    return [Msg("answers.last-count"), *shown]


def unbanked(view: View, only_card: Card | None = None) -> list[Msg]:
    banked = [card for count in only(Counted, view.events) for hand in count.hands for card in hand]
    return [
        Msg("answers.left-in-play", card=card, count=total - banked.count(card))
        for card, total in zip(SHEEP_CARDS, view.rules.sheep_cards, strict=True)
        if only_card in (None, card)
    ]


def shown_cards(viewpoint: Viewpoint, view: View) -> list[Msg]:
    shown = last_hands(viewpoint, view)
    return shown + unbanked(view) if shown else [Msg("answers.no-count-yet")]


def remember(viewpoint: Viewpoint, view: View) -> list[Msg]:
    told = known(viewpoint, known_cards(view)) + _dogs_played(view)
    return told or [Msg("answers.nothing-to-remember")]


def known(viewpoint: Viewpoint, cards: Sequence[Known]) -> list[Msg]:
    messages = []
    for holder, card, how, sure in cards:
        messages.append(Msg(f"answers.{how}", who=viewpoint.personas[holder], card=card))
        if not (sure):
            messages.append(Msg("answers.maybe-gone"))
    return messages


def _wolves(viewpoint: Viewpoint, view: View, seats: Sequence[int]) -> list[Msg]:
    return [
        viewpoint.about("answers.wolves", s, wolves=view.wolves[s]) for s in seats if view.wolves[s]
    ]


def _dogs_played(view: View) -> list[Msg]:
    played = sum(attack.dog for attack in only(Attacked, view.this_round))
    return [Msg("answers.dogs-played", dogs=played, all=DOGS)] if played else []


def board(viewpoint: Viewpoint, view: View) -> Board:
    counts = view.scores, view.hand_sizes, view.wolves
    winners = leaders(view.scores) if view.phase is Phase.OVER else ()
    dealt = only(Dealt, view.events)[-1].hands
    open_hands = [held(seat, view.events) if hand else () for seat, hand in enumerate(dealt)]
    own = view.seat, _in_hand(view)
    return Board(viewpoint.personas, *own, *counts, view.round, view.rounds, winners, open_hands)


def _in_hand(view: View) -> Sequence[Card]:
    """Return the hand, without the two cards of a pass that waits for the others."""
    passes = [] if only(Swapped, view.this_round) else only(Passed, view.this_round)
    return next(([own.keep] for own in passes if own.seat == view.seat), view.hand)
