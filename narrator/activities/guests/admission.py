"""Who comes in, who has gone, and what the others hear of it."""

import hmac
import threading
import time
from collections.abc import Callable

from engine import Problem
from narrator.activities.guests.room import Guest, Room, key_of
from narrator.devices.remote.device import Channel, RemoteDevice
from narrator.devices.remote.messages import VERSION, Hello, encode
from narrator.language.message import Msg
from narrator.language.names import introduced, name_key
from narrator.storage.host_address import plain_code
from personalities.text.plain import checked_name

SHORT_ABSENCE = 20  # seconds
_LATELY = 60


def is_the_code(given: str, code: str) -> bool:
    return hmac.compare_digest(key_of(plain_code(given)), key_of(plain_code(code)))


class Admission:
    def __init__(self, room: Room, new_guest: Callable[[str, str], Guest]) -> None:
        """`new_guest` takes a name and a key, and gives the guest a thread."""
        self._room, self._new_guest = room, new_guest
        self.removed: set[str] = set()  # keys
        self._knocked: set[Guest] = set()
        self._left_at: dict[str, float] = {}  # by name

    def knows(self, token: str) -> bool:
        return self._holder(token) is not None

    def is_the_code(self, code: str) -> bool:
        return is_the_code(code, self._room.endpoint.code)

    def admit(self, hello: Hello, line: Channel) -> RemoteDevice:
        room, name = self._room, checked_name(introduced(hello.name)[0])
        with room.lock:
            if key_of(hello.token) in self.removed:
                raise Problem("removed")
            known = self._holder(hello.token) or self._same_device(hello, name)
            if known and name_key(name) not in known.known_as:
                self._correct(known, name)
            known = known or self._namesake(name)
            guest = known or self._newcomer(name, hello)
            line.send(encode("welcome", version=VERSION, name=guest.name, alone=False))
            guest.returned = known is not None
            guest.come_back(line, hello)
            if not known:  # before the news, which wakes the host to count the guests
                room.guests.append(guest)
            if guest.missed or not known:
                news = Msg("guests.back" if known else "guests.arrived", name=guest.name)
                room.tell(news, but=guest)
            elif room.in_lobby and not room.awaited:
                room.host.wake()  # The game can begin.
            guest.missed = False
            self._knocked.discard(guest)
        guest.wake()
        return guest.device

    def part(self, device: RemoteDevice, *, for_good: bool) -> None:
        for guest in [guest for guest in self._room.guests if guest.device is device]:
            if for_good:
                self.leave(guest)
            else:
                self.miss(guest, SHORT_ABSENCE)

    def leave(self, guest: Guest) -> None:
        """Note that a guest has given the seat up. One who keeps coming and going is no news."""
        now, key = time.monotonic(), name_key(guest.name)
        if not guest.has_left:
            guest.has_left, again = True, now < self._left_at.get(key, -_LATELY) + _LATELY
            self._left_at = {k: at for k, at in self._left_at.items() if now < at + _LATELY}
            self._left_at[key] = now
            self.miss(guest, SHORT_ABSENCE if again else 0)

    def miss(self, guest: Guest, after: float) -> None:
        if guest.absence:
            guest.absence.cancel()
        guest.absence = threading.Timer(after, self._announce_absence, [guest])
        guest.absence.daemon = True
        guest.absence.start()

    def _announce_absence(self, guest: Guest) -> None:
        room = self._room
        with room.lock:
            if guest.present or guest.dismissed or guest.missed:
                return
            guest.missed = True
            room.tell(Msg("guests.left" if guest.has_left else "guests.away", name=guest.name))
            room.free_seats()
            if room.playing and not guest.stand_in:
                room.host.notify(Msg("guests.stand-in-how"))

    def _holder(self, token: str) -> Guest | None:
        key = key_of(token)
        return next((g for g in self._room.guests if hmac.compare_digest(g.key, key)), None)

    def _same_device(self, hello: Hello, name: str) -> Guest | None:
        """Find the seat that this device took under another name, if it is the same person's."""
        guest = self._holder(hello.earlier)
        corrects = guest and not (guest.present or guest.seats)
        return guest if guest and (corrects or name_key(name) in guest.known_as) else None

    def _correct(self, guest: Guest, name: str) -> None:
        news = Msg("guests.renamed", name=guest.name, word=name)
        self._room.rename(guest, name)
        self._room.tell(news, but=guest)
        guest.known_as = {name_key(name)}

    def _namesake(self, name: str) -> Guest | None:
        """Find the seat that the host has opened to whoever has its name."""
        room = self._room
        if name_key(name) in map(name_key, room.names):
            raise Problem("name-taken")
        room.free_seats()
        for guest in (guest for guest in room.guests if name_key(guest.name) == name_key(name)):
            if not guest.key:
                return guest
            if not guest.present and guest not in self._knocked:
                self._knocked.add(guest)
                room.host.notify(Msg("guests.knock", name=guest.name))
            raise Problem("name-taken")
        return None

    def _newcomer(self, name: str, hello: Hello) -> Guest:
        room = self._room
        if sum(not guest.has_left for guest in room.guests) >= room.wanted:
            raise Problem("table-full")
        if room.playing:
            raise Problem("table-busy")
        return self._new_guest(name, key_of(hello.token))
