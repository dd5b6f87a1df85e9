"""How sentences are to sound: which voice, how fast, how high, and with which cue."""

import re
import sys
import time
from collections import deque
from collections.abc import Iterable, Mapping
from pathlib import Path

from narrator.language.catalogue import (
    ENGLISH,
    by_alphabet,
    grammar,
    in_our_letters,
    languages,
    page,
)
from narrator.language.message import Msg, Sentence
from narrator.language.phrasing import Phrasing
from narrator.speech.link import Link
from narrator.speech.natural_voices import installed
from narrator.speech.pipes import Echo, Fault, ListVoices, Part, Prepare, Silence, Sound, Utterance
from narrator.storage.settings import DIALS, USUAL_PITCH, Settings

_PITCH_STEP = 1.055
_PACES = {"slow": 0.88, "steady": 1.0, "quick": 1.12}
# Windows reads <...> as markup, and macOS and Piper read [[...]] as commands.
_MARKUP = re.compile(r"[<>\[\]]")
_FASTEST = 400  # The synthesisers gain little past this, so the rest is made by resampling.
_LONGEST_TURN = 200  # sentences
_TAIL = 0.15  # seconds for the last samples to leave the device


class Voice:
    def __init__(self, settings: Settings, link: Link, folder: Path) -> None:
        """`folder` holds the natural voices."""
        self._settings, self._link, self._folder = settings, link, folder
        self._told: set[tuple[str, str]] = set()
        self._sounded = False
        self._latest: deque[Sentence] = deque(maxlen=_LONGEST_TURN)
        self._cut_off: list[Sentence] = []
        self.last_words = False  # It speaks, although it has just been switched off.

    @property
    def busy(self) -> bool:
        return self._link.busy

    @property
    def fault(self) -> str | None:
        return self._link.state.fault

    def say(self, sentences: Iterable[Sentence]) -> None:
        for sentence in sentences:
            parts: list[Part] = []
            if sentence.cue and self._settings.sounds:  # Before the words, never over them.
                parts.append(Sound(*sentence.cue, self._settings.sound_volume))
            if self._settings.voice or self.last_words or sentence.rate:
                parts += self._parts(sentence)
            if parts:
                if self._settings.lead_in and not self.busy:  # for a device that wakes slowly
                    parts.insert(0, Silence(self._settings.lead_in))
                self._sounded = True
                self._link.say(parts)
                self._latest.append(sentence)

    def prepare(self, sentences: Iterable[Sentence]) -> None:
        if self._settings.voice:
            for sentence in sentences:
                self._link.send(Prepare(self._parts(sentence)))

    def echo(self, text: str) -> None:
        if self._settings.voice:
            self._link.send(Echo(self._parts(Sentence(text, self._language))))

    def stop(self) -> None:
        count = self._link.stop()
        self._cut_off = [*self._latest][-count:] if count else []

    def go_on(self) -> None:
        """Say what `stop` cut off, from the start of its sentence. A question is asked anew."""
        self.say(s for s in self._cut_off if self._settings.voice and not s.role)
        self._cut_off = []

    def skip(self) -> None:
        self._link.skip()

    def finish(self) -> None:
        """Wait until the last word has been heard."""
        self._link.wait_until(lambda: not self.busy)
        if self._sounded and self.fault != "no-device":
            self._sounded = False
            time.sleep(_TAIL)

    def await_verdict(self, timeout: float) -> None:
        """Wait briefly to learn whether speech works at all."""
        self._link.wait_until(
            lambda: not self.busy or self._link.state.spoke or self.fault, timeout
        )

    def news(self) -> list[Msg]:
        """Return what has gone wrong and the way to mend it, the first time that it does."""
        fault = self.fault
        if not fault or not self._settings.voice or self._about(fault) in self._told:
            return []
        self._told.add(self._about(fault))
        self._explain_aloud(fault)
        return [_remedy(fault, self._language)]

    def diagnose(self) -> list[Msg]:
        """Return a remedy for each fault. With no device, the synthesiser is tried on its own."""
        faults = [self.fault] if self.fault else []
        if self.fault == "no-device":
            from narrator.speech.synthesis import Synthesis

            synthesis = Synthesis()
            try:
                synthesis.sound_file(self._parts(Sentence("1", self._language))[0])
            except Fault as fault:
                faults.append(str(fault))
            finally:
                synthesis.stop()
        self._told.update(map(self._about, faults))
        self._explain_aloud(self.fault)
        return [_remedy(fault, self._language) for fault in faults]

    def _explain_aloud(self, fault: str | None) -> None:
        """Say the remedy in another language, if the player's own has no voice."""
        others = (code for code in languages() if code != self._language)
        if fault == "no-language" and (other := next(filter(self.choices, others), None)):
            self.say(Phrasing(other).sentences(_remedy(fault, self._language)))

    def _about(self, fault: str) -> tuple[str, str]:
        return fault, self._language if fault == "no-language" else ""

    def choices(self, language: str) -> dict[str, str]:
        """Return the names of a language's voices, by the id that the settings keep."""
        before = self._link.state.listed_at
        if self._link.start():
            self._link.send(ListVoices(language))
            self._link.wait_until(lambda: self._link.state.listed_at != before, 10)
        natural = {name: name for name in installed(self._folder, language)}
        return dict(self._link.state.voices) | natural

    @property
    def _language(self) -> str:
        return self._settings.language

    def _parts(self, sentence: Sentence) -> list[Utterance]:
        settings = self._settings
        bot = sentence.speaker
        bot = None if bot and bot.id and not settings.characters else bot
        pitch = _PITCH_STEP ** (settings.pitch - USUAL_PITCH + (bot.pitch if bot else 0))
        # Raising the pitch speeds the clip up too, so it is made that much slower.
        rate = (sentence.rate or settings.rate) * _PACES[bot.pace if bot else "steady"] / pitch
        pitch *= max(1, rate / _FASTEST)
        spoken = _MARKUP.sub(" ", in_our_letters(_pronounced(sentence.text, settings.pronounce)))
        return [
            Utterance(
                _respelt(text, language),
                language,
                self._voice_for(language),
                max(DIALS["rate"][0], min(_FASTEST, round(rate))),
                settings.volume,
                pitch,
                borrowed=language != sentence.language,
            )
            for text, language in by_alphabet(spoken, sentence.language)
            if any(map(str.isalnum, text))  # Synthesisers hang on nothing to say.
        ]

    def _voice_for(self, language: str) -> str | None:
        chosen = self._settings.voices.get(language)
        model = chosen and installed(self._folder, language).get(chosen)
        return str(model) if model else chosen


def _remedy(fault: str, language: str) -> Msg:
    platform = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    fault = "no-synthesiser" if fault == "too-slow" else fault
    key = f"{fault}-{platform}" if fault.startswith("no-") else fault
    named = f"language-{language}" in page(ENGLISH, "voice")
    name = Msg(f"voice.language-{language}") if named else grammar(language).name
    return Msg(f"voice.{key}", name=name)


def _pronounced(text: str, entries: Iterable[Mapping[str, str]]) -> str:
    if not (names := {e["name"]: e["as"] for e in entries if all(e.values())}):
        return text
    longest_first = sorted(names, key=len, reverse=True)
    written = "|".join(f"({re.escape(name)})" for name in longest_first)
    return re.sub(
        rf"(?<!\w)(?:{written})(?!\w)",
        lambda found: names[longest_first[(found.lastindex or 1) - 1]],
        text,
        flags=re.IGNORECASE,
    )


def _respelt(text: str, language: str) -> str:
    for written, spoken in grammar(language).respell:
        text = re.sub(rf"\b{re.escape(written)}\b", spoken, text, flags=re.IGNORECASE)
    return text
