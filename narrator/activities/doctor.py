"""Tests the voice, and writes a report that a player could send us."""

import platform
import re
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from narrator.dialogue.dialogue import Dialogue
from narrator.dialogue.prompt import confirm
from narrator.language.catalogue import languages
from narrator.language.message import Msg
from narrator.storage.files import write_atomically
from narrator.storage.folders import data_folder
from narrator.storage.settings import settings_path

_LIBRARIES = ("swipsheep", "pyttsx3", "miniaudio", "prompt_toolkit")


def doctor(dialogue: Dialogue, *, report: bool) -> None:
    settings = dialogue.settings
    usual, settings.voice = settings.voice, True  # It always tries the voice.
    dialogue.say(Msg("voice.test"))
    faults = dialogue.device.diagnose()
    dialogue.tell([remedy] for remedy in faults or [Msg("voice.works")])
    dialogue.say(Msg("voice.settings-file", file=settings_path()))
    settings.voice = usual or not dialogue.device.interactive
    if report or (
        dialogue.device.interactive and confirm(dialogue, Msg("voice.ask-report"), default=False)
    ):
        dialogue.say(Msg("voice.reported", file=_write_report(dialogue, faults)))


def _write_report(dialogue: Dialogue, faults: Sequence[Msg]) -> Path:
    """It holds no name, path, address or game."""
    settings, language, voices = dialogue.settings, dialogue.language, {}
    for settings.language in languages():
        voices[f"voices for {settings.language}"] = [*dialogue.device.voices().values()]
    settings.language = language
    facts = {
        **{name: version(name) for name in _LIBRARIES},
        "python": platform.python_version(),
        "system": " ".join(
            [platform.system(), *re.findall(r"^[\d.]+", platform.release()), platform.machine()]
        ),
        "piper": bool(find_spec("piper")),
        "terminal": dialogue.device.interactive,
        "settings": {k: v for k, v in vars(settings).items() if isinstance(v, int | str)},
        "faults": [fault.key for fault in faults],
        **voices,
    }
    path = data_folder() / "doctor-report.txt"
    write_atomically(path, "".join(f"{name}: {fact}\n" for name, fact in facts.items()))
    return path
