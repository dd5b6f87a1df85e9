"""The learner's seat in a lesson. The table plays on by a script, and the steps keep up."""

from collections import deque
from collections.abc import Collection, Sequence

from engine import Attack, HouseRules, Move, Pass, Phase, View
from engine.cards import sheep_in
from engine.chance import Chance
from engine.events import Event
from narrator.activities.lessons.plan import (
    LEARNER,
    AskQuiz,
    Explain,
    PlayOn,
    Show,
    Step,
    TryMove,
    load_plan,
)
from narrator.dialogue.prompt import ask, obey
from narrator.dialogue.question import Number, Question, Who
from narrator.dialogue.scene import ALWAYS_ON_THE_ARROWS, Scene
from narrator.dialogue.session import Session
from narrator.language.message import Board, Msg
from narrator.language.persona import Persona
from narrator.seats.loop import Bot, Seat, play
from narrator.seats.moves import ask_move
from narrator.table.access import Access
from narrator.table.lineup import Lineup
from narrator.table.table import deal
from narrator.telling import answers
from narrator.telling.facts import facts, holds, wolf_call
from narrator.telling.past import as_of, held, scores_after
from narrator.telling.private_answers import answer
from narrator.telling.story import in_motion
from narrator.telling.teaching import counted_aloud
from narrator.telling.viewpoint import Query, Viewpoint
from narrator.understanding.intent import Request
from narrator.understanding.line import Line


def teach(session: Session, name: str, personas: tuple[Persona, ...]) -> None:
    plan = load_plan(name, session.rules)
    table = deal(Lineup(personas), Chance(1, [plan.hands]), session.rules, plan.first)
    learner = Learner(session, Access(table, [LEARNER]), plan.steps)
    seats: dict[int, Seat] = {
        seat: learner if seat == LEARNER else Bot(Access(table, [seat]), _scripted)
        for seat in range(len(personas))
    }
    with session.showing(learner.scene):
        play(table, seats)


def _scripted(view: View, dice: object = None) -> Move:
    """Pass in the order of the deal, and send the bots' wolves at the learner."""
    if view.phase is Phase.PASS:
        return Pass(*view.hand)
    return Attack(LEARNER) if Attack(LEARNER) in view.moves else view.moves[0]


class LessonScene(Scene):
    has_cards = True
    detours = ("skip", "pick", "stop", "restart")
    on_the_arrows = ("hand", "hint", "auto", "skip", *ALWAYS_ON_THE_ARROWS)
    rules: HouseRules

    def __init__(self, viewpoint: Viewpoint, view: View) -> None:
        self.viewpoint, self.personas, self.rules = viewpoint, viewpoint.personas, view.rules
        self._dealt = view
        self.events: Sequence[Event] = view.events  # as far as the lesson has come

    def hand(self) -> list[Msg]:
        return [holds(self.viewpoint, LEARNER, held(LEARNER, self.events))]

    def scores(self) -> list[Msg]:
        return answers.scores(
            self.viewpoint, scores_after(self.events, len(self.viewpoint.personas))
        )

    def look(self) -> list[Msg]:
        return [answers.seating(self.viewpoint), *self.hand()]

    def advise(self, topic: str, line: Line) -> list[Msg]:
        return [Msg("lessons.hint")]

    def count_sheep(self) -> list[Msg]:
        return counted_aloud(held(LEARNER, self.events)) or self.hand()

    def about(self, query: Query) -> list[Msg]:
        return answer(
            self.viewpoint, as_of(self._dealt, self.events), query._replace(asker=LEARNER)
        )

    def look_at(self, seat: int) -> list[Msg]:
        return answers.player(self.viewpoint, as_of(self._dealt, self.events), seat)

    def board(self) -> Board:
        board = answers.board(self.viewpoint, as_of(self._dealt, self.events))
        return board._replace(winners=())  # Who has won is for the learner to say.

    def why(self, seats: Sequence[int], hints: Collection[str] = ()) -> list[Msg]:
        return [Msg("lessons.hint")]

    remember = look


class Learner:
    def __init__(self, session: Session, access: Access, steps: Sequence[Step]) -> None:
        self._session, self._access, self._steps = session, access, deque(steps)
        self._viewpoint = Viewpoint(access.lineup.personas, LEARNER)
        self.scene = LessonScene(self._viewpoint, access.view(LEARNER))

    def follow(self) -> None:
        while self._steps and self._take(self._steps[0]):
            self._steps.popleft()

    def take_turn(self, seat: int) -> None:
        view = self._access.view(seat)
        if self._steps and isinstance(step := self._steps[0], TryMove):
            self._steps.popleft()
            self._access.move(view, self._try(step, view))
        else:
            self._access.move(view, _scripted(view))

    def _take(self, step: Step) -> bool:
        """Do a step. Return False if it must wait for the table."""
        match step:
            case Explain(entry):
                self._session.say(self._message(entry))
            case Show(command):
                obey(self._session, Request(command))
            case PlayOn(until, aloud) if events := self._up_to(until):
                if aloud:
                    for n in range(len(self.scene.events), len(events)):
                        so_far, view = events[: n + 1], self._access.view(LEARNER)
                        told = in_motion(
                            facts(self._viewpoint, so_far), self._viewpoint, view, so_far
                        )
                        self._session.say(*wolf_call(self._viewpoint, so_far), *told)
                self.scene.events = events
            case AskQuiz(quiz) if events := self._up_to(quiz.needs):
                self._quiz(step, events)
            case _:
                return False
        return True

    def _up_to(self, kind: type[Event] | None) -> Sequence[Event]:
        """Return all events up to the next of that kind, or none if it has not happened yet."""
        if kind is None:
            return self.scene.events
        events = self._access.view(LEARNER).events
        ahead = range(len(self.scene.events), len(events))
        return events[: next((n + 1 for n in ahead if isinstance(events[n], kind)), 0)]

    def _message(self, entry: str) -> Msg:
        rules = self.scene.rules
        name = entry.replace("DOG", rules.dog_takes).replace("WOLF", rules.wolves_attack)
        total = sheep_in(held(LEARNER, self.scene.events))
        return Msg(f"lessons.{name}", total=total, **self._viewpoint.neighbours(LEARNER))

    def _try(self, step: TryMove, view: View) -> Move:
        wanted: list[Move] = [*map(Attack, step.targets)] or [_scripted(view), *view.moves]

        def adviser(moves: Sequence[Move]) -> Move:
            return next(move for move in wanted if move in moves)

        while (move := ask_move(self._session, self._viewpoint, view, adviser)) not in wanted:
            entry = "resting" if move == Attack(None) else step.wrong
            self._session.say(self._message(entry).with_cue("slip"))
        return move

    def _quiz(self, step: AskQuiz, events: Sequence[Event]) -> None:
        quiz, personas = step.quiz, self._viewpoint.personas
        right, prompt = quiz.answer(events), self._message(step.entry).with_cue("turn")
        question: Question[int] = (
            Number(prompt, quiz.numbers) if quiz.numbers else Who(prompt, personas, me=LEARNER)
        )
        question.automatic, question.sends = right[0], quiz.counted
        while (given := ask(self._session, question)) not in right:
            slip = quiz.slip(events, given)
            aloud = self.scene.count_sheep() if quiz.counts_aloud and not slip else []
            explanation = self._message(slip or step.wrong).with_cue("slip")
            self._session.say(explanation, *aloud, Msg("lessons.try-again"))
        named = not quiz.numbers and given != LEARNER
        said = [Msg("setup.bot", who=personas[given])] if named else []
        self._session.say(*said, Msg("lessons.right").with_sight("sign-yes"))
