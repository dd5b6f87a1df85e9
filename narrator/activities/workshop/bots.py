"""The `bots` command: list the cast, check a file, or start a new one."""

import re

from engine import Card, Problem
from narrator.dialogue.dialogue import Dialogue
from narrator.language.catalogue import page
from narrator.language.message import Msg, Quote, complaint
from narrator.language.persona import Persona
from narrator.storage.files import write_atomically
from narrator.storage.folders import bots_folder
from personalities.habits import Habits
from personalities.occasions import KINDS, OCCASIONS
from personalities.profile import Profile, Wording
from personalities.roster import bot_files, doubts_about, load_bot
from personalities.text import checked_name, slug

_MOST_DOUBTS = 10


def usable_bots(dialogue: Dialogue) -> list[Profile]:
    """Every bot that loads. A broken file is named, and does not stop the others."""
    bots = []
    for id in bot_files(bots_folder()):
        try:
            bots.append(load_bot(id, bots_folder()))
        except Problem as problem:
            dialogue.say(complaint(problem))
    return bots


def list_bots(dialogue: Dialogue) -> None:
    for bot in usable_bots(dialogue):
        dialogue.say(*_introduction(bot))
    dialogue.say(Msg("bots.how", folder=bots_folder()))


def check_bot(dialogue: Dialogue, reference: str) -> None:
    bot = load_bot(reference, bots_folder())
    dialogue.say(*map(complaint, doubts_about(reference, bots_folder())[:_MOST_DOUBTS]))
    dialogue.say(*_introduction(bot))
    dialogue.say(*_habits(bot.habits))
    if bot.when_behind:
        dialogue.say(Msg("bots.when-behind"), *_habits(bot.when_behind))
    dialogue.say(Msg(f"bots.skill-{bot.skill}"))
    wording = Persona(bot.name, bot).words_in(dialogue.language)
    lines = sum(map(len, wording.says.values())) if wording else 0
    dialogue.say(
        Msg("bots.other-language")
        if bot.wording.says and not wording
        else Msg("bots.lines", count=lines),
        *(_lacking(wording) if wording else []),
        Msg("bots.voice", pitch=bot.pitch, pace=Msg(f"bots.pace-{bot.pace}")),
    )


def new_bot(dialogue: Dialogue, name: str) -> None:
    name = checked_name(name or dialogue.label(Msg("bots.usual-name")))
    stem = slug(re.sub(r"\W", " ", name)) or "bot"
    # Windows keeps some file names for devices.
    reserved = re.fullmatch("con|prn|aux|nul|(com|lpt)[0-9]", stem)
    taken, id, number = bot_files(bots_folder()), stem, 1
    while id in taken or (reserved and id == stem):
        number += 1
        id = f"{stem}-{number}"
    path = bots_folder() / f"{id}.yaml"
    quoted = "'" + name.replace("'", "''") + "'"
    write_atomically(
        path, page(dialogue.language, "bots")["starter"].plain().replace("NAME", quoted, 1)
    )
    dialogue.say(Msg("bots.made", file=path))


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
