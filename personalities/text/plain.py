"""People's files and words as clean text."""

import json
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from engine import Problem

MAX_NAME = 30
_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def read_text(path: Path, max_kib: int) -> str:
    """Read UTF-8, 16 or 32. Older code pages cannot be told apart, so they are refused."""
    try:
        if not path.is_file():  # A pipe or a device could keep us waiting for ever.
            raise Problem("not-a-file" if path.exists() else "missing-file", file=path)
        with path.open("rb") as file:
            data = file.read(max_kib * 1024 + 1)
    except OSError:
        raise Problem("unreadable-file", file=path) from None
    if len(data) > max_kib * 1024:
        raise Problem("file-too-big", file=path, limit=max_kib)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Problem("encoding", file=path, line=line) from None


def printable(text: str) -> str:
    """Clean text into one line, with nothing that a terminal or a voice would obey."""
    if not text.isprintable():
        text = "".join(
            " " if unicodedata.category(char) in ("Cc", "Cs") else char
            for char in text
            if char not in _DIRECTION_OVERRIDES and char not in "\u200b\ufeff"
        )
    return " ".join(unicodedata.normalize("NFC", text).split())


def checked_name(text: str) -> str:
    name = printable(text)
    if not name:
        raise Problem("empty-name")
    if len(name) > MAX_NAME:
        raise Problem("long-name", limit=MAX_NAME)
    return name


def slug(text: str) -> str:
    """The form in which keys, words and ids are compared: `Has Cards` is `has-cards`."""
    text = unicodedata.normalize("NFKC", text).casefold()
    for dash in "-_\u2010\u2011\u2013\u2014":
        text = text.replace(dash, " ")
    return "-".join(printable(text).rstrip(". ").split())


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches  # Only a slip pays for the import.

    return next(iter(get_close_matches(word[:40], list(known), 1, cutoff)), None)
