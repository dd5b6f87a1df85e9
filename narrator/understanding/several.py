"""A line that holds several things, such as "keep wolf, left 2. scores"."""

import re
from collections.abc import Callable
from typing import TypeVar

from narrator.language.lexicon import lexicon
from narrator.understanding.exact import exact_command
from narrator.understanding.intent import Answer, NotUnderstood, Refused, Request, Several
from narrator.understanding.line import Asked, Line
from narrator.understanding.mentions import denies

T = TypeVar("T")
_MOST_PIECES, _MOST_WORDS = 6, 30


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
