"""`rules`: answers one question, or reads the rules a section at a time."""

from itertools import groupby

from narrator.activities.options import Options
from narrator.devices.device import MAX_TYPED
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Menu
from narrator.dialogue.scene import Stop
from narrator.dialogue.session import Session
from narrator.language.lexicon import tokens
from narrator.language.message import Msg
from narrator.rulebook.topics import answer, explain, topics
from narrator.understanding.guess import rules_like
from narrator.understanding.mentions import plain_words
from narrator.understanding.model import model

_USUAL = ("overview", "wolf", "dog")
SECTIONS = (
    ("overview", "players"),
    ("deck", "split"),
    ("rounds", "first", "deal"),
    ("pass", "peek"),
    ("call",),
    ("wolf", "must-attack"),
    ("direction", "several-wolves", "empty-target"),
    ("dog", "hold-dog", "empty-attacker"),
    ("own-dog", "steal-again", "secrets"),
    ("count", "banked", "return"),
    ("winning", "tie", "short-deck"),
)


def rule_for(session: Session, question: str) -> tuple[list[Msg], list[Msg]]:
    """Return the short answer and the rest of it, or else the nearest questions."""
    if not (line := session.line(question)).words:
        return [*explain("overview", session.rules)[:-1], Msg("rules.ask-me")], []
    titles = {name: Msg(f"rules.{name}-title") for name in topics()}
    nearest = [name for name, title in titles.items() if tokens(session.label(title)) == line.words]
    nearest, sure = (nearest, True) if nearest else rules_like(line)
    if not sure:
        return [
            Msg("prompt.not-understood"),
            Msg("rules.not-sure"),
            *map(titles.__getitem__, nearest[:3] or _USUAL),
        ], []
    # A wrong yes is worse than none, so only a question that is among the examples gets one.
    verdict = model(session.language).verdicts.get(" ".join(plain_words(line)))
    return answer(nearest[0], verdict, session.rules)


def rules(session: Session, options: Options) -> None:
    if options.text:
        short, rest = rule_for(session, options.text[:MAX_TYPED])
        session.say(*short, *rest)
        return
    number = 0
    while number < len(SECTIONS):
        session.say(Msg("rules.section", number=number + 1, all=len(SECTIONS)))
        explained = (explain(topic, session.rules) for topic in SECTIONS[number])
        for _, group in groupby(explained, key=lambda parts: parts[-1].key):
            shared = [*group]
            source = shared[0][-1]  # It is told once, for all the rules that share it.
            session.say(*(message for parts in shared for message in parts[:-1]), source)
        key = "rules.go-on" if number else "rules.go-on-first"
        choice = ask(session, Menu(Msg(key), "next", "back", "stop"))
        if choice == "stop":
            raise Stop
        number = number + 1 if choice == "next" else max(0, number - 1)
    session.say(Msg("rules.finished"))
