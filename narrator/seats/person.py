"""A person at a device, or several who hear each other's cards."""

from collections.abc import Sequence
from itertools import takewhile
from operator import eq

from engine import Move, Phase, View
from engine.events import Event, Passed
from narrator.dialogue.scene import Detour
from narrator.dialogue.session import Session
from narrator.language.message import Msg, Quote
from narrator.seats.moves import ask_move
from narrator.seats.scene import GameScene
from narrator.table.access import Access
from narrator.telling import answers
from narrator.telling.past import only
from narrator.telling.story import Story
from narrator.telling.viewpoint import Query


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
        session.say(seating, *scene.scores())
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
