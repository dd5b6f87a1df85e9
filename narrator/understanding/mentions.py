"""Whom and what a question is about. A slip here costs nothing, so stray words are ignored."""

import re
from itertools import groupby

from narrator.language.lexicon import lexicon, number_in, tokens, wants_yes_or_no
from narrator.telling.viewpoint import Query
from narrator.understanding.cards import CARDS, NAMED
from narrator.understanding.line import PLAYERS, Line
from narrator.understanding.model import NAME, model
from narrator.understanding.names import named


def without_names(line: Line) -> list[str]:
    """The line's words, with each player as their symbol."""
    words = [*line.marked.words]
    found: list[str] = []
    ours = lexicon(line.language, "pointing", "moves", "padding")
    while words:
        seats, length = line.names.opening(words)
        if not seats and not ours.opening(words)[0] and len(words[0]) > 2:
            seats = line.names.inflected(words[0]) or line.names.of_kind(words[0])
            seats = seats or line.names.nicknamed(words[0], typos=False)
        symbol = PLAYERS[seats[0]] if seats else words[0]
        if not (seats and found[-1:] == [symbol]):
            found.append(symbol)
        words = words[length or 1 :]
    return found


def plain_words(line: Line) -> list[str]:
    """The line's words as the model learnt them, with one word for anyone's name."""
    knows = model(line.language).knows
    known = {word for who in line.cast() for word in tokens(who.shown(line.language))}
    known |= {word for name in (*line.absent, name_in(line)) for word in tokens(name)}
    words = (
        NAME if word in PLAYERS or (word in known and not knows(word)) else word
        for word in without_names(line)
    )
    return [word for word, _ in groupby(words)]


def name_in(line: Line) -> str:
    """Find a new name in a sentence: the one run of words with capitals."""
    words = [re.sub("['’]s$", "", word.strip(",.!?")) for word in line.text.split()]
    knows = model(line.language).knows

    def is_a_name(place: int, word: str) -> bool:
        everyday = all(map(knows, tokens(word)))
        return word.istitle() and word[1:].isalpha() and not (everyday and place == 0)

    flagged = groupby(enumerate(words), lambda pair: is_a_name(*pair))
    runs = {" ".join(word for _, word in run) for named, run in flagged if named}
    return runs.pop() if len(runs) == 1 else ""


def query_in(topic: str, line: Line) -> Query:
    wanted = {*lexicon(line.language, "pointing").labels, *CARDS}
    scanned = lexicon(line.language, "pointing", "moves").scan(without_names(line), wanted)
    symbols = [word.meaning or word.text for word in scanned]
    seats = [PLAYERS.index(symbol) for symbol in symbols if symbol in PLAYERS]
    if not seats:  # Perhaps a name is misspelt.
        seats = [s for word in symbols if len(word) > 3 for s in line.names.nicknamed(word)][:1]
    if not seats and "him" in symbols and line.him is not None:
        seats = [line.him]
    before_the_names = symbols[: next((n for n, s in enumerate(symbols) if s in PLAYERS), 0)]
    if "by" in symbols or before_the_names[-1:] == ["at"]:  # The doer is named last.
        seats.reverse()
    cards = (NAMED[s] for s in symbols if s in CARDS)
    query = Query(topic, [*dict.fromkeys(seats)], next(cards, None), frozenset(symbols))
    me_first = "me" in before_the_names if seats else "me" in symbols
    number = number_in(line.text, line.language)
    return query._replace(
        me_first=me_first, number=number, yes_or_no=wants_yes_or_no(line.text, line.language)
    )


def denies(line: Line) -> bool:
    denials = lexicon(line.language, "moves").scan(line.words, ("dont", "not", "unwanted"))
    return any(word.meaning for word in denials)


def seats_in(line: Line) -> list[int]:
    """Return the seats that a command's words name. In a word or two, a name may be cut short."""
    seats = [*query_in("", line).seats]
    if not seats and 0 < len(line.words) < 3 and not thing_in(line):
        return named(line.words[-1], line.personas, line.language)
    return seats


def thing_in(line: Line) -> str | None:
    found = lexicon(line.language, "things").scan(line.words)
    return next((word.meaning for word in found if word.meaning), None)
