"""Looks back over a game, with the dice that were used at the time."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from engine import Game, Pass
from narrator.table.lineup import Lineup
from personalities.bot import Decision, decide, dice_for, opinion
from personalities.mind import Prospect
from personalities.mind.opinion import Opinion


class Account(NamedTuple):
    """How a bot came to a move."""

    seat: int
    round: int
    decision: Decision


class JudgedMove(NamedTuple):
    """A move that was made, judged by what the player knew and not by how it turned out."""

    number: int  # among all the game's moves
    opinion: Opinion
    made: Prospect

    @property
    def cost(self) -> float:
        return self.opinion.gap(self.made)

    @property
    def is_mistake(self) -> bool:
        return self.opinion.is_worse(self.made)

    @property
    def stake(self) -> float:
        return self.opinion.gap(self.opinion.prospects[-1])


def latest_account(
    game: Game, lineup: Lineup, seats: Collection[int], kind: type = tuple
) -> Account | None:
    """Explain these bots' latest move of that kind, in a round whose cards have been shown."""
    passes = [n for n, (_, move) in enumerate(game.history) if isinstance(move, Pass)]
    tonight = [] if game.over else passes[(game.view(None).round - 1) * game.players :]
    for number in reversed(range(min(tonight, default=len(game.history)))):
        seat, move = game.history[number]
        if seat in seats and isinstance(move, kind) and (bot := lineup.personas[seat].bot):
            view = game.rewound(number).view(seat)
            decision = decide(bot, view, dice_for(game.seed, view))
            return Account(seat, view.round, decision._replace(move=move))
    return None


def choices_of(game: Game, seat: int, helped: Collection[tuple[int, int]]) -> Iterator[JudgedMove]:
    """Judge each choice that the player made alone."""
    replay = game.rewound(0)
    for number, (mover, move) in enumerate(game.history):
        view = replay.view(seat)
        if mover == seat and len(view.moves) > 1 and (seat, view.decision) not in helped:
            judged = opinion(game.seed, view)
            made = next(option for option in judged.prospects if option.move == move)
            yield JudgedMove(number, judged, made)
        replay.apply(mover, move)
