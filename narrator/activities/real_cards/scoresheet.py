"""A game with real cards: the names and the answers so far, from which all else is worked out."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine import HouseRules, Problem
from engine.record import FORMAT, Fields, expect, rules_from_data
from engine.rules import DOGS, HAND_SIZE, MOST_SHEEP, WOLVES, rounds_for
from narrator.language.message import Msg
from narrator.language.persona import Persona
from narrator.telling.viewpoint import Viewpoint
from personalities.text import checked_name

# A wolf or a dog leaves a hand before its prize comes in, so no hand passes three cards.
MOST_IN_HAND = 3 * HAND_SIZE
SHORT_DECK = 1  # the answer to a deal that the deck could not fill


class Entry(NamedTuple):
    """A place on the sheet."""

    round: int
    what: str  # deal, left, right, pass, wolves, attack or sheep
    whose: int | None = None  # a seat, or a wolf's number in its round


@dataclass
class Scoresheet:
    names: list[str]
    first: int
    rules: HouseRules
    style: str  # teach, guide or score
    answers: dict[Entry, int] = field(default_factory=dict)
    speaker: int | None = None  # who "I" is. It is not saved, since another may type next time.
    refused: Entry | None = None  # where the last count was not taken, and so may be mended

    @property
    def viewpoint(self) -> Viewpoint:
        return Viewpoint([Persona(name) for name in self.names], None)

    @property
    def scores(self) -> list[int]:
        return [sum(self.given("sheep", seat=seat)) for seat in range(len(self.names))]

    def given(self, what: str, round: int | None = None, seat: int | None = None) -> list[int]:
        return [
            answer
            for entry, answer in self.answers.items()
            if entry.what == what and round in (None, entry.round) and seat in (None, entry.whose)
        ]

    def doubt(self, entry: Entry, answer: int) -> Msg | None:
        """Why no box could give this answer, however its sheep cards are split."""
        if entry in self.answers:
            others = {place: given for place, given in self.answers.items() if place != entry}
            return replace(self, answers=others).doubt(entry, answer)
        so_far = [*self.given(entry.what, entry.round), answer]
        wolves, dealt = self.given("wolves", entry.round), HAND_SIZE * len(self.names)
        if entry.what == "wolves":
            return Msg("sheet.too-many-wolves") if sum(so_far) > WOLVES else None
        all_told = len(wolves) == len(self.names)
        fewest_cards = dealt - (sum(wolves) if all_told else WOLVES) - DOGS
        total = sum(self.scores) + answer
        if sum(so_far) > 3 * (dealt - sum(wolves)) or total > MOST_SHEEP:
            return Msg("sheet.too-many-sheep")
        if len(so_far) == len(self.names) and sum(so_far) < fewest_cards:
            return Msg("sheet.too-few-sheep")
        return None

    def to_save(self) -> Fields:
        answers = [
            (f"{round}/{what}/{'all' if whose is None else whose}", answer)
            for (round, what, whose), answer in self.answers.items()
        ]
        family = {"names": self.names, "first": self.first, "style": self.style}
        progress = {"house_rules": self.rules.to_data(), "answers": answers}
        return {"format": FORMAT, "kind": "table", **family, **progress}

    @staticmethod
    def from_save(data: Fields) -> "Scoresheet":
        names = [checked_name(expect(name, str)) for name in expect(data.get("names"), list)]
        rounds_for(len(names))
        return Scoresheet(
            names,
            expect(data.get("first"), int),
            rules_from_data(data.get("house_rules")),
            expect(data.get("style"), str),
            dict(map(_saved_answer, expect(data.get("answers"), list))),
        )


def _saved_answer(pair: object) -> tuple[Entry, int]:
    match pair:
        case [str(id), answer] if parts := re.fullmatch("([0-9])/([a-z]+)/(?:([0-9]+)|all)", id):
            whose = None if parts[3] is None else int(parts[3][:3])
            return Entry(int(parts[1]), parts[2], whose), expect(answer, int)
    raise Problem("not-a-record")
