"""A guest's thread on the host: from the lobby to a game, and on to the next."""

import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from narrator.activities.guests.chat import EVERYONES, room_commands
from narrator.activities.guests.member_game import MemberGame
from narrator.activities.guests.members import Guest
from narrator.activities.guests.room import Room
from narrator.activities.guests.waiting import Dismissed, QuestionCancelled, until, waiting_for
from narrator.devices.remote.device import RemoteDevice
from narrator.dialogue.dialogue import Reply
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Waiting
from narrator.dialogue.scene import Scene
from narrator.dialogue.session import ANYONE, Command, Session
from narrator.language.message import Msg
from narrator.storage.settings import Settings
from narrator.understanding.understand import warm_up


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
