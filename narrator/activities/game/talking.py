"""What a bot says when it is talked to, or asked about someone."""

from narrator.activities.bookkeeping import database_of
from narrator.activities.game.acquaintance import acquaintances
from narrator.dialogue.dialogue import Dialogue
from narrator.language.message import Msg, Quote
from narrator.language.persona import Persona
from personalities.occasions import ANYONE, about
from personalities.text import slug


def answer_of(dialogue: Dialogue, who: Persona, asker: Persona, subject: Persona | None) -> Msg:
    known = [] if dialogue.guest else acquaintances(database_of(dialogue), [who], [asker])
    past = [quote for acquaintance in known for kind in acquaintance.remarks for quote in kind]
    chat = [Quote(who, "chat", asker)]
    if subject is None or subject is who:
        wanted = [chat + past]
    elif subject is asker:
        wanted = [past, [Quote(who, about(ANYONE), asker)], chat]
    else:
        names = [subject.bot.id, subject.bot.name] if subject.bot else [subject.name]
        wanted = [*([Quote(who, about(slug(name)), subject)] for name in (*names, ANYONE)), chat]
    for quotes in wanted:
        if quote := dialogue.phrasing.heard.freshest(quotes, dialogue.language, only_new=False):
            return Msg("answers.says", speaker=who, line=quote)
    return Msg("answers.smiles", who=who)
