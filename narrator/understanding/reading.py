"""From a line's parses to one reading of it, with how sure that is."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby, pairwise
from typing import Generic, NamedTuple, TypeVar

from narrator.language.lexicon import lexicon
from narrator.language.message import Msg
from narrator.understanding.intent import Answer, NotUnderstood, Offer, Refused
from narrator.understanding.line import PLAYERS, Line, Symbols
from narrator.understanding.templates import Clause, Parse, parses, vocabulary

T = TypeVar("T", bound=Hashable)
_JOINTS = ("and", "hedge", "soft")
_BARE = ("card", "target", "number", "owner", "owned")  # clauses with no verb
_MOST_WORDS = 30
_LONGEST_OPENING = 6
_TURNS = {"not", "dont", "no", "actually"}


class Reader(NamedTuple, Generic[T]):
    """How one kind of answer is read."""

    group: str  # of the templates
    words: Sequence[str]  # the sections of words.yaml that give its symbols. The first one wins.
    meaning: Callable[[Sequence[Clause]], Answer[T] | Offer[T]]
    either: Callable[[Sequence[T]], Refused] = lambda _: Refused(Msg("play.two-readings"))
    core: Collection[str] = ()  # the symbols that a guess goes by

    def read(self, line: Line, *, mend: bool = False) -> Answer[T] | Offer[T]:
        """Read a line if every word is accounted for. A reason after "because" is skipped."""
        oops = len(line.words) == 2 and lexicon(line.language, "oops").opening(line.words)[0]
        found, doubtful = [], mend or bool(oops)
        for symbols in self._ways(line, mend):
            end = symbols.words.index("because") if "because" in symbols.words else None
            doubtful |= end is not None and _takes_back(symbols.words[end:])
            before = symbols._replace(words=symbols.words[:end])
            found += parses(before, line.language, self.group)
        nicely = lexicon(line.language, "asking-nicely").scan(line.words[:4])
        opening = lexicon(line.language, "asking").opening(line.words, ["question", "supposing"])[0]
        asked = (line.asks or opening) and not any(word.meaning for word in nicely)
        try:
            reading = self._likeliest(found)
        except Refused:
            if asked:  # It may well be a question about the rules.
                raise NotUnderstood from None
            raise
        return offered(reading) if doubtful or asked else reading

    def guess(self, line: Line) -> Offer[T]:
        """Guess from the words that matter most, or else from the part that reads well."""
        kept = {*self.core, *PLAYERS, *_TURNS}
        words, breaks = self._ways(line, mend=False)[0]
        pieces = [words[start:end] for start, end in pairwise(sorted({0, *breaks, len(words)}))]
        cores = [tuple(w for w in some if w in kept) for some in (words, *reversed(pieces))]
        ends = range(min(len(words), _LONGEST_OPENING), 1, -1)
        openings = [words[:end] for end in ends if words[end - 1] != "one"]  # It may be a pronoun.
        for symbols in cores + openings:
            with suppress(NotUnderstood, Refused):
                found = parses(Symbols(symbols, frozenset()), line.language, self.group)
                return offered(self._likeliest(found))
        raise NotUnderstood

    def _ways(self, line: Line, mend: bool) -> list[Symbols]:
        if len(line.words) > _MOST_WORDS:
            raise NotUnderstood
        words = lexicon(line.language, *self.words)
        return line.ways(words, vocabulary(line.language), mend=mend)

    def _likeliest(self, found: list[Parse]) -> Answer[T] | Offer[T]:
        ranked = sorted(found, key=lambda parse: parse.rank)
        for _, equals in groupby(ranked, key=lambda parse: parse.rank):
            outcomes = [*self._outcomes(equals)]
            readings = [outcome for outcome in outcomes if not isinstance(outcome, Refused)]
            values = [*dict.fromkeys(reading.value for reading in readings)]
            if len(values) > 1:
                raise self.either(values)
            if readings:
                return min(readings, key=lambda reading: isinstance(reading, Offer))
            if outcomes:
                raise next(outcome for outcome in outcomes if isinstance(outcome, Refused))
        raise NotUnderstood

    def _outcomes(self, equals: Iterator[Parse]) -> Iterator[Answer[T] | Offer[T] | Refused]:
        for _, clauses in equals:
            kinds = {clause.kind for clause in clauses}
            said = [clause for clause in clauses if clause.kind not in _JOINTS]
            if kinds <= {*_JOINTS, "actually", "so"}:
                continue
            if said[-1].kind == "actually":
                yield Refused(Msg("prompt.never-mind"))
                continue
            # "Oh, a wolf" and "sorry, Anna" are as likely cries as choices.
            sorry = [clause.kind for clause in said] == ["actually", "target"]
            cry = sorry or ("soft" in kinds and kinds <= {*_JOINTS, *_BARE, "actually", "not"})
            try:
                reading = self.meaning(said)
                yield offered(reading) if cry or "hedge" in kinds else reading
            except Refused as refusal:
                yield refusal
            except NotUnderstood:
                continue


def _takes_back(reason: Sequence[str]) -> bool:
    denied = (b for a, b in pairwise([*reason, ""]) if a in _TURNS)
    return "actually" in reason or any(word in (*PLAYERS, "the", "keep", "") for word in denied)


def after_correction(clauses: Sequence[Clause]) -> list[Clause]:
    last = max((n for n, c in enumerate(clauses[:-1], 1) if c.kind == "actually"), default=0)
    return [clause for clause in clauses[last:] if clause.kind not in ("so", "actually")]


def offered(reading: Answer[T] | Offer[T]) -> Offer[T]:
    return reading if isinstance(reading, Offer) else Offer(reading)
