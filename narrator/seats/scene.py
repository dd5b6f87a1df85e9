"""Answers the commands during a game, each from a view that the listener may have."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from engine import Attack, Move, Pass, Phase, View
from narrator.dialogue.scene import ALWAYS_ON_THE_ARROWS, ASKING, COACHING, Detour, Scene
from narrator.dialogue.session import Session
from narrator.language.message import Board, Chart, Msg
from narrator.seats import coaching
from narrator.seats.moves import MoveQuestion
from narrator.table.access import Access
from narrator.telling import answers
from narrator.telling.advice import account
from narrator.telling.facts import holds
from narrator.telling.past import held
from narrator.telling.private_answers import answer
from narrator.telling.story import Backdrop
from narrator.telling.viewpoint import Query, Viewpoint
from narrator.understanding.line import Line, StoryGrammar


class Surroundings(NamedTuple):
    """What an activity brings to its game."""

    exits: Sequence[str] = ()  # the commands that end the game, for the activity to catch
    afterwards: Sequence[str] = ()  # those that wait for its end
    extras: Sequence[str] = ()  # further commands for the arrows
    has_guests: bool = False
    story: StoryGrammar | None = None
    backdrop: Backdrop | None = None


ORDINARY = Surroundings(
    exits=("new-game", "harder", "easier", "restart"), afterwards=("same-deals", "review", "replay")
)


class GameScene(Scene):
    has_cards = True

    def __init__(
        self,
        session: Session,
        access: Access,
        open_hands: Sequence[int],
        around: Surroundings = ORDINARY,
    ) -> None:
        super().__init__(around.extras, has_guests=around.has_guests)
        self.exits, self.afterwards = around.exits, around.afterwards
        self.story, self.backdrop = around.story, around.backdrop
        self._session, self._access, self._open_hands = session, access, open_hands
        self.alone = access.seats[0] if len(access.seats) == 1 else None
        self.personas, self.rules = access.lineup.personas, self.shared_view.rules
        self.has_open_hands = access.lineup.open_hands
        self._open_moves: Sequence[Move] = ()  # if fewer than all, even with no move asked for

    @property
    def viewpoint(self) -> Viewpoint:
        audience = self._session.dialogue.audience
        return Viewpoint(self.personas, self.alone if audience is None else audience)

    @property
    def shared_view(self) -> View:
        """What everyone at this device may hear."""
        return self._access.shared_view(self._open_hands)

    @property
    def under_way(self) -> bool:
        return self._access.under_way

    @property
    def detours(self) -> Sequence[str]:
        return self.exits if self.under_way else (*self.exits, *self.afterwards)

    @property
    def on_the_arrows(self) -> Sequence[str]:
        table = ("opponents",) if "harder" in self.exits else ()
        if self.under_way:
            return (*ASKING, *COACHING, "undo", *self.exits[:1], *table, *ALWAYS_ON_THE_ARROWS)
        own = () if self._session.guest else ("wins", "progress", "restore")
        again = [name for name in ("harder", "easier", "replay") if name in self.detours]
        return (*table, *again, "show-cards", "transcript", *own, "menu")

    def hand(self) -> list[Msg]:
        return self._own(answers.hand)

    def remember(self) -> list[Msg]:
        return self._own(answers.remember)

    @property
    def advised(self) -> bool:
        seat = self.asker
        return (
            seat is not None
            and bool(self._access.view(seat).moves)
            and self._access.was_helped(seat)
        )

    def advise(self, topic: str, line: Line) -> list[Msg]:
        question = self._session.question
        draft = question.moves if isinstance(question, MoveQuestion) else self._open_moves
        return self._own(partial(coaching.answer, topic, line, self._access, draft))

    def scores(self) -> list[Msg]:
        return answers.scores(self.viewpoint, self.shared_view.scores)

    def turn(self) -> list[Msg]:
        return answers.turn(self.viewpoint, self.shared_view)

    def look(self) -> list[Msg]:
        return answers.look(self.viewpoint, self.shared_view)

    def about(self, query: Query) -> list[Msg]:
        if query.topic == "count-sheep":
            return answers.shown_cards(self.viewpoint, self.shared_view)
        view = self._own_view() or self.shared_view
        query = query._replace(asker=self.asker)
        # All that the table was told can be told again.
        if len(self._open_hands) > 1 and self.under_way:
            seats = query.about(view) or self._open_hands
            if query.topic == "holds" and {*seats} <= {*self._open_hands}:
                return [_open_hand(self.viewpoint, self.shared_view, seat) for seat in seats]
            if query.topic in ("robbed", "took"):
                view = self.shared_view
        return answer(self.viewpoint, view, query)

    def look_at(self, seat: int) -> list[Msg]:
        messages = answers.player(self.viewpoint, self.shared_view, seat)
        if seat in self._open_hands:
            messages.append(_open_hand(self.viewpoint, self.shared_view, seat))
        return messages

    def why(self, seats: Sequence[int], hints: Collection[str] = ()) -> list[Msg]:
        kind: type = tuple  # any move
        if "keep" in hints or "give" in hints:
            kind = Pass
        elif "attack" in hints:
            kind = Attack
        if latest := self._access.account(seats, kind):
            return account(self.viewpoint, *latest)
        bots = any(self.personas[seat].bot for seat in seats)
        return [Msg("coach.why-not-yet" if bots else "coach.why-no-bot")]

    def board(self) -> Board:
        board = answers.board(self.viewpoint, self._own_view() or self.shared_view)
        if len(self._open_hands) > 1:
            return board._replace(face_up=answers.board(self.viewpoint, self.shared_view).face_up)
        return board

    def chart(self) -> Chart | None:
        return self.backdrop.chart() if self.backdrop else None

    def undo(self) -> list[Msg]:
        """Take back a pass. It has shown nothing new until everyone has passed."""
        audience = self._session.dialogue.audience
        if self._access.take_back(self._access.seats if audience is None else [audience]):
            raise Detour("undo")
        moved = any(self._access.view(seat).decision for seat in self._access.seats)
        return [Msg("answers.no-undo")] if moved else super().undo()

    def _own_view(self) -> View | None:
        """Return the asker's view, if nobody else would hear a secret."""
        seat = self.asker
        audible = seat is not None and seat in (*self._open_hands, self._session.dialogue.audience)
        return self._access.view(seat) if seat is not None and audible else None

    def _own(self, answer: Callable[[Viewpoint, View], list[Msg]]) -> list[Msg]:
        if not self.under_way:
            return [Msg("answers.over")]
        view = self._own_view()
        return answer(self.viewpoint, view) if view else [Msg("answers.secret")]


class DecisionScene(GameScene):
    """One decision that is studied and not played, as in a puzzle or a review."""

    def __init__(
        self, session: Session, access: Access, detours: Sequence[str], moves: Sequence[Move]
    ) -> None:
        super().__init__(session, access, access.seats, Surroundings(detours))
        self.mover, self._open_moves = access.seats[0], moves

    @property
    def on_the_arrows(self) -> Sequence[str]:
        return (*ASKING, "why", "chances", *ALWAYS_ON_THE_ARROWS)

    @property
    def asks_before_leaving(self) -> bool:
        return False

    def why(self, seats: Sequence[int], hints: Collection[str] = ()) -> list[Msg]:
        """Explain no bot's move, so that `why` is about this decision."""
        return [Msg("coach.why-not-yet")]

    def undo(self) -> list[Msg]:
        return [Msg("sheet.nothing-to-undo")]


def _open_hand(viewpoint: Viewpoint, view: View, seat: int) -> Msg:
    return holds(viewpoint, seat, () if view.phase is Phase.OVER else held(seat, view.events))
