"""Says messages to one device, in its language, keeps what was said, and reads what comes back."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from engine import Problem
from narrator.devices.device import MAX_TYPED, WOKEN, Device, Input, Key, Prompt
from narrator.dialogue.question import Label, label_in
from narrator.dialogue.scene import GoTo
from narrator.language.lexicon import lexicon, tokens
from narrator.language.message import QUESTION, Msg, Paragraph, Passage, Quote, Sentence, complaint
from narrator.language.persona import Persona
from narrator.language.phrasing import Phrasing
from personalities.text.plain import printable

HISTORY_SENTENCES = 2000
_MOST_REPEATED = 100
Reply = Sequence[Paragraph | Passage]  # A passage is said again as it stands.
T = TypeVar("T")


class Transcript:
    def __init__(self) -> None:
        self._sentences: deque[Sentence] = deque(maxlen=HISTORY_SENTENCES)
        self.latest: deque[Passage] = deque(maxlen=_MOST_REPEATED)  # what `repeat` says again
        self.last_words: dict[str, Passage] = {}  # by who said them, and under "" anyone's
        self.spoken_of: Persona | None = None  # who "him" or "her" would be
        self._answered = self._unsaid = False  # nothing for `repeat`, or at all, since a line

    def add(self, sentences: Sequence[Sentence], *, aside: bool) -> None:
        plain = [
            s._replace(cue=None, sight=s.sight if isinstance(s.sight, str) else None)
            for s in sentences
        ]
        self._sentences += plain
        self._unsaid = False
        if not aside:
            if self._answered:
                self.latest.clear()
            self.latest.append(Passage(plain))
            self._answered = False

    @property
    def ends_in_question(self) -> bool:
        return bool(self._sentences) and self._sentences[-1].role == QUESTION and not self._unsaid

    def note_words(self, speaker: str, sentences: Sequence[Sentence]) -> None:
        if sentences[0].audience is None:
            self.last_words[speaker] = self.last_words[""] = Passage(sentences)

    def note_subject(self, messages: Sequence[Msg]) -> None:
        """Note the first player whom the messages name, other than the listener."""
        for message in messages:
            roles = ["speaker", "who", "other"]
            if message.key.endswith("-you"):
                roles.remove("other" if message.key.endswith("-at-you") else "who")
            for role in roles:
                if isinstance(subject := message.values.get(role), Persona):
                    self.spoken_of = subject
                    return

    def note_answer(self) -> None:
        """Begin a new stretch for `repeat`, with whatever is said next."""
        self._answered = self._unsaid = True

    def heard_by(self, audience: int | None) -> list[Sentence]:
        return [s for s in self._sentences if s.audience in (None, audience)]

    def forget_secrets(self) -> None:
        self._sentences = deque(self.heard_by(None), HISTORY_SENTENCES)


class Leave(Exception):
    """The player has quit, or the input has ended."""


class Dialogue:
    def __init__(self, device: Device) -> None:
        self.device, self.settings = device, device.settings
        self.transcript = Transcript()
        self.audience: int | None = None  # the one seat that has the device in private
        self.lines_read = 0
        self._phrasing = Phrasing()
        self._aside: str | None = None
        self._asked: tuple[Msg, str] | None = None
        self._typed_ahead: str | Key | None = None
        self._warnings: dict[str, list[Msg]] = {}  # by cause or cost; emptied once it is said

    @property
    def phrasing(self) -> Phrasing:
        detail, wording = self.settings.detail, self.device.traits.wording
        if wording:
            detail = wording if detail == "full" else f"{wording}-brief"
        self._phrasing.language, self._phrasing.detail = self.settings.language, detail
        return self._phrasing

    def say(self, *messages: Msg, aside: bool = False) -> None:
        """Say one paragraph. An aside is not what `repeat` will repeat."""
        sentences = []
        for message in messages:
            own = self.phrasing.sentences(message, self.audience)
            sentences += [s._replace(role=s.role or self._aside or "") for s in own]
            if own and "line" in message.values and (who := _speaker(message)):
                self.transcript.note_words(who, own)
            if message.role == QUESTION:
                self._asked = message, " ".join(sentence.text for sentence in own)
        if sentences:
            self.transcript.add(sentences, aside=aside or self._aside is not None)
            self.transcript.note_subject(messages)
            self.device.present(Passage(sentences, [m.picture for m in messages if m.picture]))

    @contextmanager
    def aside(self, role: str = "") -> Iterator[None]:
        """Within it, all that is said is an aside, and has that role."""
        before, self._aside = self._aside, role
        try:
            yield
        finally:
            self._aside = before

    def as_asked(self, question: Msg) -> str:
        """Return a question in the words that it was last put in."""
        if self._asked and self._asked[0] is question:
            return self._asked[1]
        return self.label(question)

    def tell(self, paragraphs: Iterable[Paragraph | Passage]) -> None:
        for paragraph in paragraphs:
            if isinstance(paragraph, Passage):
                self.device.present(paragraph)
            else:
                self.say(*paragraph)

    def label(self, label: Label) -> str:
        return label_in(self.settings.language, label, self.phrasing.detail)

    def chatter(self, quotes: Sequence[Quote], only_new: bool) -> Quote | None:
        """Return the one of these that a bot may say unasked."""
        wanted = quotes if self.settings.chatter else ()
        return self.phrasing.heard.freshest(wanted, self.settings.language, only_new=only_new)

    def complain(self, *messages: Msg) -> None:
        self.device.complain(Passage([s for m in messages for s in self.phrasing.sentences(m)]))

    def warn_once(self, problem: Problem | None, consequence: str | None = None) -> None:
        """Keep a warning for the next news, between stories. None says that saving works."""
        if problem:
            self._warnings.setdefault(problem.code, [complaint(problem)])
            if consequence:
                self._warnings.setdefault(consequence, [Msg(consequence)])
        elif self._warnings.pop(str(consequence), None) == []:
            self._warnings["mended"] = [Msg("play.not-saved-mended")]
            for cause in "disk-full", "unwritable":  # If it comes back, it is news again.
                self._warnings.pop(cause, None)

    def has_warned(self, consequence: str) -> bool:
        return consequence in self._warnings

    def say_news(self) -> None:
        warnings = [*self._warnings.values()]
        self.say(*(message for warning in warnings for message in warning), aside=True)
        for warning in warnings:
            warning.clear()
        self.say(*self.device.news(), aside=True)

    @contextmanager
    def private(self, seat: int) -> Iterator[None]:
        """Speak to one seat alone, and afterwards hide all that was said."""
        self.audience = seat
        try:
            yield
            self.wait_for_reader()
        finally:
            self.audience = None
            self.transcript.latest.clear()
            self.transcript.spoken_of = None
            self.device.hide()

    def wait_for_reader(self) -> None:
        """Let all that was said be read. What is typed meanwhile waits, unless it leaves."""
        prompt = Prompt(self.audience, self.transcript.heard_by(self.audience))
        while (line := _unless_ended(self.device.turn_page, prompt)) is not None:
            if isinstance(line, Key):
                self._typed_ahead = line
                continue
            command = lexicon(self.settings.language, "commands").whole(tokens(line[:MAX_TYPED]))
            if command == "quit":
                raise Leave
            if command == "menu":
                self.device.hush()
                raise GoTo("")
            if line.strip() and command != "auto":
                self._typed_ahead = line

    def read(self, prompt: Prompt) -> Input:
        self.wait_for_reader()
        line = self._typed_ahead or _unless_ended(self.device.read, prompt)
        self._typed_ahead = None
        if line != WOKEN:
            self.lines_read += 1
            self.transcript.note_answer()
        return printable(line[:MAX_TYPED]) if isinstance(line, str) else line


def _speaker(message: Msg) -> str:
    """Return the name of the character or guest whose line this is."""
    who = message.values.get("speaker") or message.values.get("name", "")
    return who.name if isinstance(who, Persona) else str(who)


def _unless_ended(read: Callable[[Prompt], T], prompt: Prompt) -> T:
    try:
        return read(prompt)
    except EOFError:
        raise Leave from None
