"""The synthesisers, each run in a worker process, and the scratch file that they write to."""

import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from narrator.speech.pipes import Fault, Utterance

_LEAST_ROOM = 2 << 20


class Backend(Protocol):
    def voices(self, language: str) -> dict[str, str]:
        """The names of the voices for a language, by id."""

    def speak(self, utterance: Utterance, deliver: Callable[[bytes], None]) -> None:
        """Call `deliver` once, with a WAV or AIFF file, or raise a Fault."""


def scratch_file(name: str) -> str:
    """The path to write sound to. On Linux it is in memory: it needs no disk and leaves nothing."""
    return f"/proc/self/fd/{os.memfd_create('swipsheep')}" if sys.platform == "linux" else name


def take(name: str) -> bytes:
    path, data = Path(name), b""
    with suppress(OSError):
        data = path.read_bytes()
        path.unlink()
    if not name.startswith("/proc/") and shutil.disk_usage(path.parent).free < _LEAST_ROOM:
        raise Fault("disk-full")  # The sound may be cut short, too.
    return data
