"""From a line to an intent. What is exact comes first, and a guess never makes a move.

The order is: a lookup, the open question, an activity, several commands, and then a guess.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Never, TypeVar

from narrator.jobs import Steps
from narrator.language.catalogue import ENGLISH
from narrator.language.lexicon import asks_for_language, lexicon, tokens
from narrator.language.names import name_key, taking_over
from narrator.rulebook.answers import classify_topic
from narrator.rulebook.model import shipped as rulebook
from narrator.understanding import purposes
from narrator.understanding.guessing import (
    Asked,
    denies,
    guess_intent,
    is_a_move,
    is_everyday,
    requested,
    second_opinion,
    sounds_like_an_answer,
    telltale,
)
from narrator.understanding.intent import Answer, NotUnderstood, Offer, Refused, Request, Several
from narrator.understanding.line import Line
from narrator.understanding.mentions import query_in
from narrator.understanding.names import Names
from narrator.understanding.templates import matcher
from personalities.text import nearest

T_co = TypeVar("T_co", covariant=True)
_SETTINGS = ("speed", "pitch", "width", "lead-in", "pronounce", "voices", "language")
_SURE_OF_THEIR_WORDS = (*_SETTINGS, "history", "rules", "spell")
_NEVER_ANSWERS = (*_SURE_OF_THEIR_WORDS, "help")
_SENTENCES = r"(?<=[.;!?])\s+"
_VERBS, _SIDES = ("keep", "give", "attack", "choose", "has"), {"on-left", "on-right", "keep"}
_TURNS = ("no", "actually")
_STAMMER = re.compile(r"\b(\w+(?: \w+)?)(?:,? \1\b)+", re.IGNORECASE)
_MOST_PIECES, _LONGEST_ANSWER, _MOST_WORDS = 6, 9, 30


def understand(
    line: Line, asked: Asked[T_co], worded: Mapping[str, bool]
) -> Answer[T_co] | Offer[T_co] | Request | Several:
    """Return the line's intent. `worded` maps commands that take words to whether verbatim."""
    command, length = lexicon(line.language, "commands").opening(line.words, worded)
    request = Request(command, _after(line, length)) if command else None
    if answer := asked.lookup(line):
        return answer
    if request and worded[request.command] and request.words:
        return request
    exact = exact_command(line)
    if exact and not (exact.command in line.refused and "move" in asked.purposes):
        return _for_people(line, exact)  # But in a terminal, "bigger" can only be a card.
    if command not in _NEVER_ANSWERS and (reading := _claimed(line, asked)):
        return reading
    if line.of_the_story(line):
        return Request("story", line.text)
    if (newcomer := taking_over(line.text))[1] and name_key(newcomer[0]) in line.absent:
        return Request("change-player", newcomer[0])
    wish = exact or challenge_in(line, "move" in asked.purposes) or activity_in(line)
    if wish and not (wish.words and telltale(line)):
        return wish
    if "say" not in line.barred and line.words and _is_for_a_person(line):
        return _for_people(line, Request("talk"))
    if several := _several(line, asked, worded):
        return several
    if request and command in _SURE_OF_THEIR_WORDS:
        return request
    if asks_for_language(line.words):  # A way out of a strange language.
        return Request("language", line.text)
    try:
        guess = guess_intent(line, asked, request)
    except NotUnderstood:
        if "say" in line.barred or not line.words[1:]:
            raise
        guess = Request("remark")
    return _for_people(line, guess) if isinstance(guess, Request) else guess


def _claimed(line: Line, asked: Asked[T_co]) -> Answer[T_co] | Offer[T_co] | Request | None:
    """Read the line as an answer: as it is, with no word said twice, or without its asides."""
    if line.asks and lexicon(line.language, "things").whole(line.words):
        return None  # "Dog?" asks what a dog does.
    offer: Offer[T_co] | None = None
    once = line.piece(_STAMMER.sub(r"\1", line.text))
    for text in dict.fromkeys([line.text, once.text, *_without_asides(once, asked)]):
        try:
            reading = second_opinion(piece := line.piece(text), asked, asked.read(piece))
        except NotUnderstood:
            continue
        except Refused:
            if text == once.text and not offer:
                raise
            continue
        if not isinstance(reading, Offer):
            return reading
        offer = offer or reading
    return offer


