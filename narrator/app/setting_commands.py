"""The commands that change a setting. Each is confirmed in the new way."""

from narrator.activities.set_up import set_mode
from narrator.dialogue.dialogue import Reply
from narrator.dialogue.session import Handler, Session
from narrator.language.catalogue import grammar, languages
from narrator.language.lexicon import language_called, lexicon, number_in, tokens
from narrator.language.message import Msg
from narrator.language.names import name_key
from narrator.storage.settings import DIALS, MODES, MOST_PRONOUNCED, SWITCHES
from narrator.understanding.intent import Refused
from personalities.text.plain import MAX_NAME


def dial(setting: str, direction: int = 0) -> Handler:
    """Make a command that turns a setting up or down a step, or else sets it to a number."""
    low, high, step = DIALS[setting]

    def reply(session: Session, words: str) -> Reply:
        value = now = getattr(session.settings, setting)
        if direction:
            value = max(low, min(high, (now + direction * step + step // 2) // step * step))
        elif words and not low <= (value := _number(words, session.language)) <= high:
            raise Refused(Msg("prompt.out-of-range", low=low, high=high), ask_again=False)
        session.change(**{setting: value})
        said = Msg(f"settings.{setting.replace('_', '-')}", value=value)
        said = said.with_cue("sheep") if setting == "sound_volume" else said
        return [[said], [Msg("settings.limit")] if direction and value == now else []]

    return reply


def _number(words: str, language: str) -> int:
    return -1 if (number := number_in(words, language)) is None else number


def switch(name: str, on: bool) -> Handler:
    def reply(session: Session, _: str) -> Reply:
        session.change(**{name: on})
        return [[Msg(f"settings.{name}-{'on' if on else 'off'}")]]

    return reply


def mode(name: str) -> Handler:
    return lambda session, _: [[set_mode(session, name)]]


def restyle(change: str) -> Handler:
    def reply(session: Session, _: str) -> Reply:
        session.device.restyle(change)
        return []

    return reply


def pronounce(session: Session, words: str) -> Reply:
    """Learn a name's sound from "pronounce Siobhan as Shivawn". With no name, the player's."""
    parts, known = words.split(), lexicon(session.language, "pronouncing")
    joint = next((n for n, part in enumerate(parts) if known.whole(tokens(part), ["as"])), -1)
    name, sound = " ".join(parts[: max(joint, 0)]), " ".join(parts[joint + 1 :]).strip('."«»')
    if not name or known.whole(tokens(name), ["me"]):
        people = [p for p in session.scene.personas if not p.bot]
        seat = session.scene.mover
        people = people if seat is None else [session.scene.personas[seat]]
        name = people[0].name if len(people) == 1 else ""
    if not name or not any(map(str.isalpha, sound)) or max(len(name), len(sound)) > MAX_NAME:
        return [[Msg("settings.pronounce-how")]]
    others = [e for e in session.settings.pronounce if name_key(e["name"]) != name_key(name)]
    session.change(pronounce=[*others, {"name": name, "as": sound}][-MOST_PRONOUNCED:])
    return [[Msg("settings.pronounced", name=name)]]


def voices(session: Session, words: str) -> Reply:
    """List the voices, or choose one by its number or a part of its name."""
    known = session.device.voices()
    number = int(words) if words.isascii() and words.isdigit() and len(words) < 4 else None
    for n, (voice, name) in enumerate(known.items(), 1):
        if words and (
            n == number or (not number and " ".join(tokens(words)) in " ".join(tokens(name)))
        ):
            session.change(voices={**session.settings.voices, session.language: voice})
            return [[Msg("settings.voice-chosen", name=name)]]
    listed = enumerate(known.values(), 1)
    return [
        *([Msg("settings.voice-listed", number=n, name=name)] for n, name in listed),
        [Msg("settings.voice-how" if known else "settings.no-voices")],
        [Msg("voice.how-to-add")],
    ]


def language(session: Session, words: str) -> Reply:
    for code in languages():
        if any(word == code or language_called(word) == code for word in tokens(words)):
            session.change(language=code)
            return [[Msg("settings.language")], session.open_question()]
    return [[Msg("settings.languages", names=[grammar(code).name for code in languages()])]]


def summary(session: Session, _: str) -> Reply:
    settings = session.settings
    states = [f"{name}-{'on' if getattr(settings, name) else 'off'}" for name in SWITCHES]
    labels, barred = lexicon(session.language, "commands").labels, session.refusals()
    session.device.restyle("settings")
    ways = {mode: labels[f"mode-{mode}"] for mode in MODES}
    way = ways.pop(settings.mode or "voice")
    other_ways = Msg("settings.way", name=way, options=[*ways.values()])
    paragraph = [
        other_ways,
        Msg("settings.rate", value=settings.rate),
        Msg("settings.volume", value=settings.volume),
        Msg("settings.pitch", value=settings.pitch),
        *([Msg("settings.width", value=settings.width)] if settings.mode == "braille" else []),
        Msg("settings.summary", states=[labels[state] for state in states if state not in barred]),
    ]
    return [paragraph]
