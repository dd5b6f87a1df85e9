"""A game with real cards: the names, the answers so far, and the step that follows from them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine import HouseRules, Problem
from engine.record import FORMAT, Fields, expect, rules_from_data
from engine.rules import DOGS, HAND_SIZE, MOST_SHEEP, WOLVES, clockwise_from, rounds_for
from narrator.language.message import Msg
from narrator.language.persona import Persona
from narrator.telling.viewpoint import Viewpoint
from personalities.text.plain import checked_name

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


class SheetStep(NamedTuple):
    entry: Entry
    ask: Msg
    before: Sequence[Msg] = ()
    may_run_out: bool = False  # of cards, in this deal
    done: int = 0  # what Enter enters: at an attack, the attacker's seat plus one


def next_step(sheet: Scoresheet) -> SheetStep | None:
    """The first step after the last one answered, even if the style has changed since.

    Counts may come in any order, so whoever is missing from the latest comes first.
    """
    steps = list(_steps(sheet))
    done = [n for n, step in enumerate(steps) if step.entry in sheet.answers]
    last = max(done, default=-1)
    alike = [step for step in steps[:last] if step.entry[:2] == steps[last].entry[:2]]
    missing = [step for step in alike if done and step.entry not in sheet.answers]
    return next(iter(missing + steps[last + 1 :]), None)


def _steps(sheet: Scoresheet) -> Iterator[SheetStep]:
    players, personas = len(sheet.names), sheet.viewpoint.personas
    rounds = rounds_for(players)
    for round in range(1, rounds + 1):
        order = clockwise_from((sheet.first + round - 1) % players, players)
        teach = sheet.style == "teach" and round == 1
        opening = [Msg("story.round", round=round, rounds=rounds).with_cue("deal")]
        # Only in this round can the banked sheep have left too few cards.
        if may_run_out := players == 4 and round == rounds:
            opening.append(Msg("sheet.short-deck"))
        if sheet.style != "score" or may_run_out:
            deal = Msg("sheet.deal-teach" if teach else "sheet.deal", who=personas[order[0]])
            yield SheetStep(Entry(round, "deal"), deal, opening, may_run_out)
            opening = [Msg("sheet.count-teach" if teach else "sheet.count")]
        else:
            opening.append(sheet.viewpoint.about("story.deals", order[0]))
        if sheet.answers.get(Entry(round, "deal")) == SHORT_DECK:
            return
        if sheet.style != "score":
            yield from _passing(sheet, round, order, teach)
            yield from _wolves(sheet, round, order)
        for seat in order:
            ask = Msg("sheet.sheep", who=personas[seat])
            yield SheetStep(Entry(round, "sheep", seat), ask, opening)
            opening = []


def _passing(sheet: Scoresheet, round: int, order: list[int], teach: bool) -> Iterator[SheetStep]:
    viewpoint = sheet.viewpoint
    if teach:
        for side in ("left", "right"):
            gifts = [
                Msg(
                    "sheet.give",
                    who=viewpoint.personas[seat],
                    other=viewpoint.neighbours(seat)[side],
                )
                for seat in order
            ]
            yield SheetStep(
                Entry(round, side), Msg("sheet.done"), [Msg(f"sheet.pass-{side}"), *gifts]
            )
    yield SheetStep(Entry(round, "pass"), Msg("sheet.pick-up" if teach else "sheet.pass"))


def _wolves(sheet: Scoresheet, round: int, order: list[int]) -> Iterator[SheetStep]:
    personas, teach = sheet.viewpoint.personas, sheet.style == "teach"
    key = "sheet.call-teach" if teach and round == 1 else "sheet.call"
    call = [Msg(key, who=personas[order[0]])]
    for seat in order:
        yield SheetStep(Entry(round, "wolves", seat), Msg("sheet.wolves", who=personas[seat]), call)
        call = []
    pack = [seat for seat in order for _ in range(sum(sheet.given("wolves", round, seat)))]
    # A wolf that is owned up to late goes after those that have been played.
    played = [done - 1 for done in sheet.given("attack", round) if done]
    if not Counter(played) - Counter(pack):
        pack = [*played, *(Counter(pack) - Counter(played)).elements()]
    lesson = []
    if teach and not any(sum(sheet.given("wolves", earlier)) for earlier in range(1, round)):
        rules = f"wolf-{sheet.rules.wolves_attack}", f"dog-{sheet.rules.dog_takes}", "spent"
        lesson = [Msg(f"sheet.{rule}") for rule in rules]
    for number, seat in enumerate(pack):
        key = "sheet.attack-again" if seat in pack[:number] else "sheet.attack"
        attack = Msg(key, who=personas[seat]).with_cue("wolf")
        yield SheetStep(Entry(round, "attack", number), attack, lesson, done=seat + 1)
        lesson = []
