"""What crosses the wire, each way. docs/protocol.md describes it. Neither end trusts the other."""

import json
from typing import NamedTuple

from engine import Problem
from engine.record import Fields, expect
from narrator.devices.device import MAX_TYPED, Key
from narrator.language.catalogue import languages
from narrator.storage.settings import Changes, Settings, read_settings
from personalities.text.node import Node
from personalities.text.plain import printable

VERSION = 1
MAX_FROM_GUEST, MAX_FROM_HOST = 16 * 1024, 512 * 1024  # bytes in a message
HEARTBEAT = 5  # seconds between pings, and twice that for the answer
PARTINGS = ("over", "saved", "left", "moved", "done")
REFUSALS = (
    *("other-version", "wrong-code", "table-full", "table-busy", "removed", "junk"),
    *("name-taken", "empty-name", "long-name", "bad-token"),
)
KEYS = (
    *("hand", "scores", "turn", "repeat", "help", "hint", "more", "slower", "faster", "menu"),
    *("louder", "quieter", "mode-large", "mode-voice", "mode-reader"),
    *(
        f"{name}-{to}"
        for name in ("voice", "sounds", "chatter", "counting", "brief")
        for to in ("on", "off")
    ),
    *(f"language {code}" for code in languages()),
)
OWN_SETTINGS = tuple(name for name in vars(Settings()) if name != "box")
_TOKEN_LENGTHS = range(22, 129)
_MOST_VOICES = 200


class Hello(NamedTuple):
    code: str
    name: str
    token: str
    settings: Changes
    interactive: bool
    draws: bool
    last: int  # the number of the last prompt that this device was given
    chose_language: bool = False  # on the first screen, just now
    chose_way: bool = False  # there too
    going_on: bool = False  # with the game that was on show before a reload
    earlier: str = ""  # the token that this device last used here, under any name


class GuestReply(NamedTuple):
    prompt: int
    line: str | int | Key


class Voices(NamedTuple):
    names: dict[str, str]


class Signal(NamedTuple):
    name: str  # ping or bye


def encode(type: str, **fields: object) -> str:
    return json.dumps({"type": type, **fields}, ensure_ascii=False)


def decode(frame: str | bytes) -> Fields:
    try:
        return expect(json.loads(expect(frame, str)), dict)
    except (ValueError, RecursionError):
        raise Problem("not-a-record") from None


def text(value: object, limit: int = MAX_TYPED) -> str:
    return printable(expect(value, str)[:limit])


def number(value: object, low: int, high: int) -> int:
    if not low <= (whole := expect(value, int)) <= high:
        raise Problem("not-a-record")
    return whole


def own_settings(data: object) -> Changes:
    changes = read_settings(Node.of(expect(data, dict)))
    return {name: value for name, value in changes.items() if name in OWN_SETTINGS}


def from_guest(frame: str | bytes) -> Hello | GuestReply | Voices | Signal:
    """Read a guest's message. Raise Problem if it is not one that we know."""
    match fields := decode(frame):
        case {"type": "hello", "version": version} if version != VERSION:
            raise Problem("other-version")
        case {"type": "hello", "version": _, "code": code, "name": name, "token": token}:
            if len(text(token)) not in _TOKEN_LENGTHS:
                raise Problem("bad-token")
            settings = own_settings(fields.get("settings", {}))
            manner = fields.get("interactive") is not False, fields.get("draws") is True
            last = number(fields.get("last", 0), 0, 10**12)
            notes = [
                fields.get(note) is True for note in ("chose_language", "chose_way", "going_on")
            ]
            who, earlier = (text(code), text(name), text(token)), text(fields.get("earlier", ""))
            return Hello._make((*who, settings, *manner, last, *notes, earlier))
        case {"type": "line", "prompt": prompt, "text": line}:
            return GuestReply(expect(prompt, int), text(line))
        case {"type": "choice", "prompt": prompt, "number": choice}:
            return GuestReply(expect(prompt, int), expect(choice, int))
        case {"type": "key", "prompt": prompt, "command": command} if command in KEYS:
            return GuestReply(expect(prompt, int), Key(command))
        case {"type": "voices", "names": dict(names)} if len(names) <= _MOST_VOICES:
            return Voices({text(id): text(name) for id, name in names.items()})
        case {"type": "ping" | "bye" as name}:
            return Signal(name)
    raise Problem("not-a-record")
