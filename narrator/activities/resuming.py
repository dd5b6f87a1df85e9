"""Opening what was saved: an unfinished game, with our cards or real ones, or a finished one."""

from contextlib import suppress
from pathlib import Path

from engine import Problem
from narrator.activities.first_launch import ask_mode_once
from narrator.activities.game.playing import play_on
from narrator.activities.real_cards.host import host
from narrator.activities.real_cards.scoresheet import Scoresheet
from narrator.dialogue.dialogue import Dialogue
from narrator.dialogue.prompt import ask, confirm
from narrator.dialogue.question import Number
from narrator.language.message import Msg, complaint
from narrator.storage import saves
from narrator.storage.doors import Door
from narrator.table.table import Table, load_table, restore
from personalities.yaml_reader import located

_MOST_LISTED = 9


def resume(dialogue: Dialogue, path: Path, record: Path | None) -> None:
    saved = _opened(path)
    ask_mode_once(dialogue)
    if isinstance(saved, Scoresheet):
        host(dialogue, saved, path)
    elif "guests" in (save := saves.read_save(path)):
        from narrator.activities.guests.hosting import reopen  # Nothing else needs the network.

        reopen(dialogue, saved, save, path, record)
    elif "door" in save and _wants_the_page(dialogue):
        from narrator.activities.guests.browser import in_browser

        def go_on(page: Dialogue, _: str) -> None:
            play_on(page, saved, record, path)

        # A page that is still open finds its way back by itself.
        in_browser(dialogue, Door.from_data(save["door"]), go_on, open_after=3)
    else:
        play_on(dialogue, saved, record, path)


def ask_which_save(dialogue: Dialogue) -> Path:
    paths: list[Path] = []
    listed: dict[int, Msg] = {}
    for path in saves.unfinished()[:_MOST_LISTED]:
        try:
            saved = _opened(path)
        except Problem as problem:
            dialogue.say(complaint(problem))
            continue
        paths.append(path)
        n = len(paths)
        if isinstance(saved, Scoresheet):
            listed[n] = Msg("setup.saved-table", number=n, seats=saved.names)
            dialogue.say(listed[n])
        else:
            view, personas = saved.view(None), saved.lineup.personas
            listed[n] = Msg("setup.saved-game", number=n, seats=personas, round=view.round)
            dialogue.say(listed[n], Msg("answers.score", who=personas[0], total=view.scores[0]))
    if not paths:
        raise Problem("nothing-saved")
    which = Number(Msg("setup.which-save"), [*listed], 1)
    which.details = listed
    return paths[ask(dialogue, which) - 1]


def recorded(path: Path | None) -> Table:
    """The game in that file, or else the last one finished."""
    if path:
        return load_table(path)
    for finished in saves.finished():
        with suppress(Problem):
            return load_table(finished)
    raise Problem("nothing-finished")


def _wants_the_page(dialogue: Dialogue) -> bool:
    device = dialogue.device
    return not device.draws and (
        not device.interactive or confirm(dialogue, Msg("guests.there-again"))
    )


def _opened(path: Path) -> Table | Scoresheet:
    with located(file=path):
        data = saves.read_save(path)
        return Scoresheet.from_save(data) if data.get("kind") == "table" else restore(data)
