"""Answers from what a seat has seen: its gifts, the thefts, and other hands as far as it knows."""

from collections.abc import Callable, Sequence

from engine import Card, Phase, View
from engine.cards import sheep_in
from engine.events import Attacked, Called, Counted, Dealt, Event, Passed, Swapped
from engine.rules import clockwise_from, left_of, right_of
from engine.view import gifts_to, known_cards
from narrator.language.message import Msg
from narrator.telling import answers, public_answers
from narrator.telling.facts import facts
from narrator.telling.past import only, rounds_asked
from narrator.telling.viewpoint import Query, Viewpoint
from narrator.telling.yes_or_no import verdict


def passed(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    if view.seat is None:
        return [Msg("answers.secret")]
    others = [seat for seat in query.about(view) if seat != view.me]
    hidden = [Msg("table.pass-hidden", who=viewpoint.personas[others[0]])] if others else []
    if len(others) > 1 and "me" not in query.hints:
        return hidden
    if others and "keep" in query.hints:
        return _gifts(viewpoint, view, query) + hidden
    if len(others) == 1 and others[0] not in (view.left, view.right):
        return [Msg("play.not-a-neighbour", **viewpoint.neighbours(view.me))]

    def told(events: Sequence[Event]) -> list[Msg]:
        messages = []
        for mine in (event for event in only(Passed, events) if event.seat == view.me):
            gifts = [(view.left, mine.left), (view.right, mine.right)]
            only_kept = query.card == mine.keep and query.card not in (mine.left, mine.right)
            if only_kept or "keep" in query.hints:
                return [viewpoint.about("table.kept", view.me, card=mine.keep)]
            wanted = _narrowed(gifts, others, query.card)
            messages = [viewpoint.between("table.gave", view.me, s, card=c) for s, c in wanted]
        return messages

    return _latest(view, query, told) or [viewpoint.about("table.not-passed", view.me)]


def given(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    if view.seat is None:
        return [Msg("answers.secret")]
    if len(query.seats) > 1 and view.me not in query.seats:
        return [Msg("table.pass-hidden", who=viewpoint.personas[query.seats[0]])]
    return _gifts(viewpoint, view, query) or [Msg("table.no-gifts")]


def _gifts(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    def told(events: Sequence[Event]) -> list[Msg]:
        gifts = [
            (seat, card)
            for swap in only(Swapped, events)
            for seat, card in zip((view.left, view.right), gifts_to(view.me, swap), strict=True)
            if card
        ]
        wanted = _narrowed(gifts, [s for s in query.about(view) if s != view.me], query.card)
        return [viewpoint.between("table.gave", seat, view.me, card=card) for seat, card in wanted]

    return _latest(view, query, told)


def robbed(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    victim = query.asker if "me" in query.hints else next(reversed(query.about(view)), None)
    thefts = _raids(viewpoint, view, query, lambda a: victim in (None, a.theft and a.theft[1]))
    tries = _raids(viewpoint, view, query, lambda a: a.target == victim)
    nothing = Msg("table.no-raids") if victim is None else viewpoint.about("table.safe", victim)
    thieves = [seat for seat in query.seats if seat != victim]
    if thieves:
        nothing = viewpoint.about("table.took-nothing", thieves[0])
    return thefts or tries or [nothing]


def took(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    thief = next(iter(query.about(view)), None)
    if "me" in query.hints and len(query.seats) == 1:  # Either may be the thief.
        thief = None
    told = _raids(viewpoint, view, query, lambda a: thief in (None, a.seat, a.theft and a.theft[0]))
    if thief is None:
        return told or [Msg("table.no-raids")]
    return told or [viewpoint.about("table.took-nothing", thief)]


def _raids(
    viewpoint: Viewpoint, view: View, query: Query, fits: Callable[[Attacked], bool]
) -> list[Msg]:
    wanted = (
        query.number if "last" in query.hints and query.card not in (Card.WOLF, Card.DOG) else None
    )

    def told(events: Sequence[Event]) -> list[Msg]:
        involved = {*query.about(view)}
        attacks = [a for a in only(Attacked, events) if involved <= {a.seat, a.target} and fits(a)]
        attacks = [a for a in attacks if a.card and a.card == query.card and not wanted] or attacks
        attacks, messages = attacks[-(wanted or 0) :], []
        for old, new in zip([None, *attacks], attacks, strict=False):
            messages += [Msg("table.once-more")] if new == old else _raid(viewpoint, new)
        unseen = any(attack.taken and not attack.card for attack in attacks)
        return [*messages, Msg("table.card-hidden")] if unseen else messages

    return told(view.events) if wanted else _latest(view, query, told)


def _raid(viewpoint: Viewpoint, attack: Attacked) -> list[Msg]:
    if attack.target is None:
        return []
    if attack.theft:
        key = "table.dog-took" if attack.dog else "table.took"
        return [viewpoint.between(key, *attack.theft, card=attack.card or Msg("table.a-card"))]
    return [viewpoint.between("table.in-vain", attack.seat, attack.target)]


def holds(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    if view.phase is Phase.OVER or _is_past(view, query):
        return show_cards(viewpoint, view, query)
    seats = query.about(view)
    seats = [seat for seat in seats if seat != view.seat] or seats
    if query.card is Card.WOLF and view.phase is not Phase.PASS:  # They are all on the table.
        seats = seats or [seat for seat in range(view.players) if view.wolves[seat]]
        told = [viewpoint.about("answers.wolves", s, wolves=view.wolves[s]) for s in seats]
        return told or [Msg("story.no-wolves")]
    if view.seat is None:
        return [Msg("answers.secret")]
    if seats == [view.me]:
        if not query.card:
            return answers.hand(viewpoint, view)
        cards = [card for card in view.hand if card == query.card]
        key = "table.has" if cards else "table.has-not"
        return [viewpoint.about(key, view.me, cards=cards, card=query.card)]
    if seats:
        return [m for seat in seats for m in _hand_of(viewpoint, view, seat, query.card)]
    known = [k for k in known_cards(view) if query.card in (None, k.card)]
    mine = [card for card in view.hand if card == query.card]
    own = [viewpoint.about("story.holds", view.me, cards=mine)] if mine else []
    told = [*own, *answers.known(viewpoint, known)]
    return [*told, Msg("table.rest-hidden" if told else "table.hands-hidden")]


def _hand_of(viewpoint: Viewpoint, view: View, seat: int, card: Card | None) -> list[Msg]:
    who, size = viewpoint.personas[seat], view.hand_sizes[seat]
    known = [k for k in known_cards(view) if k.holder == seat]
    sure = [k for k in known if k.sure]
    if not size:
        return answers.hand_sizes(viewpoint, view, [seat])
    if found := next((k for k in sure if k.card == card), None):
        return [Msg(f"table.yes-{found.how}", who=who, card=card)]
    if card and len(sure) == size:
        return [viewpoint.about("table.has-not", seat, card=card)]
    told = answers.known(viewpoint, [k for k in known if k.card == card] or known)
    if len(sure) == size:
        return told
    return [*told, Msg("table.rest-hidden")] if told else [Msg("table.hand-hidden", who=who)]


def dealt(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    def told(events: Sequence[Event]) -> list[Msg]:
        return [
            viewpoint.about("table.dealt", view.me, cards=only(Dealt, events)[0].hands[view.me])
        ]

    return [Msg("answers.secret")] if view.seat is None else _latest(view, query, told)


def last_move(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    seat = next(iter(query.seats), query.asker)

    def told(events: Sequence[Event]) -> list[Msg]:
        moves = [e for e in events if isinstance(e, Passed | Attacked) and e.seat == seat]
        if not moves:
            return []
        move, mover = moves[-1], moves[-1].seat
        if isinstance(move, Attacked):
            return _raid(viewpoint, move) or [viewpoint.about("story.rests", mover)]
        return [
            viewpoint.about("table.kept", mover, card=move.keep),
            viewpoint.between("table.gave", mover, left_of(mover, view.players), card=move.left),
            viewpoint.between("table.gave", mover, right_of(mover, view.players), card=move.right),
        ]

    return _latest(view, query, told) or [Msg("table.just-dealt")]


def _as_counted(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    """Tell the wolves, or else the hands, that were shown in a round."""
    seats = query.about(view) or range(view.players)

    def told(events: Sequence[Event]) -> list[Msg]:
        if query.card is Card.WOLF:
            shown = [(s, call.wolves[s]) for call in only(Called, events) for s in seats]
            return [viewpoint.about("table.showed-wolves", s, wolves=n) for s, n in shown if n]
        hands = [(s, count.hands[s]) for count in only(Counted, events) for s in seats]
        return [viewpoint.about("answers.showed", s, cards=cards) for s, cards in hands if cards]

    return _latest(view, query, told)


def _is_past(view: View, query: Query) -> bool:
    return all(number < view.round for number, _ in rounds_asked(view, query.hints))


def recap(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    """The round so far, in under 40 words, or else how the last one ended."""
    now = [Msg("story.round", round=view.round, rounds=view.rounds)]
    if _is_past(view, query):
        return [*took(viewpoint, view, query), *last_round(viewpoint, view, query)]
    if view.phase is Phase.OVER:
        return last_round(viewpoint, view, query)
    if view.phase is Phase.PASS:
        if own := [event for event in only(Passed, view.this_round) if event.seat == view.seat]:
            return [*now, *facts(viewpoint, own)]
        before = last_round(viewpoint, view, query) if view.round > 1 else []
        return [*now, *(before or [Msg("table.just-dealt")])]
    raids = [m for attack in only(Attacked, view.this_round) for m in _in_short(viewpoint, attack)]
    gifts = _gifts(viewpoint, view, Query("given")) if view.seat is not None and not raids else []
    return [*now, *gifts, *raids, Msg("table.wolves-left", wolves=sum(view.wolves))]


def _in_short(viewpoint: Viewpoint, attack: Attacked) -> list[Msg]:
    if attack.target is not None and attack.dog:
        return [viewpoint.between("table.recap-dog", attack.target, attack.seat)]
    if attack.theft:
        return [viewpoint.between("table.recap-robbed", *attack.theft)]
    return [] if attack.target is None else [viewpoint.about("table.recap-in-vain", attack.seat)]


def last_round(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    if _is_past(view, query) and query.topic == "last-round":
        if query.card in (Card.WOLF, Card.DOG) and "attack" not in query.hints:
            return _as_counted(viewpoint, view, query)
        if {"attack", "give", "keep"} & {*query.hints}:
            return (took if "attack" in query.hints else passed)(viewpoint, view, query)
    if not (counts := only(Counted, view.events)):
        return [Msg("answers.no-count-yet")]
    named = (n for n in range(1, len(counts) + 1) if f"round-{n}" in query.hints)
    number = next(named, len(counts))
    seats = query.about(view) or clockwise_from(view.seat or 0, view.players)
    hands = counts[number - 1].hands
    gains = [viewpoint.about("table.gained", seat, gain=sheep_in(hands[seat])) for seat in seats]
    return [Msg("table.in-round", round=number), *gains]


def show_cards(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    if _is_past(view, query):
        return _as_counted(viewpoint, view, query)
    shown = answers.last_hands(viewpoint, view)
    return shown if view.phase is Phase.OVER else [Msg("table.hands-hidden"), *shown]


def _narrowed(
    gifts: list[tuple[int, Card]], seats: Sequence[int], card: Card | None
) -> list[tuple[int, Card]]:
    gifts = [gift for gift in gifts if gift[0] in seats] if seats else gifts
    return [gift for gift in gifts if gift[1] == card] or gifts


def _latest(view: View, query: Query, told: Callable[[Sequence[Event]], list[Msg]]) -> list[Msg]:
    """Answer from the round that is named, or else the latest that has an answer."""
    rounds = rounds_asked(view, query.hints)
    for number, events in reversed(rounds):
        if messages := told(events):
            if number < view.round:
                messages[0] = Msg("table.back-in", round=number, fact=messages[0])
            return messages
    if len(rounds) == view.round:
        return []
    return [Msg("table.quiet-round" if rounds else "table.not-yet")]


ANSWERS = {
    "passed": passed,
    "given": given,
    "robbed": robbed,
    "took": took,
    "holds": holds,
    "dealt": dealt,
    "last-move": last_move,
    "recap": recap,
    "last-round": last_round,
    "show-cards": show_cards,
}
TOPICS = public_answers.ANSWERS | ANSWERS


def answer(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    told = TOPICS[query.topic](viewpoint, view, query) if query.topic in TOPICS else []
    said = verdict(view, query)
    return told if said is None else [Msg("answers.yes" if said else "answers.no"), *told]
