"""Narrates play and replays alike: the facts, with colour, reminders and banter."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from engine import View
from engine.events import Attacked, Challenged, Counted, Dealt, Ended, Event, Passed, Swapped
from engine.view import round_start
from narrator.language.message import Chart, Msg, Quote
from narrator.telling.banter import Banter, Chatter, is_gloating, says
from narrator.telling.colour import colour
from narrator.telling.facts import facts, holds, most_sheep, wolf_call
from narrator.telling.motion import in_motion
from narrator.telling.praise import praise
from narrator.telling.reminders import counted_aloud, reminders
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
