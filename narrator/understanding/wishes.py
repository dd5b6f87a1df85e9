"""Reading what is wished of a table, as in "Leo wants to play too, and no wolf".

Its words are the section `seating` of words.yaml.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from narrator.language.lexicon import lexicon, number_in, tokens, wants_yes_or_no
from narrator.language.names import name_key
from narrator.understanding.intent import NotUnderstood
from narrator.understanding.line import Line
from narrator.understanding.model import model
from narrator.understanding.names import Names

ME = "\0"  # in place of the speaker's name
LEVELS = ("easier", "harder", "gentle", "easy", "fair", "sharp", "mixed")
HANDS = ("open", "secret")
_KINDS = ("child", "person", "bot", "guest")
_ADDING = {"add", "fetch"}
_DECLINING = {"fetch", "with", "against"}  # A name after one of these is declined, where names are.
_CHILD_OF_KIN = ("sibling", "child", "grandchild", "ourselves")  # These words are nobody's name.
_OLDEST_CHILD = 8  # years
_LONGEST = 30  # words


class Wish(NamedTuple):
    deed: str  # add, remove, only, first, count, how, deal, back, a level or a way to hold hands
    name: str = ""  # as it was typed; with none, it is still to be asked
    kind: str = ""  # one of _KINDS where that was said; for a count it may also be seats
    number: int = 0
    declined: bool = False  # The name may not be in the form in which we should say it.


Wishes = tuple[Wish, ...]


class _Word(NamedTuple):
    meaning: str  # one of the section's, or name, maybe (a name), number or stray
    text: str = ""


def wishes_in(line: Line, *, whole: bool = True, at_the_table: bool = False) -> Wishes:
    """Return the wishes in a line. With `whole`, every word must be a part of one."""
    words = _settled([word for word in _words(line) if word.meaning != "filler"])
    meanings = {word.meaning for word in words}
    # A reason may follow, as in "no goat, he is mean".
    opens_with_removal = [w.meaning for w in words if w.meaning not in ("i", "with")][:2] == [
        "remove",
        "name",
    ]
    if "stray" in meanings and whole and not (opens_with_removal and at_the_table):
        raise NotUnderstood
    only_asks = line.asks or wants_yes_or_no(line.text, line.language) or "make" in meanings
    if whole and only_asks and not meanings & {*_ADDING, "remove", "swap", "make"}:
        raise NotUnderstood
    wishes = [wish for clause in _split(words, "but") for wish in _of_a_clause(clause)]
    if only_asks and all(wish.deed == "count" for wish in wishes):
        raise NotUnderstood  # "Can two play?" is about the rules.
    if not wishes and not (whole and meanings & {"deal", "start"}):
        raise NotUnderstood
    return tuple(wishes) or (Wish("deal"),)


def changes_the_table(line: Line, at_a_move: bool) -> bool:
    """Return whether a line that was typed elsewhere than at the table is plainly about it."""
    try:
        wishes = wishes_in(line)
    except NotUnderstood:
        return False
    words = [word for word in _words(line) if word.meaning != "filler"]
    meanings = {word.meaning for word in words}
    others = [wish for wish in wishes if wish.name not in ("", ME)]
    if any(wish.deed == "remove" for wish in others):
        return bool(lexicon(line.language, "commands").opening(line.words, ["remove"])[0])
    pairs = (
        {first, second}
        for first, second in pairwise(ME if w.text == ME else w.meaning for w in words)
    )
    is_a_list = not at_a_move and any(pair in ({ME, "and"}, {ME, "comma"}) for pair in pairs)
    return bool(others) and (is_a_list or bool(meanings & {*_ADDING, "kin", "child"}))


def _settled(words: Sequence[_Word]) -> list[_Word]:
    """Take an unknown word with no capital for a name, unless one is beside it or it is to go."""
    settled = []
    for place, word in enumerate(words):
        if word.meaning == "maybe":
            beside = {each.meaning for each in words[max(0, place - 1) : place + 2]}
            word = word._replace(meaning="stray" if beside & {"name", "remove"} else "name")
        settled.append(word)
    return settled


def _of_a_clause(clause: Sequence[_Word]) -> Iterator[Wish]:
    """Read a clause, in which one verb may serve several names."""
    parts = [part for part in _split(clause, "and", "comma", "against") if part]
    deeds = [_deed_of(part) for part in parts]
    meanings = {word.meaning for word in clause}
    bare = [
        word
        for part, deed in zip(parts, deeds, strict=True)
        for word in part
        if not deed and word.meaning == "name"
    ]
    is_a_list = len(bare) > 1 or bool(meanings & {"only", "against"})
    for place, part in enumerate(parts):
        before = [deed for deed in deeds[:place] if deed in ("add", "remove")][-1:]
        # A later verb reaches back only from behind its own name: "Leo and Mum are out".
        after = [
            deed
            for later, deed in zip(parts[place:], deeds[place:], strict=True)
            if deed and later[0].meaning == "name" and later[-1].meaning != "name"
        ]
        deed = deeds[place] or next(iter(before + after), "only" if is_a_list else "add")
        yield from _of_a_part(part, deed, declined=bool(meanings & _DECLINING))


def _deed_of(part: Sequence[_Word]) -> str:
    meanings = {word.meaning for word in part}
    if "start" in meanings and "name" in meanings:
        return "first"
    for deed in "swap", "remove", "first":
        if deed in meanings:
            return deed
    return "add" if meanings & {*_ADDING, "called"} else ""


def _of_a_part(part: Sequence[_Word], deed: str, *, declined: bool) -> Iterator[Wish]:
    meanings = [word.meaning for word in part]
    kind = next((kind for kind in _KINDS if kind in meanings), "")
    number = next((int(word.text) for word in part if word.meaning == "number"), None)
    settings = [meaning for meaning in meanings if meaning in (*LEVELS, *HANDS)]
    places = [place for place, meaning in enumerate(meanings) if meaning == "name"]
    if settings and "remove" in meanings and not places:
        if settings[0] not in HANDS:
            raise NotUnderstood  # "Not easy" has no sure meaning.
        settings = [way for way in HANDS if way != settings[0]]
    for place in places:
        own = deed
        if deed == "swap":
            own = "remove" if place == places[0] else "add"
        elif "remove" in meanings and place != _one_to_go(meanings):
            own = "add"  # "The lamb instead of the goat"
        yield Wish(own, part[place].text, kind, declined=declined)
    yield from map(Wish, settings)
    if "age" in meanings and number is not None:
        if number <= _OLDEST_CHILD:
            yield Wish("gentle")
    elif places or settings:
        return
    elif number or (number == 0 and kind == "bot"):
        yield Wish("count", kind="seats" if "seats" in meanings else kind, number=number)
    elif deed == "first" and "i" in meanings:
        yield Wish("first", ME)
    elif deed == "swap" and not kind:
        yield Wish("how")
    elif _deed_of(part) or (kind and deed != "only") or "kin" in meanings:
        yield Wish("remove" if deed == "swap" else deed, kind=kind)


def _one_to_go(meanings: Sequence[str]) -> int:
    """Return the place of the first name after the word that removes, or else of the last."""
    places = [place for place, meaning in enumerate(meanings) if meaning == "name"]
    return next((place for place in places if place > meanings.index("remove")), places[-1])


def _split(words: Sequence[_Word], *joints: str) -> list[list[_Word]]:
    parts: list[list[_Word]] = [[]]
    for word in words:
        if word.meaning in joints:
            parts.append([])
        else:
            parts[-1].append(word)
    return parts


def _words(line: Line) -> Iterator[_Word]:
    """Yield the line's words by their meaning, with the words of one new name together."""
    typed = line.text.replace(",", " , ").replace("&", " , ").split()
    if len(typed) > _LONGEST:
        raise NotUnderstood
    cast, new_name, place = Names(line.cast(), line.language), [], 0
    while place < len(typed):
        word, length = _next_word(line, cast, typed, place)
        place += length
        ends = typed[place - 1][-1] in ".!?;" and len(typed[place - 1]) > len("Mrs.")
        if word.meaning == "new":
            new_name.append(word.text)
        if new_name and (word.meaning != "new" or ends or place == len(typed)):
            name = " ".join(new_name)
            yield _Word("maybe" if name.islower() else "name", name)
            new_name = []
        if word.meaning != "new":
            yield word
        if ends or typed[place - 1][-1] in "!?;":
            yield _Word("but")


