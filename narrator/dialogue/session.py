"""One person's time with the program: their home, who they are, and what they are doing."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import Enum
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from engine import HouseRules
from engine.record import Fields
from narrator.devices.device import WOKEN, Device, Input, Prompt
from narrator.dialogue.current_player import CurrentPlayer
from narrator.dialogue.dialogue import Dialogue, Reply
from narrator.dialogue.question import Question
from narrator.dialogue.scene import Scene
from narrator.jobs import Jobs
from narrator.language.message import Msg
from narrator.language.names import name_key
from narrator.language.persona import Persona
from narrator.storage.autosave import Autosave, SaveFile, Store
from narrator.storage.home import Home
from narrator.understanding.intent import Pending
from narrator.understanding.line import Line
from personalities.roster import loadable_bots

if TYPE_CHECKING:
    from narrator.storage.database import Database

Handler = Callable[["Session", str], Reply]  # It is given the words after the command's name.
Scope = Enum("Scope", "ANYONE HOST")  # A guest may use only what is for anyone.
ANYONE, HOST = Scope
# What follows a reply: the open question; the rest of the story and then the question; or nothing.
Then = Enum("Then", "ASK GO_ON REST")


def always(_: Scene) -> bool:
    return True


class Command(NamedTuple):
    run: Handler
    scope: Scope
    help: str | None = None  # its entry in help.yaml
    takes_words: bool = False
    private: bool = False  # its reply may name the asker's own cards
    verbatim: bool = False  # its words are not to be understood
    leaves: bool = False  # it ends what is under way, so the player is asked first
    costs: bool = False  # it is hard to take back, so a guess only offers it
    then: Then = Then.ASK
    only_on: str = ""  # terminal or page
    fits: Callable[[Scene], object] = always  # Only then may it be guessed.


_HOSTS_OWN = Command(lambda s, _: [[Msg("guests.hosts-own"), *s.open_question()]], ANYONE)
_ELSEWHERE = {
    "terminal": Command(lambda *_: [[Msg("settings.not-on-page")]], ANYONE),
    "page": Command(lambda *_: [[Msg("settings.not-in-terminal")]], ANYONE),
}


class _Frame(NamedTuple):
    scene: Scene
    commands: Mapping[str, Command]
    question: Question[Any] | None = None
    on_wake: Callable[[], None] = lambda: None  # answers whatever has set the device's `wake`
    save_fields: Callable[[], Fields] = dict  # what a save needs, to bring the devices back


class Session:
    def __init__(
        self, device: Device, commands: Mapping[str, Command], home: Home | None, jobs: Jobs
    ) -> None:
        """A guest has no `home`: the files on this machine are not theirs."""
        self.dialogue = dialogue = Dialogue(device)
        self.say, self.tell, self.label = dialogue.say, dialogue.tell, dialogue.label
        self.device, self.settings, self.jobs, self._home = device, device.settings, jobs, home
        self.guest = home is None
        self.player = CurrentPlayer(dialogue, home)
        self.change = self.player.change
        self.pending: deque[Pending] = deque()  # the rest of a line that held several commands
        self.untold: list[Msg] = []  # the rest of the last answer, for `more`
        self.typed = ""  # the line that is being obeyed, whole
        self.knows_of_more = False
        self.has_played = False  # and has been told how to get help
        self._frame = _Frame(Scene(), commands)
        self._saving: Autosave | None = None
        self._prompts = 0

    @property
    def home(self) -> Home:
        if not self._home:
            raise PermissionError("a guest has no home here")
        return self._home

    @cached_property
    def database(self) -> "Database":
        from narrator.storage.database import Database  # The first words do not wait for SQLite.

        return Database(self.home, self.dialogue.warn_once)

    @property
    def language(self) -> str:
        return self.settings.language

    @property
    def rules(self) -> HouseRules:
        return self.scene.rules or self.settings.box

    @property
    def scene(self) -> Scene:
        return self._frame.scene

    @property
    def question(self) -> Question[Any] | None:
        return self._frame.question

    @property
    def commands(self) -> Mapping[str, Command]:
        """Every command, with a refusal in place of those that cannot be used here."""
        return {**self._frame.commands, **self.refusals()}

    def refusals(self) -> dict[str, Command]:
        other = self.device.traits.lacks
        return {
            name: _ELSEWHERE[other] if command.only_on == other else _HOSTS_OWN
            for name, command in self._frame.commands.items()
            if command.only_on == other or (self.guest and command.scope is HOST)
        }

    @contextmanager
    def showing(
        self, scene: Scene | None = None, commands: Mapping[str, Command] = {}, **more: Any
    ) -> Iterator[None]:
        """Within it, use this scene, these further commands, and any other fields of _Frame."""
        before = self._frame
        commands = {**before.commands, **commands} if commands else before.commands
        self._frame = before._replace(scene=scene or before.scene, commands=commands, **more)
        try:
            yield
        finally:
            self._frame = before

    def line(self, text: str, personas: Sequence[Persona] = ()) -> Line:
        personas, spoken_of = personas or self.scene.personas, self.dialogue.transcript.spoken_of
        him = next((seat for seat, p in enumerate(personas) if p is spoken_of), None)
        others = {name_key(self.player.name_of(each)) for each in self.player.others}
        absent = others - {name_key(persona.name) for persona in personas}
        commands = self._frame.commands
        return Line(
            text,
            self.language,
            personas,
            him,
            absent,
            cache(self.cast),
            self.scene.story,
            commands={name for name, each in commands.items() if each.fits(self.scene)},
            refused=self.refusals(),
            costly={name for name, each in commands.items() if each.costs},
            worded={name: each.verbatim for name, each in commands.items() if each.takes_words},
        )

    def cast(self) -> list[Persona]:
        """Return every character whose file loads."""
        folder = self._home.bots if self._home else None
        return [Persona(bot.name, bot) for bot in loadable_bots(folder)]

    def open_question(self) -> list[Msg]:
        return [self.question.interposed or self.question.ask] if self.question else []

    def begin_game(self, variety: int) -> None:
        """Forget the last game's secrets, and vary the wording anew."""
        self.dialogue.transcript.forget_secrets()
        self.dialogue.transcript.note_answer()  # A guest's game begins with no line from them.
        self.pending.clear()
        self.device.forget_private_lines()
        self.dialogue.phrasing.vary(variety)

    def read(self, prompt: Prompt, short: Callable[[Prompt], Prompt] = lambda p: p) -> Input:
        """Wait for input. `short` adds the question in brief, which depends on the history."""
        self._prompts += 1
        prompt = prompt._replace(number=prompt.number or self._prompts)
        while True:
            heard = self.dialogue.transcript.heard_by(self.dialogue.audience)
            board = (prompt.board or self.scene.board()) if self.device.traits.draws else None
            line = self.dialogue.read(short(prompt._replace(history=heard, board=board)))
            if line != WOKEN:
                return line
            self.device.wake.clear()
            self._frame.on_wake()
            prompt = prompt._replace(interrupted=None)

    def save_game(
        self, people: Sequence[str], resumed: Path | None = None, record: Path | None = None
    ) -> Autosave:
        """Begin to save a game in a file of its own, which Enter at the menu will go on with."""
        file = SaveFile(self.home, self.player.id, self.dialogue.warn_once, resumed)
        self.player.bookmark_game(file.path.name, people)
        filed = bool(resumed and resumed.resolve().parent == self.home.finished.resolve())
        return self.save_in(file, record, filed=filed)

    def save_in(self, store: Store, record: Path | None = None, *, filed: bool = False) -> Autosave:
        warn, fields = self.dialogue.warn_once, self._frame.save_fields
        self._saving = Autosave(self.home, self.player.id, store, warn, fields, record, filed)
        return self._saving

    def leave_activity(self) -> list[Msg]:
        """Drop what was typed ahead, and return the sentence that says what is saved, if any."""
        saving, self._saving = self._saving, None
        self.pending.clear()
        self.untold = []
        if saving and saving.note and saving.owner == self.player.id:
            return [Msg(saving.note)]
        return []
