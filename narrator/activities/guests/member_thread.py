"""What each member's own thread does: their part in a game, and for a guest the lobby too."""

import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from engine import Problem, View
from narrator.activities.game.review import what_next
from narrator.activities.guests.commands import EVERYONES, room_commands
from narrator.activities.guests.room import (
    Dismissed,
    Guest,
    Member,
    QuestionCancelled,
    Room,
    until,
    waiting_for,
)
from narrator.devices.remote.device import RemoteDevice
from narrator.dialogue.dialogue import Reply
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Menu, Waiting
from narrator.dialogue.scene import Detour, Scene
from narrator.dialogue.session import ANYONE, Command, Session
from narrator.language.message import Msg, Quote, complaint
from narrator.seats.person import Person, seat_for
from narrator.seats.scene import Surroundings
from narrator.storage.settings import Settings
from narrator.table.access import Access
from narrator.table.table import Table
from narrator.telling.viewpoint import Query
from narrator.understanding.understand import warm_up


class MemberGame:
    def __init__(self, room: Room, member: Member, table: Table, extras: Sequence[str]) -> None:
        self._room, self._member, self._table, self._extras = room, member, table, extras
        self._session, self._seats = member.session, member.seats
        self._person = self._seated()

    def play(self, *, back: bool, greetings: Sequence[Quote] = ()) -> None:
        member, table = self._member, self._table
        member.returned = False
        self._person.welcome(back=back)
        self._person.be_greeted(greetings)
        while True:
            if self._person.scene.personas is not table.lineup.personas:  # Someone was renamed.
                told, self._person = self._person.told, self._seated()
                self._person.told = told
            if member.returned:
                member.returned = False
                self._person.follow()
                self._person.welcome(back=True)
            view = table.view(None)  # Before the telling, which must not lag behind it.
            self._person.follow()
            if not view.waiting:
                return
            with self._session.showing(self._person.scene):
                self._step(view)

    def afterwards(self, menu: Menu) -> str:
        """Ask what comes next. Return the choice, or nothing if another game has been dealt."""
        session, table, member = self._session, self._table, self._member
        while self._room.table is table:
            if member.returned:
                member.returned = False
                scene = self._person.scene
                session.say(*scene.turn(), *scene.about(Query("leader")), *scene.scores())
            changed = until(member, lambda: self._room.table is not table or member.returned)
            with suppress(QuestionCancelled), changed, session.showing(self._person.scene):
                choice = what_next(session, table, menu, self._seats)
                if choice != "waiting":
                    return str(choice)
        return ""

    def _step(self, before: View) -> None:
        room, member, person = self._room, self._member, self._person
        own = [seat for seat in before.waiting if seat in self._seats]

        def has_changed() -> bool:
            view = self._table.view(None)
            turn = [seat for seat in view.waiting if seat in self._seats]
            # An open hand's pass is news, but no reason to drop one's own half-made pass.
            news = view.events != before.events or (
                not own and person.scene.shared_view.events != person.told
            )
            renamed = person.scene.personas is not self._table.lineup.personas
            return member.returned or renamed or news or turn != own

        with suppress(QuestionCancelled), until(member, has_changed):
            try:
                if own:
                    person.take_turn(own[0])
                else:
                    ask(self._session, Waiting(waiting_for(room, member)))
                    return
            except Detour:  # The only one here is `undo`.
                self._session.say(Msg("play.pass-taken-back"))
            except Problem as problem:  # A stand-in was quicker.
                self._session.say(complaint(problem))
            room.advance(member)

    def _seated(self) -> Person:
        around = Surroundings(afterwards=("review", "replay"), extras=self._extras, has_guests=True)
        return seat_for(self._session, Access(self._table, self._seats), around)


def new_guest(room: Room, leave: Callable[[Guest, str], None], name: str, key: str) -> Guest:
    """Give a guest a session and a thread. `leave` is told the command that they left with."""

    def leaving(command: str, _: Session, words: str) -> Reply:
        leave(guest, command)
        return []

    host = room.host.session
    device = RemoteDevice(Settings(mode="voice", box=host.rules))
    guest = Guest(Session(device, host.commands, None, host.jobs), device, name, key)
    exits = {
        "quit": Command(partial(leaving, "quit"), ANYONE),
        "menu": Command(partial(leaving, "menu"), ANYONE, leaves=True),
    }
    commands = room_commands(room, guest) | exits
    threading.Thread(target=_visit, args=[room, guest, commands], daemon=True).start()
    return guest


def _visit(room: Room, guest: Guest, commands: Mapping[str, Command]) -> None:
    session, lobby = guest.session, Scene(EVERYONES)
    while guest not in room.guests or not guest.present:  # Until then, their language is not known.
        guest.device.wake.wait()
        guest.device.wake.clear()
        if guest.dismissed:
            return
    session.jobs.add(f"warm-up {session.language}", warm_up(session.language))
    with suppress(Dismissed), session.showing(lobby, commands):
        if not guest.returned:
            session.say(Msg("guests.welcome", name=guest.name))
        while not guest.seats:
            _wait_for_a_deal(room, guest)
        while True:
            with room.lock:  # The deal is whole by now.
                table, back = room.table, guest.returned
            assert table
            member_game = MemberGame(room, guest, table, EVERYONES)
            member_game.play(back=back)
            guest.told_all.set()
            member_game.afterwards(Waiting(Msg("guests.over"), "review"))


def _wait_for_a_deal(room: Room, guest: Guest) -> None:
    awaited, guest.returned = room.awaited, False
    changed = until(guest, lambda: guest.seats or guest.returned or room.awaited != awaited)
    with suppress(QuestionCancelled), changed:
        ask(guest.session, Waiting(waiting_for(room, guest)))
