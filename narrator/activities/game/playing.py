"""One game after another: a rematch, a harder one, the same deals, or back to a choice."""

from collections.abc import Sequence
from pathlib import Path

from engine import Problem
from narrator.activities.game.bot_memory import meeting
from narrator.activities.game.daily import how_the_master_did
from narrator.activities.game.review import what_next
from narrator.activities.game.setup import (
    as_flagged,
    last_table,
    lineup_from,
    recognise,
    seating_of,
)
from narrator.activities.my_box import offer_box
from narrator.activities.options import Options, read_seed
from narrator.activities.progress.scoring import add_practice, practised_now, rate_later
from narrator.activities.seating.asking import set_table
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Menu, Text
from narrator.dialogue.scene import Detour, GoTo, Stop
from narrator.dialogue.session import Session
from narrator.language.message import Msg, Quote, complaint
from narrator.language.names import is_nameless
from narrator.seats.loop import bot_seats, play
from narrator.seats.person import Person, seat_for
from narrator.storage.autosave import Autosave
from narrator.table.access import Access
from narrator.table.table import Table, deal, new_seed
from narrator.telling.banter import greetings


def new_game(session: Session, options: Options) -> None:
    if options.name or options.bots or options.players is not None:
        lineup, first = lineup_from(session, options), 0
    else:
        offer_box(session)
        seating = options.seating or set_table(
            session, as_flagged(seating_of(session, *last_table(session)), options)
        )
        lineup, first = seating.lineup, seating.opener
    play_on(session, deal(lineup, new_seed(options.seed), session.rules, first), options.record)


def quick_game(session: Session, options: Options) -> None:
    lineup, first = last_table(session)
    play_on(session, deal(lineup, new_seed(options.seed), session.rules, first))


def numbered_game(session: Session, _: Options) -> Options:
    return Options(
        "play", seed=read_seed(ask(session, Text(Msg("setup.ask-seed"), "1")).replace(" ", ""))
    )


def play_on(
    session: Session, table: Table, record: Path | None = None, resumed: Path | None = None
) -> None:
    while True:
        people = [p.name for p in recognise(session, table).lineup.personas if p.person]
        autosave = sit_down(session, people, resumed, record)
        seat = seat_for(session, Access(table, table.lineup.people))
        with session.showing(seat.scene):
            try:
                play_through(session, table, seat, autosave, back=bool(resumed) or table.begun)
                table.stop_saving()
                if not session.device.interactive:
                    return
                table = _next(session, table)
            except Detour as detour:
                table = _another(session, table, detour.command)
        record = resumed = None  # A rematch must not overwrite the record that was asked for.


def sit_down(
    session: Session, people: Sequence[str], resumed: Path | None, record: Path | None
) -> Autosave:
    """Begin to save a game of these people's. The first takes over, unless the player is one.

    The player also stays, with their settings, at a game that names nobody.
    """
    player = session.player
    named = [name for name in people if not is_nameless(name)]
    if named and player.id not in [player.called(name).id for name in people]:
        player.become(named[0])
    return session.save_game(people, resumed, record)


def play_through(
    session: Session,
    table: Table,
    seat: Person,
    autosave: Autosave,
    *,
    back: bool,
    remarks: Sequence[Quote] = (),
) -> None:
    """Play one game to its end. `remarks` come before the bots' greetings, once all have met."""
    lineup = table.lineup
    seat.welcome(back=back)
    table.save(autosave)
    with meeting(session, lineup) as pasts:
        # In a chapter, the story has made the introductions.
        known = [each for each in pasts if each.games or not lineup.chapter]
        remarks = remarks if all(each.games for each in known) else ()
        seat.be_greeted([*remarks, *greetings(known, table.variety)])
        play(table, bot_seats(table) | dict.fromkeys(lineup.people, seat))
    rate_later(session)
    if lineup.daily:
        add_practice(session, practised_now())
        session.say(*how_the_master_did(table))
    session.dialogue.wait_for_reader()  # Until its end is read, a game can be resumed.


def _next(session: Session, table: Table) -> Table:
    menu = Menu(Msg("play.again"), "rematch", "same-deals", "review", "stop", default="stop")
    if table.lineup.guided:
        menu = Menu(Msg("play.after-guided"), "adventure", "rematch", "stop", yes="adventure")
    choice = what_next(session, table, menu)
    if choice == "adventure":
        raise GoTo("adventure")
    if isinstance(choice, Table):
        return choice
    if choice == "stop":
        raise Stop
    return table.retry(0) if choice == "same-deals" else _another(session, table, choice)


def _another(session: Session, table: Table, command: str) -> Table:
    lineup = table.lineup.afresh()
    if command in ("harder", "easier"):
        try:
            seating = seating_of(session, lineup, table.opener)
            lineup = seating.stepped(1 if command == "harder" else -1).lineup
            session.say(Msg("play.harder" if command == "harder" else "play.easier"))
        except Problem as problem:
            session.say(complaint(problem))
    return deal(lineup, new_seed(), table.view(None).rules, table.opener)
