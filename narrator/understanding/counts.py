"""Reads numbers: one alone, or what a family with real cards says of its wolves and sheep."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from narrator.language.lexicon import lexicon
from narrator.language.message import Msg
from narrator.understanding.intent import Answer, NotUnderstood, Offer, Refused
from narrator.understanding.line import PLAYERS, Line
from narrator.understanding.reading import Clause, Reader

LAST_ROUND = -1
SPEAKER = -1  # the seat of whoever says "I"
CORE = (*map(str, range(100)), "i", "he", "lacks")
_WORDS = ("pronouns", "padding", "counts", "numbers")
_AMOUNTS = ("number", "cards")
_UNITS = {"wolf": "wolves", "sheep": "sheep"}
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": LAST_ROUND, "this": None}
_PLURALS = {"ones": 1, "twos": 2, "threes": 3}
_MOST_ON_A_CARD = 3


class Count(NamedTuple):
    seat: int | None  # None for whoever is being asked
    what: str | None  # wolves or sheep, or None for whichever is being asked
    amount: int
    like: int | None = None  # the seat whose count it is the same as


class Report(NamedTuple):
    counts: tuple[Count, ...]
    round: int | None = None
    mending: bool = False
    others: Count | None = None  # for everyone whom the line does not name
    anew: bool = False  # even for those of them who have answered


def is_plain(line: Line) -> bool:
    """Whether the line is free of negative numbers, fractions and times of day."""
    return not re.search(r"(^|\s)-\d|\d[.:/-]\d", line.text)


def misheard(line: Line) -> Line:
    """Mend a lone number that dictation misheard, such as "for"."""
    number = lexicon(line.language, "sounds").whole(line.words)
    return line.piece(number) if number else line


def _number(clauses: Sequence[Clause]) -> Answer[int]:
    said = [c for c in _last_word(clauses) if c.kind not in ("mine", "mend", "only")]
    said = [c for c in said if not (c.kind == "owner" and c.get("pronoun"))]
    if _adds_up(clauses):
        said = said[-1:]
    if said and all(c.kind == "number" for c in said) and _is_counting_aloud([*map(_amount, said)]):
        said = said[-1:]
    if len(said) != 1 or said[0].kind not in ("number", "nobody"):
        raise NotUnderstood
    return Answer(_amount(said[0]))


NUMBER = Reader("counting", _WORDS, _number, core=CORE)


def report_reader(unanswered: Sequence[int], asked_for: str = "") -> Reader[Report]:
    """A reader for counts. A bare list of numbers goes to the `unanswered` seats."""

    def meaning(clauses: Sequence[Clause]) -> Answer[Report] | Offer[Report]:
        kinds = {clause.kind for clause in clauses}
        other_unit = any(clause.get("unit") in ("card", "people") for clause in clauses)
        if other_unit or ("dog" in kinds and not kinds & {*_AMOUNTS, "only"}):
            raise Refused(Msg("prompt.other-thing"))
        rounds = [_round(clause) for clause in clauses if clause.kind == "round"]
        mending = "mend" in kinds or clauses[0].kind == "actually"
        report = Report((), next(iter(rounds), None), mending)
        said = [c for c in _last_word(clauses) if c.kind not in ("mend", "round", "mine", "only")]
        denied = any(clause.kind == "mend" and clause.get("number") for clause in clauses)
        if denied and not any(clause.get("number") or clause.get("nil") for clause in said):
            raise NotUnderstood  # It says only what the count is not.
        numbers = [_amount(clause) for clause in said if clause.kind == "number"]
        if len(numbers) == len(said) and (_adds_up(clauses) or _is_counting_aloud(numbers)):
            return Answer(report._replace(counts=(Count(None, None, numbers[-1]),)))
        plain = len(numbers) == len(said) > 1 and all(len(c.slots) == 1 for c in said)
        if plain and len(numbers) == len(unanswered):
            if max(numbers) > _MOST_ON_A_CARD:
                counts = (Count(seat, None, n) for seat, n in zip(unanswered, numbers, strict=True))
                return Answer(report._replace(counts=tuple(counts)))
            if len(numbers) > 2 and asked_for != "sheep":  # Three players' counts, or one's cards?
                return Offer(Answer(_filled(report, said)))
        report = _filled(report, said)
        units = [count.what or asked_for for count in report.counts if count.seat is not None]
        if "only" in kinds and units == ["wolves"]:  # as in "only Leo has one"
            report = report._replace(others=Count(None, "wolves", 0), anew=True)
        return Offer(Answer(report)) if _may_be_two_people(clauses, asked_for) else Answer(report)

    return Reader("counting", _WORDS, meaning, core=CORE)


def _may_be_two_people(clauses: Sequence[Clause], asked_for: str) -> bool:
    """Whether numbers side by side could be anything but one player's sheep cards."""
    said = [clause for clause in _last_word(clauses) if clause.kind not in ("mend", "only")]
    kinds = " ".join(clause.kind for clause in said)
    units = {clause.get("unit") for clause in said} - {None}
    side_by_side = "number number" in kinds
    if side_by_side and asked_for == "wolves" and not units:
        raise NotUnderstood
    # "A two and a three for Leo" may be all his, and "two threes, one one" may split a card.
    unowned = re.search("^(number )+own|number mine number", kinds)
    return bool(unowned) or (side_by_side and ("wolf" in units or "cards" in kinds))


