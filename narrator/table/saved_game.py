"""A game's form in a save. docs/files.md has the format."""

import json
import os
from dataclasses import dataclass, field
from zlib import crc32

from engine import Game, Player, Problem, Record
from engine.chance import Chance
from engine.record import Fields, expect
from narrator.language.persona import Persona
from narrator.storage.saves import ids_in
from narrator.table.lineup import Lineup
from personalities.profile import read_profile
from personalities.roster import bot_files, load_bot
from personalities.text.node import Node
from personalities.text.plain import MAX_NAME, printable

_FLAGS = ("open_hands", "guided", "retry", "daily", "chapter")


@dataclass
class Notes:
    """What a save knows of a game besides its moves."""

    id: str = field(default_factory=lambda: os.urandom(8).hex())
    helped: set[tuple[int, int]] = field(default_factory=set)  # each a seat and its decision
    whole: bool = True  # An older save or a record does not say which moves had help.
    deal_seed: int | None = None  # if a chapter chose the deals


def to_save(lineup: Lineup, notes: Notes, record: Fields) -> Fields:
    bots = [p.bot and {"copy": p.copy, "file": p.bot.definition} for p in lineup.personas]
    noted = {
        "id": notes.id,
        "helped": [*map(list, sorted(notes.helped.copy()))],
        "noted": notes.whole,
    }
    flags = {flag: getattr(lineup, flag) for flag in _FLAGS}
    save = record | {"kind": "game", "bots": bots} | flags | noted
    ids = [persona.id for persona in lineup.personas if persona.person]
    save |= {} if None in ids else {"ids": ids}
    return save | {"deal_seed": notes.deal_seed} if lineup.chapter else save


def from_save(data: Fields) -> tuple[Lineup, Game, Notes]:
    """Read a save, or a plain record, which knows its bots only by id."""
    players, game = Record.from_data(data)
    bots = expect(data.get("bots", [None] * len(players)), list)
    if len(bots) != len(players):
        raise Problem("not-a-record")
    ids = map(ids_in(data).get, range(len(players)))
    personas = tuple(map(_persona, players, bots, ids))
    flags = (data.get(flag) is True for flag in _FLAGS)
    notes = _notes(data)
    if notes.deal_seed is not None:  # A record knows only the deals so far.
        moves, first = game.history, game.rewound(0).view(None).first
        game = Game(game.players, Chance(game.seed, deal_seed=notes.deal_seed), game.rules, first)
        for seat, move in moves:
            game.apply(seat, move)
    return Lineup(personas, *flags), game, notes


def _notes(data: Fields) -> Notes:
    # An older save has no id, and must get the same one in two windows.
    own = str(crc32(json.dumps([data.get("seed"), data["events"]]).encode()))
    notes = Notes(printable(expect(data.get("id", own), str)), whole=data.get("noted") is True)
    if (deal_seed := data.get("deal_seed")) is not None:
        notes.deal_seed = expect(deal_seed, int)
    for pair in expect(data.get("helped", []), list):
        if len(expect(pair, list)) != 2:
            raise Problem("not-a-record")
        notes.helped.add((expect(pair[0], int), expect(pair[1], int)))
    return notes


def _persona(player: Player, saved: object, id: str | None) -> Persona:
    name = printable(player.name)[: 2 * MAX_NAME] or "?"
    if player.bot is None:
        return Persona(name, person=True, id=id)
    if saved is not None:
        fields = expect(saved, dict)
        profile = read_profile(player.bot, Node.of(fields.get("file")))
        return Persona(name, profile, expect(fields.get("copy"), int))
    if player.bot in bot_files() and (profile := load_bot(player.bot)).name == name:
        return Persona(name, profile)
    return Persona(name)
