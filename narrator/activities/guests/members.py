"""Those in the room: the host and the guests."""

import threading
import time
from collections import deque
from collections.abc import Sequence
from hashlib import sha256

from narrator.devices.remote.device import Channel, RemoteDevice
from narrator.devices.remote.messages import Hello
from narrator.dialogue.session import Session
from narrator.language.message import Msg
from narrator.language.names import name_key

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
