"""Puts an import in place of the home's files, so that a kill leaves the old home or the new.

The staged folder's name says how far it has got. From its first renaming on, whoever next takes
the home's lock goes on from there.
"""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from narrator.storage.files import rename
from narrator.storage.home import Home

CARRIED = re.compile(
    r"players\.json|progress\.db|(saves|finished|adventures|leagues)/[^./][^/]*\.json"
    r"|(bots|chapters)/[^./][^/]*\.(?i:ya?ml(\.txt)?)|unread/[^./][^/]*"
)
_CLEARING, _FILLING = ".import-clearing", ".import-filling"
_REPLACED = ".replaced"


def carried_in(folder: Path) -> list[str]:
    """Return the names of the files that an export takes, and that an import replaces."""
    paths = (*folder.glob("*"), *folder.glob("*/*"))
    names = (path.relative_to(folder).as_posix() for path in paths if path.is_file())
    return sorted(filter(CARRIED.fullmatch, names))


def replace_files(home: Home, staged: Home) -> None:
    """Move the staged files in. If a move fails, all are taken back. The lock must be held."""
    rename(staged.folder, clearing := home.folder / _CLEARING)
    with ExitStack() as undo:
        try:
            for source, target in _moves_left(home):
                _move(source, target)
                undo.callback(rename, target, source)
        except OSError:
            undo.close()
            rename(clearing, staged.folder)
            raise
        finally:
            undo.pop_all()
    shutil.rmtree(home.folder / _FILLING, ignore_errors=True)


def is_half_replaced(home: Home) -> bool:
    return any(os.path.exists(home.folder / name) for name in (_CLEARING, _FILLING))


def finish_replacing(home: Home) -> None:
    if is_half_replaced(home):
        for source, target in _moves_left(home):
            _move(source, target)
        shutil.rmtree(home.folder / _FILLING, ignore_errors=True)


def _moves_left(home: Home) -> Iterator[tuple[Path, Path]]:
    """Yield each move. The next is worked out only when that one has been made."""
    clearing, filling = home.folder / _CLEARING, home.folder / _FILLING
    if clearing.exists():
        for name in carried_in(home.folder):
            yield home.folder / name, clearing / _REPLACED / name
        yield clearing, filling
    for name in carried_in(filling):
        yield filling / name, home.folder / name
    if (settings := Home(filling).settings).exists():  # It is last, since it cannot be taken back.
        yield settings, home.settings


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    rename(source, target)
