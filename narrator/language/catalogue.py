"""One language's pages of sentences and words. docs/languages.md describes them."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from personalities.node import Node, located
from personalities.text import read_text
from personalities.yaml_reader import parse_yaml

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
