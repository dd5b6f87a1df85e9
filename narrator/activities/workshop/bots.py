"""The `bots` command: list the cast, check a file, or start a new one."""

import re

from engine import Card, Problem
from narrator.activities.game.setup import usable_bots
from narrator.activities.options import Options
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import NONE, Pick, Text
from narrator.dialogue.session import Session
from narrator.language.catalogue import variants
from narrator.language.message import Msg, Quote, complaint
from narrator.language.persona import Persona
from narrator.storage.files import write_atomically
from personalities.habits import Habits
from personalities.profile import KINDS, OCCASIONS, Profile, Wording
from personalities.roster import bot_files, doubts_about, faults_in, load_bot
from personalities.text.plain import checked_name, slug

_MOST_DOUBTS = 10


def bots(session: Session, options: Options) -> None:
    match options.words:
        case [] | ["list"]:
            list_bots(session, options)
        case ["check", *references] if references:
            for reference in references:
                check_bot(session, reference)
        case ["new", *name]:
            new_bot(session, " ".join(name))
        case _:
            raise Problem("bots-usage")


def ask_new_bot(session: Session, _: Options) -> None:
    usual = session.label(Msg("bots.usual-name"))
    new_bot(session, ask(session, Text(Msg("bots.ask-name", usual=usual), usual)))


def ask_bot_to_check(session: Session, _: Options) -> None:
    files = bot_files(session.home.bots)
    ids = sorted(files, key=lambda id: files[id].parent != session.home.bots)  # Their own first.
    question = Pick(Msg("bots.ask-which", usual=ids[0]), ids[:39], [f"face-{id}" for id in ids])
    if (number := ask(session, question)) != NONE:
        check_bot(session, ids[number])


def list_bots(session: Session, _: Options) -> None:
    for bot in usable_bots(session):
        session.say(*_introduction(bot))
    session.say(Msg("bots.how", folder=session.home.bots))


def check_bot(session: Session, reference: str) -> None:
    if faults := faults_in(reference, session.home.bots)[:_MOST_DOUBTS]:
        for fault in faults[:-1]:
            session.dialogue.complain(complaint(fault))
        raise faults[-1]
    bot = load_bot(reference, session.home.bots)
    session.say(*map(complaint, doubts_about(reference, session.home.bots)[:_MOST_DOUBTS]))
    session.say(*_introduction(bot))
    session.say(*_habits(bot.habits))
    if bot.when_behind:
        session.say(Msg("bots.when-behind"), *_habits(bot.when_behind))
    session.say(Msg(f"bots.skill-{bot.skill}"))
    wording = Persona(bot.name, bot).words_in(session.language)
    lines = sum(map(len, wording.says.values())) if wording else 0
    session.say(
        Msg("bots.other-language")
        if bot.wording.says and not wording
        else Msg("bots.lines", count=lines),
        *(_lacking(wording) if wording else []),
        Msg("bots.voice", pitch=bot.pitch, pace=Msg(f"bots.pace-{bot.pace}")),
    )


def new_bot(session: Session, name: str) -> None:
    name = checked_name(name or session.label(Msg("bots.usual-name")))
    stem = slug(re.sub(r"\W", " ", name)) or "bot"
    # Windows keeps some file names for devices.
    reserved = re.fullmatch("con|prn|aux|nul|(com|lpt)[0-9]", stem)
    taken, id, number = bot_files(session.home.bots), stem, 1
    while id in taken or (reserved and id == stem):
        number += 1
        id = f"{stem}-{number}"
    path = session.home.bots / f"{id}.yaml"
    quoted = "'" + name.replace("'", "''") + "'"
    write_atomically(path, variants(session.language, "bots.starter")[0].replace("NAME", quoted, 1))
    taken_away = session.device.download(path)
    session.say(Msg("bots.made-app", file=path.name) if taken_away else Msg("bots.made", file=path))


def _introduction(bot: Profile) -> list[Msg]:
    persona = Persona(bot.name, bot)
    return [
        Msg("bots.listed", who=persona, id=bot.id),
        Msg("prompt.plain", text=Quote(persona, "description")),
    ]


def _lacking(wording: Wording) -> list[Msg]:
    missing = {kind: [o for o in all if not wording.says.get(o)] for kind, all in KINDS.items()}
    told = [Msg(f"bots.lacks-{kind}", known=keys) for kind, keys in missing.items() if keys]
    gossips = any(lines for key, lines in wording.says.items() if key not in OCCASIONS)
    return told if gossips else [*told, Msg("bots.lacks-about")]


def _habits(habits: Habits) -> list[Msg]:
    cards: list[Card] = list(habits.keep)
    keep = Msg("bots.keep", cards=cards) if cards else Msg("bots.keep-any")
    gifts = [Msg(f"bots.give-{word}", card=card) for card, word in habits.give]
    aims = [
        Msg("bots.attack-then" if n else "bots.attack", whom=Msg(f"bots.attack-{word}"))
        for n, word in enumerate(habits.attack)
    ]
    return [keep, *gifts, *(aims or [Msg("bots.attack-any")])]
