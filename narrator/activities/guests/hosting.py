"""`invite`: start listening, wait for the guests, and deal one game after another."""

import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engine import HouseRules, Problem
from engine.record import Fields, expect
from narrator.activities.game.bot_memory import meeting
from narrator.activities.game.playing import sit_down
from narrator.activities.game.setup import as_flagged, named_bots, recognise
from narrator.activities.guests.admission import SHORT_ABSENCE, Admission
from narrator.activities.guests.commands import EVERYONES, HOSTS, HostCommands, room_commands
from narrator.activities.guests.directions import directions, start_listening
from narrator.activities.guests.member_thread import MemberGame, new_guest
from narrator.activities.guests.room import (
    Guest,
    Member,
    QuestionCancelled,
    Room,
    until,
    waiting_for,
)
from narrator.activities.options import Options
from narrator.activities.people import own_name
from narrator.activities.progress.scoring import rate_later
from narrator.activities.seating.asking import set_table
from narrator.devices.remote.server import serving
from narrator.devices.remote.site import Site
from narrator.dialogue.prompt import ask, confirm
from narrator.dialogue.question import Menu, Waiting
from narrator.dialogue.scene import Scene, Stop
from narrator.dialogue.session import Session
from narrator.language.message import Msg
from narrator.storage.host_address import EVERYWHERE, Endpoint, usual_endpoint
from narrator.storage.saves import read_save
from narrator.table.lineup import Kind, Lineup, Seating, at_difficulty, filled, seat_all, table_size
from narrator.table.table import Table, deal, new_seed, restore
from narrator.telling.banter import greetings
from personalities.profile import Profile

SEED_BITS = 128  # With fewer, a guest could search for the seed that gives their hand.
LONELY_SECONDS = 60
_ENDING_SECONDS = 3  # for the guests to be told it, before a piped host leaves


class Invitation(NamedTuple):
    names: list[str]  # at the host's keyboard; with none, the host only narrates
    guests: int
    players: int
    bots: Sequence[Profile]
    options: Options


def invite(session: Session, options: Options) -> Options | None:
    if path := _game_to_go_on_with(session):
        return Options("resume", file=path, record=options.record)
    names, bots, guests = options.name, named_bots(session, options), options.guests
    seated, open_hands = bool(names) or not options.no_seat, options.open_hands
    if guests is None and session.device.interactive:
        people = tuple(names or ([own_name(session)] if seated else []))
        seating = as_flagged(Seating(people, tuple(bots), Kind.GUESTS).with_guests(1), options)
        if options.players:
            seats = table_size(seating.humans + len(bots), options.players)
            seating = seating.with_bot_count(seats - seating.humans)
        seating = set_table(session, seating)
        names, bots, guests = [*seating.people], seating.bots, seating.guests
        seated, open_hands = bool(names), seating.open_hands
        options = replace(options, players=None, difficulty=None)
    names, guests = names or ([session.player.name] if seated else []), guests or 1
    players = table_size(len(names) + guests + len(bots), options.players)
    plan = Invitation(names, guests, players, bots, replace(options, open_hands=open_hands))
    endpoint = usual_endpoint(
        session.home, options.listen or EVERYWHERE, options.port, options.code
    )
    with _opened(session, plan, endpoint, session.rules) as room:
        _lobby(room)
        _games(room, plan, room.seat(partial(_deal, session, plan)), None)
    return None


def _game_to_go_on_with(session: Session) -> Path | None:
    """Offer the player's last game, if it has guests, whose seats are waiting for them."""
    path = session.home.saves / session.player.record.save
    if not session.device.interactive:
        return None
    try:
        personas = restore(save := read_save(path)).lineup.personas
    except Problem:
        return None
    question = Msg("guests.go-on", seats=personas)
    return path if "guests" in save and confirm(session, question) else None


def reopen(session: Session, table: Table, save: Fields, path: Path, record: Path | None) -> None:
    """Go on with a saved game, whose guests' seats wait for their tokens."""
    saved, lineup = [expect(g, dict) for g in expect(save.get("guests"), list)], table.lineup
    keys = [expect(guest.get("key"), str) for guest in saved]
    names = [persona.name for persona in lineup.personas if persona.person]
    if (own := len(names) - len(keys)) < 0 or not "".join(keys).isascii():
        raise Problem("not-a-record")
    bots = [persona.bot for persona in lineup.personas if persona.bot]
    options = Options(open_hands=lineup.open_hands, record=record)
    plan = Invitation(names[:own], len(keys), len(lineup.personas), bots, options)

    def prepare(
        room: Room, admission: Admission, guest_called: Callable[[str, str], Guest]
    ) -> None:
        room.guests = [*map(guest_called, names[own:], keys)]
        room.seat(lambda _: table)
        for guest, fields in zip([*room.guests], saved, strict=True):
            guest.returned = True
            if fields.get("gone") is True:
                admission.removed.add(guest.key)
                room.dismiss(guest, "removed")
            admission.miss(guest, SHORT_ABSENCE)

    endpoint = Endpoint.from_data(save.get("door"))
    with _opened(session, plan, endpoint, table.view(None).rules, prepare) as room:
        _games(room, plan, table, path)


