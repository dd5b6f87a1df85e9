"""A typed line as symbols: each known phrase by its meaning, and each player as p0 to p4.

So the templates need no synonyms or endings, and no name ever reaches them.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple, Protocol, TypeVar

from narrator.language.lexicon import Lexicon, mended, tokens
from narrator.language.persona import Persona
from narrator.understanding.intent import Answer, Intent, Offer
from narrator.understanding.names import Names

T_co = TypeVar("T_co", covariant=True)
PLAYERS = tuple(f"p{seat}" for seat in range(40))  # When bots are chosen, all are listed.
_BREAK = re.compile(r"[,;.!?:—–]|\s-\s")
_MARK = re.compile("\0([0-9]+)\0")
_DEEDS = {"attack", "give", "take", "keep", "want", "choose"}
_MOST_WAYS = 8


class Symbols(NamedTuple):
    words: tuple[str, ...]
    breaks: frozenset[int]  # the places of the words that a comma or a stop comes before


class StoryGrammar(Protocol):
    """The place where a chapter is set. It has a grammar of its own."""

    def reads(self, line: "Line") -> bool:
        """Return whether the whole line tries something here."""

    def is_named_in(self, line: "Line") -> bool:
        """Return whether the line names something that is here."""


class Asked(Protocol[T_co]):
    """The open question, as the understanding needs it."""

    is_a_move: bool  # or an entry on a scoresheet

    @property
    def purposes(self) -> Mapping[str, T_co | None]:
        """The purposes that are its own, each with its answer, or None if `guess` finds that."""

    def lookup(self, line: "Line") -> Answer[T_co] | Offer[T_co] | None: ...

    def read(self, line: "Line", *, mend: bool = False) -> Answer[T_co] | Offer[T_co]: ...

    def guess(self, line: "Line") -> Answer[T_co] | Offer[T_co]: ...


@dataclass
class Line:
    """What was typed, and what is open where it was typed."""

    text: str
    language: str
    personas: Sequence[Persona] = ()
    him: int | None = None  # the seat that was last spoken of
    absent: Collection[str] = ()  # the keys of the known players who are not at this table
    cast: Callable[[], Sequence[Persona]] = tuple  # every character who can be challenged
    story: StoryGrammar | None = None
    commands: Collection[str] = ()  # those that make sense here, and so may be guessed
    refused: Collection[str] = ()  # those that this device or this person cannot use
    costly: Collection[str] = ()  # those that are only offered, if they are guessed
    worded: Mapping[str, bool] = field(default_factory=dict)  # those with words: any, or known ones
    replies: Mapping[str, Intent[Any]] = field(default_factory=dict)  # as a yes is, after an offer

    def __post_init__(self) -> None:
        self.words = tokens(self.text)

    @cached_property
    def names(self) -> Names:
        return Names(self.personas, self.language)

    @cached_property
    def asks(self) -> bool:
        """Whether it ends in a question mark that is no part of a name."""
        return self.names.marked(self.text).rstrip("!. ").endswith("?")

    def piece(self, text: str) -> "Line":
        piece = replace(self, text=text)
        piece.names = self.names
        return piece

    def after(self, length: int) -> "Line":
        """Return what follows that many words, as it was typed: a name in it may be all signs."""
        parts, count = self.text.split(), 0
        while parts and count < length:
            count += len(tokens(parts.pop(0)))
        return self.piece(" ".join(parts))

    @cached_property
    def marked(self) -> Symbols:
        """Its words, with a name that has signs or accents in it as one word."""
        words: list[str] = []
        breaks = set()
        for part in _BREAK.split(self.names.marked(self.text).replace("+", " and ")):
            breaks.add(len(words))
            for n, text in enumerate(_MARK.split(part)):
                words += [PLAYERS[int(text)]] if n % 2 else tokens(text)
        return Symbols(tuple(words), frozenset(breaks))

    def ways(self, lexicon: Lexicon, known: Collection[str], *, mend: bool) -> list[Symbols]:
        """The ways to read it as symbols: several if a name is also a word, or fits several."""
        return [*islice(self._ways(0, lexicon, known, mend), _MOST_WAYS)]

    def _ways(
        self, at: int, lexicon: Lexicon, known: Collection[str], mend: bool
    ) -> Iterator[Symbols]:
        words, breaks = self.marked
        if at == len(words):
            yield Symbols((), frozenset())
            return
        end = min((place for place in breaks if place > at), default=len(words))
        for symbol, length in self._meanings(words[at:end], lexicon, known, mend):
            symbol = _in_its_place(symbol, first=not at, before_a_break=at + length == end)
            own = () if symbol == "skip" else (symbol,)
            for rest in self._ways(at + length, lexicon, known, mend):
                if at in breaks and self._is_doer(words[at], symbol, rest):
                    own = ("doer",)
                moved = {place + len(own) for place in rest.breaks}
                yield Symbols(own + rest.words, frozenset(moved | ({0} if at in breaks else set())))

    def _is_doer(self, word: str, symbol: str, rest: Symbols) -> bool:
        """Whether a name is a verb's subject, as in "Anna attacks", and so is no target."""
        if symbol not in PLAYERS or 0 in rest.breaks or not set(rest.words[:1]) & _DEEDS:
            return False
        name = self.personas[PLAYERS.index(symbol)].shown(self.language)
        return word == symbol or word in tokens(name)

    def _meanings(
        self, words: Sequence[str], lexicon: Lexicon, known: Collection[str], mend: bool
    ) -> list[tuple[str, int]]:
        meaning, length = lexicon.opening(words)
        if not meaning and (words[0] in known or words[0].isdigit()):
            meaning, length = words[0], 1
        seats, name_length = self.names.opening(words)
        if not meaning and not seats:
            seats, name_length = self.names.like(words[0], misspelt=mend), 1
        as_names = [(PLAYERS[seat], name_length) for seat in seats]
        if meaning and name_length <= length:
            return [*as_names, (meaning, length)]
        if not as_names and mend and (near := mended(words[0], [*lexicon.words, *known])):
            return [(lexicon.opening([near])[0] or near, 1)]
        return as_names or [(words[0], 1)]


def _in_its_place(symbol: str, *, first: bool, before_a_break: bool) -> str:
    if symbol == "not" and before_a_break:  # Without its accent, Latvian nē is ne.
        return "no"
    if symbol == "assent":  # And jā is ja, "if". Elsewhere, a yes asks "isn't it?"
        return "skip" if first and before_a_break else "hedge"
    if symbol == "opener":  # "Thank you, Anna" and "I, a wolf" are no choices.
        return "soft" if first else "skip"
    return symbol
