"""`export` and `import`: everyone's games, as one zip."""

import os
from datetime import datetime
from pathlib import Path

from engine import HouseRules, Problem
from engine.record import expect
from engine.rules import DEFAULT_RULES
from narrator.activities.options import Options
from narrator.activities.own_files.checking import faults_in
from narrator.activities.own_files.choosing import ask_file
from narrator.dialogue.prompt import confirm
from narrator.dialogue.session import Session
from narrator.language.message import Msg
from narrator.storage import archive
from narrator.storage.files import make_folder, rename
from narrator.storage.home import Home
from narrator.storage.lock import locked, make_whole
from narrator.storage.players import Players
from narrator.storage.replacing import carried_in, replace_files
from narrator.storage.settings import store_settings, stored_settings


def export_games(session: Session, options: Options) -> None:
    path = _export(session, options.file, "SwipSheep")
    if session.device.download(path):
        path.unlink()  # Or it would fill the browser's storage.
        session.say(Msg("files.downloaded", file=path.name))
    else:
        session.say(Msg("files.exported", file=path))


def import_games(session: Session, options: Options) -> None:
    home, interactive = session.home, session.device.interactive
    if not (options.file or interactive or options.from_menu):
        raise Problem("import-usage")
    source = options.file or ask_file(session, "export", home.exports)
    make_folder(home.folder)
    with archive.staging(home.folder) as staged:
        archive.unpack(source, staged)
        _refuse_faults(source, staged)
        games = [len([*folder.glob("*")]) for folder in (staged.saves, staged.finished)]
        question = Msg("files.import", count=games[0], total=games[1])
        if interactive and not confirm(session, question, default=False):
            session.say(Msg("prompt.never-mind"))
            return
        backup = _export(session, None, "SwipSheep-replaced")
        box = _make_ready(staged, home)
        with locked(home):
            replace_files(home, staged)
    before = session.player.name
    session.player.start_afresh(box)
    session.say(Msg("files.imported", file=backup, name=backup.name))
    if interactive and (name := session.player.name) != before:
        session.say(Msg("answers.you-are", name=name))


def _export(session: Session, target: Path | None, stem: str) -> Path:
    """Write an export. It is staged beside its target, since the home may be full or read-only."""
    home = session.home
    session.jobs.clear()  # They are found again from the files.
    make_whole(home)
    if not target or target.is_dir():
        make_folder(folder := target or home.exports)
        target = _unused_name(folder, f"{stem}-{datetime.now():%Y-%m-%d-%H%M%S}")
    with archive.staging(target.parent) as staged:
        for name in carried_in(home.folder):
            _stage(session, staged, name)
        for name, _ in faults_in(staged):
            path = staged.folder / name
            (staged.folder / "unread").mkdir(exist_ok=True)
            rename(path, staged.folder / archive.unread_name(name, path.read_bytes()))
        if unread := len([*staged.folder.glob("unread/*")]):
            session.say(Msg("files.unread", count=unread))
        # An older home that could not be brought up to date still has its lessons here.
        lessons = stored_settings(home).lessons
        store_settings(staged, {"box": _box_of(home)} | ({"lessons": lessons} if lessons else {}))
        archive.pack(staged, target)
    return target


def _unused_name(folder: Path, stem: str) -> Path:
    path, number = folder / f"{stem}.zip", 1
    while os.path.exists(path):
        number += 1
        path = folder / f"{stem}_{number}.zip"
    return path


def _make_ready(staged: Home, home: Home) -> HouseRules:
    """Give the staged folder today's players, and this device's settings with its own box."""
    Players(staged, repr).reload()
    box, ours = _box_of(staged), stored_settings(home)
    staged.settings.unlink(missing_ok=True)
    if not ours.faults:  # A faulty file is for its writer to mend.
        store_settings(staged, {**ours.values, "box": box})
    return box


def _stage(session: Session, staged: Home, name: str) -> None:
    if (source := session.home.folder / name) == session.home.progress:
        session.database.copy_to(staged.progress)  # Another window may be writing to it.
        return
    try:
        data = source.read_bytes()
    except OSError:
        raise Problem("unreadable-file", file=source) from None
    path = staged.folder / (name if archive.is_portable(name) else archive.unread_name(name, data))
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data)


def _refuse_faults(source: Path, staged: Home) -> None:
    settings = [(staged.settings.name, fault) for fault in stored_settings(staged).faults]
    for name, fault in settings or faults_in(staged):
        newer = fault.code in ("newer-format", "progress-newer")
        raise Problem("newer-format" if newer else "import-faulty", file=source, word=name)


def _box_of(home: Home) -> HouseRules:
    return expect(stored_settings(home).values.get("box", DEFAULT_RULES), HouseRules)
