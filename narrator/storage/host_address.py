"""A host's port and code, a guest's last table, and the keys to their seats.

Each language has the same list of words for a code, so any of them will do.
"""

import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path
from secrets import token_urlsafe
from typing import NamedTuple

from engine import Problem
from engine.record import FORMAT, Fields, check_format, expect
from narrator.language.catalogue import ENGLISH, languages, page
from narrator.language.lexicon import tokens
from narrator.language.names import folded, name_key
from narrator.storage.files import read_json, write_json
from narrator.storage.home import Home
from personalities.text.plain import printable

USUAL_PORT, MAX_PORT = 7447, 65535
EVERYWHERE, LOOPBACK = "0.0.0.0", "127.0.0.1"
WORDS = 5  # of 72, which is nearly 31 bits


class Endpoint(NamedTuple):
    listen: str
    port: int
    code: str

    @staticmethod
    def from_data(data: object) -> "Endpoint":
        fields = expect(data, dict)
        endpoint = Endpoint(
            _text(fields, "listen"), expect(fields.get("port"), int), _text(fields, "code")
        )
        if not (0 <= endpoint.port <= MAX_PORT and plain_code(endpoint.code) and endpoint.listen):
            raise Problem("not-a-record")
        return endpoint


class JoiningDetails(NamedTuple):
    address: str = ""
    code: str = ""
    name: str = ""


def usual_endpoint(home: Home, listen: str, port: int | None, code: str | None) -> Endpoint:
    """Fill in the port and the code as they were last time."""
    try:
        last = Endpoint.from_data(_read(home.hosting))
    except Problem:
        last = Endpoint(listen, USUAL_PORT, new_code())
    return Endpoint(listen, last.port if port is None else port, code or last.code)


def store_endpoint(home: Home, endpoint: Endpoint) -> None:
    _write(home.hosting, endpoint._asdict())


def last_visit(home: Home) -> JoiningDetails:
    with suppress(Problem):
        return JoiningDetails._make(
            _text(_read(home.joined), field) for field in JoiningDetails._fields
        )
    return JoiningDetails()


def store_visit(home: Home, visit: JoiningDetails) -> None:
    _write(home.joined, visit._asdict())


def token_for(home: Home, visit: JoiningDetails) -> str:
    """Return the key to a seat. A new one is stored before it is sent, so no crash loses it."""
    for spelling in folded, name_key:  # Older files go by the name as it was typed.
        with suppress(Problem):
            path = home.token(f"{visit.address} {spelling(visit.name)}")
            return _text(_read(path), "token")
    _write(path, {"token": (token := token_urlsafe(24))})
    return token


def _text(fields: Fields, key: str) -> str:
    return printable(expect(fields.get(key), str))


def _read(path: Path) -> Fields:
    with suppress(OSError):
        if path.is_file():
            path.chmod(0o600)  # An earlier release left it open to every user.
    return check_format(read_json(path))


def _write(path: Path, fields: Fields) -> None:
    """Store the fields, unless the file is newer. They only save typing, so a failure is let be."""
    try:
        _read(path)
    except Problem as problem:
        if problem.code == "newer-format":
            return
    with suppress(Problem):
        write_json(path, {"format": FORMAT} | fields, private=True)


def new_code() -> str:
    return "-".join(secrets.choice(_words(ENGLISH)) for _ in range(WORDS))


def plain_code(text: str) -> str:
    """Normalise a code: no case, accents or signs, and each of our words in English."""
    return "-".join(_english().get(word, word) for word in tokens(text))


def code_words(code: str, language: str) -> list[str]:
    """A code's words: translated if we chose it, and as typed if the host did."""
    words, ours = code.split("-"), dict(zip(_words(ENGLISH), _words(language), strict=True))
    return [ours[w] for w in words] if len(words) == WORDS and ours.keys() >= {*words} else words


def _words(language: str) -> list[str]:
    section = page(language, "words").get("code") or page(ENGLISH, "words")["code"]
    return section.fields()["words"].text().split(", ")


@cache
def _english() -> dict[str, str]:
    pairs = (zip(_words(code), _words(ENGLISH), strict=True) for code in languages())
    return {tokens(word)[0]: english for each in pairs for word, english in each}
