"""Twin games share a seed and differ only in cards that seat 0 has not seen.

At each kind of prompt, every registered command must tell that seat the same in both.
"""

from collections import Counter
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from engine import HouseRules, Pass, Phase
from engine.chance import Chance
from narrator.activities.game.playing import play_on
from narrator.activities.lessons import learner
from narrator.activities.lessons.plan import load_plan
from narrator.app.commands import COMMANDS
from narrator.devices.device import PAGE
from narrator.dialogue.dialogue import Leave
from narrator.dialogue.prompt import obey
from narrator.dialogue.question import Question
from narrator.dialogue.scene import Detour, GoTo, Stop
from narrator.language.catalogue import page
from narrator.table.lineup import Lineup, filled, seat_all
from narrator.table.table import Table, deal
from narrator.telling.private_answers import TOPICS
from narrator.understanding.intent import Refused, Request
from tests.support.device import Scripted, session_on
from tests.support.games import cards

WORDS = ["", "ann", "bo", "fang", "biscuit", "bramble", *page("en", "words")["things"].fields()]
QUERIES = [
    f"{who} {card}"
    for who in (
        "",
        "me",
        "bo",
        "fang",
        "biscuit",
        "bramble",
        "bo fang",
        "fang biscuit",
        "kept fang",
    )
    for card in ("", "wolf", "dog", "1", "2", "3")
]
Random(1).shuffle(QUERIES)
PROBES_OF_A_KIND = 2
RULES = HouseRules(dog_takes="chosen", wolves_attack="may")
# Each hand is kept, passed left and passed right, in that order.
DEAL = "w12 12d 13w w13"
OTHER_ROUTES = "w12 12d 33w w11"  # The same hands come of it, so even the count tells nothing.


def is_exception(command, view):
    """The only one at the prompt. The others are `review` and `replay`, after the end."""
    return command == "why" and view.round > 1


class Inquisitor(Scripted):
    """Before it takes a prompt's first choice, it tries every command with every kind of word."""

    traits = PAGE  # So that all that the page would play out is compared too.

    def __init__(self, seen, view=None):
        super().__init__(interactive=True)
        self.session = session_on(self)
        self.heard = []  # what seat 0 was told, each with the events that it had lawfully seen
        self._probes = Counter()
        self._seen, self._view, self._probing = seen, view, False

    def present(self, passage):
        self._note([(each.text, each.sight) for each in passage.sentences], passage.pictures)

    def read(self, prompt):
        question = self.session.question
        self._note(type(question), prompt.choices, prompt.words, prompt.history[-3:], prompt.board)
        if not self._probing and prompt.audience in (None, 0):
            self._probes[question.ask.key] += 1
            if self._probes[question.ask.key] <= PROBES_OF_A_KIND:
                self._probe(question, self._probes[question.ask.key])
        if question.ask.key == "play.again":
            raise EOFError
        return 0 if question.automatic is None else "auto"

    def _probe(self, question, number):
        """The first prompt of each kind gets every word. Later ones get a sample."""
        self._probing, settings, seen = True, replace(self.settings), self._seen
        self._seen = partial(tuple, seen())  # No command moves the game on.
        spellings, queries = (WORDS, QUERIES) if number == 1 else (WORDS[:3], QUERIES[:3])
        if getattr(self.session.scene, "mover", 0) == 0:
            self._note(question.auto())
        for name, command in COMMANDS.items():
            if not (self._view and is_exception(name, self._view())):
                for words in (
                    spellings if command.takes_words else queries if name in TOPICS else [""]
                ):
                    try:
                        obey(self.session, Request(name, words))
                    except (Leave, Detour, GoTo, Stop, Refused) as interruption:
                        self._note(type(interruption))
                    self.settings.update(vars(settings))
        self._probing, self._seen = False, seen

    def _note(self, *what):
        if self.session.dialogue.audience in (None, 0):
            self.heard.append((self._seen(), what))


