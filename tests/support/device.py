"""A device that keeps what it is given, and answers by a script."""

from narrator.app.commands import COMMANDS
from narrator.app.program import run
from narrator.devices.device import Device
from narrator.dialogue.session import Session
from narrator.jobs import Jobs
from narrator.language.message import Msg
from narrator.storage.home import Home
from narrator.storage.settings import Settings
from tests.support.games import stored


class Scripted(Device):
    def __init__(self, lines=(), *, interactive=False, **settings):
        quiet = Settings(**{"voice": False, "sounds": False} | settings)
        super().__init__(quiet, interactive=interactive)
        self.passages = []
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

    def keep_transcript(self, sentences):
        return [Msg("prompt.plain", text=[sentence.text for sentence in sentences[-3:]])]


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
