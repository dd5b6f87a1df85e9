"""What moves on the table as an event is told, for a device that draws."""

from collections.abc import Sequence

from engine import Card, View
from engine.events import Attacked, Called, Challenged, Counted, Dealt, Event, Passed, Swapped
from engine.rules import left_of, right_of
from narrator.language.message import Flight, Motion, Msg
from narrator.telling.answers import board
from narrator.telling.past import as_of
from narrator.telling.viewpoint import Viewpoint


def in_motion(
    facts: list[Msg], viewpoint: Viewpoint, view: View, events: Sequence[Event]
) -> list[Msg]:
    """Give the facts of the last event their motions, and return them."""
    view = view._replace(seat=viewpoint.listener)
    after = board(viewpoint, as_of(view, events))
    if isinstance(events[-1], Counted):
        scores = [*as_of(view, events[:-1]).scores]
        for fact in (fact for fact in facts if "gain" in fact.values):
            seat = [*viewpoint.personas].index(fact.values["who"])  # type: ignore[arg-type]
            gain, scores[seat] = after.scores[seat] - scores[seat], after.scores[seat]
            steps = [[Flight("sheep", None, seat, gain)]] if gain else []
            fact.with_sight(Motion(steps, after._replace(scores=(*scores,))))
    elif facts:
        facts[0].with_sight(Motion([*filter(None, _steps(view, events))], after))
    return facts


def _steps(view: View, events: Sequence[Event]) -> list[list[Flight]]:
    players = view.players
    match event := events[-1]:
        case Dealt():
            return [[Flight(_card(None), None, seat) for seat in range(players)]]
        case Passed(seat, _, left, right):
            sides = (left, left_of(seat, players)), (right, right_of(seat, players))
            return [[Flight(_card(card), seat, other) for card, other in sides]]
        case Swapped(left, right):
            gifts = (
                Flight(_card(cards[seat]), seat, side(seat, players))
                for cards, side in ((left, left_of), (right, right_of))
                for seat in range(players)
            )
            return [[gift for gift in gifts if view.seat in (None, gift.target)]]
        case Called(wolves):
            return [[Flight("wolf", seat, seat) for seat in range(players) if wolves[seat]]]
        case Challenged(seat, target, _):
            return [[Flight("wolf", seat, target)], [Flight("dog", target, target)]]
        case Attacked(seat, int(target), dog, card, _):
            raid = [[Flight("wolf", seat, target)], [Flight("dog", target, target)] if dog else []]
            loot = [Flight(_card(card), *event.theft[::-1])] if event.theft else []
            return [loot] if isinstance(events[-2], Challenged) else [*raid, loot]
    return []


def _card(card: Card | None) -> str:
    return f"card-{card or 'back'}"