def _without_asides(line: Line, asked: Asked[T_co]) -> Iterator[str]:
    """Yield each stretch of a move's line round which all is a reason, or else small talk.

    Beside small talk, a move must have its verb, and the whole line must sound like one.
    """
    parts, reasons = line.text.split(), lexicon(line.language, "reasons")
    if line.asks or len(parts) > _MOST_WORDS or not is_a_move(asked):
        return
    starts = accumulate((len(clause.text.split()) for clause in line.clauses[:-1]), initial=0)
    sounds_so = sounds_like_an_answer(line, asked)
    for start in starts if sounds_so else [0]:
        for end in range(min(len(parts), start + _LONGEST_ANSWER), start, -1):
            before, move, after = (
                line.piece(" ".join(p)) for p in (parts[:start], parts[start:end], parts[end:])
            )
            kinds = [w.meaning for aside in (after, before) for w in reasons.scan(aside.words)]
            if "doubt" in kinds or lexicon(line.language, "padding").whole(move.words):
                continue
            talk = [before] if after.words and kinds[0] == "opening" else [before, after]
            if not any(aside.words for aside in talk) or (sounds_so and _stands_alone(move, talk)):
                yield move.text


def _stands_alone(move: Line, talk: Sequence[Line]) -> bool:
    """Return whether the move has a verb, or a count its owner, and the talk names no other."""
    verbs = lexicon(move.language, "moves", "counts").scan(move.words, _VERBS)
    others = (query_in("", aside) for aside in talk)
    return any(verb.meaning for verb in verbs) and not any(
        query.seats or query.card or query.number is not None or _SIDES & {*query.hints}
        for query in others
    )


def _for_people(line: Line, request: Request) -> Request | Offer[Never]:
    """At a table with guests, send on the words that are meant for a person."""
    if "say" in line.barred or request.command not in ("talk", "remark", "say"):
        return request
    named = [line.personas[seat] for seat in query_in("", line).seats]
    if request.command == "say" or any(who.bot for who in named[:1]):
        return request._replace(words=request.words and line.text)
    sure = named or request.command == "talk" or exact_command(line)
    return Request("say", line.text) if sure else Offer(Request("say", line.text))


def _is_for_a_person(line: Line) -> bool:
    """Return whether it is a courtesy, or begins by calling someone, as "tell Anna" does."""
    words = [*lexicon(line.language, "courtesies").scan(line.words)]
    first, then, *_ = [word.text for word in words[words[0].meaning == "tell" :]] + ["", ""]
    seats = line.names.inflected(first) or line.names.nicknamed(first, typos=False)
    calls = seats and not lexicon(line.language, "moves", "counts").whole([then], ["has", "is"])
    return bool(calls and then) or any(word.meaning == "words" for word in words)


def exact_command(line: Line) -> Request | None:
    commands, politeness = lexicon(line.language, "commands"), lexicon(line.language, "politeness")
    bare = [word.text for word in politeness.scan(line.words) if not word.meaning]
    command = "help" if line.text == "?" else commands.whole(line.words) or commands.whole(bare)
    return Request(command) if command else None


def corrected(text: str, slipped: Line) -> tuple[str, bool] | None:
    """Mend a slip after "oops dog". Return the line, and whether the slip was plain."""
    oops, *words = text.split()
    parts = slipped.text.split()
    if not (parts and len(words) == 1 and lexicon(slipped.language, "oops").whole(tokens(oops))):
        return None
    strange = [part for part in parts if not is_everyday(slipped.piece(part))]
    alike = nearest(words[0], strange or parts, cutoff=0.6)
    wrong = alike or next(iter(strange), None) or nearest(words[0], parts, cutoff=0) or parts[0]
    parts[parts.index(wrong)] = words[0] + "," * wrong.endswith(",")
    return " ".join(parts), bool(alike) or len(strange) == 1


