"""Tests the voice, and writes a report that a player could send us."""

import platform
import re
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from narrator.activities.options import Options
from narrator.dialogue.prompt import confirm
from narrator.dialogue.session import Session
from narrator.language.catalogue import languages
from narrator.language.message import Msg
from narrator.storage.files import write_atomically

_LIBRARIES = ("swipsheep", "pyttsx3", "miniaudio", "prompt_toolkit")


def doctor(session: Session, options: Options) -> None:
    settings = session.settings
    usual, settings.voice = settings.voice, True  # It always tries the voice.
    session.say(Msg("voice.test"))
    faults = session.device.diagnose()
    session.tell([remedy] for remedy in faults or [Msg("voice.works")])
    session.say(Msg("voice.settings-file", file=session.home.settings))
    settings.voice = usual or not session.device.interactive
    if options.report or confirm(session, Msg("voice.ask-report"), default=False, for_a_pipe="no"):
        session.say(Msg("voice.reported", file=_write_report(session, faults)))


def _write_report(session: Session, faults: Sequence[Msg]) -> Path:
    """Write the report, which holds no name, path, address or game."""
    settings, language, voices = session.settings, session.language, {}
    for code in languages():
        settings.language = code
        voices[f"voices for {code}"] = [*session.device.voices().values()]
    settings.language = language
    facts = {
        **{name: version(name) for name in _LIBRARIES},
        "python": platform.python_version(),
        "system": " ".join(
            [platform.system(), *re.findall(r"^[\d.]+", platform.release()), platform.machine()]
        ),
        "piper": bool(find_spec("piper")),
        "terminal": session.device.interactive,
        "settings": {k: v for k, v in vars(settings).items() if isinstance(v, int | str)},
        "faults": [fault.key for fault in faults],
        **voices,
    }
    path = session.home.report
    write_atomically(path, "".join(f"{name}: {fact}\n" for name, fact in facts.items()))
    return path
