"""The process that turns text into a sound file. It may crash or hang: a `Worker` watches it."""

import os
import sys
import threading
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import IO

from narrator.speech.backends import Backend, scratch_file
from narrator.speech.pipes import Fault, ListVoices, Utterance, received, send


def main() -> None:
    reply = partial(send, os.fdopen(os.dup(1), "wb"))
    os.dup2(2, 1)  # pyttsx3 prints on standard output.
    # On Windows, loading NumPy can hang while a thread is reading standard input itself.
    orders = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    jobs: SimpleQueue[Utterance | ListVoices] = SimpleQueue()
    threading.Thread(target=_listen, args=(orders, jobs), daemon=True).start()
    try:
        backend = _backend(sys.argv[1], scratch_file(sys.argv[2]))
    except ImportError:
        reply(Fault("not-installed" if sys.argv[1] == "piper" else "no-synthesiser"))
        return
    while True:  # On the main thread, as Windows and macOS need.
        try:
            if isinstance(job := jobs.get(), Utterance):
                backend.speak(job, reply)
            else:
                reply(backend.voices(job.language))
        except Fault as fault:
            reply(fault)


def _backend(name: str, scratch: str) -> Backend:
    if name == "piper":
        from narrator.speech.backends.piper import PiperBackend

        return PiperBackend()
    if name == "sapi":
        from narrator.speech.backends.sapi import SapiBackend

        return SapiBackend(scratch)
    from narrator.speech.backends.system import SystemBackend

    return SystemBackend(None if name == "system" else name, scratch)


def _listen(orders: IO[bytes], jobs: SimpleQueue[Utterance | ListVoices]) -> None:
    for job in received(orders):
        jobs.put(job)
    with suppress(OSError):
        os.unlink(sys.argv[2])
    os._exit(0)  # Even if the synthesiser is stuck.
