"""The replies to the commands that ask about the game, the rules or the scenery."""

from narrator.activities.rules import explain, rule_for
from narrator.dialogue.dialogue import Reply
from narrator.dialogue.prompt import obey
from narrator.dialogue.session import Handler, Session
from narrator.language.catalogue import ENGLISH, page
from narrator.language.lexicon import lexicon, tokens
from narrator.language.message import Msg, Quote
from narrator.language.persona import Persona
from narrator.understanding.intent import Request
from narrator.understanding.mentions import query_in, seats_in, thing_in

_BARE_WHY = 2  # words, as in "why Anna"
_CARD_RULES = {"wolf": "wolf", "dog": "dog", "sheep": "count"}


def fixed(entry: str) -> Handler:
    return lambda session, _: [[Msg(f"answers.{entry}")]]


def about(topic: str) -> Handler:
    def reply(session: Session, words: str) -> Reply:
        # A bare command says whom it is about in its name, as "who robbed me" does.
        name = lexicon(session.language, "commands").labels[topic]
        query = query_in(topic, session.line(words or name))
        if told := session.scene.about(query if words else query._replace(seats=())):
            return [told]
        return [[Msg("answers.no-game")]]

    return reply


def turn(session: Session, words: str) -> Reply:
    follows = session.device.interactive and not (session.question and session.question.idle)
    query = query_in("turn", session.line(words))
    told = session.scene.turn()
    if query.yes_or_no and not session.scene.has_real_cards:
        told = session.scene.about(query) + told
    return [told if follows else told + session.open_question()]


def remember(session: Session, _: str) -> Reply:
    return [session.scene.remember()]


def advise(topic: str) -> Handler:
    def reply(session: Session, words: str) -> Reply:
        if told := session.scene.advise(topic, session.line(words)):
            return [told]
        return [[Msg("coach.name-a-move" if session.scene.personas else "answers.no-game")]]

    return reply


def why(session: Session, words: str) -> Reply:
    """Explain a move that was not advised, the advice, or a bot's move."""
    scene, seats, said = session.scene, seats_in(session.line(words)), tokens(words)
    if lexicon(session.language, "supposing").opening(said, ["why-not"])[0]:
        obey(session, Request("why-not", words))
        return []
    told = scene.why(seats or range(len(scene.personas)), query_in("", session.line(words)).hints)
    unexplained = scene.mover is not None and not seats and told[0].key != "coach.why"
    if unexplained or (scene.advised and (not seats or len(said) <= _BARE_WHY)):
        with scene.privately():
            advice = scene.advise("why-not" if seats else "why", session.line(words))
            session.say(*(advice or told))
        return []
    return [told]


def rules(session: Session, words: str) -> Reply:
    short, session.untold = rule_for(session, words)
    if len(session.untold) > 1 and not session.knows_of_more:
        session.knows_of_more = True
        short.append(Msg("answers.say-more"))
    return [short]


def tell_more(session: Session, _: str) -> Reply:
    rest, session.untold = session.untold, []
    return [rest or [Msg("answers.no-more")]]


def said(session: Session, words: str) -> Reply:
    named = [session.scene.personas[seat] for seat in seats_in(session.line(words))]
    if last := session.dialogue.transcript.last_words.get(named[0].name if named else ""):
        return [last]
    if named:
        return [[Msg("answers.nothing-said", who=named[0])]]
    return [*session.dialogue.transcript.latest]


def trouble(name: str) -> Handler:
    """Make the reply to a family's trouble: comfort, and the way on at this kind of table."""

    def reply(session: Session, _: str) -> Reply:
        scene = session.scene
        ways = ["bots", "real"]
        if scene.personas:
            ways = ["real" if scene.has_real_cards else "bots"]
        keys = [name, *(f"{name}-{way}" for way in ways)]
        return [[Msg(f"answers.{key}") for key in keys if key in page(ENGLISH, "answers")]]

    return reply


def look(session: Session, words: str) -> Reply:
    scene, thing = session.scene, thing_in(session.line(words)) if words else "table"
    seats = seats_in(session.line(words))
    if thing in ("hand", "scores"):
        of_another = {"hand": "holds", "scores": "score"}
        obey(session, Request(of_another[thing] if seats else thing, words))
        return []
    if seats:
        description = Msg("prompt.plain", text=Quote(scene.personas[seats[0]], "description"))
        return [[description, *scene.look_at(seats[0])]]
    if thing not in _CARD_RULES and (absent := _absent(session, words)):
        return [[Msg("prompt.plain", text=Quote(absent[0], "description"))]]
    if thing == "table":
        return [scene.look()]
    card = explain(_CARD_RULES[thing], session.rules)[:1] if thing in _CARD_RULES else []
    return [[Msg(f"answers.look-{thing or 'nothing'}"), *card]]


def address(verb: str) -> Handler:
    def reply(session: Session, words: str) -> Reply:
        from narrator.activities.game.bot_memory import answer_of

        scene, thing = session.scene, thing_in(session.line(words))
        if named := [scene.personas[seat] for seat in seats_in(session.line(words))]:
            who, *others = named
            asker = scene.personas[scene.asker or 0]
            about = lexicon(session.language, "asking-about").scan(tokens(words), ["me"])
            me = [asker] if any(word.meaning for word in about) else []
            subject = next(iter(others or me or _absent(session, words)), None)
            return [[answer_of(session, who, asker, subject)]]
        animal = thing if thing in ("wolf", "dog", "sheep") else "nothing"
        return [[Msg(f"answers.{verb}-{animal}")]]

    return reply


def elsewhere(session: Session, _: str) -> Reply:
    return [[Msg("adventure.elsewhere")]]


def of_the_league(function: str) -> Handler:
    def reply(session: Session, _: str) -> Reply:
        from narrator.activities.league import answers  # It would delay the first word.

        return getattr(answers, function)(session)  # type: ignore[no-any-return]

    return reply


def wins(session: Session, words: str) -> Reply:
    from narrator.activities import report  # It would delay the first word.

    cast = session.cast()
    return report.wins(session, [cast[n] for n in query_in("", session.line(words, cast)).seats])


def of_progress(function: str) -> Handler:
    def reply(session: Session, _: str) -> Reply:
        from narrator.activities import report  # It would delay the first word.

        return getattr(report, function)(session)  # type: ignore[no-any-return]

    return reply


def _absent(session: Session, words: str) -> list[Persona]:
    """Return the characters who are named, and are not at this table."""
    seated = {persona.bot.id for persona in session.scene.personas if persona.bot}
    away = [persona for persona in session.cast() if persona.bot and persona.bot.id not in seated]
    return [away[seat] for seat in query_in("", session.line(words, away)).seats]
