"""`rules`: answers one question, or reads the rules a section at a time, for the box in force."""

from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from engine import HouseRules
from engine.rules import DEFAULT_RULES
from narrator.activities.options import Options
from narrator.devices.device import MAX_TYPED
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Menu
from narrator.dialogue.scene import Stop
from narrator.dialogue.session import Session
from narrator.language.catalogue import ENGLISH, page
from narrator.language.lexicon import tokens
from narrator.language.message import Msg
from narrator.understanding.guess import rules_like
from narrator.understanding.mentions import plain_words
from narrator.understanding.model import model
from personalities.text.yaml_reader import read_yaml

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


class Topic(NamedTuple):
    source: str
    house_rule: str | None


@cache
def topics() -> dict[str, Topic]:
    entries = read_yaml(Path(__file__).with_name("rules.yaml")).plain()
    return {name: Topic(e["source"], e.get("house-rule")) for name, e in entries.items()}


def answer(name: str, verdict: bool | None, rules: HouseRules) -> tuple[list[Msg], list[Msg]]:
    """Return the short answer, and the rest of it. The verdict holds under the usual rules."""
    (rule, *rest), (source, house_rule) = explain(name, rules), topics()[name]
    short = [rule]
    usual = not house_rule or getattr(rules, house_rule) == getattr(DEFAULT_RULES, house_rule)
    if verdict is not None and usual:
        short.insert(0, Msg("answers.yes" if verdict else "answers.no"))
    # Where the editions differ, that is part of the answer.
    return (short + rest, []) if source == "edition" else (short, rest)


def explain(name: str, rules: HouseRules) -> list[Msg]:
    """Return the rule in a sentence or two, then any more of it, and last its source."""
    topic = topics()[name]
    setting = getattr(rules, topic.house_rule) if topic.house_rule else None
    key = f"rules.{name}-{setting}" if isinstance(setting, str) else f"rules.{name}"
    source = topic.source
    if topic.house_rule == "sheep_cards":
        source = "assumed" if setting == DEFAULT_RULES.sheep_cards else "your-box"
    elif source == "edition":
        usual = setting == getattr(DEFAULT_RULES, topic.house_rule or "")
        source = "russian" if usual else "latvian"
    ones, twos, threes = rules.sheep_cards
    has_more = f"{key}-more".removeprefix("rules.") in page(ENGLISH, "rules")
    rest = [Msg(f"{key}-more")] if has_more else []
    return [Msg(key, ones=ones, twos=twos, threes=threes), *rest, Msg(f"rules.source-{source}")]
