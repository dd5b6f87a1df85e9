"""The process that owns the loudspeaker, so that a busy game cannot make it stutter.

It reads orders, and writes its state. Sentences are numbered: one that is ready too late, after a
stop, is dropped.
"""

import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

import miniaudio

from narrator.speech.cues import cue_sound
from narrator.speech.pipes import (
    Echo,
    Fault,
    Hush,
    ListVoices,
    Part,
    Prepare,
    Say,
    Silence,
    Skip,
    Sound,
    State,
    Utterance,
    received,
    send,
)
from narrator.speech.playback import ECHO, FRAME_BYTES, RATE, Clip, Playback, decode
from narrator.speech.synthesis import Synthesis

CACHE_BYTES = 16 * 1024 * 1024
_AHEAD_SECONDS = 20
_MOST_SPARE = 12
_HEARTBEAT = 0.25  # seconds
_DEVICE_PATIENCE = 1.5  # seconds in which the device asks for no sound, before we give up


class SpeakerProcess:
    def __init__(self, synthesis: Synthesis) -> None:
        self._synthesis = synthesis
        self._state = State()
        self._news = threading.Event()
        self._work = threading.Condition()
        self._orders: deque[Say | Echo | ListVoices] = deque()
        self._spare: deque[Prepare] = deque(maxlen=_MOST_SPARE)  # what may be wanted next
        self._cache: dict[Utterance, bytes] = {}
        self._newest = 0  # the number of the latest sentence ordered
        self._dropped = 0  # Sentences up to this number are no longer wanted.
        try:
            self._playback = Playback(self._heard)
        except miniaudio.MiniaudioError:
            self._leave("no-device")

    def run(self) -> None:
        for job in self._obey, self._prepare:
            threading.Thread(target=self._vital, args=(job,), daemon=True).start()
        self._vital(self._watch)

    def _vital(self, job: Callable[[], None]) -> NoReturn:
        """Run a job, and end the process when it ends. The game starts a new one if need be."""
        try:
            job()
        finally:
            self._leave(None)

    def _leave(self, fault: str | None) -> NoReturn:
        self._synthesis.stop()
        if fault:
            with suppress(OSError):
                send(sys.stdout.buffer, self._state._replace(fault=fault))
        os._exit(0)  # Closing a device that has gone can hang.

    def _watch(self) -> None:
        """Send the game our state, for as long as the device keeps asking for sound."""
        while self._playback.seconds_unfed() < _DEVICE_PATIENCE:
            self._news.wait(_HEARTBEAT)
            self._news.clear()
            send(sys.stdout.buffer, self._state)
            if self._playback.runs_short:
                self._playback.lengthen_period()
        # A device that has worked may only have been suspended. The next speaker will know.
        self._leave(None if self._state.heard else "no-device")

    def _report(self, **changes: Any) -> None:
        before, self._state = self._state, self._state._replace(**changes)
        if self._state != before:  # Waking the game for nothing would delay the next sound.
            self._news.set()

    def _heard(self, number: int) -> None:
        self._report(heard=max(number, self._state.heard))

    def _obey(self) -> None:
        for order in received(sys.stdin.buffer):
            with self._work:
                match order:
                    case Hush():
                        self._drop_through(self._newest)
                    case Skip(first):
                        playing = max(self._state.heard + 1, first)
                        self._drop_through(min(playing, self._newest))
                    case Prepare():
                        self._spare.append(order)
                    case Say(number):
                        self._newest = max(self._newest, number)
                        self._orders.append(order)
                    case _:  # An Echo or a ListVoices goes first.
                        # Only the latest typed key is worth saying.
                        rest = [each for each in self._orders if not isinstance(each, Echo)]
                        self._orders = deque([order, *rest])
                self._work.notify()

    def _drop_through(self, number: int) -> None:
        self._dropped = number
        kept = (o for o in self._orders if isinstance(o, ListVoices) or _number(o) > number)
        self._orders = deque(kept)
        self._playback.drop_through(number)
        self._heard(number)

    def _prepare(self) -> None:
        while True:
            order = self._next_order()
            if isinstance(order, ListVoices):
                voices = tuple(self._synthesis.voices(order.language).items())
                self._report(voices=voices, listed_at=time.time())
                continue
            for n, part in enumerate(order.parts, 1):
                sound = self._sound(part)
                if not isinstance(order, Prepare):
                    self._play(_number(order), sound, last=n == len(order.parts))

    def _next_order(self) -> Say | Echo | ListVoices | Prepare:
        """Wait for an order that is due. Time to spare goes on what may be wanted next."""
        with self._work:
            while True:
                if self._orders:
                    urgent = not isinstance(self._orders[0], Say)
                    if urgent or self._playback.seconds_waiting() < _AHEAD_SECONDS:
                        return self._orders.popleft()
                if self._spare:
                    return self._spare.popleft()
                self._work.wait(_HEARTBEAT if self._orders else None)

    def _play(self, number: int, sound: bytes, *, last: bool) -> None:
        with self._work:
            if number == ECHO or number > self._dropped:
                self._playback.add(Clip(number, memoryview(sound), last))

    def _sound(self, part: Part) -> bytes:
        if isinstance(part, Silence):
            return bytes(FRAME_BYTES * (RATE * part.milliseconds // 1000))
        if isinstance(part, Sound):
            return cue_sound(part.cue, part.side, part.volume, RATE)
        # It is taken out and put back, which keeps the cache in order of use.
        sound = self._cache.pop(part, None)
        if sound is None:
            try:
                sound = decode(self._synthesis.sound_file(part), part.pitch)
            except (Fault, miniaudio.DecodeError) as error:
                if not part.borrowed:  # A foreign name that fails is not worth a warning.
                    self._report(fault=str(error) if isinstance(error, Fault) else "no-synthesiser")
                return b""
            self._report(spoke=True, fault=self._synthesis.failed_voices.get(part.voice or ""))
            self._make_room(len(sound))
        self._cache[part] = sound
        return sound

    def _make_room(self, size: int) -> None:
        """Drop the least lately used sounds until so many more bytes fit in the cache."""
        while self._cache and sum(map(len, self._cache.values())) + size > CACHE_BYTES:
            oldest = next(iter(self._cache))
            del self._cache[oldest]


def _number(order: Say | Echo) -> int:
    return order.number if isinstance(order, Say) else ECHO
