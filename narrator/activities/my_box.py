"""Sets the house rules by spoken questions."""

from functools import partial

from engine import Card, HouseRules
from engine.cards import SHEEP_CARDS
from engine.rules import DEFAULT_RULES, SHEEP_CARD_TOTAL
from narrator.dialogue.dialogue import Dialogue
from narrator.dialogue.prompt import ask, confirm
from narrator.dialogue.question import Number
from narrator.dialogue.scene import Scene
from narrator.language.grammar import grammar
from narrator.language.message import Msg
from narrator.rulebook.topics import explain


def ask_box(dialogue: Dialogue) -> None:
    scene = Scene()
    scene.rules = dialogue.rules  # With its rules fixed, the box cannot be opened twice.
    with dialogue.showing(scene):
        _ask_box(dialogue, scene.rules)


def _ask_box(dialogue: Dialogue, now: HouseRules) -> None:
    dialogue.say(Msg("setup.box"))
    counts = _ask_counts(dialogue, now.sheep_cards)
    chosen = _yes_or_no(
        dialogue, "setup.box-dog", now.dog_takes == "chosen", choose="yes", blind="no"
    )
    may = _yes_or_no(dialogue, "setup.box-wolves", now.wolves_attack == "may", may="yes", must="no")
    box = HouseRules(counts, "chosen" if chosen else "blind", "may" if may else "must")
    dialogue.house_rules = None
    dialogue.change(box=box)
    dialogue.say(*(explain(topic, box)[0] for topic in ("split", "dog-takes", "must-attack")))
    dialogue.say(Msg("setup.box-done"))


def _ask_counts(dialogue: Dialogue, usual: tuple[int, ...]) -> tuple[int, ...]:
    while True:
        counts = tuple(map(partial(_ask_count, dialogue), SHEEP_CARDS, usual))
        if not (lost := SHEEP_CARD_TOTAL - sum(counts)):
            return counts
        dialogue.say(Msg("setup.box-total", total=sum(counts)).with_cue("slip"))
        if lost > 0:
            dialogue.say(Msg("setup.box-lost"))
            if dialogue.device.interactive and confirm(dialogue, Msg("setup.box-stand-ins")):
                return (counts[0] + lost, *counts[1:])
        dialogue.say(Msg("setup.box-again"))


def _ask_count(dialogue: Dialogue, card: Card, usual: int) -> int:
    question = Msg("setup.box-count", card=card, usual=usual)
    return ask(dialogue, Number(question, range(SHEEP_CARD_TOTAL + 1), usual))


def _yes_or_no(dialogue: Dialogue, key: str, now: bool, **also: str) -> bool:
    usual = Msg("setup.enter-yes" if now else "setup.enter-no")
    return confirm(dialogue, Msg(key, usual=usual), default=now, **also)


def offer_box(dialogue: Dialogue) -> None:
    """A language never changes the rules, but its own edition may differ from our defaults."""
    untouched = not dialogue.house_rules and dialogue.settings.box is DEFAULT_RULES
    if grammar(dialogue.language).edition_differs and untouched:
        dialogue.say(Msg("setup.edition"))
        if confirm(dialogue, Msg("setup.offer-box"), default=False):
            ask_box(dialogue)
