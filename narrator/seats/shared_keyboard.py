"""Several people at one keyboard, with secret hands."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from engine import Phase, View
from engine.events import Attacked, Challenged
from engine.view import round_start
from narrator.dialogue.prompt import HELD_KEY, ask
from narrator.dialogue.question import Pause
from narrator.dialogue.session import Session
from narrator.language.message import Msg
from narrator.seats.person import Person
from narrator.seats.scene import ORDINARY, GameScene, Surroundings
from narrator.table.access import Access
from narrator.telling.past import only
from narrator.telling.story import secrets
from narrator.telling.viewpoint import Viewpoint


class SharedKeyboard(Person):
    scene: "SecretScene"

    def _turn(self, view: View) -> None:
        seat = view.me
        if not self._is_private(view):
            super()._turn(view)
            return
        with self.scene.handed_to(seat):
            self._move(view, remind=True)
            if self.scene.catch_up(seat, fresh=True):
                self.scene.wait_to_hide()

    def _is_private(self, view: View) -> bool:
        """Decide on a hand-over from public facts alone, or it would itself give a card away."""
        if view.phase is Phase.TAKE:
            return view.hand_sizes[only(Challenged, view.events)[-1].seat] > 1
        if view.phase is Phase.PASS:
            return True
        attacked = any(attack.seat == view.me for attack in only(Attacked, view.this_round))
        return not attacked and bool(self.scene.untold(view.me))


def seat_for(session: Session, access: Access, around: Surroundings = ORDINARY) -> Person:
    if len(access.seats) > 1 and not access.lineup.open_hands:
        return SharedKeyboard(session, access, SecretScene(session, access, around))
    return Person(session, access, GameScene(session, access, access.shown or access.seats, around))


class SecretScene(GameScene):
    """A game with no open hand, in which whoever would hear their own gets the keyboard first."""

    def __init__(self, session: Session, access: Access, around: Surroundings) -> None:
        super().__init__(session, access, (), around)
        self._hidden_at = -HELD_KEY
        # How many of their own events each has been told. A resumed round is told afresh.
        self._heard = {seat: round_start(access.view(seat).events) for seat in access.seats}

    @contextmanager
    def privately(self) -> Iterator[None]:
        if (seat := self.mover) in (None, self._session.dialogue.audience):
            yield
            return
        assert seat is not None
        self.mover = None  # Nobody has the keyboard while it is handed over.
        with self.handed_to(seat):
            self.mover = seat
            yield
            self.wait_to_hide()
        self._session.say(*self._session.open_question())

    @contextmanager
    def handed_to(self, seat: int) -> Iterator[None]:
        request = Msg("play.hand-over", who=self._access.lineup.personas[seat])
        pause = Pause(request.with_cue("turn"))
        pause.not_before = self._hidden_at + HELD_KEY
        pause.cue = Msg("play.cue-hand-over", who=request.values["who"])
        pause.screen, pause.toward = "hand-over", self._access.lineup.personas[seat]
        pause.icons = {"ready": "open"}
        ask(self._session, pause)
        self._session.pending.clear()  # What one player typed is not for the next.
        with self._session.dialogue.private(seat):
            self.catch_up(seat)
            yield
        if self._session.device.interactive:
            self._hidden_at = time.monotonic()

    def untold(self, seat: int, *, fresh: bool = False) -> list[Msg]:
        viewpoint = Viewpoint(self._access.lineup.personas, seat)
        return secrets(viewpoint, self._access.view(seat).events, self._heard[seat], fresh=fresh)

    def catch_up(self, seat: int, *, fresh: bool = False) -> bool:
        """Tell a seat its secrets, and say whether there were any."""
        messages = self.untold(seat, fresh=fresh)
        self._heard[seat] = len(self._access.view(seat).events)
        self._session.say(*messages)
        return bool(messages)

    def wait_to_hide(self) -> None:
        if self._session.device.interactive:  # A pipe is never cleared, so nothing is lost.
            pause = Pause(Msg("play.hide"))
            pause.icons = {"ready": "secret"}
            ask(self._session, pause)
