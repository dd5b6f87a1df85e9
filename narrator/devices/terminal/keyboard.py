"""Reads a line with prompt_toolkit, and says what each key does."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from threading import Event
from typing import Any

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.clipboard import InMemoryClipboard
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.input import create_input
from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, Layout, Window
from prompt_toolkit.output import DummyOutput
from prompt_toolkit.renderer import Renderer
from prompt_toolkit.styles import DummyStyle

from narrator.devices.device import MAX_TYPED, WOKEN, Key, Prompt
from narrator.devices.terminal.echo import LineEcho
from narrator.devices.terminal.screen import Screen
from narrator.devices.terminal.shortcuts import Shortcuts

# Terminals take F1, F10 and F11.
_ASKING_KEYS = {"f2": "hand", "f3": "scores", "f4": "turn", "f7": "repeat", "f8": "help"}
# These would search, quote, suspend or start a macro with nothing to show for it.
_DEAD_KEYS = ("c-r", "c-s", "c-q", "c-x", "c-z", "c-@", "c-o", "c-]")
_POLL = 0.05
_ESCAPE_WAIT = 0.003  # before Escape silences the voice
_SLOW_LINE = 0.2  # seconds in which the rest of an arrow key may still follow its Escape


class _NoRenderer(Renderer):
    def render(self, app: Application[Any], layout: Layout, is_done: bool = False) -> None:
        """Do nothing. Even with no output, laying a line out would delay each reply."""


class Keyboard:
    def __init__(self, screen: Screen, shortcuts: Shortcuts) -> None:
        self._shortcuts = shortcuts
        self._histories: dict[int | None, InMemoryHistory] = defaultdict(InMemoryHistory)
        self._buffer = Buffer(multiline=False)
        self._echo = LineEcho(screen, shortcuts, self._buffer)
        self._recalled = 0  # how many lines back in the history
        self._stepping = False  # through the choices
        self._lone_escape: asyncio.TimerHandle | None = None
        self._input = create_input()
        self._app: Application[str | Key] = Application(
            layout=Layout(Window(BufferControl(self._buffer))),
            key_bindings=self._bindings(),
            input=self._input,
            output=DummyOutput(),
            terminal_size_polling_interval=None,
        )
        self._app.renderer = _NoRenderer(DummyStyle(), DummyOutput())
        self._app.ttimeoutlen = _ESCAPE_WAIT
        # Raw between prompts too, or keys typed ahead would be echoed twice.
        self._held = ExitStack()
        self._held.enter_context(self._input.raw_mode())
        # One event loop serves every line, since closing one would delay each reply.
        self._runner = self._held.enter_context(asyncio.Runner())

    def close(self) -> None:
        self._held.close()

    def forget_private_lines(self) -> None:
        self._histories = defaultdict(InMemoryHistory, {None: self._histories[None]})

    def read(self, prompt: Prompt, wake: Event) -> str | Key:
        self._buffer.history, self._recalled = self._histories[prompt.audience], 0
        self._stepping = False
        self._app.clipboard = InMemoryClipboard()  # What one player erased is not for the next.
        key = prompt.interrupted or Key("")
        self._buffer.reset(Document(key.typed, key.cursor))
        self._echo.begin()
        try:
            line = self._run(lambda: wake.is_set() and not self._buffer.text, WOKEN)
        finally:
            self._echo.end()
        if isinstance(line, str):
            self._buffer.append_to_history()
        return line

    def wait(self, done: Callable[[], bool]) -> None:
        """Wait for `done` with no prompt. Escape, Enter and Ctrl-C cut the last words short."""
        self._run(done, "")

    def _run(self, done: Callable[[], bool], result: str | Key) -> str | Key:
        async def poll() -> None:
            while not done():
                await asyncio.sleep(_POLL)
                self._tell(self._shortcuts.news())
            self._finish(result)

        def start() -> None:
            self._lone_escape = None
            self._app.create_background_task(poll())

        reading = self._app.run_async(start, set_exception_handler=False, handle_sigint=False)
        return self._runner.run(reading)

    def _finish(self, result: str | Key | BaseException) -> None:
        if self._app.future and not self._app.future.done():
            if isinstance(result, BaseException):
                self._app.exit(exception=result)
            else:
                self._app.exit(result=result)

    def _bindings(self) -> KeyBindings:
        shortcuts, buffer = self._shortcuts, self._buffer
        actions: dict[str, Callable[[], None]] = {
            "enter": lambda: self._finish(buffer.text),
            "c-c": lambda: self._finish(KeyboardInterrupt()),
            "c-d": lambda: self._finish(EOFError()),
            "escape": self._escape,
            "c-n": shortcuts.skip,
            "left": lambda: self._sideways(-1),
            "right": lambda: self._sideways(1),
            "up": self._up,
            "down": self._down,
            **dict.fromkeys(("c-p", "c-up"), lambda: self._recall(1)),
            "c-down": lambda: self._recall(-1),
            "pageup": lambda: self._tell(shortcuts.page(-1)),
            "pagedown": lambda: self._tell(shortcuts.page(1)),
            "tab": self._complete,
            **{key: partial(self._ask, command) for key, command in _ASKING_KEYS.items()},
            **dict.fromkeys(_DEAD_KEYS, lambda: None),
        }
        keys = KeyBindings()
        for key, action in actions.items():
            keys.add(key, eager=True)(self._handler(action))
        just_escaped = Condition(lambda: self._lone_escape is not None)
        for sequence, name in ANSI_SEQUENCES.items():
            if sequence.startswith(("\x1b[", "\x1bO")) and isinstance(name, Keys):
                late = self._handler(actions.get(name.value, lambda: None))
                keys.add(*sequence[1:], filter=just_escaped, eager=just_escaped)(late)
        for text in Keys.Any, Keys.BracketedPaste:
            keys.add(text)(self._type)
        return keys

    def _handler(self, action: Callable[[], None]) -> Callable[[KeyPressEvent], None]:
        def handle(_: KeyPressEvent) -> None:
            if self._lone_escape:
                self._lone_escape.cancel()
                self._lone_escape = None
            action()

        return handle

    def _type(self, event: KeyPressEvent) -> None:
        if (room := MAX_TYPED - len(self._buffer.text)) > 0:
            self._buffer.insert_text(event.data[:room])

    def _escape(self) -> None:
        """Silence the voice or, if it is silent, clear the line."""

        def alone() -> None:
            self._lone_escape = None
            if text and text == self._buffer.text and self._echo.shown:
                self._set_aside()
                self._tell(self._shortcuts.cleared())

        text = "" if self._shortcuts.silence() else self._buffer.text
        self._lone_escape = asyncio.get_running_loop().call_later(_SLOW_LINE, alone)

    def _ask(self, command: str) -> None:
        self._finish(Key(command, self._buffer.text, self._buffer.cursor_position))

    def _sideways(self, by: int) -> None:
        if self._buffer.text and (by < 0 or self._buffer.document.text_after_cursor):
            self._buffer.cursor_position += by
        else:
            self._step(by)

    def _up(self) -> None:
        # NVDA reads a whole line after Up or Down, but one character after Left or Right.
        if self._shortcuts.has_reader or (self._stepping and not self._buffer.text):
            self._step(-1)
        else:
            self._recall(1)

    def _down(self) -> None:
        if self._recalled > 1 and not self._shortcuts.has_reader:
            self._recall(-1)
        else:
            self._step(1)

    def _step(self, by: int) -> None:
        if not self._echo.shown:
            return
        if self._shortcuts.has_choices:
            self._stepping = not self._buffer.text  # Up first brings back a line that is set aside.
            self._set_aside()
            self._echo.interject(self._shortcuts.step(by))
        elif by > 0:  # At a pause, the forward arrow acts as Enter.
            self._finish(self._buffer.text)

    def _set_aside(self) -> None:
        self._buffer.append_to_history()
        self._recalled, shown, self._echo.shown = 0, self._echo.shown, None
        self._buffer.text = ""
        self._echo.shown = shown

    def _recall(self, by: int) -> None:
        lines = ["", *reversed(self._buffer.history.get_strings())]
        if 0 <= self._recalled + by < len(lines):
            self._recalled += by
            self._buffer.document = Document(lines[self._recalled])

    def _complete(self) -> None:
        text, rows = self._shortcuts.complete(self._buffer.text)
        self._buffer.document = Document(text)
        self._tell(rows)

    def _tell(self, rows: list[str]) -> None:
        if rows:
            self._echo.interject(rows)
