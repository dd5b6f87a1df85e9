"""Fills the catalogue's sentences with cards, numbers, names, and the bots' own lines."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from zlib import crc32

from engine import Card
from engine.chance import Dice
from narrator.language.catalogue import ENGLISH, counted, grammar, spoken_in, variants
from narrator.language.lexicon import answer_words
from narrator.language.message import AnswerWord, Msg, Quote, Sentence, Speaker
from narrator.language.names import is_friend
from narrator.language.persona import Persona
from personalities.profile import PLACEHOLDER
from personalities.text.plain import printable

REMEMBERED = 80  # lines, or about a dozen games; an older one is as good as new
_SET_OFF_BEFORE, _SET_OFF_AFTER = re.compile(r"(^|[,.!?] )$"), re.compile(r"[,.!?]")
SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?![a-zа-я])")
_LONGEST_ECHO = 60
_Named = tuple[str, ...]


class Heard:
    def __init__(self, marks: Iterable[int] = ()) -> None:
        self.marks = [*dict.fromkeys(marks)][-REMEMBERED:]  # the latest last

    def take(self, lines: Sequence[str]) -> str:
        line = min(lines, key=self._recency)
        self.marks = [*(m for m in self.marks if m != _mark(line)), _mark(line)][-REMEMBERED:]
        return line

    def freshest(self, quotes: Sequence[Quote], language: str, *, only_new: bool) -> Quote | None:
        """The first quote with an unheard line, or else the one heard longest ago."""
        ages = [
            (min(map(self._recency, lines)), n)
            for n, quote in enumerate(quotes)
            if (lines := quote.speaker.lines(language, quote.occasion))
        ]
        recency, n = min(ages, default=(0, None))
        return None if n is None or (only_new and recency >= 0) else quotes[n]

    def _recency(self, line: str) -> int:
        return self.marks.index(_mark(line)) if _mark(line) in self.marks else -1


def filled(line: str, quote: Quote, language: str) -> str:
    def fill(match: re.Match[str]) -> str:
        if match[1] in ("mine", "yours"):
            return str(quote.wins[match[1] == "yours"])
        if match[1] == "me" or not quote.other:
            return quote.speaker.shown(language)
        before, after = line[: match.start()], line[match.end() :]
        called = _SET_OFF_BEFORE.search(before) and _SET_OFF_AFTER.match(after)
        return (called and quote.other.called(language, "voc")) or quote.other.shown(language)

    if quote.other and quote.other.person and is_friend(quote.other.name):
        line = _unaddressed(line)
    return PLACEHOLDER.sub(fill, line)


def _unaddressed(line: str) -> str:
    """Drop `{other}` as a form of address, for a player whose name we made up."""
    line = re.sub(r", \{other\}(?=[,.!?]|$)", "", line)
    return re.sub(r"(^|[.!?] )\{other\}[,.!?]+ (\w)", lambda m: m[1] + m[2].upper(), line)


def _mark(line: str) -> int:
    return crc32(line.encode())


class _Unsayable(Exception):
    """This variant needs a case or gender that a name lacks, or a line that a bot lacks."""


class Phrasing:
    def __init__(self, language: str = ENGLISH, detail: str = "full") -> None:
        self.language = language
        self.detail = detail
        self.heard = Heard()
        self._variety: int | None = None
        self._audience: int | None = None
        # Counted by audience, or the table's wording would betray what one player was told.
        self._uses: Counter[tuple[int | None, str]] = Counter()

    def vary(self, seed: int) -> None:
        """Begin a game: each message starts at a variant that the seed picks."""
        self._variety = seed
        self._uses.clear()

    def sentences(self, message: Msg, audience: int | None = None) -> list[Sentence]:
        language, rate = message.way or (self.language, None)
        quote = next((v for v in message.values.values() if isinstance(v, Quote)), None)
        language = _whole_in(quote.speaker.speaks(language) if quote else language, message)
        own, self.language, self._audience = self.language, language, audience
        try:
            return self._sentences(message, audience, rate)
        finally:
            self.language = own

    def _sentences(self, message: Msg, audience: int | None, rate: int | None) -> list[Sentence]:
        talker = message.values.get("speaker")
        speaker = Speaker("", 0, "slow") if message.slow else None
        if isinstance(talker, Persona) and (bot := talker.bot):
            speaker = Speaker(bot.id, bot.pitch, bot.pace)
        sentences = [
            Sentence(text, self.language, speaker, audience, None, rate, message.role, None, named)
            for text, named in self._texts(message)
        ]
        first = [each._replace(cue=message.cue, sight=message.sight) for each in sentences[:1]]
        return first + sentences[1:]

    def foresee(self, message: Msg, audience: int | None) -> list[Sentence]:
        """Word the message as it would be said next, without using up a variant."""
        uses = self._uses.copy()
        sentences = self.sentences(message, audience)
        self._uses = uses
        return sentences

    def text(self, message: Msg) -> str:
        """Word the message as a part of something else: a choice, or a value in a sentence."""
        if _whole_in(self.language, message) != self.language:
            return Phrasing(ENGLISH, self.detail).text(message)
        return " ".join(text for text, _ in self._texts(message, nested=True))

    def _texts(self, message: Msg, *, nested: bool = False) -> list[tuple[str, _Named]]:
        """Return each of its sentences, with what that one names."""
        templates = variants(self.language, message.key, self.detail)
        fitting = [template for template in templates if self._fits(template, message)]
        # Where names can be declined, the sentences that decline them sound more natural.
        options = [t for t in fitting if _inflections(t, message)] or fitting
        template = self._next(message.key, options) if options else ""
        try:
            parts = SENTENCE_END.split(template) if template else []
            return [
                (self._fill(part, message, capital=not nested), self._named(part, message))
                for part in parts
            ]
        except _Unsayable:
            return []

    def _named(self, template: str, message: Msg) -> _Named:
        named: list[str] = []
        for field in PLACEHOLDER.findall(template):
            value = message.values[field.partition(":")[0]]
            for each in value if isinstance(value, list) else [value]:
                if isinstance(each, Persona):
                    named.append(each.shown(self.language))
                elif isinstance(each, Card):
                    named.append(f"card-{each}")
        return tuple(named)

    def _next(self, key: str, options: Sequence[str]) -> str:
        """Go round the variants, so that none returns before all have been used."""
        if len(options) == 1:
            return options[0]
        start = 0 if self._variety is None else Dice(self._variety, key).below(len(options))
        uses = self._uses[self._audience, key]
        self._uses[self._audience, key] += 1
        return options[(start + uses) % len(options)]

    def _fits(self, template: str, message: Msg) -> bool:
        return all(self._name(who, spec) for who, spec in _inflections(template, message))

    def _fill(self, template: str, message: Msg, *, capital: bool) -> str:
        def fill(match: re.Match[str]) -> str:
            name, _, spec = match[1].partition(":")
            value = message.values[name]
            text = self._value(value, spec)
            ours = isinstance(value, Card | int | Msg) or (spec and not isinstance(value, Persona))
            return text[:1].upper() + text[1:] if capital and ours and not match.start() else text

        return PLACEHOLDER.sub(fill, template)

    def _value(self, value: object, spec: str) -> str:
        if isinstance(value, Card):
            return self._card(value, spec)
        if isinstance(value, Persona):
            return self._name(value, spec) or value.name
        if isinstance(value, AnswerWord):
            return answer_words(self.language).labels[value.meaning]
        if isinstance(value, Quote):
            return self._quote(value)
        if isinstance(value, Msg):
            return self.text(value)
        if isinstance(value, list | tuple):
            return self._list(value, spec)
        if isinstance(value, int) and spec:
            return counted(self.language, value, spec, digits=self.detail == "braille")
        text = printable(str(value))
        too_long = spec == "short" and len(text) > _LONGEST_ECHO
        return text[:_LONGEST_ECHO] + "…" if too_long else text

    def _card(self, card: Card, form: str, *, again: bool = False) -> str:
        forms = grammar(self.language).cards[card]
        if self.detail == "braille" and not form:
            return forms["braille"]
        if self.detail == "brief" and not form and "brief" in forms:
            return forms["brief"]
        if again and f"{form}-again" in forms:
            return forms[f"{form}-again"]
        return forms[form or "name"]

    def _name(self, persona: Persona, spec: str) -> str | None:
        if "|" not in spec:
            return persona.called(self.language, spec)
        wording = persona.wording(self.language)
        return spec.split("|")[wording.gender == "female"] if wording and wording.gender else None

    def _list(self, values: Sequence[object], spec: str) -> str:
        joint, _, form = spec.partition(".") if spec.startswith("or") else ("and", "", spec)
        items = [
            self._card(value, form, again=value in values[:n])
            if isinstance(value, Card)
            else self._value(value, form)
            for n, value in enumerate(values)
        ]
        if len(items) < 2 or (self.detail == "braille" and joint == "and"):
            return ", ".join(items)
        return f"{', '.join(items[:-1])} {grammar(self.language).joints[joint]} {items[-1]}"

    def _quote(self, quote: Quote) -> str:
        wording = quote.speaker.words_in(self.language)
        if quote.occasion == "description" and wording and wording.description:
            return wording.description  # It has no placeholders, so its braces are text.
        if not (lines := quote.speaker.lines(self.language, quote.occasion)):
            raise _Unsayable
        key = f"{quote.speaker.name}/{quote.occasion}"
        if self._audience is not None:  # What one player hears must not change what the rest do.
            return filled(self._next(key, lines), quote, self.language)
        start = Dice(self._variety, key).below(len(lines))
        return filled(self.heard.take(lines[start:] + lines[:start]), quote, self.language)


def _whole_in(language: str, message: Msg) -> str:
    """Return that language if it has the message and all its parts, or else English."""
    parts = (
        v
        for value in message.values.values()
        for v in (value if isinstance(value, list) else [value])
    )
    whole = all(_whole_in(language, part) == language for part in parts if isinstance(part, Msg))
    return spoken_in(language, message.key) if whole else ENGLISH


def _inflections(template: str, message: Msg) -> list[tuple[Persona, str]]:
    fields = (field.partition(":") for field in PLACEHOLDER.findall(template))
    return [
        (value, spec)
        for name, _, spec in fields
        if spec and isinstance(value := message.values[name], Persona)
    ]