def _next_word(line: Line, cast: Names, typed: Sequence[str], place: int) -> tuple[_Word, int]:
    """Return the meaning of what stands at that place, and how many words it takes."""
    plain = ["".join(tokens(word)) for word in typed[place:]]
    text, word = re.sub("['’]s$", "", typed[place].strip('!?;:«»"')), plain[0]
    if not word:
        return _Word("comma" if text in (",", "-", "—") else "new", text), 1
    meaning, length = lexicon(line.language, "seating").opening(plain)
    has_capital = place > 0 and text.istitle() and len(word) > 1
    if len(word) == 1 and text.isupper() and meaning in (None, "filler") and text.isalpha():
        # A letter is a name where no word follows it, as in "A, B and C".
        following = lexicon(line.language, "seating").opening(plain[1:])[0]
        if not any(plain[1:2]) or following == "and":
            return _Word("name", text), 1
    known = max(line.names.opening(plain)[1], cast.opening(plain)[1])
    if known and known >= length and (has_capital or not meaning):
        return _Word("name", " ".join(typed[place : place + known]).strip(".!?;:")), known
    if place == 0 and lexicon(line.language, "padding").whole([word], ["no"]):
        takes_back = lexicon(line.language, "padding").opening(plain[1:], ["actually"])[0]
        if takes_back or typed[1:2] == [","]:
            return _Word("filler"), 1  # This no is to the question, and removes nobody.
    if meaning == "me":
        return _Word("name", ME), length
    if meaning and not (has_capital and meaning == "filler" and length == 1):
        return _Word(meaning, text), length
    if (number := number_in(word, line.language)) is not None:
        return _Word("number", str(number)), 1
    kin = lexicon(line.language, "kin").whole([word])
    if kin in _CHILD_OF_KIN:
        return _Word("kin"), 1
    is_known = name_key(text) in line.absent or any(
        names.inflected(word) or names.of_kind(word) for names in (line.names, cast)
    )
    if kin or is_known:
        return _Word("name", text.rstrip(".")), 1
    # `add NAME` takes any name at all.
    follows_add = place == 1 and typed[0].lower() == "add"
    is_new = has_capital or follows_add or not model(line.language).knows(word)
    return _Word("new" if is_new else "stray", text), 1