def challenge_in(line: Line, at_a_move: bool) -> Request | None:
    """Find the characters in a line such as "I want to play the fox and the owl"."""
    words = [*lexicon(line.language, "challenging", "wishing").scan(line.words)]
    rest = " ".join(word.text for word in words if not word.meaning)
    if not (rest and any(w.meaning == "challenge" for w in words)) or words[_MOST_WORDS:]:
        return None
    if at_a_move and lexicon(line.language, "moves").whole(tokens(rest)):
        return None  # "Play the wolf" is about the card.
    names = Names(cast := line.cast(), line.language)
    found = [names.inflected(word) or names.of_kind(word) for word in tokens(rest)]
    ids = [bot.id for seats in found if len(seats) == 1 and (bot := cast[seats[0]].bot)]
    return Request("challenge", " ".join(dict.fromkeys(ids))) if ids and all(found) else None


def activity_in(line: Line) -> Request | None:
    """Find the one activity that a line names, alone or with the words of a wish."""
    known, names = lexicon(line.language, "activities", "wishing"), lexicon(ENGLISH, "activities")
    meanings = [word.meaning for word in known.scan(line.words)]
    named = {meaning for meaning in meanings if meaning in names.labels}
    if len(named := named - {"play"} or named) != 1:  # One may "play the adventure".
        return None
    name = named.pop()
    request = Request("menu") if name == "menu" else Request("switch-to", name)
    if None not in meanings:
        return request
    wished = "wish" in meanings and name != "play" and not denies(line)
    return request if wished else None


def warm_up(language: str) -> Steps[None]:
    """Load all that a natural line needs, so that the first one does not wait."""
    matcher(language)
    yield
    purposes.chances_of(Line("", language))
    yield
    classify_topic("wolf", language, rulebook())


def _several(line: Line, asked: Asked[T_co], worded: Collection[str]) -> Several | None:
    def is_plain(text: str) -> bool:
        piece = line.piece(text)
        command, length = lexicon(line.language, "commands").opening(piece.words, worded)
        try:
            brief = command not in (None, "why", "hint") and len(piece.words) <= length + 2
            return bool(brief or asked.lookup(piece) or exact_command(piece) or asked.read(piece))
        except Refused:
            return True
        except NotUnderstood:
            return False

    def is_clear(text: str) -> bool:
        return is_plain(text) or bool(text.count(" ") > 1 and requested(line.piece(text)))

    padding = lexicon(line.language, "padding")
    joint = rf"\b(?:{'|'.join(padding.spellings['and'] + padding.spellings['so'])})\b"
    sentences = _split(_SENTENCES, line.text)
    if (
        len(sentences) > _MOST_PIECES
        or len(line.words) > _MOST_WORDS
        or any(w.meaning for w in padding.scan(line.words, _TURNS))
    ):
        return None  # What follows may take back what came first.
    for between, fits, certain in (f",|{joint}", is_plain, True), (joint, is_clear, False):
        pieces = [
            piece
            for text in sentences
            for piece in ([text] if sentences[1:] and fits(text) else _split(between, text))
        ]
        if 1 < len(pieces) <= _MOST_PIECES and all(map(fits, pieces)):
            return Several(pieces, certain and "entry" not in asked.purposes)
    return None


def _split(between: str, text: str) -> list[str]:
    pieces = re.split(between, text, flags=re.IGNORECASE)
    return [piece.strip(" ,") for piece in pieces if piece.strip(" ,.;!?")]


def _after(line: Line, length: int) -> str:
    """Return the text after that many words, as it was typed: a name in it may be all signs."""
    parts, count = line.text.split(), 0
    while parts and count < length:
        count += len(line.piece(parts.pop(0)).words)
    return " ".join(parts)
