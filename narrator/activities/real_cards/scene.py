"""Answers the commands from the scoresheet. We cannot see the cards."""

from collections.abc import Collection, Sequence

from engine import Card, Phase, View
from engine.rules import leaders, rounds_for
from narrator.activities.real_cards.scoresheet import Scoresheet, next_step
from narrator.dialogue.scene import ALWAYS_ON_THE_ARROWS, Detour, Scene
from narrator.language.message import Board, Msg
from narrator.telling import answers
from narrator.telling.private_answers import answer
from narrator.telling.viewpoint import Query
from narrator.understanding.line import Line

_FROM_THE_SHEET = ("score", "leader", "trailing", "round", "dealer", "seating")


class SheetScene(Scene):
    detours = ("just-score", "guide", "restart", "new-game")
    has_cards = has_real_cards = True
    on_the_arrows = ("leader", "round", "undo", "restart", *ALWAYS_ON_THE_ARROWS)

    def __init__(self, sheet: Scoresheet) -> None:
        self._sheet, self.rules, self.personas = sheet, sheet.rules, sheet.viewpoint.personas

    @property
    def under_way(self) -> bool:
        return next_step(self._sheet) is not None

    def scores(self) -> list[Msg]:
        return answers.scores(self._sheet.viewpoint, self._sheet.scores)

    def board(self) -> Board:
        view = self._view()
        counts = view.scores, (0,) * view.players, (0,) * view.players
        winners = () if self.under_way else leaders(view.scores)
        return Board(self.personas, None, (), *counts, view.round, view.rounds, winners)

    def hand(self) -> list[Msg]:
        return [Msg("sheet.real-cards")]

    def turn(self) -> list[Msg]:
        view = self._view()
        return [Msg("story.round", round=view.round, rounds=view.rounds)]

    def look(self) -> list[Msg]:
        return [*self.turn(), answers.seating(self._sheet.viewpoint)]

    def look_at(self, seat: int) -> list[Msg]:
        return self.about(Query("score", [seat]))

    def why(self, seats: Sequence[int], hints: Collection[str] = ()) -> list[Msg]:
        return self.hand()

    def undo(self) -> list[Msg]:
        raise Detour("undo")

    def about(self, query: Query) -> list[Msg]:
        if query.topic == "raid":
            return self._raid(query)
        if query.topic in ("last-round", "recap"):
            return self._counted(query)
        view = self._view()
        shown = query.topic in ("holds", "in-play") and query.card is Card.WOLF
        if query.topic in _FROM_THE_SHEET or (shown and view.phase is Phase.ATTACK):
            return answer(self._sheet.viewpoint, view, query)
        return self.hand()

    def advise(self, topic: str, line: Line) -> list[Msg]:
        return self.hand() if topic == "hint" else []

    remember = hand
    count_sheep = scores

    def _raid(self, query: Query) -> list[Msg]:
        """Tell what each does next. With one name, it is the wolf of the open step that attacks."""
        step, seats = next_step(self._sheet), [*query.seats]
        if "me" in query.hints and len(seats) == 1:
            me = [] if self._sheet.speaker is None else [self._sheet.speaker]
            seats = me + seats if query.me_first else seats + me
        elif len(seats) == 1 and step and step.entry.what == "attack" and step.done - 1 != seats[0]:
            seats.insert(0, step.done - 1)
        if len(seats) < 2:
            rules = f"wolf-{self._sheet.rules.wolves_attack}", f"dog-{self._sheet.rules.dog_takes}"
            return [Msg(f"sheet.{rule}") for rule in rules]
        dog, hints = f"dog-{self._sheet.rules.dog_takes}", query.hints
        entries = ["no-dog", f"if-{dog}"]
        if "dog" in hints and "dogless" not in hints:
            entries = ["dog-empty" if "bare" in hints else dog]
        elif "bare" in hints or "dogless" in hints:
            entries = ["empty" if "bare" in hints else "no-dog"]
        who, other = (self.personas[seat] for seat in seats[:2])
        return [Msg(f"sheet.raid-{entry}", who=who, other=other) for entry in entries]

    def _counted(self, query: Query) -> list[Msg]:
        sheet = self._sheet
        rounds = sorted({entry.round for entry in sheet.answers if entry.what == "sheep"})
        if not rounds:
            return [Msg("answers.no-count-yet")]
        whole = [n for n in rounds if len(sheet.given("sheep", n)) == len(sheet.names)] or rounds
        round = next((n for n in rounds if f"round-{n}" in query.hints), whole[-1])
        gains = [
            sheet.viewpoint.about("table.gained", seat, gain=gain)
            for seat in query.seats or range(len(sheet.names))
            for gain in sheet.given("sheep", round, seat)
        ]
        return [Msg("table.in-round", round=round), *gains]

    def _view(self) -> View:
        """Return as much of a view as the sheet can fill."""
        sheet, step, players = self._sheet, next_step(self._sheet), len(self._sheet.names)
        rounds = rounds_for(players)
        round = step.entry.round if step else rounds
        wolves = tuple(sum(sheet.given("wolves", round, seat)) for seat in range(players))
        called = len(sheet.given("wolves", round)) == players
        phase = Phase.ATTACK if called else Phase.PASS
        if not step:
            phase = Phase.OVER
        first, scores = (sheet.first + round - 1) % players, tuple(sheet.scores)
        counts = (), (), (), wolves, scores, (), 0, ()
        return View(None, players, sheet.rules, round, rounds, first, phase, *counts)
