"""The one prompt loop: ask, and obey commands, until there is an answer."""

import time
from collections.abc import Mapping
from contextlib import nullcontext, suppress
from dataclasses import replace
from typing import Generic, TypeGuard, TypeVar

from narrator.devices.device import Input, Key, Late, Prompt
from narrator.dialogue.arrow_choices import (
    ArrowChoices,
    arrow_choices,
    guarded,
    other_choices,
    prompt_for,
)
from narrator.dialogue.prompt_words import (
    has_arrows,
    how_to_choose,
    offering,
    prepare_replies,
    vocabulary,
)
from narrator.dialogue.question import Menu, Question
from narrator.dialogue.scene import COACHING
from narrator.dialogue.session import Session, Then
from narrator.language.message import QUESTION, SETTING, Msg
from narrator.telling.private_answers import TOPICS
from narrator.understanding.exact import exact_command
from narrator.understanding.guess import corrected
from narrator.understanding.intent import (
    Answer,
    Intent,
    NotUnderstood,
    Offer,
    Pending,
    Refused,
    Request,
    Several,
)
from narrator.understanding.line import Line
from narrator.understanding.understand import understand

T = TypeVar("T")
HELD_KEY = 0.7  # seconds within which a held Enter repeats; X11 waits 0.66 before the first
_MISSES = 2  # in a row, after which the choices are read out


def ask(session: Session, question: Question[T], *, for_a_pipe: T | None = None) -> T:
    """Return the answer. With `for_a_pipe`, only a person is asked, and that is a pipe's answer."""
    if for_a_pipe is not None and not session.device.interactive:
        return for_a_pipe
    with session.showing(question=question):
        return _Exchange(session, question).answer()


def confirm(
    session: Session,
    message: Msg,
    *,
    default: bool = True,
    for_a_pipe: str | None = None,
    **also: str,
) -> bool:
    menu = Menu(message, "yes", "no", default="yes" if default else "no", **also)
    return ask(session, menu, for_a_pipe=for_a_pipe) == "yes"


def obey(session: Session, request: Request, *, aside: bool = False) -> None:
    """Run a command, and say its reply. A setting's confirmation is always an aside."""
    command = session.commands[request.command]
    if request.command != "tell-more":
        session.untold = []
    with session.scene.privately() if command.private else nullcontext():
        reply = command.run(session, request.words)
        role = SETTING if command.then is Then.GO_ON else ""
        with session.dialogue.aside(role) if aside or role else nullcontext():
            session.tell(reply)


def _is_auto(intent: object) -> TypeGuard[Request]:
    return isinstance(intent, Request) and intent.command == "auto"


def _only_asks(intent: object) -> bool:
    """Return whether it is a question about the table, after which an offer still stands."""
    return isinstance(intent, Request) and intent.command in (*TOPICS, "hand", "scores")


