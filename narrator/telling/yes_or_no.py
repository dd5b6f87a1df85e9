"""Whether a question about the game is answered by yes or by no, from the asker's view."""

from collections.abc import Sequence

from engine import Card, Phase, View
from engine.events import Attacked, Event, Swapped
from engine.rules import DOGS, left_of, right_of
from narrator.telling.past import only, rounds_asked
from narrator.telling.viewpoint import Query

_SIDES = {"on-left": left_of, "on-right": right_of}


def verdict(view: View, query: Query) -> bool | None:
    """Return None if it is no such question, or if the view does not settle it."""
    me = [query.asker] if query.asker is not None and "me" in query.hints else []
    seats = [*dict.fromkeys([*me, *query.seats] if query.me_first else [*query.seats, *me])]
    hints, rounds = query.hints, [events for _, events in rounds_asked(view, query.hints)]
    match query.topic, seats:
        case _ if not query.yes_or_no:
            return None
        case "leader" | "trailing" | "score", [_, *_]:
            return _compared(view.scores, seats, query)
        case "hand-size", [_, *_]:
            return _compared(view.hand_sizes, seats, query)
        case "round", _ if {"last", "last-round"} & {*hints} and "this-round" not in hints:
            return view.round == view.rounds
        case "round", _ if query.number:
            return view.round == query.number
        case "dealer", [seat]:
            return seat == (left_of(view.first, view.players) if "next" in hints else view.first)
        case "turn", [seat]:
            return seat in view.waiting
        case "seating", [_, *_] if query.asker is not None and query.seats:
            sides = [of for hint, of in _SIDES.items() if hint in hints]
            return sides[0](query.asker, view.players) == query.seats[0] if sides else None
        case "robbed" | "took", [_, *_]:
            return _raided([e for events in rounds for e in events], seats, query)
        case "passed" | "given", [giver, taker] if query.card and query.asker in seats:
            return _gave(view, rounds, giver, taker, query.card)
        case "holds", [seat] if query.card is Card.WOLF and view.phase is not Phase.PASS:
            return bool(view.wolves[seat])
        case "in-play", _ if query.card is Card.DOG:
            return sum(attack.dog for attack in only(Attacked, view.this_round)) < DOGS
    return None


def _compared(counts: Sequence[int], seats: Sequence[int], query: Query) -> bool | None:
    own, hints = counts[seats[0]], query.hints
    rivals = [counts[s] for s in seats[1:2] or range(len(counts)) if s != seats[0]]
    compares = {"ahead", "behind", "last", "level"} & {*hints}
    if query.number is not None:
        return None if compares else own == query.number
    if "level" in hints:
        return own in rivals
    if "behind" in hints or "last" in hints:
        return own < (min(rivals) if "last" in hints else max(rivals))
    if "ahead" in hints:
        shares_the_lead = len(seats) <= 1 and own and own == max(rivals)
        return None if shares_the_lead else own > max(rivals)
    return None if len(seats) > 1 or query.topic in ("leader", "trailing") else own > 0


def _raided(events: Sequence[Event], seats: Sequence[int], query: Query) -> bool | None:
    attacks = [a for a in only(Attacked, events) if not query.card or a.card == query.card]
    pairs = {*(a[:2] for a in attacks if not a.dog), *(a.theft for a in attacks if a.theft)}
    if any(a.dog and a.seat in seats for a in attacks) or query.card in (Card.WOLF, Card.DOG):
        return None  # It was a raid, but no theft, so the story says it better.
    if len(seats) > 1:
        return (*seats[:2],) in pairs
    if query.topic == "robbed":
        return any(victim == seats[0] for _, victim in pairs)
    return any(thief == seats[0] for thief, _ in pairs)


def _gave(
    view: View, rounds: Sequence[Sequence[Event]], giver: int, taker: int, card: Card
) -> bool | None:
    swaps = [swap for events in rounds for swap in only(Swapped, events)]
    if not swaps:
        return None
    sent = (left_of, swaps[-1].left), (right_of, swaps[-1].right)
    return any(of(giver, view.players) == taker and cards[giver] == card for of, cards in sent)
