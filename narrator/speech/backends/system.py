"""eSpeak NG and the Mac's voices, through pyttsx3. It writes files: its playback cannot stop."""

import threading
from collections.abc import Callable

import pyttsx3

from narrator.speech.backends import take
from narrator.speech.pipes import Fault, Utterance

_ESPEAK_VOICES = {"en": "en-us"}  # It is misheard less often than the British one.
# By the alphabet, a Mac's first voice is a joke one.
_MACOS_ODDITIES = ("com.apple.speech.synthesis.voice.", "com.apple.eloquence.")


class SystemBackend:
    def __init__(self, driver: str | None, scratch: str) -> None:
        self._engine, self._scratch = pyttsx3.init(driver), scratch
        self._espeak = self._engine.driver_name == "espeak"
        self._usual = None if self._espeak else self._engine.getProperty("voice")
        self._voices: dict[str, dict[str, str]] = {}
        self._current: str | None = None
        self._failed = False
        self._utterance = Utterance("", "")
        if self._espeak:  # pyttsx3 cancels just before it speaks, which undoes a new rate.
            self._engine.connect("started-utterance", lambda **_: self._tune())
        self._on_finish: Callable[[], None] = lambda: None
        self._engine.connect("finished-utterance", lambda **_: self._on_finish())
        self._engine.connect("error", lambda **_: setattr(self, "_failed", True))

    def voices(self, language: str) -> dict[str, str]:
        if language not in self._voices:
            listed = self._engine.getProperty("voices")
            self._voices[language] = {
                str(voice.id).rpartition("/")[2] if self._espeak else str(voice.id): str(voice.name)
                for voice in listed
                if any(_is_language(tag, language) for tag in voice.languages)
            }
        return self._voices[language]

    def speak(self, utterance: Utterance, deliver: Callable[[bytes], None]) -> None:
        self._select(utterance.voice, utterance.language)
        done = threading.Event()

        def finish() -> None:
            deliver(take(self._scratch))
            done.set()

        # eSpeak ends on its own thread, before or after runAndWait returns. A Mac's voice
        # has ended when it returns.
        if self._espeak:
            self._on_finish = finish
        self._utterance = utterance
        self._tune()
        self._engine.save_to_file(utterance.text, self._scratch)
        self._engine.runAndWait()
        if not self._espeak:
            finish()
        done.wait()

    def _tune(self) -> None:
        self._engine.proxy.setBusy(False)
        self._engine.setProperty("rate", self._utterance.rate)
        self._engine.setProperty("volume", self._utterance.volume / 100)
        self._engine.proxy.setBusy(True)  # Or the queue runs early, and only once.

    def _select(self, chosen: str | None, language: str) -> None:
        if self._espeak:  # Listing its voices is slow, and it knows languages by their codes.
            options = [chosen, _ESPEAK_VOICES.get(language), language]
        else:
            known = self.voices(language)
            plain_first = sorted(known, key=lambda voice: voice.startswith(_MACOS_ODDITIES))
            options = [voice for voice in (chosen, self._usual, *plain_first) if voice in known]
        for voice in filter(None, options):
            if voice == self._current:
                return
            self._failed = False
            self._engine.proxy.setBusy(False)
            self._engine.setProperty("voice", voice)  # Only the error callback hears of a failure.
            if not self._failed:
                self._current = voice
                return
        raise Fault("no-language")


def _is_language(tag: object, language: str) -> bool:
    return str(tag).lower().replace("_", "-").partition("-")[0] == language
