"""Who is here, the table that they share, and their waiting for each other."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import sha256

from engine import Problem
from engine.record import Fields
from narrator.devices.remote.device import Channel, RemoteDevice
from narrator.devices.remote.messages import Hello
from narrator.dialogue.session import Session
from narrator.language.message import Msg
from narrator.language.names import name_key
from narrator.seats.loop import bot_seats
from narrator.storage.host_address import Endpoint
from narrator.table.access import Access
from narrator.table.table import Table

_MOST_NOTICES = 30
_CHAT_LINES, _CHAT_SECONDS = 5, 10


class Member:
    def __init__(self, session: Session, name: str) -> None:
        self.session, self.name = session, name
        self.seats: Sequence[int] = ()  # at the latest table
        self.returned = False  # and has yet to hear the recap
        self.dismissed = False
        self._notices: deque[Sequence[Msg]] = deque(maxlen=_MOST_NOTICES)
        self._chatted: deque[float] = deque(maxlen=_CHAT_LINES)

    def wake(self) -> None:
        self.session.device.wake.set()

    def notify(self, *messages: Msg) -> None:
        """Leave a notice for their own thread to say. Any thread may call."""
        self._notices.append(messages)
        self.wake()

    def hear(self, chat: Msg) -> None:
        self.notify(chat)

    def say_notices(self) -> None:
        while self._notices:
            self.session.say(*self._notices.popleft(), aside=True)

    def may_chat(self) -> bool:
        now = time.monotonic()
        if len(self._chatted) == _CHAT_LINES and now < self._chatted[0] + _CHAT_SECONDS:
            return False
        self._chatted.append(now)
        return True


class Guest(Member):
    def __init__(self, session: Session, device: RemoteDevice, name: str, key: str) -> None:
        super().__init__(session, name)
        self.device = device
        self.key = key  # of their token; empty while the seat waits for whoever has the name
        self.known_as = {name_key(name)}  # Any other name that they give is a correction.
        self.stand_in = self.stood_in = self.has_left = False
        self._chats: deque[tuple[float, Msg]] = deque(maxlen=_MOST_NOTICES)
        self.missed = False  # The others have been told that they are away.
        self.absence: threading.Timer | None = None
        self.told_all = threading.Event()  # the ending of the latest game

    @property
    def present(self) -> bool:
        return self.device.line is not None

    def hear(self, chat: Msg) -> None:
        self._chats.append((time.monotonic(), chat))
        super().hear(chat)

    def come_back(self, line: Channel, hello: Hello) -> None:
        """Connect the guest, with all that was said since their last sign of life."""
        self._notices.clear()
        if self.stood_in:
            self._notices.append([Msg("guests.bot-played")])
        self._notices += ([chat] for at, chat in [*self._chats] if at > self.device.heard_at)
        self.device.connect(line, hello)
        self.key, self.device.heard_at = key_of(hello.token), time.monotonic()
        self.stand_in = self.stood_in = self.has_left = False
        if self.absence:
            self.absence.cancel()


def key_of(token: str) -> str:
    """Return the token's hash, which a save holds in its place."""
    return sha256(token.encode()).hexdigest()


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


class QuestionCancelled(Exception):
    """Things have changed, so the open question is dropped."""


class Dismissed(Exception):
    """The guest has no place here any more."""


@contextmanager
def until(member: Member, has_changed: Callable[[], object]) -> Iterator[None]:
    """Within it, news is said between lines, and a change raises QuestionCancelled."""

    def on_wake() -> None:
        if member.dismissed:
            raise Dismissed
        member.say_notices()
        if has_changed():
            raise QuestionCancelled

    with member.session.showing(on_wake=on_wake):
        member.session.device.wake.clear()
        on_wake()
        yield


def waiting_for(room: Room, member: Member) -> Msg:
    if room.in_lobby or not room.table:
        missing = room.awaited
        return (
            Msg("guests.waiting-guests", count=missing) if missing else Msg("guests.waiting-host")
        )
    waiting = room.table.view(None).waiting
    others = [room.table.lineup.personas[seat] for seat in waiting if seat not in member.seats]
    if not waiting:
        return Msg("guests.waiting-you" if member is room.host else "guests.waiting-host")
    if len(others) == len(waiting):
        return Msg("guests.waiting", names=others)
    return Msg("guests.waiting-you-and", names=others) if others else Msg("guests.waiting-you")
