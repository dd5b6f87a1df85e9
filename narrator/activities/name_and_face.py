"""Changing a player's name or face. All that is theirs goes by their id, and so stays."""

from engine import Problem
from narrator.activities.options import Options
from narrator.activities.people import FACES, NameQuestion
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Menu
from narrator.dialogue.session import Session
from narrator.language.message import AnswerWord, Msg, complaint
from narrator.language.names import is_friend

_FACES = [f"person-{number}" for number in range(FACES)]  # drawings, and the keys of their words


def change_name(session: Session, _: Options) -> None:
    player, old = session.player, session.player.name
    while True:
        (name,) = ask(session, NameQuestion(Msg("setup.new-name", usual=old), old, [], 1))
        if player.find(name) in (None, player.record):
            break
        session.say(complaint(Problem("same-name", name=name)).with_cue("slip"))
    if name == old:
        session.say(Msg("prompt.never-mind"))
        return
    stored = "" if is_friend(name) else name
    player.update(lambda own: own._replace(name=stored, face=own.face or old))
    player.become(name)
    session.say(Msg("setup.renamed", name=name))


def change_face(session: Session, _: Options) -> None:
    asked = Msg("setup.which-face", options=[*map(AnswerWord, _FACES)])
    if (face := ask(session, Menu(asked, *_FACES, "back", default="back"))) != "back":
        session.player.update(lambda own: own._replace(face=face))
        session.say(Msg("setup.new-face", name=AnswerWord(face)).with_sight(face))
