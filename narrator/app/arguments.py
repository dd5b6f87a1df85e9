"""Reads the command line into options. Its help and its complaints come from the catalogue."""

import argparse
from collections.abc import Sequence
from dataclasses import fields
from typing import NoReturn

from engine import Problem
from narrator.activities.options import Options
from narrator.app.activity_table import BROWSER, SUBCOMMANDS
from narrator.language.catalogue import languages
from narrator.storage.settings import MODES
from personalities.text.plain import nearest

_EVERYWHERE = ["--voice", "--no-voice", "--lang", "--braille", "--brief", "--house-rules", "--help"]
_FOR_THE_MENU = ["--version", "--seed", "--name", *BROWSER.split()]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem("bad-arguments")


def parse(argv: Sequence[str]) -> Options:
    words = ["--help" if word == "-h" else word for word in argv]
    if words[:1] == ["help"]:
        words = [*words[1:2], "--help"]
    command = words.pop(0).lower() if words and not words[0].startswith("-") else ""
    if command and command not in SUBCOMMANDS:
        raise _unknown(command, [*SUBCOMMANDS])
    parser = _Parser(add_help=False, allow_abbrev=False, exit_on_error=False)
    names, known = _EVERYWHERE + SUBCOMMANDS.get(command, _FOR_THE_MENU), fields(Options)
    for name in names:
        (option,) = (each for each in known if each.name == name.strip("-").replace("-", "_"))
        parser.add_argument(name, **option.metadata)
    try:
        given, extra = parser.parse_known_intermixed_args(words)
    except argparse.ArgumentError as error:
        raise Problem("flag-value", word=error.argument_name) from None
    if extra and not command and extra[0] in SUBCOMMANDS:  # Flags may come first too.
        return parse([extra[0], *(word for word in argv if word is not extra[0])])
    if extra:
        raise _unknown(extra[0], [name for name in names if name[0] == "-"])
    return Options(command, **{k: v for k, v in vars(given).items() if v is not None})


def settings_in(argv: Sequence[str]) -> dict[str, object]:
    """Return the settings that the flags give, even on a line that is otherwise wrong."""
    line = f" {' '.join(argv).replace('=', ' ').lower()} "
    meanings: dict[str, dict[str, object]] = {
        **{f"--lang {code}": {"language": code} for code in languages()},
        "--brief": {"brief": True},
        "--braille": {"mode": "braille", **MODES["braille"]},
        "--no-voice": {"voice": False},
        "--voice": {"voice": True},
    }
    return {
        k: v for flag, given in meanings.items() if f" {flag} " in line for k, v in given.items()
    }


def _unknown(word: str, known: Sequence[str]) -> Problem:
    if near := nearest(word, known):
        return Problem("unknown-word-near", word=word, near=near)
    return Problem("unknown-argument", word=word)
