"""A person at a device, or several who share one, with open hands or secret ones."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from operator import eq

from engine import Move, Phase, View
from engine.events import Attacked, Challenged, Event, Passed
from engine.view import round_start
from narrator.dialogue.prompt import HELD_KEY, ask
from narrator.dialogue.question import Pause
from narrator.dialogue.scene import Detour
from narrator.dialogue.session import Session
from narrator.language.message import Msg, Quote
from narrator.seats.moves import ask_move
from narrator.seats.scene import ORDINARY, GameScene, Surroundings
from narrator.table.access import Access
from narrator.telling import answers
from narrator.telling.past import only
from narrator.telling.story import Story, secrets
from narrator.telling.viewpoint import Query, Viewpoint


class Person:
    def __init__(self, session: Session, access: Access, scene: GameScene) -> None:
        self._session, self._access, self.scene = session, access, scene
        self._story = Story(
            scene.viewpoint,
            access.variety,
            deals_aloud=scene.viewpoint.listener is not None,
            guided=access.lineup.guided,
            chatter=session.dialogue.chatter,
            backdrop=scene.backdrop,
        )
        self.told: Sequence[Event] = ()

    def welcome(self, *, back: bool) -> None:
        session, scene = self._session, self.scene
        session.begin_game(self._access.variety)
        seating = answers.seating(scene.viewpoint, only_neighbours=back)  # Scores name the rest.
        if not back:
            introduced = self._story.guided or self._access.lineup.chapter or session.has_played
            welcome = Msg("play.help-hint" if session.player.greeted else "play.welcome")
            opening = [seating] if introduced else [welcome, seating]
            session.say(*opening)
            session.has_played = True
            return
        view = scene.shared_view
        over = view.phase is Phase.OVER
        self.told = view.events[:-1] if over else view.events  # An ending is still told.
        # Before a pass, the scores tell all that a recap of the last round would.
        where = [Msg("story.round", round=view.round, rounds=view.rounds)]
        if over:
            where = scene.turn()
        elif view.phase is not Phase.PASS or only(Passed, view.this_round):
            where = scene.about(Query("recap"))
        session.say(Msg("play.resumed"), *where)
        neighbours = [seating] if view.phase is Phase.PASS else []  # Only a pass needs them.
        session.say(*neighbours, *scene.scores())
        if scene.viewpoint.listener is not None and not over:
            session.say(*scene.hand())

    def be_greeted(self, greetings: Sequence[Quote]) -> None:
        self._story = self._story._replace(greetings=greetings)

    def follow(self) -> None:
        view = self.scene.shared_view
        # A guest may change devices, and anyone their settings.
        drawn, refrains = self._session.device.traits.draws, self._session.settings.counting
        self._story = self._story._replace(drawn=drawn, refrains=refrains)
        # What was told may since have been taken back.
        same = len([*takewhile(bool, map(eq, self.told, view.events))])
        self._session.tell(self._story.paragraphs(view, same))
        self.told = view.events

    def take_turn(self, seat: int) -> None:
        try:
            if (view := self._access.view(seat)).moves:  # A stand-in may have been quicker.
                self._turn(view)
        except Detour as detour:
            if detour.command != "undo":
                raise
            self._session.say(Msg("play.pass-taken-back"))
        finally:
            self.scene.mover = None

    def _turn(self, view: View) -> None:
        self._move(view, remind=view.phase is Phase.PASS and len(self._access.seats) > 1)

    def _move(self, view: View, *, remind: bool) -> None:
        def adviser(moves: Sequence[Move]) -> Move:
            return self._access.best(view.me, moves)

        self.scene.mover = view.me
        if remind:
            self._session.say(*answers.hand(self.scene.viewpoint, view))
        self._access.move(view, ask_move(self._session, self.scene.viewpoint, view, adviser))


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
        pause = Pause(Msg("play.hide"))
        pause.icons = {"ready": "secret"}
        ask(self._session, pause, for_a_pipe="ready")  # It is never cleared, so nothing is lost.
