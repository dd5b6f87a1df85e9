"""The commands of a room: everyone's chat, and what only the host can do about the guests."""

from collections.abc import Callable

from engine import Problem
from narrator.activities.guests.admission import Admission
from narrator.activities.guests.directions import address_commands, code_of
from narrator.activities.guests.room import Guest, Member, Room, waiting_for
from narrator.activities.people import NameQuestion, checked_names
from narrator.dialogue.dialogue import Reply
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import NONE, Menu, Pick
from narrator.dialogue.session import ANYONE, HOST, Command, Handler, Session, Then
from narrator.language.lexicon import lexicon, tokens
from narrator.language.message import Msg, complaint
from narrator.language.names import name_key
from narrator.language.persona import Persona
from narrator.storage.host_address import new_code, store_endpoint
from narrator.understanding.mentions import query_in
from narrator.understanding.names import named

EVERYONES = ("waiting", "say")
HOSTS = (
    "address",
    "qr",
    "spell-code",
    "spell-address",
    "stand-in",
    "reseat",
    "rename",
    "remove",
    "new-code",
)
_FRIENDLY = ("talk", "cheer")
_PHRASES = ("phrase-hello", "phrase-well-played", "phrase-moment", "phrase-thanks")


def room_commands(room: Room, member: Member) -> dict[str, Command]:
    def say(session: Session, words: str) -> Reply:
        line: object = words
        if not words:
            phrase = ask(session, Menu(Msg("guests.say-what"), *_PHRASES, "back", default="back"))
            if phrase == "back":
                return [session.open_question()]
            line = Msg(f"guests.{phrase}")
        if not member.may_chat():
            return [[Msg("guests.chat-later")]]
        for other in room.members(but=member):
            other.hear(Msg("guests.chat", name=member.name, line=line))
        return [[Msg("guests.chat-sent")]]

    def unless_to_a_bot(name: str) -> Handler:
        def reply(session: Session, words: str) -> Reply:
            line = session.line(session.typed)
            seats = query_in("", line).seats
            if seats and line.personas[seats[0]].bot:
                return usual[name].run(session, words)
            return say(session, line.text)

        return reply

    usual = member.session.commands
    return {
        "say": Command(say, ANYONE, takes_words=True, verbatim=True),
        # Here, friendly words are for the people at the table.
        **{name: Command(unless_to_a_bot(name), ANYONE, takes_words=True) for name in _FRIENDLY},
        "waiting": Command(lambda session, _: [[waiting_for(room, member)]], ANYONE),
    }


class HostCommands:
    def __init__(self, room: Room, admission: Admission) -> None:
        self._room, self._admission = room, admission

    def commands(self) -> dict[str, Command]:
        about_a_guest = {
            "stand-in": self._stand_in,
            "reseat": self._reseat,
            "rename": self._rename,
            "remove": self._remove,
        }
        return {
            **address_commands(lambda: self._room.endpoint),
            "new-code": Command(self._new_code, HOST, then=Then.REST),
            **{name: self._about_a_guest(act) for name, act in about_a_guest.items()},
        }

    def _about_a_guest(self, act: Callable[[Session, Guest, str], Msg]) -> Command:
        def reply(session: Session, words: str) -> Reply:
            guests, parts = [*self._room.guests], words.split()
            if not guests:
                return [[Msg("guests.none")]]
            personas = [Persona(guest.name) for guest in guests]
            joints = lexicon(session.language, "renaming")
            joint = next(
                (n for n, p in enumerate(parts) if n and joints.whole(tokens(p))), len(parts)
            )
            found = named(words, personas, session.language) if words else []
            rest = "" if found else " ".join(parts[joint + 1 :])
            found = found or named(" ".join(parts[:joint]), personas, session.language)
            if not words and act == self._stand_in:
                found = [
                    n for n, guest in enumerate(guests) if not (guest.present or guest.stand_in)
                ]
            if len(found) != 1:
                names = [guest.name for guest in guests]
                found = [ask(session, Pick(Msg("guests.which"), names, personas))]
            if found[0] == NONE:
                return [[Msg("prompt.never-mind")]]
            told = act(session, guests[found[0]], rest)
            if self._room.playing and self._room.table:
                self._room.table.save()
            self._room.advance()
            return [[told]]

        return Command(reply, HOST, takes_words=True, verbatim=True, then=Then.REST)

    def _stand_in(self, session: Session, guest: Guest, _: str) -> Msg:
        with self._room.lock:
            if guest.present:
                return Msg("guests.is-here", name=guest.name)
            guest.stand_in = guest.missed = True
        return self._announced(Msg("guests.stood-in", name=guest.name))

    def _reseat(self, session: Session, guest: Guest, _: str) -> Msg:
        guest.key, guest.missed = "", True  # So that all hear who has taken the seat.
        guest.device.dismiss("moved")
        return Msg("guests.reseated", name=guest.name)

    def _rename(self, session: Session, guest: Guest, new: str) -> Msg:
        room, old = self._room, guest.name
        new = new or ask(session, NameQuestion(Msg("guests.new-name", usual=old), old, [], 1))[0]
        try:
            room.rename(guest, *checked_names([new]))
        except Problem as problem:
            return complaint(problem)
        guest.known_as.add(name_key(guest.name))
        guest.device.tell_name(guest.name)
        return self._announced(Msg("guests.renamed", name=old, word=guest.name))

    def _remove(self, session: Session, guest: Guest, _: str) -> Msg:
        self._admission.removed.add(guest.key)
        self._room.dismiss(guest, "removed")
        self._announced(Msg("guests.left", name=guest.name))
        return Msg("guests.removed", name=guest.name)

    def _new_code(self, session: Session, _: str) -> Reply:
        room = self._room
        room.endpoint = room.endpoint._replace(code=new_code())
        store_endpoint(session.home, room.endpoint)
        if room.playing and room.table:
            room.table.save()
        return [[Msg("guests.new-code"), *code_of(session, room.endpoint)]]

    def _announced(self, message: Msg) -> Msg:
        self._room.tell(message, but=self._room.host)
        return message
