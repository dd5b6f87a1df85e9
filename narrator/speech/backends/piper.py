"""Natural voices, through the optional Piper. A voice's id is the path of its model."""

import io
import os
import wave
from collections.abc import Callable
from pathlib import Path

import piper
from piper import PiperVoice, SynthesisConfig

from narrator.speech.pipes import Utterance

_NATURAL_RATE = 175
_PAUSE_SECONDS = 0.2


class PiperBackend:
    def __init__(self) -> None:
        self._loaded: dict[str, PiperVoice] = {}
        # On Windows its eSpeak cannot open a path with Cyrillic in it, so it gets a relative one.
        os.chdir(Path(piper.__file__).parent)

    def voices(self, language: str) -> dict[str, str]:
        return {}  # They are files, which natural_voices lists without loading Piper.

    def speak(self, utterance: Utterance, deliver: Callable[[bytes], None]) -> None:
        model = str(utterance.voice)
        if model not in self._loaded:  # One at a time: they are large.
            self._loaded = {model: PiperVoice.load(model, espeak_data_dir="espeak-ng-data")}
        voice = self._loaded[model]
        stretch = _NATURAL_RATE / utterance.rate
        config = SynthesisConfig(length_scale=stretch, volume=utterance.volume / 100)
        file = io.BytesIO()
        with wave.open(file, "wb") as sound:
            sound.setparams((1, 2, voice.config.sample_rate, 0, "NONE", ""))
            for chunk in voice.synthesize(utterance.text, config):
                sound.writeframes(chunk.audio_int16_bytes)
            sound.writeframes(bytes(2 * int(voice.config.sample_rate * _PAUSE_SECONDS * stretch)))
        deliver(file.getvalue())
