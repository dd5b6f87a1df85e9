"""Who plays a game: by the flags, by the last one, or by a change that is asked for in play."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice

from engine import Problem
from narrator.activities.options import Options
from narrator.activities.seating.asking import HOW, ask_table
from narrator.dialogue.dialogue import Reply
from narrator.dialogue.scene import GoTo
from narrator.dialogue.session import Session
from narrator.language.message import Msg, complaint
from narrator.storage import saves
from narrator.table.lineup import (
    Kind,
    Lineup,
    Seating,
    at_difficulty,
    filled,
    seat_all,
    table_size,
    with_lines,
)
from narrator.table.table import Table, restore
from narrator.understanding.intent import NotUnderstood
from narrator.understanding.wishes import Wish, Wishes, wishes_in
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
    for path in islice(saves.newest_first(home.saves, home.finished), _RECENT_SAVES):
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


def change_table(session: Session, words: str, deed: str) -> Reply:
    """Make the changes that the words name, or else that deed."""
    scene = session.scene
    if scene.has_guests:
        return [[Msg("answers.not-here"), *session.open_question()]]
    wishes: Wishes = (Wish(deed),) if deed else ()
    with suppress(NotUnderstood):
        wishes = wishes_in(session.line(words), whole=False)
    if wishes == HOW:
        wishes = ()
    if scene.has_real_cards:
        seating = Seating(tuple(who.name for who in scene.personas), kind=Kind.REAL_CARDS)
    elif scene.has_cards and any(who.person for who in scene.personas):
        seating = seating_of(session, Lineup(tuple(scene.personas), scene.has_open_hands), 0)
    else:
        seating = seating_of(session, *last_table(session))
    if agreed := ask_table(session, seating, wishes, in_a_game=scene.under_way):
        raise GoTo("table" if scene.has_real_cards else "play", seating=agreed)
    return [session.open_question()]
