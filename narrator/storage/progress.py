"""One player's rated choices, puzzles and mistakes. Every reading takes only the latest few."""

import time
from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from narrator.storage import opponents
from narrator.storage.database import Database
from narrator.storage.players import Practised

RECENT_COSTS = 120
RECENT_ANSWERS = 200
MOST_MISTAKES = 50
_FIRST_WAIT, _LONGEST_WAIT = 3, 24  # in puzzles, before a missed one comes back
# Every table with a player in it, but for the index of finished games.
_OF_A_PLAYER = """SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c
    WHERE t.type='table' AND c.name='player' AND t.name<>'results'"""


class ThemeResult(NamedTuple):
    theme: str
    missed: bool


class Mistake(NamedTuple):
    id: int
    position: str
    misses: int


class Standing(NamedTuple):
    puzzles: int
    solved: int
    step: int | None  # on the ladder of puzzles, once one has been tried
    costs: list[float]  # the newest first
    answers: list[ThemeResult]
    mistakes: int
    days: int  # on which they practised


class Progress:
    def __init__(self, database: Database, id: str, name: str) -> None:
        self.database, self.key, self.name = database, id, name

    def standing(self) -> Standing:
        def read(db: Connection) -> Standing:
            def latest(columns: str, table: str, count: int) -> list[tuple]:  # type: ignore[type-arg]
                query = f"SELECT {columns} FROM {table} WHERE player=? ORDER BY rowid DESC LIMIT ?"
                return db.execute(query, (self.key, count)).fetchall()

            (totals,) = latest("puzzles, solved, step", "players", 1) or [(0, 0, None)]
            costs = [cost for (cost,) in latest("max(0, min(1, cost))", "costs", RECENT_COSTS)]
            answers = map(ThemeResult._make, latest("theme, missed", "answers", RECENT_ANSWERS))
            waiting = len(latest("due", "mistakes", MOST_MISTAKES))
            (days,) = db.execute("SELECT count(*) FROM days WHERE player=?", (self.key,)).fetchone()
            return Standing._make((*totals, costs, [*answers], waiting, days))

        return self.database.read(read)

    def has_played(self, game: str) -> bool:
        query = "SELECT 1 FROM games WHERE player=? AND id=?"
        return bool(self.database.read(lambda db: db.execute(query, (self.key, game)).fetchone()))

    def add_game(
        self,
        game: str,
        costs: Sequence[float],
        answers: Sequence[ThemeResult],
        mistakes: Sequence[str],
    ) -> None:
        """Enter a game's rated choices. A game that two windows finish counts once."""

        def write(db: Connection) -> None:
            self._enrol(db)
            if self._is_new(db, game):
                db.executemany("INSERT INTO costs VALUES (?, ?)", [(self.key, c) for c in costs])
                self._add_answers(db, answers)
                for position in mistakes:
                    self._add_mistake(db, position, misses=0)

        self.database.run(write)

    def add_practice(self, entries: Sequence[Practised]) -> bool:
        """Enter days of practice and their puzzles, each once. Return whether it was done."""

        def write(db: Connection) -> None:
            for entry in entries:
                db.execute("INSERT OR IGNORE INTO days VALUES (?, ?)", (self.key, entry.day))
                if entry.theme and self._is_new(db, entry.id):
                    self._add_puzzle(db, entry)

        return self.database.write(write)

    def due_mistakes(self) -> list[Mistake]:
        query = """SELECT mistakes.rowid, position, misses FROM mistakes JOIN players USING (player)
            WHERE player=? AND due<=puzzles ORDER BY due, mistakes.rowid"""
        return self.database.read(lambda db: [*map(Mistake._make, db.execute(query, (self.key,)))])

    def drop(self, mistake: Mistake) -> None:
        self.database.write(lambda db: self._drop(db, mistake.position))

    def forget(self) -> None:
        def wipe(db: Connection) -> None:
            db.execute("PRAGMA secure_delete=ON")
            for (table,) in db.execute(_OF_A_PLAYER).fetchall():
                db.execute(f"DELETE FROM {table} WHERE player=?", (self.key,))
            opponents.index_all(db, self.database.home)
            db.execute("UPDATE results SET remembered=0 WHERE player=?", (self.key,))

        self.database.run(wipe)

    def _is_new(self, db: Connection, id: str) -> bool:
        return bool(
            db.execute("INSERT OR IGNORE INTO games VALUES (?, ?)", (self.key, id)).rowcount
        )

    def _add_puzzle(self, db: Connection, entry: Practised) -> None:
        """Enter an answer. One to a position that has come back is no evidence of skill."""
        self._enrol(db)
        db.execute(
            "UPDATE players SET puzzles=puzzles+1, solved=solved+?, step=? WHERE player=?",
            (not entry.missed, entry.step, self.key),
        )
        if entry.misses < 0:
            self._add_answers(db, [ThemeResult(entry.theme, entry.missed)])
        else:
            self._drop(db, entry.position)
        if entry.missed:
            self._add_mistake(db, entry.position, max(0, entry.misses) + 1)

    def _enrol(self, db: Connection) -> None:
        db.execute(
            """INSERT INTO players (player, name, seen) VALUES (?, ?, ?)
            ON CONFLICT (player) DO UPDATE SET name=excluded.name, seen=excluded.seen""",
            (self.key, self.name, time.time()),
        )

    def _add_answers(self, db: Connection, answers: Sequence[ThemeResult]) -> None:
        db.executemany("INSERT INTO answers VALUES (?, ?, ?)", [(self.key, *a) for a in answers])

    def _add_mistake(self, db: Connection, position: str, misses: int) -> None:
        wait = min(_LONGEST_WAIT, _FIRST_WAIT * 2 ** (misses - 1)) if misses else 0
        db.execute(
            "INSERT INTO mistakes SELECT player, ?, ?, puzzles+? FROM players WHERE player=?",
            (position, misses, wait, self.key),
        )
        db.execute(
            """DELETE FROM mistakes WHERE rowid IN
            (SELECT rowid FROM mistakes WHERE player=? ORDER BY rowid DESC LIMIT -1 OFFSET ?)""",
            (self.key, MOST_MISTAKES),
        )

    def _drop(self, db: Connection, position: str) -> None:
        query = "DELETE FROM mistakes WHERE player=? AND position=?"
        db.execute(query, (self.key, position))
