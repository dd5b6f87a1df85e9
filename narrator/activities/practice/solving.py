"""Putting one puzzle to the player, and explaining it."""

from collections.abc import Sequence

from engine import Attack, Move, Phase, Take
from engine.view import known_cards
from narrator.activities.practice.intro import introduce
from narrator.activities.practice.puzzle import Puzzle, tempting
from narrator.dialogue.prompt import ask
from narrator.dialogue.scene import ALWAYS_ON_THE_ARROWS, ASKING
from narrator.dialogue.session import Session
from narrator.language.message import Board, Chart, Msg
from narrator.seats.moves import AttackQuestion, MoveQuestion, PassQuestion, TakeQuestion
from narrator.seats.scene import DecisionScene
from narrator.table.access import Access
from narrator.telling import advice
from narrator.understanding.passes import Draft

SET = 5  # puzzles


class PuzzleScene(DecisionScene):
    on_the_arrows = (*ASKING, "hint", "why", "chances", "auto", "skip", *ALWAYS_ON_THE_ARROWS)

    def __init__(self, session: Session, puzzle: Puzzle) -> None:
        access = Access(puzzle.table, [puzzle.seat])
        super().__init__(session, access, ("skip", "stop", "theme"), puzzle.dilemma.moves)
        self._puzzle, self._view = puzzle, puzzle.opinion.view
        self.solved = [*session.player.record.puzzles]  # whether each of this set was
        self._asking = False

    @property
    def advised(self) -> bool:
        return not self._asking or super().advised

    def board(self) -> Board:
        known = [each for each in known_cards(self._view) if each.sure]
        seats = range(self._view.players)
        face_up = [[each.card for each in known if each.holder == seat] for seat in seats]
        return super().board()._replace(face_up=face_up)

    def chart(self) -> Chart:
        return Chart("set", {"solved": self.solved, "all": SET})

    def pose(self, title: Msg) -> bool | None:
        """Put the puzzle. Return whether it was solved, or None if the coach helped."""
        session, puzzle = self._session, self._puzzle
        question = self._question()
        session.say(title, *introduce(self.viewpoint, self._view, puzzle.dilemma.kept))
        self._asking = True
        moves = self._answer(question)
        helped, self._asking = self.advised, False
        missed = all(move in puzzle.wrong for move in moves)
        session.say(*self._explanation(moves, helped=helped, missed=missed))
        self.solved.append(not (helped or missed))
        return None if helped else not missed

    def _question(self) -> MoveQuestion[Draft] | AttackQuestion | TakeQuestion:
        view, kept = self._view, self._puzzle.dilemma.kept

        def adviser(moves: Sequence[Move]) -> Move:
            return self._access.best(view.me, moves)

        if view.phase is Phase.PASS:
            draft = Draft(view.hand).with_part("keep", kept) if kept else Draft(view.hand)
            return PassQuestion(self.viewpoint, view, draft, adviser, fixed=True)
        kind = AttackQuestion if view.phase is Phase.ATTACK else TakeQuestion
        return kind(self.viewpoint, view, adviser)

    def _answer(self, question: MoveQuestion[Draft] | AttackQuestion | TakeQuestion) -> list[Move]:
        asked = self._puzzle.dilemma
        while True:
            answer = ask(self._session, question)  # type: ignore[misc]
            if not isinstance(answer, Draft):
                return [answer if isinstance(answer, Attack) else Take(answer)]
            moves: list[Move] = [move for move in answer.passes if move in asked.moves]
            if moves and all(move in asked.answer_of(moves[0]) for move in moves):
                return asked.answer_of(moves[0])
            key = "practice.only-sides" if asked.kept else "practice.only-keep"
            self._session.say(Msg(key, card=asked.kept).with_cue("slip"))

    def _explanation(self, moves: Sequence[Move], *, helped: bool, missed: bool) -> list[Msg]:
        puzzle, opinion = self._puzzle, self._puzzle.opinion
        made = next(prospect for prospect in opinion.prospects if prospect.move in moves)
        rival = made if missed else tempting(opinion, puzzle.dilemma)
        told = advice.against(self.viewpoint, opinion, rival, only_the_card=not puzzle.dilemma.kept)
        verdict = Msg("practice.right" if opinion.best.move in moves else "practice.as-good")
        if missed:
            verdict, told = Msg("practice.wrong"), [*told, advice.cost(opinion, made)]
        if puzzle.broken_rule:
            told.insert(0, Msg(f"practice.trap-{puzzle.broken_rule}"))
        if helped:
            return [*told, Msg("practice.helped")]
        sign, cue = ("sign-no", "slip") if missed else ("sign-yes", "win")
        return [verdict.with_sight(sign).with_cue(cue), *told]
