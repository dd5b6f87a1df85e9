"""Reads each file of an export with its ordinary reader."""

import re
from collections.abc import Iterator
from pathlib import Path

from engine import Problem
from engine.record import Fields
from narrator.activities.adventure.chapter import load_chapter
from narrator.activities.adventure.journey import read_journey
from narrator.activities.league.seasons import read_career
from narrator.activities.real_cards.scoresheet import Scoresheet
from narrator.storage import saves
from narrator.storage.database import check_database
from narrator.storage.home import Home
from narrator.storage.players import read_entries
from narrator.storage.replacing import carried_in
from narrator.table.table import restore
from personalities.roster import load_bot
from personalities.text.yaml_reader import read_yaml

_OF_THE_NETWORK = "door", "guests"  # a save's address, code and seat keys


def faults_in(staged: Home) -> Iterator[tuple[str, Problem]]:
    """Yield each file that cannot be used, and take the network's fields out of the saves.

    The caller must remove a faulty file before it goes on, or another may build on it.
    """
    names = carried_in(staged.folder)
    bots = [name for name in names if name.startswith("bots/")]
    for check, among in (check_base, bots), (_check, names):
        for name in among:
            try:
                if (path := staged.folder / name).exists():
                    check(path, staged)
            except Problem as problem:
                yield name, problem


def check_base(path: Path, _: Home) -> None:
    """Raise Problem if the bot builds on a file in another folder."""
    base = read_yaml(path).fields().get("based-on")
    if base and re.search(r"[/\\:]", base.text()):
        raise Problem("base-outside", file=path, line=base.line)


def _check(path: Path, home: Home) -> None:
    if path == home.players:
        read_entries(path)
    elif path == home.progress:
        check_database(home)
    elif path.parent == home.bots:
        load_bot(str(path), home.bots)
    elif path.parent == home.chapters:
        load_chapter(path, home.bots)
    elif path.parent == home.adventures:
        read_journey(path)
        _keep_local(path, saves.read_save(path))
    elif path.parent == home.leagues:
        read_career(path)
        _keep_local(path, saves.read_save(path))
    elif path.parent in (home.saves, home.finished):
        save = saves.read_save(path, sealed=path.parent == home.saves)
        if save.get("kind") == "table":
            Scoresheet.from_save(save)
        else:
            restore(saves.slimmed(save) if path.parent == home.finished else save)
        saves.owners_of(save)
        _keep_local(path, save, slim=path.parent == home.finished)


def _keep_local(path: Path, save: Fields, *, slim: bool = False) -> None:
    """Rewrite the file without the network's fields, and perhaps without its bots' lines."""

    def local(fields: Fields) -> Fields:
        return {key: value for key, value in fields.items() if key not in _OF_THE_NETWORK}

    game = save.get("game")
    kept = local(saves.slimmed(save) if slim else save)
    if isinstance(game, dict):
        kept["game"] = local(game)
    if kept != save:  # It is only a staged copy, so thousands need not each wait for the disk.
        path.write_text(saves.sealed_text(kept), "utf-8", "backslashreplace")
