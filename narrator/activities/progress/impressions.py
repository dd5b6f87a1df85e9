"""What a bot notices of how a person plays."""

from collections.abc import Iterator, Mapping
from functools import partial
from math import fsum

from engine import Card, Problem, View
from engine.events import Attacked, Counted, Dealt, Passed
from engine.record import Fields, expect
from narrator.storage import opponents
from narrator.storage.database import Database
from narrator.table.table import Table
from personalities.mind.beliefs import Impression, combined, impressions
from personalities.mind.position import CODES
from personalities.mind.styles import FLAT

LONGEST_RECORD = 200
_FEWEST, _LATELY, _NEARLY_ALWAYS = 6, 6, 0.8
_CONVINCED = 0.5
_FAVOURITES = {"keeps-sheep": Card.SHEEP3, "keeps-wolves": Card.WOLF, "keeps-dogs": Card.DOG}


def chances_taken(view: View, bot: int) -> Iterator[tuple[str, bool]]:
    """Yield each time that a person could have shown a trait, and whether they did."""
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
    """Return the traits that a bot has inferred, and that are true. It never sees a card kept.

    `record` has a 1 or a 0 for each chance. It can only stop a remark, and never prompts one.
    """

    def is_true(marks: str) -> bool:
        spans = (marks, marks[-_LATELY:])
        return len(marks) >= _FEWEST and all(s.count("1") >= _NEARLY_ALWAYS * len(s) for s in spans)

    def is_seen(trait: str) -> bool:
        if trait not in _FAVOURITES:
            return True  # Raids are public.
        styles = zip(FLAT.styles, impression, strict=True)
        return fsum(w for s, w in styles if s.keep[:1] == (CODES[_FAVOURITES[trait]],)) > _CONVINCED

    return [trait for trait, marks in record.items() if is_seen(trait) and is_true(marks)]


def remember_game(database: Database, table: Table, person: int) -> None:
    """Add a game to each bot's notes on that seat. The seat's view only stops an untrue remark."""
    key = table.lineup.personas[person].id or ""
    for seat, who in enumerate(table.lineup.personas):
        if who.bot:
            seen = impressions(table.view(seat))[person]
            update = partial(_updated, seen, table.view(person), seat)
            add = partial(opponents.add_notes, player=key, bot=who.bot.id)
            database.run(partial(add, game=table.notes.id, update=update))


def _updated(seen: Impression, view: View, bot: int, notes: Fields) -> Fields:
    before, record = read_notes(notes)
    for trait, shown in chances_taken(view, bot):
        record[trait] = (record.get(trait, "") + str(int(shown)))[-LONGEST_RECORD:]
    return {"impression": [combined(before, seen) if before else seen], "record": record}


def read_notes(notes: Fields) -> tuple[Impression | None, dict[str, str]]:
    try:
        record = {trait: expect(m, str) for trait, m in expect(notes.get("record"), dict).items()}
        return _impression(notes.get("impression")), record
    except Problem:
        return None, {}


def _impression(stored: object) -> Impression:
    """Read the styles' weights. An earlier release stored the aims' after them."""
    match stored:
        case [list(weights), *_] if len(weights) == len(FLAT.styles):
            if all(0 < expect(weight, float) <= 1 for weight in weights):
                return weights
    raise Problem("not-a-record")
