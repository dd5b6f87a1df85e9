"""Adds a bot or a chapter from a file."""

from narrator.activities.adventure.hills import load_hills
from narrator.activities.options import Options
from narrator.activities.own_files.checking import check_base
from narrator.activities.own_files.choosing import ask_file
from narrator.dialogue.prompt import confirm
from narrator.dialogue.session import Session
from narrator.language.message import Msg
from narrator.language.persona import Persona
from narrator.storage.files import write_atomically
from personalities.node import located
from personalities.roster import id_of, load_bot, yaml_files
from personalities.text import read_text
from personalities.yaml_reader import MAX_KIB, read_yaml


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
