"""Character: the habits that narrow a bot's moves before its skill picks one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine import Attack, Card, Move, Pass, Take, View
from engine.events import Attacked


class Habits(NamedTuple):
    keep: tuple[Card, ...] = ()
    attack: tuple[str, ...] = ()
    give: tuple[tuple[Card, str], ...] = ()  # each card with a word for who gets it


def _grudge(view: View, seat: int) -> int:
    """Higher for whoever robbed this bot more lately."""
    thefts = [event.theft for event in view.events if isinstance(event, Attacked)]
    return max((i for i, theft in enumerate(thefts) if theft == (seat, view.me)), default=-1)


# Each word keeps the targets that it rates highest, so it never leaves none.
ATTACK_WORDS: dict[str, Callable[[View, int], int]] = {
    "has-cards": lambda view, seat: view.hand_sizes[seat] > 0,
    "most-cards": lambda view, seat: view.hand_sizes[seat],
    "fewest-cards": lambda view, seat: -view.hand_sizes[seat],
    "leader": lambda view, seat: view.scores[seat],
    "last-place": lambda view, seat: -view.scores[seat],
    "left": lambda view, seat: seat == view.left,
    "right": lambda view, seat: seat == view.right,
    "grudge": _grudge,
}
GIVE_WORDS = ("leader", "last-place", "left", "right", "grudge")  # Hand sizes are equal at a pass.


def is_behind(view: View) -> bool:
    return view.scores[view.me] < max(view.scores)


def narrow(habits: Habits, view: View) -> tuple[Sequence[Move], Card | str | None]:
    """The moves that the habits leave, and the last card or word that ruled any out."""
    moves: Sequence[Move] = view.moves
    reason = None
    if isinstance(moves[0], Attack):
        for word in habits.attack:
            rate = ATTACK_WORDS[word]
            rated = {m: rate(view, t) for m in moves if (t := _target(m)) is not None}
            best = [move for move, rating in rated.items() if rating == max(rated.values())]
            if len(best) < len(rated):
                moves, reason = best, word
        return moves, reason
    for card in habits.keep:
        if wanted := [move for move in moves if _gained(move) == card]:
            return wanted, card if len(wanted) < len(moves) else None
    return moves, None


def narrow_gifts(
    habits: Habits, view: View, moves: Sequence[Move]
) -> tuple[Sequence[Move], tuple[Card, str] | None]:
    """Rule out the passes that give a habit's card to the wrong neighbour."""
    reason = None
    if isinstance(moves[0], Pass):
        for card, word in habits.give:
            left, right = (ATTACK_WORDS[word](view, seat) for seat in (view.left, view.right))
            passes = [move for move in moves if isinstance(move, Pass)]
            gifts = [(p, p.left, p.right) if left > right else (p, p.right, p.left) for p in passes]
            fitting = [move for move, wanted, other in gifts if wanted == card or other != card]
            if left != right and 0 < len(fitting) < len(moves):
                moves, reason = fitting, (card, word)
    return moves, reason


def _target(move: Move) -> int | None:
    return move.target if isinstance(move, Attack) else None


def _gained(move: Move) -> Card | None:
    if isinstance(move, Pass):
        return move.keep
    return move.card if isinstance(move, Take) else None
