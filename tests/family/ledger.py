"""What each player has, read from a home's files by docs/files.md and none of our own code."""

import json
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256

import yaml

_NAMELESS = ("friend", "друг", "draugs")


@dataclass
class Belongings:
    name: str
    settings: dict
    lessons: set
    marks: dict = field(default_factory=dict)  # 3 is a star
    endings: set = field(default_factory=set)
    facts: set = field(default_factory=set)  # of this trip, the bag among them
    stage: str = ""
    seasons: list = field(default_factory=list)
    results: list = field(default_factory=list)  # of this season
    puzzles: int | None = None  # unknown while the database is held

    @property
    def trip_and_league(self):
        return self.marks, self.endings, self.facts, self.seasons, self.results


class Ledger:
    def __init__(self, folder):
        self.finished = {path.name for path in folder.glob("finished/*.json")}
        self.saves = {path.name for path in folder.glob("saves/*.json")}
        self.listed = _stored(folder / "players.json")
        shared = _stored(folder / "settings.yaml") if self.listed.get("format") == 1 else {}
        puzzles, self.players = _puzzles(folder), {}
        for entry in self.listed.get("players", []):
            usual_id = "" if entry["name"].lower() in _NAMELESS else entry["name"].lower()
            id, settings = entry.get("id", usual_id), {**entry["settings"]}
            lessons = {*settings.pop("lessons", []), *entry.get("lessons", [])}
            file = sha256(id.encode()).hexdigest()[:16] + ".json"
            trip, league = (_stored(folder / kind / file) for kind in ("adventures", "leagues"))
            self.players[id] = Belongings(
                entry["name"],
                settings,
                lessons | {*shared.get("lessons", [])},
                trip.get("marks", {}),
                {*trip.get("endings", {})},
                {*trip.get("facts", [])},
                trip.get("stage", ""),
                league.get("past", []),
                (league.get("season") or {}).get("results", []),
                None if puzzles is None else _answered(puzzles, id, entry),
            )

    def id_of(self, name):
        name = "" if name.lower() in _NAMELESS else name.lower()
        named = (id for id, own in self.players.items() if own.name.lower() == name)
        return next(named, name)


def _answered(puzzles, id, entry):
    """Count the answers that are in the database, and those that wait for it."""
    totals, entered = puzzles
    waiting = [each for each in entry.get("waiting", []) if (id, each["id"]) not in entered]
    return totals.get(id, 0) + sum(bool(each["theme"]) for each in waiting)


def _stored(path):
    try:
        status = path.stat()
    except FileNotFoundError:
        return {}
    return _parsed(path.suffix, path.read_bytes()) if status.st_size else {}


@lru_cache(maxsize=64)
def _parsed(suffix, data):
    return json.loads(data) if suffix == ".json" else yaml.safe_load(data)


def _puzzles(folder):
    if not (path := folder / "progress.db").exists():
        return {}, set()
    with suppress(sqlite3.OperationalError), closing(sqlite3.connect(path, timeout=0)) as db:
        totals = dict(db.execute("SELECT player, puzzles FROM players"))
        return totals, {*db.execute("SELECT player, id FROM games")}
    return None
