"""The ids that names had while files knew a player by name alone.

The words are copies, so that no change to a language can move what is already stored.
"""

from collections.abc import Iterable
from functools import lru_cache

from narrator.language.lexicon import Lexicon
from narrator.language.names import introduced, spelling_key

_FRIEND = ("friend", "друг", "draugs")
_NUMBERED = {f"{word} {n}" for word in ("player", "игрок", "spēlētājs") for n in range(1, 11)}
_INTRODUCING = Lexicon(
    {
        "name": "i am, im, its, it is, this is, es esmu, es, te ir, šeit ir, я, это",
        "called": "my name is, call me, my names, her name is, his name is, i am called, im called,"
        "she is called, he is called, calls me, i go by, name is, names, mani sauc, mans vārds ir,"
        "viņu sauc, sauc, меня зовут, моё имя, её зовут, его зовут, зовут",
        "filler": "hi, hello, hey, no, wait, now, ok, okay, please, but, next, sveiki, labdien,"
        "čau, nē, tagad, ir, lūdzu, привет, здравствуйте, нет, а, теперь, сейчас, пожалуйста",
    }
)


def bare_name(name: str) -> str:
    """Return the name without an opening such as "my name is", which was once kept with it."""
    return introduced(name, phrases=_INTRODUCING)[0]


@lru_cache(maxsize=1024)
def old_id(name: str) -> str:
    """Return the id. It is empty for a player who gave no name."""
    key = spelling_key(bare_name(name))
    return "" if key in _FRIEND else key


def are_made_up(names: Iterable[str]) -> bool:
    """Return whether we made up all of them, as with Friend or Player 2."""
    return all(old_id(name) in ("", *_NUMBERED) for name in names)
