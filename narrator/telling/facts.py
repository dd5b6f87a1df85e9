"""What happened, plainly. Every level of detail tells all of this."""

from collections.abc import Sequence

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
from narrator.telling.company import Company
from narrator.telling.past import held, only


def facts(company: Company, events: Sequence[Event]) -> list[Msg]:
    """Tell the last of `events`."""
    match event := events[-1]:
        case Dealt():
            rounds = rounds_for(len(company.personas))
            return [
                Msg("story.round", round=event.round, rounds=rounds).with_cue("deal"),
                company.about("story.deals", event.first),
            ]
        case Passed():
            cards = {"keep": event.keep, "to_left": event.left, "to_right": event.right}
            return [
                company.about("story.passed", event.seat, **cards, **company.neighbours(event.seat))
            ]
        case Swapped():
            return _swap(company, event, events)
        case Called():
            return _call(company, event, only(Dealt, events)[-1].first)
        case Challenged():
            message = company.between("story.challenged", event.seat, event.target)
            return [message.with_cue("dog", company.side(event.target))]
        case Attacked():
            return [_attack(company, event, chosen=isinstance(events[-2], Challenged))]
        case Counted():
            return _count(company, event, only(Dealt, events)[-1])
        case Ended():
            return _end(company, event)


def holds(company: Company, seat: int, hand: Sequence[Card]) -> Msg:
    if not hand:
        return company.about("story.holds-nothing", seat)
    return company.about("story.holds", seat, cards=hand).with_picture(HandPicture(hand))


def banked(company: Company, seat: int, gain: int, total: int) -> Msg:
    key = "story.banks" if gain == total else "story.adds" if gain else "story.adds-none"
    return company.about(key, seat, gain=gain, total=total)


def _swap(company: Company, swap: Swapped, events: Sequence[Event]) -> list[Msg]:
    messages, passers = [], [passed.seat for passed in only(Passed, latest_round(events))]
    for seat in range(len(company.personas)) if company.listener is None else [company.listener]:
        from_left, from_right = gifts_to(seat, swap)
        # The table hears only of open hands, and not again if it heard every pass.
        open_hand = seat in passers and len(passers) < len(company.personas)
        if from_left and from_right and (open_hand or seat == company.listener):
            gifts = {"from_left": from_left, "from_right": from_right}
            message = company.about("story.received", seat, **gifts, **company.neighbours(seat))
            messages.append(message.with_picture(HandPicture(held(seat, events))))
    return messages


def _call(company: Company, call: Called, first: int) -> list[Msg]:
    shown = [
        company.about("story.shows", seat, wolves=call.wolves[seat])
        for seat in clockwise_from(first, len(company.personas))
        if call.wolves[seat]
    ]
    return [company.about("story.calls", first), *(shown or [Msg("story.no-wolves")])]


def _attack(company: Company, attack: Attacked, *, chosen: bool) -> Msg:
    if attack.target is None:
        return company.about("story.rests", attack.seat)
    key = "prize" if chosen else "dog" if attack.dog else "raid"
    if not attack.taken:
        key += "-empty"
    elif attack.card is None:
        key += "-unseen"
    message = company.between(f"story.{key}", attack.seat, attack.target, card=attack.card)
    sides = company.personas[attack.seat], company.personas[attack.target]
    message.with_picture(RaidPicture(*sides, attack.dog, attack.taken, attack.card))
    if chosen:
        return message
    if attack.dog:
        return message.with_cue("dog", company.side(attack.target))
    return message.with_cue("wolf", company.side(attack.seat))


def _count(company: Company, count: Counted, deal: Dealt) -> list[Msg]:
    messages = [Msg("story.count").with_cue("sheep")]
    for seat in clockwise_from(company.listener or 0, len(company.personas)):
        # A person with a secret hand may not yet have heard what was passed or stolen.
        secret = company.listener is None and company.personas[seat].person and not deal.hands[seat]
        if secret and count.hands[seat]:
            messages.append(company.about("story.holds", seat, cards=count.hands[seat]))
        messages.append(banked(company, seat, sheep_in(count.hands[seat]), count.scores[seat]))
    messages[0].with_picture(ScorePicture(company.personas, count.scores))
    return messages


def _end(company: Company, end: Ended) -> list[Msg]:
    total = max(end.scores)
    others = [company.personas[seat] for seat in end.winners if seat != company.listener]
    if len(end.winners) == 1:
        result = company.about("story.wins", end.winners[0], total=total)
    else:
        key = "story.tie-you" if company.listener in end.winners else "story.tie"
        result = Msg(key, winners=others, total=total)
    return [*([Msg("story.short-deck")] if end.short_deck else []), result.with_cue("win")]
