"""Asking for people's names."""

import re
from collections.abc import Sequence

from engine import Problem
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Question, Who, plain
from narrator.dialogue.scene import PASTIMES
from narrator.dialogue.session import Session
from narrator.language.lexicon import lexicon, tokens
from narrator.language.message import AnswerWord, Msg, complaint
from narrator.language.names import introduced, name_key, without_stop
from narrator.language.persona import Persona
from narrator.understanding.exact import exact_command, option_in
from narrator.understanding.intent import Answer, NotUnderstood, Offer, Refused
from narrator.understanding.line import Line
from narrator.understanding.mentions import name_in
from narrator.understanding.model import model
from personalities.text.plain import checked_name

_LONGEST_NAME = 3  # in words, within a list
FACES = 8  # on the page, each with a name ready
NameList = tuple[str, ...]


class NameQuestion(Question[NameList]):
    """One name, or several on a line."""

    help = Msg("help.now-name")
    wants_text = True

    def __init__(self, ask: Msg, usual: str, taken: Sequence[str], room: int) -> None:
        super().__init__(ask, [(plain(Persona(usual, person=True)), (usual,))], (usual,))
        self._taken, self._room = taken, room
        self.own_purposes = {"introduce": None}

    def lookup(self, line: Line) -> Answer[NameList] | Offer[NameList] | None:
        """Take a choice, one letter, or a word such as Sing that is only a joke as a command."""
        request = exact_command(line)
        is_a_joke = request is not None and request.command in (*PASTIMES, "pet", "talk")
        is_one_letter = len(line.text) == 1 and line.text.isalpha()
        if is_a_joke or is_one_letter:
            return self.read(line)
        words = {
            label.meaning: value for label, value in self.choices if isinstance(label, AnswerWord)
        }
        word = option_in(line.text, line.language, words) if words else None
        return Answer(words[word]) if word else None

    def read(self, line: Line, *, mend: bool = False) -> Answer[NameList] | Offer[NameList]:
        """Take a line that is only a name, or names, perhaps after "my name is"."""
        if lexicon(line.language, "introducing").whole(line.words, ["called"]):
            raise Refused(complaint(Problem("empty-name")))
        text, kinds = introduced(line.text)
        listed = listed_names(line.piece(text)) or [text]
        names = listed if len(listed) <= self._room else [text]
        says_it_is_a_name = "called" in kinds and len(text.split()) <= 2
        if option_in(line.text, line.language, ("yes", "no")) and not says_it_is_a_name:
            raise NotUnderstood
        if line.asks or mend:
            raise NotUnderstood
        if not says_it_is_a_name and not all(could_be_a_name(line.piece(name)) for name in listed):
            raise NotUnderstood
        return Answer(typed_names(names, self._taken))

    def guess(self, line: Line) -> Answer[NameList] | Offer[NameList]:
        """Find a name within a longer line, or else offer the one word that we do not know."""
        knows = model(line.language).knows
        strange = [word for word in line.text.split() if not all(map(knows, tokens(word)))]
        if name := name_in(line):
            return Answer(typed_names([name], self._taken))
        if len(strange) != 1:
            raise NotUnderstood
        return Offer(Answer(typed_names(strange, self._taken)))

    def offer(self, value: NameList, language: str) -> Msg:
        return Msg("menu.offer-name", name=value[0])


def ready_names(session: Session, taken: Sequence[str] = ()) -> list[str]:
    """Return the names that come with the faces, for a child who cannot type. A page has them."""
    names = [session.label(Msg(f"page.name-{number}")) for number in range(FACES)]
    free = [name for name in names if name not in taken and not session.player.find(name)]
    return free if session.device.traits.draws else []


def checked_names(given: Sequence[str], taken: Sequence[str] = ()) -> list[str]:
    """Return the name in each text. Raise Problem if one is not allowed, or is in use."""
    names: list[str] = []
    for text in given:
        bare_name, _ = introduced(text)
        name = checked_name(bare_name)
        if name_key(name) in map(name_key, [*taken, *names]):
            raise Problem("same-name", name=name)
        names.append(name)
    return names


def own_name(session: Session, names: Sequence[str] = ()) -> str:
    """Return the name of the one who is playing. A terminal asks, if nobody is known yet."""
    player = session.player
    if len(names) > 1:
        raise Problem("one-name")
    if session.device.interactive and not player.is_known:
        wording = Msg("setup.your-name", usual=player.name)
        question = NameQuestion(wording, player.name, taken=[], room=1)
        player.introduce(ask(session, question)[0])
    return player.name


def greet_once(session: Session, names: Sequence[str]) -> None:
    """Say whom we take the player for, if a shell has started us and named nobody."""
    player = session.player
    if player.record.name and not (names or player.greeted):
        session.say(Msg("menu.hello", name=player.name))
        player.greeted = True


def unnamed(session: Session, number: int) -> str:
    return session.label(Msg("setup.player", number=number))


def ask_youngest(session: Session, names: Sequence[str]) -> int:
    personas = [Persona(name) for name in names]
    return ask(session, Who(Msg("setup.youngest", usual=personas[0]), personas, 0))


def could_be_a_name(line: Line) -> bool:
    """Return whether it is one word, or a few with capitals or that we do not know."""
    words = line.text.split()
    knows = model(line.language).knows
    if len(words) == 1:
        return True
    if len(words) > _LONGEST_NAME:
        return False
    return all(word[0].isupper() or not any(map(knows, tokens(word))) for word in words)


def listed_names(line: Line) -> list[str]:
    """Split a line such as "Ann, Bo and Cy" into names. Return none if it is not such a list."""
    and_words = "|".join(lexicon(line.language, "padding").spellings["and"])
    parts = re.split(rf"[,&]|(?<=\s)(?:{and_words})(?=\s)", line.text.rstrip("."))
    names = [part.strip() for part in parts if part.strip()]
    if any(len(name.split()) > _LONGEST_NAME or name[0].isdigit() for name in names):
        return []
    return [] if line.asks else names


def typed_names(names: Sequence[str], taken: Sequence[str] = ()) -> NameList:
    """Check names that were typed at a question, and refuse the answer if one will not do."""
    try:
        return tuple(checked_names([without_stop(name) for name in names], taken))
    except Problem as problem:
        raise Refused(complaint(problem)) from None
