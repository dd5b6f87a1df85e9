"""Setting a game up by spoken questions, each with a default."""

from collections.abc import Sequence
from contextlib import suppress

from engine import Problem
from engine.rules import ROUNDS
from narrator.activities.my_box import offer_box
from narrator.activities.people import ask_people, ask_youngest
from narrator.activities.workshop.bots import usable_bots
from narrator.dialogue.dialogue import Dialogue
from narrator.dialogue.prompt import ask, confirm
from narrator.dialogue.question import Menu, Number, Who
from narrator.language.message import Msg, Quote
from narrator.storage import saves
from narrator.table.lineup import Lineup, at_difficulty, filled, seat_all
from narrator.table.table import Table, load_table
from personalities.profile import DIFFICULTIES, Profile

_RECENT_SAVES = 10


def ask_lineup(
    dialogue: Dialogue, people: list[str], difficulty: str | None, open_hands: bool
) -> tuple[Lineup, int]:
    """Who plays, and who goes first. What is settled already is not asked."""
    offer_box(dialogue)
    last = None if people or difficulty or open_hands else _last_table()
    if last and confirm(dialogue, Msg("setup.same-table", seats=last.lineup.personas)):
        return last.lineup.afresh(), last.opener
    people = people or ask_people(dialogue, Msg("setup.people"), range(1, 6))
    first = 0
    if len(people) > 1:
        first = ask_youngest(dialogue, people)
        open_hands = open_hands or ask_open_hands(dialogue)
    bots = ask_opponents(dialogue, len(people), difficulty)
    return Lineup(seat_all(people, bots), open_hands), first


def ask_open_hands(dialogue: Dialogue) -> bool:
    return ask(dialogue, Menu(Msg("setup.hands"), "secret", "open")) == "open"


def ask_table_size(dialogue: Dialogue, people: int) -> int:
    least, *more = sizes = [size for size in ROUNDS if size >= people]
    return ask(dialogue, Number(Msg("setup.players", usual=least), sizes, least)) if more else least


def ask_opponents(dialogue: Dialogue, people: int, difficulty: str | None) -> list[Profile]:
    if bots := _ask_bots(dialogue, ask_table_size(dialogue, people) - people):
        difficulty = difficulty or ask(dialogue, Menu(Msg("setup.difficulty"), *DIFFICULTIES))
    return at_difficulty(bots, difficulty)


def _ask_bots(dialogue: Dialogue, count: int) -> list[Profile]:
    if not count:
        return []
    bots = filled([], count)
    usual = confirm(dialogue, Msg("setup.usual-bots", bots=seat_all([], bots)), choose="no")
    return bots if usual else choose_bots(dialogue, count)


def choose_bots(
    dialogue: Dialogue, count: int, instead_of: Sequence[Profile] = ()
) -> list[Profile]:
    known = sorted(usable_bots(dialogue), key=lambda bot: bot.id in [old.id for old in instead_of])
    options, bots = seat_all([], known), []
    described = {}
    for seat, who in enumerate(options):
        description = Msg("prompt.plain", text=Quote(who, "description"))
        dialogue.say(Msg("setup.bot", who=who), description)
        described[seat] = Msg("setup.bot-described", who=who, text=description)
    for n in range(count):
        question = Msg("setup.which-bot", number=n + 1, usual=options[n % len(options)])
        which = Who(question, options, n % len(options))
        which.details = described
        bots.append(known[ask(dialogue, which)])
    return bots


def _last_table() -> Table | None:
    # A save's name begins with the time at which it was started or last resumed.
    paths = sorted(saves.unfinished() + saves.finished(), key=lambda path: path.name, reverse=True)
    for path in paths[:_RECENT_SAVES]:
        with suppress(Problem):
            lineup = (table := load_table(path)).lineup
            if not (lineup.guided or lineup.daily or lineup.chapter):
                return table
    return None
