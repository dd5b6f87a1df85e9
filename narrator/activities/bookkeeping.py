"""The way to the players' database, and the entries in it that must not delay a game's ending."""

import threading
from collections.abc import Callable

from narrator.dialogue.dialogue import Dialogue
from narrator.storage.database import Database

_NAME = "afterwards"
_HEAD_START = 0.1  # seconds for the last question to go out


def later(dialogue: Dialogue, work: Callable[[], None]) -> None:
    """A pipe has had its ending by now. A thread is waited for when the program leaves."""
    if dialogue.device.interactive:
        timer = threading.Timer(_HEAD_START, work)
        timer.name, timer.daemon = _NAME, False  # A page's thread would pass its own flag on.
        timer.start()
    else:
        work()


def database_of(dialogue: Dialogue) -> Database:
    """With all that has been played entered in it."""
    for thread in threading.enumerate():
        if thread.name == _NAME:
            thread.join()
    return Database(dialogue.warn_once)
