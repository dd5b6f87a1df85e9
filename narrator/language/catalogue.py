"""One language's pages of sentences, words and grammar. docs/languages.md describes them."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from personalities.text.node import Node, located
from personalities.text.plain import read_text
from personalities.text.yaml_reader import parse_yaml

LOCALES = Path(__file__).parent.parent / "locales"
ENGLISH = "en"
_WORD_LISTS = ("grammar", "words", "templates", "spoken")
_MAX_KIB = 1024
# The forms of an entry to try, for each level of detail. `touch` is for a device with no keys.
_FORMS = {
    "full": ("full",),
    "brief": ("brief", "full"),
    "braille": ("braille", "brief", "full"),
    "touch": ("touch", "full"),
    "touch-brief": ("touch", "brief", "full"),
    "app": ("app", "touch", "full"),
    "app-brief": ("app", "touch", "brief", "full"),
}
_LATIN = "a-zà-ɏ"
Forms = dict[str, str]


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in LOCALES.glob("*/grammar.yaml")))


@cache
def sentence_pages() -> tuple[str, ...]:
    names = sorted(path.stem for path in (LOCALES / ENGLISH).glob("*.yaml"))
    return tuple(name for name in names if name not in _WORD_LISTS)


@cache
def is_unfinished(language: str) -> bool:
    """Return whether it lacks whole pages, so that its players hear some English anyway."""
    return not all((LOCALES / language / f"{name}.yaml").exists() for name in sentence_pages())


@cache
def page(language: str, name: str) -> Mapping[str, Node]:
    """Load a page on first use, so that the first word does not wait. One may be missing."""
    with located(file=(path := LOCALES / language / f"{name}.yaml")):
        return parse_yaml(read_text(path, _MAX_KIB)).fields() if path.exists() else {}


def spoken_in(language: str, key: str) -> str:
    """Return the language in which `page.entry` is said: English, if that one lacks it."""
    name, _, entry = key.partition(".")
    return language if entry in page(language, name) else ENGLISH


def variants(language: str, key: str, detail: str = "full") -> list[str]:
    """Return the ways to say `page.entry`."""
    name, _, entry_name = key.partition(".")
    entry = page(spoken_in(language, key), name)[entry_name].plain()
    if isinstance(entry, dict):
        entry = next(entry[form] for form in _FORMS[detail] if form in entry)
    return [entry] if isinstance(entry, str) else entry


class Grammar(NamedTuple):
    name: str
    called: str
    letters: str
    own_alphabet: bool
    names_decline: bool
    edition_differs: bool
    natural_voice: str
    joints: dict[str, str]
    decimal_point: str
    plurals: dict[str, str]
    numerals: dict[str, str]
    nouns: dict[str, Forms]
    cards: dict[str, Forms]
    respell: list[tuple[str, str]]


@cache
def grammar(language: str) -> Grammar:
    """Read a language's grammar. What it leaves out is as in English, but for its name."""
    usual = {**page(ENGLISH, "grammar"), "name": Node(language), "called": Node(language)}
    fields = usual | {"respell": Node([])} | {**page(language, "grammar")}
    entries = {key.replace("-", "_"): node.plain() for key, node in fields.items()}
    for switch in "own_alphabet", "names_decline", "edition_differs":
        entries[switch] = entries[switch] == "yes"
    return Grammar(**entries)


def plural_form(language: str, number: int) -> str:
    rules = grammar(language).plurals
    return next(form for form, digits in rules.items() if re.fullmatch(digits, str(abs(number))))


def counted(language: str, number: int, noun: str, *, digits: bool = False) -> str:
    """A number with its noun. It is spelt out where a digit would be read in the wrong form."""
    forms = grammar(language).nouns[noun]
    pattern = forms.get(str(number)) or forms.get(plural_form(language, number))
    pattern = pattern or [*forms.values()][-1]
    spelt = None if digits or "numerals" not in forms else _spelt(language, number, forms)
    return pattern.replace("#", spelt or str(number))


def _spelt(language: str, number: int, forms: Forms) -> str | None:
    words = grammar(language).numerals[forms["numerals"]].split()  # 0 to 19, then the tens
    if 0 <= number < min(20, len(words)):
        return words[number]
    tens, units = divmod(number, 10)
    if number < 20 or 18 + tens >= len(words):
        return None
    return words[18 + tens] + (f" {words[units]}" if units else "")


def written_in(text: str) -> str:
    """The language whose own letters mark `text`, beyond a stray name, or else English."""
    if not text.isascii():
        for language in languages():
            letters = grammar(language).letters
            share = 1 / 3 if grammar(language).own_alphabet else 1 / 50
            if letters and len(re.findall(f"[{letters}]", text.lower())) > share * len(text):
                return language
    return ENGLISH


def by_alphabet(text: str, language: str) -> list[tuple[str, str]]:
    """Split off what only another language's voice can read, such as a name in Cyrillic."""
    if not text.isascii():
        for other in languages():
            if other != language and grammar(other).own_alphabet:
                letters = grammar(other).letters
                run = f"([{letters}]+(?:[ ,.!?-]+[{letters}]+)*)"
                if len(parts := re.split(run, text, flags=re.IGNORECASE)) > 1:
                    return [(part, other if n % 2 else language) for n, part in enumerate(parts)]
    return [(text, language)]


def in_our_letters(text: str) -> str:
    """Put words in other alphabets into Latin letters, or a voice would spell them out."""
    if text.isascii():
        return text
    letters = "".join(grammar(language).letters for language in languages())
    if not (strange := re.compile(rf"(?![{_LATIN}{letters}])[^\W\d_]", re.IGNORECASE)).search(text):
        return text
    from anyascii import anyascii

    return re.sub(r"\w+", lambda m: anyascii(m[0]).title() if strange.search(m[0]) else m[0], text)
