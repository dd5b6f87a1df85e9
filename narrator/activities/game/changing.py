"""Changing the table from anywhere else: it offers a new deal, and a no goes back."""

from contextlib import suppress

from narrator.activities.game.setup import last_table, seating_of
from narrator.activities.seating.asking import ask_table
from narrator.activities.seating.question import HOW
from narrator.dialogue.dialogue import Reply
from narrator.dialogue.scene import GoTo
from narrator.dialogue.session import Session
from narrator.language.message import Msg
from narrator.table.lineup import Lineup
from narrator.table.seating import Kind, Seating
from narrator.understanding.intent import NotUnderstood
from narrator.understanding.wishes import Wish, Wishes, wishes_in


def change_table(session: Session, words: str, deed: str) -> Reply:
    """Make the changes that the words name, or else that deed."""
    scene = session.scene
    if scene.has_guests:
        return [[Msg("answers.not-here"), *session.open_question()]]
    wishes: Wishes = (Wish(deed),) if deed else ()
    with suppress(NotUnderstood):
        wishes = wishes_in(session.line(words), whole=False)
    if wishes == HOW:
        wishes = ()
    if scene.has_real_cards:
        seating = Seating(tuple(who.name for who in scene.personas), kind=Kind.REAL_CARDS)
    elif scene.has_cards and any(who.person for who in scene.personas):
        seating = seating_of(session, Lineup(tuple(scene.personas), scene.has_open_hands), 0)
    else:
        seating = seating_of(session, *last_table(session))
    if agreed := ask_table(session, seating, wishes, in_a_game=scene.under_way):
        raise GoTo("table" if scene.has_real_cards else "play", seating=agreed)
    return [session.open_question()]
