"""A game's form in a save. docs/files.md has the format."""

import os
from dataclasses import dataclass, field

from engine import Game, Player, Problem, Record
from engine.record import Fields, expect
from narrator.language.persona import Persona
from narrator.table.lineup import Lineup
from personalities.profile import read_profile
from personalities.roster import bot_files, load_bot
from personalities.text import MAX_NAME, printable
from personalities.yaml_reader import Node

_FLAGS = ("open_hands", "guided", "retry", "daily")


@dataclass
class Notes:
    """What a save knows of a game besides its moves."""

    id: str = field(default_factory=lambda: os.urandom(8).hex())
    helped: set[tuple[int, int]] = field(default_factory=set)  # each a seat and its decision
    whole: bool = True  # An older save or a record does not say which moves had help.


def to_save(lineup: Lineup, notes: Notes, record: Fields) -> Fields:
    bots = [p.bot and {"copy": p.copy, "file": p.bot.definition} for p in lineup.personas]
    noted = {"id": notes.id, "helped": [*map(list, sorted(notes.helped))], "noted": notes.whole}
    flags = {flag: getattr(lineup, flag) for flag in _FLAGS}
    return record | {"kind": "game", "bots": bots} | flags | noted


def from_save(data: Fields) -> tuple[Lineup, Game, Notes]:
    """A save, or a plain record, which knows its bots only by id."""
    players, game = Record.from_data(data)
    bots = expect(data.get("bots", [None] * len(players)), list)
    if len(bots) != len(players):
        raise Problem("not-a-record")
    flags = (data.get(flag) is True for flag in _FLAGS)
    return Lineup(tuple(map(_persona, players, bots)), *flags), game, _notes(data)


def _notes(data: Fields) -> Notes:
    notes = Notes(whole=data.get("noted") is True)
    notes.id = printable(expect(data.get("id", notes.id), str))
    for pair in expect(data.get("helped", []), list):
        if len(expect(pair, list)) != 2:
            raise Problem("not-a-record")
        notes.helped.add((expect(pair[0], int), expect(pair[1], int)))
    return notes


def _persona(player: Player, saved: object) -> Persona:
    name = printable(player.name)[: 2 * MAX_NAME] or "?"
    if player.bot is None:
        return Persona(name, person=True)
    if saved is not None:
        fields = expect(saved, dict)
        profile = read_profile(player.bot, Node.of(fields.get("file")))
        return Persona(name, profile, expect(fields.get("copy"), int))
    if player.bot in bot_files() and (profile := load_bot(player.bot)).name == name:
        return Persona(name, profile)
    return Persona(name)
