"""Shows the line being typed without repainting it, so that a screen reader reads all once."""

import os

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from wcwidth import width as cells

from narrator.devices.terminal.screen import Screen
from narrator.devices.terminal.shortcuts import Shortcuts
from personalities.text.plain import printable


class LineEcho:
    def __init__(self, screen: Screen, shortcuts: Shortcuts, buffer: Buffer) -> None:
        self._screen, self._shortcuts, self._buffer = screen, shortcuts, buffer
        self._mark = ""
        self.shown: Document | None = None  # None while nothing is echoed
        buffer.on_text_changed += self.update
        buffer.on_cursor_position_changed += self.update

    def begin(self) -> None:
        now = self._buffer.document
        # After a function key, Orca reads new text only if it ends at the cursor. The cursor
        # goes back to its place with the next key.
        self.shown = now = Document(now.text) if self._shortcuts.has_reader else now
        self._mark = self._shortcuts.mark()
        back = "\b" * cells(_safe(now.text_after_cursor))
        self._screen.write(self._mark + _safe(now.text) + back)

    def end(self) -> None:
        self.shown = None
        self._screen.hold("\n")

    def interject(self, rows: list[str]) -> None:
        """Print rows above a new prompt."""
        if self.shown:
            self.end()
            self._screen.print(rows)
            self.begin()
        else:
            self._screen.print(rows)
            self._screen.write("")

    def update(self, buffer: Buffer) -> None:
        old, new = self.shown, buffer.document
        if old is None or old == new:
            return
        self.shown = new
        same = len(os.path.commonprefix([old.text, new.text]))
        kept = len(os.path.commonprefix([old.text[same:][::-1], new.text[same:][::-1]]))
        added, removed = (line.text[same : len(line.text) - kept] for line in (new, old))
        over_a_choice = self._shortcuts.shows_choice
        if added or removed:
            self._shortcuts.typed(added or removed, erased=not added)
        start = min(same, old.cursor_position, new.cursor_position)
        back = cells(_safe(old.text[start : old.cursor_position]))
        wrapped = back and cells(self._mark + _safe(old.text)) > self._screen.columns
        if wrapped or over_a_choice:  # A backspace cannot climb to the row above.
            self.interject([])
        elif removed and not added and new.text_after_cursor and start == new.cursor_position:
            # If the rest were typed again, Orca would say that all of it had been erased.
            self._screen.write("\b" * back + f"\x1b[{cells(_safe(removed))}P")
        else:
            end = len(new.text) if added or removed else new.cursor_position
            blanks = max(0, cells(_safe(old.text)) - cells(_safe(new.text)))
            overshoot = blanks + cells(_safe(new.text[new.cursor_position : end]))
            text = _safe(new.text[start:end])
            self._screen.write("\b" * back + text + " " * blanks + "\b" * overshoot)


def _safe(text: str) -> str:
    """Blank out control characters, which pasted text may hold."""
    return text if text.isprintable() else "".join(printable(char) or " " for char in text)
