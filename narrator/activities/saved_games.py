"""Opening what was saved: a game to go on with, or a finished one to hear again."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from itertools import islice
from pathlib import Path

from engine import Problem
from engine.record import Fields
from narrator.activities.game.playing import play_on
from narrator.activities.game.review import replay, review
from narrator.activities.game.setup import recognise
from narrator.activities.options import Options
from narrator.activities.real_cards.scorekeeper import keep_score
from narrator.activities.real_cards.scoresheet import Scoresheet
from narrator.dialogue.prompt import ask, confirm
from narrator.dialogue.question import NONE, Number
from narrator.dialogue.scene import GoTo
from narrator.dialogue.session import Session
from narrator.language.message import Msg
from narrator.storage import saves
from narrator.storage.host_address import Endpoint
from narrator.table.table import Table, load_table, restore
from personalities.text.node import located

_MOST_LISTED, _MOST_FINISHED = 9, 5
Opened = tuple[Path, Table | Scoresheet, datetime | None]  # with its time


def resume(session: Session, options: Options) -> Options | None:
    home, can_host = session.home, session.device.traits.lacks != "terminal"
    if not (path := options.file or _last_save(session)):
        story = [Msg("adventure.to-go-on")] if home.adventure(session.player.id).exists() else []
        session.say(Msg("play.nothing-to-resume"), *story)
        return None
    saved = _opened(path, save := saves.read_save(path))
    if isinstance(saved, Scoresheet):
        keep_score(session, saved, path)
    elif "guests" in save:
        if not can_host:
            raise Problem("needs-computer")
        from narrator.activities.guests.hosting import reopen  # Nothing else needs the network.

        reopen(session, saved, save, path, options.record)
    elif "door" in save and can_host and _wants_the_page(session):
        endpoint = Endpoint.from_data(save["door"])._asdict()
        return Options("resume", file=path, record=options.record, browser=True, **endpoint)
    else:
        play_on(session, saved, options.record, path)
    return None


def _last_save(session: Session) -> Path | None:
    """Return the game that the player last sat at, or else their newest that can be opened."""
    folder, faults = session.home.saves, list[Problem]()
    with suppress(Problem):
        saves.read_save(last := folder / session.player.record.save)
        return last
    path = next(
        (path for path, _ in saves.saves_of(folder, session.player.id, faults.append)), None
    )
    if faults and not path:
        raise faults[0]
    for fault in faults:
        session.dialogue.warn_once(fault)
    return path


def choose_save(session: Session, _: Options) -> Options:
    listed = [*islice(_openable(session, session.home.saves), _MOST_LISTED)]
    return Options("resume", file=_ask_which(session, listed, "nothing-saved"))


def review_game(session: Session, options: Options) -> None:
    if (table := recognise(session, _finished(session, options))).mover is not None:
        raise Problem("unfinished", file=options.file)
    if retry := review(session, table):
        play_on(session, retry)


def replay_game(session: Session, options: Options) -> None:
    table = recognise(session, _finished(session, options))
    every_card = confirm(session, Msg("setup.every-card")) if options.from_menu else options.all
    replay(session, table, options.seat, every_card=every_card)


def _finished(session: Session, options: Options) -> Table:
    """Return the game in the file that is named or chosen, or else the last one finished."""
    if options.file:
        return load_table(options.file)
    games = (
        each for each in _openable(session, session.home.finished) if isinstance(each[1], Table)
    )
    if not (listed := [*islice(games, _MOST_FINISHED if options.from_menu else 1)]):
        raise Problem("nothing-finished")
    return load_table(_ask_which(session, listed, "") if options.from_menu else listed[0][0])


def _openable(session: Session, folder: Path) -> Iterator[Opened]:
    warn = session.dialogue.warn_once
    for path, save in saves.saves_of(folder, session.player.id, warn):
        try:
            saved = _opened(path, save)
        except Problem as problem:
            warn(problem)
            continue
        if isinstance(saved, Table):
            recognise(session, saved)
        yield path, saved, saves.time_of(path, save)


def _ask_which(session: Session, listed: list[Opened], none: str) -> Path:
    if not listed:
        raise Problem(none)
    described = {n: _described(n, saved, when) for n, (_, saved, when) in enumerate(listed, 1)}
    session.tell([message] for message in described.values())
    which = Number(Msg("setup.which-save"), [*described], 1)
    which.details = described
    which.icons = {
        number: saved.lineup.personas if isinstance(saved, Table) else "table"
        for number, (_, saved, _) in enumerate(listed, 1)
    }
    if (number := ask(session, which.or_else("back", NONE))) == NONE:
        raise GoTo("")
    return listed[number - 1][0]


def _described(number: int, saved: Table | Scoresheet, then: datetime | None) -> Msg:
    """Describe a save. The hand and the time tell apart two of one table in one round."""
    when = Msg("setup.undated")
    if then:
        days = (date.today() - then.date()).days
        when = Msg(
            "setup.days-ago" if days > 0 else "setup.today", count=days, time=f"{then:%H:%M}"
        )
    if isinstance(saved, Scoresheet):
        return Msg("setup.saved-table", number=number, seats=saved.names, when=when)
    personas, people = saved.lineup.personas, saved.lineup.people
    view = saved.view(people[0] if len(people) == 1 else None)
    held = Msg("story.holds-you", cards=view.hand)
    score = Msg("answers.score", who=personas[0], total=view.scores[0])
    more = Msg("prompt.together", first=score, second=held) if view.hand else score
    if saved.lineup.retry:
        when = Msg("setup.tried-again", when=when)
    values = {"number": number, "seats": personas, "when": when}
    if saved.mover is None:
        return Msg("setup.finished-game", what=score, **values)
    return Msg("setup.saved-game", round=view.round, what=more, **values)


def _wants_the_page(session: Session) -> bool:
    return confirm(session, Msg("guests.there-again"), for_a_pipe="yes")


def _opened(path: Path, save: Fields) -> Table | Scoresheet:
    with located(file=path):
        return Scoresheet.from_save(save) if save.get("kind") == "table" else restore(save)
