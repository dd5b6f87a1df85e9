"""Remembers a host's port and code, a guest's last table, and the keys to their seats."""

from contextlib import suppress
from pathlib import Path
from secrets import token_urlsafe
from typing import NamedTuple

from engine import Problem
from engine.record import FORMAT, Fields, check_format, expect
from narrator.language.join_code import new_code, plain_code
from narrator.language.names import folded, name_key
from narrator.storage.files import read_json, write_json
from narrator.storage.home import Home
from personalities.text import printable

USUAL_PORT, MAX_PORT = 7447, 65535
EVERYWHERE, LOOPBACK = "0.0.0.0", "127.0.0.1"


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
