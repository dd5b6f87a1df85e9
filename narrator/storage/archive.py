"""An export: the zip that holds a home folder's games. docs/files.md describes it."""

import os
import re
import shutil
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import sha256
from io import FileIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from engine import Problem
from engine.record import FORMAT, check_format
from narrator.storage.files import read_json, rename, write_json, write_problem
from narrator.storage.home import Home
from narrator.storage.replacing import CARRIED, carried_in
from personalities.text.node import located

MAX_MIB, MAX_FILES = 1024, 30_000  # once unpacked
MARK = "swipsheep.json"
# What some system would not take as the name of a plain file.
_UNPORTABLE = re.compile(r'(?i)[\\:*?"<>|]|[. ]$|/(con|prn|aux|nul|com\d|lpt\d)(\.|$)')
_OUTSIDE = re.compile(r"^[/\\]|^\w:|(^|[/\\])\.\.([/\\]|$)")
_DIRECTORY_ENTRY = b"PK\x01\x02"
_Source = Callable[[], IO[bytes]]
_TORN = BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError


def is_portable(name: str) -> bool:
    return name.isprintable() and len(name.encode()) < 200 and not _UNPORTABLE.search(name)


def unread_name(name: str, data: bytes) -> str:
    """Return where a file goes that cannot be used. It is carried along, and never opened."""
    tail = re.sub(r"[^\w.]+", "-", name)[-50:].rstrip(".")
    return f"unread/{sha256(data).hexdigest()[:8]}-{tail}"


@contextmanager
def staging(folder: Path) -> Iterator[Home]:
    """Yield an empty folder inside that one. Within it, a failure to write is a Problem."""
    try:
        with TemporaryDirectory("", ".staging-", folder, ignore_cleanup_errors=True) as staged:
            yield Home(Path(staged))
    except OSError as error:
        raise write_problem(folder, error) from None


def pack(staged: Home, target: Path) -> None:
    """Write the zip in one step. It may replace only an empty file, or another export."""
    write_json(staged.folder / MARK, {"format": FORMAT, "kind": "export"})
    names = [MARK, staged.settings.name, *carried_in(staged.folder)]
    _check_size([(staged.folder / name).stat().st_size for name in names])
    if target.exists() and not _may_replace(target):
        raise Problem("export-would-overwrite", file=target)
    with (draft := staged.folder / "export.zip").open("wb") as file:
        # A zip has no dates before 1980, whatever the clock says.
        with ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            for name in names:
                archive.write(staged.folder / name, name)
        file.flush()
        os.fsync(file.fileno())  # An import is about to remove what this holds.
    rename(draft, target)


def unpack(source: Path, staged: Home) -> None:
    """Stage every file of an export, zipped or not, or raise Problem."""
    with located(file=source):
        if not (source.is_file() or source.is_dir()):
            raise Problem("not-a-file" if source.exists() else "missing-file")
        if not os.access(source, os.R_OK):
            raise Problem("unreadable-file")
        if source.is_dir():
            _stage(_files_in_folder(source), staged)
            return
        _check_size([source.stat().st_size])
        try:
            # A zip that was made again by hand does not say that its names are UTF-8.
            with ZipFile(source, metadata_encoding="utf-8") as archive:
                _stage(_files_in_zip(archive), staged)
        except UnicodeDecodeError:
            raise Problem("import-names") from None
        except _TORN:
            raise Problem("import-torn") from None


def _files_in_folder(folder: Path) -> dict[str, _Source]:
    marks = [*folder.glob(MARK)] or [*folder.glob(f"*/{MARK}")]
    if len(marks) != 1:
        raise Problem("import-foreign")
    top = marks[0].parent
    paths = [top / name for name in (MARK, "settings.yaml", *carried_in(top))]
    paths = [path for path in paths if path.is_file()]
    _check_size([path.stat().st_size for path in paths])
    if not all(os.access(path, os.R_OK) for path in paths):
        raise Problem("unreadable-file")
    return {path.relative_to(top).as_posix(): partial(FileIO, path) for path in paths}


def _files_in_zip(archive: ZipFile) -> dict[str, _Source]:
    entries = archive.infolist()
    if any(_OUTSIDE.search(entry.filename) for entry in entries):
        raise Problem("import-outside")
    _check_size([entry.file_size for entry in entries])
    # Some of Windows' tools put backslashes in a path.
    named = {entry.filename.replace("\\", "/"): entry for entry in entries}
    # A Mac unpacks what it downloads, and packs it again inside a folder.
    marks = [name for name in named if name.rpartition("/")[2] == MARK]
    if len(marks) != 1 or any(e.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for e in entries):
        raise Problem("import-foreign")
    for entry in entries:
        # Damage to the zip's directory can hide a file: in another's notes, or under a new name.
        if entry.header_offset < 0 or _DIRECTORY_ENTRY in entry.extra + entry.comment:
            raise Problem("import-torn")
        archive.open(entry).close()  # It compares the name with the file's own copy.
    top = marks[0].removesuffix(MARK)
    return {name.removeprefix(top): partial(archive.open, entry) for name, entry in named.items()}


def _stage(files: Mapping[str, _Source], staged: Home) -> None:
    _copy(files[MARK], staged.folder / MARK)
    _check_mark(staged.folder / MARK)
    for name, source in files.items():
        if name == staged.settings.name or CARRIED.fullmatch(name):
            place = name if is_portable(name) else unread_name(name, os.fsencode(name))
            _copy(source, staged.folder / place)


def _copy(source: _Source, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    with source() as contents, path.open("wb") as file:
        shutil.copyfileobj(contents, file)  # A zip yields no more than its entry's stated size.


def _check_mark(path: Path) -> None:
    try:
        check_format(read_json(path))
    except Problem as problem:
        raise Problem(
            "newer-format" if problem.code == "newer-format" else "import-foreign"
        ) from None


def _check_size(sizes: list[int]) -> None:
    if sum(sizes) > MAX_MIB << 20 or len(sizes) > MAX_FILES:
        raise Problem("export-too-big", limit=MAX_MIB, high=MAX_FILES)


def _may_replace(path: Path) -> bool:
    with suppress(*_TORN):
        if path.is_file() and path.stat().st_size:
            with ZipFile(path) as archive:
                return MARK in archive.namelist()
        return path.is_file()
    return False
