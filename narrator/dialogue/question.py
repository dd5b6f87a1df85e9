"""What the prompt can ask, and how each kind of answer is read."""

from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from typing import Generic, Self, TypeVar

from narrator.devices.device import Icon
from narrator.language.lexicon import answer_words, lexicon, number_in, tokens
from narrator.language.message import QUESTION, AnswerWord, Board, Chart, Msg, Sentence
from narrator.language.persona import Persona
from narrator.language.phrasing import Phrasing
from narrator.understanding.counts import NUMBER, is_plain, misheard
from narrator.understanding.exact import IDLE, exact_command, option_in
from narrator.understanding.intent import Answer, NotUnderstood, Offer, Refused
from narrator.understanding.line import Line
from narrator.understanding.mentions import denies, query_in
from narrator.understanding.names import named

T = TypeVar("T")
NONE = -1  # what a question about numbers or names gives, if none of them is chosen
# The purposes that each option of a menu answers to, besides its own name.
_PURPOSES = {
    "yes": "played",
    "no": "never",
    "ready": "next yes",
    "next": "skip ready yes",
    "next-season": "next yes restart",
    "resume": "next yes restore",
    "quick": "next yes restart",
    "rematch": "restart next yes go-play go-quick",
    "deal": "next yes ready restart go-play challenge",
    "try-again": "restart",
    "onward": "skip",
    "again": "restart",
    "guided": "yes",
    "stop": "quit no",
    "back": "no stop",
    "guide": "go-guided",
    "score": "just-score",
}
_ORDINALS = {"first": 0, "second": 1, "third": 2, "fourth": 3, "last": -1}


Label = Msg | AnswerWord
_WAYS_OUT = [*map(AnswerWord, ("back", "next", "more-things"))]


def label_in(language: str, label: Label, detail: str = "full") -> str:
    if isinstance(label, AnswerWord):
        return answer_words(language).labels[label.meaning]
    return Phrasing(language, detail).text(label)


def plain(value: object) -> Msg:
    return Msg("prompt.plain", text=value)


