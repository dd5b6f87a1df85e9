"""Types one line into the real prompt loop, and notes what comes of it, changing nothing."""

import time
from typing import NamedTuple
from unittest.mock import patch

from narrator.activities.rules import topics
from narrator.dialogue import prompt
from narrator.understanding.intent import Answer, Offer, Request

# These only answer, and may hand the line on to the rule book, so they are really run.
_RUN = [
    "rules",
    "why",
    "hint",
    "what-if",
    "why-not",
    "chances",
    "define",
    "hand-size",
    "score",
    "leader",
    "trailing",
    "round",
    "dealer",
    "seating",
    "in-play",
    "passed",
    "given",
    "robbed",
    "took",
    "holds",
    "recap",
    "last-round",
    "show-cards",
    "dealt",
    "last-move",
]
_FRIENDLY = ("talk", "cheer")  # Among guests they may be chat.


_UNSURE = Request("remark")


class Outcome(NamedTuple):
    intents: list  # each an Answer, a Request or an Offer, with a rule as Request("rule", topic)
    seconds: float


class _NextPrompt(BaseException):
    pass


def hear(session, text):
    question, intents, said, times = session.question, [], [], []
    exchange, lines, obey = prompt._Exchange(session, question), [text], prompt.obey

    def read(*_):
        times.append(time.process_time())
        if not lines:
            raise _NextPrompt
        said.clear()
        return lines.pop()

    def note(_, request, **how):
        times.append(time.process_time())
        if request.command in _RUN or (request.command in _FRIENDLY and session.scene.has_guests):
            with patch.object(prompt, "obey", obey):
                obey(session, request)
            request = _as_answered(request, said)
        if request.command != "remark":
            intents.append(request)

    def act_on(intent):
        prompt._Exchange._act_on(exchange, intent)
        offers.extend(filter(None, [exchange._offer]))

    def is_auto(intent):
        autos.append(getattr(intent, "command", "") == "auto")
        return autos[-1]

    offers, autos, exchange._act_on = [], [], act_on
    with (
        patch.object(session.dialogue, "read", read),
        patch.object(session.dialogue, "say", say := lambda *m, **_: said.extend(m)),
        patch.object(session, "say", say),
        patch.object(prompt, "obey", note),
        patch.object(prompt, "_is_auto", is_auto),
    ):
        try:
            value = exchange.answer()
            intents.append(Request("auto") if autos[-1] else Answer(value))
            times.append(time.process_time())
        except _NextPrompt:
            for offer in offers[-1:]:
                intents.append(Offer(_as_offered(session, offer.intent, obey, said)))
    session.pending.clear()
    question.interposed = None
    return Outcome(intents, times[1] - times[0])


def _as_answered(request, said):
    """Return the rule that was told, if any, in place of the request."""
    keys = [message.key for message in said]
    if "rules.not-sure" in keys:
        return _UNSURE
    if {"guests.chat-sent", "guests.chat-later"} & {*keys}:
        return Request("say")
    told = [key.removeprefix("rules.") for key in keys if key.startswith("rules.")]
    named = [topic for topic in topics() if told and f"{told[0]}-".startswith(f"{topic}-")]
    return Request("rule", max(named, key=len)) if named else request


def _as_offered(session, intent, obey, said):
    if isinstance(intent, Request) and intent.command == "rules":
        said.clear()
        obey(session, intent)
        return _as_answered(intent, said)
    return intent
