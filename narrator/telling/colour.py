"""What a person at the table would notice: the weather, a revenge, a comeback."""

from collections.abc import Iterator, Sequence

from engine.cards import sheep_in
from engine.events import Attacked, Called, Counted, Dealt, Ended, Event
from engine.rules import leaders, rounds_for
from engine.view import latest_round, round_start
from narrator.language.message import Msg
from narrator.telling.past import came_from_behind, only
from narrator.telling.viewpoint import Viewpoint

_CLOSE, _FAR_BEHIND, _GREAT_HAUL = 1, 4, 8  # sheep
_BEST_FIRST = ("stolen-back", "revenge", "dog", "haul")


def colour(viewpoint: Viewpoint, events: Sequence[Event]) -> list[Msg]:
    """Remark on the last of `events`."""
    event, rounds = events[-1], rounds_for(len(viewpoint.personas))
    if isinstance(event, Dealt):
        return [Msg("colour.last-night")] if event.round == rounds else []
    if isinstance(event, Called) and not any(event.wolves):
        return [Msg("colour.quiet-night")]
    if isinstance(event, Attacked) and (twist := _twist(events)):
        # A second of a kind in one night would be noise.
        tonight = range(round_start(events) + 1, len(events))
        return [] if twist in (_twist(events[:n]) for n in tonight) else [Msg(f"colour.{twist}")]
    if isinstance(event, Counted) and len(counts := only(Counted, events)) < rounds:
        before, now = leaders(counts[-2].scores) if len(counts) > 1 else (), leaders(event.scores)
        if len(now) == 1 and before and now[0] not in before:
            return [viewpoint.about("colour.new-leader", now[0])]
    if isinstance(event, Ended):
        return _closing_remark(viewpoint, events, event)
    return []


def _twist(events: Sequence[Event]) -> str | None:
    attack = events[-1]
    if not isinstance(attack, Attacked) or attack.target is None:
        return None
    if not attack.theft:
        return None if attack.dog else "wasted"
    thief, victim = attack.theft
    tonight = only(Attacked, latest_round(events)[:-1])
    if attack.card and any(a.theft == (victim, thief) and a.card == attack.card for a in tonight):
        return "stolen-back"
    # Revenge is chosen, so dogs have no part in it, and it comes straight after the wrong.
    raids = [a.theft for a in only(Attacked, events[:-1]) if a.theft and not a.dog]
    latest = [theft for theft in raids if thief in theft][-1:]
    return "revenge" if not attack.dog and latest == [(victim, thief)] else None


def _closing_remark(viewpoint: Viewpoint, events: Sequence[Event], end: Ended) -> list[Msg]:
    """Return the one thing that the game turned on, if anything stands out."""
    winner, counts = end.winners[0], only(Counted, events)
    before = counts[-2].scores if len(counts) > 1 else end.scores
    if came_from_behind(events, end) and max(before) - before[winner] >= _FAR_BEHIND:
        return [viewpoint.about("colour.comeback", winner)]
    close = max(end.scores) - sorted(end.scores)[-2] <= _CLOSE
    moments = [
        (kind, seat, night, size)
        for kind, seat, night, size in _moments(events)
        if seat in end.winners
        and (size >= _GREAT_HAUL if kind == "haul" else close and night == len(counts))
    ]
    if not moments:
        return []
    kind, seat, night, size = min(moments, key=lambda m: (_BEST_FIRST.index(m[0]), -m[3]))
    return [viewpoint.about(f"colour.best-{kind}", seat, round=night, gain=size)]


def _moments(events: Sequence[Event]) -> Iterator[tuple[str, int, int, int]]:
    night = 0
    for n, event in enumerate(events, 1):
        if isinstance(event, Dealt):
            night = event.round
        elif isinstance(event, Attacked) and event.theft:
            if kind := _twist(events[:n]) or (event.dog and "dog"):
                yield kind, event.theft[0], night, 0
        elif isinstance(event, Counted):
            yield from (("haul", s, night, sheep_in(hand)) for s, hand in enumerate(event.hands))
