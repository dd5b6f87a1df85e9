"""The one loop of games, lessons, retries and simulations, and the seat that a bot plays."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Protocol

from engine import Move, View
from engine.chance import Dice
from narrator.table.access import Access
from narrator.table.table import Table
from personalities.bot import choose


class Seat(Protocol):
    def follow(self) -> None:
        """Take in what has happened since the last call."""

    def take_turn(self, seat: int) -> None:
        """Send the table one move for that seat."""


def play(table: Table, seats: Mapping[int, Seat]) -> None:
    """Play to the end. Several people at one keyboard are one `Seat`, under each number."""
    followers = list(dict.fromkeys(seats.values()))  # each once, in order
    while True:
        for follower in followers:
            follower.follow()
        if (mover := table.mover) is None:
            return
        seats[mover].take_turn(mover)


class Bot:
    def __init__(self, access: Access, policy: Callable[[View, Dice], Move]) -> None:
        self._access, self._policy = access, policy

    def follow(self) -> None:
        """Do nothing: each view holds the whole past."""

    def take_turn(self, seat: int) -> None:
        view = self._access.view(seat)
        self._access.move(view, self._policy(view, self._access.dice(view)))


def bot_seats(table: Table) -> dict[int, Seat]:
    return {
        seat: Bot(Access(table, [seat]), partial(choose, persona.bot))
        for seat, persona in enumerate(table.lineup.personas)
        if persona.bot
    }
