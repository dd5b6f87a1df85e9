"""What a device must do. It gets sentences and choices, and never a view."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from threading import Event
from typing import NamedTuple

from engine import Card
from engine.record import Fields
from narrator.language.message import Board, Chart, Msg, Passage, Sentence
from narrator.language.persona import Persona
from narrator.storage.players import KnownPlayer
from narrator.storage.settings import WAY, Changes, Settings

MAX_TYPED = 300


class Key(NamedTuple):
    """A command given by one key, and the line that was half typed then."""

    command: str
    typed: str = ""
    cursor: int = 0


WOKEN = Key("")  # by the device's `wake`


class Late(NamedTuple):
    """A line that was typed for an earlier prompt."""

    text: str


Input = str | int | Key | Late  # an int is the number of a choice


class Arrival(NamedTuple):
    """What was entered on the page's first screen."""

    name: str
    settings: Changes  # the device's own
    chose_language: bool = False
    chose_way: bool = False
    going_on: bool = False  # The page has been loaded again in mid-game.


Icon = Card | Persona | str | tuple[Persona, ...]  # a str names a drawing


class Look(NamedTuple):
    """How a choice is drawn."""

    icon: Icon
    label: str  # in place of a choice's longer words
    mark: str  # such as done, or star
    spot: bool = False  # Only a stage has it, as a thing in its scene.


class Prompt(NamedTuple):
    """What the keys can reach while a line is awaited."""

    audience: int | None
    history: Sequence[Sentence]
    choices: Sequence[Sentence] = ()
    words: Sequence[str] = ()  # for finishing what is half typed
    question: str = ""  # its last sentence
    cue: str = ""  # the question in a few words
    interrupted: Key | None = None  # its line is to be typed on
    number: int = 0  # It is the same when a prompt is put again after some news.
    idle: bool = False  # Nothing is asked, so a script's next line must be left alone.
    default: int | None = None  # the choice that Enter alone takes
    looks: Sequence[Look] = ()
    drawing: str = ""  # of the place, where there is no board
    screen: str = ""  # home, more, offer, hand-over, seats or map
    sends: str = ""  # the drawing of what the choices send, or count
    toward: Persona | None = None  # who gets the card, or the device
    board: Board | None = None
    charts: Sequence[Chart] = ()  # whatever else is on show
    has_hint: bool = False
    wants_text: bool = False
    wants_file: bool = False
    players: Sequence[str] = ()  # everyone in this home, the latest first
    faces: Mapping[str, str] = {}  # by name, where a player has one of their own


class Traits(NamedTuple):
    """How the kinds of device differ. Each field settles one thing that the program does."""

    draws: bool = False  # It is given the board, and pictures to tap.
    wording: str = ""  # the form of a sentence that suits it, where the catalogue has one
    lacks: str = "page"  # It cannot use what is only on that.
    own_buttons: Collection[str] = ()  # the commands that its lists leave out
    own_settings: Collection[str] = ()  # those that a player has apart on it
    has_host: bool = False  # Another machine runs the program, and has the files.


TERMINAL = Traits()
PAGE = Traits(
    draws=True,
    wording="touch",
    lacks="terminal",
    own_buttons=("hand", "hint", "wait", "menu"),
    own_settings=WAY,
    has_host=True,
)
APP = PAGE._replace(wording="app", own_buttons=(*PAGE.own_buttons, "quit"), has_host=False)


class Device:
    """A device gives `present` and `read`. It may leave out whatever else it has no use for."""

    traits = TERMINAL
    remembers: Collection[str] = ()  # the settings that it stores by itself

    def __init__(self, settings: Settings, *, interactive: bool = True) -> None:
        self.settings = settings  # those of whoever holds it
        self.interactive = interactive  # Someone is there to answer, rather than a script.
        self.save_fields: Fields = {}  # what a save needs, to bring this device back
        self.wake = Event()  # Another thread sets it to end a `read`, though never in mid-line.

    def present(self, passage: Passage) -> None:
        """Show it and say it, or hold it back for a slow reader. This never waits."""
        raise NotImplementedError

    def read(self, prompt: Prompt) -> Input:
        """Wait for a line, a choice or a key. Raise EOFError if none will come."""
        raise NotImplementedError

    @property
    def speaking(self) -> bool:
        return False

    def complain(self, passage: Passage) -> None:
        """Report something that is no part of the output."""
        self.present(passage)

    def prepare(self, sentences: Sequence[Sentence]) -> None:
        """Get ready to say these, which may be wanted next."""

    def turn_page(self, prompt: Prompt) -> str | Key | None:
        """Show more of what is held back. If some is left, wait, and return what was typed."""
        return None

    def hush(self) -> None:
        """Drop whatever is still to be said or shown."""

    def go_on(self) -> None:
        """Say the part of the story that the last `hush` cut off."""

    def restyle(self, change: str) -> None:
        """Change the look of a device that draws. It keeps and confirms that by itself."""

    def hide(self) -> None:
        """Clear what is on show, because someone else is about to look."""

    def forget_private_lines(self) -> None:
        """Forget what each seat has typed, because a new game begins."""

    def adopt(self, changes: Changes, player: KnownPlayer | None = None) -> None:
        """Change the settings. `player` is given when they are those of a new player."""
        self.settings.update(changes)

    def arrival(self) -> Arrival | None:
        """Return who has come through the device's first screen since the last call."""
        return None

    def keep_transcript(self, sentences: Sequence[Sentence]) -> list[Msg]:
        """Write the sentences down. Return where they are, or why they are not."""
        return []

    def download(self, path: Path) -> bool:
        """Hand the file over, and return True, if the player could not reach it where it is."""
        return False

    def news(self) -> list[Msg]:
        """Return what has gone wrong with the device since the last call."""
        return []

    def voices(self) -> dict[str, str]:
        """Return the voices' names, by the id that the settings keep."""
        return {}

    def diagnose(self) -> list[Msg]:
        """Wait until all has been heard, and return a remedy for each fault."""
        return []
