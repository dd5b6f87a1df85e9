"""What happened, plainly. Every level of detail tells all of this."""

from collections.abc import Sequence

from engine import View
from engine.cards import Card, sheep_in
from engine.events import (
    Attacked,
    Called,
    Challenged,
    Counted,
    Dealt,
    Ended,
    Event,
    Passed,
    Swapped,
)
from engine.rules import clockwise_from, rounds_for
from engine.view import gifts_to, latest_round
from narrator.language.message import HandPicture, Msg, RaidPicture, ScorePicture
from narrator.telling.past import held, only
from narrator.telling.viewpoint import Viewpoint


def facts(viewpoint: Viewpoint, events: Sequence[Event]) -> list[Msg]:
    """Tell the last of `events`."""
    match event := events[-1]:
        case Dealt():
            rounds = rounds_for(len(viewpoint.personas))
            return [
                Msg("story.round", round=event.round, rounds=rounds).with_cue("deal"),
                viewpoint.about("story.deals", event.first),
            ]
        case Passed():
            cards = {"keep": event.keep, "to_left": event.left, "to_right": event.right}
            neighbours = viewpoint.neighbours(event.seat)
            return [viewpoint.about("story.passed", event.seat, **cards, **neighbours)]
        case Swapped():
            return _swap(viewpoint, event, events)
        case Called():
            names = wolves_owners(viewpoint, event.wolves, only(Dealt, events)[-1].first)
            return [Msg("story.wolves", names=names) if names else Msg("story.no-wolves")]
        case Challenged():
            message = viewpoint.between("story.challenged", event.seat, event.target)
            return [message.with_cue("dog", viewpoint.side(event.target))]
        case Attacked():
            return [_attack(viewpoint, event, chosen=isinstance(events[-2], Challenged))]
        case Counted():
            return _count(viewpoint, event, only(Dealt, events)[-1])
        case Ended():
            return _end(viewpoint, event)


def holds(viewpoint: Viewpoint, seat: int, hand: Sequence[Card]) -> Msg:
    if not hand:
        return viewpoint.about("story.holds-nothing", seat)
    return viewpoint.about("story.holds", seat, cards=hand).with_picture(HandPicture(hand))


def hand_sizes(viewpoint: Viewpoint, view: View) -> Msg:
    """Tell how many cards each of the others holds."""
    parts = [
        Msg("story.size-part", who=viewpoint.personas[seat], count=view.hand_sizes[seat])
        for seat in clockwise_from(view.me, view.players)[1:]
    ]
    return Msg("story.sizes", parts=parts)


def banked(viewpoint: Viewpoint, seat: int, gain: int, total: int) -> Msg:
    key = "story.banks" if gain == total else "story.adds" if gain else "story.adds-none"
    return viewpoint.about(key, seat, gain=gain, total=total)


def _swap(viewpoint: Viewpoint, swap: Swapped, events: Sequence[Event]) -> list[Msg]:
    messages, passers = [], [passed.seat for passed in only(Passed, latest_round(events))]
    listener, players = viewpoint.listener, len(viewpoint.personas)
    for seat in range(players) if listener is None else [listener]:
        from_left, from_right = gifts_to(seat, swap)
        # The table hears only of open hands, and not again if it heard every pass.
        open_hand = seat in passers and len(passers) < players
        if from_left and from_right and (open_hand or seat == listener):
            gifts = {"from_left": from_left, "from_right": from_right}
            message = viewpoint.about("story.received", seat, **gifts, **viewpoint.neighbours(seat))
            messages.append(message.with_picture(HandPicture(held(seat, events))))
    return messages


def wolf_call(viewpoint: Viewpoint, events: Sequence[Event]) -> list[Msg]:
    """Return the dealer's "any wolves tonight?", if the last event answers it."""
    called = isinstance(events[-1], Called)
    return [viewpoint.about("story.calls", only(Dealt, events)[-1].first)] if called else []


def wolves_owners(viewpoint: Viewpoint, wolves: Sequence[int], first: int) -> list[Msg]:
    """Name those who have wolves, in the order in which they attack."""
    key = "story.with-a-pack" if max(wolves) > 1 else "story.with-wolves"
    return [
        viewpoint.about(key, seat, wolves=count)
        for seat in clockwise_from(first, len(viewpoint.personas))
        if (count := wolves[seat])
    ]


def _attack(viewpoint: Viewpoint, attack: Attacked, *, chosen: bool) -> Msg:
    if attack.target is None:
        return viewpoint.about("story.rests", attack.seat)
    key = "prize" if chosen else "dog" if attack.dog else "raid"
    if not attack.taken:
        key += "-empty"
    elif attack.card is None:
        key += "-unseen"
    message = viewpoint.between(f"story.{key}", attack.seat, attack.target, card=attack.card)
    sides = viewpoint.personas[attack.seat], viewpoint.personas[attack.target]
    message.with_picture(RaidPicture(*sides, attack.dog, attack.taken, attack.card))
    if chosen:
        return message
    if attack.dog:
        return message.with_cue("dog", viewpoint.side(attack.target))
    return message.with_cue("wolf", viewpoint.side(attack.seat))


def _count(viewpoint: Viewpoint, count: Counted, deal: Dealt) -> list[Msg]:
    messages: list[Msg] = []
    for seat in clockwise_from(viewpoint.listener or 0, len(viewpoint.personas)):
        # A person with a secret hand may not yet have heard what was passed or stolen.
        who = viewpoint.personas[seat]
        secret = who.person and not deal.hands[seat]
        if viewpoint.listener is None and secret and count.hands[seat]:
            messages.append(viewpoint.about("story.holds", seat, cards=count.hands[seat]))
        gain, total = sheep_in(count.hands[seat]), count.scores[seat]
        if seat == viewpoint.listener or (viewpoint.listener is None and who.person):
            messages.append(banked(viewpoint, seat, gain, total))
        else:
            messages.append(Msg("story.total", who=who, gain=gain, total=total))
    messages[0].with_cue("sheep").with_picture(ScorePicture(viewpoint.personas, count.scores))
    return [Msg("story.count"), *messages]


def most_sheep(viewpoint: Viewpoint, end: Ended) -> list[Msg]:
    """Tell who won the cards, after a goal has been met. A bot's win is then only a fact."""
    if viewpoint.listener in end.winners:
        return _end(viewpoint, end)
    names = [viewpoint.personas[seat] for seat in end.winners]
    return [Msg("story.most-sheep", names=names, total=max(end.scores))]


def _end(viewpoint: Viewpoint, end: Ended) -> list[Msg]:
    total = max(end.scores)
    others = [viewpoint.personas[seat] for seat in end.winners if seat != viewpoint.listener]
    if len(end.winners) == 1:
        result = viewpoint.about("story.wins", end.winners[0], total=total)
    else:
        key = "story.tie-you" if viewpoint.listener in end.winners else "story.tie"
        result = Msg(key, winners=others, total=total)
    return [*([Msg("story.short-deck")] if end.short_deck else []), result.with_cue("win")]
