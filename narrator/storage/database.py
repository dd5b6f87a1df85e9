"""Opens progress.db, the SQLite file of what is known of each player. No fault stops a game."""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from engine import Problem
from narrator.storage.files import MAX_JSON_KIB, set_aside
from narrator.storage.home import Home
from narrator.storage.migrations import migrate

PATIENCE = 1.0  # seconds to wait for another program, the first time
_DAMAGE = ("CORRUPT", "NOTADB", "ERROR", "TOOBIG", "CONSTRAINT")
T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


class Database:
    def __init__(self, home: Home, warn: Callable[[Problem], object]) -> None:
        self.home, self.warn = home, warn
        self._patience = PATIENCE

    def read(self, work: Work[T]) -> T:
        """Run a query. If the file cannot be used, that is said, and an empty one stands in."""
        try:
            return self.run(work)
        except Problem as problem:
            self.warn(problem)
            return self._transact(":memory:", work)

    def write(self, change: Work[object]) -> bool:
        """Make a change. If the file cannot be used, say so and return False."""
        try:
            self.run(change)
        except Problem as problem:
            self.warn(problem)
            return False
        return True

    def run(self, work: Work[T], *, mend: bool = True) -> T:
        """Run one transaction, or raise Problem. A damaged file is set aside first."""
        path = self.home.progress
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
        try:
            return self._transact(path, work)
        except Problem as problem:
            raise problem.at(file=path) from None
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            cause = _cause(error)
        if cause == "BUSY":
            self._patience = PATIENCE / 50
        if cause not in _DAMAGE or not mend:
            raise _problem(cause, path)
        self.warn(Problem("progress-damaged", kept=set_aside(path)))
        return self.run(work, mend=False)

    def copy_to(self, path: Path) -> None:
        """Write a copy that holds no deleted rows. It needs no room in the home."""
        source = self.home.progress
        try:
            with closing(sqlite3.connect(source, timeout=PATIENCE)) as db:
                db.execute("VACUUM INTO ?", (str(path),))
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if (cause := _cause(error)) not in _DAMAGE:
                raise _problem(cause, source if cause == "BUSY" else path.parent.parent) from None
            shutil.copyfile(source, path)  # It travels with the other files that cannot be read.

    def _transact(self, path: Path | str, work: Work[T]) -> T:
        with closing(sqlite3.connect(path, timeout=self._patience)) as db, db:
            db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_JSON_KIB * 1024)
            migrate(db)
            return work(db)


def _cause(error: Exception) -> str:
    return str(getattr(error, "sqlite_errorname", "SQLITE_CORRUPT")).split("_")[1]


def _problem(cause: str, path: Path) -> Problem:
    return Problem(
        {"FULL": "disk-full", "BUSY": "progress-busy"}.get(cause, "unwritable"), file=path
    )


def check_database(home: Home) -> None:
    """Raise Problem unless a file from elsewhere is sound, and has just our tables."""

    def layout(db: sqlite3.Connection) -> set[tuple[str, ...]]:
        migrate(db)
        query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
        return {*db.execute(f"{query} WHERE t.name NOT LIKE 'sqlite%'")}

    others = (
        "SELECT 1 FROM sqlite_master WHERE type NOT IN ('table', 'index') OR sql LIKE '%virtual%'"
    )
    with (
        suppress(sqlite3.Error, UnicodeDecodeError),
        closing(sqlite3.connect(home.progress)) as db,
        closing(sqlite3.connect(":memory:")) as fresh,
    ):
        db.execute("PRAGMA trusted_schema=OFF")
        ours = not db.execute(others).fetchone() and layout(db) == layout(fresh)
        if ours and db.execute("PRAGMA quick_check").fetchone() == ("ok",):
            return
    raise Problem("torn", file=home.progress)
