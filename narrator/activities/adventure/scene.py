"""How the prompt reaches a place: its commands at any time, and its menu between games."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from engine import View
from narrator.activities.adventure.attempts import Attempt
from narrator.activities.adventure.chapter import Chapter
from narrator.activities.adventure.doing import Doing
from narrator.activities.adventure.goals import is_met
from narrator.activities.adventure.place import Paragraphs, drawing_of
from narrator.dialogue.dialogue import Reply
from narrator.dialogue.question import Label, Menu, Question
from narrator.dialogue.scene import ALWAYS_ON_THE_ARROWS, PASTIMES, Scene
from narrator.dialogue.session import Command, Handler, Session, always
from narrator.language.lexicon import Lexicon, lexicon, tokens
from narrator.language.message import Chart, Msg
from narrator.understanding.exact import activity_in, exact_command, option_in
from narrator.understanding.intent import Answer, NotUnderstood, Offer
from narrator.understanding.line import Line
from narrator.understanding.mentions import seats_in, thing_in

OF_THE_PLACE = ("goal", "tip", "inventory", "map", "journal")  # commands, for the arrows
_OF_THE_GAME = ("hand", "scores", "table", "me")
_GOING = ("go", "enter", "follow", "open")
_MOST_STRANGE = 4  # words, in a line that only names something here


class Go(NamedTuple):
    place: str


class Do(NamedTuple):
    deed: str


PlaceChoice = str | Go | Do | Attempt


class PlaceAnswers:
    """The place, as the commands see it. `view` gives the player's view, if a game is on."""

    def __init__(self, doing: Doing, view: Callable[[], View | None] = lambda: None) -> None:
        self._doing, self._place, self._view = doing, doing.place, view
        self.aside, self.chart = doing.place.aside, doing.place.chart

    def reads(self, line: Line) -> bool:
        attempt = self._doing.read(line.text)
        going = attempt.verb == "go" and (destination(self._doing, line) or _is_onward(line))
        return not _names_a_card(line) and bool(going or self._doing.reads_whole(attempt))

    def is_named_in(self, line: Line) -> bool:
        attempt = self._doing.read(line.text)
        named = self._doing.scenery(attempt)
        if self._view():  # At the cards, the players and the cards are not scenery.
            named = set() if _names_a_card(line) else named - {*self._doing.cast}
        return any(map(self._doing.is_here, named)) and len(attempt.strange) <= _MOST_STRANGE

    def answer(self, text: str) -> Paragraphs:
        attempt = self._doing.read(text)._replace(asks=text.endswith("?"))
        if self._view() and (attempt.verb == "go" or self._doing.deed_for(attempt)):
            return [[Msg("adventure.later")]]
        return self._doing.answer(attempt)

    def success(self) -> list[Msg]:
        view, (goal, star) = self._view(), self._place.goals
        if not (view and is_met(goal, view)):
            return []
        if star and is_met(star, view):
            return [Msg("adventure.met-star").with_sight("sign-star").with_cue("win")]
        return [Msg("adventure.met").with_sight("sign-done").with_cue("win")]

    def about(self, topic: str) -> Paragraphs:
        place = self._place
        match topic:
            case "journal":
                return place.journal()
            case "inventory":
                return [place.bag()]
            case "map":
                return [place.map()]
            case _ if not place.chapter.bots:
                return [[Msg("adventure.no-cards")]]
        return place.passage("tip") if topic == "tip" else place.goal(self._view())


def place_commands(here: PlaceAnswers, usual: Mapping[str, Command]) -> dict[str, Command]:
    """Return the commands that a place answers in its own way."""

    def tried(command: str, session: Session, words: str) -> Reply:
        label = lexicon(session.language, "commands").labels[command]
        return here.answer(label if command in PASTIMES else f"{label} {words}")

    def look(session: Session, words: str) -> Reply:
        line = session.line(words)
        of_the_game = session.scene.under_way and thing_in(line) in _OF_THE_GAME
        if not words or of_the_game or seats_in(line):
            return usual["look"].run(session, words)
        return tried("look", session, words)

    def inventory(session: Session, _: str) -> Reply:
        bag = here.about("inventory")
        return [*bag, session.scene.hand()] if session.scene.under_way else bag

    def about(topic: str, *_: object) -> Reply:
        return here.about(topic)

    handlers: dict[str, Handler] = {
        **{topic: partial(about, topic) for topic in OF_THE_PLACE},
        **{verb: partial(tried, verb) for verb in ("talk", "pet", *PASTIMES)},
        "look": look,
        "inventory": inventory,
        "story": lambda _, words: here.answer(words),
    }
    return {name: usual[name]._replace(run=run, fits=always) for name, run in handlers.items()}


