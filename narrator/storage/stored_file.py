"""A file that two windows may have open, and the one policy for that.

A write reads the file again, and applies only its own change. Where that cannot be done, because
another window has changed the same game, trip or season, what is stored stands.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from engine import Problem
from narrator.storage.files import MAX_JSON_KIB, set_aside, write_atomically, write_problem
from narrator.storage.home import Home
from narrator.storage.lock import locked

T = TypeVar("T")
Warn = Callable[[Problem], object]


class Overtaken(Problem):
    """Another window has played on from where this one stood."""


class StoredFile(Generic[T]):
    def __init__(
        self, home: Home, path: Path, read: Callable[[Path], T], damaged: str, warn: Warn
    ) -> None:
        """`damaged` is the problem that `warn` is given, if the file has to be set aside."""
        self._home, self.path, self._read = home, path, read
        self._damaged, self._warn = damaged, warn
        self._seen: bytes | None = None  # the file as this window last read or wrote it

    def load(self) -> T | None:
        """Return what is stored, if anything. Raise Problem if it is newer, or out of reach."""
        self._seen = self._contents()
        return self._parsed()

    def change(self, edit: Callable[[T | None], str]) -> None:
        """Store the text that `edit` makes of what is stored now."""
        with locked(self._home):
            self._write(edit(self.load()), private=False)

    def replace(self, text: str | None, *, private: bool = False) -> None:
        """Store the text, or with None remove the file, unless another window has changed it."""
        wanted = None if text is None else _encoded(text)
        if wanted == self._seen and os.path.exists(self.path):
            return
        with locked(self._home):
            if self._contents() not in (self._seen, wanted) and self._parsed() is not None:
                raise Overtaken("overtaken")
            self._write(text, private=private)

    def _write(self, text: str | None, *, private: bool) -> None:
        if text is not None:
            write_atomically(self.path, text, private=private)
        else:
            try:
                self.path.unlink(missing_ok=True)
            except OSError as error:
                raise write_problem(self.path, error) from None
        self._seen = None if text is None else _encoded(text)

    def _parsed(self) -> T | None:
        try:
            return self._read(self.path) if os.path.exists(self.path) else None
        except Problem as problem:
            if problem.code in ("newer-format", "unreadable-file"):
                raise
        self._warn(Problem(self._damaged, kept=set_aside(self.path)))
        return None

    def _contents(self) -> bytes | None:
        with suppress(OSError):
            if self.path.is_file() and self.path.stat().st_size <= MAX_JSON_KIB * 1024:
                return self.path.read_bytes()
        return None


def _encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")
