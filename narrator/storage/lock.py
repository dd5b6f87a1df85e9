"""The home's lock, which lets one window at a time read a file and write it back."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from engine import Problem
from narrator.storage.files import write_problem
from narrator.storage.home import Home
from narrator.storage.replacing import finish_replacing, is_half_replaced

_PATIENCE = 10  # seconds, which an import of many games may need


@contextmanager
def locked(home: Home) -> Iterator[None]:
    """Hold the lock, with the home whole. SQLite's works everywhere, and dies with its holder."""
    import sqlite3  # The first words do not wait for it.

    with ExitStack() as stack:
        try:
            home.folder.mkdir(parents=True, exist_ok=True)
            lock = stack.enter_context(closing(sqlite3.connect(home.lock, timeout=_PATIENCE)))
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
            finish_replacing(home)
        except OSError as error:
            raise write_problem(home.folder, error) from None
        except sqlite3.Error as error:
            busy = error.sqlite_errorname == "SQLITE_BUSY"
            raise Problem("home-busy" if busy else "unwritable", file=home.folder) from None
        yield


def make_whole(home: Home) -> None:
    """Finish an import that a kill has cut short."""
    if is_half_replaced(home):
        with locked(home):
            pass
