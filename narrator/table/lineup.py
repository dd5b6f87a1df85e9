"""Who plays a game, and in what way."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine import Player, Problem
from engine.rules import ROUNDS, rounds_for
from narrator.language.names import name_key
from narrator.language.persona import Persona
from personalities.node import Node
from personalities.profile import PROSE_KEYS, Profile, read_profile
from personalities.roster import bot_files, cast_lists, load_bot


class Lineup(NamedTuple):
    personas: tuple[Persona, ...]
    open_hands: bool = False
    guided: bool = False
    retry: bool = False  # The cards were known, so a win does not count.
    daily: bool = False
    chapter: bool = False

    @property
    def people(self) -> list[int]:
        return [seat for seat, persona in enumerate(self.personas) if persona.person]

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(Player(p.name, p.bot and p.bot.id) for p in self.personas)

    def afresh(self) -> "Lineup":
        """Return the lineup for a rematch, which counts and is not guided."""
        return Lineup(self.personas, self.open_hands)


def seat_all(people: Sequence[str], bots: Sequence[Profile]) -> tuple[Persona, ...]:
    """Seat the people first, then the bots, numbered where they would share a name."""
    personas = [Persona(name, person=True) for name in people]
    uses = Counter(name_key(bot.name) for bot in bots)
    for bot in bots:
        taken = {name_key(persona.name) for persona in personas}
        names = {name_key(wording.name) for wording in (bot.wording, *bot.translations.values())}
        copy = 2 if names & taken else int(uses[name_key(bot.name)] > 1)
        while copy and name_key(f"{bot.name} {copy}") in taken:
            copy += 1
        personas.append(Persona(f"{bot.name} {copy}" if copy else bot.name, bot, copy))
    return tuple(personas)


def table_size(given: int, wanted: int | None) -> int:
    """Return the number of seats, of which `given` are taken already."""
    players = max(given, min(ROUNDS)) if wanted is None else wanted
    rounds_for(players)
    if given > players:
        raise Problem("too-few-seats", count=given, players=players)
    return players


def filled(bots: Sequence[Profile], empty_seats: int, but: Sequence[str] = ()) -> list[Profile]:
    """Return `bots`, and after them enough others of the cast, whose ids are not in `but`."""
    spare = [id for id in cast_lists()["seats"] if id not in [*but, *(bot.id for bot in bots)]]
    return [*bots, *map(load_bot, spare[: empty_seats - len(bots)])]


def at_difficulty(bots: Sequence[Profile], difficulty: str | None) -> list[Profile]:
    if difficulty is None or difficulty == "mixed":
        return list(bots)
    return [bot.at_skill(difficulty) for bot in bots]


def with_lines(persona: Persona, folder: Path | None) -> Persona:
    """Give a finished game's bot its lines back, if its file is still there."""
    if not (bot := persona.bot) or "says" in bot.definition:
        return persona
    with suppress(Problem):
        file = load_bot(bot.id, folder).definition if bot.id in bot_files(folder) else {}
        words = {key: file[key] for key in PROSE_KEYS if key in file}
        return persona._replace(bot=read_profile(bot.id, Node.of(bot.definition | words)))
    return persona
