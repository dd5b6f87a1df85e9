"""Sets the house rules by spoken questions."""

from functools import partial

from engine import Card, HouseRules
from engine.cards import SHEEP_CARDS
from engine.rules import DEFAULT_RULES, SHEEP_CARD_TOTAL
from narrator.activities.rules import explain
from narrator.dialogue.prompt import ask, confirm
from narrator.dialogue.question import Number
from narrator.dialogue.scene import Scene
from narrator.dialogue.session import Session
from narrator.language.catalogue import grammar
from narrator.language.message import Msg


def ask_box(session: Session, _: object = None) -> None:
    with session.showing(Scene(rules=session.rules)):  # So the box cannot be opened twice.
        _ask_box(session, session.rules)


def _ask_box(session: Session, now: HouseRules) -> None:
    session.say(Msg("setup.box"))
    counts = _ask_counts(session, now.sheep_cards)
    chosen = _yes_or_no(
        session, "setup.box-dog", now.dog_takes == "chosen", choose="yes", blind="no"
    )
    may = _yes_or_no(session, "setup.box-wolves", now.wolves_attack == "may", may="yes", must="no")
    box = HouseRules(counts, "chosen" if chosen else "blind", "may" if may else "must")
    session.change(box=box)
    session.say(*(explain(topic, box)[0] for topic in ("split", "dog-takes", "must-attack")))
    session.say(Msg("setup.box-done"))


def _ask_counts(session: Session, usual: tuple[int, ...]) -> tuple[int, ...]:
    while True:
        counts = tuple(map(partial(_ask_count, session), SHEEP_CARDS, usual))
        if not (lost := SHEEP_CARD_TOTAL - sum(counts)):
            return counts
        session.say(Msg("setup.box-total", total=sum(counts)).with_cue("slip"))
        if lost > 0:
            session.say(Msg("setup.box-lost"))
            if confirm(session, Msg("setup.box-stand-ins")):
                return (counts[0] + lost, *counts[1:])
        session.say(Msg("setup.box-again"))


def _ask_count(session: Session, card: Card, usual: int) -> int:
    question = Msg("setup.box-count", card=card, usual=usual)
    return ask(session, Number(question, range(SHEEP_CARD_TOTAL + 1), usual))


def _yes_or_no(session: Session, key: str, now: bool, **also: str) -> bool:
    usual = Msg("setup.enter-yes" if now else "setup.enter-no")
    return confirm(session, Msg(key, usual=usual), default=now, **also)


def offer_box(session: Session) -> None:
    """Offer to set the rules, if the language's own edition differs from our defaults."""
    untouched = session.settings.box is DEFAULT_RULES
    if grammar(session.language).edition_differs and untouched:
        session.say(Msg("setup.edition"))
        if confirm(session, Msg("setup.offer-box"), default=False):
            ask_box(session)
