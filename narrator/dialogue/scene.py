"""What the commands ask about. A game, a lesson or the host answers in its own way."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from engine import HouseRules
from narrator.language.message import Board, Chart, Msg
from narrator.language.persona import Persona
from narrator.telling.viewpoint import Query
from narrator.understanding.line import Line, StoryGrammar

PASTIMES = ("listen", "smell", "howl", "bark", "baa", "sing", "sleep", "jump", "walk", "magic")
ASKING = ("hand", "leader", "round", "hand-size", "passed", "given", "robbed", "holds", "recap")
COACHING = ("hint", "why", "chances", "auto")
_ADJUSTMENTS = (
    *("slower", "faster", "lower", "higher", "chatter-off", "chatter-on", "narrower", "wider"),
    *("counting-off", "counting-on"),
)
ALWAYS_ON_THE_ARROWS = ("wait", "keys", "learn-sounds", *_ADJUSTMENTS, "menu", "quit")


class Detour(Exception):
    """A command that abandons the open question, for the scene's owner to catch."""

    def __init__(self, command: str) -> None:
        self.command = command


class GoTo(Exception):
    """The player leaves what they are doing for that activity, or with no name for the menu."""

    def __init__(self, activity: str, **options: Any) -> None:
        self.activity, self.options = activity, options


class Stop(Exception):
    """The player ends an activity, and goes back to wherever it was started."""


class Scene:
    """The answers when no game is on."""

    rules: HouseRules | None = None  # if not the player's own box
    personas: Sequence[Persona] = ()
    extras: Sequence[str] = ()  # further commands for the arrows
    afterwards: Sequence[str] = ()  # the commands that wait for the game's end
    story: StoryGrammar | None = None  # for what else can be typed, where a chapter is set
    mover: int | None = None  # the person who is being asked
    alone: int | None = None  # the only person at this device
    drawing = ""  # what the page shows, if it has no board
    has_cards = False  # or has had, so that there is something to ask about them
    has_real_cards = has_open_hands = False
    has_guests = False  # They would be sent away, if the player left.

    def __init__(
        self,
        extras: Sequence[str] = (),
        rules: HouseRules | None = None,
        *,
        has_guests: bool = False,
    ) -> None:
        self.extras, self.rules, self.has_guests = extras, rules, has_guests

    @property
    def asker(self) -> int | None:
        """Whom "I" means."""
        return self.alone if self.mover is None else self.mover

    @property
    def detours(self) -> Sequence[str]:
        return ()

    @property
    def under_way(self) -> bool:
        return False

    @property
    def asks_before_leaving(self) -> bool:
        return self.under_way or self.has_guests

    @property
    def on_the_arrows(self) -> Sequence[str]:
        """The commands that "something else" steps through."""
        return ("rules", *ALWAYS_ON_THE_ARROWS)

    def hand(self) -> list[Msg]:
        return [Msg("answers.no-game")]

    scores = remember = hand

    def count_sheep(self) -> list[Msg]:
        return self.about(Query("count-sheep")) or self.hand()

    @property
    def advised(self) -> bool:
        """Whether the coach has spoken of the open decision, so that "why" asks for more."""
        return False

    def advise(self, topic: str, line: Line) -> list[Msg]:
        """Answer for the coach, or with nothing if the line is about no move here."""
        return []

    def about(self, query: Query) -> list[Msg]:
        """Answer a question, or with nothing if it is not about anything here."""
        return []

    def why(self, seats: Sequence[int], hints: Collection[str] = ()) -> list[Msg]:
        return [Msg("answers.no-game")]

    def turn(self) -> list[Msg]:
        """Tell where things stand. The open question follows it."""
        return []

    def look(self) -> list[Msg]:
        return [Msg("answers.look-around")]

    def look_at(self, seat: int) -> list[Msg]:
        return []

    def board(self) -> Board | None:
        return None

    def chart(self) -> Chart | None:
        """Return what a page draws here, beside any board."""
        return None

    def undo(self) -> list[Msg]:
        """Take something back by a detour, or say why not."""
        return [Msg("sheet.nothing-to-undo")]

    def privately(self) -> AbstractContextManager[None]:
        """Within it, the asker may hear their own cards."""
        return nullcontext()
