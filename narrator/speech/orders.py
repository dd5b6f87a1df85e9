"""What passes on the pipes between the game, the speaker and a worker."""

import pickle
from collections.abc import Iterator
from typing import IO, Any, NamedTuple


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
