"""What is remembered between launches. The house rules may also come in a file of their own."""

import os
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import NamedTuple, TypeVar

from engine import HouseRules, Problem
from engine.record import expect
from engine.rules import DEFAULT_RULES, DOG_TAKES, SHEEP_CARD_TOTAL, WOLVES_ATTACK
from narrator.language.catalogue import ENGLISH, languages
from narrator.storage.files import set_aside, write_atomically
from narrator.storage.home import Home
from narrator.storage.stored_file import locked
from personalities.profile import cards_named
from personalities.text.node import Node, located
from personalities.text.yaml_reader import read_yaml

FORMAT = 1
USUAL_PITCH, MOST_PRONOUNCED = 5, 50
# Choosing a way to play sets these, and each can then be changed alone.
MODES = {
    "voice": {"voice": True, "pictures": False, "pace": False},
    "large": {"voice": True, "pictures": True, "pace": True},
    "reader": {"voice": False, "pictures": False, "pace": False},
    "braille": {"voice": False, "pictures": False, "pace": False},
}
Changes = Mapping[str, object]  # new values, by the names of the fields below
T = TypeVar("T")


def load_house_rules(path: Path) -> HouseRules:
    with located(file=path):
        return read_house_rules(read_yaml(path))


def read_house_rules(node: Node) -> HouseRules:
    fields = node.fields(("sheep-cards", "dog-takes", "wolves-attack"))
    dog = fields.get("dog-takes", Node(DEFAULT_RULES.dog_takes)).word(DOG_TAKES)
    wolves = fields.get("wolves-attack", Node(DEFAULT_RULES.wolves_attack)).word(WOLVES_ATTACK)
    if not (split := fields.get("sheep-cards")):
        return HouseRules(dog_takes=dog, wolves_attack=wolves)
    with located(line=split.line):
        return HouseRules(_sheep_cards(split), dog, wolves)


def _sheep_cards(split: Node) -> tuple[int, ...]:
    counts: dict[int, int] = {}
    for word, count in split.fields().items():
        with located(line=count.line):
            cards = cards_named(word)
            if len(cards) != 1 or not cards[0].sheep:
                raise Problem("unknown-key", word=word, known=("1", "2", "3"))
            if cards[0].sheep in counts:
                raise Problem("repeated-key", word=word)
        counts[cards[0].sheep] = count.number(0, SHEEP_CARD_TOTAL)
    return tuple(counts.get(sheep, 0) for sheep in (1, 2, 3))


def _switch(node: Node) -> bool:
    return node.word(("on", "off", "true", "false", "yes", "no")) in ("on", "true", "yes")


def _pronunciations(node: Node) -> list[dict[str, str]]:
    entries = [item.fields(("name", "as")) for item in node.items()[-MOST_PRONOUNCED:]]
    return [{key: e.get(key, Node("")).text() for key in ("name", "as")} for e in entries]


def _setting(usual: T, read: Callable[[Node], object] = _switch, **more: object) -> T:
    return field(default_factory=lambda: usual, metadata={"read": read, **more})


def _dial(usual: int, low: int, high: int, step: int) -> int:
    return _setting(usual, lambda node: node.number(low, high), dial=(low, high, step))


@dataclass
class Settings:
    """The one table of settings. A value is replaced, and never changed in place."""

    mode: str = _setting("", lambda node: node.word(MODES))  # empty until the player has chosen
    language: str = _setting(ENGLISH, lambda node: node.word(languages()))
    rate: int = _dial(175, 80, 450, step=25)
    volume: int = _dial(80, 10, 100, step=10)
    sound_volume: int = _dial(40, 10, 100, step=10)
    pitch: int = _dial(USUAL_PITCH, 1, 9, step=1)
    lead_in: int = _dial(0, 0, 1000, step=200)  # milliseconds of silence before the first word
    width: int = _dial(40, 20, 80, step=4)  # of a braille line
    voice: bool = _setting(True)
    echo: bool = _setting(False)
    sounds: bool = _setting(True)
    characters: bool = _setting(True)
    chatter: bool = _setting(True)
    counting: bool = _setting(False)  # along, with a young child's other refrains
    brief: bool = _setting(False)
    arrows: bool = _setting(True)
    pace: bool = _setting(False)
    pictures: bool = _setting(False)
    pronounce: Sequence[Mapping[str, str]] = _setting((), _pronunciations)  # `name` and `as`
    voices: Mapping[str, str] = _setting(  # by language
        {}, lambda node: {code: name.text() for code, name in node.fields().items()}
    )
    box: HouseRules = _setting(DEFAULT_RULES, read_house_rules)

    @property
    def detail(self) -> str:
        return "braille" if self.mode == "braille" else "brief" if self.brief else "full"

    @property
    def has_reader(self) -> bool:
        return self.mode in ("reader", "braille")

    def update(self, values: Changes) -> None:
        vars(self).update(values)


_READERS = {f.name.replace("_", "-"): f.metadata["read"] for f in fields(Settings)}
_READERS["lessons"] = lambda node: [name.text() for name in node.words()]  # in an older file
DIALS = {f.name: f.metadata["dial"] for f in fields(Settings) if "dial" in f.metadata}
SWITCHES = [f.name for f in fields(Settings) if f.type is bool]
PERSONAL = [f.name for f in fields(Settings) if f.name not in ("box", "pronounce")]
WAY = ("mode", *MODES["voice"])  # the settings that make a way to play


class StoredSettings(NamedTuple):
    values: Changes  # only what the player has chosen, so that the defaults can follow the system
    faults: list[Problem]
    lessons: Sequence[str] = ()  # those that an earlier release counted for everyone


def stored_settings(home: Home) -> StoredSettings:
    """Read the device's settings. A faulty one costs no other."""
    path, values, faults = home.settings, dict[str, object](), []
    try:
        entries = read_yaml(path).fields() if os.path.exists(path) else {}
    except Problem as problem:
        return StoredSettings({}, [problem.at(file=path)])
    for key, node in entries.items():
        try:
            values |= read_settings(Node({key: node}))
        except Problem as problem:
            faults.append(problem.at(file=path))
    newer = [fault for fault in faults if fault.code == "newer-format"]
    lessons = expect(values.pop("lessons", []), list)
    return StoredSettings(values, newer or faults, lessons)


def read_settings(node: Node) -> Changes:
    entries = node.fields(("format", *_READERS))
    if entries.pop("format", Node("1")).number(1, 10**9) > FORMAT:
        raise Problem("newer-format")
    return {key.replace("-", "_"): _READERS[key](value) for key, value in entries.items()}


def store_settings(home: Home, changes: Changes, without: Collection[str] = ()) -> Path | None:
    """Add to what is stored, which another window may have changed, or take some keys out.

    A faulty file is kept under a new name, which is returned. A newer one is left alone.
    """
    with locked(home):
        values, faults, lessons = stored_settings(home)
        stored = {**values, "lessons": lessons} if lessons else values
        wanted = {key: value for key, value in {**stored, **changes}.items() if key not in without}
        if wanted == stored:
            return None
        if faults and faults[0].code in ("newer-format", "unreadable-file"):
            raise faults[0]
        import yaml  # The app starts without it.

        kept = set_aside(home.settings) if faults else None
        data = {"format": FORMAT} | {
            key: value.to_data() if isinstance(value, HouseRules) else value
            for key, value in wanted.items()
        }
        write_atomically(home.settings, yaml.safe_dump(data, allow_unicode=True, sort_keys=False))
        return kept
