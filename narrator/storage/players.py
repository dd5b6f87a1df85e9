"""Who plays on this device, the latest first, and what is each one's own."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from engine import Problem
from engine.record import Fields, expect
from narrator.language.names import is_friend, name_key, spelling_key
from narrator.storage import old_homes
from narrator.storage.files import json_text, read_json
from narrator.storage.home import Home
from narrator.storage.settings import PERSONAL, Changes, read_settings
from narrator.storage.stored_file import StoredFile, Warn
from personalities.text.node import Node, located
from personalities.text.plain import MAX_NAME, printable

FORMAT = 2
_NONE: Changes = MappingProxyType({})


class Practised(NamedTuple):
    """A day of practice, with the answer to a puzzle if there was one."""

    id: str
    day: str
    theme: str = ""
    missed: bool = False
    step: int = 0  # on the ladder, afterwards
    position: str = ""
    misses: int = -1  # of that position before, or -1 if it is new


class KnownPlayer(NamedTuple):
    id: str  # It never changes. Files and progress.db go by it.
    name: str  # It is empty for Friend, whose name follows the language.
    face: str = ""  # a drawing, or the earlier name that the page drew one for
    settings: Changes = _NONE  # those that differ from the device's
    page: Changes = _NONE  # their way to play on a page, which a terminal does not share
    lessons: Sequence[str] = ()  # those that are done
    doing: str = ""  # the activity that Enter goes on with, if it is not a game
    number: int = 0  # of its lesson or chapter
    save: str = ""  # the file of the game that they last sat at
    puzzles: Sequence[bool] = ()  # whether each of the set under way was solved
    waiting: Sequence[Practised] = ()  # until progress.db can take them


Edit = Callable[[KnownPlayer], KnownPlayer | None]  # None takes them off the list


class Players:
    def __init__(self, home: Home, warn: Warn) -> None:
        self._home, self._warn = home, warn
        self._file = StoredFile(home, home.players, read_entries, "players-damaged", warn)
        self.were_upgraded = False  # from an earlier release just now, if only in memory
        self._upgrade_waits = False  # for the disk
        self._stored: list[KnownPlayer] = []
        self._unsaved: list[tuple[KnownPlayer, Edit]] = []  # They hold until the disk takes them.
        self._known: list[KnownPlayer] | None = None  # both together

    @property
    def known(self) -> list[KnownPlayer]:
        """The players as they were last read."""
        return self.reload() if self._known is None else self._known

    def reload(self) -> list[KnownPlayer]:
        """Read the file again, for what another window has done."""
        try:
            entries = self._file.load()
            self._stored = self._players_in(entries)
            if self._stored and not _has_ids(entries):
                self.were_upgraded = self._upgrade_waits = True
        except Problem as problem:
            self._warn(problem)
        self._known = self._edited(self._stored)
        if self._upgrade_waits:
            self.store()
        return self._known

    def called(self, name: str) -> KnownPlayer:
        """Return the player of that name, or else a newcomer with an id of their own."""
        by_spelling = {spelling_key(player.name): player for player in self.known[::-1]}
        if spelling_key(name) not in by_spelling and is_friend(name):
            name = ""
        if player := by_spelling.get(spelling_key(name)) or by_spelling.get(name_key(name)):
            return player
        # An id begins as a name, so a guest who is never listed has the same one each time.
        taken, id, number = {player.id for player in self.known}, spelling_key(name), 1
        while id in taken:
            number += 1
            id = f"{spelling_key(name)}#{number}"
        return KnownPlayer(id, name)

    def update(self, player: KnownPlayer, edit: Edit) -> None:
        """Edit the player as they are stored now, and make them the latest. A newcomer is added."""
        before = self.reload()
        self._known = _with_edit(before, player, edit)
        if self._known != before:
            self._unsaved.append((player, edit))
        self.store()

    def store(self) -> None:
        """Write the edits and the upgrade that are waiting, if the disk will take them."""

        def edited(entries: list[Fields] | None) -> str:
            self._known = self._edited(self._players_in(entries))
            return _text(self._known)

        try:
            if self._unsaved or self._upgrade_waits:
                self._file.change(edited)
                self._stored, self._unsaved = self.known, []
            if self._upgrade_waits:
                old_homes.tidy_up(self._home)
                self._upgrade_waits = False
        except Problem as problem:
            self._warn(problem)

    def _players_in(self, entries: list[Fields] | None) -> list[KnownPlayer]:
        if entries is None and self._known is not None:  # The other files are searched once.
            return self._stored
        if entries is None or not _has_ids(entries):
            entries = old_homes.players_in(self._home, entries)
        return [*map(_player, entries)]

    def _edited(self, players: list[KnownPlayer]) -> list[KnownPlayer]:
        for player, edit in self._unsaved:
            players = _with_edit(players, player, edit)
        return players


def with_defaults(settings: Changes, player: KnownPlayer) -> KnownPlayer:
    """Give the player each of these settings that they have not chosen for themselves."""
    return player._replace(settings={**settings, **player.settings})


def read_entries(path: Path) -> list[Fields]:
    """Return the file's entries, of either format, or raise Problem if one is unsound."""
    with located(file=path):
        data = expect(read_json(path), dict)
        if not 1 <= (version := expect(data.get("format"), int)) <= FORMAT:
            raise Problem("newer-format" if version > FORMAT else "not-a-record")
        entries = [expect(entry, dict) for entry in expect(data.get("players"), list)]
        for entry in entries:
            if ("id" in entry) != (version == FORMAT):
                raise Problem("not-a-record")
            _player({"id": ""} | entry)
        return entries


def _has_ids(entries: list[Fields] | None) -> bool:
    return entries is not None and all("id" in entry for entry in entries)


def _with_edit(players: list[KnownPlayer], player: KnownPlayer, edit: Edit) -> list[KnownPlayer]:
    stored = next((each for each in players if each.id == player.id), player)
    others = [each for each in players if each.id != player.id]
    return [edited, *others] if (edited := edit(stored)) else others


def _text(players: Sequence[KnownPlayer]) -> str:
    entries = [
        player._asdict()
        | {"settings": {**player.settings}, "page": {**player.page}}
        | {"waiting": [each._asdict() for each in player.waiting]}
        for player in players
    ]
    return json_text({"format": FORMAT, "players": entries})


def _player(entry: Fields) -> KnownPlayer:
    def text(key: str) -> str:
        return printable(expect(entry.get(key, ""), str))

    def listed(key: str) -> list[object]:
        return expect(entry.get(key, []), list)

    return KnownPlayer(
        text("id"),
        printable(expect(entry.get("name"), str))[:MAX_NAME],
        text("face"),
        _own_settings(entry.get("settings")),
        _own_settings(entry.get("page", {})),
        tuple(expect(name, str) for name in listed("lessons")),
        text("doing"),
        expect(entry.get("number", 0), int),
        Path(text("save")).name,
        tuple(expect(solved, bool) for solved in listed("puzzles")),
        tuple(map(_practised, listed("waiting"))),
    )


def _own_settings(stored: object) -> Mapping[str, object]:
    settings = read_settings(Node.of(expect(stored, dict)))
    return {name: value for name, value in settings.items() if name in PERSONAL}


def _practised(stored: object) -> Practised:
    fields, kinds = expect(stored, dict), Practised.__annotations__
    return Practised._make(expect(fields.get(name), kind) for name, kind in kinds.items())
