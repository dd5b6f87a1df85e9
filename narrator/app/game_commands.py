"""The replies to the commands that ask about the game, the rules or the scenery."""

from narrator.activities.lessons.rules_aloud import rule_for
from narrator.dialogue.dialogue import Reply
from narrator.dialogue.prompt import obey
from narrator.dialogue.session import Handler, Session
from narrator.language.catalogue import ENGLISH, page
from narrator.language.lexicon import lexicon, tokens
from narrator.language.message import Msg, Quote
from narrator.language.persona import Persona
from narrator.rulebook.topics import explain
from narrator.understanding.intent import Request
from narrator.understanding.mentions import query_in
from narrator.understanding.names import named

_BARE_WHY = 2  # words, as in "why Anna"
_OF_THE_GAME = ("hand", "scores", "table", "me")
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
    verdict = (
        session.scene.about(query) if query.yes_or_no and not session.scene.has_real_cards else []
    )
    return [verdict + session.scene.turn() + ([] if follows else session.open_question())]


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
    scene, seats, said = session.scene, _seats(session, words), tokens(words)
    if lexicon(session.language, "supposing").opening(said, ["why-not"])[0]:
        obey(session, Request("why-not", words))
        return []
    told = scene.why(seats or range(len(scene.personas)), query_in("", session.line(words)).hints)
    unexplained = scene.mover is not None and not seats and told[0].key != "coach.why"
    if unexplained or (scene.advised and (not seats or len(said) <= _BARE_WHY)):
        with scene.privately():
            session.say(*scene.advise("why-not" if seats else "why", session.line(words)) or told)
        return []
    return [told]


def rules(session: Session, words: str) -> Reply:
    short, session.untold = rule_for(session, words)
    teach = session.untold[1:] and not session.knows_of_more
    session.knows_of_more |= bool(teach)
    return [[*short, Msg("answers.say-more")] if teach else short]


def tell_more(session: Session, _: str) -> Reply:
    rest, session.untold = session.untold, []
    return [rest or [Msg("answers.no-more")]]


def said(session: Session, words: str) -> Reply:
    named = [session.scene.personas[seat] for seat in _seats(session, words)]
    if last := session.dialogue.transcript.last_words.get(named[0].name if named else ""):
        return [last]
    return (
        [[Msg("answers.nothing-said", who=named[0])]]
        if named
        else [*session.dialogue.transcript.latest]
    )


def trouble(name: str) -> Handler:
    """Make the reply to a family's trouble: comfort, and the way on at this kind of table."""

    def reply(session: Session, _: str) -> Reply:
        scene = session.scene
        ways = (
            ["real"] if scene.has_real_cards else ["bots"] if scene.personas else ["bots", "real"]
        )
        keys = [name, *(f"{name}-{way}" for way in ways)]
        return [[Msg(f"answers.{key}") for key in keys if key in page(ENGLISH, "answers")]]

    return reply


def look(session: Session, words: str) -> Reply:
    scene, thing = session.scene, _thing(session, words) if words else "table"
    seats = _seats(session, words)
    if scene.place and words and not (seats or (thing in _OF_THE_GAME and scene.under_way)):
        return _in_the_story(session, "look", words)
    if thing in ("hand", "scores"):
        obey(
            session,
            Request({"hand": "holds", "scores": "score"}[thing] if seats else thing, words),
        )
        return []
    for seat in seats:
        description = Msg("prompt.plain", text=Quote(scene.personas[seat], "description"))
        return [[description, *scene.look_at(seat)]]
    if thing == "table":
        return [scene.look()]
    card = explain(_CARD_RULES[thing], session.rules)[:1] if thing in _CARD_RULES else []
    return [[Msg(f"answers.look-{thing or 'nothing'}"), *card]]


def address(verb: str) -> Handler:
    def reply(session: Session, words: str) -> Reply:
        from narrator.activities.game.bot_memory import answer_of

        scene, thing = session.scene, _thing(session, words)
        if scene.place:
            return _in_the_story(session, verb, words)
        if named := [scene.personas[seat] for seat in _seats(session, words)]:
            who, *others = named
            asker = scene.personas[scene.asker or 0]
            about = lexicon(session.language, "asking-about").scan(tokens(words), ["me"])
            me = [asker] * any(word.meaning for word in about)
            subject = next(iter(others or me or _absent(session, words)), None)
            return [[answer_of(session, who, asker, subject)]]
        animal = thing if thing in ("wolf", "dog", "sheep") else "nothing"
        return [[Msg(f"answers.{verb}-{animal}")]]

    return reply


def pastime(name: str) -> Handler:
    def reply(session: Session, words: str) -> Reply:
        return (
            _in_the_story(session, name, "") if session.scene.place else fixed(name)(session, words)
        )

    return reply


def story(session: Session, words: str) -> Reply:
    place = session.scene.place
    return place.answer(words) if place else [[Msg("adventure.elsewhere")]]


def _in_the_story(session: Session, command: str, words: str) -> Reply:
    """Put the command's name back, for the place to read the line whole."""
    return story(session, f"{lexicon(session.language, 'commands').labels[command]} {words}")


def inventory(session: Session, _: str) -> Reply:
    scene = session.scene
    bag = scene.place.about("inventory") if scene.place else []
    return [*bag, scene.hand()] if scene.under_way or not bag else bag


def of_the_place(topic: str) -> Handler:
    def reply(session: Session, _: str) -> Reply:
        place = session.scene.place
        return place.about(topic) if place else [[Msg("adventure.elsewhere")]]

    return reply


def of_the_league(function: str) -> Handler:
    def reply(session: Session, _: str) -> Reply:
        from narrator.activities.league import answers  # It would delay the first word.

        return [getattr(answers, function)(session)]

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


def _seats(session: Session, words: str) -> list[int]:
    line = session.line(words)
    last_word = named(line.words[-1], line.personas, line.language) if line.words else []
    begun = last_word if len(line.words) < 3 and not _thing(session, words) else []
    return [*query_in("", line).seats] or begun


def _thing(session: Session, words: str) -> str | None:
    found = lexicon(session.language, "things").scan(tokens(words))
    return next((word.meaning for word in found if word.meaning), None)
