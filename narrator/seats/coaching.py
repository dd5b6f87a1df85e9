"""A question to the coach about the open decision, from the asker's own view."""

from collections.abc import Sequence
from contextlib import suppress

from engine import Move, Phase, Take, View
from narrator.language.lexicon import lexicon
from narrator.language.message import Msg
from narrator.table.access import Access
from narrator.telling import advice
from narrator.telling.viewpoint import Viewpoint
from narrator.understanding.cards import prize_reader
from narrator.understanding.intent import NotUnderstood
from narrator.understanding.line import Line
from narrator.understanding.mentions import query_in
from narrator.understanding.passes import Draft, pass_reader
from narrator.understanding.reading import Reader, T
from narrator.understanding.targets import target_reader

_STEP = 5  # in 100, to which an estimate is rounded


def answer(
    topic: str, line: Line, access: Access, draft: Sequence[Move], viewpoint: Viewpoint, view: View
) -> list[Msg]:
    """Answer for the coach. `draft` has the moves that are left, if a pass is half made."""
    if not view.moves:
        return [Msg("answers.no-move")]
    draft = draft or view.moves
    if topic == "chances":
        return _chances(line, viewpoint, access, view)
    if topic == "hint":
        return advice.hint(viewpoint, access.opinion(view.me, draft))
    if topic == "why":
        return advice.why(viewpoint, access.opinion(view.me, draft))
    try:
        moves = _supposed(line, viewpoint, view, draft)
    except NotUnderstood:
        return []
    among = draft if {*moves} < {*draft} else view.moves
    return advice.about_moves(viewpoint, access.opinion(view.me, among), moves)


def _chances(line: Line, viewpoint: Viewpoint, access: Access, view: View) -> list[Msg]:
    query = query_in("", line)
    others = [seat for seat in query.seats if seat != view.me]
    if not (others and query.card):
        return [advice.odds(access.chance(view.me))]
    chance = access.opinion(view.me, view.moves).chance_held(others[0], query.card)
    values = {"who": viewpoint.personas[others[0]], "card": query.card}
    times = advice.in_a_hundred(chance, step=_STEP)
    key = "coach.chance-held-none" if times < _STEP else "coach.chance-held"
    return [Msg(key, times=times, **values)]


def _supposed(
    line: Line, viewpoint: Viewpoint, view: View, draft: Sequence[Move]
) -> Sequence[Move]:
    """Return the moves that fit "what if I keep the wolf", or "why not Anna"."""
    line = _after_the_opening(line)
    if view.phase is Phase.ATTACK:
        return [_read(target_reader(viewpoint, view, line), line)]
    if view.phase is Phase.TAKE:
        cards = [move.card for move in view.moves if isinstance(move, Take)]
        return [Take(_read(prize_reader(cards), line))]
    passes = _read(pass_reader(Draft(view.hand), viewpoint, view), line).passes
    return [move for move in passes if move in draft] or passes


def _after_the_opening(line: Line) -> Line:
    openings, words = lexicon(line.language, "supposing"), line.text.split()
    while (length := openings.opening(line.piece(" ".join(words)).words)[1]) and words:
        words = words[length:]
    return line.piece(" ".join(words).rstrip("?"))


def _read(reader: Reader[T], line: Line) -> T:
    with suppress(NotUnderstood):
        return reader.read(line).value
    return reader.guess(line).value