class Question(Generic[T]):
    """A question with its choices. A subclass gives `read`, and whatever else differs."""

    help = Msg("help.now-choose")
    personas: Sequence[Persona] = ()  # whom it can be about, if not the scene's players
    own_purposes: Mapping[str, T | None] = {}  # with None, `guess` finds the answer
    is_a_move = False
    wants_file = False  # The app shows its file picker.
    wants_text = False  # A stage offers its box for typing.
    idle = False  # It only fills the time until something happens.
    cue: Msg | None = None  # the question in a word, for a braille line
    details: Mapping[T, Msg] = {}  # what the arrows say of a choice, in place of its label
    # For a device that draws:
    icons: Mapping[T, Icon] = {}  # where a choice's label does not say what to draw
    marks: Mapping[T, str] = {}
    spots: Sequence[tuple[Label, T]] = ()  # further answers, each a thing in a stage's scene
    chart: Chart | None = None
    board: Board | None = None  # in place of the scene's
    screen = sends = ""
    toward: Persona | None = None

    def __init__(
        self, ask: Msg, choices: Sequence[tuple[Label, T]], default: T | None = None
    ) -> None:
        self.ask = ask.in_role(QUESTION)
        self.interposed: Msg | None = None  # a question that stands before this one for now
        self.choices = choices  # what Left and Right step through
        self.default = default  # what Enter alone means
        self.not_before = 0.0  # until then, Enter alone is taken for a slip of the finger
        self.automatic = default  # what `auto` means, if not the first choice
        self.turn: Hashable = None  # One line may answer several questions that share it.

    @property
    def purposes(self) -> Mapping[str, T | None]:
        """What each purpose means here. A choice such as "back" or "next" answers to several."""
        words = {label.meaning: v for label, v in self.choices if isinstance(label, AnswerWord)}
        alike = {p: value for word, value in words.items() for p in _PURPOSES.get(word, "").split()}
        return {
            **alike,
            **{f"go-{word}": v for word, v in words.items()},
            **words,
            **self.own_purposes,
        }

    def lookup(self, line: Line) -> Answer[T] | Offer[T] | None:
        """Find a choice typed just as it was offered. If that is a command too, only offer it."""
        steps = {word: v for word, v in self.purposes.items() if word in ("back", "next")}
        word = option_in(line.text, line.language, steps)
        if word and (own := steps[word]) is not None:
            return Answer(own)
        if line.words and is_plain(line) and not line.asks:
            for label, value in self.choices:
                if line.words == tokens(label_in(line.language, label)):
                    clash = isinstance(label, Msg) and exact_command(line)
                    return Offer(Answer(value)) if clash else Answer(value)
        return None

    def read(self, line: Line, *, mend: bool = False) -> Answer[T] | Offer[T]:
        """Understand the line whole, or raise NotUnderstood. With `mend`, it may be misspelt."""
        raise NotImplementedError

    def guess(self, line: Line) -> Answer[T] | Offer[T]:
        """Return the one choice that a line names, if it sounds like an answer."""
        raise NotUnderstood

    def by_place(self, line: Line, *, whole: bool = True) -> Answer[T]:
        """Find a choice such as "the second one", or raise NotUnderstood."""
        scanned = lexicon(line.language, "places", "padding").scan(line.words)
        words = [word.meaning for word in scanned]
        listed = [value for label, value in self.choices if label not in _WAYS_OUT]
        places = {_ORDINALS[word] for word in words if word in _ORDINALS}
        if len(places) != 1 or (whole and None in words) or (place := places.pop()) >= len(listed):
            raise NotUnderstood
        return Answer(listed[place])

    def offer(self, value: T, language: str) -> Msg:
        label = next((label for label, choice in self.choices if choice == value), plain(value))
        return Msg("prompt.did-you-mean", near=label_in(language, label))

    def in_short(self, phrasing: Phrasing, heard: Sequence[Sentence]) -> tuple[str, str]:
        """Return its last sentence, if that has just been said, and its cue."""
        fresh = Phrasing(phrasing.language, phrasing.detail)
        own = [sentence.text for sentence in fresh.sentences(self.ask)] or [""]
        asking = next((text for text in own if text.endswith("?")), "")
        cue = asking if asking and not self.cue else fresh.text(self.cue or Msg("prompt.cue"))
        last = heard[-1].text if heard else ""
        return last if last == own[-1] or last.endswith("?") else "", cue

    def or_else(self, word: str, value: T) -> Self:
        """Add one more choice after the others, such as "back"."""
        self.choices = [*self.choices, (AnswerWord(word), value)]
        return self

    def auto(self) -> T:
        return self.choices[0][1] if self.automatic is None else self.automatic

    def advised_choice(self) -> T:
        """Return the choice that leads to what `auto` would do."""
        return self.auto()

    def vocabulary(self, language: str) -> list[str]:
        """Return words for Tab, in place of the labels."""
        return []

    def likely_replies(self) -> list[Msg]:
        """Return what may be said next, for the voice to prepare."""
        return []


class Menu(Question[str]):
    """A choice among `answers` in the catalogue's words. The first is the default."""

    def __init__(self, ask: Msg, *options: str, default: str | None = None, **also: str) -> None:
        """`also` gives further words that mean one of the options here."""
        super().__init__(ask, [(AnswerWord(o), o) for o in options], default or options[0])
        self._options = {option: option for option in options} | also
        self.own_purposes = {**also, **{f"go-{word}": option for word, option in also.items()}}

    def lookup(self, line: Line) -> Answer[str] | None:
        option = answer_words(line.language).whole(line.words, self._options)
        return Answer(self._options[option]) if option else None

    def read(self, line: Line, *, mend: bool = False) -> Answer[str] | Offer[str]:
        option = option_in(line.text, line.language, self._options)
        return Answer(self._options[option]) if option else self.by_place(line)

    def guess(self, line: Line) -> Answer[str] | Offer[str]:
        plain_words = lexicon(line.language, "plain-answers")  # "One" or "go" may mean anything.
        words = answer_words(line.language).scan(line.words, self._options)
        named = (w.meaning for w in words if w.meaning and not plain_words.whole(tokens(w.text)))
        meant = {self._options[word] for word in named}
        meant = meant - {"play", "quick"} or meant  # One may "play the adventure".
        if not meant:
            return self.by_place(line, whole=False)
        if len(meant) > 1 or denies(line):
            raise NotUnderstood
        return Answer(meant.pop())


