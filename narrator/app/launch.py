"""Starts the program on this terminal or pipe, with the settings that suit it."""

import errno
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from engine import Problem
from narrator.app.arguments import settings_in
from narrator.app.program import run
from narrator.devices.device import Prompt
from narrator.devices.terminal.system import has_own_window, is_reader_running, system_language
from narrator.devices.terminal.terminal import Terminal
from narrator.dialogue.dialogue import Dialogue, Leave
from narrator.jobs import Jobs, ThreadedJobs
from narrator.language.message import Msg, complaint
from narrator.language.phrasing import Phrasing
from narrator.speech.link import Link
from narrator.storage.home import Home
from narrator.storage.settings import MODES, Settings, stored_settings


def launch(argv: Sequence[str], link: Link, *, terminal: bool) -> int:
    home = Home.usual()
    device = Terminal(_settings(home, argv, terminal), link, home, interactive=terminal)
    try:
        status = run(device, home, ThreadedJobs() if terminal else Jobs(), argv)
        if status and terminal and has_own_window():  # It would close before that was read.
            with suppress(Leave, KeyboardInterrupt):
                dialogue = Dialogue(device)
                dialogue.say(Msg("prompt.close"))
                dialogue.read(Prompt(None, ()))
        device.settings.voice &= not status  # One complaint is enough, even if it is not heard.
        return status
    finally:
        device.close(linger=not isinstance(sys.exception(), SystemExit | OSError))


def report(error: OSError, argv: Sequence[str]) -> None:
    """Print the error in one sentence, without the dialogue, which may be what has failed."""
    code = "output-full" if error.errno == errno.ENOSPC else "system"
    problem = Problem("unreadable-file" if error.filename else code, word=error.strerror)
    settings = _settings(Home.usual(), argv, False)
    settings.update(settings_in(argv))
    told = complaint(problem.at(file=error.filename))
    with suppress(OSError):
        print(Phrasing(settings.language).text(told), file=sys.stderr)


def _settings(home: Home, argv: Sequence[str], terminal: bool) -> Settings:
    """Return the device's settings: what is stored, and for the rest what suits the system."""
    values, faults, _ = stored_settings(home)
    undecided = terminal and "mode" not in values and not {"--voice", "--braille"} & {*argv}
    accessible = os.environ.get("ACCESSIBLE", "").lower() not in ("", "0", "false", "no")
    usual = "reader" if accessible or (undecided and is_reader_running()) else "voice"
    settings = Settings(language=system_language())
    settings.update(MODES[str(values.get("mode", usual))])
    settings.voice &= terminal and not accessible
    settings.update(values)
    if "--voice" not in argv and ("--no-voice" in argv or not terminal):
        settings.voice = False
        settings.sounds &= terminal and (settings.has_reader or "--braille" in argv)
    if faults or "--voice" in argv or "--no-voice" in argv:  # Then the mode is not asked.
        settings.mode = settings.mode or usual
    return settings
