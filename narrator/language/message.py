"""What is to be said, before it has words, and the sentences that it becomes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine import Card, Problem
from narrator.language.persona import Persona


class Quote(NamedTuple):
    """One of a bot's own lines, or its description."""

    speaker: Persona
    occasion: str
    other: Persona | None = None
    wins: tuple[int, int] = (0, 0)  # the speaker's, and the other's


class Cue(NamedTuple):
    name: str
    side: int = 0  # -1 is left, 1 is right


class HandPicture(NamedTuple):
    cards: Sequence[Card]


class ScorePicture(NamedTuple):
    personas: Sequence[Persona]
    scores: Sequence[int]


class RaidPicture(NamedTuple):
    attacker: Persona
    target: Persona
    dog: bool
    taken: bool
    card: Card | None


class QrPicture(NamedTuple):
    link: str


class Board(NamedTuple):
    """The table as one listener has been told it, for a device that keeps it on show."""

    personas: Sequence[Persona]
    listener: int | None
    hand: Sequence[Card]
    scores: Sequence[int]
    hand_sizes: Sequence[int]
    wolves: Sequence[int]
    round: int
    rounds: int
    winners: Sequence[int] = ()
    face_up: Sequence[Sequence[Card]] = ()  # by seat, the cards that the listener knows there


class Flight(NamedTuple):
    """A card or an animal that goes from seat to seat. None is the middle of the table."""

    thing: str
    source: int | None
    target: int | None
    times: int = 1


class Motion(NamedTuple):
    """An event as it is played out: step by step, and then the table that it leaves."""

    steps: Sequence[Sequence[Flight]]
    board: Board


class Chart(NamedTuple):
    """Something that the page draws from plain data: such as a map or the standings."""

    kind: str
    data: Mapping[str, object]
    personas: Sequence[Persona] = ()


Sight = Motion | Chart | str  # what the page shows while a sentence is said; a str names a drawing
QUESTION, SETTING = "question", "setting"  # roles of the sentences that are not the story

Picture = HandPicture | ScorePicture | RaidPicture | QrPicture


class Way(NamedTuple):
    """How to reach someone who could not follow the present settings."""

    language: str
    rate: int | None  # at which to speak, even with the voice off


class Msg:
    """A catalogue key with its values. It is worded when said, so the language may change."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values
        self.cue: Cue | None = None
        self.picture: Picture | None = None
        self.sight: Sight | None = None
        self.role = ""
        self.slow = False
        self.way: Way | None = None

    def with_cue(self, name: str, side: int = 0) -> "Msg":
        self.cue = Cue(name, side)
        return self

    def with_picture(self, picture: Picture) -> "Msg":
        self.picture = picture
        return self

    def with_sight(self, sight: Sight | None) -> "Msg":
        self.sight = sight
        return self

    def in_role(self, role: str) -> "Msg":
        self.role = role
        return self

    def in_way(self, way: Way | None) -> "Msg":
        self.way = way
        return self

    def slowly(self) -> "Msg":
        self.slow = True
        return self

    def __repr__(self) -> str:
        return f"Msg({self.key!r}, {self.values})"


Paragraph = Sequence[Msg]


class AnswerWord(NamedTuple):
    """A choice's label: the way the language writes one of its `answers`."""

    meaning: str


class Speaker(NamedTuple):
    id: str  # a bot's, or empty for the narrator
    pitch: int
    pace: str


class Sentence(NamedTuple):
    text: str
    language: str
    speaker: Speaker | None = None  # None is the narrator, as usual
    audience: int | None = None  # the one seat that may hear it, or None for all
    cue: Cue | None = None
    rate: int | None = None  # as in Way
    role: str = ""
    sight: Sight | None = None
    named: tuple[str, ...] = ()  # the cards and the players in it, for a page to light up


@dataclass(frozen=True)
class Passage:
    """A paragraph in words, as a device gets it."""

    sentences: Sequence[Sentence]
    pictures: Sequence[Picture] = ()


def complaint(problem: Problem) -> Msg:
    """Word a problem as one sentence, after the file and line where they are known."""
    cause = Msg(f"problems.{problem.code}", **problem.values)
    file, line = problem.values.get("file"), problem.values.get("line")
    if file is None:
        return cause
    return Msg("problems.at-line" if line else "problems.in-file", file=file, line=line, what=cause)
