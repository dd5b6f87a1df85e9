"""The one SQLite file of what is known of each player. No fault in it stops a game."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from engine import Problem
from narrator.storage.files import MAX_JSON_KIB, set_aside
from narrator.storage.folders import data_folder

FORMAT = 1
# `forget me` empties these for one player.
PERSONAL = {
    "players": """
        player TEXT PRIMARY KEY, name TEXT NOT NULL, seen REAL NOT NULL,
        puzzles INT NOT NULL DEFAULT 0, solved INT NOT NULL DEFAULT 0, step INT""",
    "games": "player TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (player, id)",
    "costs": "player TEXT NOT NULL, cost REAL NOT NULL",
    "answers": "player TEXT NOT NULL, theme TEXT NOT NULL, missed INT NOT NULL",
    "mistakes": """
        player TEXT NOT NULL, position TEXT NOT NULL, misses INT NOT NULL, due INT NOT NULL""",
    "impressions": """
        player TEXT NOT NULL, bot TEXT NOT NULL, notes TEXT NOT NULL, PRIMARY KEY (player, bot)""",
    "watched": """
        player TEXT NOT NULL, bot TEXT NOT NULL, game TEXT NOT NULL, UNIQUE (player, bot, game)""",
    "heard": "player TEXT PRIMARY KEY, lines TEXT NOT NULL",
}
# And these are an index of the finished games.
_INDEX = {
    "results": """
        player TEXT NOT NULL, opponent TEXT NOT NULL, game TEXT NOT NULL, file TEXT NOT NULL,
        won INT NOT NULL, lost INT NOT NULL, remembered INT NOT NULL DEFAULT 1,
        UNIQUE (player, opponent, game)""",
    "files": "file TEXT PRIMARY KEY",
    "folder": "changed INT NOT NULL",
}
_SCHEMA = [
    *(
        f"TABLE IF NOT EXISTS {name} ({columns}) STRICT"
        for name, columns in (PERSONAL | _INDEX).items()
    ),
    *(f"INDEX IF NOT EXISTS {name}_by_player ON {name} (player)" for name in PERSONAL),
]
_PATIENCE = 5  # seconds to wait for another window
_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_TOOBIG,
)
T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


class Database:
    def __init__(self, report: Callable[[Problem], None]) -> None:
        self._path, self._report = data_folder() / "progress.db", report

    def run(self, work: Work[T]) -> T:
        """If the file cannot be used, that is reported and an empty database stands in."""
        try:
            return self.insist(work)
        except Problem as problem:
            self._report(problem)
            return _transact(":memory:", work)

    def insist(self, work: Work[T], *, mend: bool = True) -> T:
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            return _transact(self._path, work)
        except Problem as problem:
            raise problem.at(file=self._path) from None
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            if code not in _DAMAGE or not mend:
                causes = {sqlite3.SQLITE_FULL: "disk-full", sqlite3.SQLITE_BUSY: "progress-busy"}
                raise Problem(causes.get(code, "unwritable"), file=self._path) from None
        self._report(Problem("progress-damaged", kept=set_aside(self._path)))
        return self.insist(work, mend=False)


def _transact(path: Path | str, work: Work[T]) -> T:
    with closing(sqlite3.connect(path, timeout=_PATIENCE)) as database, database:
        database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_JSON_KIB * 1024)
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise Problem("progress-newer")
        if not version:
            tables = "".join(f"CREATE {part};" for part in _SCHEMA)
            database.executescript(f"BEGIN IMMEDIATE;{tables}PRAGMA user_version={FORMAT};COMMIT")
        return work(database)
