"""A lesson as it is written: an arranged deal, its steps and its quizzes.

plans/README.md lists the steps. Every right answer is read from the engine's events.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from engine import Card, HouseRules
from engine.cards import Hand, sheep_in
from engine.events import Attacked, Called, Counted, Dealt, Ended, Event, Swapped
from narrator.telling.past import held, only
from personalities.profile import cards_in
from personalities.text.node import Node
from personalities.text.yaml_reader import read_yaml

LEARNER = 0  # their seat
Events = Sequence[Event]
FOLDER = Path(__file__).with_name("plans")
_UP_TO: dict[str, type[Event]] = {
    "deal": Dealt,
    "swap": Swapped,
    "call": Called,
    "attack": Attacked,
    "count": Counted,
    "end": Ended,
}


class Quiz(NamedTuple):
    answer: Callable[[Events], Sequence[int]]
    numbers: Sequence[int] = ()  # those on offer, or none if the answer is a player
    needs: type[Event] | None = None  # the event still to come that settles it
    slip: Callable[[Events, int], str | None] = lambda events, answer: None  # a known mistake
    counts_aloud: bool = False  # after any other mistake
    counted: str = ""  # its drawing


def _counted_cards(events: Events, answer: int) -> str | None:
    return "sheep-not-cards" if answer == len(held(LEARNER, events)) else None


def _thief(events: Events) -> Sequence[int]:
    return (only(Attacked, events)[-1].theft or ())[:1]


QUIZZES = {
    "sheep-held": Quiz(
        lambda e: [sheep_in(held(LEARNER, e))],
        range(1, 10),
        slip=_counted_cards,
        counts_aloud=True,
        counted="sheep",
    ),
    "cards-held": Quiz(lambda e: [len(held(LEARNER, e))], range(5), counted="card-back"),
    "wolves-shown": Quiz(
        lambda e: [only(Called, e)[-1].wolves[LEARNER]],
        range(4),
        Called,
        lambda events, answer: None if answer else "no-hiding",
        counted="wolf",
    ),
    "cards-taken": Quiz(
        lambda e: [int(only(Attacked, e)[-1].taken)], range(4), Attacked, counted="card-back"
    ),
    "thief": Quiz(_thief, needs=Attacked),
    "next-first": Quiz(
        lambda e: [only(Dealt, e)[-1].first],
        needs=Dealt,
        slip=lambda events, answer: None if answer else "not-you-again",
    ),
    "winner": Quiz(lambda e: only(Ended, e)[-1].winners),
}


class Explain(NamedTuple):
    entry: str


class Show(NamedTuple):
    command: str


class PlayOn(NamedTuple):
    until: type[Event]
    aloud: bool


class TryMove(NamedTuple):
    targets: list[int]  # none for a pass
    wrong: str


class AskQuiz(NamedTuple):
    quiz: Quiz
    entry: str
    wrong: str


Step = Explain | Show | PlayOn | TryMove | AskQuiz


class Plan(NamedTuple):
    hands: tuple[Hand, ...]
    first: int
    steps: list[Step]


def lesson_files() -> dict[str, Path]:
    return {path.stem.partition("-")[2]: path for path in sorted(FOLDER.glob("*.yaml"))}


def load_plan(name: str, box: HouseRules) -> Plan:
    fields = read_yaml(lesson_files()[name]).fields()
    hands = _from_box([cards_in(hand) for hand in fields["deal"].items()], box)
    first = fields.get("first", Node("0")).number(0, len(hands) - 1)
    return Plan(hands, first, [*map(_step, fields["steps"].items())])


def _step(node: Node) -> Step:
    match step := node.plain():
        case {"say": entry}:
            return Explain(entry)
        case {"show": command}:
            return Show(command)
        case {"tell": event} | {"skip": event}:
            return PlayOn(_UP_TO[event], aloud="tell" in step)
        case {"move": _}:
            return TryMove([*map(int, step.get("targets", ()))], step.get("wrong", ""))
        case _:
            return AskQuiz(QUIZZES[step["quiz"]], step["ask"], step["wrong"])


def _from_box(hands: list[list[Card]], box: HouseRules) -> tuple[Hand, ...]:
    """Deal the hands from the player's box, with the nearest sheep card for any that it lacks."""
    deck = box.deck()

    def take(card: Card) -> Card:
        if card not in deck:
            card = min((c for c in deck if c.sheep), key=lambda c: abs(c.sheep - card.sheep))
        deck.remove(card)
        return card

    return tuple(tuple(map(take, hand)) for hand in hands)
