"""One true thing that each person who lost did well. It goes by public events alone."""

from collections.abc import Sequence

from engine.cards import sheep_in
from engine.events import Attacked, Counted, Ended, Event
from engine.rules import leaders
from narrator.language.message import Msg
from narrator.telling.past import only
from narrator.telling.viewpoint import Viewpoint


def praise(viewpoint: Viewpoint, events: Sequence[Event]) -> list[Msg]:
    (end,) = only(Ended, events)
    people = [seat for seat, who in enumerate(viewpoint.personas) if who.person]
    listeners = people if viewpoint.listener is None else [viewpoint.listener]
    return [_best_thing(viewpoint, seat, events) for seat in listeners if seat not in end.winners]


def _best_thing(viewpoint: Viewpoint, seat: int, events: Sequence[Event]) -> Msg:
    who, attacks = viewpoint.personas[seat], only(Attacked, events)
    hauls = [[*map(sheep_in, count.hands)] for count in only(Counted, events)]
    for round, gains in enumerate(hauls, 1):
        if leaders(gains) == (seat,):
            return Msg("story.praise-round", who=who, round=round)
    if any(attack.dog and attack.target == seat for attack in attacks):
        return Msg("story.praise-dog", who=who)
    if any(attack.seat == seat and attack.taken and not attack.dog for attack in attacks):
        return Msg("story.praise-wolf", who=who)
    if total := sum(gains[seat] for gains in hauls):
        return Msg("story.praise-flock", who=who, total=total)
    return Msg("story.praise-patience", who=who)
