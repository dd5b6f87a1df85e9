"""Taking files out and bringing them in: everyone's games as one zip, or a bot or a chapter."""

import os
from datetime import datetime
from pathlib import Path

from engine import HouseRules, Problem
from engine.record import expect
from engine.rules import DEFAULT_RULES
from narrator.activities.adventure.hills import load_hills
from narrator.activities.options import Options
from narrator.activities.own_files.checking import check_base, faults_in
from narrator.activities.own_files.choosing import ask_file
from narrator.dialogue.prompt import confirm
from narrator.dialogue.session import Session
from narrator.language.message import Msg
from narrator.language.persona import Persona
from narrator.storage import archive
from narrator.storage.files import make_folder, rename, write_atomically
from narrator.storage.home import Home
from narrator.storage.players import Players
from narrator.storage.replacing import carried_in, replace_files
from narrator.storage.settings import store_settings, stored_settings
from narrator.storage.stored_file import locked, make_whole
from personalities.roster import id_of, load_bot, yaml_files
from personalities.text.node import located
from personalities.text.plain import read_text
from personalities.text.yaml_reader import MAX_KIB, read_yaml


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
        if not confirm(session, question, default=False, for_a_pipe="yes"):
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


def add_file(session: Session, _: Options) -> None:
    home, path = session.home, ask_file(session, "yaml")
    with located(file=path):
        is_chapter = {"arrive", "goal", "table"} & {*read_yaml(path).fields()}
        if is_chapter:
            hills = load_hills(home, lambda _: None, path)
        else:
            check_base(path, home)
            bot = load_bot(str(path), home.bots)
    folder, id = home.chapters if is_chapter else home.bots, id_of(path).lstrip(".") or "own"
    old = yaml_files(folder).get(id)
    if old and not confirm(session, Msg("files.replace", file=old.name), default=False):
        session.say(Msg("prompt.never-mind"))
        return
    write_atomically(old or folder / f"{id}.yaml", read_text(path, MAX_KIB))
    if is_chapter:
        title = hills.places[id_of(path)].words_in(session.language).title
        hills = load_hills(home, lambda _: None)
        number = hills.number(hills.places[id])
        session.say(
            Msg("files.added-chapter" if number else "files.added-place", name=title, number=number)
        )
    else:
        session.say(Msg("files.added-bot", who=Persona(bot.name, bot)))
