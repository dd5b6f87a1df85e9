"""What the bots bring to a table from earlier games, and what they say when talked to."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from sqlite3 import Connection

from narrator.activities.progress.impressions import noticed, read_notes
from narrator.activities.progress.scoring import up_to_date
from narrator.dialogue.session import Session
from narrator.language.message import Msg, Quote
from narrator.language.persona import Persona
from narrator.language.phrasing import Heard
from narrator.storage import opponents
from narrator.storage.database import Database
from narrator.table.lineup import Lineup
from narrator.telling.banter import STREAK, PastWithBot
from personalities.profile import ANYONE, about
from personalities.text.plain import slug


@contextmanager
def meeting(session: Session, lineup: Lineup) -> Iterator[list[PastWithBot]]:
    """Yield each bot's past with each person. Within it, bots avoid lines heard lately."""
    if not any(persona.bot for persona in lineup.personas):
        yield []
        return
    people, database = [lineup.personas[seat] for seat in lineup.people], up_to_date(session)
    keys = [person.id or "" for person in people]
    session.dialogue.phrasing.heard = Heard(database.read(lambda db: opponents.heard_by(db, keys)))
    try:
        yield pasts(database, lineup.personas, people)
    finally:
        marks = session.dialogue.phrasing.heard.marks
        database.write(lambda db: opponents.keep_heard(db, keys, marks))


def pasts(
    database: Database, bots: Sequence[Persona], people: Sequence[Persona]
) -> list[PastWithBot]:
    def read(db: Connection) -> Iterator[PastWithBot]:
        for who, person in ((who, person) for who in bots for person in people):
            if who.bot:
                past = opponents.rivalry(db, person.id or "", who.bot.id, STREAK)
                impression, record = read_notes(opponents.notes_on(db, person.id or "", who.bot.id))
                latest = [(bool(lost), bool(won)) for won, lost in past.latest]
                traits = noticed(impression, record) if impression else []
                yield PastWithBot(who, person, past.games, (past.lost, past.won), latest, traits)

    return database.read(lambda db: [*read(db)])


def answer_of(session: Session, who: Persona, asker: Persona, subject: Persona | None) -> Msg:
    if not who.bot:
        return Msg("answers.ask-them", who=who)
    known = []
    if not session.guest:
        known = pasts(up_to_date(session), [who], [session.player.recognised(asker)])
    past = [quote for past_with_bot in known for kind in past_with_bot.remarks for quote in kind]
    chat = [Quote(who, "chat", asker)]
    if subject is None or subject is who:
        wanted = [chat + past]
    elif subject is asker:
        wanted = [past, [Quote(who, about(ANYONE), asker)], chat]
    else:
        names = [subject.bot.id, subject.bot.name] if subject.bot else [subject.name]
        wanted = [*([Quote(who, about(slug(name)), subject)] for name in (*names, ANYONE)), chat]
    heard = session.dialogue.phrasing.heard
    for quotes in wanted:
        if quote := heard.freshest(quotes, session.language, only_new=False):
            return Msg("answers.says", speaker=who, line=quote)
    return Msg("answers.smiles", who=who)
