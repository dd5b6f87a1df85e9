"""What is done when our own code fails: the cause is written down, and the player goes on."""

import os
import time
import traceback
from contextlib import suppress
from pathlib import Path

from narrator.storage.home import Home

_MOST_BYTES = 100_000


def note_failure(home: Home, failure: Exception) -> None:
    """Add the failure to errors.log. The tests set SWIPSHEEP_RAISE, to have it raised instead.

    Only its kind and its place in our code are written: its message could hold a name or a card.
    """
    if os.environ.get("SWIPSHEEP_RAISE"):
        raise failure
    lines = [f"{time.strftime('%Y-%m-%d %H:%M')} {type(failure).__name__}"]
    for frame in traceback.extract_tb(failure.__traceback__):
        file = "/".join(Path(frame.filename).parts[-2:])
        lines.append(f"  {file}:{frame.lineno} in {frame.name}")
    with suppress(OSError):
        home.folder.mkdir(parents=True, exist_ok=True)
        earlier = home.errors.read_bytes()[-_MOST_BYTES:] if home.errors.is_file() else b""
        home.errors.write_bytes(earlier + "\n".join([*lines, ""]).encode())
