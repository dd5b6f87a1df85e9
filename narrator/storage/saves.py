"""Saved games. Each has a file of its own, and the names sort from the oldest to the newest."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from pathlib import Path

from engine import Problem
from engine.record import Fields, check_format, expect
from narrator.storage.files import json_text, read_json, write_atomically
from narrator.storage.home import Home
from narrator.storage.old_names import are_made_up, old_id
from narrator.storage.stored_file import Warn
from personalities.text.node import located

_STAMP = "%Y%m%d-%H%M%S-%f"
_STAMPED = re.compile(r"[0-9]{8}.[0-9]{6}")
_BOTS_WORDS = ("says", "about", "description")
_BOTS_MEMORIES = ("minds", "memories")  # in a chapter's game from an earlier release


def newest_first(*folders: Path) -> Iterator[Path]:
    """Yield the saves in those folders. Those whose names have no time come last."""
    folder_of = {name: folder for folder in folders for name in names_in(folder)}
    for name in sorted(folder_of, key=age, reverse=True):
        yield folder_of[name] / name


def names_in(folder: Path) -> list[str]:
    with suppress(OSError):
        return [n for n in os.listdir(folder) if n.endswith(".json") and n.isprintable()]
    return []


def age(name: str) -> tuple[bool, str]:
    """Return a key that sorts the names of saves from the oldest to the newest."""
    return bool(_STAMPED.match(name)), name


def new_path(home: Home, folder: Path, mark: str) -> Path:
    """Name a save by the time, but after every other, whatever the clock has said."""
    stamp = datetime.now(UTC)
    newest = max([*names_in(home.saves), *names_in(home.finished)], key=age, default="")
    with suppress(ValueError, OverflowError):
        stamp = max(stamp, _time_in(newest) + timedelta(microseconds=1))
    return folder / f"{stamp:{_STAMP}}-{mark}.json"


def is_filed(home: Home, mark: str) -> bool:
    return any(name.endswith(f"{mark}.json") for name in names_in(home.finished))


def now() -> str:
    return f"{datetime.now(UTC):{_STAMP}}"


def time_of(path: Path, save: Fields) -> datetime | None:
    """Return when the game was dealt or finished, unless that is still to come."""
    with suppress(ValueError, OverflowError, OSError):
        then = _time_in(str(save.get("time", path.name)))
        return then.astimezone() if then <= datetime.now(UTC) else None
    return None


def read_save(path: Path, *, sealed: bool = True) -> Fields:
    """Return the fields of a save. A plain record has no checksum, and needs `sealed=False`."""
    with located(file=path):
        data = check_format(read_json(path))
        stored = data.pop("checksum", None)
        if (sealed or stored) and stored != checksum(data):
            raise Problem("edited")
        return data


def sealed_text(data: Fields) -> str:
    return json_text(data | {"checksum": checksum(data)})


def write_save(path: Path, data: Fields) -> None:
    write_atomically(path, sealed_text(data), private="door" in data)


def checksum(data: object) -> str:
    try:
        return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()
    except RecursionError:
        raise Problem("torn") from None


def slimmed(save: Fields) -> Fields:
    """Return a save without what its bots say and remember, which is nearly all of its size."""

    def without_words(file: object) -> object:
        if not isinstance(file, dict):
            return file
        kept = {key: value for key, value in file.items() if key not in _BOTS_WORDS}
        if isinstance(translations := file.get("translations"), dict):
            kept["translations"] = {code: without_words(t) for code, t in translations.items()}
        return kept

    slim = {key: value for key, value in save.items() if key not in _BOTS_MEMORIES}
    if isinstance(bots := save.get("bots"), list):
        slim["bots"] = [
            bot | {"file": without_words(bot.get("file"))} if isinstance(bot, dict) else bot
            for bot in bots
        ]
    return slim


def people_in(save: Fields) -> Mapping[int, str]:
    """Return the name of each person who plays in it, by seat."""
    players = [expect(player, dict) for player in expect(save.get("players", []), list)]
    names = {seat: each.get("name") for seat, each in enumerate(players) if not each.get("bot")}
    names |= dict(enumerate(expect(save.get("names", []), list)))  # with real cards
    return {seat: expect(name, str) for seat, name in names.items()}


def ids_in(save: Fields) -> Mapping[int, str]:
    """Return the id of each person who plays in it, by seat."""
    people = people_in(save)
    if "ids" not in save:
        return {seat: old_id(name) for seat, name in people.items()}
    if len(ids := expect(save["ids"], list)) != len(people):
        raise Problem("not-a-record")
    return {seat: expect(id, str) for seat, id in zip(people, ids, strict=True)}


def owners_of(save: Fields) -> set[str]:
    """Return the ids of those who play in it, and of whoever started it."""
    if "owner" in save:
        return {*ids_in(save).values(), expect(save["owner"], str)}
    starter = [expect(save["player"], str)] if "player" in save else []
    owners = {*ids_in(save).values(), *map(old_id, starter)}
    return owners | {""} if are_made_up(people_in(save).values()) else owners


def saves_of(folder: Path, player: str | None, warn: Warn = repr) -> Iterator[tuple[Path, Fields]]:
    """Yield the saves of the player with that id, or with None everyone's, the newest first."""
    for path in newest_first(folder):
        try:
            with located(file=path):
                owners = owners_of(save := read_save(path))
        except Problem as problem:
            warn(problem)
            continue
        if player is None or player in owners:
            yield path, save


def _time_in(name: str) -> datetime:
    return datetime.strptime(name[:22], _STAMP).replace(tzinfo=UTC)
