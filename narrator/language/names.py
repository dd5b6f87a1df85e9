"""People's names: when two are one, and how one is found in an introduction."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache, lru_cache

from narrator.language.catalogue import languages, variants
from narrator.language.lexicon import Lexicon, any_language, tokens
from personalities.text.plain import printable

_NAMING = ("called", "name")


@lru_cache(maxsize=1024)
def folded(name: str) -> str:
    """Return the name as it is spelt, without its case."""
    return printable(name).casefold()


@lru_cache(maxsize=1024)
def spelling_key(name: str) -> str:
    """Return what two names share if they differ only in case, signs or ё. No language sways it."""
    text = re.sub("['’ʼ`´.]", "", folded(name)).replace("ё", "е")
    letters = "".join(" " if unicodedata.category(c)[0] == "P" else c for c in text)
    return " ".join(letters.split()) or folded(name)


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Do as `spelling_key`, and leave out an opening such as "my name is"."""
    return spelling_key(introduced(name)[0])


def is_friend(name: str) -> bool:
    """Return whether it is what we call a player who gave no name."""
    return name_key(name) in _made_up("setup.friend")


def is_nameless(name: str) -> bool:
    """Return whether we made the name up, as with Friend or Player 2."""
    return is_friend(name) or name_key(name) in _made_up("setup.player")


def introduced(
    text: str, kinds: Collection[str] = _NAMING, phrases: Lexicon | None = None
) -> tuple[str, set[str]]:
    """Return the name in a line such as "hi, I am Leo", and the kinds of phrase round it.

    The kinds are those of `introducing` in words.yaml. With none, the line is left as it is.
    """
    words, found, among = text.split(), set(), (*kinds, "filler")
    while len(words) > 1:
        phrases = phrases or any_language("introducing")
        plain = ["".join(tokens(word)) for word in words]
        kind, length = phrases.opening(plain[:-1], among)
        endings = ((n, phrases.whole(plain[n:], among)) for n in range(1, len(words)))
        if kind:
            words = words[length:]
        elif ending := next(((n, k) for n, k in endings if k and k not in _NAMING), None):
            words, kind = words[: ending[0]], ending[1]
        else:
            break
        found.add(str(kind))
    name = " ".join(words).strip("—–- ")
    return (without_stop(name), found) if found - {"filler"} and name else (text, set())


def taking_over(text: str) -> tuple[str, set[str]]:
    """Do as `introduced`, and also for a line such as "it is Leo's turn"."""
    name, kinds = introduced(text, (*_NAMING, "turn", "whose"))
    return name.removesuffix("'s").removesuffix("’s"), kinds


def without_stop(name: str) -> str:
    """Drop the sign that ends a typed sentence, but not that of initials."""
    return re.sub(r"^([^.]*\w)[.,!]+$", r"\1", name)


@cache
def _made_up(key: str) -> set[str]:
    usual = [variants(code, key)[0] for code in languages()]
    return {folded(name.format(number=n)) for name in usual for n in range(1, 11)}
