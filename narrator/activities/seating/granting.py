"""Makes the changes that were wished of a table, and asks whatever they leave open."""

from collections.abc import Sequence
from dataclasses import replace

from engine import Problem
from narrator.activities.people import NameList, NameQuestion, ask_youngest, ready_names, unnamed
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import NONE, Menu, Pick, plain
from narrator.dialogue.session import Session
from narrator.language.catalogue import grammar
from narrator.language.lexicon import lexicon, tokens
from narrator.language.message import Msg, Quote
from narrator.language.names import name_key, without_stop
from narrator.language.persona import Persona
from narrator.table.lineup import FEWEST, MOST, Kind, Seating
from narrator.understanding.names import Names
from narrator.understanding.wishes import HANDS, LEVELS, ME, Wish
from personalities.text.plain import checked_name

_MOST_OFFERED = 6  # of the people who have played here
_STEPS = {"easier": -1, "harder": 1}


def granted(session: Session, seating: Seating, wishes: Sequence[Wish]) -> Seating:
    """Return the table with all these changes. If one cannot be made, raise Problem."""
    # Seats are freed before they are filled, so that a swap fits a full table.
    for wish in (wish for wish in wishes if wish.deed == "remove"):
        seating = _removed(session, seating, wish)
    if listed := [wish for wish in wishes if wish.deed == "only"]:
        seating = _with_only(session, seating, listed)
    for wish in wishes:
        if wish.deed == "add":
            seating = _added(session, seating, wish)
        elif wish.deed == "first":
            seating = _with_first(session, seating, wish)
        elif wish.deed == "count":
            seating = _counted(session, seating, wish)
        elif wish.deed in _STEPS:
            seating = seating.stepped(_STEPS[wish.deed])
        elif wish.deed in LEVELS:
            seating = replace(seating, level=wish.deed)
        elif wish.deed in HANDS:
            seating = replace(seating, hands=wish.deed)
    if seating.kind is Kind.GAME and not seating.people:
        raise Problem("nobody-plays")
    return seating


def _added(session: Session, seating: Seating, wish: Wish) -> Seating:
    if wish.kind == "guest":
        if seating.kind is not Kind.GUESTS:
            raise Problem("guests-are-invited")
        return seating.with_guests(seating.guests + 1)
    if wish.kind == "bot" and not wish.name and seating.kind is not Kind.REAL_CARDS:
        return seating.with_bot_count(len(seating.bots) + 1)
    if not wish.name and seating.humans >= MOST:
        raise Problem("no-free-seat")
    who = _meant(session, seating, wish) if wish.name else _ask_who(session, seating, wish)
    if not who:
        return seating
    if who.bot:
        if wish.kind == "bot" and (person := seating.person_called(wish.name)):
            seating = seating.without_person(person)
        return seating.with_bot(who.bot)
    if wish.kind:
        for twin in _fitting(session, who.name, seating.lineup.personas):
            if twin.bot and wish.name:  # a character's name, but "a person"
                seating = seating.without_bot(twin.bot)
    seating = seating.with_person(who.name)
    if wish.kind == "child":
        return replace(seating, level="gentle", hands="open", first=who.name)
    return seating


def _removed(session: Session, seating: Seating, wish: Wish) -> Seating:
    if wish.kind == "guest":
        return seating.with_guests(seating.guests - 1)
    name = session.player.name if wish.name == ME else wish.name
    seated = [each for each in seating.lineup.personas if _is_of_kind(each, wish.kind)]
    found = _fitting(session, name, seated) if name else seated
    if not found:
        raise Problem("not-seated", word=name) if name else Problem("no-bots-here")
    if len(found) > 1:
        names = [each.shown(session.language) for each in found]
        if (seat := ask(session, Pick(Msg("setup.who-leaves"), names, found))) == NONE:
            return seating
        found = [found[seat]]
    who = found[0]
    return seating.without_bot(who.bot) if who.bot else seating.without_person(who.name)


def _with_only(session: Session, seating: Seating, listed: Sequence[Wish]) -> Seating:
    """Seat a list. If it names only people or only bots, the others stay as they are needed."""
    named = [who for wish in listed if (who := _meant(session, seating, wish))]
    people, bots = [who.name for who in named if not who.bot], [w.bot for w in named if w.bot]
    if people:
        stay = seating.chosen[: max(0, FEWEST - len(people) - seating.guests)]
        seating = replace(seating, people=(), chosen=() if bots else stay)
    elif bots:
        seating = replace(seating, chosen=())
    for name in people:
        seating = seating.with_person(name)
    for bot in bots:
        seating = seating.with_bot(bot)
    return seating


def _with_first(session: Session, seating: Seating, wish: Wish) -> Seating:
    if not wish.name:
        people = seating.people
        return replace(seating, first=people[ask_youngest(session, people)]) if people else seating
    if not (who := _meant(session, seating, wish)):
        return seating
    if who.bot:
        raise Problem("people-go-first")
    return replace(seating.with_person(who.name), first=who.name)