@pytest.fixture(autouse=True)
def quick_and_blind_bots(monkeypatch):
    """Their moves must not depend on the cards, or the twins would part in public."""

    take_back = Table.take_back

    def in_the_order_dealt(profile, view, dice):
        return Pass(*view.hand) if view.phase is Phase.PASS else view.moves[0]

    monkeypatch.setattr("narrator.seats.loop.choose", in_the_order_dealt)
    # The probe of `undo` learns whether a pass could be taken back, but must leave it made.
    monkeypatch.setattr(Table, "take_back", lambda table, seats: take_back(copy(table), seats))
    monkeypatch.setattr("personalities.mind.weigh.__defaults__", (60, None))
    monkeypatch.setattr("personalities.mind.opinion.Opinion.effects.__defaults__", (60,))


@pytest.fixture
def game(monkeypatch, tmp_path):
    def play(hands, people, open_hands):
        monkeypatch.setenv("SWIPSHEEP_HOME", str(tmp_path / hands))
        lineup = Lineup(seat_all(people, filled([], 4 - len(people))), open_hands)
        table = deal(lineup, Chance(5, [tuple(map(cards, hands.split()))]), RULES, first=1)
        shown = lineup.people if open_hands else ()
        device = Inquisitor(lambda: table.view(0, shown).events, lambda: table.view(0))
        with suppress(Leave):
            play_on(device.session, table)
        return device

    return play


def kinds_compared(first, second):
    """Hold the twins together until seat 0 lawfully learns that they differ."""
    kinds = set()
    for (seen, told), (twin_seen, twin_told) in zip(first.heard, second.heard, strict=False):
        if seen != twin_seen:
            break
        assert told == twin_told
        if isinstance(told[0], type) and issubclass(told[0], Question):
            kinds.add(told[0].__name__)
    return kinds


MOVES = {"PassQuestion", "AttackQuestion", "TakeQuestion"}
GAMES = [
    (["Ann"], False, "w12 32d 13w w13", MOVES),
    (["Ann"], False, OTHER_ROUTES, {*MOVES, "Menu"}),
    (["Ann", "Bo"], False, "w12 32d 13w w13", {*MOVES, "Pause"}),
    (["Ann", "Bo"], False, OTHER_ROUTES, {*MOVES, "Pause", "Menu"}),
    (["Ann", "Bo"], True, "w12 12d 23w w13", {"PassQuestion", "AttackQuestion"}),
]
LESSONS = [("passing", {"PassQuestion", "Number"}), ("dog", {"Who"})]


@pytest.mark.parametrize(("people", "open_hands", "twin", "kinds"), GAMES)
def test_no_command_tells_twin_games_apart(game, people, open_hands, twin, kinds):
    assert kinds_compared(game(DEAL, people, open_hands), game(twin, people, open_hands)) >= kinds


@pytest.mark.parametrize(("name", "kinds"), LESSONS)
def test_no_command_tells_twin_lessons_apart(monkeypatch, name, kinds):
    def lesson(kept):
        plan = load_plan(name, RULES)
        hands = *plan.hands[:2], (*cards(kept), *plan.hands[2][1:])
        monkeypatch.setattr(learner, "load_plan", lambda *_: plan._replace(hands=hands))
        device = Inquisitor(lambda: device.session.scene.events)
        learner.teach(device.session, name, seat_all(["Ann"], filled([], 2)))
        return device

    assert kinds_compared(lesson("1"), lesson("3")) >= kinds


def test_the_twins_meet_every_kind_of_prompt_that_is_put_while_a_card_is_hidden():
    def kinds(parent):
        return {name for kind in parent.__subclasses__() for name in (kind.__name__, *kinds(kind))}

    met = set().union(*(case[-1] for case in GAMES + LESSONS))
    # `add`, `rename` and the like can put these in a game, and `_probe` compares what they say.
    opened_by_commands = {"TableQuestion", "NameQuestion", "_OwnName", "Pick"}
    outside_any_game = {"SheetQuestion", "Text", "PlaceMenu", "PlayersMenu", "_WhichFile"}
    twins_elsewhere = {"Waiting"}  # in test_guests.py
    unmet = kinds(Question) - met - {"MoveQuestion"}
    assert unmet <= opened_by_commands | outside_any_game | twins_elsewhere
