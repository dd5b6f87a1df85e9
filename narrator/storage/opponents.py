"""A player's past with each opponent: who won, what a bot has noticed, and its lines so far.

The results are an index of the finished games, so that none is read twice.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from engine import Problem
from engine.record import Fields, expect
from narrator.storage.home import Home
from narrator.storage.saves import age, ids_in, names_in, read_save
from personalities.text.plain import printable


class Rivalry(NamedTuple):
    games: int
    won: int  # by the player
    lost: int  # that is, won by this opponent
    latest: list[tuple[int, int]]  # won and lost, the newest first


class WinCount(NamedTuple):
    player: str
    opponent: str
    games: int
    won: int
    file: str  # the latest, which has their names


def opponent_key(person: str | None, bot: str | None) -> str:
    """Return the key of whoever has that seat, given the id of the person or of the bot."""
    return bot or f"/{person}"


def rivalry(db: Connection, player: str, bot: str, latest: int) -> Rivalry:
    rows = "FROM results WHERE player=? AND opponent=? AND remembered"
    totals = db.execute(f"SELECT count(*), total(won), total(lost) {rows}", (player, bot))
    recent = db.execute(
        f"SELECT won, lost {rows} ORDER BY rowid DESC LIMIT ?", (player, bot, latest)
    )
    return Rivalry._make((*map(int, totals.fetchone()), recent.fetchall()))


def win_counts(db: Connection, home: Home) -> list[WinCount]:
    index_all(db, home)
    query = """SELECT player, opponent, count(*), sum(won), max(file) FROM results
        GROUP BY player, opponent ORDER BY player, opponent"""
    return [*map(WinCount._make, db.execute(query))]


def new_files(db: Connection, home: Home) -> list[Path]:
    """Return the finished games that are not indexed, oldest first. Drop those that have gone."""
    present = set(names_in(home.finished))
    known = {name for (name,) in db.execute("SELECT file FROM files")}
    if gone := known - present:
        db.executemany("DELETE FROM files WHERE file=?", zip(gone))
        db.execute("DELETE FROM results WHERE file NOT IN (SELECT file FROM files)")
    return [home.finished / name for name in sorted(present - known, key=age)]


def index(db: Connection, paths: Sequence[Path]) -> None:
    for path in paths:
        try:
            rows = [*_rows(path)]
        except Problem as problem:  # A game with real cards, or one that `replay` will explain.
            if problem.code == "unreadable-file":  # It may only be held for a moment.
                continue
            rows = []
        db.execute("INSERT OR IGNORE INTO files VALUES (?, ?)", (path.name, not rows))
        db.executemany("INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, 1)", rows)


def index_all(db: Connection, home: Home) -> None:
    index(db, new_files(db, home))


def unrated(db: Connection) -> list[str]:
    return [name for (name,) in db.execute("SELECT file FROM files WHERE NOT rated ORDER BY rowid")]


def mark_rated(db: Connection, file: str) -> None:
    db.execute("UPDATE files SET rated=1 WHERE file=?", (file,))


def is_forgotten(db: Connection, player: str, file: str, game: str) -> bool:
    """Return whether the player has said `forget me` since that game."""
    query = "SELECT 1 FROM results WHERE player=? AND (file=? OR game=?) AND NOT remembered"
    return bool(db.execute(query, (player, file, ascii(game))).fetchone())


def _rows(path: Path) -> Iterator[tuple[str, str, str, str, bool, bool]]:
    data = read_save(path, sealed=False)
    players = [expect(player, dict) for player in expect(data.get("players"), list)]
    end = expect((expect(data.get("events"), list) or [None])[-1], dict)
    winners, game = expect(end.get("winners"), list), ascii(data.get("id", path.name))
    people = ids_in(data)
    bots = [player.get("bot") and printable(expect(player["bot"], str)) for player in players]
    keys = [opponent_key(people.get(seat), bot) for seat, bot in enumerate(bots)]
    if not (data.get("retry")):
        for seat in people:
            for key in {*keys} - {keys[seat]}:
                lost = any(n in winners for n, other in enumerate(keys) if other == key)
                yield people[seat], key, game, path.name, seat in winners, lost


def notes_on(db: Connection, player: str, bot: str) -> Fields:
    query = "SELECT notes FROM impressions WHERE player=? AND bot=?"
    for (text,) in db.execute(query, (player, bot)):
        with suppress(ValueError, RecursionError):
            if isinstance(notes := json.loads(text), dict):
                return notes
    return {}


def add_notes(
    db: Connection, player: str, bot: str, game: str, update: Callable[[Fields], Fields]
) -> None:
    """Update a bot's notes on a player, once for each game."""
    if db.execute("INSERT OR IGNORE INTO watched VALUES (?, ?, ?)", (player, bot, game)).rowcount:
        notes = json.dumps(update(notes_on(db, player, bot)))
        db.execute("REPLACE INTO impressions VALUES (?, ?, ?)", (player, bot, notes))


def heard_by(db: Connection, players: Sequence[str]) -> list[int]:
    query = "SELECT lines FROM heard WHERE player=?"
    words = (w for player in players for (t,) in db.execute(query, (player,)) for w in t.split())
    return [int(word) for word in words if word.isdecimal() and len(word) <= 10]


def keep_heard(db: Connection, players: Sequence[str], lines: Sequence[int]) -> None:
    text = " ".join(map(str, lines))
    db.executemany("REPLACE INTO heard VALUES (?, ?)", [(player, text) for player in players])
