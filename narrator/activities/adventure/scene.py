"""How the prompt reaches a place: its commands at any time, and its menu between games."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from engine import View
from narrator.activities.adventure.attempts import Attempt
from narrator.activities.adventure.chapter import Chapter
from narrator.activities.adventure.doing import Doing
from narrator.activities.adventure.place import Paragraphs, drawing_of
from narrator.dialogue.question import Label, Menu, Question, option_in
from narrator.dialogue.scene import ALWAYS_ON_THE_ARROWS, PASTIMES, Scene
from narrator.language.lexicon import Lexicon, asks_for_language, lexicon, tokens
from narrator.language.message import Msg
from narrator.language.names import name_key, taking_over
from narrator.rulebook.answers import classify_topic
from narrator.telling.private_answers import TOPICS
from narrator.understanding.guessing import requested
from narrator.understanding.intent import Answer, NotUnderstood, Offer
from narrator.understanding.line import Line
from narrator.understanding.purposes import mood
from narrator.understanding.understand import activity_in, challenge_in, exact_command

OF_THE_PLACE = ("goal", "tip", "inventory", "map", "journal")  # commands, for the arrows
_SOCIAL = (
    *("comfort", "grumble", "praise", "noise", "thank", "farewell"),
    *("cheat", "make", "howl", "wish", "stuck"),
)
_GOING = ("go", "enter", "follow", "open")
_LIKE_A_CHOICE = ("", "go", "look", "talk", "ask", "give", "take", "help", "tired")  # verbs
_MOST_STRANGE = 4  # words, in a line that is taken from the cards
# Between games, a line that sounds like one of these is meant for the story.
_OF_THE_CARDS = (
    *(*TOPICS, "why", "why-not", "what-if", "chances", "hand", "remember", "look", "turn", "said"),
    *("rules", "define", "restart", "new-game", "undo", "upset", "unwilling", "give-back", "auto"),
)


class Go(NamedTuple):
    place: str


class Do(NamedTuple):
    deed: str


Choice = str | Go | Do | Attempt


class Setting:
    """The place, as the commands see it. `view` gives the player's view, if a game is on."""

    def __init__(self, doing: Doing, view: Callable[[], View | None] = lambda: None) -> None:
        self._doing, self._place, self._view = doing, doing.place, view
        self.aside = doing.place.aside

    def claims(self, line: Line) -> bool:
        attempt, people = self._doing.read(line.text), self._doing.cast
        if _names_a_card(line) or attempt.strange[_MOST_STRANGE:]:
            return False
        going = attempt.verb == "go" and (destination(self._doing, line) or _is_onward(line))
        social = attempt.verb in _SOCIAL and not requested(line)
        return bool(going or social or self._doing.scenery(attempt) - {*people})

    def answer(self, text: str) -> Paragraphs:
        attempt = self._doing.read(text)
        if self._view() and (attempt.verb == "go" or self._doing.deed_for(attempt)):
            return [[Msg("adventure.later")]]
        return self._doing.answer(attempt)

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


class PlaceScene(Scene):
    """The scene before and after the chapter's game."""

    on_the_arrows = ("hint", *OF_THE_PLACE, "progress", "rules", *ALWAYS_ON_THE_ARROWS)
    mover = 0

    def __init__(self, doing: Doing) -> None:
        self._doing, self.place, chapter = doing, Setting(doing), doing.place.chapter
        self.personas, self.rules = doing.place.personas, chapter.rules
        self.drawing = drawing_of(chapter)

    def hand(self) -> list[Msg]:
        return self._doing.place.bag()

    def scores(self) -> list[Msg]:
        return [*self._doing.place.tally(), self._doing.place.stars()]

    def look(self) -> list[Msg]:
        return [message for paragraph in self._doing.around() for message in paragraph]

    def advise(self, topic: str, line: Line) -> list[Msg]:
        told = self._doing.hint() if topic in ("hint", "why") else []
        return [message for paragraph in told for message in paragraph]


