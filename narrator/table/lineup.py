"""Who plays a game and in what way, and a table that is still being set."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path
from typing import NamedTuple, Self

from engine import Player, Problem
from engine.rules import ROUNDS, rounds_for
from narrator.language.names import name_key
from narrator.language.persona import Persona
from personalities.profile import PROSE_KEYS, SKILLS, Profile, read_profile
from personalities.roster import bot_files, cast_lists, load_bot
from personalities.text.node import Node

FEWEST, MOST = min(ROUNDS), max(ROUNDS)
Kind = Enum("Kind", "GAME GUESTS REAL_CARDS")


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


@dataclass(frozen=True)
class Seating:
    people: tuple[str, ...] = ()  # at this device
    chosen: tuple[Profile, ...] = ()  # Others of the cast fill the seats that a game still needs.
    kind: Kind = Kind.GAME
    guests: int = 0
    sent_away: tuple[str, ...] = ()  # the ids of the bots that are not to fill a seat
    level: str = "mixed"
    hands: str = ""  # open or secret, once someone has said
    first: str = ""  # the person who goes first, if not the first seat

    @classmethod
    def of(cls, lineup: Lineup, opener: int, cast: Sequence[Profile]) -> Self:
        """Return the table of an earlier game. `cast` has the bots at their usual skill."""
        usual = {bot.id: bot for bot in cast}
        people = tuple(persona.name for persona in lineup.personas if persona.person)
        played = [persona.bot for persona in lineup.personas if persona.bot]
        chosen = tuple(usual.get(bot.id, bot) for bot in played)
        skills = {bot.skill for bot in played}
        was_set = len(skills) == 1 and skills != {bot.skill for bot in chosen}
        hands = "open" if lineup.open_hands else "secret"
        return cls(
            people,
            chosen,
            level=skills.pop() if was_set else "mixed",
            hands=hands if len(people) > 1 else "",
            first=lineup.personas[opener].name if opener else "",
        )

    @property
    def humans(self) -> int:
        return len(self.people) + self.guests

    @property
    def bots(self) -> list[Profile]:
        if self.kind is Kind.REAL_CARDS:
            return []
        seats = max(len(self.chosen), FEWEST - self.humans)
        return at_difficulty(filled(self.chosen, seats, self.sent_away), self.level)

    @property
    def open_hands(self) -> bool:
        """People who share a device play openly, unless they say otherwise."""
        if self.hands:
            return self.hands == "open"
        return len(self.people) > 1 and not self.guests

    @property
    def lineup(self) -> Lineup:
        return Lineup(seat_all(self.people, self.bots), self.open_hands)

    @property
    def opener(self) -> int:
        return self.people.index(self.first) if self.first in self.people else 0

    def person_called(self, name: str) -> str | None:
        return next((each for each in self.people if name_key(each) == name_key(name)), None)

    def with_person(self, name: str) -> Self:
        if self.person_called(name):
            return self
        return replace(self, people=(*self.people, name))._with_room()

    def with_guests(self, count: int) -> Self:
        return replace(self, guests=max(1, count))._with_room()

    def with_bot(self, bot: Profile) -> Self:
        if bot.id in [each.id for each in self.chosen]:
            return self
        if self.humans + len(self.chosen) >= MOST:
            raise Problem("no-free-seat")
        return replace(self, chosen=(*self.chosen, bot))

    def with_bot_count(self, count: int) -> Self:
        if self.humans + count > MOST:
            raise Problem("no-free-seat")
        return replace(self, chosen=tuple(filled(self.chosen[:count], count, self.sent_away)))

    def without_person(self, name: str) -> Self:
        return replace(self, people=tuple(each for each in self.people if each != name))

    def without_bot(self, bot: Profile) -> Self:
        others = tuple(each for each in self.chosen if each.id != bot.id)
        # Only the latest few stay away, so that there is always someone to fill a seat.
        return replace(self, chosen=others, sent_away=(*self.sent_away, bot.id)[-MOST:])

    def stepped(self, by: int) -> Self:
        """Return the table with its bots one level sharper, or with -1 one level gentler."""
        if not (levels := {SKILLS.index(bot.skill) for bot in self.bots}):
            raise Problem("no-bots-here")
        # Bots of mixed skill first come level with the sharpest or the gentlest of them.
        level = max(levels) if by > 0 else min(levels)
        if len(levels) == 1:
            level += by
        if not 0 <= level < len(SKILLS):
            raise Problem("no-harder" if by > 0 else "no-easier")
        return replace(self, level=SKILLS[level])

    def _with_room(self) -> Self:
        """Let the last bots give their seats up to people."""
        if self.humans > MOST:
            raise Problem("no-free-seat")
        return replace(self, chosen=self.chosen[: MOST - self.humans])
