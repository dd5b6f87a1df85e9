"""Mending one word of a line that was not understood, after "oops dog"."""

from narrator.language.lexicon import lexicon, tokens
from narrator.understanding.line import Line
from narrator.understanding.mentions import plain_words
from narrator.understanding.model import model
from personalities.text import nearest


def corrected(text: str, slipped: Line) -> tuple[str, bool] | None:
    """Return the mended line, and whether it was plain which word was meant."""
    oops, *words = text.split()
    parts, knows = slipped.text.split(), model(slipped.language).knows
    if not (parts and len(words) == 1 and lexicon(slipped.language, "oops").whole(tokens(oops))):
        return None
    strange = [part for part in parts if not all(map(knows, plain_words(slipped.piece(part))))]
    alike = nearest(words[0], strange or parts, cutoff=0.6)
    wrong = alike or next(iter(strange), None) or nearest(words[0], parts, cutoff=0) or parts[0]
    parts[parts.index(wrong)] = f"{words[0]}," if wrong.endswith(",") else words[0]
    return " ".join(parts), bool(alike) or len(strange) == 1
