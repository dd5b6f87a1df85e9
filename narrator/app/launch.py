"""From the settings and the flags to a dialogue, and from a problem to exit status 2."""

import errno
import os
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress

from engine import Problem
from narrator.app import arguments, menu
from narrator.app.commands import COMMANDS
from narrator.devices.device import Prompt
from narrator.devices.terminal.readers import is_reader_running
from narrator.devices.terminal.system import has_own_window, system_language
from narrator.devices.terminal.terminal import Terminal
from narrator.dialogue.dialogue import Dialogue, Leave
from narrator.language.message import Msg, complaint
from narrator.language.phrasing import Phrasing
from narrator.speech.link import Link
from narrator.storage.files import check_record_path
from narrator.storage.house_rules import load_house_rules
from narrator.storage.settings import MODES, Settings, Stored, store_settings, stored_settings
from narrator.understanding.understand import warm_up

_MOST_FAULTS = 3
_FIRST_WORDS = 0.6  # seconds in which nothing must compete with the voice


def launch(argv: Sequence[str], link: Link, *, terminal: bool) -> int:
    stored = stored_settings()
    settings = _settings(stored, argv, terminal)
    device = Terminal(settings, link, interactive=terminal)
    dialogue = Dialogue(device, COMMANDS)
    try:
        _run(dialogue, argv, stored)
        dialogue.say_news()
        dialogue.wait_for_reader()
    except (Leave, KeyboardInterrupt):
        if terminal:
            device.hush()
            dialogue.say(dialogue.farewell)
    except Problem as problem:
        dialogue.complain(complaint(problem))
        if terminal and has_own_window():  # It would close before the message was read.
            with suppress(Leave, KeyboardInterrupt):
                dialogue.say(Msg("prompt.close"))
                dialogue.read(Prompt(None, ()))
        settings.voice = False  # One complaint is enough, even if it cannot be heard.
        return 2
    finally:
        device.close(linger=not isinstance(sys.exception(), SystemExit | OSError))
    return 0


def report(error: OSError, argv: Sequence[str]) -> None:
    """In one sentence, when the dialogue itself may be what has failed."""
    problem = Problem("unreadable-file", file=error.filename)
    if not error.filename:
        problem = Problem(
            "output-full" if error.errno == errno.ENOSPC else "system", word=error.strerror
        )
    language = _settings(stored_settings(), argv, False).language
    with suppress(OSError):
        print(Phrasing(language).text(complaint(problem)), file=sys.stderr)


def _run(dialogue: Dialogue, argv: Sequence[str], stored: Stored) -> None:
    args = arguments.parse(argv)
    if args.house_rules:
        dialogue.house_rules = load_house_rules(args.house_rules)
    if stored.faults:
        rest = Msg("settings.rest-kept" if stored.values else "settings.damaged")
        dialogue.complain(*map(complaint, stored.faults[:_MOST_FAULTS]), rest)
    elif args.lang and args.lang != stored.values.get("language", system_language()):
        with suppress(Problem):  # The flag has done its work, even if it is not remembered.
            store_settings({"language": args.lang})
    if args.help:
        page = [Msg("cli.browser")] if "browser" in args else []
        dialogue.tell([[Msg(f"cli.{args.command or 'menu'}")], page, [Msg("cli.everywhere")]])
        return
    if record := getattr(args, "record", None) or getattr(args, "records", None):
        check_record_path(record)
    if dialogue.device.interactive:
        warming = threading.Timer(_FIRST_WORDS, warm_up, [dialogue.language])
        warming.daemon = True
        warming.start()
    menu.start(dialogue, args)


def _settings(stored: Stored, argv: Sequence[str], terminal: bool) -> Settings:
    """The flags are read from the raw line, so that they hold for a complaint about it too."""
    values = stored.values
    undecided = terminal and "mode" not in values and not {"--voice", "--braille"} & {*argv}
    accessible = os.environ.get("ACCESSIBLE", "").lower() not in ("", "0", "false", "no")
    usual = "reader" if accessible or (undecided and is_reader_running()) else "voice"
    settings = Settings(language=system_language())
    settings.update(MODES[str(values.get("mode", usual))])
    settings.voice &= not accessible
    settings.update(values)
    settings.language = arguments.language_in(argv) or settings.language
    settings.brief |= "--brief" in argv
    if "--braille" in argv and settings.mode != "braille":
        settings.update({"mode": "braille", **MODES["braille"]})
    if "--voice" in argv:
        settings.voice = True
    elif "--no-voice" in argv or not terminal:
        settings.voice = False
        settings.sounds &= terminal and settings.has_reader
    if stored.faults or "--voice" in argv or "--no-voice" in argv:  # Then the mode is not asked.
        settings.mode = settings.mode or usual
    return settings
