"""From a line to an intent. This is the only router: the first step that has a result wins."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from narrator.jobs import Steps
from narrator.language.lexicon import lexicon
from narrator.understanding.exact import exact_command, looked_up
from narrator.understanding.guess import guessed
from narrator.understanding.intent import (
    Answer,
    Intent,
    NotUnderstood,
    Offer,
    Refused,
    Request,
    Several,
)
from narrator.understanding.line import Asked, Line
from narrator.understanding.mentions import denies
from narrator.understanding.model import model
from narrator.understanding.reading import matcher
from narrator.understanding.wishes import changes_the_table

T = TypeVar("T")
_STAMMER = re.compile(r"\b(\w+(?: \w+)?)(?:,? \1\b)+", re.IGNORECASE)
_MOST_PIECES, _MOST_WORDS = 6, 30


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


def in_pieces(
    line: Line, asked: Asked[T], understand: Callable[[Line, Asked[T]], object]
) -> Several:
    """Split the line, if that finds two different things in it, or raise NotUnderstood.

    No piece is dropped: one that is not understood is named when its turn comes.
    """
    padding = lexicon(line.language, "padding")
    takes_back = any(word.meaning for word in padding.scan(line.words, ("no", "actually")))
    joints = "|".join(padding.spellings["and"] + padding.spellings["so"])
    if takes_back or len(line.words) > _MOST_WORDS:
        raise NotUnderstood

    def intent_of(piece: Line) -> object:
        try:
            return understand(piece, asked)
        except Refused as refusal:
            return refusal
        except NotUnderstood:
            return None

    for between in r"(?<=[.;!?])\s+", rf"[.;!?,]\s|\b(?:{joints})\b":
        texts = (text.strip(" ,") for text in re.split(between, line.text, flags=re.IGNORECASE))
        pieces = [piece for piece in map(line.piece, texts) if piece.words]
        if not 1 < len(pieces) <= _MOST_PIECES:
            continue
        intents = [*map(intent_of, pieces)]
        if "introduce" in asked.purposes and isinstance(intents[0], Answer) and all(intents):
            return Several([piece.text for piece in pieces], True)  # a name, and then a wish
        commands = {intent.command for intent in intents if isinstance(intent, Request)} - {"cheer"}
        answers = any(isinstance(intent, Answer) for intent in intents)
        plain = [bool(exact_command(piece)) for piece in pieces]
        whole = all(
            p or isinstance(i, Answer | Refused) for p, i in zip(plain, intents, strict=True)
        )
        # Counts are read together or not at all, and a "not" may reach over a comma.
        whole = all(plain) or (whole and "entry" not in asked.purposes and not denies(line))
        if (commands and (len(commands) > 1 or answers or plain[0])) or whole:
            return Several([piece.text for piece in pieces], whole)
    raise NotUnderstood
