"""The commands about the conversation itself: its words, its past, and leaving it."""

from engine.rules import ROUNDS
from narrator.app.activity_table import ACTIVITIES, can_start
from narrator.app.game_commands import rules
from narrator.dialogue.dialogue import Leave, Reply
from narrator.dialogue.scene import Detour, GoTo
from narrator.dialogue.session import Handler, Session
from narrator.language.lexicon import lexicon, number_in, tokens
from narrator.language.message import QUESTION, Msg, Passage
from narrator.storage import saves
from narrator.understanding.guess import rules_like
from narrator.understanding.mentions import query_in

_RECENT_SENTENCES = 10


def steer(name: str, instead: str = "not-here", activity: str = "") -> Handler:
    """Make a command that the scene's owner obeys. Where it does not, `activity` may be started."""

    def reply(session: Session, _: str) -> Reply:
        scene = session.scene
        if name in scene.detours:
            raise Detour(name)
        agreed = session.commands[name].leaves or not scene.asks_before_leaving
        if activity and agreed and not session.guest:
            raise GoTo(activity)
        return [[Msg(f"answers.{instead}"), *session.open_question()]]

    return reply


def same_deals(session: Session, words: str) -> Reply:
    """Deal the same again, or promise that for later only where it will come."""
    comes = "same-deals" in session.scene.afterwards
    return steer("same-deals", "same-deals-later" if comes else "not-here")(session, words)


def go_to(session: Session, activity: str) -> Reply:
    if can_start(session, activity):
        raise GoTo(activity if activity in ACTIVITIES else "")
    return [[Msg("problems.needs-computer"), *session.open_question()]]


def challenge(session: Session, ids: str) -> Reply:
    raise GoTo("play", bots=ids.split()[: max(ROUNDS) - 1])


def change_table(deed: str = "") -> Handler:
    def reply(session: Session, words: str) -> Reply:
        from narrator.activities.game import setup  # It would delay the first word.

        return setup.change_table(session, words, deed)

    return reply


def undo(session: Session, _: str) -> Reply:
    return [[*session.scene.undo(), *session.open_question()]]


def save(session: Session, _: str) -> Reply:
    failed = session.dialogue.has_warned("play.not-saved")
    return [[Msg("play.not-saved" if failed else "answers.saved")]]


def leave(session: Session, _: str) -> Reply:
    raise Leave


def restore(session: Session, _: str) -> Reply:
    if any(saves.saves_of(session.home.saves, session.player.id)):
        raise GoTo("older")
    return [[Msg("answers.nothing-saved"), *session.open_question()]]


def more(session: Session, _: str) -> Reply:
    labels = lexicon(session.language, "commands").labels
    options = [labels[command] for command in (*session.scene.extras, *session.scene.on_the_arrows)]
    if session.device.interactive and (session.settings.arrows or session.device.traits.draws):
        return [[Msg("answers.more").in_role(QUESTION)]]
    return [[Msg("help.now-choose", options=options)]]


def repeat(session: Session, _: str) -> Reply:
    return [*session.dialogue.transcript.latest] or [session.open_question()]


def history(session: Session, words: str) -> Reply:
    count = number_in(words, session.language) or _RECENT_SENTENCES
    heard = session.dialogue.transcript.heard_by(session.dialogue.audience)
    return [Passage([sentence]) for sentence in heard[-count:]]


def transcript(session: Session, _: str) -> Reply:
    """Write down what was said, but nothing private: anyone may open the file."""
    return [session.device.keep_transcript(session.dialogue.transcript.heard_by(None))]


def define(session: Session, words: str) -> Reply:
    language, terms = session.language, lexicon(session.language, "terms")
    asked = [word.meaning for word in terms.scan(tokens(words)) if word.meaning]
    rest = lexicon(language, "about-a-word", "padding").scan(tokens(words))
    if not asked and all(word.meaning for word in rest):  # as in "what does that mean"
        heard = (
            s.text for passage in session.dialogue.transcript.latest for s in passage.sentences
        )
        found = {word.meaning for text in heard for word in terms.scan(tokens(text))}
        asked = [term for term in terms.labels if term in found][:1]  # The hardest are first.
        return [[Msg(f"glossary.{term}") for term in asked] or [Msg("answers.which-word")]]
    if asked:
        return [[Msg(f"glossary.{asked[0]}")]]
    _, is_a_rule = rules_like(session.line(words))
    return rules(session, words) if is_a_rule else [[Msg("answers.no-meaning")]]


def spell(session: Session, words: str) -> Reply:
    line = session.line(words)
    asking = lexicon(line.language, "about-a-word", "padding")
    idle = {part for word in asking.scan(line.words) if word.meaning for part in word.text.split()}
    typed = [word.strip("?.,!\"'«»") for word in words.split() if not idle.issuperset(tokens(word))]
    if seats := query_in("", line).seats:
        word = line.personas[seats[0]].shown(line.language)
    elif typed:
        word = typed[-1]
    elif line.him is not None:
        word = line.personas[line.him].shown(line.language)
    else:
        return [[Msg("answers.which-word")]]
    letters = (char.upper().strip() or session.label(Msg("prompt.space")) for char in word[:40])
    return [[Msg("answers.spelt", word=word, letters=", ".join(letters))]]


def sounds(session: Session, _: str) -> Reply:
    from narrator.activities.lessons.course import learn_sounds

    learn_sounds(session)
    return [session.open_question()]


def box(session: Session, _: str) -> Reply:
    from narrator.activities.my_box import ask_box

    if session.scene.rules:
        return [[Msg("setup.box-later")]]
    ask_box(session)
    return [session.open_question()]
