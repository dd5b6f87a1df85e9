"""Whose progress is meant."""

import threading
from collections.abc import Sequence

from engine import Problem
from narrator.activities.people import ask_name, checked_names, unnamed
from narrator.dialogue.dialogue import Dialogue
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import AnswerWord, Who, label_in
from narrator.language.catalogue import languages
from narrator.language.message import Msg
from narrator.language.persona import Persona, same_name
from narrator.storage.database import Database
from narrator.storage.progress import Progress, known_players

SCORING = "scoring"  # the name of a thread that is rating a game
_NEW = -1


def progress_of(dialogue: Dialogue, name: str) -> Progress:
    """A player who gave no name is the same one in every language."""
    nameless = {same_name(label_in(code, Msg("setup.friend"))) for code in languages()}
    key = "" if same_name(name) in nameless else same_name(name)
    return Progress(_database(dialogue), key, name)


def whose(dialogue: Dialogue, names: Sequence[str] = (), *, or_new: bool = False) -> Progress:
    """The one who is named, or at the table, or who played last. A terminal asks, if in doubt."""
    if names[1:]:
        raise Problem("one-name")
    for thread in threading.enumerate():
        if thread.name == SCORING:
            thread.join()
    scene = dialogue.scene
    present = scene.personas if scene.mover is None else [scene.personas[scene.mover]]
    known = checked_names(names) or [persona.name for persona in present if persona.person]
    or_new &= not known
    known = known or [
        name if key else unnamed(dialogue) for key, name in known_players(_database(dialogue))
    ]
    seat = 0
    if dialogue.device.interactive and len(known) + or_new > 1:
        key = "progress.who-or-new" if or_new else "progress.who"
        question = Who(Msg(key, usual=known[0]), [*map(Persona, known)], 0)
        question.choices = [*question.choices, *([(AnswerWord("someone-new"), _NEW)] * or_new)]
        seat = ask(dialogue, question)
    if dialogue.device.interactive and or_new and (not known or seat == _NEW):
        return progress_of(dialogue, ask_name(dialogue))
    return progress_of(dialogue, known[seat] if known else unnamed(dialogue))


def _database(dialogue: Dialogue) -> Database:
    return Database(dialogue.warn_once)
