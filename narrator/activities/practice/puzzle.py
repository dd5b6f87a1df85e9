"""A puzzle is a table at a decision whose answer a deeper search finds from what is told alone.

Where its theme's rule of thumb is wrong, it is a trap.
"""

import json
from collections.abc import Sequence
from math import hypot
from statistics import fmean
from typing import NamedTuple

from engine import Attack, Card, Move, Pass, Problem, View
from engine.chance import Dice
from engine.record import expect
from engine.view import known_cards
from narrator.activities.practice.intro import is_short, with_the_untold_redrawn
from narrator.activities.progress.rating import Dilemma, dilemma
from narrator.table.table import Table, restore
from personalities.mind import Prospect
from personalities.mind.beliefs import stranger
from personalities.mind.facts import World
from personalities.mind.opinion import ABOUT_EQUAL, Opinion
from personalities.mind.search import Margin

_DEEP_ROLLOUTS = 4500
_RETELLINGS = 6  # among which they are shared
_DOUBT = 2.5  # standard errors


class Puzzle(NamedTuple):
    table: Table
    seat: int
    dilemma: Dilemma
    opinion: Opinion
    wrong: list[Move]

    @property
    def is_clear(self) -> bool:
        return len(self.dilemma.moves) - len(self.wrong) == len(self.right)

    @property
    def broken_rule(self) -> str | None:
        """The rule of thumb that is wrong here, if it is a trap."""
        rule, usual = rule_of_thumb(self.opinion.view, self.dilemma)
        return rule if {*usual} <= {*self.wrong} else None

    @property
    def right(self) -> list[Move]:
        return self.dilemma.answer_of(self.opinion.best.move)


def tempting(opinion: Opinion, asked: Dilemma) -> Prospect:
    """Return the best wrong answer: one that the rule of thumb gives, if it is a trap."""
    usual = rule_of_thumb(opinion.view, asked)[1]
    others = [p for p in opinion.prospects if p.move not in asked.answer_of(opinion.best.move)]
    return next(
        (p for p in others if p.move in usual and opinion.best.move not in usual), others[0]
    )


def margins_as_told(
    view: View, best: Move, rivals: Sequence[Move], dice: Dice, guesses: int
) -> list[Margin]:
    """Measure a move against its rivals, knowing only what the puzzle tells."""
    strangers = {seat: stranger() for seat in range(view.players) if seat != view.me}
    luck = dice.below(2**64)
    world = World(with_the_untold_redrawn(view, Dice(luck, "untold")), strangers)
    return world.margins(best, rivals, luck, guesses)


def examined(table: Table, seat: int, asked: Dilemma, opinion: Opinion) -> Puzzle:
    """Make a puzzle, whose wrong answers are those that the coach and a deeper search reject."""
    view, best = opinion.view, opinion.best.move
    rivals = [move for move in asked.moves if move not in asked.answer_of(best)]
    dice, guesses = table.dice(view), _DEEP_ROLLOUTS // (len(rivals) + 1) // _RETELLINGS
    tellings = [margins_as_told(view, best, rivals, dice, guesses) for _ in range(_RETELLINGS)]
    worse = {prospect.move for prospect in opinion.prospects if opinion.is_worse(prospect)}
    for move, *margins in zip(rivals, *tellings, strict=True):
        sizes = [size for size, _ in margins]
        error = hypot(*(error for _, error in margins)) / _RETELLINGS
        # It must be surely worse on the whole, and not the better move in any one telling.
        if fmean(sizes) - _DOUBT * error <= ABOUT_EQUAL or min(sizes) <= 0:
            worse.discard(move)
    wrong = [move for answer in asked.answers if worse.issuperset(answer) for move in answer]
    return Puzzle(table, seat, asked, opinion, wrong)


def from_position(text: str) -> Puzzle | None:
    """Make a puzzle of a stored mistake, unless it cannot be read, told or got wrong."""
    try:
        data = expect(json.loads(text), dict)
        table, seat = restore(expect(data.get("save"), dict)), expect(data.get("seat"), int)
        asked = dilemma(table.view(seat), data.get("kept") and Card(data["kept"]))
    except (Problem, ValueError, RecursionError):
        return None
    if len(asked.answers) < 2 or not is_short(table.view(seat)):
        return None
    puzzle = examined(table, seat, asked, table.opinion(seat, asked.moves))
    return puzzle if puzzle.wrong else None


def rule_of_thumb(view: View, asked: Dilemma) -> tuple[str, list[Move]]:
    """Return the rule's name, and the moves that follow it."""
    dogs = {known.holder for known in known_cards(view) if known.card is Card.DOG}
    raid = isinstance(asked.moves[0], Attack)
    usual = "leader" if raid else "keep"
    rule = asked.theme if asked.theme in ("arm", "dog", "thin") else usual

    def appeal(move: Move) -> float:
        if isinstance(move, Attack):
            if move.target is None or not view.hand_sizes[move.target]:
                return -99
            by_rule = {"dog": move.target not in dogs, "thin": -view.hand_sizes[move.target]}
            return by_rule.get(rule, view.scores[move.target])
        if rule == "arm" and isinstance(move, Pass):
            lead = view.scores[view.left] - view.scores[view.right]
            return bool(lead and (move.left if lead > 0 else move.right).sheep)
        return move[0].sheep

    most = max(map(appeal, asked.moves))
    return rule, [move for move in asked.moves if appeal(move) == most]


def is_trivial(view: View, asked: Dilemma) -> bool:
    """Return whether it takes no thought: a hand of sheep, or only one target with cards."""
    if isinstance(asked.moves[0], Attack):
        return sum(bool(size) for seat, size in enumerate(view.hand_sizes) if seat != view.me) < 2
    return not asked.kept and all(card.sheep for card in view.hand)
