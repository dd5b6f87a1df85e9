"""The whole program, on any device."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from engine import Problem
from narrator.activities.options import Options
from narrator.activities.people import checked_names
from narrator.app import arguments
from narrator.app.activity_table import ACTIVITIES, SUBCOMMANDS
from narrator.app.commands import COMMANDS
from narrator.app.menu import run_activities
from narrator.app.welcome import follow_arrival, take_arrival
from narrator.devices.device import Arrival, Device
from narrator.dialogue.dialogue import Leave
from narrator.dialogue.session import Session
from narrator.jobs import Jobs
from narrator.language.message import Msg, complaint
from narrator.storage.files import check_record_path, sweep
from narrator.storage.home import Home
from narrator.storage.settings import load_house_rules, stored_settings
from narrator.storage.stored_file import make_whole

_MOST_FAULTS = 3


def run(device: Device, home: Home, jobs: Jobs, start: Sequence[str] | Options = ()) -> int:
    """Do what the arguments or options say, or else show the menu. Return the exit status."""
    session = Session(device, COMMANDS, home, jobs)
    on_wake = partial(follow_arrival, session)
    try:
        make_whole(home)
        if isinstance(start, Options):
            options: Options | None = _arrive(session, start)
        else:
            options = _prepare(session, start)
        with session.showing(on_wake=on_wake, save_fields=lambda: device.save_fields):
            if options:
                run_activities(session, options, _in_browser)
        session.dialogue.say_news()
        session.dialogue.wait_for_reader()
    except (Leave, KeyboardInterrupt):
        if device.interactive:
            device.hush()
            session.say(*session.leave_activity(), Msg("play.goodbye"))
    except Problem as problem:
        session.dialogue.complain(complaint(problem))
        return 2
    with suppress(KeyboardInterrupt):  # What is left undone is found again from the files.
        sweep(home.folder)
        jobs.finish_urgent()
        if session.player.record.waiting:
            from narrator.activities.progress.scoring import enter_waiting

            enter_waiting(session, session.player.record)
    return 0


def _in_browser(session: Session, options: Options) -> None:
    from narrator.app.browser import in_browser  # Nothing else needs the network.

    in_browser(run, session, options)


def _arrive(session: Session, options: Options) -> Options:
    """Find who is playing on a page. The name on its first screen serves as --name."""
    arrival = session.device.arrival() or Arrival("", {})
    names = options.name or [*filter(None, [arrival.name])]
    take_arrival(session, arrival._replace(name=names[0] if names else ""))
    if arrival.going_on and not options.activity:
        record = session.player.record
        if record.doing in ACTIVITIES:
            options = replace(options, activity=record.doing)
        elif os.path.isfile(session.home.saves / record.save):
            options = replace(options, activity="resume")
    return replace(options, name=names)


def _prepare(session: Session, argv: Sequence[str]) -> Options | None:
    """Find who is playing, and obey the flags. Return None if they have been answered in full."""
    player, flags = session.player, arguments.settings_in(argv)
    if not session.settings.sounds and ("--no-voice" in argv or not session.device.interactive):
        flags["sounds"] = False  # for whoever plays
    session.settings.update(flags)
    player.flags = flags
    if player.everyone:
        player.become(player.name_of(player.everyone[0]))
    options = arguments.parse(argv)
    options.name = checked_names(options.name)
    if options.name and (not options.activity or ACTIVITIES[options.activity].one_player):
        player.become(options.name[0])
    if options.house_rules:
        session.settings.box = load_house_rules(options.house_rules)
    values, faults, _ = stored_settings(session.home)
    if faults:
        rest = Msg("settings.rest-kept" if values else "settings.damaged")
        session.dialogue.complain(*map(complaint, faults[:_MOST_FAULTS]), rest)
    elif options.lang:
        player.keep_language(options.lang, named=bool(options.name))
    if options.help:
        flagged = SUBCOMMANDS.get(options.activity, ["--browser"])
        page = [Msg("cli.browser")] if "--browser" in flagged else []
        session.tell([[Msg(f"cli.{options.activity or 'menu'}")], page, [Msg("cli.everywhere")]])
    elif options.version:
        from importlib.metadata import version

        print("swipsheep", version("swipsheep"))
    elif record := options.record or options.records:
        check_record_path(record)
    return None if options.help or options.version else options
