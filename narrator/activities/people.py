"""Asking for people's names."""

import re
from collections.abc import Sequence
from itertools import groupby

from engine import Problem
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Number, Question, Who, option_in, plain
from narrator.dialogue.scene import PASTIMES
from narrator.dialogue.session import Session
from narrator.language.lexicon import lexicon, number_in, tokens
from narrator.language.message import AnswerWord, Msg, complaint
from narrator.language.names import introduced, name_key, without_stop
from narrator.language.persona import Persona
from narrator.understanding.guessing import is_everyday, requested
from narrator.understanding.intent import Answer, NotUnderstood, Offer, Refused, Request
from narrator.understanding.line import Line
from narrator.understanding.understand import activity_in, exact_command
from personalities.text import checked_name

_LONGEST_NAME = 3  # in words, within a list
_MOST_OFFERED = 4  # names of those who have played here
NameList = tuple[str, ...]


class NameQuestion(Question[NameList]):
    """One name, or several on a line."""

    help = Msg("help.now-name")
    wants = "name"

    def __init__(self, ask: Msg, usual: str, taken: Sequence[str], room: int) -> None:
        super().__init__(ask, [(plain(Persona(usual, person=True)), (usual,))], (usual,))
        self._taken, self._room = taken, room

    def lookup(self, line: Line) -> Answer[NameList] | Offer[NameList] | None:
        """Take a choice, one letter, or a word such as Sing that is only a joke as a command."""
        request = exact_command(line)
        idle = request and request.command in (*PASTIMES, "pet", "talk")
        if idle or (len(line.text) == 1 and line.text.isalpha()):
            return self.read(line)
        words = {label.meaning: v for label, v in self.choices if isinstance(label, AnswerWord)}
        word = option_in(line.text, line.language, words) if words else None
        return Answer(words[word]) if word else None

    def read(self, line: Line, *, mend: bool = False) -> Answer[NameList] | Offer[NameList]:
        text, kinds = introduced(line.text)
        listed = listed_names(line.piece(text))
        several = listed[1:] and all(" " not in each or each.istitle() for each in listed)
        name = name_in(line) if " " in text and not several else ""
        asking = not (name or kinds & {"name", "called"}) and line.words[2:] and requested(line)
        text = name or text
        if line.asks or mend or asking or isinstance(activity_in(line), Request):
            raise NotUnderstood
        if lexicon(line.language, "introducing").whole(line.words, ["called"]):
            raise Refused(complaint(Problem("empty-name")))
        listed = listed_names(line.piece(text))
        return Answer(typed_names(listed if 1 < len(listed) <= self._room else [text], self._taken))


class Headcount(Question[int | NameList]):
    """How many, or at once who they are. `me` is the name that "me" stands for."""

    help, wants, sends = Number.help, Number.wants, "person-0"

    def __init__(
        self, ask: Msg, counts: Sequence[int], me: str = "", *, or_two: bool = False
    ) -> None:
        self._counts, self._me = [*counts, *[2] * or_two], me
        self._number = Number(ask, self._counts, counts[0])
        super().__init__(ask, self._number.choices, counts[0])
        self.purposes = {"two-players": 2} if 2 in self._counts else {}

    def read(
        self, line: Line, *, mend: bool = False
    ) -> Answer[int | NameList] | Offer[int | NameList]:
        try:
            return self._number.read(line, mend=mend)
        except NotUnderstood:
            names = listed_names(line)
            if mend or not names[1:] or len(names) > max(self._counts) or requested(line):
                raise
            if any(" " in name and number_in(name, line.language) for name in names):
                raise  # "Two bots" is nobody's name.
        if not all(name.istitle() or " " not in name for name in names):
            return self._counted(line, names)
        words = lexicon(line.language, "answers")
        names = [self._me if words.whole(tokens(name), ["me"]) else name for name in names]
        if len(names) < min(self._counts) and not self._me:
            raise NotUnderstood
        if not all(names):
            return Answer(len(names))
        return Answer(typed_names(names))

    def _counted(self, line: Line, parts: Sequence[str]) -> Answer[int]:
        """Count the people in "me and my mum", or "me Leo and Granny", to be named next."""
        known = lexicon(line.language, "kin", "answers")
        people = (*lexicon(line.language, "kin").labels, "me")
        words = (
            [w for w in p.split() if w.istitle() or known.whole(tokens(w), people)] for p in parts
        )
        count = sum(max(1, len(each)) for each in words)
        if count not in self._counts:
            raise NotUnderstood
        return Answer(count)

    def guess(self, line: Line) -> Answer[int] | Offer[int]:
        return self._number.guess(line)


