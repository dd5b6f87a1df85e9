"""The device that this process was started on. With the arrows off, it reads plain lines."""

import os
import select
import signal
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Event
from typing import TYPE_CHECKING

from engine import Problem
from narrator.devices.device import MAX_TYPED, WOKEN, Device, Input, Key, Prompt
from narrator.devices.terminal.output import MORE, Output
from narrator.devices.terminal.shortcuts import Shortcuts
from narrator.language.message import Msg, Passage, Sentence, complaint
from narrator.speech.link import Link
from narrator.speech.voice import Voice
from narrator.storage.files import write_atomically
from narrator.storage.home import Home
from narrator.storage.players import KnownPlayer
from narrator.storage.settings import Changes, Settings

if TYPE_CHECKING:
    from narrator.devices.terminal.keyboard import Keyboard
_POLL = 0.05


class Terminal(Device):
    def __init__(self, settings: Settings, link: Link, home: Home, *, interactive: bool) -> None:
        super().__init__(settings, interactive=interactive)
        self._home = home
        self._output = Output(settings, Voice(settings, link, home.voices), interactive=interactive)
        self._voice, self._screen = self._output.voice, self._output.screen
        self._shortcuts = Shortcuts(self._output, settings)
        self._keyboard: Keyboard | None = None
        self._verdict_awaited = self._encoding_named = False

    @property
    def speaking(self) -> bool:
        return self.interactive and self.settings.voice and self._voice.busy

    def present(self, passage: Passage) -> None:
        self._output.add(passage)

    def complain(self, passage: Passage) -> None:
        self._screen.write("")
        print(*self._output.sound(passage.sentences), sep="\n", file=sys.stderr)

    def prepare(self, sentences: Sequence[Sentence]) -> None:
        self._voice.prepare(sentences)

    def turn_page(self, prompt: Prompt) -> str | Key | None:
        if self._output.advance():
            return None
        self._screen.print(self._output.remark(MORE))
        more = self._output.phrasing.text(MORE)
        line = self._read(prompt._replace(question=more, cue=more), Event())
        return line if isinstance(line, Key) else str(line)

    def read(self, prompt: Prompt) -> Input:
        if self.interactive or not (prompt.idle or self.wake.is_set()):
            return self._read(prompt, self.wake)
        while not self.wake.wait(0.1):  # In short steps, or Windows would not see Ctrl-C.
            pass
        return WOKEN

    def hush(self) -> None:
        if self.interactive:  # A pipe says everything to the end.
            self._output.drop()

    def go_on(self) -> None:
        self._voice.go_on()

    def hide(self) -> None:
        self.hush()
        self._screen.clear()

    def forget_private_lines(self) -> None:
        if self._keyboard:
            self._keyboard.forget_private_lines()

    def adopt(self, changes: Changes, player: KnownPlayer | None = None) -> None:
        spoke = self.settings.voice
        self.settings.update(changes)
        if not self.interactive and ("mode" in changes or player is not None):
            self.settings.voice &= spoke  # A pipe speaks only when told to.
        self._voice.last_words = spoke and player is None  # It says how to bring it back.

    def keep_transcript(self, sentences: Sequence[Sentence]) -> list[Msg]:
        path = self._home.transcripts / time.strftime("%Y-%m-%d-%H-%M-%S.txt")
        try:
            write_atomically(path, "".join(f"{sentence.text}\n" for sentence in sentences))
        except Problem as problem:
            return [complaint(problem)]
        return [Msg("answers.transcript", file=path)]

    def news(self) -> list[Msg]:
        if not self._verdict_awaited and self.settings.voice:
            self._verdict_awaited = True
            self._voice.await_verdict(0.5 if self.interactive else 5)
        if self._screen.lost_letters and not self._encoding_named:
            self._encoding_named = True
            return [*self._voice.news(), Msg("prompt.not-utf8", word=sys.stdout.encoding.upper())]
        return self._voice.news()

    def voices(self) -> dict[str, str]:
        return self._voice.choices(self.settings.language)

    def diagnose(self) -> list[Msg]:
        self._screen.write("")
        self._voice.finish()
        return self._voice.diagnose()

    def close(self, *, linger: bool) -> None:
        """Let the last words be heard, and give the terminal back."""
        try:
            self._screen.write("")
            with suppress(KeyboardInterrupt, EOFError):
                if linger:
                    self._linger()
        finally:
            if self._keyboard:
                self._keyboard.close()

    def _linger(self) -> None:
        if self._voice.busy and (keyboard := self._editor()):
            keyboard.wait(lambda: not self._voice.busy)
            self._voice.stop()
        self._voice.finish()
        for message in self.news():
            self._screen.print(self._output.remark(message))
        self._screen.write("")
        self._voice.finish()

    def _editor(self) -> "Keyboard | None":
        wanted = self.interactive and self.settings.arrows and os.environ.get("TERM") != "dumb"
        if wanted and not self._keyboard:
            # It is slow to import, and the first words come first.
            from narrator.devices.terminal.keyboard import Keyboard

            self._keyboard = Keyboard(self._screen, self._shortcuts)
        elif self._keyboard and not wanted:
            self._keyboard.close()
            self._keyboard = None
        return self._keyboard

    def _read(self, prompt: Prompt, wake: Event) -> str | int | Key:
        self._shortcuts.begin(prompt)
        if keyboard := self._editor():
            line = keyboard.read(prompt, wake)
        elif self.interactive:
            mark = self._shortcuts.mark()
            line = read_typed_line(lambda: self._screen.write(mark), self._voice.stop, wake)
            self._screen.hold("\n" if line == WOKEN else "")
        else:
            line = read_line()
        if line != WOKEN:
            self._screen.unread, self._voice.last_words = 0, False
        return line if line or self._shortcuts.choice is None else self._shortcuts.choice


class _Resumed(Exception):
    """Raised after Ctrl-Z and `fg`."""


def read_typed_line(
    prompt: Callable[[], None], silence: Callable[[], None], wake: Event
) -> str | Key:
    """Prompt and read a line. Ctrl-Z silences the voice, and `fg` asks the question again."""
    if sys.platform == "win32":
        prompt()
        return _line_unless(wake)

    def suspend(*_: object) -> None:
        silence()
        time.sleep(0.05)  # Another thread carries the order to the voice.
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        raise _Resumed

    before = signal.signal(signal.SIGTSTP, suspend)
    try:
        prompt()
        return _line_unless(wake)
    except _Resumed:
        return Key("turn")
    finally:
        signal.signal(signal.SIGTSTP, before)


def _line_unless(wake: Event) -> str | Key:
    while not _is_typed():
        if wake.is_set():
            return WOKEN
    return read_line()


def _is_typed() -> bool:
    if sys.platform == "win32":
        import msvcrt

        time.sleep(_POLL)
        return msvcrt.kbhit()
    return bool(select.select([sys.stdin], [], [], _POLL)[0])


def read_line() -> str:
    line = rest = sys.stdin.readline(MAX_TYPED) if sys.stdin else ""
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(MAX_TYPED)
    if not line:
        raise EOFError
    return line
