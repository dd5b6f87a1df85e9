"""The words around a question: offers, how to choose, what Tab finishes, and likely replies."""

from typing import TypeVar

from narrator.dialogue.question import Question
from narrator.dialogue.scene import Scene
from narrator.dialogue.session import Session
from narrator.language.lexicon import lexicon
from narrator.language.message import AnswerWord, Msg
from narrator.understanding.guess import rules_like
from narrator.understanding.intent import Answer, Request

T = TypeVar("T")


def offering(session: Session, question: Question[T], intent: Answer[T] | Request) -> Msg:
    """Ask whether this is what was meant."""
    if isinstance(intent, Answer):
        return question.offer(intent.value, session.language)
    if intent.command in ("auto", "say"):
        return Msg(f"prompt.offer-{intent.command}")
    label = lexicon(session.language, "commands").labels[intent.command]
    if intent.command == "rules" and intent.words:
        topics, _ = rules_like(session.line(intent.words, question.personas))
        return Msg("prompt.offer-rule", title=Msg(f"rules.{topics[0]}-title"))
    if intent.command == "change-player" and intent.words:
        return Msg("menu.offer-name", name=intent.words)
    if intent.command == "switch-to" and intent.words:
        label = session.label(AnswerWord(intent.words))
    return Msg("prompt.did-you-mean", near=label)


def has_arrows(session: Session) -> bool:
    return session.settings.arrows and not session.device.traits.draws


def how_to_choose(session: Session, question: Question[T]) -> Msg:
    """Name the choices, for someone who seems lost."""
    key = "prompt.use-arrows" if has_arrows(session) else "help.now-choose"
    return Msg(key, options=_labels(session, question))


def vocabulary(session: Session, question: Question[T]) -> list[str]:
    """Return what Tab can finish, the question's own words first."""
    own = question.vocabulary(session.language) or _labels(session, question)
    commands = lexicon(session.language, "commands").labels.values()
    return list(dict.fromkeys([*own, *commands]))


def prepare_replies(session: Session, question: Question[T]) -> None:
    """Have the voice ready with the first sentence of each likely reply."""
    if session.device.interactive and session.settings.voice:
        dialogue = session.dialogue
        likely = question.likely_replies() + _likely_answers(session.scene)
        replies = [dialogue.phrasing.foresee(message, dialogue.audience) for message in likely]
        session.device.prepare([sentences[0] for sentences in replies if sentences])


def _likely_answers(scene: Scene) -> list[Msg]:
    """Return how the answers to the common questions begin."""
    if not scene.personas:
        return []
    answers = scene.scores(), scene.look(), scene.hand(), scene.remember()
    return [answer[0] for answer in answers if answer]


def _labels(session: Session, question: Question[T]) -> list[str]:
    return [session.label(label) for label, _ in question.choices]
