"""A file that two windows may have open, and the one policy for that.

Under the home's lock, a write reads the file again, and applies only its own change. Where that
cannot be done, because another window has changed the same game, trip or season, what is stored
stands.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Generic, TypeVar

from engine import Problem
from narrator.storage.files import MAX_JSON_KIB, set_aside, write_atomically, write_problem
from narrator.storage.home import Home
from narrator.storage.replacing import finish_replacing, is_half_replaced

T = TypeVar("T")
Warn = Callable[[Problem], object]
_PATIENCE = 10  # seconds, which an import of many games may need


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


@contextmanager
def locked(home: Home) -> Iterator[None]:
    """Hold the lock, with the home whole. SQLite's works everywhere, and dies with its holder."""
    import sqlite3  # The first words do not wait for it.

    with ExitStack() as stack:
        try:
            home.folder.mkdir(parents=True, exist_ok=True)
            lock = stack.enter_context(closing(sqlite3.connect(home.lock, timeout=_PATIENCE)))
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
            finish_replacing(home)
        except OSError as error:
            raise write_problem(home.folder, error) from None
        except sqlite3.Error as error:
            busy = error.sqlite_errorname == "SQLITE_BUSY"
            raise Problem("home-busy" if busy else "unwritable", file=home.folder) from None
        yield


def make_whole(home: Home) -> None:
    """Finish an import that a kill has cut short."""
    if is_half_replaced(home):
        with locked(home):
            pass
