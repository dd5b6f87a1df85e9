"""The game's end of the pipe to the speaker process. No call here waits unless it says so."""

import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

from narrator.speech.pipes import (
    Child,
    Hush,
    Order,
    Part,
    Say,
    Skip,
    State,
    end_child,
    received,
    send,
    start_child,
)

_SILENT_LIMIT = 3.0  # seconds without a heartbeat
_STARTING_LIMIT = 15.0
_REST = 2.0  # seconds before a speaker that found no device is started again


class Link:
    def __init__(self) -> None:
        self.state = State()
        self._changed = threading.Condition()
        self._child: Child | None = None
        self._outbox: SimpleQueue[Order | None] = SimpleQueue()
        self._unheard: list[Say] = []
        self._number = 0
        self._deadline = 0.0
        self._resting_until = 0.0
        self._closed = False

    @property
    def busy(self) -> bool:
        return bool(self._unheard)

    def start(self) -> bool:
        with self._changed:
            if not self._child and not self._closed and time.monotonic() >= self._resting_until:
                try:
                    self._child = start_child("narrator.speech.speaker_start")
                except OSError:
                    self.state = self.state._replace(fault="no-synthesiser")
                    return False
                self._outbox = SimpleQueue()
                self._deadline = time.monotonic() + _STARTING_LIMIT
                for job in self._write, self._read, self._watch:
                    args = self._child, self._outbox
                    threading.Thread(target=job, args=args, daemon=True).start()
            return self._child is not None

    def say(self, parts: list[Part]) -> None:
        with self._changed:
            if self.start():
                self._number += 1
                self._unheard.append(Say(self._number, parts))
                self._outbox.put(self._unheard[-1])
        if len(self._unheard) == 1:
            time.sleep(0.0002)  # Let the writing thread in, or it may wait 5 ms for its turn.

    def send(self, order: Order) -> None:
        with self._changed:
            if self._child:
                self._outbox.put(order)

    def stop(self) -> int:
        """Fall silent. Return how many sentences had not been heard to their end."""
        with self._changed:
            count, self._unheard = len(self._unheard), []
            self.send(Hush())
            return count

    def skip(self) -> None:
        with self._changed:
            if self._unheard:
                self.send(Skip(self._unheard[0].number))

    def wait_until(self, test: Callable[[], object], timeout: float | None = None) -> None:
        """Wait for `test` to hold, or for the speaker to be gone."""
        end = None if timeout is None else time.monotonic() + timeout
        with self._changed:
            while self._child and not test() and (end is None or time.monotonic() < end):
                self._changed.wait(0.05)  # In short steps, or Windows would not see Ctrl-C.

    def close(self) -> None:
        with self._changed:
            self._closed, child = True, self._child
            self._outbox.put(None)
        if child:
            with suppress(subprocess.TimeoutExpired):
                child.wait(1)
            end_child(child)

    def _write(self, child: Child, outbox: SimpleQueue[Order | None]) -> None:
        assert child.stdin
        with suppress(OSError), child.stdin:
            while (order := outbox.get()) is not None:
                send(child.stdin, order)

    def _read(self, child: Child, outbox: SimpleQueue[Order | None]) -> None:
        assert child.stdout
        worked = False
        with child.stdout:
            for state in received(child.stdout):
                worked = worked or state.fault != "no-device"
                with self._changed:
                    self.state, self._deadline = state, time.monotonic() + _SILENT_LIMIT
                    self._unheard = [o for o in self._unheard if o.number > state.heard]
                    self._changed.notify_all()
        end_child(child)
        outbox.put(None)
        self._recover(worked)

    def _watch(self, child: Child, _: object) -> None:
        while child.poll() is None:
            if time.monotonic() > self._deadline:
                child.kill()
            time.sleep(0.25)

    def _recover(self, worked: bool) -> None:
        """Give what was not heard to a new speaker, once."""
        with self._changed:
            self._child = None
            again = [order for order in self._unheard if worked and not order.again]
            self._unheard = []
            if not worked:
                self._resting_until = time.monotonic() + _REST
                self.state = self.state._replace(fault="no-device")
            if again and self.start():
                self._unheard = [order._replace(again=True) for order in again]
                for order in self._unheard:
                    self._outbox.put(order)
            self._changed.notify_all()
