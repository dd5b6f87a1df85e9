"""The game, the speaker and a worker as processes, and what passes on the pipes between them."""

import pickle
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple

_ROOT = str(Path(__file__).parents[2])
Child = subprocess.Popen[bytes]


class Utterance(NamedTuple):
    text: str
    language: str
    voice: str | None = None
    rate: int = 175
    volume: int = 80
    pitch: float = 1.0
    borrowed: bool = False  # a name that needs another language's voice


class Sound(NamedTuple):
    cue: str
    side: int
    volume: int


class Silence(NamedTuple):
    milliseconds: int


Part = Utterance | Sound | Silence


class Say(NamedTuple):
    number: int
    parts: list[Part]
    again: bool = False  # A speaker has died on it already.


class Echo(NamedTuple):
    parts: list[Utterance]


class Prepare(NamedTuple):
    parts: list[Utterance]


class Skip(NamedTuple):
    first: int  # the oldest sentence that the game has not heard the end of


class Hush(NamedTuple):
    pass


class ListVoices(NamedTuple):
    language: str


Order = Say | Echo | Prepare | Skip | Hush | ListVoices


class State(NamedTuple):
    """The speaker's heartbeat."""

    heard: int = 0
    fault: str | None = None
    spoke: bool = False
    voices: tuple[tuple[str, str], ...] = ()  # each id with its name
    listed_at: float = 0


class Fault(Exception):
    """A failure of speech. Its argument is the code of the sentence that tells the player."""


def send(pipe: IO[bytes], item: object) -> None:
    """Pickle an item down a pipe. That is safe, because both ends are our own."""
    pickle.dump(item, pipe)
    pipe.flush()


def received(pipe: IO[bytes]) -> Iterator[Any]:
    """Yield items until the other end closes, or dies in the middle of one."""
    try:
        while True:
            yield pickle.load(pipe)
    except (EOFError, pickle.UnpicklingError):
        return


def start_child(module: str, *args: str) -> Child:
    """Run a module's `main`. The child ends when its input closes, so none outlives the game."""
    code = f"import sys; sys.path.append({_ROOT!r}); from {module} import main; main()"
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW  # Without a console, Ctrl-C cannot reach it.
    return subprocess.Popen(
        [sys.executable, "-P", "-c", code, *args],  # -P: never a user's own engine.py
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,  # Sound drivers complain there.
        start_new_session=True,
        creationflags=flags,
    )


def end_child(child: Child) -> None:
    child.kill()
    child.wait()
