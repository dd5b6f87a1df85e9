"""Who is here, and the table that they share. Any thread may call."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from engine import Problem
from engine.record import Fields
from narrator.activities.guests.members import Guest, Member
from narrator.language.message import Msg
from narrator.language.names import name_key
from narrator.seats.loop import bot_seats
from narrator.storage.host_address import Endpoint
from narrator.table.access import Access
from narrator.table.table import Table


class Room:
    def __init__(self, host: Member, names: list[str], endpoint: Endpoint, wanted: int) -> None:
        self.host, self.endpoint, self.wanted = host, endpoint, wanted
        self.names = names  # of the people at the host's own keyboard
        self.guests: list[Guest] = []
        self.table: Table | None = None
        self.in_lobby = True
        self.lock = threading.RLock()  # over who is here; it is never held for long
        self._bots_lock = threading.Lock()
        self._seated: list[Guest] = []
        self._woken_at: tuple[Table, int] | None = None

    @property
    def playing(self) -> bool:
        return self.table is not None and self.table.mover is not None

    @property
    def awaited(self) -> int:
        return self.wanted - sum(guest.present for guest in self.guests)

    def tell(self, message: Msg, *, but: Member | None = None) -> None:
        for member in self.members(but):
            member.notify(message)

    def dismiss(self, guest: Guest, why: str) -> None:
        with self.lock:
            guest.dismissed = guest.stand_in = True
            self.guests = [other for other in self.guests if other is not guest]
        guest.device.dismiss(why)
        guest.wake()

    def rename(self, guest: Guest, name: str) -> None:
        """Give a guest a new name, at the table too. Raise Problem if it is someone else's."""
        with self.lock:
            seated = self.table.lineup.personas if self.table else ()
            names = {*self.names, *(g.name for g in self.guests), *(p.name for p in seated)}
            if name_key(name) in map(name_key, names - {guest.name}):
                raise Problem("name-taken")
            guest.name = name
            if self.table:
                personas = (
                    persona._replace(name=name) if seat in guest.seats else persona
                    for seat, persona in enumerate(seated)
                )
                self.table.lineup = self.table.lineup._replace(personas=tuple(personas))

    def free_seats(self) -> None:
        """Let go of the guests who have left, once they hold no cards."""
        with self.lock:
            for guest in [guest for guest in self.guests if guest.has_left and not self.playing]:
                self.dismiss(guest, "left")

    def seat(self, deal: Callable[[list[str]], Table]) -> Table:
        """Deal a game, with the guests seated after the host's own people."""
        with self.lock:
            self.free_seats()
            self._seated = [*self.guests]
            table = deal([*self.names, *(guest.name for guest in self._seated)])
            self.host.seats = range(len(self.names))
            for seat, guest in enumerate(self._seated, len(self.names)):
                guest.seats, guest.stood_in = [seat], False
                guest.told_all.clear()
            self.table, self.in_lobby = table, False
            return table

    def advance(self, mover: Member | None = None) -> None:
        """Let the bots and the stand-ins move, and then wake those who have something to hear."""
        if table := self.table:
            with self._bots_lock:
                bots = bot_seats(table)
                while (seat := self._next_unattended(table)) is not None:
                    with suppress(Problem):  # The guest has come back, and was quicker.
                        if seat in bots:
                            bots[seat].take_turn(seat)
                        else:
                            view = (access := Access(table, [seat])).view(seat)
                            if view.moves:
                                access.move(view, access.best(seat, view.moves))
                                self._seated[seat - len(self.names)].stood_in = True
                public = table, len(table.view(None).events)
                news, self._woken_at = public != self._woken_at, public
            if news or table.lineup.open_hands:  # A secret pass is no news.
                for member in self.members(mover):
                    member.wake()

    def save_fields(self) -> Fields:
        guests = [{"key": guest.key, "gone": guest.dismissed} for guest in self._seated]
        return {"door": self.endpoint._asdict(), "guests": guests}

    def _next_unattended(self, table: Table) -> int | None:
        covered = [seat for guest in self._seated if guest.stand_in for seat in guest.seats]
        waiting, personas = table.view(None).waiting, table.lineup.personas
        return next((seat for seat in waiting if seat in covered or personas[seat].bot), None)

    def members(self, but: Member | None) -> Iterator[Member]:
        return (member for member in [self.host, *self.guests] if member is not but)
