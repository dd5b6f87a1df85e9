"""For a learner: each rule when it first matters, counting aloud, and true praise after a loss."""

from collections.abc import Sequence

from engine import Card, HouseRules
from engine.cards import sheep_in
from engine.events import Attacked, Called, Counted, Dealt, Ended, Event, Swapped
from engine.rules import leaders
from narrator.language.message import Msg
from narrator.telling.past import only
from narrator.telling.viewpoint import Viewpoint


def reminders(events: Sequence[Event], rules: HouseRules) -> list[Msg]:
    known = {rule for event in events[:-1] for rule in _rules_in(event, rules)}
    return [Msg(f"lessons.recall-{r}") for r in _rules_in(events[-1], rules) if r not in known]


def counted_aloud(cards: Sequence[Card]) -> list[Msg]:
    numbers = range(1, sheep_in(cards) + 1)
    return [Msg("lessons.one-more-sheep", total=n).with_cue("sheep") for n in numbers]


def _rules_in(event: Event, rules: HouseRules) -> list[str]:
    applies = {}
    match event:
        case Dealt():
            applies = {"pass": True, "first": event.round > 1}
        case Swapped():
            applies = {"swap": True}
        case Called():
            wolves = max(event.wolves)
            applies = {"call": True, f"wolf-{rules.wolves_attack}": wolves > 0, "pack": wolves > 1}
        case Attacked(target=int()):
            applies = {
                f"dog-{rules.dog_takes}": event.dog,
                "raid": event.taken and not event.dog,
                "empty": not event.taken,
            }
        case Counted():
            applies = {"count": True}
        case Ended():
            applies = {"win": True, "tie": len(event.winners) > 1}
    return [rule for rule, matters in applies.items() if matters]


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
