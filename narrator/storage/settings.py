"""What is remembered between launches."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import yaml

from engine import HouseRules, Problem
from engine.rules import DEFAULT_RULES
from narrator.language.catalogue import ENGLISH, languages
from narrator.storage.files import set_aside, write_atomically
from narrator.storage.folders import data_folder
from narrator.storage.house_rules import read_house_rules
from personalities.node import Node
from personalities.yaml_reader import read_yaml

FORMAT = 1
MIN_RATE, MAX_RATE = 80, 450
MIN_VOLUME, MAX_VOLUME = 10, 100
MIN_PITCH, USUAL_PITCH, MAX_PITCH = 1, 5, 9
MIN_WIDTH, MAX_WIDTH = 20, 80
MAX_LEAD_IN = 1000
MOST_PRONOUNCED = 50
# Choosing a way to play sets these, and each can then be changed alone.
MODES = {
    "voice": {"voice": True, "pictures": False, "pace": False},
    "large": {"voice": True, "pictures": True, "pace": True},
    "reader": {"voice": False, "pictures": False, "pace": False},
    "braille": {"voice": False, "pictures": False, "pace": False},
}
Changes = Mapping[str, object]  # new values, by the names of the fields below


@dataclass
class Settings:
    mode: str = ""  # empty until the player has chosen
    language: str = ENGLISH
    voice: bool = True
    rate: int = 175
    volume: int = 80
    pitch: int = USUAL_PITCH
    pronounce: list[dict[str, str]] = field(default_factory=list)  # each has `name` and `as`
    voices: dict[str, str] = field(default_factory=dict)  # by language
    characters: bool = True
    chatter: bool = True
    echo: bool = False
    sounds: bool = True
    sound_volume: int = 40
    lead_in: int = 0  # milliseconds of silence before the first word
    brief: bool = False
    arrows: bool = True
    pace: bool = False
    pictures: bool = False
    width: int = 40  # of a braille line
    box: HouseRules = DEFAULT_RULES
    lessons: list[str] = field(default_factory=list)  # those finished or skipped

    @property
    def detail(self) -> str:
        return "braille" if self.mode == "braille" else "brief" if self.brief else "full"

    @property
    def has_reader(self) -> bool:
        return self.mode in ("reader", "braille")

    def update(self, values: Changes) -> None:
        vars(self).update(values)


def _switch(node: Node) -> bool:
    return node.word(("on", "off", "true", "false", "yes", "no")) in ("on", "true", "yes")


def _pronunciation(node: Node) -> dict[str, str]:
    fields = node.fields(("name", "as"))
    return {key: fields[key].text() if key in fields else "" for key in ("name", "as")}


_READERS: dict[str, Callable[[Node], object]] = {
    "mode": lambda node: node.word(MODES),
    "language": lambda node: node.word(languages()),
    "rate": lambda node: node.number(MIN_RATE, MAX_RATE),
    "volume": lambda node: node.number(MIN_VOLUME, MAX_VOLUME),
    "sound-volume": lambda node: node.number(MIN_VOLUME, MAX_VOLUME),
    "lead-in": lambda node: node.number(0, MAX_LEAD_IN),
    "pitch": lambda node: node.number(MIN_PITCH, MAX_PITCH),
    "width": lambda node: node.number(MIN_WIDTH, MAX_WIDTH),
    "pronounce": lambda node: [*map(_pronunciation, node.items()[-MOST_PRONOUNCED:])],
    "chatter": _switch,
    "voices": lambda node: {code: name.text() for code, name in node.fields().items()},
    "box": read_house_rules,
    "lessons": lambda node: [name.text() for name in node.words()],
    **dict.fromkeys(
        ("voice", "characters", "echo", "sounds", "brief", "arrows", "pace", "pictures"), _switch
    ),
}


def settings_path() -> Path:
    return data_folder() / "settings.yaml"


class Stored(NamedTuple):
    values: Changes  # only what the player has chosen, so that the defaults can follow the system
    faults: list[Problem]


def stored_settings() -> Stored:
    """A faulty setting costs no other."""
    path, values, faults = settings_path(), dict[str, object](), []
    try:
        fields = read_yaml(path).fields() if os.path.exists(path) else {}
    except Problem as problem:
        return Stored({}, [problem.at(file=path)])
    for key, node in fields.items():
        try:
            values |= read_settings(Node({key: node}))
        except Problem as problem:
            faults.append(problem.at(file=path))
    newer = [fault for fault in faults if fault.code == "newer-format"]
    return Stored(values, newer or faults)


def read_settings(node: Node) -> Changes:
    fields = node.fields(("format", *_READERS))
    if fields.pop("format", Node("1")).number(1, 10**9) > FORMAT:
        raise Problem("newer-format")
    return {key.replace("-", "_"): _READERS[key](value) for key, value in fields.items()}


def store_settings(changes: Changes) -> Path | None:
    """Add to what is stored, which another window may have changed.

    A faulty file is kept under a new name, which is returned. A newer one is left alone.
    """
    values, faults = stored_settings()
    if all(key in values and values[key] == value for key, value in changes.items()):
        return None
    if faults and faults[0].code == "newer-format":
        raise faults[0]
    kept = set_aside(settings_path()) if faults else None
    data = {"format": FORMAT} | {
        key: value.to_data() if isinstance(value, HouseRules) else value
        for key, value in {**values, **changes}.items()
    }
    write_atomically(settings_path(), yaml.safe_dump(data, allow_unicode=True, sort_keys=False))
    return kept
