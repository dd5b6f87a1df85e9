"""One player's place in the story, and its file."""

import os
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256

from engine import Problem
from engine.record import FORMAT, Fields, expect
from narrator.language.persona import player_key
from narrator.storage.files import set_aside
from narrator.storage.folders import adventures_folder
from narrator.storage.saves import SaveFile, read_save, write_save
from narrator.table.table import Table, restore
from personalities.node import located

REACHED, PASSED, DONE, STARRED = range(4)
STAGES = ("place", "game", "won", "lost", "end")


class Journey:
    """It is also where the chapter's game is saved, as it is played."""

    def __init__(self, name: str, report: Callable[[Problem | None, str | None], None]) -> None:
        digest = sha256(player_key(name).encode()).hexdigest()[:16]  # A name is no file name.
        self.name, self._path = name, adventures_folder() / f"{digest}.json"
        self._report, self.saved = report, False
        self.chapter, self.stage = "", "place"
        self._game: Fields | None = None
        self.marks: dict[str, int] = {}
        self.tries: dict[str, int] = {}
        self.losses = 0  # in a row, at this chapter
        self.table: Table | None = None  # as it was left
        try:
            self._load()
        except Problem as problem:
            if problem.code in ("newer-format", "unreadable-file"):
                raise
            report(Problem("adventure-damaged", kept=set_aside(self._path)), None)

    def go(self, chapter: str, stage: str) -> None:
        self.losses = self.losses if chapter == self.chapter else 0
        self.chapter, self.stage = chapter, stage
        self._game = self.table = None
        self.mark(REACHED)
        self._write()

    def mark(self, mark: int) -> None:
        self.marks[self.chapter] = max(mark, self.marks.get(self.chapter, REACHED))

    def save(self, data: Fields, *, over: bool = False) -> None:
        self.stage, self._game = "game", data
        self._write()
        if over:
            with suppress(Problem):  # The failure has just been reported.
                SaveFile().finish(data)

    def record(self, data: Fields) -> None:
        """The adventure takes no --record."""

    def _load(self) -> None:
        if not os.path.exists(self._path):
            return
        with located(file=self._path):
            data = read_save(self._path)
            marks, tries = _numbers(data, "marks"), _numbers(data, "tries")
            chapter, losses = expect(data.get("chapter"), str), expect(data.get("losses"), int)
            if (stage := expect(data.get("stage"), str)) not in STAGES:
                raise Problem("not-a-record")
            table = restore(expect(data.get("game"), dict)) if stage == "game" else None
        self.marks, self.tries, self.losses = marks, tries, losses
        self.chapter, self.stage, self.table = chapter, stage, table

    def _write(self) -> None:
        with suppress(Problem):  # Another window may have earned something meanwhile.
            for chapter, mark in _numbers(read_save(self._path), "marks").items():
                self.marks[chapter] = max(mark, self.marks.get(chapter, REACHED))
        place = {"chapter": self.chapter, "stage": self.stage, "losses": self.losses}
        past = {"marks": self.marks, "tries": self.tries, "game": self._game}
        try:
            write_save(
                self._path,
                {"format": FORMAT, "kind": "adventure", "name": self.name} | place | past,
            )
            self.saved = True
            self._report(None, "play.not-saved")
        except Problem as problem:
            self.saved = False
            self._report(problem, "play.not-saved")


def _numbers(data: Fields, key: str) -> dict[str, int]:
    return {name: expect(n, int) for name, n in expect(data.get(key), dict).items()}
