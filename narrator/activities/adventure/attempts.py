"""What the player tries at a place, as a verb and its nouns, and which entry answers it.

A chapter's own phrases, such as "give the bun to the lamb", are read in just the same way.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from narrator.activities.adventure.chapter import Spellings
from narrator.language.lexicon import Lexicon, lexicon, tokens
from narrator.language.persona import Persona
from narrator.understanding.names import Names

T = TypeVar("T")
_STEM = 4  # letters of a verb that words.yaml does not know
_HARMLESS = ("look", "ask", "talk", "search", "eat", "drop")
# After one of these a later verb says more, as in "give her a hug".
_LIGHT = ("", "give", "take", "go", "help", "praise", "wish")
_DRAWN_OUT = re.compile(r"([^\W\d])\1\1")  # as in "raaaar"
_MARKERS = ("about", "filler", "not", "you", "it", "all")


class Attempt(NamedTuple):
    verb: str = ""
    nouns: tuple[str, ...] = ()  # each a thing's first spelling, or a character's id
    strange: tuple[str, ...] = ()  # the other words
    topic: int | None = None  # how many nouns came before "about"
    denied: bool = False
    asks: bool = False
    to_someone: bool = False
    pointing: str = ""  # it, or all
    listed: bool = False  # It was chosen from a list, so the deeds that go with it are offered.

    @property
    def verbs(self) -> set[str]:
        return {self.verb} | {word[:_STEM] for word in self.strange}


class Nouns:
    def __init__(self, things: Iterable[Spellings], people: Sequence[Persona], language: str):
        """Where two things share a word, it means the earlier one."""
        self._things = Lexicon(*({name_of(each): ",".join(each)} for each in things))
        self._verbs, self._people = lexicon(language, "deeds"), people
        self._names = Names(people, language)
        self.phrase = cache(self._phrase)  # Each try is compared with all of a place's phrases.

    def read(self, text: str) -> Attempt:
        words, found = tokens(text), Attempt()
        while words:
            verb, length = self._verbs.opening(words, None if found.verb in _LIGHT else _MARKERS)
            noun, noun_length = self._noun(words)
            if noun and (noun_length > length or verb in _MARKERS or found.verb):
                found = found._replace(nouns=(*dict.fromkeys([*found.nouns, noun]),))
                length = noun_length
            elif verb == "about":
                found = found._replace(topic=len(found.nouns))
            elif verb == "you":
                found = found._replace(to_someone=True)
            elif verb in ("it", "all"):
                found = found._replace(pointing=verb)
            elif verb == "not":
                found = found._replace(denied=True)
            elif verb != "filler":
                strange = found._replace(strange=(*found.strange, words[0]))
                verb = verb or ("noise" if _DRAWN_OUT.search(words[0]) and not found.verb else None)
                verb = found.verb if found.verb and verb in _LIGHT else verb
                found = found._replace(verb=verb) if verb else strange
            words = words[length or 1 :]
        return found

    def _phrase(self, text: str) -> Attempt:
        """Read a chapter's phrase. Its first word is its verb, if we know no other."""
        found = self.read(text)
        if found.strange and not found.verb:
            found = found._replace(verb=found.strange[0][:_STEM])
        return found._replace(pointing="")

    def _noun(self, words: Sequence[str]) -> tuple[str | None, int]:
        thing, length = self._things.opening(words)
        seats, name_length = self._names.opening(words)
        if thing and length >= name_length:
            return thing, length
        if not seats and not self._verbs.opening(words, _MARKERS)[0]:
            seats, name_length = self._names.inflected(words[0]) or self._names.of_kind(words[0]), 1
        bot = self._people[seats[0]].bot if len(seats) == 1 else None
        return (bot.id, name_length) if bot else (None, 0)


def name_of(spellings: Spellings) -> str:
    return spellings[0].rstrip("*")


def does(attempt: Attempt, phrases: Sequence[Attempt], carried: Collection[str]) -> bool:
    """Return whether it means the deed with these phrases. Half of one is enough."""
    nouns = {*attempt.nouns}
    if any(phrase.verb == attempt.verb and not phrase.nouns for phrase in phrases):
        return True
    if not nouns <= {noun for phrase in phrases for noun in phrase.nouns}:
        return False
    # With the right tool on the right thing, any verb will do.
    aimed = attempt.verb == "use" or nouns - {*carried}
    if nouns & {*carried} and aimed and attempt.verb not in _HARMLESS:
        return True
    return any(
        phrase.verb in attempt.verbs
        and (nouns & {*phrase.nouns} or not phrase.nouns)
        and (attempt.verb != "ask" or (nouns == {*phrase.nouns} and attempt.topic is None))
        for phrase in phrases
    )


def best_try(attempt: Attempt, tries: Mapping[Attempt, T]) -> T | None:
    """Return the answer whose phrase has that verb, and the most of those nouns and no others."""
    fitting = [
        phrase
        for phrase in tries
        if phrase.verb in attempt.verbs
        and {*phrase.nouns} <= {*attempt.nouns}
        and (attempt.verb != "ask" or phrase.nouns[:1] == attempt.nouns[:1])
    ]
    best = max(fitting, key=lambda phrase: len(phrase.nouns), default=None)
    return tries[best] if best is not None else None
