"""Speaks and prints together, and holds back what would scroll away unread."""

import re
from collections import deque
from collections.abc import Sequence

from narrator.devices.terminal.screen import Screen, qr_rows, wrap
from narrator.language.catalogue import grammar
from narrator.language.message import HandPicture, Msg, Passage, QrPicture, ScorePicture, Sentence
from narrator.language.phrasing import Phrasing
from narrator.speech.voice import Voice
from narrator.storage.settings import Settings

MORE = Msg("prompt.more")
_SHORT_PAGE = 16  # rows
Drawing = HandPicture | ScorePicture  # those that a terminal draws
Block = list[str]  # rows that stay on the screen together
Piece = Drawing | Passage | Block


class Output:
    def __init__(self, settings: Settings, voice: Voice, *, interactive: bool) -> None:
        self.screen = Screen(interactive=interactive)
        self.voice = voice
        self._settings = settings
        self._waiting: deque[Piece] = deque()

    @property
    def phrasing(self) -> Phrasing:
        return Phrasing(self._settings.language, self._settings.detail)

    @property
    def cells(self) -> int:
        """The length of a braille line."""
        width = self._settings.width
        return min(width, self.screen.columns) if self.screen.interactive else width

    def add(self, passage: Passage) -> None:
        settings, pictures = self._settings, passage.pictures
        if self.screen.interactive and settings.pictures and settings.mode != "braille":
            self._waiting += [p for p in pictures if isinstance(p, Drawing)]
        self._waiting.append(passage)
        colour = self.screen.interactive and self.screen.colour
        self._waiting += [qr_rows(p.link, colour) for p in pictures if isinstance(p, QrPicture)]
        self.advance(asking=False)

    def advance(self, *, asking: bool = True) -> bool:
        """Show what is waiting while there is room. Return whether all of it was shown."""
        while self._waiting:
            first = self._waiting[0]
            if isinstance(first, HandPicture) and not asking:
                return False  # Its size depends on the question that is to follow.
            if isinstance(first, HandPicture) and self._is_spared():
                self._waiting.popleft()
            elif isinstance(first, Drawing):
                blocks = self._drawn(first)
                together = sum(map(len, blocks)) + self._rows_after(first)
                if together <= self._page and not self._has_room(together):
                    return False
                self._waiting.popleft()
                self._waiting.extendleft(reversed(blocks))
            elif isinstance(first, Passage):
                if not self._tell(first):
                    return False
            elif self._has_room(len(first)):
                self.screen.print(first)
                self._waiting.popleft()
            else:
                return False
        return True

    def drop(self) -> None:
        self._waiting.clear()
        self.screen.unread = 0
        self.voice.stop()

    def sound(self, sentences: Sequence[Sentence]) -> list[str]:
        """Start speaking, and return the rows to print."""
        self.voice.say(sentences)
        return self._rows(sentences)

    def remark(self, message: Msg) -> list[str]:
        return self.sound(self.phrasing.sentences(message))

    def _tell(self, passage: Passage) -> bool:
        """Tell as many whole sentences as fit. Return False if none does."""
        sentences, count = passage.sentences, len(passage.sentences)
        if self._paced:
            count = 0
            while count < len(sentences) and self._fits(self._height(sentences[: count + 1])):
                count += 1
            if not (count := count or int(not self.screen.unread)):
                return False
        self._waiting.popleft()
        if len(sentences) > count:
            self._waiting.appendleft(Passage(sentences[count:]))
        self.screen.print(self.sound(sentences[:count]))
        return True

    def _rows(self, sentences: Sequence[Sentence]) -> list[str]:
        texts, mode = [sentence.text for sentence in sentences], self._settings.mode
        if mode == "braille":
            return [row for text in texts for row in wrap(text, self.cells)]
        paragraph = " ".join(texts)
        if not self.screen.interactive:
            return [paragraph]
        if mode == "reader":  # A reader would say "dash", and pause at the end of each row.
            return [_unhyphenated(paragraph, self._settings.language)]
        return wrap(paragraph, self.screen.columns)

    @property
    def _paced(self) -> bool:
        """Whether to pause at a full screen. A reader is told only of what stays in the window."""
        settings = self._settings
        return self.screen.interactive and (settings.pace or settings.has_reader)

    def _is_spared(self) -> bool:
        """Return whether to leave a hand undrawn: the screen is short, and a count follows it."""
        counted = any(isinstance(piece, ScorePicture) for piece in self._waiting)
        return self._paced and counted and self._page < _SHORT_PAGE

    def _height(self, sentences: Sequence[Sentence]) -> int:
        return self.screen.height(self._rows(sentences))

    @property
    def _page(self) -> int:
        """The rows that a screen holds above a pause and its prompt."""
        return self.screen.lines - 1 - self._height(self.phrasing.sentences(MORE))

    def _fits(self, rows: int) -> bool:
        return self.screen.unread + rows <= self._page

    def _has_room(self, rows: int) -> bool:
        return not self._paced or not self.screen.unread or self._fits(rows)

    def _rows_after(self, picture: Drawing) -> int:
        """The rows to keep with a hand: its words, and the question if that is near enough."""
        if isinstance(picture, ScorePicture):
            return 0
        rows = [self._height(p.sentences) for p in self._waiting if isinstance(p, Passage)]
        near = sum(rows) + len(self._drawn(picture, room=0)[0]) <= self._page
        return sum(rows) if near else rows[0]

    def _drawn(self, picture: Drawing, room: int | None = None) -> list[Block]:
        from narrator.devices.terminal.pictures import drawn

        room = self._page - self._rows_after(picture) if room is None else room
        screen = self.screen
        return drawn(picture, self._settings.language, screen.columns, room, screen.colour)


def _unhyphenated(text: str, language: str) -> str:
    """Take the hyphens out of card names. Players' names and paths keep theirs."""
    names = (forms["name"] for forms in grammar(language).cards.values())
    for word in (word for name in names for word in name.split() if "-" in word):
        text = re.sub(word, lambda found: found[0].replace("-", " "), text, flags=re.IGNORECASE)
    return text
