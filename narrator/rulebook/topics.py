"""Words each rule for the house rules in force, with where it comes from."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from engine import HouseRules
from engine.rules import DEFAULT_RULES
from narrator.language.catalogue import ENGLISH, page
from narrator.language.message import Msg
from personalities.yaml_reader import read_yaml


class Topic(NamedTuple):
    source: str
    house_rule: str | None


@cache
def topics() -> dict[str, Topic]:
    entries = read_yaml(Path(__file__).with_name("topics.yaml")).plain()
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
