"""Saves as play goes on. A failure is reported, and never stops the game."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from engine import Problem
from engine.record import Fields
from narrator.storage.files import write_json
from narrator.storage.saves import SaveFile

Report = Callable[[Problem | None, str], None]  # with the key of the sentence that says its cost


class Saver(Protocol):
    def save(self, data: Fields, *, over: bool = False) -> None: ...

    def record(self, data: Fields) -> None: ...


class Autosave:
    def __init__(self, report: Report, resumed: Path | None, record: Path | None) -> None:
        self._report, self._record = report, record
        self._file = SaveFile(resumed)
        self.resumable = False
        self.fields: Callable[[], Fields] = dict  # further ones, while the game is unfinished

    def save(self, data: Fields, *, over: bool = False) -> None:
        try:
            if over:
                self._file.finish(data)
            else:
                self._file.write(data | self.fields())
            self.resumable = not over
            self._report(None, "play.not-saved")
        except Problem as problem:
            self.resumable = False
            self._report(problem, "play.not-saved")

    def record(self, data: Fields) -> None:
        try:
            if self._record:
                write_json(self._record, data)
        except Problem as problem:
            self._report(problem, "play.not-recorded")
