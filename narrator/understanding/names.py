"""Finding a player by what was typed: the name, a part of it, or an inflected form."""

import re
from collections.abc import Sequence

from narrator.language.catalogue import grammar
from narrator.language.lexicon import fold, lexicon, mended, tokens
from narrator.language.names import folded
from narrator.language.persona import Persona


class Names:
    def __init__(self, personas: Sequence[Persona], language: str) -> None:
        self._personas, self._language = personas, language
        self._spellings = [
            (seat, name, tokens(name))
            for seat, persona in enumerate(personas)
            for name in _spellings(persona, language)
        ]

    def exactly(self, text: str) -> list[int]:
        return _once([seat for seat, name, _ in self._spellings if name == folded(text)])

    def marked(self, text: str) -> str:
        """Put seats' numbers in place of names that words cannot spell, such as :-) or Dr. Who?"""
        odd = {name: seat for seat, name, words in self._spellings if " ".join(words) != name}
        if not odd:
            return text
        pattern = "|".join(map(re.escape, sorted(odd, key=len, reverse=True)))
        return re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", lambda m: f"\0{odd[m[0]]}\0", text.casefold())

    def opening(self, words: Sequence[str]) -> tuple[list[int], int]:
        """Return whose whole name the words begin with, and its length. The longest name wins."""
        found = [(s, w, n) for s, n, w in self._spellings if w and w == list(words[: len(w)])]
        length = max((len(name) for _, name, _ in found), default=0)
        found = [entry for entry in found if len(entry[1]) == length]
        as_typed = [seat for seat, plain, name in found if " ".join(plain) == name]
        return _once(as_typed or [seat for seat, _, _ in found]), length

    def inflected(self, word: str) -> list[int]:
        """Return those with the word, or a form of it, as a part of their name."""
        declines = grammar(self._language).names_decline
        parts = [(seat, part) for seat, _, words in self._spellings for part in words]
        return _once(
            [seat for seat, part in parts if word in (part, f"{part}s")]
            or [seat for seat, part in parts if declines and _inflects(word, part)]
        )

    def of_kind(self, word: str) -> list[int]:
        """Return the characters whose species or nature the word names."""
        declines = grammar(self._language).names_decline
        return [
            seat
            for seat, persona in enumerate(self._personas)
            if (wording := persona.wording(self._language))
            and any(
                word == k or (declines and _inflects(word, k)) for k in map(fold, wording.kinds)
            )
        ]

    def like(self, word: str, *, misspelt: bool = False) -> list[int]:
        parts = [(seat, part) for seat, _, words in self._spellings for part in words]
        seats = (
            self.inflected(word)
            or self.of_kind(word)
            or [seat for seat, part in parts if part.startswith(word)]
        )
        return _once(seats or (self.nicknamed(word) if misspelt else []))

    def nicknamed(self, word: str, *, typos: bool = True) -> list[int]:
        """Return those whom a pet name or a typo may mean: Mummy is Mum, and anan is Anna."""
        parts = [(seat, part) for seat, _, words in self._spellings for part in words]
        kin = lexicon(self._language, "kin")
        relative, near = kin.whole([word]), typos and mended(word, [part for _, part in parts])
        return _once(
            [s for s, p in parts if p == near or (relative and kin.whole([p]) == relative)]
        )


def named(text: str, personas: Sequence[Persona], language: str) -> list[int]:
    """Return the seats that fit every word. An exact name beats a longer one that it begins."""
    names = Names(personas, language)
    fits = [set(names.like(word)) for word in tokens(text)]
    return names.exactly(text) or sorted(set.intersection(*fits) if fits else ())


def _spellings(persona: Persona, language: str) -> set[str]:
    wording = persona.wording(language)
    forms = (persona.called(language, case) for case in ["", *(wording.forms if wording else ())])
    return {folded(name) for name in (persona.name, *forms) if name}


def _inflects(word: str, name: str) -> bool:
    return len(name) > 2 and word.startswith(name[:-1]) and len(word) <= len(name) + 2


def _once(seats: list[int]) -> list[int]:
    return [*dict.fromkeys(seats)]
