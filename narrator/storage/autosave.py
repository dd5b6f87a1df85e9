"""Saving a game as it is played, and filing it when it is over."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from engine import Problem
from engine.record import Fields
from narrator.storage import saves
from narrator.storage.files import write_json
from narrator.storage.home import Home
from narrator.storage.stored_file import Overtaken, StoredFile, Warn

_THE_GAME_ITSELF = ("id", "players", "events", "retry", "names", "answers")


class Store(Protocol):
    """Where a game under way is kept."""

    note: str  # the key of the sentence that says so, or nothing if it keeps nothing

    def write(self, game: Fields | None) -> None: ...


class SaveFile:
    """A game's own file among the saved games."""

    def __init__(self, home: Home, owner: str, warn: Warn, resumed: Path | None = None) -> None:
        ours = resumed and resumed.resolve().parent == home.saves.resolve()
        new = saves.new_path(home, home.saves, os.urandom(3).hex())
        self.path, self.note = home.saves / resumed.name if resumed and ours else new, ""
        self._file = StoredFile(home, self.path, saves.read_save, "save-damaged", warn)
        stored = self._file.load() or {}
        # They stay as they were, so that merely opening a game changes nothing.
        self._origin = {
            "owner": stored.get("owner", owner),
            "time": stored.get("time", self.path.name[:22] if stored else saves.now()),
        }

    def write(self, game: Fields | None) -> None:
        text = saves.sealed_text(game | self._origin) if game else None
        self._file.replace(text, private="door" in (game or ()))
        self.note = "play.saved" if game else ""


class Autosave:
    """Saves as play goes on. A failure is reported, with its cost, and never stops the game."""

    def __init__(
        self,
        home: Home,
        owner: str,
        store: Store,
        report: Callable[[Problem | None, str], None],
        fields: Callable[[], Fields],
        record: Path | None = None,
        filed: bool = False,
    ) -> None:
        """`fields` gives what an unfinished save needs besides the game."""
        self._home, self.owner, self._store, self._report = home, owner, store, report
        self._fields, self._record, self._filed, self.note = fields, record, filed, ""
        self._unfiled: Fields | None = None  # a finished game that the disk has refused
        self._counts = True

    def save(self, game: Fields | None, *, over: bool = False) -> None:
        """Store the game, and file it if it is `over`. Raise Overtaken if it has lost its place."""
        if game and not self._counts:
            game = game | {"retry": True}
        if game and over and not self._filed:
            self._unfiled = game
        self._filed = over
        try:
            self._write(game)
        except Overtaken:
            self._keep_apart(game, over=over)
            raise Overtaken("overtaken-game-kept" if game else "overtaken") from None
        except Problem as problem:
            self.note = ""
            self._report(problem, "play.not-saved")
        else:
            self.note = self._store.note
            self._report(None, "play.not-saved")

    def close(self) -> None:
        """Drop the unfinished copy of a game that has been filed."""
        if self._filed:
            self.save(None)

    def record(self, record: Callable[[], Fields]) -> None:
        """Write the record, if one was asked for."""
        try:
            if self._record:
                write_json(self._record, record())
        except Problem as problem:
            self._report(problem, "play.not-recorded")

    def _write(self, game: Fields | None) -> None:
        """Write in an order that no kill can lose a game by. The store is asked first."""
        if game:
            self._store.write(game | self._fields())
        if self._unfiled:
            self._file(self._unfiled)
            self._unfiled = None
        if not game:
            self._store.write(None)

    def _keep_apart(self, game: Fields | None, *, over: bool) -> None:
        """Go on in a file of our own. Two endings of one game must not both count."""
        self._store = SaveFile(self._home, self.owner, repr)
        self._counts, self._filed, self._unfiled = False, False, None
        self.save(game, over=over)
        self.note = ""

    def _file(self, game: Fields) -> None:
        mark = saves.checksum([game.get(key) for key in _THE_GAME_ITSELF])[:12]
        if not saves.is_filed(self._home, mark):  # Its ending may be told again.
            finished = saves.slimmed(game) | {"owner": self.owner, "time": saves.now()}
            saves.write_save(saves.new_path(self._home, self._home.finished, mark), finished)
