"""Whether what came of a line is what its label says. tests/fixtures/lines has the labels."""

import re
from unittest.mock import patch

from engine import Attack, Problem
from narrator.activities.adventure.attempts import Attempt
from narrator.activities.adventure.scene import Do, Go
from narrator.app.welcome import Name
from narrator.dialogue.scene import PASTIMES
from narrator.language.names import name_key
from narrator.understanding.intent import Request
from narrator.understanding.mentions import query_in
from narrator.understanding.passes import Draft
from personalities import load_bot
from personalities.profile import SKILLS, cards_named
from tests.benchmarks.prompts import PEOPLE

# Commands whose answer also answers the other.
ALSO = {
    "scores": "score leader trailing",
    "score": "scores",
    "hand": "holds",
    "holds": "hand remember show-cards",
    "remember": "passed holds",
    "look": "seating describe turn define holds",
    "turn": "round help repeat",
    "help": "turn repeat",
    "more": "help",
    "again": "repeat",
    "history": "recap repeat",
    "count-sheep": "in-play last-round",
    **dict.fromkeys(("hint", "what-if", "why-not", "chances"), "hint what-if why-not chances"),
    "robbed": "took",
    "took": "robbed",
    "stop": "quit",
    "pet": "talk",
}
ALSO |= {"unwilling": "upset", "give-back": "upset", "upset": "give-back", "voice-off": "hush"}
ALSO |= {"two-players": "players", "dealt": "hand", "last-move": "passed took", "said": "repeat"}
IDLE = ("cheer", "talk", "pet", *PASTIMES)  # They reply, but claim to answer nothing.
IN_THE_STORY = ("story", "look", "talk", "pet", *PASTIMES)
# Choices, commands and activities that do the same for the player.
SAME = {
    "play": "quick rematch restart new-game",
    "menu": "stop",
    "learn": "pick",
    "look": "look-round",
    "next": "skip",
}


def seats_named(session, label):
    english = dict(zip(PEOPLE[session.language], PEOPLE["en"], strict=True))
    personas = session.question.personas or session.scene.personas
    names = [english.get(persona.name, persona.name).split()[-1] for persona in personas]
    return [names.index(word) for word in re.findall(r"\w+", label) if word in names]


def same(word):
    return next((key for key, others in SAME.items() if word in others.split()), word)


def is_meant(session, intent, label):
    verb, _, rest = label.partition(" ")
    if isinstance(intent, Request):
        return is_asked(session, intent, verb, rest)
    value = intent.value
    if isinstance(value, Draft):
        parts = [
            re.fullmatch(r"(not )?(keep|left|right) (\w+)", p.strip()) for p in label.split(",")
        ]
        if not value.begun or not all(parts):
            return label == "ask undo" and not value.begun
        given = {(p[2], cards_named(p[3])[0]) for p in parts if not p[1]}
        barred = {(p[2], cards_named(p[3])[0]) for p in parts if p[1]}
        wanted = Draft(value.hand, frozenset(given), frozenset(barred))
        return set(value.passes) <= set(wanted.passes) and (
            value.passes == wanted.passes or session.question.ask.key != "play.ask-pass"
        )
    if type(session.question).__name__ == "TableQuestion":
        return is_that_table(session, value, label)
    if isinstance(value, Attack):
        return verb == "attack" and [value.target] == seats_named(session, label)
    if isinstance(value, Name):
        return verb == "name" and name_key(value) == name_key(rest)
    if isinstance(value, Attempt | Do | Go):
        verb_asked = {"ask": "talk", "": "look"}.get(tried := getattr(value, "verb", "go"), tried)
        return label == "do" or (verb == "ask" and rest.startswith(verb_asked))
    if isinstance(value, str):
        if value in ("look-round", "talk"):
            return label == "do" or rest.startswith("talk" if value == "talk" else "look")
        asked = "waiting" if label == "nothing" else same(rest.split(" ")[0])
        return same(value) == asked or (value, asked) in (("stop", "quit"), ("yes", "play"))
    if isinstance(value, int):
        chosen = seats_named(session, rest) if session.question.personas else []
        return verb in ("choose", "challenge") and (rest == str(value) or [value] == chosen[:1])
    if value and isinstance(value[0], str):
        return verb == "name" and [name_key(rest)] == [*map(name_key, value)]
    entries = {(e.whose, e.what, n, e.round) for e, n in value if e.what in ("wolves", "sheep")}
    wanted = re.findall(r"(\w+) (wolves|sheep) (\d+)(?: round (\d))?", label)
    places = {(*seats_named(session, who), what, int(n), int(r or 2)) for who, what, n, r in wanted}
    return entries == places and (bool(entries) or label == "ask ready")


def is_that_table(session, wishes, label):
    """Grant the wishes at this prompt's table, and compare what comes of them with the label."""
    from narrator.activities.seating import granting  # The peer has no such prompt.

    if wishes[0].deed in ("deal", "back", "how"):
        return label == f"choose {wishes[0].deed}"
    try:
        with patch.object(session.dialogue, "read", side_effect=EOFError):
            table = granting.granted(session, session.question.seating, wishes)
    except EOFError:
        return label == "choose someone"
    except Problem:
        return False
    english = dict(zip(map(name_key, PEOPLE[session.language]), PEOPLE["en"], strict=True))
    seats = {
        english.get(name_key(each.name), each.name).split()[-1] for each in table.lineup.personas
    }
    before, verb, words = session.question.seating, *label.partition(" ")[::2]
    if verb == "seats":
        named = set(words.split())
        return named - {"+"} <= seats and len(seats) == len(words.split()) and table != before
    if verb == "level":
        change = SKILLS.index(table.bots[0].skill) - SKILLS.index(before.bots[0].skill)
        return words == table.level or words == {-1: "easier", 1: "harder"}.get(sign(change))
    if verb == "hands":
        return table.hands == words
    return verb == "first" and english.get(name_key(table.first)) == words


def sign(number):
    return (number > 0) - (number < 0)


def is_asked(session, request, verb, rest):
    (command, words), wanted = request, rest.split(" ")[0]
    if command == "rule":
        return verb == "rule" and words == rest
    if command == "challenge":
        return verb == command and all(load_bot(id).name in rest for id in words.split())
    if verb in ("go", "choose"):
        return same(words if command == "switch-to" else command) == same(rest)
    if verb in ("chat", "do", "name"):
        return command in {"chat": ["say"], "do": IN_THE_STORY, "name": ["change-player"]}[verb]
    asked = {*query_in("", session.line(words)).seats}
    named = {*seats_named(session, rest)} - {session.scene.asker}
    fits = wanted in (command, *ALSO.get(command, "").split())
    return fits and (not asked or not named or named <= asked or asked <= named)
