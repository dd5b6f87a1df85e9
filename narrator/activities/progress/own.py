"""A player's progress as the activities reach it, with nothing left waiting that can go in."""

import os
import time

from narrator.dialogue.session import Session
from narrator.storage.players import KnownPlayer, Practised
from narrator.storage.progress import Progress

_MOST_WAITING = 200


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
