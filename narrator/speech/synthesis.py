"""Falls back from one synthesiser to the next."""

import sys
from contextlib import suppress

from narrator.speech.orders import Fault, Utterance
from narrator.speech.worker import Worker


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