class PlaceMenu(Question[Choice]):
    """Some choices, beside which anything can be typed that the place understands."""

    def __init__(
        self,
        doing: Doing,
        ask: Msg,
        choices: Sequence[tuple[Label, Choice]],
        default: Choice,
        words: Mapping[str, str],
    ) -> None:
        """`words` are the `answers` that work here, each with the choice that it means."""
        super().__init__(ask, choices, default)
        self._doing, self._menu = doing, Menu(ask, *dict.fromkeys(words.values()), **words)

    def lookup(self, line: Line) -> Answer[Choice] | Offer[Choice] | None:
        doing, attempt = self._doing, self._doing.read(line.text)
        if word := self._menu.lookup(line):
            return Answer(word.value)
        if self._is_several(line):
            return None
        named = destination(doing, line, whole=True)
        if named and Go(named.id) in (choice for _, choice in self.choices):
            return Answer(Go(named.id))
        bare = not attempt.verb and not any(map(doing.things.get, attempt.nouns))
        going = attempt.verb in _GOING and not doing.has_answer(attempt)
        place = destination(doing, line, whole=bare) if going or bare else None
        if place and (attempt.verb == "go" or place is not doing.place.chapter):
            return Answer(Go(place.id))
        if (command := exact_command(line)) and command.command not in (*PASTIMES, "pet", "talk"):
            return None
        whole = not attempt.strange and (attempt.verb or attempt.nouns) and attempt.verb != "go"
        if whole or command or (doing.has_answer(attempt) and not attempt.strange[2:]):
            return Answer(attempt._replace(listed=not attempt.verb))  # A bare name is a choice.
        return super().lookup(line)

    def read(self, line: Line, *, mend: bool = False) -> Answer[Choice] | Offer[Choice]:
        """Give the story every line that is not plainly meant for the program."""
        asks = line.asks or lexicon(line.language, "asking").opening(line.words, ["question"])[0]
        attempt = self._doing.read(line.text)._replace(asks=bool(asks))
        with suppress(NotUnderstood):
            return _same(self._menu.read(line, mend=mend))
        scenery = self._doing.scenery(attempt)
        if mend or self._is_several(line) or _is_for_the_program(line, attempt, bool(scenery)):
            raise NotUnderstood
        with suppress(NotUnderstood):
            if attempt.verb in _LIKE_A_CHOICE and not (scenery and (attempt.verb or asks)):
                choice = _same(self._menu.guess(line))
                doubtful = choice.value == "stop" or scenery or (attempt.verb and attempt.strange)
                return Offer(choice) if doubtful else choice
        if not (attempt.verb or line.words[1:]):
            raise NotUnderstood  # It may be a slip of the finger.
        return Answer(attempt)

    def _is_several(self, line: Line) -> bool:
        spellings = lexicon(line.language, "padding").spellings
        joints = "|".join([*spellings["and"], *spellings["so"]])
        pieces = [p for p in re.split(rf"[.;]|\b(?:{joints})\b", line.text) if tokens(p)]
        plain = (self._doing.read(piece) for piece in pieces)
        return len(pieces) > 1 and all(each.verb and not each.strange[1:] for each in plain)


def _is_for_the_program(line: Line, attempt: Attempt, has_scenery: bool) -> bool:
    if challenge_in(line, False) or asks_for_language(line.words):
        return True
    if name_key(taking_over(line.text)[0]) in line.absent:
        return True
    asks = not attempt.verb and (attempt.asks or mood(line.words, line.language))
    if asks and (rule := classify_topic(line.text, line.language)).sure and not attempt.nouns[1:]:
        plain = rule.topics[0] in ("winning", "overview") or requested(line) == "rules"
        if _names_a_card(line) or (plain and not has_scenery):
            return True
    if attempt.strange[1:] and requested(line) in (*OF_THE_PLACE, "repeat"):
        return True
    if has_scenery or attempt.verb in _SOCIAL:
        return False
    if wish := activity_in(line):
        return wish.words not in ("adventure", "play")  # To play is to deal this place's game.
    return requested(line) not in (None, *_OF_THE_CARDS)


def _is_onward(line: Line) -> bool:
    return bool(option_in(line.text, line.language, ["onward"]))


def _names_a_card(line: Line) -> bool:
    cards = lexicon(line.language, "things").scan(line.words, ("wolf", "dog", "sheep", "hand"))
    return any(word.meaning for word in cards)


def _same(reading: Answer[str] | Offer[str]) -> Answer[Choice]:
    if not isinstance(reading, Answer):
        raise NotUnderstood
    return Answer(reading.value)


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
