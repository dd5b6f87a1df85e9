"""From a line to an intent. This is the only router: the first step that has a result wins."""

import re
from contextlib import suppress
from typing import TypeVar

from narrator.jobs import Steps
from narrator.understanding.exact import looked_up
from narrator.understanding.guess import guessed
from narrator.understanding.intent import Intent, NotUnderstood, Offer, Request, Several
from narrator.understanding.line import Asked, Line
from narrator.understanding.model import model
from narrator.understanding.several import in_pieces
from narrator.understanding.templates import matcher
from narrator.understanding.wishes import changes_the_table

T = TypeVar("T")
_STAMMER = re.compile(r"\b(\w+(?: \w+)?)(?:,? \1\b)+", re.IGNORECASE)


def understand(line: Line, asked: Asked[T]) -> Intent[T] | Several:
    """Return what the line is for. Raise Refused if that is not allowed, or NotUnderstood."""
    # 1. It is a choice or a command, as it is spelt.
    with suppress(NotUnderstood):
        return looked_up(line, asked)
    # 2. The grammar reads it whole. Only these two steps can make a move or an entry.
    with suppress(NotUnderstood):
        reading = _read_whole(line, asked)
        return guessed(line, asked, doubtful=reading) if isinstance(reading, Offer) else reading
    # It may be several lines in one, and then each goes through all of this.
    with suppress(NotUnderstood):
        return in_pieces(line, asked, understand)
    if "add-player" not in line.refused and changes_the_table(line, asked.is_a_move):
        return Request("add-player", line.text)
    # 3. The model ranks the purposes that are open here. 4. Or else it is not understood.
    return guessed(line, asked)


def _read_whole(line: Line, asked: Asked[T]) -> Intent[T]:
    """Read it as an answer, even with a stammer, or else as the story's."""
    for text in dict.fromkeys([line.text, _STAMMER.sub(r"\1", line.text)]):
        with suppress(NotUnderstood):
            return asked.read(line.piece(text))
    if line.story and line.story.reads(line):
        return Request("story", line.text)
    raise NotUnderstood


def warm_up(language: str) -> Steps[None]:
    """Load all that a natural line needs, so that the first one does not wait."""
    matcher(language)
    yield
    model(language)
