"""The machine that the family shares: its disk, its clock, its database and its luck.

Python tells an audit hook of every file operation, so the program needs no seam for a fault.
"""

import errno
import os
import sqlite3
import sys
import threading
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from random import Random
from unittest.mock import patch

import time_machine

from engine import Problem
from narrator.app.activity_table import ACTIVITIES, Activity
from narrator.dialogue.dialogue import Dialogue
from narrator.dialogue.scene import Stop
from narrator.dialogue.session import Session
from narrator.telling.story import Story
from personalities.bot import dice_for
from personalities.mind import LIGHT_EFFORT, weigh
from personalities.mind.opinion import Opinion
from tests.family.window import Killed, Window

# Each needs a socket or a process, so the family gets no further than choosing it.
OUT_OF_REACH = {"invite", "join", "phone", "browser", "add-voice", "simulate"}
_CHANGES = {"os.rename", "os.remove", "os.mkdir", "os.rmdir", "sqlite3.connect"}
_running = None


class Machine(ExitStack):
    def __init__(self, folder, seed):
        super().__init__()
        self.folder, self.full, self.holder = folder, False, None
        self.begun, self.ended = set(), set()  # activities
        self._now, self._error = datetime(2027, 3, 1, 18, tzinfo=UTC), timedelta()
        self._luck = Random(seed)

    def __enter__(self):
        global _running
        _running = self
        self._clock = self.enter_context(time_machine.travel(self._now, tick=False))
        self.enter_context(patch.dict(os.environ, HOME=str(self.folder), SWIPSHEEP_RAISE="1"))
        for name, stand_in in {
            "os.urandom": self._luck.randbytes,
            "narrator.table.table.os": os,
            "os.fsync": lambda _: None,  # A kill loses nothing that the system has been given.
            "narrator.devices.terminal.system.open_folder": lambda _: False,
            "narrator.activities.guests.directions.listening_socket": _out_of_reach,
            # Nothing waits for real time, and the bots and the rating think less deeply.
            "narrator.storage.database.PATIENCE": 0,
            "narrator.seats.person.HELD_KEY": 0,
            "personalities.bot.FULL_EFFORT": LIGHT_EFFORT,
            "narrator.table.coach.opinion": _quick_opinion,
        }.items():
            self.enter_context(patch(name, stand_in))
        self._listen_in()
        self.callback(self.free_database)
        return super().__enter__()

    def pass_time(self, **span):
        self._now += timedelta(**span)
        self._clock.move_to(self._now + self._error)

    def set_clock(self, year=None):
        """Make the clock wrong, or with no year put it right."""
        self._error = datetime(year, 1, 2, tzinfo=UTC) - self._now if year else timedelta()
        self.pass_time()

    def hold_database(self):
        if not self.holder and (path := self.folder / "progress.db").exists():
            self.holder = sqlite3.connect(path)
            self.holder.execute("BEGIN EXCLUSIVE")

    def free_database(self):
        if self.holder:
            self.holder.close()
        self.holder = None

    def _listen_in(self):
        """Let each window note its session, what is said in it, and what is begun and ended."""
        say, begin, load = Dialogue.say, Session.__init__, Activity.load
        paragraphs = Story.paragraphs
        names = {id(row): name for name, row in ACTIVITIES.items()}

        def noting_say(dialogue, *messages, **how):
            threading.current_thread().heard += messages
            say(dialogue, *messages, **how)

        def noting_story(*given):
            for paragraph in paragraphs(*given):
                threading.current_thread().of_a_round += paragraph
                yield paragraph

        def noting_begin(session, *given):
            threading.current_thread().session = session
            begin(session, *given)

        def noting_load(row):
            def entry(session, options):
                if name in OUT_OF_REACH:
                    _out_of_reach()
                try:
                    following = load(row)(session, options)
                except Stop:
                    self.ended.add(name)
                    raise
                self.ended.add(name)
                return following

            self.begun.add(name := names[id(row)])
            return entry

        self.enter_context(patch.object(Dialogue, "say", noting_say))
        self.enter_context(patch.object(Story, "paragraphs", noting_story))
        self.enter_context(patch.object(Session, "__init__", noting_begin))
        self.enter_context(patch.object(Activity, "load", noting_load))


def _out_of_reach(*_):
    raise Problem("needs-computer")


def _quick_opinion(seed, view):
    return Opinion(view, weigh(view, dice_for(seed, view, "advice"), LIGHT_EFFORT), seed)


def _audit(event, given):
    if not isinstance(window := threading.current_thread(), Window):
        return
    assert not event.startswith(("socket.", "subprocess.")), event
    writes = event == "open" and given[2] & (os.O_WRONLY | os.O_RDWR)
    if not (writes or event in _CHANGES) or "__pycache__" in str(given[0]):
        return
    if window.files_left is not None:
        window.files_left -= 1
        window.killed |= window.files_left < 0
    if window.killed:
        raise Killed
    if window.read_only and event != "sqlite3.connect":
        raise OSError(errno.EROFS, "Read-only file system")
    if _running.full and writes:
        raise OSError(errno.ENOSPC, "No space left on device")


sys.addaudithook(_audit)