class PlaceScene(Scene):
    """The scene before and after the chapter's game."""

    on_the_arrows = ("hint", *OF_THE_PLACE, "progress", "rules", *ALWAYS_ON_THE_ARROWS)
    mover = 0

    def __init__(self, doing: Doing) -> None:
        self._doing, self.story, chapter = doing, PlaceAnswers(doing), doing.place.chapter
        self.personas, self.rules = doing.place.personas, chapter.rules
        self.drawing = drawing_of(chapter)

    def chart(self) -> Chart:
        return self._doing.place.chart()

    def hand(self) -> list[Msg]:
        return self._doing.place.bag()

    def scores(self) -> list[Msg]:
        return [*self._doing.place.tally(), self._doing.place.stars()]

    def look(self) -> list[Msg]:
        return [message for paragraph in self._doing.around() for message in paragraph]

    def advise(self, topic: str, line: Line) -> list[Msg]:
        told = self._doing.hint() if topic in ("hint", "why") else []
        return [message for paragraph in told for message in paragraph]


class PlaceMenu(Question[PlaceChoice]):
    """Some choices, beside which anything can be typed that the place understands."""

    def __init__(
        self,
        doing: Doing,
        ask: Msg,
        choices: Sequence[tuple[Label, PlaceChoice]],
        default: PlaceChoice,
        words: Mapping[str, str],
    ) -> None:
        """`words` are the `answers` that work here, each with the choice that it means."""
        super().__init__(ask, choices, default)
        self._doing, self._menu = doing, Menu(ask, *dict.fromkeys(words.values()), **words)
        self.own_purposes = {**self._menu.purposes, "map": "map", "tip": "tip"}

    def lookup(self, line: Line) -> Answer[PlaceChoice] | Offer[PlaceChoice] | None:
        """Find a choice, a place, or something tried that begins as a command would."""
        if word := self._menu.lookup(line):
            return Answer(word.value)
        if place := self._destination(line):
            return Answer(Go(place.id))
        command, _ = lexicon(line.language, "commands").opening(line.words)
        exact = exact_command(line)
        if exact and exact.command not in (*PASTIMES, "pet", "talk"):
            return None
        with suppress(NotUnderstood):
            if command or activity_in(line):
                return self._tried(line)
        return super().lookup(line)

    def read(self, line: Line, *, mend: bool = False) -> Answer[PlaceChoice] | Offer[PlaceChoice]:
        with suppress(NotUnderstood):
            return Answer(self._menu.read(line).value)
        return self._tried(line)

    def guess(self, line: Line) -> Answer[PlaceChoice] | Offer[PlaceChoice]:
        return Answer(self._menu.guess(line).value)

    def offer(self, value: PlaceChoice, language: str) -> Msg:
        if isinstance(value, Attempt):
            return Msg("prompt.did-you-mean", near=self._doing.place.session.typed)
        return super().offer(value, language)

    def _destination(self, line: Line) -> Chapter | None:
        doing, attempt = self._doing, self._doing.read(line.text)
        named = destination(doing, line, whole=True)
        if named and Go(named.id) in (choice for _, choice in self.choices):
            return named
        bare = not attempt.verb and not any(map(doing.things.get, attempt.nouns))
        going = attempt.verb in _GOING and not doing.has_answer(attempt)
        place = destination(doing, line, whole=bare) if going or bare else None
        return place if attempt.verb == "go" or place is not doing.place.chapter else None

    def _tried(self, line: Line) -> Answer[PlaceChoice]:
        """Read the line as the story's, with one attempt for each thing that it is done to."""
        attempt = (doing := self._doing).read(line.text)._replace(asks=line.asks)
        spellings = lexicon(line.language, "padding").spellings
        joints = "|".join([*spellings["and"], *spellings["so"]])
        pieces = [p for p in re.split(rf"[.;]|\b(?:{joints})\b", line.text) if tokens(p)]
        several = len(pieces) > 1 and all(
            a.verb and len(a.strange) <= 1 for a in map(doing.read, pieces)
        )
        if several or not doing.reads_whole(attempt):
            raise NotUnderstood
        listing = len(pieces) > 1 or attempt.pointing == "all"
        first, *others = doing.each_thing(attempt) if listing else [attempt]
        return Answer(first._replace(listed=not first.verb), tuple(others))


def _is_onward(line: Line) -> bool:
    return bool(option_in(line.text, line.language, ["onward"]))


def _names_a_card(line: Line) -> bool:
    cards = lexicon(line.language, "things").scan(line.words, ("wolf", "dog", "sheep", "hand"))
    return any(word.meaning for word in cards)


def destination(doing: Doing, line: Line, *, whole: bool = False) -> Chapter | None:
    """Return the place that a line names. With `whole`, it may say nothing else."""
    place = doing.place
    words = {id: place.words_of(each) for id, each in place.hills.places.items()}
    titles = {id: [" ".join(tokens(w.title)[n:]) for n in (0, 1)] for id, w in words.items()}
    names = Lexicon({id: ",".join([*w.called, *titles[id]]) for id, w in words.items()})
    found = [*names.scan(line.words)]
    named = [word.meaning for word in found if word.meaning]
    rest = doing.read(" ".join(word.text for word in found if not word.meaning))
    return place.hills.places[named[-1]] if named and not (whole and rest != Attempt()) else None
