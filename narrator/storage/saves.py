"""Saved games. Each has a file of its own, so no game or window overwrites another."""

import json
import os
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path

from engine import Problem
from engine.record import Fields, check_format
from narrator.storage.files import read_json, write_json
from narrator.storage.folders import data_folder
from personalities.node import located


def unfinished() -> list[Path]:
    return _newest_first(data_folder() / "saves")


def finished() -> list[Path]:
    return _newest_first(finished_folder())


def finished_folder() -> Path:
    return data_folder() / "finished"


def read_save(path: Path, *, sealed: bool = True) -> Fields:
    """The fields of a save. A plain record has no checksum, and needs `sealed=False`."""
    with located(file=path):
        data = check_format(read_json(path))
        checksum = data.pop("checksum", None)
        if (sealed or checksum) and checksum != _checksum(data):
            raise Problem("edited")
        return data


def write_save(path: Path, data: Fields) -> None:
    write_json(path, data | {"checksum": _checksum(data)})


class SaveFile:
    def __init__(self, resumed: Path | None = None) -> None:
        stamp = datetime.now(UTC).strftime("%Y%m%d-%H%M%S-%f")
        self.path = data_folder() / "saves" / f"{stamp}-{os.urandom(3).hex()}.json"
        self._written: Fields | None = None
        # Take the game over. If another window is still playing it, that one saves it anew.
        if resumed and resumed.resolve().parent == self.path.parent.resolve():
            with suppress(OSError):
                resumed.rename(self.path)
        elif resumed and resumed.resolve() in map(Path.resolve, finished()):
            self.path = resumed  # It must not be counted twice.

    def write(self, data: Fields) -> None:
        if data != self._written or not os.path.exists(self.path):
            write_save(self.path, data)
            self._written = data

    def finish(self, data: Fields) -> None:
        """Move the game among the finished ones, in one step."""
        self.write(data)
        done = finished_folder() / self.path.name
        with suppress(OSError):
            done.parent.mkdir(exist_ok=True)
            self.path = self.path.replace(done)


def _checksum(data: Fields) -> str:
    try:
        return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()
    except RecursionError:
        raise Problem("torn") from None


def _newest_first(folder: Path) -> list[Path]:
    dated = []
    with suppress(OSError):
        for path in folder.glob("*.json"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]
