"""The commands that everyone in a room has: chat, and asking whom we wait for."""

from narrator.activities.guests.members import Member
from narrator.activities.guests.room import Room
from narrator.activities.guests.waiting import waiting_for
from narrator.dialogue.dialogue import Reply
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Menu
from narrator.dialogue.session import ANYONE, Command, Handler, Session
from narrator.language.message import Msg
from narrator.understanding.mentions import query_in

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
