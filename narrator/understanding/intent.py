"""What a line can be for."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from narrator.language.message import Msg

T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True)
class Answer(Generic[T_co]):
    """An answer to the open question."""

    value: T_co
    then: Sequence[T_co] = ()  # "Send both at Anna" answers the next question too.


class Request(NamedTuple):
    """A request for a command, with the words that it may need."""

    command: str
    words: str = ""


@dataclass(frozen=True)
class Offer(Generic[T_co]):
    """What the line probably means. Only a yes takes it."""

    intent: Answer[T_co] | Request
    ask: Msg | None = None  # if not the usual words for that intent

    @property
    def value(self) -> T_co:
        assert isinstance(self.intent, Answer)
        return self.intent.value


Intent = Answer[T_co] | Offer[T_co] | Request | None  # None asks the question again


class Several(NamedTuple):
    """A line of several pieces, each understood when its turn comes."""

    pieces: Sequence[str]
    certain: bool  # or else a move among them is only offered


class Pending(NamedTuple):
    """A piece that waits. It may answer only a question of the turn in which it was typed."""

    piece: str | Answer[Any]
    turn: Hashable
    certain: bool = True


class NotUnderstood(Exception):
    """This step can make nothing of the line."""


class Refused(Exception):
    """The line is understood, but is not allowed or could mean two things."""

    def __init__(self, message: Msg, *, ask_again: bool = True) -> None:
        self.message = message
        self.ask_again = ask_again  # Not if the message is a question itself.