def checked_names(given: Sequence[str], taken: Sequence[str] = ()) -> list[str]:
    names: list[str] = []
    for name in (checked_name(introduced(text)[0]) for text in given):
        if name_key(name) in map(name_key, [*taken, *names]):
            raise Problem("same-name", name=name)
        names.append(name)
    return names


def named_people(session: Session, count: int | NameList, most: int, me: str = "") -> list[str]:
    """Ask for the names of that many people, of whom `me` is the likely first."""
    if not isinstance(count, int):
        return [*count]
    names = [me] if me and count == 1 else []
    while (number := len(names) + 1) <= count:
        usual = me if me and not names else unnamed(session, number if count > 1 else None)
        if usual in names:
            usual = unnamed(session, number + count)
        asked = Msg("setup.name" if count > 1 else "setup.your-name", number=number, usual=usual)
        question = NameQuestion(asked, usual, names, most - len(names) if count > 1 else 1)
        for name in _others_known(session, [usual, *names])[:_MOST_OFFERED]:
            question.choices = [*question.choices, (plain(Persona(name, person=True)), (name,))]
        names += ask(session, question)
    return names


def _others_known(session: Session, names: Sequence[str]) -> list[str]:
    seated = [session.player.called(name) for name in names]
    return [each.name for each in session.player.everyone if each.name and each not in seated]


def own_name(session: Session, names: Sequence[str] = ()) -> str:
    """Return the name of the one who is playing. A terminal asks, if nobody is known yet."""
    player = session.player
    if names[1:]:
        raise Problem("one-name")
    if session.device.interactive and not player.is_known:
        question = NameQuestion(Msg("setup.your-name", usual=player.name), player.name, [], 1)
        player.introduce(ask(session, question)[0])
    return player.name


def greet_once(session: Session, names: Sequence[str]) -> None:
    """Say whom we take the player for, if a shell has started us and named nobody."""
    player = session.player
    if player.record.name and not (names or player.greeted):
        session.say(Msg("menu.hello", name=player.name))
        player.greeted = True


def unnamed(session: Session, number: int | None = None) -> str:
    return session.label(Msg("setup.player", number=number) if number else Msg("setup.friend"))


def ask_youngest(session: Session, names: Sequence[str]) -> int:
    personas = [Persona(name) for name in names]
    return ask(session, Who(Msg("setup.youngest", usual=personas[0]), personas, 0))


def name_in(line: Line) -> str:
    """Find a name in a sentence: the one word with a capital, or what follows "my name is"."""
    words = [word.strip(",.!") for word in line.text.split()]
    if len(words) < 3 and not words[0].islower():
        return ""  # It may be a name of two words.
    words = [re.sub("['’]s$", "", word) for word in words]
    capitals = [w for w in words[1:] if w.istitle() and w[1:].isalpha()]
    capitals += [w for w in words[:1] if w.istitle() and not is_everyday(line.piece(w))]
    runs = [
        " ".join(dict.fromkeys(run))
        for found, run in groupby(words, capitals.__contains__)
        if found
    ]
    named = (introduced(clause.text) for clause in line.clauses)
    told = [name for name, kinds in named if kinds & {"name", "called"} and " " not in name]
    return runs[0] if len({*runs}) == 1 and runs[0] != " ".join(words) else "".join(told[:1])


def listed_names(line: Line) -> list[str]:
    joints = "|".join(lexicon(line.language, "padding").spellings["and"])
    parts = re.split(rf"[,&]|(?<=\s)(?:{joints})(?=\s)", line.text.rstrip("."))
    names = [part.strip() for part in parts if part.strip()]
    plain_words = all(
        len(name.split()) <= _LONGEST_NAME and not name[0].isdigit() for name in names
    )
    return names if plain_words and not line.asks else []


def typed_names(names: Sequence[str], taken: Sequence[str] = ()) -> NameList:
    try:
        return tuple(checked_names([*map(without_stop, names)], taken))
    except Problem as problem:
        raise Refused(complaint(problem)) from None
