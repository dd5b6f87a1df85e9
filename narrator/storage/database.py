"""Opens progress.db, the SQLite file of what is known of each player, in today's format."""

import json
import re
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from engine import Problem
from narrator.storage.files import MAX_JSON_KIB, set_aside
from narrator.storage.home import Home
from narrator.storage.old_names import old_id

PATIENCE = 1.0  # seconds to wait for another program, the first time
_DAMAGE = ("CORRUPT", "NOTADB", "ERROR", "TOOBIG", "CONSTRAINT")
T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]
# The tables of format 1. A column is NOT NULL unless it says NULL.
_OF_A_PLAYER = {
    "players": """player TEXT PRIMARY KEY, name TEXT, seen REAL,
        puzzles INT DEFAULT 0, solved INT DEFAULT 0, step INT NULL""",
    "games": "player TEXT, id TEXT, PRIMARY KEY (player, id)",
    "costs": "player TEXT, cost REAL",
    "answers": "player TEXT, theme TEXT, missed INT",
    "mistakes": "player TEXT, position TEXT, misses INT, due INT",
    "impressions": "player TEXT, bot TEXT, notes TEXT, PRIMARY KEY (player, bot)",
    "watched": "player TEXT, bot TEXT, game TEXT, UNIQUE (player, bot, game)",
    "heard": "player TEXT PRIMARY KEY, lines TEXT",
}
_INDEX_OF_FINISHED = {
    "results": """player TEXT, opponent TEXT, game TEXT, file TEXT, won INT, lost INT,
        remembered INT DEFAULT 1, UNIQUE (player, opponent, game)""",
    "files": "file TEXT PRIMARY KEY",
}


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


def migrate(db: Connection) -> None:
    """Bring the file up to today's format in one transaction. Raise Problem if it is newer."""
    if (version := _version(db)) > len(_STEPS):
        raise Problem("progress-newer")
    if sqlite3.sqlite_version_info < (3, 37):  # It would call a STRICT table of format 1 damaged.
        db.execute("PRAGMA writable_schema=ON")
    if version < len(_STEPS):
        db.execute("BEGIN IMMEDIATE")
        for step in _STEPS[_version(db) :]:  # Another window may have been quicker.
            step(db)
        db.execute(f"PRAGMA user_version={len(_STEPS)}")
        db.commit()


def _version(db: Connection) -> int:
    return max(0, int(db.execute("PRAGMA user_version").fetchone()[0]))


def _create_tables(db: Connection) -> None:
    def checked(column: re.Match[str]) -> str:
        kind = {"INT": "integer"}.get(column[2], column[2].lower())
        return (
            f"{column[0]} CHECK (typeof({column[1]}) IN ('{kind}', '{(column[3] or '').lower()}'))"
        )

    for name, columns in (_OF_A_PLAYER | _INDEX_OF_FINISHED).items():
        typed = re.sub(r"(\w+) (TEXT|INT|REAL)(?: (NULL))?", checked, columns)
        db.execute(f"CREATE TABLE {name} ({typed})")
    for name in _OF_A_PLAYER:
        db.execute(f"CREATE INDEX {name}_by_player ON {name} (player)")


def _note_what_is_rated(db: Connection) -> None:
    db.execute("DROP TABLE IF EXISTS folder")
    db.execute("ALTER TABLE files ADD rated INT NOT NULL DEFAULT 0")
    db.execute("""UPDATE files SET rated=1 WHERE file IN (SELECT file FROM results
        WHERE (player, trim(game, '''')) IN (SELECT player, game FROM watched))""")


def _merge_spellings(db: Connection) -> None:
    """Make one player of names that now count as one, and keep all that each had."""
    tables = *_OF_A_PLAYER, "results"
    opponents = "SELECT substr(opponent, 2) FROM results WHERE opponent LIKE '/%'"
    query = " UNION ".join([opponents, *(f"SELECT player FROM {table}" for table in tables)])
    db.create_function("merged", 2, _merged_notes)
    for (old,) in db.execute(query).fetchall():
        if (new := old_id(str(old))) == old:
            continue
        keys = {"old": old, "new": new}
        for change in _MERGES:
            db.execute(change, keys)
        for table in tables:
            db.execute(f"UPDATE OR IGNORE {table} SET player=:new WHERE player=:old", keys)
            db.execute(f"DELETE FROM {table} WHERE player=:old", keys)


def _count_days(db: Connection) -> None:
    """Keep the days practised. Of those before, only the latest is known."""
    db.execute("CREATE TABLE days (player TEXT NOT NULL, day TEXT NOT NULL, UNIQUE (player, day))")
    db.execute("""INSERT OR IGNORE INTO days
        SELECT player, date(seen, 'unixepoch', 'localtime') FROM players WHERE puzzles""")


def _merged_notes(one: str, other: str | None) -> str:
    """Average two impressions, and join their records of habits."""
    with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
        a, b = json.loads(one), json.loads(other or "")
        parts = zip(a["impression"], b["impression"], strict=True)
        weights = [[(x + y) / 2 for x, y in zip(*part, strict=True)] for part in parts]
        habits = {k: b["record"].get(k, "") + marks for k, marks in a["record"].items()}
        return json.dumps({"impression": weights, "record": b["record"] | habits})
    return one


_MERGES = (
    """UPDATE players SET (seen, puzzles, solved, step) = (SELECT max(seen), sum(puzzles),
        sum(solved), max(step) FROM players WHERE player IN (:old, :new)) WHERE player=:new""",
    """UPDATE impressions SET notes=merged(notes, (SELECT notes FROM impressions AS old
        WHERE player=:old AND old.bot=impressions.bot)) WHERE player=:new""",
    """UPDATE heard SET lines=(SELECT group_concat(lines, ' ') FROM heard
        WHERE player IN (:old, :new)) WHERE player=:new""",
    "UPDATE OR REPLACE results SET opponent='/' || :new WHERE opponent='/' || :old",
)
# The file's user_version is the number of steps that it has taken. Only ever add to the end.
_STEPS = (_create_tables, _note_what_is_rated, _merge_spellings, _count_days)
