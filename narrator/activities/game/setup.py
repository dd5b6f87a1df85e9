"""Who plays a game, by the flags or by the last one."""

from contextlib import suppress
from dataclasses import replace

from engine import Problem
from narrator.activities.options import Options
from narrator.dialogue.session import Session
from narrator.language.message import complaint
from narrator.storage import saves
from narrator.table.lineup import Lineup, at_difficulty, filled, seat_all, table_size, with_lines
from narrator.table.seating import Seating
from narrator.table.table import Table, restore
from personalities.profile import Profile
from personalities.roster import bot_files, load_bot, named_bot

_RECENT_SAVES = 200


def lineup_from(session: Session, options: Options) -> Lineup:
    players = table_size(max(1, len(options.name)) + len(options.bots), options.players)
    people, chosen = options.name or [session.player.name], named_bots(session, options)
    bots = at_difficulty(filled(chosen, players - len(people)), options.difficulty)
    return Lineup(seat_all(people, bots), options.open_hands)


def named_bots(session: Session, options: Options) -> list[Profile]:
    return [named_bot(reference, session.home.bots) for reference in options.bots]


def usable_bots(session: Session) -> list[Profile]:
    """Return every bot that loads. A broken file is named, and does not stop the others."""
    bots = []
    for id in bot_files(session.home.bots):
        try:
            bots.append(load_bot(id, session.home.bots))
        except Problem as problem:
            session.say(complaint(problem))
    return bots


def recognise(session: Session, table: Table) -> Table:
    """Give the table's people their ids and today's names, and its bots their lines."""
    personas = (
        session.player.recognised(p) if p.person else with_lines(p, session.home.bots)
        for p in table.lineup.personas
    )
    table.lineup = table.lineup._replace(personas=tuple(personas))
    return table


def last_table(session: Session) -> tuple[Lineup, int]:
    """Return the player's last table and who went first at it, or else the usual one."""
    home = session.home
    paths = saves.newest_first(home.saves) + saves.newest_first(home.finished)
    paths.sort(key=lambda path: saves.age(path.name), reverse=True)
    for path in paths[:_RECENT_SAVES]:
        with suppress(Problem):
            save = saves.read_save(path)
            ordinary = not any(map(save.get, ("guided", "daily", "chapter", "guests")))
            if ordinary and session.player.id in saves.owners_of(save):
                table = recognise(session, restore(save))
                return table.lineup.afresh(), table.opener
    return lineup_from(session, Options()), 0


def seating_of(session: Session, lineup: Lineup, opener: int) -> Seating:
    return Seating.of(lineup, opener, [each.bot for each in session.cast() if each.bot])


def as_flagged(seating: Seating, options: Options) -> Seating:
    """Return the table with whatever the flags say of how it plays."""
    hands = "open" if options.open_hands else seating.hands
    return replace(seating, level=options.difficulty or seating.level, hands=hands)
