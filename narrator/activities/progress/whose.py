"""Whose progress is meant."""

from collections.abc import Sequence

from engine import Problem
from narrator.activities.bookkeeping import database_of
from narrator.activities.people import ask_name, checked_names, unnamed
from narrator.dialogue.dialogue import Dialogue
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import NONE, Who
from narrator.language.message import Msg
from narrator.language.persona import Persona, player_key
from narrator.storage.database import Database
from narrator.storage.progress import Progress, known_players


def progress_of(database: Database, name: str) -> Progress:
    return Progress(database, player_key(name), name)


def whose(dialogue: Dialogue, names: Sequence[str] = (), *, or_new: bool = False) -> Progress:
    """The one who is named, or at the table, or who played last. A terminal asks, if in doubt."""
    if names[1:]:
        raise Problem("one-name")
    database = database_of(dialogue)
    scene = dialogue.scene
    present = scene.personas if scene.mover is None else [scene.personas[scene.mover]]
    known = checked_names(names) or [persona.name for persona in present if persona.person]
    or_new &= not known
    known = known or [name if key else unnamed(dialogue) for key, name in known_players(database)]
    seat = 0
    if dialogue.device.interactive and len(known) + or_new > 1:
        key = "progress.who-or-new" if or_new else "progress.who"
        question = Who(Msg(key, usual=known[0]), [*map(Persona, known)], 0)
        seat = ask(dialogue, question.or_else("someone-new", NONE) if or_new else question)
    if dialogue.device.interactive and or_new and (not known or seat == NONE):
        return progress_of(database, ask_name(dialogue))
    return progress_of(database, known[seat] if known else unnamed(dialogue))
