"""What a bot notices of how a person plays."""

from collections.abc import Iterator, Mapping
from math import fsum

from engine import Card, View
from engine.events import Attacked, Counted, Dealt, Passed
from personalities.mind.beliefs import Impression
from personalities.mind.position import CODES
from personalities.mind.styles import FLAT

LONGEST_RECORD = 200
_FEWEST, _LATELY, _NEARLY_ALWAYS = 6, 6, 0.8
_CONVINCED = 0.5
_FAVOURITES = {"keeps-sheep": Card.SHEEP3, "keeps-wolves": Card.WOLF, "keeps-dogs": Card.DOG}


def chances_taken(view: View, bot: int) -> Iterator[tuple[str, bool]]:
    """From a person's view: each time that they could have shown a trait, and whether they did."""
    hand, scores = view.hand, (0,) * view.players
    for event in view.events:
        if isinstance(event, Dealt):
            hand = event.hands[view.me]
        elif isinstance(event, Counted):
            scores = event.scores
        elif isinstance(event, Passed) and len({*hand}) > 1:
            biggest = max(hand, key=lambda card: card.sheep)
            for trait, card in (_FAVOURITES | {"keeps-sheep": biggest}).items():
                if card in hand and (trait != "keeps-sheep" or card.sheep > 1):
                    yield trait, event.keep == card
        elif isinstance(event, Attacked) and event.seat == view.me and event.target is not None:
            yield "hunts-me", event.target == bot
            others = [score for seat, score in enumerate(scores) if seat != view.me]
            if len({*others}) > 1:
                yield "hunts-leader", scores[event.target] == max(others)


def noticed(impression: Impression, record: Mapping[str, str]) -> list[str]:
    """A bot never sees a card kept, so it must have inferred that, and be right.

    `record` has a 1 or a 0 for each chance. It can only stop a remark, and never prompts one.
    """

    def is_true(marks: str) -> bool:
        spans = (marks, marks[-_LATELY:])
        return len(marks) >= _FEWEST and all(s.count("1") >= _NEARLY_ALWAYS * len(s) for s in spans)

    def is_seen(trait: str) -> bool:
        if trait not in _FAVOURITES:
            return True  # Raids are public.
        styles = zip(FLAT.styles, impression.styles, strict=True)
        return fsum(w for s, w in styles if s.keep[:1] == (CODES[_FAVOURITES[trait]],)) > _CONVINCED

    return [trait for trait, marks in record.items() if is_seen(trait) and is_true(marks)]
