"""A seat that a program plays."""

from collections.abc import Callable
from functools import partial

from engine import Move, View
from engine.chance import Dice
from narrator.seats.loop import Seat
from narrator.table.access import Access
from narrator.table.table import Table
from personalities.bot import choose


class Bot:
    def __init__(self, access: Access, policy: Callable[[View, Dice], Move]) -> None:
        self._access, self._policy = access, policy

    def follow(self) -> None:
        """Each view holds the whole past, so there is nothing to keep."""

    def take_turn(self, seat: int) -> None:
        view = self._access.view(seat)
        self._access.move(view, self._policy(view, self._access.dice(view)))


def bot_seats(table: Table) -> dict[int, Seat]:
    memories = table.lineup.memories
    return {
        seat: Bot(Access(table, [seat]), partial(choose, persona.bot, memory=memories.get(seat)))
        for seat, persona in enumerate(table.lineup.personas)
        if persona.bot
    }
