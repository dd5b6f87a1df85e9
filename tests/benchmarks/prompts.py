"""Each kind of prompt at which lines are tried, and how many of every sixty are tried there."""

import os
from contextlib import suppress
from tempfile import TemporaryDirectory
from unittest.mock import patch

from engine.rules import DEFAULT_RULES
from narrator.activities.guests.commands import EVERYONES, room_commands
from narrator.activities.guests.member_thread import MemberGame
from narrator.activities.guests.room import Guest, Member, Room
from narrator.app import program
from narrator.app.commands import COMMANDS
from narrator.dialogue.dialogue import Leave
from narrator.dialogue.session import Session
from narrator.jobs import Jobs
from narrator.storage.home import Home
from narrator.table.lineup import Lineup, filled, seat_all
from narrator.table.table import deal
from tests.support.device import Scripted, scripted

PEOPLE = {
    "en": ["Maya", "Leo", "Mum", "Granny"],
    "ru": ["Майя", "Лёва", "Мама", "Бабушка"],
    "lv": ["Maija", "Leo", "Mamma", "Ome"],
}
GAME = "play --name {0} --players 4 --seed 431"
TABLE = "table --name {1} --name {2} --name {3}"
ROUND_ONE = ["", "guide", "", "", "1", "0", "0", "", "4", "5", "3"]
SET_UP = ["{0}", "menu", "new game"]
# The share, the arguments, and the lines that lead there. With None, a whole game is played.
PROMPTS = {
    "name": (2, "", []),
    "played": (3, "", ["{0}"]),
    "menu": (6, "", ["{0}", "menu"]),
    "table": (3, "", SET_UP),
    "bigger-table": (2, "", [*SET_UP, "add {1}"]),
    "keep": (7, GAME, []),
    "left": (4, GAME, ["auto", "wolf"]),
    "attack": (8, GAME, ["auto"] * 2),
    "over": (5, GAME, None),
    "lesson": (3, "learn 1 --name {0}", []),
    "puzzle": (3, "practice dog --name {0} --seed 2", []),
    "solved": (2, "practice dog --name {0} --seed 2", ["auto"]),
    "adventure": (4, "adventure --name {0} --seed 1", []),
    "wolves": (2, TABLE, [*ROUND_ONE, "", ""]),
    "raid": (0, TABLE, [*ROUND_ONE, "", "", "1", "0", "1"]),
    "sheep": (3, TABLE, [*ROUND_ONE, "", "", "0", "0", "0", "6"]),
    "guest": (3, None, ["auto"]),
}


class Listener(Scripted):
    """Plays up to a prompt, and there calls `visit` with the session in place of answering."""

    line = True  # As a guest, it is connected.

    def __init__(self, lines, language, visit):
        super().__init__(interactive=True, language=language, mode="reader")
        self._script, self._visit = lines, visit

    def open(self, *args):
        self.session = Session(*args)
        return self.session

    def read(self, prompt):
        key = self.session.question.ask.key
        if key == "setup.offer-box":
            return ""
        if self._script is None and key != "play.again":
            return "auto"
        if self._script:
            return self._script.pop(0)
        self.heard = self.text
        self._visit(self.session)
        raise EOFError


def at_prompt(name, language, visit):
    """Return all that was said on the way there."""
    (_, command, lines), people = PROMPTS[name], PEOPLE[language]
    device = Listener(lines and [line.format(*people) for line in lines], language, visit)
    with (
        TemporaryDirectory() as home,
        patch.dict(os.environ, SWIPSHEEP_HOME=home, SWIPSHEEP_RAISE="1"),
    ):
        if command is None:
            as_a_guest(device, people)
        else:
            with patch.object(program, "Session", device.open):
                program.run(device, Home.usual(), Jobs(), command.format(*people).split())
    return device.heard


def as_a_guest(device, people):
    room = Room(Member(scripted(), people[2]), [people[2]], None, 2)
    session = device.open(device, COMMANDS, None, Jobs())
    other = Listener([], "en", None)
    room.guests = [
        Guest(session, device, people[0], ""),
        Guest(other.open(other, COMMANDS, None, Jobs()), other, people[1], ""),
    ]
    table = room.seat(lambda names: deal(Lineup(seat_all(names, filled([], 1))), 3, DEFAULT_RULES))
    with suppress(Leave), session.showing(None, room_commands(room, room.guests[0])):
        MemberGame(room, room.guests[0], table, EVERYONES).play(back=False)
