"""A place as the player meets it: its lines, its goal, the journal, the bag and the map."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain

from engine import View
from engine.events import Event
from narrator.activities.adventure.attempts import name_of
from narrator.activities.adventure.chapter import Chapter, ChapterWords, Item
from narrator.activities.adventure.goals import Goal
from narrator.activities.adventure.hills import Hills
from narrator.activities.adventure.journey import DONE, STARRED, Journey
from narrator.activities.adventure.lines import Lines, Speech, holds, line_after, true_lines
from narrator.dialogue.question import plain
from narrator.dialogue.session import Session
from narrator.language.catalogue import written_in
from narrator.language.message import Chart, Msg, Way
from narrator.language.phrasing import SENTENCE_END
from narrator.table.lineup import seat_all

Paragraphs = list[list[Msg]]
_MARKS = ("reached", "passed", "done", "starred")
_MOST_RECALLED, _MOST_IN_JOURNAL = 3, 5


def drawing_of(chapter: Chapter) -> str:
    return f"place-{chapter.name}"


class Place:
    def __init__(self, session: Session, hills: Hills, journey: Journey) -> None:
        self.session, self.hills, self.journey = session, hills, journey
        self.chapter = chapter = hills.places[journey.chapter]
        self.personas = seat_all([journey.name], chapter.bots)
        self.people = seat_all([journey.name], [*chapter.bots, *chapter.company])[1:]

    @property
    def words(self) -> ChapterWords:
        return self.words_of(self.chapter)

    def words_of(self, chapter: Chapter) -> ChapterWords:
        return chapter.words_in(self.session.language)

    @property
    def facts(self) -> set[str]:
        return self.hills.facts(self.journey.facts)

    @property
    def items(self) -> dict[str, Item]:
        """Everything in the hills that can be carried."""
        return {n: i for p in self.hills.places.values() for n, i in self.words_of(p).items.items()}

    @property
    def carried(self) -> dict[str, Item]:
        items = self.items
        return {name: items[name] for name in self.journey.facts if name in items}

    @cached_property
    def _speakers(self) -> dict[str, object]:
        return {who.bot.id: who for who in reversed(self.people) if who.bot}

    def said(self, passage: Lines) -> Paragraphs:
        return [self._sentences(speech) for speech in true_lines(passage, self.facts)]

    def passage(self, key: str) -> Paragraphs:
        return self.said(self.words.passages.get(key, ()))

    def heading(self, chapter: Chapter | None = None) -> Msg:
        chapter = chapter or self.chapter
        number, title = self.hills.number(chapter), self.words_of(chapter).title
        heading = Msg(f"adventure.{'chapter' if number else 'aside'}", number=number, title=title)
        return heading.with_sight(self.chart() if chapter is self.chapter else drawing_of(chapter))

    def mark(self, chapter: Chapter) -> list[Msg]:
        mark = _MARKS[max(0, min(STARRED, self.journey.marks[chapter.id]))]
        return [Msg(f"adventure.mark-{mark}")] if chapter.bots else []

    @property
    def goals(self) -> tuple[Goal, Goal]:
        """The goal and the star. A game under way keeps those that it was dealt with."""
        return self.journey.goals or (self.chapter.goal, self.chapter.star)

    def goal(self, view: View | None = None) -> Paragraphs:
        """Tell the goal and the star, with how each stands if a game is on."""
        paragraphs = []
        starred = self.journey.marks.get(self.chapter.id) == STARRED
        keys = ["goal"] if starred else ["goal", "star"]
        for key, goal in zip(keys, self.goals, strict=False):
            told = []
            for n, condition in enumerate(goal):
                wanted = condition.told(self.personas)
                told += [wanted if n else Msg(f"adventure.{key}", goal=wanted)]
                if view:
                    told.append(condition.so_far(self.personas, view))
            paragraphs.append(told)
        return paragraphs

    def deeds(self) -> list[list[Msg]]:
        """Return the words for each of this trip's deeds that is worth recalling, in order."""
        lines = {
            deed.fact: self.words_of(place).deeds[name].recall
            for place in self.hills.places.values()
            for name, deed in place.deeds.items()
        }
        told = (self.said(lines.get(fact, ())) for fact in self.journey.facts)
        return [[message for line in deed for message in line] for deed in told if deed]

    def looking_back(self) -> Paragraphs:
        """Recall the trip by its first deed, one from the middle, and its last."""
        deeds = self.deeds()
        if len(deeds) > _MOST_RECALLED:
            deeds = [deeds[0], deeds[len(deeds) // 2], deeds[-1]]
        recalled = chain(*deeds) if deeds else self.tally()
        return [[Msg("adventure.looking-back"), *recalled]]

    def tell_ending(self, name: str) -> Paragraphs:
        told = self.said(self.words.endings[name].says)
        if told:
            told[0][0].with_sight(Chart("place", {"name": self.chapter.name, "ending": name}))
        return told

    @property
    def ending(self) -> str:
        """The ending that this trip has come to, if it has."""
        reached = (name for name, when in self.chapter.endings.items() if holds(when, self.facts))
        return next(reached, "") if self.journey.stage == "end" else ""

    def chart(self) -> Chart:
        bag = [f"thing-{name}" for name in self.carried]
        return Chart("place", {"name": self.chapter.name, "ending": self.ending, "bag": bag})

    def rumour(self) -> Paragraphs:
        """Hint at an ending that has not been found yet."""
        for place in self.hills.places.values():
            for name, ending in self.words_of(place).endings.items():
                if name not in self.journey.endings and (hint := self.said(ending.hint)):
                    return [[Msg("adventure.rumour"), *chain(*hint)]]
        return []

    def chapters(self) -> list[Paragraphs]:
        """List the places that are known to have a game, or a number, with what each has earned."""
        marks, places = self.journey.marks, self.hills.places.values()
        known = [each for each in places if each.id in marks and (each.bots or not each.source)]
        told = [[[self.heading(c), *(self.mark(c) if marks[c.id] >= DONE else [])]] for c in known]
        if any(each.bots and marks[each.id] < DONE for each in known):
            told.append([[Msg("adventure.goals-left")]])
        return told

    def tally(self) -> list[Msg]:
        games = [place for place in self.hills.places.values() if place.bots]
        won = sum(f"won-{place.id}" in self.journey.facts for place in games)
        been = sum(f"been-{id}" in self.journey.facts for id in self.hills.places)
        return [Msg("adventure.tally", places=been, all=len(self.hills.places), goals=won)]

    def stars(self) -> Msg:
        stars = [*self.journey.marks.values()].count(STARRED)
        possible = sum(bool(place.star) for place in self.hills.places.values())
        return Msg("adventure.stars", count=stars, all=possible)

    def endings(self) -> list[Msg]:
        known = {name for place in self.hills.places.values() for name in place.endings}
        found = known & {*self.journey.endings}
        return [Msg("adventure.endings", count=len(found), all=len(known))] if found else []

    def journal(self) -> Paragraphs:
        """Tell the trip so far. Of a long one, the later deeds wait for `more`."""
        deeds = self.deeds()
        self.session.untold = [*chain(*deeds[_MOST_IN_JOURNAL:])]
        told = [
            [self.heading(), *self.mark(self.chapter)],
            [*chain(*deeds[:_MOST_IN_JOURNAL])],
            [*self.tally(), self.stars(), *self.endings()],
        ]
        return [*told, [Msg("adventure.more-deeds")]] if self.session.untold else told

    def bag(self) -> list[Msg]:
        names = [name_of(item.called) for item in self.carried.values()]
        return [Msg("adventure.bag" if names else "adventure.bag-empty", things=names)]

    def map(self) -> list[Msg]:
        hills, here = self.hills, self.chapter
        told = [Msg("adventure.map-here", title=self.words.title).with_sight(self.map_drawn())]
        for place in hills.neighbours(here):
            if place is hills.onward(here):
                way = "onward"
            elif place in hills.forks(here):
                way = "fork"
            else:
                way = "back" if place is hills.back(here) else "side"
            told.append(Msg(f"adventure.map-{way}", title=self.words_of(place).title))
        return told

    def aside(self, events: Sequence[Event]) -> list[Msg]:
        """Return what happens here after the last of these events at the cards."""
        settings, bots = self.session.settings, [bot.id for bot in self.chapter.bots]
        wanted = settings.chatter and settings.detail == "full"
        lines = self.words.passages.get("during", ()) if wanted else ()
        speech = line_after(lines, events, bots, self.facts)
        return self._sentences(speech) if speech else []

    def _sentences(self, speech: Speech) -> list[Msg]:
        """Word a line. One with no translation is spoken in the language that it is in."""
        language, first = self.session.language, self.chapter.wording.passages["arrive"]
        if language not in self.chapter.translations:
            language = written_in(" ".join(each.text for each in first))
        return [message.in_way(Way(language, None)) for message in self._messages(speech)]

    def _messages(self, speech: Speech) -> list[Msg]:
        name = self.journey.name
        if speaker := self._speakers.get(speech.speaker):
            return [Msg("answers.says", speaker=speaker, line=speech.text.replace("{name}", name))]
        return [plain(text.replace("{name}", name)) for text in SENTENCE_END.split(speech.text)]

    def map_drawn(self) -> Chart:
        hills, marks, order = self.hills, self.journey.marks, [*self.hills.places.values()]
        places = [
            {"drawing": drawing_of(each), "title": self.words_of(each).title}
            | {"fork": order.index(hills.back(each) or each) if each.source else None}
            | {"mark": _MARKS[max(0, min(STARRED, marks[each.id]))] if each.id in marks else ""}
            for each in order
        ]
        return Chart("map", {"places": places, "here": order.index(self.chapter)})
