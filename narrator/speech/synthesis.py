"""Runs the synthesisers' processes, restarts one that fails, and falls back to the next."""

import os
import sys
import threading
import time
from contextlib import suppress
from typing import TypeVar

from narrator.speech.pipes import (
    Child,
    Fault,
    ListVoices,
    Utterance,
    end_child,
    received,
    send,
    start_child,
)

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


class Synthesis:
    def __init__(self) -> None:
        self._piper = Worker("piper")
        # Where a Mac has no voice for a language, an installed eSpeak NG may. Its Windows build
        # never reports the end of a sentence, so it is of no use there.
        names = {"win32": ["sapi"], "darwin": ["system", "espeak"]}.get(sys.platform, ["system"])
        self._system = [Worker(name) for name in names]
        self._system[0].start()
        self.failed_voices: dict[str, str] = {}  # each with its fault

    def sound_file(self, utterance: Utterance) -> bytes:
        voice = utterance.voice or ""
        if voice.endswith(".onnx"):
            if voice not in self.failed_voices:
                try:
                    return self._piper.sound_file(utterance)
                except Fault as fault:
                    cause = "failed" if str(fault) == "no-synthesiser" else str(fault)
                    self.failed_voices[voice] = f"natural-{cause}"
            utterance = utterance._replace(voice=None)
        faults = []
        for worker in self._system:
            try:
                return worker.sound_file(utterance)
            except Fault as fault:
                faults.append(fault)
        raise faults[0]

    def voices(self, language: str) -> dict[str, str]:
        for worker in self._system:
            with suppress(Fault):
                if found := worker.voices(language):
                    return found
        return {}

    def stop(self) -> None:
        for worker in self._piper, *self._system:
            worker.stop()