class _Exchange(Generic[T]):
    """One question, and all that is said until it is answered."""

    def __init__(self, session: Session, question: Question[T]) -> None:
        self._session, self._question = session, question
        self._offer: Offer[T] | None = None
        self._request: Request | None = None  # if the last line was one
        self._interrupted: Key | None = None
        self._last_line = ""
        self._misses = self._enters = 0  # in a row
        self._doubted = False  # It was not plain which word an `oops` meant.

    def answer(self) -> T:
        session, question = self._session, self._question
        session.dialogue.say_news()
        if not session.pending and (session.device.interactive or not question.idle):
            session.say(question.ask)
        unasked = bool(session.pending)
        prepare_replies(session, question)
        while True:
            try:
                if unasked and not session.pending:
                    unasked = False
                    self._ask_after_a_request()
                intent = self._waiting() if session.pending else self._listen()
                if _is_auto(intent) or isinstance(intent, Answer):
                    session.untold = []
                if _is_auto(intent):
                    return question.auto()
                if isinstance(intent, Answer):
                    session.pending.extendleft(
                        Pending(Answer(v), question.turn) for v in intent.then[::-1]
                    )
                    return intent.value
                self._misses = 0
                self._act_on(intent)
            except NotUnderstood:
                self._miss()
            except Refused as refusal:
                self._slip(refusal.message, *([question.ask] if refusal.ask_again else []))
            session.dialogue.say_news()

    def _ask_after_a_request(self) -> None:
        """Ask the question, if the last piece of a line did not answer it."""
        if self._request and not (self._offer or self._session.device.interactive):
            self._session.say(self._question.ask)

    def _act_on(self, intent: Offer[T] | Request | None) -> None:
        session = self._session
        session.player.catch_up()  # This line may be the last.
        if isinstance(intent, Request):
            self._obey(intent)
        elif isinstance(intent, Offer):
            if isinstance(intent.intent, Request):  # One yes must cover both doubts.
                asked: Request | Offer[T] = guarded(session, intent.intent)
                intent = asked if isinstance(asked, Offer) else intent
            self._offer = intent
            session.pending.clear()
            self._question.interposed = intent.ask or offering(
                session, self._question, intent.intent
            )
            session.say(self._question.interposed.in_role(QUESTION))
        elif not session.device.speaking and not session.pending:
            session.say(self._question.ask, aside=True)

    def _obey(self, request: Request) -> None:
        """Obey, and lead back to the open question. One key never costs the story."""
        session, by_key = self._session, self._interrupted is not None
        self._request, then = request, session.commands[request.command].then
        obey(session, request, aside=by_key and request.command not in COACHING)
        if not session.device.interactive or session.pending or then is Then.REST:
            return
        if not session.dialogue.transcript.ends_in_question:
            if by_key or then is Then.GO_ON:
                session.device.go_on()
            again = [] if self._question.idle else session.open_question()
            session.say(*again, aside=True)

    def _waiting(self) -> Intent[T]:
        """Understand the next piece of a line that held several."""
        piece, turn, certain = self._session.pending.popleft()
        try:
            intent = piece if isinstance(piece, Answer) else self._understand(piece)
        except NotUnderstood:
            raise Refused(Msg("prompt.piece-not-understood", word=piece)) from None
        if isinstance(intent, Answer) or _is_auto(intent):
            if turn != self._question.turn:
                return None
            return intent if certain else Offer(intent)
        return intent

    def _listen(self) -> Intent[T]:
        session, question = self._session, self._question
        offer, request = self._offer, self._request
        more = request if request and request.command == "more" else None
        stops = other_choices(session, more) if more else arrow_choices(session, question, offer)
        self._offer = self._request = None
        screen = "offer" if offer else question.screen
        line = self._read(stops, "more" if more else screen)
        interposed, question.interposed = question.interposed, None
        resting = request is not None and request.command in ("wait", "more")
        self._enters = self._enters + 1 if line == "" else 0
        if line == "" and (question.default is None or resting or offer):
            is_lost = self._enters > 1 and session.device.interactive and not question.idle
            if is_lost and has_arrows(session):
                raise Refused(how_to_choose(session, question))
            return None
        if isinstance(line, Late):
            return self._late(line.text)
        session.device.hush()
        if isinstance(line, Key):
            if offer and line.command != "more":
                self._offer, question.interposed = offer, interposed
            request = Request(*line.command.split())
            return guarded(session, request) if session.guest else request
        if isinstance(line, int):
            return stops[line][1] if 0 <= line < len(stops) else None
        if not line and question.default is not None:
            return Answer(question.default)
        intent = self._typed(line, offer, request)
        if offer and isinstance(offer.intent, Answer) and _only_asks(intent):
            self._offer, question.interposed = offer, interposed
        return intent

    def _typed(self, line: str, offer: Offer[T] | None, request: Request | None) -> Intent[T]:
        """Understand a typed line, in the light of the offer or the request before it."""
        session, last = self._session, self._last_line
        self._last_line = line
        # A player may be called Auto: the second time that it is said, it is the command.
        if offer and line == last and (command := exact_command(self._line(line))):
            return guarded(session, command, line)
        if session.untold and exact_command(self._line(line)) == Request("more"):
            return Request("tell-more")
        if (offer or self._misses) and (mended := corrected(line, self._line(last))):
            self._last_line, sure = mended
            self._doubted |= not sure
            intent = self._understand(self._last_line)
            return Offer(intent) if self._doubted and isinstance(intent, Answer) else intent
        self._doubted = False
        intent = self._understand(line, self._replies(offer, request))
        return request if request and intent == Request("again") else intent

    def _replies(self, offer: Offer[T] | None, request: Request | None) -> dict[str, Intent[T]]:
        """Return what a yes, a no and the like mean, after what has just been said."""
        if offer:
            return {"yes": offer.intent, "advice": offer.intent, "no": None, "back": None}
        command = request.command if request else ""
        if command == "more":
            return {"back": None, "no": None}
        if not (self._question.is_a_move and self._session.scene.advised):
            return {}
        advised = Answer(self._question.auto())
        if command in ("hint", "why"):
            return {"yes": advised, "advice": advised, "no": None}
        return dict.fromkeys(("yes", "advice"), Offer(advised))  # More has been said since.

    def _read(self, stops: ArrowChoices[T], screen: str) -> Input:
        session, question = self._session, self._question

        def in_short(prompt: Prompt) -> Prompt:
            last, cue = question.in_short(session.dialogue.phrasing, prompt.history)
            if session.device.traits.draws:  # It has room for the whole of it.
                (asked,) = [Msg("answers.more")] if screen == "more" else session.open_question()
                last = session.dialogue.as_asked(asked)
            return prompt._replace(question=last, cue=last if screen == "offer" and last else cue)

        prompt = prompt_for(session, question, stops, screen)
        prompt = prompt._replace(words=vocabulary(session, question))
        while True:
            line = session.read(prompt._replace(interrupted=self._interrupted), in_short)
            self._interrupted = line if isinstance(line, Key) else None
            if line != "" or time.monotonic() >= question.not_before:
                return line
            question.not_before = time.monotonic() + HELD_KEY

    def _late(self, text: str) -> Intent[T]:
        """Take a line that was typed for an earlier prompt. It may ask, but not answer."""
        with suppress(NotUnderstood):
            intent = understand(self._line(text), self._question)
            if isinstance(intent, Request) and not _is_auto(intent):
                return guarded(self._session, intent, text)
        raise Refused(Msg("problems.stale-move"))

    def _understand(self, text: str, replies: Mapping[str, Intent[T]] = {}) -> Intent[T]:
        session = self._session
        session.typed = text
        intent = understand(replace(self._line(text), replies=replies), self._question)
        if isinstance(intent, Several):
            turn = self._question.turn = self._question.turn or object()
            session.pending.extendleft(
                Pending(p, turn, intent.certain) for p in intent.pieces[::-1]
            )
            return self._waiting()
        agreed = intent is replies.get("yes")  # Its doubt has been asked already.
        if isinstance(intent, Request) and not agreed:
            return guarded(session, intent, text)
        return intent

    def _line(self, text: str) -> Line:
        return self._session.line(text, self._question.personas)

    def _miss(self) -> None:
        """Say that the line was not understood. The second time, name the choices too."""
        session, question = self._session, self._question
        self._misses += 1
        choices = [how_to_choose(session, question)] if self._misses >= _MISSES else []
        self._slip(Msg("prompt.not-understood"), *choices, question.ask)

    def _slip(self, message: Msg, *more: Msg) -> None:
        self._session.pending.clear()
        self._session.say(message.with_cue("slip"), *more, aside=True)
