"""The real cards: a game that the engine plays, told to the scorekeeper as it asks."""

from functools import lru_cache
from zlib import crc32

from engine import Game
from engine.events import Called, Counted
from tests.support.games import random_steps

OF_A_FIXTURE = "Gran"  # Her game was begun with other cards than these.


@lru_cache(maxsize=16)
def _rounds(names, first, rules):
    """Return each round's wolves and sheep, by seat."""
    *_, game = random_steps(Game(len(names), crc32(" ".join(names).encode()), rules, first))
    wolves = [event.wolves for event in game.events if isinstance(event, Called)]
    hands = [event.hands for event in game.events if isinstance(event, Counted)]
    sheep = [[sum(card.sheep for card in hand) for hand in shown] for shown in hands]
    return [{"wolves": w, "sheep": s} for w, s in zip(wolves, sheep, strict=True)]


def _game_of(question):
    sheet = question._sheet
    return _rounds(tuple(sheet.names), sheet.first, sheet.rules)


def answer(question):
    """Return what the family says at this step."""
    (round, what, seat), rounds = question._entry, _game_of(question)
    if round > len(rounds):
        return "too few"
    return str(rounds[round - 1][what][seat]) if what in ("wolves", "sheep") else ""


def check_totals(question, board):
    """Hold the totals on show to the sheep of every hand that has been counted so far."""
    sheet, (round, what, seat) = question._sheet, question._entry
    if OF_A_FIXTURE in sheet.names:
        return
    players, rounds = len(sheet.names), _game_of(question)
    tally = [0] * players
    for number, shown in enumerate(rounds[:round], 1):
        order = [(sheet.first + number - 1 + n) % players for n in range(players)]
        if number == round and what != "end":
            order = order[: order.index(seat)] if what == "sheep" else []
        for counted in order:
            tally[counted] += shown["sheep"][counted]
    assert [*board.scores] == tally, "the real cards' totals are wrong"