def _counted(session: Session, seating: Seating, wish: Wish) -> Seating:
    """Give the table that many guests, bots, seats, or else people."""
    count, has_bots = wish.number, seating.kind is not Kind.REAL_CARDS
    if count > MOST:
        raise Problem("no-free-seat")
    if seating.kind is Kind.GUESTS and wish.kind in ("guest", ""):
        return seating.with_guests(count)
    if has_bots and wish.kind == "bot":
        return seating.with_bot_count(count)
    if has_bots and wish.kind == "seats" and count >= max(FEWEST, seating.humans):
        return seating.with_bot_count(count - seating.humans)
    seating = replace(seating, people=seating.people[:count])
    while len(seating.people) < count:
        if (fuller := _added(session, seating, Wish("add", kind="person"))) == seating:
            break
        seating = fuller
    return seating


def _meant(session: Session, seating: Seating, wish: Wish) -> Persona | None:
    """Return the person or the character of that name. Ask, where it could be either."""
    if wish.name == ME:
        return Persona(session.player.name, person=True)
    people = [Persona(name, person=True) for name in (*seating.people, *_known(session))]
    person = next(iter(_fitting(session, wish.name, people)), None)
    cast = session.cast() if seating.kind is not Kind.REAL_CARDS else []
    character = next(iter(_fitting(session, wish.name, cast)), None)
    if wish.kind == "bot":
        return character or _ask_who(session, seating, wish)
    if person and character and not wish.kind:
        question = Menu(Msg("setup.person-or-bot", name=person.name), "a-person", "the-computer")
        question.icons = {"a-person": person, "the-computer": character}
        return person if ask(session, question) == "a-person" else character
    if person or (character and not wish.kind):
        return person or character
    return _newcomer(session, seating, wish)


def _newcomer(session: Session, seating: Seating, wish: Wish) -> Persona | None:
    """Return a person who is new here. A name that has been declined is asked for again."""
    name, language = without_stop(wish.name), session.language
    if grammar(language).names_decline:
        kin = lexicon(language, "kin")
        endings = tuple(lexicon(language, "endings").spellings["declined"])
        if relative := kin.whole(tokens(name)):
            plain_forms = [form for form in kin.spellings[relative] if form[:2] == name[:2].lower()]
            name = plain_forms[0].rstrip("*") if wish.declined and plain_forms else name
        elif wish.declined and name.lower().endswith(endings):
            return _ask_who(session, seating, wish._replace(kind="person"))
    return Persona(checked_name(name.title() if name.islower() else name), person=True)


def _ask_who(session: Session, seating: Seating, wish: Wish) -> Persona | None:
    """Offer the known players and the cast by name, and take a new name too."""
    offered = [each for each in bench(session, seating) if _is_of_kind(each, wish.kind)]
    known, usual = [*offered], unnamed(session, len(seating.people) + 1)
    if wish.kind != "bot":
        new_names = ready_names(session, seating.people) or [usual]
        offered += [Persona(name, person=True) for name in new_names]
    by_name: dict[NameList, Persona] = {(each.shown(session.language),): each for each in offered}
    if not by_name:
        raise Problem("no-bots-here")
    if wish.kind == "bot":
        asked = Msg("setup.which-character", names=offered)
    elif known:
        asked = Msg("setup.who-joins", names=known)
    else:
        asked = Msg("setup.name", number=len(seating.people) + 1)
    question = NameQuestion(asked, usual, seating.people, 1)
    question.choices = [(plain(each), name) for name, each in by_name.items()]
    question.default, question.automatic = (), [*by_name][-1]
    question.details = {
        name: Msg("setup.bot-described", who=each, text=plain(Quote(each, "description")))
        for name, each in by_name.items()
        if each.bot
    }
    if not (answer := ask(session, question.or_else("back", ()))):
        return None
    return by_name.get(answer) or _meant(session, seating, Wish("add", answer[0], wish.kind))


def bench(session: Session, seating: Seating) -> list[Persona]:
    """Return the known players and the characters who have no seat."""
    people = [name for name in _known(session) if not seating.person_called(name)]
    waiting = [Persona(name, person=True) for name in people[:_MOST_OFFERED]]
    if seating.kind is Kind.REAL_CARDS:
        return waiting
    seated = [bot.id for bot in seating.bots]
    return waiting + [each for each in session.cast() if each.bot and each.bot.id not in seated]


def _known(session: Session) -> list[str]:
    return [each.name for each in session.player.everyone if each.name]


def _is_of_kind(who: Persona, kind: str) -> bool:
    return not kind or (kind == "bot") == bool(who.bot)


def _fitting(session: Session, name: str, among: Sequence[Persona]) -> list[Persona]:
    """Return those who have that name, or a form of it, or who are that kind of animal."""
    names, words = Names(among, session.language), tokens(name)
    seats = names.exactly(name) or [
        seat for seat, each in enumerate(among) if name_key(each.name) == name_key(name)
    ]
    if not seats and len(words) == 1:
        (word,) = words
        seats = names.inflected(word) or names.of_kind(word) or names.nicknamed(word, typos=False)
    return [among[seat] for seat in seats]
