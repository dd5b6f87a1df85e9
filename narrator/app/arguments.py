"""The command line's grammar. Its help and its complaints come from the catalogue."""

import argparse
import os
import re
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any, NoReturn

from engine import Problem
from narrator.app import subcommands
from narrator.language.catalogue import languages
from narrator.language.lexicon import tokens
from personalities.profile import DIFFICULTIES
from personalities.text import nearest, slug

_LONGEST_CODE = 100
MAX_JOBS = 61  # Windows can wait on no more processes.
Keywords = Mapping[str, Any]  # for argparse's add_argument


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


def _seed(text: str) -> int:
    if not re.fullmatch("-?[0-9]{1,100}", text):
        raise Problem("want-seed", word=text)
    return int(text)


def _code(text: str) -> str:
    if not tokens(text) or len(text) > _LONGEST_CODE:
        raise Problem("want-code", limit=_LONGEST_CODE)
    return slug(text)


def _ids(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


_SWITCH = {"action": "store_true"}
_OPTIONAL = {"nargs": "?"}
_ARGUMENTS: dict[str, Keywords] = {
    "--voice": {"action": argparse.BooleanOptionalAction},
    "--lang": {"type": _one_of(languages())},
    "--braille": _SWITCH,
    "--brief": _SWITCH,
    "--help": _SWITCH,
    "--house-rules": {"type": Path},
    "--name": {"action": "append", "default": []},
    "--bots": {"type": _ids, "action": "extend", "default": []},
    "--players": {"type": _number(-999, 999)},
    "--seed": {"type": _seed},
    "--record": {"type": Path},
    "--difficulty": {"type": _one_of(DIFFICULTIES)},
    "--open-hands": _SWITCH,
    "--seat": {},
    "--all": _SWITCH,
    "--games": {"type": _number(1, 10**9), "default": 1000},
    "--jobs": {"type": _number(1, MAX_JOBS), "default": min(MAX_JOBS, os.cpu_count() or 1)},
    "--report": _SWITCH,
    "--json": _SWITCH,
    "--records": {"type": Path},
    "--guests": {"type": _number(1, 5)},
    "--no-seat": _SWITCH,
    "--browser": _SWITCH,
    "--listen": {},
    "--port": {"type": _number(0, 65535)},
    "--code": {"type": _code},
    "--version": _SWITCH,
    "file": {"type": Path, **_OPTIONAL},
    "words": {"nargs": "*"},
}
_EVERYWHERE = ("--voice", "--lang", "--braille", "--brief", "--house-rules", "--help")
SUBCOMMANDS = [module.name for module in iter_modules(subcommands.__path__)]
_ALONE = ("--version", "--seed", *subcommands.BROWSER)  # with no subcommand, which opens the menu


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem("bad-arguments")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    words = ["--help" if word == "-h" else word for word in argv]
    if words[:1] == ["help"]:
        words = [*words[1:2], "--help"]
    command = words.pop(0).lower() if words and not words[0].startswith("-") else ""
    if command and command not in SUBCOMMANDS:
        raise _unknown(command, SUBCOMMANDS)
    module = import_module(f"{subcommands.__name__}.{command}") if command else None
    parser = _Parser(add_help=False, allow_abbrev=False, exit_on_error=False)
    names = [*_EVERYWHERE, *(module.FLAGS if module else _ALONE)]
    for name in names:
        parser.add_argument(name, **_ARGUMENTS[name])
    try:
        args, extra = parser.parse_known_intermixed_args(words)
    except argparse.ArgumentError as error:
        raise Problem("flag-value", word=error.argument_name) from None
    if extra and not command and extra[0] in SUBCOMMANDS:  # Flags may come first too.
        return parse([extra[0], *(word for word in argv if word is not extra[0])])
    if extra:
        raise _unknown(extra[0], [*(name for name in names if name[0] == "-"), "--no-voice"])
    args.command, args.run, args.check = (
        command,
        module and module.run,
        getattr(module, "check", None),
    )
    return args


def language_in(argv: Sequence[str]) -> str | None:
    """The language that was asked for, even on a line that is otherwise wrong."""
    line = f" {' '.join(argv).replace('=', ' ').lower()} "
    return next((code for code in languages() if f" --lang {code} " in line), None)


def _unknown(word: str, known: Sequence[str]) -> Problem:
    if near := nearest(word, known):
        return Problem("unknown-word-near", word=word, near=near)
    return Problem("unknown-argument", word=word)