class Pause(Menu):
    help = Msg("help.now-enter")

    def __init__(self, ask: Msg, *others: str) -> None:
        super().__init__(ask, "ready", *others)


class Number(Question[int]):
    help = Msg("help.now-number")

    def __init__(self, ask: Msg, numbers: Sequence[int], default: int | None = None) -> None:
        super().__init__(ask, [(plain(n), n) for n in numbers], default)
        self._numbers = numbers

    def read(self, line: Line, *, mend: bool = False) -> Answer[int] | Offer[int]:
        if not is_plain(line):
            raise NotUnderstood
        if self.details:  # Each number stands for something in a list.
            with suppress(NotUnderstood):
                return self.by_place(line)
        reading = NUMBER.read(misheard(line), mend=mend)
        if reading.value not in self._numbers:
            raise Refused(
                Msg("prompt.out-of-range", low=min(self._numbers), high=max(self._numbers))
            )
        return reading

    def guess(self, line: Line) -> Answer[int] | Offer[int]:
        """Take the last number in the line, since one who counts aloud ends with the answer."""
        if self.details:
            with suppress(NotUnderstood):
                return self.by_place(line, whole=False)
        said = lexicon(line.language, "numbers").scan(line.words)
        numbers = [n for word in said if (n := number_in(word.text, line.language))]
        if not (numbers and is_plain(line) and numbers[-1] in self._numbers):
            raise NotUnderstood
        return Offer(Answer(numbers[-1])) if line.asks else Answer(numbers[-1])


class Who(Question[int]):
    """One of the players, by name. No move hangs on it, so a name in any sentence will do."""

    def __init__(
        self,
        ask: Msg,
        personas: Sequence[Persona],
        default: int | None = None,
        me: int | None = None,
    ) -> None:
        labels = [AnswerWord("me") if n == me else plain(p) for n, p in enumerate(personas)]
        super().__init__(ask, [(label, n) for n, label in enumerate(labels)], default)
        self.personas, self._me, self.icons = personas, me, dict(enumerate(personas))

    def read(self, line: Line, *, mend: bool = False) -> Answer[int] | Offer[int]:
        if self._me is not None and option_in(line.text, line.language, ["me"]):
            return Answer(self._me)
        words = lexicon(line.language, "naming", "padding").scan(line.words, ("naming", *IDLE))
        bare = " ".join(word.text for word in words if not word.meaning)
        found = line.names.exactly(line.text) or named(bare, self.personas, line.language)
        if len(found) > 1:
            names = [self.personas[n] for n in found]
            raise Refused(Msg("prompt.which-name", names=names), ask_again=False)
        return Answer(found[0]) if found and not line.asks else self.by_place(line)

    def guess(self, line: Line) -> Answer[int] | Offer[int]:
        seats = query_in("", line).seats or [s for w in line.words for s in line.names.of_kind(w)]
        if not seats:
            return self.by_place(line, whole=False)
        if len({*seats}) != 1 or denies(line):
            raise NotUnderstood
        return Answer(seats[0])


class Pick(Who):
    """One of some things, by name, or else NONE."""

    def __init__(self, ask: Msg, names: Sequence[str], icons: Sequence[Icon]) -> None:
        super().__init__(ask, [*map(Persona, names)], NONE)
        self.icons = dict(enumerate(icons or ["look-round"] * len(names)))
        self.or_else("back", NONE)


class Waiting(Menu):
    """The prompt while others move. A move, or Enter, brings the latest on whom we wait for."""

    help = Msg("help.now-waiting")
    idle = True

    def __init__(self, ask: Msg, *options: str) -> None:
        super().__init__(ask, "waiting", *options)
        self.own_purposes = {"move": "waiting"}


class Text(Question[str]):
    """Any words that are not a command."""

    help = Msg("help.now-text")
    wants_text = True

    def __init__(self, ask: Msg, usual: str = "") -> None:
        super().__init__(ask, [(plain(usual) if usual else AnswerWord("back"), usual)], usual)

    def read(self, line: Line, *, mend: bool = False) -> Answer[str]:
        return Answer(line.text)
