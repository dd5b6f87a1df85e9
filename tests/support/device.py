"""A device that keeps what it is given, and answers by a script."""

from threading import Event

from narrator.app.commands import COMMANDS
from narrator.app.program import run
from narrator.dialogue.session import Session
from narrator.jobs import Jobs
from narrator.language.message import Msg
from narrator.storage.home import Home
from narrator.storage.settings import Settings
from tests.support.games import stored


class Scripted:
    speaking = draws = in_app = False
    remembers = ()

    def __init__(self, lines=(), *, interactive=False, **settings):
        self.settings = Settings(**{"voice": False, "sounds": False} | settings)
        self.interactive = interactive
        self.wake = Event()
        self.passages, self.save_fields = [], {}
        self._lines = iter(lines)

    @property
    def sentences(self):
        return [sentence for passage in self.passages for sentence in passage.sentences]

    @property
    def text(self):
        return "".join(" ".join(s.text for s in p.sentences) + "\n" for p in self.passages)

    def present(self, passage):
        self.passages.append(passage)

    def read(self, prompt):
        self.prompt = prompt
        if (line := next(self._lines, None)) is None:
            raise EOFError
        return line

    def adopt(self, changes, player=None):
        self.settings.update(changes)

    def keep_transcript(self, sentences):
        return [Msg("prompt.plain", text=[sentence.text for sentence in sentences[-3:]])]

    def voices(self):
        return {}

    def news(self):
        return []

    complain = present
    go_on = restyle = lambda *_: None
    arrival = download = prepare = turn_page = hush = hide = forget_private_lines = lambda *_: None


def session_on(device):
    return Session(device, COMMANDS, Home.usual(), Jobs())


def scripted(lines=(), **options):
    return session_on(Scripted(lines, **options))


def visit(*lines, args=(), script=None, **options):
    """Run the whole program for a person who types these lines. Return their device."""
    device = Scripted(
        script or lines, interactive=True, **{"mode": "reader"} | {**stored()} | options
    )
    device.status = run(device, Home.usual(), Jobs(), [*map(str, args)])
    return device
