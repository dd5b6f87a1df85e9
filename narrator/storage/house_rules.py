"""House rules as people write them, in a file of their own or in the settings."""

from pathlib import Path

from engine import HouseRules, Problem
from engine.rules import DEFAULT_RULES, DOG_TAKES, SHEEP_CARD_TOTAL, WOLVES_ATTACK
from personalities.card_words import cards_named
from personalities.node import Node, located
from personalities.yaml_reader import read_yaml


def load_house_rules(path: Path) -> HouseRules:
    with located(file=path):
        return read_house_rules(read_yaml(path))


def read_house_rules(node: Node) -> HouseRules:
    fields = node.fields(("sheep-cards", "dog-takes", "wolves-attack"))
    dog = fields.get("dog-takes", Node(DEFAULT_RULES.dog_takes)).word(DOG_TAKES)
    wolves = fields.get("wolves-attack", Node(DEFAULT_RULES.wolves_attack)).word(WOLVES_ATTACK)
    if not (split := fields.get("sheep-cards")):
        return HouseRules(dog_takes=dog, wolves_attack=wolves)
    with located(line=split.line):
        return HouseRules(_sheep_cards(split), dog, wolves)


def _sheep_cards(split: Node) -> tuple[int, ...]:
    counts: dict[int, int] = {}
    for word, count in split.fields().items():
        with located(line=count.line):
            cards = cards_named(word)
            if len(cards) != 1 or not cards[0].sheep:
                raise Problem("unknown-key", word=word, known=("1", "2", "3"))
            if cards[0].sheep in counts:
                raise Problem("repeated-key", word=word)
        counts[cards[0].sheep] = count.number(0, SHEEP_CARD_TOTAL)
    return tuple(counts.get(sheep, 0) for sheep in (1, 2, 3))
