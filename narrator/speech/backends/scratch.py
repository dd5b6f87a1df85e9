"""The one file that a synthesiser writes each sentence to."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from narrator.speech.orders import Fault

_LEAST_ROOM = 2 << 20


def scratch_file(name: str) -> str:
    """On Linux it is in memory, so it needs no disk and cannot be left behind."""
    return f"/proc/self/fd/{os.memfd_create('swipsheep')}" if sys.platform == "linux" else name


def take(name: str) -> bytes:
    path, data = Path(name), b""
    with suppress(OSError):
        data = path.read_bytes()
        path.unlink()
    if not name.startswith("/proc/") and shutil.disk_usage(path.parent).free < _LEAST_ROOM:
        raise Fault("disk-full")  # The sound may be cut short, too.
    return data
