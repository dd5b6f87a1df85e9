"""What the narrator says and asks in a game with real cards, in order, for each style."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.rules import clockwise_from, rounds_for
from narrator.activities.real_cards.scoresheet import SHORT_DECK, Entry, Scoresheet
from narrator.language.message import Msg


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
