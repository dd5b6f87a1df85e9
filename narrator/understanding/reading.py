"""Reads a whole line as a row of clauses, by each templates.yaml, and says how sure that is."""

import re
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby, pairwise
from typing import Generic, NamedTuple, TypeVar

from narrator.language.catalogue import ENGLISH, page
from narrator.language.lexicon import fold, lexicon
from narrator.language.message import Msg
from narrator.understanding.intent import Answer, NotUnderstood, Offer, Refused
from narrator.understanding.line import PLAYERS, Line, Symbols

_AFTER_COMMAS = {"who", "where"}  # Russian and Latvian put one before a relative clause.
_MOST_PARSES = 60
T = TypeVar("T", bound=Hashable)
_JOINTS = ("and", "hedge", "soft")
_BARE = ("card", "target", "number", "owner", "owned")  # clauses with no verb
_MOST_WORDS = 30
_LONGEST_OPENING = 6
_TURNS = {"not", "dont", "no", "actually"}


class Clause(NamedTuple):
    kind: str
    slots: tuple[tuple[str, str], ...] = ()  # each list's name with its symbol, in order

    def all(self, slot: str) -> list[str]:
        return [symbol for name, symbol in self.slots if name == slot]

    def get(self, slot: str) -> str | None:
        return next(iter(self.all(slot)), None)


class Parse(NamedTuple):
    crossed: int  # commas and stops that fall inside a clause
    clauses: tuple[Clause, ...]

    @property
    def rank(self) -> tuple[int, int]:
        """A sort key, likeliest first: "the wolf one" is one card, not two."""
        return self.crossed, len(self.clauses)


@cache
def _section(language: str, name: str) -> Mapping[str, list[str]]:
    """A section of a language's templates, merged with the English ones."""
    merged: dict[str, list[str]] = {}
    for code in dict.fromkeys([ENGLISH, language]):
        if node := page(code, "templates").get(name):
            for key, templates in node.fields().items():
                merged.setdefault(key, []).extend(fold(n.text()) for n in templates.items())
    return merged


@cache
def vocabulary(language: str) -> frozenset[str]:
    """Every word that some template has. A line with any other cannot match."""
    sections = (_section(language, name) for name in page(ENGLISH, "templates"))
    text = " ".join(t for section in sections for ts in section.values() for t in ts)
    return frozenset([*re.findall(r"\w+", re.sub(r"<.*?>|\{.*?\}", "", text)), *PLAYERS])


class _Matcher:
    def __init__(self, language: str) -> None:
        import hassil  # It takes a fifth of a second, which exact lines never pay.
        from hassil.string_matcher import MatchSettings

        lists = {name: " ".join(ws).split() for name, ws in _section(language, "lists").items()}
        slots: dict[str, hassil.SlotList] = {
            name: hassil.TextSlotList.from_strings(words, allow_template=False)
            for name, words in lists.items()
        }
        slots["number"] = hassil.RangeSlotList("number", 0, 999, words=False)
        rules = _section(language, "rules").items()
        self._settings = MatchSettings(
            slots, {name: hassil.parse_sentence(f"({'|'.join(ways)})") for name, ways in rules}
        )
        self._clauses = {
            group: [
                (kind, hassil.parse_sentence(template).expression)
                for kind, templates in _section(language, group).items()
                for template in templates
            ]
            for group in page(ENGLISH, "templates").keys() - {"lists", "rules"}
        }

    def openings(self, group: str, words: Sequence[str]) -> set[tuple[Clause, int]]:
        """Each clause that the words begin with, and its length."""
        from hassil.string_matcher import MatchContext, match_expression

        text, found = " ".join(words) + " ", set()
        for kind, expression in self._clauses["joints"] + self._clauses[group]:
            for match in match_expression(self._settings, MatchContext(text), expression):
                used = len(text) - len(match.text)
                if used and " " in text[used - 1 : used + 1]:  # It ends where a word does.
                    slots = tuple((entity.name, entity.text.strip()) for entity in match.entities)
                    found.add((Clause(kind, slots), len(text[:used].split())))
        return found


matcher = cache(_Matcher)


@lru_cache(maxsize=2048)
def _openings(language: str, group: str, words: tuple[str, ...]) -> list[tuple[Clause, int]]:
    return sorted(matcher(language).openings(group, words), key=lambda found: (-found[1], found))


def parses(symbols: Symbols, language: str, group: str) -> list[Parse]:
    """Every way to account for all the words."""
    words, breaks = symbols
    if any(word not in vocabulary(language) and not word.isdigit() for word in words):
        return []

    def extend(at: int) -> Iterator[Parse]:
        for clause, length in _openings(language, group, words[at:]):
            crossed = sum(
                at < n < at + length and _AFTER_COMMAS.isdisjoint(words[n : n + 2]) for n in breaks
            )
            for rest in best_from(at + length):
                yield Parse(crossed + rest.crossed, (clause, *rest.clauses))

    @cache
    def best_from(at: int) -> list[Parse]:
        if at == len(words):
            return [Parse(0, ())]
        return sorted(extend(at), key=lambda parse: parse.rank)[:_MOST_PARSES]

    return best_from(0) if words else []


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
