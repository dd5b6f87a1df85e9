"""What a line that was not read whole is probably for. A guess may offer a move, but makes none."""

from contextlib import suppress
from typing import TypeVar

from narrator.language.lexicon import lexicon, mended, tokens
from narrator.understanding.exact import characters_in, start
from narrator.understanding.intent import Answer, Intent, NotUnderstood, Offer, Refused, Request
from narrator.understanding.line import Asked, Line
from narrator.understanding.mentions import name_in, plain_words
from narrator.understanding.model import model
from narrator.understanding.reading import offered
from personalities.text.plain import nearest

T = TypeVar("T")
# A purpose is sure, or worth offering, if its margin and its lead over the next are at least these.
# They were chosen on the spent sets.
_SURE, _SURE_LEAD = -0.22, 0.15
_LIKELY, _LIKELY_LEAD = -0.3, 0.08
_A_RULE, _A_RULES_LEAD = -0.6, 0.05  # for a line that is known to be about the rules
_AN_ANSWER, _IDLE = "an answer", "idle"
_POOLED = {"move": _AN_ANSWER, "entry": _AN_ANSWER, "choice": _AN_ANSWER, "remark": _IDLE}
# The purposes whose commands have other names.
_COMMANDS = {"describe": "look", "introduce": "change-player", "back": "undo"}
# Comfort does no harm, and a child who is upset cannot answer "did you mean".
_DISTRESS, _UPSET = ("upset", "unwilling", "give-back"), -0.4
_LONGEST_SLIP = 6  # words


def guessed(line: Line, asked: Asked[T], doubtful: Offer[T] | None = None) -> Intent[T]:
    """Rank the open purposes. `doubtful` is any reading that the grammar was unsure of."""
    purpose, margin, lead = _likeliest(line, asked)
    sure = margin >= _SURE and lead >= _SURE_LEAD
    if purpose in _DISTRESS and margin >= _UPSET and not doubtful:
        return Request(purpose, line.text)
    asks_otherwise = sure and purpose not in (_IDLE, "none") and not _answers(purpose, asked)
    if doubtful and not asks_otherwise:
        return doubtful
    if not sure and (near := _mended(line, asked) or _before_its_reason(line, asked)):
        return near
    if purpose != "none" and not sure and line.story and line.story.is_named_in(line):
        return Request("story", line.text)
    if margin < _LIKELY or lead < _LIKELY_LEAD:
        raise NotUnderstood
    intent = _meaning(purpose, line, asked)
    if isinstance(intent, Request):
        return intent if sure and intent.command not in line.costly else Offer(intent)
    if isinstance(intent, Answer) and (not sure or asked.is_a_move or purpose in line.replies):
        return Offer(intent)
    return intent


def rules_like(line: Line) -> tuple[list[str], bool]:
    """Return the rule topics from the nearest on, and whether the line is about the first."""
    margins = model(line.language).margins(plain_words(line))
    rules = sorted((p for p in margins if p.startswith("rule-")), key=margins.__getitem__)[::-1]
    rival = margins[rules[1]] + _A_RULES_LEAD if len(rules) > 1 else 0
    sure = bool(rules) and margins[rules[0]] >= max(_A_RULE, rival, margins["none"])
    return [purpose.removeprefix("rule-") for purpose in rules], sure


def _likeliest(line: Line, asked: Asked[T]) -> tuple[str, float, float]:
    """Return the best open purpose, its margin, and its lead over any that means something else."""
    best: dict[object, tuple[float, str]] = {}
    for purpose, margin in model(line.language).margins(plain_words(line)).items():
        if margin > _LIKELY - _SURE_LEAD and (name := _as_opened(purpose, line, asked)):
            own = asked.purposes.get(name)
            meaning: object = _DISTRESS if name in _DISTRESS else name
            if own is not None:
                meaning = repr(own)
            best[meaning] = max(best.get(meaning, (margin, name)), (margin, name))
    (margin, purpose), (rival, _), *_ = sorted([*best.values(), (-1, _IDLE), (-1, _IDLE)])[::-1]
    return purpose, margin, margin - rival


def _as_opened(purpose: str, line: Line, asked: Asked[T]) -> str | None:
    """Return the name that a purpose has here, or None if it is not open."""
    if purpose in line.replies or purpose in asked.purposes or purpose.startswith(("rule-", "go-")):
        return purpose
    if purpose in _POOLED or purpose == "none":
        return _POOLED.get(purpose, purpose)
    return purpose if _COMMANDS.get(purpose, purpose) in line.commands else None


def _answers(purpose: str, asked: Asked[T]) -> bool:
    """Return whether it means an answer to the question, without saying which."""
    return purpose == _AN_ANSWER or asked.purposes.get(purpose, "") is None


def _meaning(purpose: str, line: Line, asked: Asked[T]) -> Intent[T]:
    if purpose in line.replies:
        return line.replies[purpose]
    if _answers(purpose, asked):
        return asked.guess(line)
    if (own := asked.purposes.get(purpose)) is not None:
        return Answer(own)
    if purpose.startswith("rule-"):
        return Request("rules", line.text)
    if purpose.startswith("go-"):
        return start(purpose.removeprefix("go-"))
    if purpose == "challenge":
        ids = [id for id in characters_in(line) if id]
        return Request("challenge", " ".join(ids)) if ids else start("play")
    if purpose in ("introduce", "change-player"):
        return Request("change-player", name_in(line))
    if purpose in (_IDLE, "none"):
        raise NotUnderstood
    words = "" if purpose in ("look", "pronounce", "voices", "help") else line.text
    return Request(_COMMANDS.get(purpose, purpose), words)


def _before_its_reason(line: Line, asked: Asked[T]) -> Offer[T] | None:
    """Offer the move that a line begins with, as in "Leo, he has only one card"."""
    with suppress(NotUnderstood, Refused):
        if asked.is_a_move and not line.asks and "," in line.text:
            return offered(asked.read(line.piece(line.text.partition(",")[0])))
    return None


def _mended(line: Line, asked: Asked[T]) -> Offer[T] | None:
    """Offer an answer or a command with a slip of the finger in it."""
    if len(line.words) > _LONGEST_SLIP or all(map(model(line.language).knows, plain_words(line))):
        return None
    with suppress(NotUnderstood, Refused):
        return offered(asked.read(line, mend=True))
    commands = lexicon(line.language, "commands")
    near = mended(line.words[0], commands.words) if len(line.words) == 1 else None
    command = commands.whole([near or ""])
    return Offer(Request(command)) if command and command in line.commands else None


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
