"""Answers about what everyone can see: counts, the round, and who is ahead."""

from engine import Card, Phase, View
from engine.events import Attacked, Ended
from engine.rules import DOGS, WOLVES, clockwise_from, leaders, left_of
from narrator.language.message import Msg
from narrator.telling import answers
from narrator.telling.facts import facts
from narrator.telling.past import only
from narrator.telling.viewpoint import Query, Viewpoint


def hand_size(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    if view.phase is Phase.OVER:
        return [Msg("answers.over")]
    everyone = clockwise_from(view.seat or 0, view.players)
    return answers.hand_sizes(viewpoint, view, query.about(view) or everyone)


def score(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    seats = query.about(view)
    told = [viewpoint.about("answers.score", seat, total=view.scores[seat]) for seat in seats]
    return told or answers.scores(viewpoint, view.scores)


def leader(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    scores, ahead = view.scores, leaders(view.scores)
    if view.phase is Phase.OVER:
        return facts(viewpoint, [Ended(scores, ahead, short_deck=False)])
    if not max(scores):
        return [Msg("table.no-sheep-yet")]
    if query.yes_or_no and query.seats and len(pair := query.about(view)) > 1:
        return [viewpoint.about("answers.score", seat, total=scores[seat]) for seat in pair]
    behind = sorted({*range(view.players)} - {*ahead}, key=lambda seat: -scores[seat])
    asked = [seat for seat in (*query.seats, query.asker) if seat is not None and seat in behind]
    if len(ahead) == 1:
        other = (asked or behind)[0]
        values = {"total": max(scores), "gap": max(scores) - scores[other]}
        return [viewpoint.between("table.leads", ahead[0], other, **values)]
    names = [viewpoint.personas[seat] for seat in ahead if seat != viewpoint.listener]
    key = "table.level-you" if viewpoint.listener in ahead else "table.level"
    told = [Msg(key, names=names, total=max(scores))]
    if asked:
        told.append(viewpoint.about("table.behind", asked[0], gap=max(scores) - scores[asked[0]]))
    return told


def trailing(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    last = leaders([-total for total in view.scores])
    if len(last) > 1:
        return answers.scores(viewpoint, view.scores)
    return [viewpoint.about("table.last", last[0], total=min(view.scores))]


def round(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    if view.phase is Phase.OVER:
        return [Msg("answers.over")]
    key = "table.round" if view.round < view.rounds else "table.last-round"
    return [Msg(key, round=view.round, rounds=view.rounds, more=view.rounds - view.round)]


def dealer(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    if "next" not in query.hints:
        return [viewpoint.about("table.dealer", view.first)]
    if view.round == view.rounds:
        return round(viewpoint, view, query)
    return [viewpoint.about("table.next-dealer", left_of(view.first, view.players))]


def seating(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    return [answers.seating(viewpoint)]


def in_play(viewpoint: Viewpoint, view: View, query: Query) -> list[Msg]:
    if query.card is Card.DOG:
        played = sum(attack.dog for attack in only(Attacked, view.this_round))
        return [Msg("table.dogs-left", dogs=DOGS - played, all=DOGS)]
    if query.card is Card.WOLF:
        if view.phase is Phase.PASS:
            return [Msg("table.wolves-hidden", wolves=WOLVES)]
        return [Msg("table.wolves-left", wolves=sum(view.wolves))]
    return answers.unbanked(view, query.card)


ANSWERS = {
    "hand-size": hand_size,
    "score": score,
    "leader": leader,
    "trailing": trailing,
    "round": round,
    "dealer": dealer,
    "seating": seating,
    "in-play": in_play,
}
