"""Windows's voices. pyttsx3's driver makes the files, but its list, rate and loop are unused."""

import locale
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import pyttsx3

from narrator.speech.backends import take
from narrator.speech.pipes import Fault, Utterance

# Voices that are added in Settings go here, and SAPI does not list them by itself.
_SETTINGS_VOICES = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices"
_USUAL_RATE, _RATE_STEP = 175, 25


class SapiBackend:
    def __init__(self, scratch: str) -> None:
        self._engine, self._scratch = pyttsx3.init("sapi5"), scratch
        self._driver = self._engine.proxy._driver
        self._speaker = self._driver._tts
        self._usual = self._speaker.Voice.Id
        self._known: dict[str, tuple[Any, str, set[str]]] = {}  # token, name and languages, by id
        for token in self._tokens():
            with suppress(Exception):  # A COMError from one odd voice must not silence the rest.
                self._known.setdefault(token.Id, (token, token.GetDescription(), _languages(token)))

    def voices(self, language: str) -> dict[str, str]:
        return {id: name for id, (_, name, codes) in self._known.items() if language in codes}

    def speak(self, utterance: Utterance, deliver: Callable[[bytes], None]) -> None:
        known = self.voices(utterance.language)
        for id in dict.fromkeys(v for v in (utterance.voice, self._usual, *known) if v in known):
            try:
                self._speaker.Voice = self._known[id][0]
                self._speaker.Rate, self._speaker.Volume = _rate(utterance.rate), utterance.volume
                # The engine's loop would add 50 ms.
                self._driver.save_to_file(utterance.text, self._scratch)
            except Exception:
                take(self._scratch)  # This raises if the disk is full.
                continue
            return deliver(take(self._scratch))
        raise Fault("no-synthesiser" if known else "no-language")

    def _tokens(self) -> Iterator[Any]:
        yield from self._speaker.GetVoices()
        with suppress(Exception):
            import comtypes.client

            category = comtypes.client.CreateObject("SAPI.SpObjectTokenCategory")
            category.SetId(_SETTINGS_VOICES, False)
            yield from category.EnumerateTokens()


def _languages(token: Any) -> set[str]:
    """A voice's languages, from hexadecimal ids such as 409;9, by the low ten bits of each."""
    ids = {int(id, 16) & 0x3FF for id in re.findall("[0-9a-fA-F]+", token.GetAttribute("Language"))}
    return {
        name.partition("_")[0] for id, name in locale.windows_locale.items() if id & 0x3FF in ids
    }


def _rate(words_a_minute: int) -> int:
    """Convert to SAPI's steps, -10 to 10. Each of our steps must move it by at least one."""
    steps = (words_a_minute - _USUAL_RATE) / _RATE_STEP
    return max(-10, min(10, 1 + round(steps if steps > 0 else 2 * steps)))
