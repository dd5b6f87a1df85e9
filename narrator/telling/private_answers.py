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

    own = _latest(view, query, told) or [viewpoint.about("table.not-passed", view.me)]
    is_about_everyone = "keep" in query.hints and not query.about(view)
    return [*own, Msg("table.others-kept")] if is_about_everyone else own


def kept(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    """Tell who kept what, as far as the asker knows."""
    return passed(viewpoint, view, Query("passed", hints={"keep"}, asker=query.asker))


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
    """Tell who robbed the player asked about, or else who tried to."""
    seats = query.about(view)
    last_named = seats[-1] if seats else None
    victim = query.asker if "me" in query.hints else last_named

    def robs_the_victim(attack: Attacked) -> bool:
        if victim is None:
            return True
        if attack.theft is None:
            return False
        _, loser = attack.theft
        return loser == victim

    if thefts := _raids(viewpoint, view, query, robs_the_victim):
        return thefts
    if tries := _raids(viewpoint, view, query, lambda attack: attack.target == victim):
        return tries
    if thieves := [seat for seat in query.seats if seat != victim]:
        return [viewpoint.about("table.took-nothing", thieves[0])]
    if victim is None:
        return [Msg("table.no-raids")]
    return [viewpoint.about("table.safe", victim)]


def took(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    """Tell the raids that the player asked about made, or gained a card from."""
    seats = query.about(view)
    thief = seats[0] if seats else None
    if "me" in query.hints and len(query.seats) == 1:  # Either may be the thief.
        thief = None

    def is_by_the_thief(attack: Attacked) -> bool:
        if thief is None or attack.seat == thief:
            return True
        if attack.theft is None:
            return False
        gainer, _ = attack.theft
        return gainer == thief

    told = _raids(viewpoint, view, query, is_by_the_thief)
    if thief is None:
        return told or [Msg("table.no-raids")]
    return told or [viewpoint.about("table.took-nothing", thief)]


def _raids(
    viewpoint: Viewpoint, view: View, query: Query, fits: Callable[[Attacked], bool]
) -> list[Msg]:
    """Tell the attacks that fit: those of one round, or the last few if a number is asked for."""
    asks_for_the_last = "last" in query.hints and query.card not in (Card.WOLF, Card.DOG)
    how_many = query.number if asks_for_the_last else None
    involved = set(query.about(view))

    def told(events: Sequence[Event]) -> list[Msg]:
        attacks = [
            attack
            for attack in only(Attacked, events)
            if attack.target is not None
            and involved <= {attack.seat, attack.target}
            and fits(attack)
        ]
        if how_many:
            attacks = attacks[-how_many:]
        elif query.card:
            attacks = [attack for attack in attacks if attack.card == query.card] or attacks
        messages = []
        previous = None
        for attack in attacks:
            if attack == previous:
                messages.append(Msg("table.once-more"))
            else:
                messages += _raid(viewpoint, attack)
            previous = attack
        if any(attack.taken and not attack.card for attack in attacks):
            messages.append(Msg("table.card-hidden"))
        return messages

    return told(view.events) if how_many else _latest(view, query, told)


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
        deal = only(Dealt, events)[0]
        return [viewpoint.about("table.dealt", view.me, cards=deal.hands[view.me])]

    return [Msg("answers.secret")] if view.seat is None else _latest(view, query, told)


def last_move(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    seat = query.seats[0] if query.seats else query.asker

    def told(events: Sequence[Event]) -> list[Msg]:
        moves = [e for e in events if isinstance(e, Passed | Attacked) and e.seat == seat]
        if not moves:
            return []
        move = moves[-1]
        mover = move.seat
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
    """Return whether the question is only about rounds before this one."""
    return all(number < view.round for number, _ in rounds_asked(view, query.hints))


def recap(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    """Tell the round so far, in under 40 words, or else how the last one ended."""
    now = [Msg("story.round", round=view.round, rounds=view.rounds)]
    if _is_past(view, query):
        return [*took(viewpoint, view, query), *last_round(viewpoint, view, query)]
    if view.phase is Phase.OVER:
        return last_round(viewpoint, view, query)
    if view.phase is Phase.PASS:
        if own := [event for event in only(Passed, view.this_round) if event.seat == view.seat]:
            return [*now, *facts(viewpoint, own)]
        everyone = query._replace(hints={*query.hints} - {"me"})  # as in "what did I miss"
        before = last_round(viewpoint, view, everyone) if view.round > 1 else []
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
        if "attack" in query.hints:
            return took(viewpoint, view, query)
        if "give" in query.hints or "keep" in query.hints:
            return passed(viewpoint, view, query)
    counts = only(Counted, view.events)
    if not counts:
        return [Msg("answers.no-count-yet")]
    named = [n for n in range(1, len(counts) + 1) if f"round-{n}" in query.hints]
    number = named[0] if named else len(counts)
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
    """Keep the gifts of those seats, if any are named, and of that card, if it is among them."""
    if seats:
        gifts = [(seat, gift) for seat, gift in gifts if seat in seats]
    return [(seat, gift) for seat, gift in gifts if gift == card] or gifts


def _latest(view: View, query: Query, told: Callable[[Sequence[Event]], list[Msg]]) -> list[Msg]:
    """Answer from the round that is named, or else the latest that has an answer."""
    rounds = rounds_asked(view, query.hints)
    for number, events in reversed(rounds):
        if messages := told(events):
            if number < view.round:
                messages[0] = Msg("table.back-in", round=number, fact=messages[0])
            return messages
    if len(rounds) == view.round:  # Every round was searched, so the caller words the answer.
        return []
    return [Msg("table.quiet-round" if rounds else "table.not-yet")]


ANSWERS = {
    "passed": passed,
    "kept": kept,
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
    is_yes = verdict(view, query)
    if is_yes is None:
        return told
    return [Msg("answers.yes" if is_yes else "answers.no"), *told]
