"""Looking a line up: a choice, a command, an activity or a player, with nothing left over."""

from collections.abc import Collection
from typing import TypeVar

from narrator.language.catalogue import ENGLISH
from narrator.language.lexicon import (
    answer_words,
    asks_for_language,
    language_called,
    lexicon,
    tokens,
)
from narrator.language.names import name_key, taking_over
from narrator.understanding.intent import Answer, Intent, NotUnderstood, Request
from narrator.understanding.line import PLAYERS, Asked, Line
from narrator.understanding.mentions import without_names
from narrator.understanding.names import Names

T = TypeVar("T")
IDLE = ("filler", "skip", "opener", "and", "so")
_ARGUMENTS = ("things", "numbers", "arguments", "asking-about")  # sections of words.yaml


def looked_up(line: Line, asked: Asked[T]) -> Intent[T]:
    if word := option_in(line.text, line.language, line.replies):
        return line.replies[word]
    if answer := asked.lookup(line):
        return answer
    request = exact_command(line)
    is_a_card = asked.is_a_move and lexicon(line.language, "moves").whole(line.words)
    if request and request.command in line.refused and is_a_card:
        request = None  # In a terminal, "bigger" can only be a card.
    request = request or _with_its_words(line) or _chat(line)
    if found := request or _player(line) or _challenge(line, asked):
        return found
    if activity := activity_in(line):
        own = asked.purposes.get(f"go-{activity}")
        return start(activity) if own is None else Answer(own)
    if asks_for_language(line.words):  # A way out of a strange language.
        return Request("language", line.text)
    raise NotUnderstood


def option_in(text: str, language: str, options: Collection[str]) -> str | None:
    """Return the one option that the whole line says."""
    words = answer_words(language, "padding").scan(tokens(text), (*options, *IDLE))
    meant = {word.meaning for word in words} - {*IDLE} if options else ()
    return next(iter(meant)) if len(meant) == 1 else None


def exact_command(line: Line) -> Request | None:
    commands, politeness = lexicon(line.language, "commands"), lexicon(line.language, "politeness")
    bare = [word.text for word in politeness.scan(line.words) if not word.meaning]
    command = "help" if line.text == "?" else commands.whole(line.words) or commands.whole(bare)
    return Request(command) if command else None


def activity_in(line: Line) -> str | None:
    """Return the one activity that a line names, alone or with the words of a wish."""
    known, names = lexicon(line.language, "activities", "wishing"), lexicon(ENGLISH, "activities")
    meanings = {word.meaning for word in known.scan(line.words)}
    named = meanings & {*names.labels}
    named = named - {"play"} or named  # One may "play the adventure".
    return named.pop() if len(named) == 1 and None not in meanings else None


def start(activity: str) -> Request:
    return Request("menu") if activity == "menu" else Request("switch-to", activity)


def characters_in(line: Line) -> list[str | None]:
    """Return the id of the character that each word names, leaving out the words of a wish."""
    words = lexicon(line.language, "challenging", "wishing").scan(line.words)
    names, ids = Names(cast := line.cast(), line.language), []
    for word in (word.text for word in words if not word.meaning):
        seats = names.inflected(word) or names.of_kind(word)
        bot = cast[seats[0]].bot if len(seats) == 1 else None
        ids.append(bot.id if bot else None)
    return [*dict.fromkeys(ids)]


def _with_its_words(line: Line) -> Request | None:
    """Find a command such as "speed 300" or "look at Anna". Some take any words at all."""
    command, length = lexicon(line.language, "commands").opening(line.words)
    if not command or command not in line.worded:
        return None
    rest = line.after(length)
    known = lexicon(line.language, *_ARGUMENTS).scan(without_names(rest))
    strange = [w.text for w in known if not (w.meaning or w.text.isdigit() or w.text in PLAYERS)]

    def is_a_name(word: str) -> bool:
        here = language_called(word) or rest.names.like(word)
        return bool(here or Names(line.cast(), line.language).inflected(word))

    if line.worded[command] or all(map(is_a_name, strange)):
        return Request(command, rest.text)
    return None


def _chat(line: Line) -> Request | None:
    """Find what is to be said in a line that has a word for "tell", and one for "all"."""
    words, telling = line.text.split(), lexicon(line.language, "telling")
    kinds = [telling.whole(tokens(word)) for word in words]
    said = [word for word, kind in zip(words, kinds, strict=True) if not kind]
    is_chat = "say" in line.commands and kinds[:1] == ["verb"] and "whom" in kinds
    return Request("say", " ".join(said)) if is_chat and said else None


def _player(line: Line) -> Request | None:
    name, kinds = taking_over(line.text)
    return Request("change-player", name) if kinds and name_key(name) in line.absent else None


def _challenge(line: Line, asked: Asked[T]) -> Answer[T] | Request | None:
    """Find the characters in a line such as "I want to play the fox and the owl"."""
    words = [*lexicon(line.language, "challenging", "wishing").scan(line.words)]
    rest = [word.text for word in words if not word.meaning]
    if not (rest and any(word.meaning == "challenge" for word in words)):
        return None
    if asked.is_a_move and lexicon(line.language, "moves").whole(rest):
        return None  # "Play the wolf" is about the card.
    ids, here = characters_in(line), {persona.bot.id for persona in line.personas if persona.bot}
    if {*ids} <= here and (deal := asked.purposes.get("challenge")) is not None:
        return Answer(deal)
    return Request("challenge", " ".join(map(str, ids))) if all(ids) else None
