"""The host's end of a guest's device. It outlives any one connection."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Protocol

from engine.record import Fields, expect
from narrator.devices.device import PAGE, TERMINAL, WOKEN, Arrival, Device, Input, Late, Prompt
from narrator.devices.remote.messages import (
    OWN_SETTINGS,
    VERSION,
    GuestReply,
    Hello,
    Voices,
    encode,
)
from narrator.devices.remote.turns import passage_data, prompt_data
from narrator.language.message import Msg, Passage, Sentence
from narrator.language.names import introduced
from narrator.storage.players import KnownPlayer
from narrator.storage.settings import Changes, Settings
from personalities.text.plain import checked_name

_VOICES_WAIT = 10


class Channel(Protocol):
    """One connection. Neither call waits."""

    def send(self, message: str) -> None: ...

    def close(self, last_message: str) -> None: ...


class RemoteDevice(Device):
    remembers = OWN_SETTINGS
    page_traits = PAGE

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.line: Channel | None = None
        self._lock = threading.RLock()
        self._passages: list[Fields] = []
        self._orders: Fields = {}  # for the next turn
        self._replies: deque[GuestReply] = deque()
        self._voices: SimpleQueue[Voices] = SimpleQueue()
        self._own_number = self._number = self._answered = 0  # of prompts
        self._unanswered: Sequence[Sentence] | None = None
        self._shown_on: Channel | None = None
        self._arrival: Arrival | None = None
        self.heard_at = 0.0  # when the far end last gave a sign of life

    def connect(self, line: Channel, hello: Hello) -> None:
        with self._lock:
            if self.line:
                self.line.close(encode("closed", why="moved"))
            self.settings.update(hello.settings)
            self._passages, self._orders = [], {}
            self.line, self.interactive = line, hello.interactive
            self.traits = self.page_traits if hello.draws else TERMINAL
            if hello.last > self._number:  # This host has started again since.
                self._number, self._answered, self._own_number = hello.last, hello.last - 1, 0

    def welcome_alone(self, line: Channel, hello: Hello) -> None:
        """Connect the page of one who plays by themselves. Raise Problem for a faulty name."""
        name = hello.name and checked_name(introduced(hello.name)[0])
        line.send(encode("welcome", version=VERSION, name=name, alone=True))
        self.connect(line, hello)
        self._arrival = Arrival(
            name, hello.settings, hello.chose_language, hello.chose_way, hello.going_on
        )
        self.wake.set()

    def arrival(self) -> Arrival | None:
        with self._lock:
            arrival, self._arrival = self._arrival, None
            return arrival

    def disconnect(self, line: Channel) -> bool:
        """Forget the connection. Return False if another has taken its place already."""
        with self._lock:
            if current := self.line is line:
                self.line = None
            return current

    def dismiss(self, why: str, **more: object) -> None:
        with self._lock:
            self.flush()
            if self.line:
                self.line.close(encode("closed", why=why, **more))
            self.line = None

    def receive(self, message: GuestReply | Voices) -> bool:
        """Take a message, and return whether it was asked for. Each prompt takes one reply."""
        with self._lock:
            if isinstance(message, Voices):
                if wanted := self._voices.empty():
                    self._voices.put(message)
                return wanted
            if not self._answered < message.prompt <= self._number:
                return False
            self._answered = message.prompt
            self._replies.append(message)
        self.wake.set()
        return True

    def flush(self, prompt: Fields | None = None) -> None:
        """Send the turn whole, so that a screen reader gets it in one piece."""
        with self._lock:
            if self.line and (self._passages or self._orders or prompt):
                self.line.send(
                    encode("turn", **self._orders, passages=self._passages, prompt=prompt)
                )
                self._shown_on, self._orders = self.line, {}
                self._passages.clear()

    def present(self, passage: Passage) -> None:
        with self._lock:
            if self.line:  # For a guest who is away, the recap makes up for it.
                self._passages.append(passage_data(passage, self.settings.language))

    def read(self, prompt: Prompt) -> Input:
        with self._lock:
            # After a late line the prompt still stands, or a quick device would lag for ever.
            new = prompt.number != self._own_number and prompt.choices != self._unanswered
            self._unanswered = None
            self._number, self._own_number = self._number + new, prompt.number
            if new or self._passages or self._shown_on is not self.line:
                data = prompt_data(prompt, self.settings.language, draws=self.traits.draws)
                self.flush(data | {"number": self._number})
        self._pump(lambda: bool(self._replies) or self.wake.is_set())
        if not self._replies:
            self.wake.wait()
        if not self._replies:
            return WOKEN
        number, line = self._replies.popleft()
        if number == self._number or not isinstance(line, str | int):
            return line
        if not (line and isinstance(line, str)):
            return WOKEN
        self._unanswered = prompt.choices
        return Late(line)

    def hush(self) -> None:
        self._orders["hush"] = True

    def go_on(self) -> None:
        with self._lock:
            if self.line:
                self._passages.append({"sentences": [], "pictures": [], "go_on": True})

    def restyle(self, change: str) -> None:
        self._orders["restyle"] = [*expect(self._orders.get("restyle", []), list), change]

    def hide(self) -> None:
        self._passages.clear()
        self._orders["hide"] = True

    def adopt(self, changes: Changes, player: KnownPlayer | None = None) -> None:
        self.settings.update(changes)
        self._orders["settings"] = {k: v for k, v in changes.items() if k in OWN_SETTINGS}
        if player:
            self._orders |= {"player": player.name, "player_id": player.id}
        self.flush()  # Before the words that confirm it, and before any further change.

    def tell_name(self, name: str) -> None:
        with self._lock:
            self._orders["player"] = name
            self.flush()

    def keep_transcript(self, sentences: Sequence[Sentence]) -> list[Msg]:
        self._orders["transcript"] = True
        return []

    def voices(self) -> dict[str, str]:
        self._voices, self._orders["voices"] = SimpleQueue(), True
        self.flush()
        self._pump(lambda: not self._voices.empty())
        with suppress(Empty):
            return self._voices.get(timeout=_VOICES_WAIT).names
        return {}

    def _pump(self, done: Callable[[], bool]) -> None:
        """Take messages until `done`, where no other thread brings them. Here the server's does."""
