"""Which card a player means, by its name or by a description."""

from collections.abc import Sequence

from engine import Card
from narrator.language.lexicon import lexicon
from narrator.language.message import Msg
from narrator.understanding.intent import Answer, NotUnderstood, Offer, Refused
from narrator.understanding.line import Line
from narrator.understanding.reading import Clause, Reader, after_correction

NAMED = {
    "wolf": Card.WOLF,
    "dog": Card.DOG,
    **dict.fromkeys(("1", "one", "won"), Card.SHEEP1),
    **dict.fromkeys(("2", "to", "too"), Card.SHEEP2),
    **dict.fromkeys(("3", "free"), Card.SHEEP3),
}
CARDS = ("wolf", "dog", "1", "2", "3")
CORE = (*CARDS, "big", "small", "keep", "give", "left", "right")
_BESIDE_THE_CARD = ("player", "side", "him", "me", "taking")
_PLACES = {"first": 0, "second": 1, "middle": 1, "third": 2, "last": -1}


def card_named(line: Line) -> Card | None:
    """The card that the whole line names in one word or phrase, if any."""
    symbol = lexicon(line.language, "moves").whole(line.words, (*CARDS, "one"))
    return NAMED[symbol] if symbol and not line.asks else None


def cards_meant(clause: Clause, listed: Sequence[Card]) -> list[Card]:
    """The card meant, or several if unclear. `listed` are those the player has just heard."""
    symbol = next(s for name, s in clause.slots if name not in _BESIDE_THE_CARD)
    kinds = [*dict.fromkeys(listed)]
    sheep = sorted(card for card in kinds if card.sheep)
    if symbol in NAMED:
        return [NAMED[symbol]]
    if symbol in _PLACES:
        if _PLACES[symbol] >= len(listed) or (symbol == "middle" and len(listed) < 3):
            raise Refused(Msg("play.which-one"))
        return [listed[_PLACES[symbol]]]
    if symbol in ("other", "that"):
        if len(kinds) > 1 or symbol == "that":
            raise Refused(Msg("play.which-one"))
        return kinds
    if not sheep:
        raise Refused(Msg("play.no-sheep", cards=listed))
    if (symbol, sheep) in (("big", [Card.SHEEP1]), ("small", [Card.SHEEP3])):
        raise Refused(Msg("play.which-one"))
    most, fewest = sheep[-1:], sheep[:1]
    return {"big": most, "leader": most, "small": fewest, "trailer": fewest}.get(symbol, sheep)


def prize_reader(on_offer: Sequence[Card]) -> Reader[Card]:
    """A reader for the card that a dog takes, under the house rule."""

    def meaning(clauses: Sequence[Clause]) -> Answer[Card] | Offer[Card]:
        said = after_correction(clauses)
        if not said or any(c.kind not in ("card", "keep", "not", "dont-keep") for c in said):
            raise NotUnderstood
        cards = [*on_offer]
        for clause in said:
            meant, denied = cards_meant(clause, on_offer), clause.kind in ("not", "dont-keep")
            cards = [card for card in cards if (card in meant) != denied]
        if not cards:
            raise Refused(Msg("problems.not-on-offer" if len(said) == 1 else "play.which-one"))
        if len(cards) > 1:
            raise Refused(Msg("play.ask-take", cards=cards), ask_again=False)
        denial = all(clause.kind == "dont-keep" for clause in said)
        return Offer(Answer(cards[0])) if denial else Answer(cards[0])

    return Reader("passing", ["padding", "moves"], meaning, core=CORE)
