"""Where things stand, from one view."""

from collections.abc import Sequence

from engine import Card, Phase, View
from engine.cards import SHEEP_CARDS
from engine.events import Attacked, Counted
from engine.known import Known, known_cards
from engine.rules import DOGS, clockwise_from
from narrator.language.message import Board, Msg, ScorePicture
from narrator.telling.company import Company
from narrator.telling.facts import holds
from narrator.telling.past import only


def hand(company: Company, view: View) -> list[Msg]:
    return [holds(company, view.me, view.hand), *_wolves(company, view, [view.me])]


def scores(company: Company, totals: Sequence[int]) -> list[Msg]:
    ranked = sorted(range(len(totals)), key=lambda seat: -totals[seat])
    messages = [company.about("answers.score", seat, total=totals[seat]) for seat in ranked]
    messages[0].with_picture(ScorePicture(company.personas, totals))
    return messages


def hand_sizes(company: Company, view: View, seats: Sequence[int]) -> list[Msg]:
    return [company.about("answers.size", seat, count=view.hand_sizes[seat]) for seat in seats]


def turn(company: Company, view: View) -> list[Msg]:
    if view.phase is Phase.OVER:
        return [Msg("answers.over")]
    return [
        Msg("story.round", round=view.round, rounds=view.rounds),
        company.about(f"answers.turn-{view.phase}", view.waiting[0]),
    ]


def seating(company: Company) -> Msg:
    if company.listener is None:
        return Msg("answers.seating", seats=company.personas)
    across = [
        company.personas[seat]
        for seat in clockwise_from(company.listener, len(company.personas))[2:-1]
    ]
    key = "answers.seating-across" if across else "answers.seating-you"
    return Msg(key, across=across, **company.neighbours(company.listener))


def look(company: Company, view: View) -> list[Msg]:
    everyone = clockwise_from(company.listener or 0, view.players)
    messages = [*turn(company, view), seating(company)]
    if view.phase in (Phase.ATTACK, Phase.TAKE):
        messages += hand_sizes(company, view, everyone) + _wolves(company, view, everyone)
        messages += _dogs_played(view)
    return messages


def player(company: Company, view: View, seat: int) -> list[Msg]:
    score = company.about("answers.score", seat, total=view.scores[seat])
    return [score, *hand_sizes(company, view, [seat]), *_wolves(company, view, [seat])]


def last_hands(company: Company, view: View) -> list[Msg]:
    if not (counts := only(Counted, view.events)):
        return []
    hands = enumerate(counts[-1].hands)
    shown = [company.about("answers.showed", seat, cards=cards) for seat, cards in hands if cards]
    return [Msg("answers.last-count"), *shown]


def unbanked(view: View, only_card: Card | None = None) -> list[Msg]:
    banked = [card for count in only(Counted, view.events) for hand in count.hands for card in hand]
    return [
        Msg("answers.left-in-play", card=card, count=total - banked.count(card))
        for card, total in zip(SHEEP_CARDS, view.rules.sheep_cards, strict=True)
        if only_card in (None, card)
    ]


def shown_cards(company: Company, view: View) -> list[Msg]:
    shown = last_hands(company, view)
    return shown + unbanked(view) if shown else [Msg("answers.no-count-yet")]


def remember(company: Company, view: View) -> list[Msg]:
    told = known(company, known_cards(view)) + _dogs_played(view)
    return told or [Msg("answers.nothing-to-remember")]


def known(company: Company, cards: Sequence[Known]) -> list[Msg]:
    messages = []
    for holder, card, how, sure in cards:
        messages.append(Msg(f"answers.{how}", who=company.personas[holder], card=card))
        messages += [] if sure else [Msg("answers.maybe-gone")]
    return messages


def _wolves(company: Company, view: View, seats: Sequence[int]) -> list[Msg]:
    return [
        company.about("answers.wolves", s, wolves=view.wolves[s]) for s in seats if view.wolves[s]
    ]


def _dogs_played(view: View) -> list[Msg]:
    played = sum(attack.dog for attack in only(Attacked, view.this_round))
    return [Msg("answers.dogs-played", dogs=played, all=DOGS)] if played else []


def board(company: Company, view: View) -> Board:
    counts = view.scores, view.hand_sizes, view.wolves
    return Board(company.personas, view.seat, view.hand, *counts, view.round, view.rounds)