def _adds_up(clauses: Sequence[Clause]) -> bool:
    """Whether it goes like "one and two makes three"."""
    numbers = [_amount(clause) for clause in clauses if clause.kind == "number"]
    concludes = len(numbers) > 2 and clauses[-2].kind in ("so", "mine")
    return concludes and sum(numbers[:-1]) == numbers[-1]


def _is_counting_aloud(numbers: Sequence[int]) -> bool:
    """Whether the numbers go "one, two, three, four", perhaps with the last one again."""
    steps = [*dict.fromkeys(numbers)]
    return len(steps) > _MOST_ON_A_CARD and steps == [*range(1, numbers[-1] + 1)]


def _filled(report: Report, clauses: Sequence[Clause]) -> Report:
    """Fill a report from clauses in which names come before their cards or number."""
    groups: list[tuple[list[Clause], list[Clause]]] = []
    for clause in clauses:
        if clause.kind == "owned":
            groups.append(([clause], [clause]))
        elif clause.kind in ("owner", "everyone"):
            if not groups or groups[-1][1]:
                groups.append(([], []))
            groups[-1][0].append(clause)
        elif clause.kind == "nobody":
            others = Count(None, _UNITS.get(clause.get("unit") or ""), 0)
            report = report._replace(others=others, anew=not clause.get("else"))
        elif groups and groups[-1][1] and groups[-1][1][0].kind == "owned":
            raise NotUnderstood  # as in "two for Leo, and one"
        elif groups:
            groups[-1][1].append(clause)
        else:
            groups.append(([], [clause]))
    counts = []
    for owners, amounts in groups:
        count = _sum(amounts)
        for owner in owners:
            if player := owner.get("player"):
                counts.append(count._replace(seat=PLAYERS.index(player)))
            elif pronoun := owner.get("pronoun"):
                counts.append(count._replace(seat=SPEAKER if pronoun == "i" else None))
            elif len(owners) == 1:  # After names, "all" means only those.
                report = report._replace(others=count, anew=not owner.get("else"))
        if not (owners):
            counts.append(count)
    if not counts and not report.others:
        raise NotUnderstood
    return report._replace(counts=tuple(counts))


def _sum(amounts: Sequence[Clause]) -> Count:
    if amounts and amounts[-1].kind == "same":
        return Count(None, None, 0, like=PLAYERS.index(amounts[-1].get("player") or ""))
    units = {_UNITS[unit] for clause in amounts if (unit := clause.get("unit"))}
    values = [_amount(clause) for clause in amounts]
    cards = [n for n, clause in zip(values, amounts, strict=True) if clause.kind != "cards"]
    too_big = len(amounts) > 1 and max(cards, default=0) > _MOST_ON_A_CARD
    if too_big or len(units) > 1 or all(clause.kind == "dog" for clause in amounts):
        raise NotUnderstood
    return Count(None, next(iter(units), None), sum(values))


def _amount(clause: Clause) -> int:
    if clause.kind in ("dog", "nobody") or clause.get("nil") or clause.get("lacks"):
        return 0
    if heard := clause.get("heard"):
        return 4 if heard == "for" else 2
    each = int(clause.get("digit") or 1)
    return int(clause.get("number") or 1) * _PLURALS.get(clause.get("plural") or "", each)


def _round(clause: Clause) -> int | None:
    number = clause.get("number")
    return int(number) if number else _ORDINALS[clause.get("ordinal") or "this"]


def _last_word(clauses: Sequence[Clause]) -> list[Clause]:
    """Apply corrections: in "four, no, five" the five replaces the four."""
    said: list[Clause] = []
    turn = None
    for clause in clauses:
        if clause.kind == "actually":
            turn = clause
        elif turn and clause.kind in _AMOUNTS:
            if turn.get("nil") and said and said[-1].kind == "owner":  # It may deny the number.
                raise NotUnderstood
            while said and said[-1].kind in (*_AMOUNTS, "dog", "mine", "only"):
                said.pop()
        if clause.kind in (*_AMOUNTS, "owner"):
            turn = None
        if clause.kind not in ("actually", "so"):
            said.append(clause)
    return said