@contextmanager
def _opened(
    session: Session,
    plan: Invitation,
    endpoint: Endpoint,
    rules: HouseRules,
    prepare: Callable[[Room, Admission, Callable[[str, str], Guest]], None] = lambda *_: None,
) -> Iterator[Room]:
    def leave(guest: Guest, command: str) -> None:
        guest.device.dismiss("left", menu=command == "menu")
        admission.leave(guest)

    listener, endpoint = start_listening(session, endpoint)
    host = Member(session, plan.names[0] if plan.names else session.label(Msg("guests.narrator")))
    room = Room(host, plan.names, endpoint, plan.guests)
    lobby = Scene((*EVERYONES, *HOSTS), rules, has_guests=True)
    admission = Admission(room, guest_called := partial(new_guest, room, leave))
    commands = room_commands(room, host) | HostCommands(room, admission).commands()
    with ExitStack() as stack:
        stack.enter_context(session.showing(lobby, commands, save_fields=room.save_fields))
        prepare(room, admission, guest_called)
        stack.enter_context(serving(listener, admission, Site(session.language, alone=False)))
        try:
            session.tell(directions(session, endpoint))
            yield room
        finally:
            # If the machine is stopping us, the guests should keep trying.
            if not (isinstance(sys.exception(), SystemExit)):
                for guest in room.guests:
                    guest.device.dismiss("saved" if room.playing else "over")


def _lobby(room: Room) -> None:
    def nobody_came() -> None:
        if not room.guests and room.in_lobby:
            room.host.notify(Msg("guests.nobody"))

    session, lonely = room.host.session, threading.Timer(LONELY_SECONDS, nobody_came)
    room.in_lobby = True
    lonely.daemon = True
    lonely.start()
    session.say(Msg("guests.how"))
    while (awaited := room.awaited) > 0:
        with suppress(QuestionCancelled), until(room.host, lambda: room.awaited != awaited):
            question = Msg("guests.lobby", what=waiting_for(room, room.host))
            if ask(session, Waiting(question, "start")) == "start":
                if _has_players(room):
                    break
                session.say(Msg("guests.none"))
    lonely.cancel()
    room.host.say_notices()


def _has_players(room: Room) -> bool:
    return bool(room.names) or any(not guest.has_left for guest in room.guests)


def _deal(session: Session, plan: Invitation, names: list[str]) -> Table:
    empty = max(plan.players, len(names)) - len(names)
    bots = at_difficulty(filled(plan.bots[:empty], empty), plan.options.difficulty)
    lineup = Lineup(seat_all(names, bots), plan.options.open_hands)
    return recognise(session, deal(lineup, new_seed(plan.options.seed, SEED_BITS), session.rules))


def _games(room: Room, plan: Invitation, table: Table, resumed: Path | None) -> None:
    session = room.host.session
    while True:
        member_game = MemberGame(room, room.host, table, (*EVERYONES, *HOSTS))
        table.save(sit_down(session, plan.names, resumed, plan.options.record))
        with meeting(session, table.lineup) as pasts:
            room.advance(room.host)
            member_game.play(back=bool(resumed), greetings=greetings(pasts, table.variety))
        table.stop_saving()
        rate_later(session)
        if not session.device.interactive:
            deadline = time.monotonic() + _ENDING_SECONDS
            for guest in (guest for guest in room.guests if guest.present):
                guest.told_all.wait(deadline - time.monotonic())
            return
        menu = Menu(Msg("guests.again"), "rematch", "review", "stop", default="stop")
        if member_game.afterwards(menu) == "stop":
            raise Stop
        plan, resumed = plan._replace(options=replace(plan.options, seed=None, record=None)), None
        if not _has_players(room):
            _lobby(room)
        table = room.seat(partial(_deal, session, plan))
        for guest in (g for g in room.guests if g.missed and not g.stand_in):
            room.host.notify(Msg("guests.away", name=guest.name), Msg("guests.stand-in-how"))
