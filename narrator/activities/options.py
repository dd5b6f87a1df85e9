"""What an activity may be told, by the command line or by the menu."""

import re
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from engine import Problem
from narrator.language.catalogue import languages
from narrator.language.lexicon import tokens
from narrator.table.lineup import Seating
from personalities.profile import DIFFICULTIES
from personalities.text.plain import slug

_LONGEST_CODE = 100
MAX_JOBS = 61  # Windows can wait on no more processes.


def _number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if low <= int(text) <= high:
                return int(text)
        except ValueError:
            pass
        raise Problem("want-number", word=text, low=low, high=high)

    return read


def _one_of(known: Sequence[str]) -> Callable[[str], str]:
    def read(text: str) -> str:
        if slug(text) not in known:
            raise Problem("unknown-word", word=text, known=known)
        return slug(text)

    return read


def read_seed(text: str) -> int:
    if not re.fullmatch("-?[0-9]{1,100}", text):
        raise Problem("want-seed", word=text)
    return int(text)


def _code(text: str) -> str:
    if not tokens(text) or len(text) > _LONGEST_CODE:
        raise Problem("want-code", limit=_LONGEST_CODE)
    return slug(text)


def _ids(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def _flag(usual: object = None, **for_argparse: object) -> Any:
    return field(default_factory=lambda: copy(usual), metadata=for_argparse)


def _switch() -> Any:
    return _flag(False, action="store_true")


@dataclass
class Options:
    activity: str = ""  # its name in the table; with none, the menu
    from_menu: bool = False  # Then it asks what the flags would have said.
    seating: Seating | None = None  # a table that has been agreed on already
    words: list[str] = _flag([], nargs="*")
    file: Path | None = _flag(type=Path, nargs="?")
    name: list[str] = _flag([], action="append")
    bots: list[str] = _flag([], type=_ids, action="extend")
    players: int | None = _flag(type=_number(-999, 999))
    seed: int | None = _flag(type=read_seed)
    record: Path | None = _flag(type=Path)
    difficulty: str | None = _flag(type=_one_of(DIFFICULTIES))
    open_hands: bool = _switch()
    seat: str | None = _flag()
    all: bool = _switch()
    games: int = _flag(1000, type=_number(1, 10**9))
    jobs: int | None = _flag(type=_number(1, MAX_JOBS))
    json: bool = _switch()
    records: Path | None = _flag(type=Path)
    report: bool = _switch()
    guests: int | None = _flag(type=_number(1, 5))
    no_seat: bool = _switch()
    browser: bool = _switch()
    listen: str | None = _flag()
    port: int | None = _flag(type=_number(0, 65535))
    code: str | None = _flag(type=_code)
    lang: str | None = _flag(type=_one_of(languages()))
    house_rules: Path | None = _flag(type=Path)
    voice: bool = _switch()
    no_voice: bool = _switch()
    braille: bool = _switch()
    brief: bool = _switch()
    help: bool = _switch()
    version: bool = _switch()

    @property
    def text(self) -> str:
        return " ".join(self.words)
