"""The one way to save, and the way to read JSON back."""

import errno
import json
import os
import shutil
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import get_ident

from engine import Problem
from personalities.text.plain import read_text

MAX_JSON_KIB = 4096
_STALE = 600  # seconds
_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.5)


def write_atomically(path: Path, text: str, *, private: bool = False) -> None:
    """Replace a file in one step, so that a crash leaves the old one or the new one whole."""
    target = Path(os.path.realpath(path))  # A link stays a link.
    draft = target.parent / f".{os.getpid()}-{get_ident()}.swipsheep-draft"
    try:
        if path.exists() and not path.is_file():  # A device must not be replaced by a file.
            path.write_text(text, encoding="utf-8")
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.touch(0o600 if private else 0o666)
        with draft.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        rename(draft, target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise write_problem(path, error) from None


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_problem(folder, error) from None


def sweep(folder: Path) -> None:
    """Remove the drafts that a killed program has left in the home. A fresh one may be in use."""
    with suppress(OSError):
        drafts = "*.swipsheep-draft", "*/*.swipsheep-draft", ".staging-*", "*/.staging-*"
        for path in (path for pattern in drafts for path in folder.glob(pattern)):
            if time.time() - path.lstat().st_mtime > _STALE:
                remove(path)


def remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink()


def rename(source: Path, target: Path) -> None:
    """Move a file or folder. It tries again, because an antivirus may hold either for a moment."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def set_aside(path: Path) -> Path:
    """Keep a damaged file under a new name, and return that."""
    names = (path.with_stem(f"{path.stem}-damaged-{n}") for n in count(1))
    try:
        rename(path, kept := next(name for name in names if not name.exists()))
    except OSError as error:
        raise write_problem(path, error) from None
    return kept


def write_problem(path: Path, error: OSError) -> Problem:
    full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    return Problem("disk-full" if full else "unwritable", file=path)


def check_record_path(path: Path) -> None:
    """Raise Problem unless a record can be written there. It may replace only a record."""
    try:
        if path.is_char_device():  # Such as NUL, which os.access does not know.
            return
        if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
            raise Problem("unwritable", file=path)
        if path.is_file() and path.stat().st_size:
            with path.open("rb") as file:
                start = file.read(1 << 16)
            is_a_game = b'"format"' in start and b'"events"' in start
            if not is_a_game or b'"checksum"' in start:  # A save has one.
                raise Problem("would-overwrite", file=path)
    except OSError as error:
        raise write_problem(path, error) from None


def write_json(path: Path, data: object, *, private: bool = False) -> None:
    write_atomically(path, json_text(data), private=private)


def json_text(data: object) -> str:
    return json.dumps(data, ensure_ascii=False) + "\n"


def read_json(path: Path) -> object:
    text = read_text(path, MAX_JSON_KIB)
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Problem("torn", file=path) from None
