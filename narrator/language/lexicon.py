"""The words that a player may type, and what each means."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from narrator.language.catalogue import ENGLISH, grammar, languages, page

_LONGEST_STEM = 40  # So that a pasted run of letters is not cut at every length.


@lru_cache(maxsize=1024)
def fold(text: str) -> str:
    """Drop case and accents, so that ё is е and aitiņa is aitina."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("’", "").replace("'", ""))
    return plain if plain.isascii() else "".join(c for c in plain if not unicodedata.combining(c))


def tokens(text: str) -> list[str]:
    return re.findall(r"[0-9]+|[^\W\d_]+", fold(text))


def mended(word: str, known: Sequence[str]) -> str | None:
    """The known word that is a slip of the finger away, or two slips for a long one."""
    if len(word) < 3:
        return None
    from rapidfuzz import distance, process  # Only a slip pays for the import.

    slips = 1 if len(word) < 7 else 2
    found = process.extractOne(word, known, scorer=distance.OSA.distance, score_cutoff=slips)
    return found[0] if found else None


class Word(NamedTuple):
    meaning: str | None  # None if it is not in the lexicon
    text: str


class Lexicon:
    """Phrases by meaning. A word that ends in * is a stem, and takes any ending."""

    def __init__(self, *sections: Mapping[str, str]) -> None:
        self.labels: dict[str, str] = {}  # how the first section prefers to write each meaning
        self.spellings: dict[str, list[str]] = {}
        self._phrases: list[tuple[list[str], str]] = []
        for section in sections:
            for meaning, listed in section.items():
                for phrase in filter(None, map(str.strip, listed.split(","))):
                    self.labels.setdefault(meaning, phrase)
                    self.spellings.setdefault(meaning, []).append(phrase)
                    self._phrases.append((_pattern(phrase), meaning))
        # The longest phrase wins, then a whole word, then the longest stem.
        self._phrases.sort(key=lambda entry: _rank(entry[0]))
        self._by_first_word: dict[str, list[tuple[list[str], str]]] = {}
        self._places: dict[str, list[int]] = {}
        for place, (pattern, _) in enumerate(self._phrases):
            if pattern:
                self._places.setdefault(pattern[0], []).append(place)

    def opening(
        self, words: Sequence[str], among: Collection[str] | None = None
    ) -> tuple[str | None, int]:
        """The meaning of the phrase with which `words` begin, and its length."""
        if words:
            for pattern, meaning in self._beginning(words[0]):
                if len(pattern) <= len(words) and all(map(_matches, pattern, words)):  # noqa: SIM102
                    if among is None or meaning in among:
                        return meaning, len(pattern)
        return None, 0

    def whole(self, words: Sequence[str], among: Collection[str] | None = None) -> str | None:
        meaning, length = self.opening(words, among)
        return meaning if length == len(words) else None

    def scan(self, words: Sequence[str], among: Collection[str] | None = None) -> Iterator[Word]:
        while words:
            meaning, length = self.opening(words, among)
            yield Word(meaning, " ".join(words[: length or 1]))
            words = words[length or 1 :]

    @cached_property
    def words(self) -> list[str]:
        """Every word and stem, for mending misspellings."""
        return list(dict.fromkeys(w.rstrip("*") for pattern, _ in self._phrases for w in pattern))

    def _beginning(self, word: str) -> list[tuple[list[str], str]]:
        """The phrases that can begin with a word, in order."""
        if word not in self._by_first_word:
            firsts = {word, *(word[:n] + "*" for n in range(1, min(len(word), _LONGEST_STEM) + 1))}
            places = sorted(place for first in firsts for place in self._places.get(first, ()))
            self._by_first_word[word] = [self._phrases[place] for place in places]
        return self._by_first_word[word]


@cache
def lexicon(language: str, *sections: str) -> Lexicon:
    """Sections of a language's words. The English ones work beside them."""
    pages = [page(code, "words") for code in dict.fromkeys([language, ENGLISH])]
    return Lexicon(
        *(words[section].plain() for words in pages for section in sections if section in words)
    )


def labelled_in(language: str, meaning: str, *sections: str) -> str:
    """Return the language of a choice's label: English, if that one has no word for it."""
    words = page(language, "words")
    return (
        language if any(meaning in words[s].fields() for s in sections if s in words) else ENGLISH
    )


def answer_words(language: str, *more: str) -> Lexicon:
    return lexicon(language, "activities", "answers", *more)


def asks_for_language(words: Sequence[str]) -> bool:
    """Return whether these words, in any language, are such as "speak Russian"."""
    others = [w.text for w in any_language("speaking").scan(words) if not w.meaning]
    return len(others) == 1 and bool(language_called(others[0]))


@cache
def any_language(section: str) -> Lexicon:
    pages = (page(code, "words") for code in languages())
    return Lexicon(*(words[section].plain() for words in pages if section in words))


def language_called(word: str) -> str | None:
    return next((code for code in languages() if word in tokens(grammar(code).called)), None)


def wants_yes_or_no(text: str, language: str) -> bool:
    kinds = [word.meaning for word in lexicon(language, "yes-or-no", "padding").scan(tokens(text))]
    first = next((kind for kind in kinds if kind not in ("skip", "and", "so", "soft")), None)
    opens = lexicon(language, "yes-or-no").opening(tokens(text), ["opens"])[0]
    asks = (
        (opens and first) or first == "opens" or "particle" in kinds or text.rstrip().endswith("?")
    )
    return bool(asks) and "other" not in kinds


def number_in(text: str, language: str) -> int | None:
    """The one number in a line, in digits or in words."""
    words = lexicon(language, "numbers").scan(tokens(text))
    found = [word.meaning or word.text for word in words]
    numbers = [int(word) for word in found if word.isascii() and word.isdigit() and len(word) < 7]
    return numbers[0] if len(numbers) == 1 and not re.search(r"(^|\s)-\d", text) else None


def _pattern(phrase: str) -> list[str]:
    pattern = []
    for word in phrase.split():
        pattern += tokens(word)
        if word.endswith("*"):
            pattern[-1] += "*"
    return pattern


def _rank(pattern: list[str]) -> tuple[int, int, int]:
    text = "".join(pattern)
    return -len(pattern), text.count("*"), -len(text)


def _matches(pattern: str, word: str) -> bool:
    return word == pattern or (pattern[-1] == "*" and word.startswith(pattern[:-1]))
