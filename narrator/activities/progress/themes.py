"""The kinds of decision. A pass is two: what to keep, and whom to arm."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import Card, Move, Phase, View
from engine.known import known_cards
from personalities.mind import Prospect

THEMES = ("keep", "arm", "dog", "thin", "last")
PLAIN_RAID = "raid"  # A mistake of this kind comes back, but there are no puzzles on it.
CLEAR = 0.04  # the lead, in the chance of winning, at which an answer is right or wrong


class Dilemma(NamedTuple):
    theme: str
    answers: list[list[Move]]  # each with the moves that give it
    kept: Card | None = None  # if only the sides are left to choose

    @property
    def moves(self) -> list[Move]:
        return [move for answer in self.answers for move in answer]

    def answer_of(self, move: Move) -> list[Move]:
        return next((answer for answer in self.answers if move in answer), [])

    def chance(self, answer: Sequence[Move], prospects: Sequence[Prospect]) -> float:
        return max(prospect.chance for prospect in prospects if prospect.move in answer)


def dilemma(view: View, kept: Card | None = None) -> Dilemma:
    if kept:
        return Dilemma("arm", [[move] for move in view.moves if move[0] == kept], kept)
    gists = dict.fromkeys(move[0] for move in view.moves)
    return Dilemma(_theme(view), [[m for m in view.moves if m[0] == gist] for gist in gists])


def _theme(view: View) -> str:
    raid = view.phase is Phase.ATTACK
    if raid and any(known.card is Card.DOG for known in known_cards(view)):
        return "dog"
    if view.round == view.rounds:
        return "last"
    sizes = {size for seat, size in enumerate(view.hand_sizes) if seat != view.me}
    if not raid:
        return "keep"
    return "thin" if len(sizes) > 1 else PLAIN_RAID
