"""The running record against each opponent."""

from collections.abc import Sequence
from functools import cache

from engine import Problem
from narrator.language.message import Msg
from narrator.language.persona import Persona, player_key
from narrator.storage import results
from narrator.storage.database import Database
from narrator.storage.saves import finished_folder
from narrator.table.table import load_table


def wins(database: Database) -> list[Msg]:
    @cache
    def seated(file: str) -> Sequence[Persona]:
        try:
            return load_table(finished_folder() / file).lineup.personas
        except Problem:
            return ()

    messages = []
    for player, opponent, games, won, file in database.run(results.tallies):
        people = {player_key(p.name): p for p in seated(file) if p.person}
        others = {results.opponent_key(p.name, p.bot and p.bot.id): p for p in seated(file)}
        me = people.get(player, Persona(player))
        other = others.get(opponent, Persona(opponent.lstrip("/")))._replace(copy=0)
        messages.append(Msg("coach.wins", who=me, other=other, won=won, games=games))
    return messages or [Msg("coach.no-wins")]
