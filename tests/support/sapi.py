"""A stand-in for SAPI's COM objects, under pyttsx3's real driver.

As in Microsoft's reference: a missing attribute is an error, Language may list several ids, and
Rate runs from -10 to 10, where 10 is three times the usual speed.
"""

import sys
import wave
from types import SimpleNamespace


class COMError(Exception):
    pass


class Token:
    def __init__(self, name, *, broken=False, **attributes):
        self.Id, self.broken, self._attributes = name, broken, attributes

    def GetDescription(self):
        return self.Id

    def GetAttribute(self, key):
        if key not in self._attributes:
            raise COMError("SPERR_NOT_FOUND")
        return self._attributes[key]


class Stream:
    def Open(self, name, mode):
        self.name = name

    def close(self):
        pass


class SpVoice:
    AudioOutputStream, Rate, Volume = None, 0, 100

    def __init__(self, tokens):
        self.Voice, self.GetVoices, self.spoken = tokens[0], lambda: tokens, []

    def Speak(self, text, flags=0):
        assert -10 <= self.Rate <= 10
        if self.Voice.broken:
            raise COMError("E_FAIL")
        self.spoken.append(self.Voice.Id)
        with wave.open(self.AudioOutputStream.name, "wb") as file:
            file.setparams((1, 2, 22_050, 0, "NONE", ""))
            file.writeframes(b"\0\x10" * round(22_050 / 3 ** (self.Rate / 10)))


def install(monkeypatch, tokens, from_settings=()):
    voice = SpVoice(tokens)
    category = SimpleNamespace(SetId=lambda *_: None, EnumerateTokens=lambda: from_settings)
    objects = {
        "sapi.spvoice": voice,
        "sapi.spfilestream": Stream(),
        "sapi.spobjecttokencategory": category,
    }
    client = SimpleNamespace(
        CreateObject=lambda name: objects[name.lower()], GetEvents=lambda *_: None
    )
    generated = SimpleNamespace(SpeechLib=SimpleNamespace(SSFMCreateForWrite=3))
    modules = {"comtypes": SimpleNamespace(client=client), "comtypes.client": client}
    for name, module in (
        modules | {"comtypes.gen": generated, "pythoncom": SimpleNamespace()}
    ).items():
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.delitem(sys.modules, "pyttsx3.drivers.sapi5", raising=False)
    monkeypatch.setattr("pyttsx3._activeEngines", {})
    return voice
