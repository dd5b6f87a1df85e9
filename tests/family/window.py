"""One window: the whole program in a thread that runs only while the family waits for it."""

import json
import threading
from queue import SimpleQueue

from narrator.app import in_worker
from narrator.app.program import run
from narrator.jobs import Jobs
from narrator.storage.home import Home
from narrator.storage.settings import MODES, Settings, stored_settings
from tests.support.device import Scripted

PATIENCE = 120  # seconds, after which a window has hung


class Killed(BaseException):
    """The power has gone. Nothing that the program does from now on reaches the disk."""


class Window(threading.Thread):
    """The family gives it a line, or the number of a choice, and waits for its next prompt."""

    kind = ""

    def __init__(self, folder):
        super().__init__(daemon=True)
        self.folder, self.session = folder, None
        self.heard = []  # the messages since the last line
        self.of_a_round = []  # those of them that told its events
        self.is_open, self.killed, self.failure = True, False, None
        self.read_only = False
        self.files_left = None  # operations, before it is killed
        self.unsaved, self.changed = set(), set()  # players and settings that a fault held up
        self.announced = None  # at the menu, since anything else was stored
        self._lines, self._prompts = SimpleQueue(), SimpleQueue()

    @property
    def question(self):
        return self.session.question

    @property
    def keys(self):
        return [message.key for message in self.heard]

    def open(self):
        self.start()
        self._wait()

    def give(self, line):
        self.heard, self.of_a_round = [], []
        self._lines.put(line)
        self._wait()

    def kill(self):
        if self.is_open:
            self.killed = True
            self.give(None)

    def run(self):
        try:
            self._play()
        except Killed:
            pass
        except BaseException as failure:
            self.failure = None if self.killed else failure
        self.is_open = False
        self._prompts.put(None)

    def _wait(self):
        self._prompts.get(timeout=PATIENCE)
        if self.failure:
            raise self.failure

    def _next_line(self):
        if not self.killed:
            self._prompts.put(None)
            line = self._lines.get()
        if self.killed:
            raise Killed
        return line


class Terminal(Window):
    kind = "terminal"

    def __init__(self, folder, arguments=()):
        super().__init__(folder)
        self._arguments = arguments

    def _play(self):
        home, device, jobs = Home(self.folder), Scripted(interactive=True), Jobs()
        stored, device.settings = stored_settings(home).values, Settings()
        device.settings.update({**MODES[stored.get("mode", "voice")], **stored})

        def read(prompt):
            while jobs.step():
                pass
            return self._next_line()

        device.read, device.present, device.diagnose = read, lambda _: None, list
        status = run(device, home, jobs, self._arguments)
        assert status == 0 or not self._arguments[0].startswith("-"), "it left with a complaint"


class Page(Window):
    """The app: the real worker's device, behind a page that only passes messages."""

    kind = "page"

    def __init__(self, folder, name, language, mode, *, chose_language=False, chose_way=False):
        super().__init__(folder)
        settings = {"language": language, "mode": mode, "voice": mode != "reader", "arrows": False}
        hello = {"type": "hello", "version": 1, "code": "", "name": name, "token": "t" * 24}
        hello |= {"settings": settings, "draws": True}
        hello |= {"chose_language": chose_language, "chose_way": chose_way}
        self._number, self._mail = 0, [hello]

    def _play(self):
        in_worker.main(self, str(self.folder))

    def send(self, message):
        fields = json.loads(message)
        self._number = (fields.get("prompt") or {}).get("number", self._number)
        if fields.get("voices"):
            self._mail.append({"type": "voices", "names": {"Sam": "Sam"}})
        if fields["type"] == "closed":
            raise Killed

    def receive(self):
        if self._mail:
            return json.dumps(self._mail.pop())
        if isinstance(line := self._next_line(), int):
            return json.dumps({"type": "choice", "prompt": self._number, "number": line})
        return json.dumps({"type": "line", "prompt": self._number, "text": line})

    def has_mail(self):
        return False

    def download(self, path):
        pass
