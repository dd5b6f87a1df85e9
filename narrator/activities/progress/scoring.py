"""Enters finished games and practice in each person's progress, and in the bots' memories."""

import json
import os
import time
from collections.abc import Iterable, Iterator
from functools import partial

from engine import Card, Pass, Problem
from narrator.activities.progress.impressions import remember_game
from narrator.activities.progress.rating import CLEAR, Dilemma, dilemma
from narrator.dialogue.last_resort import note_failure
from narrator.dialogue.session import Session
from narrator.jobs import A_SHORT_WAIT, Job, Steps
from narrator.storage import opponents
from narrator.storage.database import Database
from narrator.storage.players import KnownPlayer, Practised
from narrator.storage.progress import Progress, ThemeResult
from narrator.storage.saves import slimmed
from narrator.table.coach import JudgedMove
from narrator.table.table import Table, load_table
from personalities.mind.opinion import ABOUT_EQUAL

_BATCH = 25  # files that are indexed in one step
_MOST_WAITING = 200


def rate_later(session: Session) -> Job[None]:
    """Queue the rating of every finished game that has not been rated."""
    return session.jobs.add("rating", _rate_all(session.database), urgent=True)


def up_to_date(session: Session) -> Database:
    """Return the database with the finished games in it. A person waits only for the first few."""
    session.jobs.finish(rate_later(session), A_SHORT_WAIT if session.device.interactive else None)
    return session.database


def real_choices(choices: Iterable[JudgedMove]) -> list[JudgedMove]:
    return [choice for choice in choices if choice.stake >= ABOUT_EQUAL]


def position(table: Table, seat: int, kept: Card | None) -> str:
    return json.dumps({"save": slimmed(table.to_save()), "seat": seat, "kept": kept})


def _rate_all(database: Database) -> Steps[None]:
    try:
        new = database.run(lambda db: opponents.new_files(db, database.home))
        for start in range(0, len(new), _BATCH):
            database.run(partial(opponents.index, paths=new[start : start + _BATCH]))
            yield
        for file in database.run(opponents.unrated):
            try:
                yield from _rate(database, file)
            except Problem:
                raise
            except Exception as failure:  # Or one game would stop every later one from starting.
                note_failure(database.home, failure)
                database.run(partial(opponents.mark_rated, file=file))
    except Problem as problem:
        database.warn(problem)


def _rate(database: Database, file: str) -> Steps[None]:
    try:
        table = load_table(database.home.finished / file)
    except Problem as problem:
        if problem.code != "unreadable-file":  # That one may only be held for a moment.
            database.run(partial(opponents.mark_rated, file=file))
        return
    lineup, game = table.lineup, table.notes.id
    shared = lineup.open_hands and len(lineup.people) > 1  # They knew more than the coach does.
    rated = table.notes.whole and not shared
    for seat in lineup.people:
        person = lineup.personas[seat]
        progress, choices = Progress(database, person.id or "", person.name), []
        if rated:
            for choice in table.choices(seat):
                choices.append(choice)
                yield
        is_forgotten = partial(opponents.is_forgotten, player=progress.key, file=file, game=game)
        if not database.run(is_forgotten):
            if rated:
                _enter(table, seat, real_choices(choices), progress)
            remember_game(database, table, seat)
        yield
    database.run(partial(opponents.mark_rated, file=file))


def _enter(table: Table, seat: int, choices: list[JudgedMove], progress: Progress) -> None:
    answers, mistakes = [], []
    for choice in choices:
        costs = [*_costs(choice)]
        answers += [ThemeResult(part.theme, cost >= CLEAR) for part, cost in costs]
        if missed := [part for part, cost in costs if cost >= CLEAR]:
            mistakes.append(position(table.retry(choice.number), seat, missed[0].kept))
    progress.add_game(table.notes.id, [choice.cost for choice in choices], answers, mistakes)


def _costs(choice: JudgedMove) -> Iterator[tuple[Dilemma, float]]:
    """Yield each part of the choice that had a wrong answer, and what the player's answer cost."""
    move, view, prospects = choice.made.move, choice.opinion.view, choice.opinion.prospects
    for part in dilemma(view), *([dilemma(view, move.keep)] if isinstance(move, Pass) else []):
        chances = [part.chance(answer, prospects) for answer in part.answers]
        if max(chances) - min(chances) >= CLEAR:
            yield part, max(chances) - part.chance(part.answer_of(move), prospects)


def progress_of(session: Session, player: KnownPlayer) -> Progress:
    enter_waiting(session, player)
    return Progress(session.database, player.id, session.player.name_of(player))


def practised_now() -> Practised:
    """Return an entry for today, which ends at the player's own midnight."""
    return Practised(f"practice {os.urandom(8).hex()}", time.strftime("%Y-%m-%d"))


def add_practice(session: Session, entry: Practised) -> None:
    """Enter it for the player. If progress.db cannot take it, it waits in their record."""
    player = session.player
    if not progress_of(session, player.record).add_practice([entry]):
        player.update(lambda own: own._replace(waiting=(*own.waiting, entry)[-_MOST_WAITING:]))


def enter_waiting(session: Session, player: KnownPlayer) -> None:
    def without_them(own: KnownPlayer) -> KnownPlayer:
        return own._replace(waiting=tuple(e for e in own.waiting if e not in player.waiting))

    progress = Progress(session.database, player.id, session.player.name_of(player))
    if player.waiting and progress.add_practice(player.waiting):
        session.player.update(without_them, player)
