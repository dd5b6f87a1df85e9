"""Narrates play and replays alike: the facts, with their colour, banter and motion."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from engine import Card, View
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
from engine.rules import left_of, right_of
from engine.view import round_start
from narrator.language.message import Chart, Flight, Motion, Msg, Quote
from narrator.telling.answers import board
from narrator.telling.banter import Banter, Chatter, is_gloating, says
from narrator.telling.colour import colour
from narrator.telling.facts import facts, holds, most_sheep, wolf_call
from narrator.telling.past import as_of
from narrator.telling.teaching import counted_aloud, praise, reminders
from narrator.telling.viewpoint import Viewpoint


class Backdrop(Protocol):
    """The place round the table, in a chapter."""

    def aside(self, events: Sequence[Event]) -> list[Msg]:
        """Return what happens here after the last of these events. It replaces the weather."""

    def success(self) -> list[Msg]:
        """Return the words for a goal that the game just played has met, or else nothing."""

    def chart(self) -> Chart:
        """Return its scenery, for a page."""


class Story(NamedTuple):
    viewpoint: Viewpoint
    variety: int  # picks among the ways to say a thing
    deals_aloud: bool = True  # or else each hand is told at its player's turn
    guided: bool = False
    chatter: Chatter = lambda quotes, only_new: None
    greetings: Sequence[Quote] = ()
    backdrop: Backdrop | None = None
    drawn: bool = False
    refrains: bool = False  # for a young child: counting along, the call and the reminders

    def paragraphs(self, view: View, start: int, end: int | None = None) -> Iterator[list[Msg]]:
        """Tell a stretch of the view's events."""
        for count in range(start, len(view.events) if end is None else end):
            yield from self._last_of(view.events[: count + 1], view)

    def _last_of(self, events: Sequence[Event], view: View) -> Iterator[list[Msg]]:
        """Tell the last of these events: the fact first, and the colour after."""
        viewpoint, me, event = self.viewpoint, self.viewpoint.listener, events[-1]
        teaching = self.guided or self.refrains
        if isinstance(event, Ended) and self.backdrop and (success := self.backdrop.success()):
            yield [*success, *most_sheep(viewpoint, event)]
            return
        if isinstance(event, Counted) and self.refrains and me is not None:
            aloud = counted_aloud(event.hands[me])
            yield [Msg("lessons.count-with-me"), *aloud] if aloud else []
        greeting = self._chatter(self.greetings, False) if len(events) == 1 else None
        if greeting:
            yield [says(greeting)]

        aside = self.backdrop.aside(events) if self.backdrop else []
        banter = Banter(viewpoint.personas, self.variety, self._chatter)
        talk = [] if aside else banter.after(events)
        # Another's words take the place of the narrator's colour, except at the end.
        spoken_for = talk or aside or greeting or (self.backdrop and isinstance(event, Dealt))
        told = facts(viewpoint, events)
        if self.drawn:
            told = in_motion(told, viewpoint, view, events)
        if teaching:
            told = wolf_call(viewpoint, events) + told
        if isinstance(event, Ended) or not spoken_for:
            told += colour(viewpoint, events)
        yield told
        yield aside

        if isinstance(event, Ended) and (teaching or self._is_gentle):
            yield praise(viewpoint, events)
        elif isinstance(event, Ended) and self.drawn:
            yield [Msg("story.well-played")]
        if teaching:
            yield reminders(events, view.rules)
        if isinstance(event, Dealt) and self.deals_aloud:
            yield from ([holds(viewpoint, s, hand)] for s, hand in enumerate(event.hands) if hand)
        yield from ([says(quote)] for quote in talk)

    @property
    def _is_gentle(self) -> bool:
        return {who.bot.skill for who in self.viewpoint.personas if who.bot} == {"gentle"}

    def _chatter(self, quotes: Sequence[Quote], only_new: bool) -> Quote | None:
        """Choose a bot's line. At a gentle table, nobody gloats."""
        if self._is_gentle:
            quotes = [quote for quote in quotes if not is_gloating(quote)]
        return self.chatter(quotes, only_new)


def secrets(viewpoint: Viewpoint, events: Sequence[Event], start: int, *, fresh: bool) -> list[Msg]:
    """What only the listener may know of the events from `start` on."""
    messages = []
    # A move just made belongs to tonight, even if the engine has already dealt again.
    tonight = start if fresh else round_start(events)
    for n, event in enumerate(events[start:], start):
        # The table has yet to hear of a dog that has only just come out.
        bitten = fresh and isinstance(event, Attacked) and event.dog and event.card
        unheard = bitten and not isinstance(events[n - 1], Challenged)
        if unheard or isinstance(event, Passed) or (isinstance(event, Swapped) and n >= tonight):
            messages += facts(viewpoint, events[: n + 1])
        elif isinstance(event, Attacked) and event.card and event.theft:
            when = "secret" if n >= tonight else "old-secret"
            messages.append(viewpoint.between(f"story.{when}", *event.theft, card=event.card))
    return messages


def in_motion(
    facts: list[Msg], viewpoint: Viewpoint, view: View, events: Sequence[Event]
) -> list[Msg]:
    """Give the facts of the last event their motions, and return them."""
    view = view._replace(seat=viewpoint.listener)
    after = board(viewpoint, as_of(view, events))
    if isinstance(events[-1], Counted):
        scores = [*as_of(view, events[:-1]).scores]
        for fact in (fact for fact in facts if "gain" in fact.values):
            seat = [*viewpoint.personas].index(fact.values["who"])  # type: ignore[arg-type]
            gain, scores[seat] = after.scores[seat] - scores[seat], after.scores[seat]
            steps = [[Flight("sheep", None, seat, gain)]] if gain else []
            fact.with_sight(Motion(steps, after._replace(scores=(*scores,))))
    elif facts:
        facts[0].with_sight(Motion([*filter(None, _steps(view, events))], after))
    return facts


def _steps(view: View, events: Sequence[Event]) -> list[list[Flight]]:
    players = view.players
    match event := events[-1]:
        case Dealt():
            return [[Flight(_card(None), None, seat) for seat in range(players)]]
        case Passed(seat, _, left, right):
            sides = (left, left_of(seat, players)), (right, right_of(seat, players))
            return [[Flight(_card(card), seat, other) for card, other in sides]]
        case Swapped(left, right):
            gifts = (
                Flight(_card(cards[seat]), seat, side(seat, players))
                for cards, side in ((left, left_of), (right, right_of))
                for seat in range(players)
            )
            return [[gift for gift in gifts if view.seat in (None, gift.target)]]
        case Called(wolves):
            return [[Flight("wolf", seat, seat) for seat in range(players) if wolves[seat]]]
        case Challenged(seat, target, _):
            return [[Flight("wolf", seat, target)], [Flight("dog", target, target)]]
        case Attacked(seat, int(target), dog, card, _):
            raid = [[Flight("wolf", seat, target)], [Flight("dog", target, target)] if dog else []]
            loot = [Flight(_card(card), *event.theft[::-1])] if event.theft else []
            return [loot] if isinstance(events[-2], Challenged) else [*raid, loot]
    return []


def _card(card: Card | None) -> str:
    return f"card-{card or 'back'}"
