"""The page, as the worker in the same browser sees it. There is one thread, and no socket."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from engine import Problem
from narrator.devices.device import APP
from narrator.devices.remote.device import RemoteDevice
from narrator.devices.remote.messages import GuestReply, Hello, Signal, encode, from_guest
from narrator.jobs import Jobs
from narrator.storage.files import remove
from narrator.storage.settings import Settings
from personalities.text.plain import printable


class Page(Protocol):
    """What worker.js provides."""

    def send(self, message: str) -> None:
        """Post a message, together with the files that have changed."""

    def has_mail(self) -> bool: ...

    def receive(self) -> str:
        """Wait for the next message."""

    def receive_file(self, path: str) -> None:
        """Write there the bytes that follow a `file` message."""

    def download(self, path: str) -> None: ...


class WorkerDevice(RemoteDevice):
    page_traits = APP

    def __init__(self, settings: Settings, page: Page, jobs: Jobs) -> None:
        super().__init__(settings)
        self._page, self._jobs = page, jobs

    def send(self, message: str) -> None:
        self._page.send(message)

    def close(self, last_message: str) -> None:
        self._page.send(last_message)

    def download(self, path: Path) -> bool:
        self._page.download(str(path))
        return True

    def wait_for_player(self) -> None:
        self._pump(lambda: self.line is not None)

    def _pump(self, done: Callable[[], bool]) -> None:
        while not done():
            while not self._page.has_mail() and self._jobs.step():
                pass
            self._take(self._page.receive())

    def _take(self, frame: str) -> None:
        try:
            message = self._picked(frame) or from_guest(frame)
            if isinstance(message, Hello):
                self.line = None  # The same page has been to its first screen.
                self.welcome_alone(self, message)
            elif not isinstance(message, Signal):
                self.receive(message)
        except Problem as problem:
            self.send(encode("refused", why="long-name" if problem.code == "long-name" else "junk"))

    def _picked(self, frame: str) -> GuestReply | None:
        """Put a file from the picker in the working folder. Its name is then the reply."""
        if (fields := json.loads(frame))["type"] != "file":
            return None
        for earlier in Path().iterdir():
            with suppress(OSError):
                remove(earlier)
        name = Path(re.sub(r"^\W+|[/\\\"']", "", printable(fields["name"]))[-60:] or "file")
        self._page.receive_file(path := str(name if name.suffix else name.with_suffix(".txt")))
        if fields.get("parts"):
            path = str(_split(Path(path), fields["parts"]))
        return GuestReply(fields["prompt"], path)


def _split(joined: Path, parts: list[tuple[str, int]]) -> Path:
    """Make a folder again from its files, which came end to end. Return it."""
    folder = Path("chosen.folder")
    folder.mkdir()
    with joined.open("rb") as file:
        for name, size in parts:
            data, (_, *steps) = file.read(size), name.split("/")
            if steps and ".." not in steps:
                (path := folder.joinpath(*steps)).parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
    joined.unlink()
    return folder
