"""Runs one worker process for the speaker, and restarts it after a crash or a hang."""

import os
import threading
import time
from contextlib import suppress
from typing import TypeVar

from narrator.speech.child import Child, end_child, start_child
from narrator.speech.orders import Fault, ListVoices, Utterance, received, send

_PATIENCE = 4.0  # seconds for a sentence
_STARTING_PATIENCE = 20.0  # The first start on Windows generates code.
_PIPERS_PATIENCE = 90.0  # It loads a model, perhaps under the eye of an antivirus.
_REST = 3.0  # seconds before a failed synthesiser is tried again
T = TypeVar("T")


class Worker:
    def __init__(self, backend: str) -> None:
        self._backend = backend
        self._child: Child | None = None
        self._warm = False
        self._resting_until, self._cause = 0.0, "no-synthesiser"
        folder = os.environ.get("TEMP") or os.environ.get("TMPDIR") or "/tmp"
        self._scratch = os.path.join(folder, f"swipsheep-{os.urandom(8).hex()}.wav")

    def start(self) -> Child:
        if self._child is None:
            self._child = start_child("narrator.speech.worker_start", self._backend, self._scratch)
            self._warm = False
        return self._child

    def stop(self) -> None:
        if child := self._child:
            self._child = None
            end_child(child)
            with suppress(OSError):
                os.unlink(self._scratch)

    def sound_file(self, utterance: Utterance) -> bytes:
        return self._ask(utterance, bytes)

    def voices(self, language: str) -> dict[str, str]:
        return self._ask(ListVoices(language), dict)

    def _ask(self, job: Utterance | ListVoices, kind: type[T]) -> T:
        if time.monotonic() < self._resting_until:
            raise Fault(self._cause)
        for _ in range(2 if self._warm else 1):  # One that has worked deserves a fresh start.
            if isinstance(answer := self._exchange(job), Fault | kind):
                self._warm = True
                if isinstance(answer, Fault):
                    raise answer
                return answer
            self.stop()
        self._resting_until = time.monotonic() + _REST
        raise Fault(self._cause)

    def _exchange(self, job: Utterance | ListVoices) -> object:
        """The answer, or None if the process has died or had to be killed."""
        try:
            child = self.start()
            assert child.stdin and child.stdout
            send(child.stdin, job)
        except OSError:
            return None
        started, patience = time.monotonic(), _PATIENCE if self._warm else _STARTING_PATIENCE
        if self._backend == "piper":
            patience = _PIPERS_PATIENCE
        watchdog = threading.Timer(patience, child.kill)
        watchdog.start()
        try:
            return next(received(child.stdout), None)
        finally:
            watchdog.cancel()
            self._cause = "too-slow" if time.monotonic() >= started + patience else "no-synthesiser"
