"""A chapter's lines: who says each, and what it waits for, in the story or at the cards.

What happens at the cards comes from the player's own view, so a line can give nothing away.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from engine import Card, Problem
from engine.events import Attacked, Called, Counted, Dealt, Event, Passed
from engine.rules import leaders
from narrator.language.lexicon import tokens
from personalities.profile import PLACEHOLDER
from personalities.text.node import Node
from personalities.text.plain import slug

MAX_LINE = 400
When = frozenset[tuple[str, bool]]  # facts, each with whether it must hold or must not
_GIFTS = {
    Card.WOLF: ["wolf"],
    Card.DOG: ["dog"],
    Card.SHEEP1: ["sheep"],
    Card.SHEEP2: ["sheep"],
    Card.SHEEP3: ["sheep", "three"],
}


class Speech(NamedTuple):
    speaker: str  # a bot's id, or nothing for the narrator
    text: str
    when: When = frozenset()


Lines = Sequence[Speech]


def holds(when: When, facts: Collection[str]) -> bool:
    return all((fact in facts) == wanted for fact, wanted in when)


def true_lines(passage: Lines, facts: Collection[str]) -> list[Speech]:
    return [speech for speech in passage if holds(speech.when, facts)]


class LineReader:
    """Reads lines, and keeps each fact that they name, to be checked when all files are read."""

    def __init__(self, speakers: Sequence[str]) -> None:
        self._speakers = speakers
        self.facts: list[Node] = []

    def when(self, node: Node, also: Collection[str] = ()) -> When:
        """Read a condition such as `bell, no won gate`. `also` are facts that need no check."""
        facts = [(slug(item.text()), item.line) for item in node.words()]
        named = [(fact.removeprefix("no-"), fact[:3] != "no-", line) for fact, line in facts]
        self.facts += [Node(fact, line) for fact, _, line in named if fact not in also]
        return frozenset((fact, wanted) for fact, wanted, _ in named)

    def passage(self, node: Node, also: Collection[str] = ()) -> Lines:
        return [*self._speeches(node, frozenset(), also)]

    def _speeches(self, node: Node, when: When, also: Collection[str]) -> Iterator[Speech]:
        if not isinstance(node.value, dict):
            for item in node.items():
                if isinstance(item.value, dict):
                    yield from self._speeches(item, when, also)
                elif text := text_of(item):
                    yield Speech("", text, when)
            return
        for key, item in node.value.items():
            if key.startswith("if-"):
                condition = self.when(
                    Node(key.removeprefix("if-").replace("-", " "), item.line), also
                )
                yield from self._speeches(item, when | condition, also)
            elif key in self._speakers:
                yield Speech(key, text_of(item), when)
            else:
                raise Problem("unknown-speaker", line=item.line, known=self._speakers or ["-"])


def text_of(node: Node) -> str:
    def tidy(match: re.Match[str]) -> str:
        if slug(match[1]) != "name":
            raise Problem("unknown-placeholder", line=node.line, word=match[0], near="{name}")
        return "{name}"

    if len(text := node.text()) > MAX_LINE:
        raise Problem("long-line", line=node.line, limit=MAX_LINE)
    return PLACEHOLDER.sub(tidy, text)


def spellings(node: Node) -> tuple[str, ...]:
    """Read the ways to type a thing or a deed. The first is the one that is read out."""
    listed = tuple(part.strip() for item in node.items() for part in item.text().split(","))
    if not all(tokens(word) for spelling in listed for word in spelling.split() or [""]):
        raise Problem("thing-name", word=", ".join(listed), line=node.line)
    return listed


def possible_happenings(bots: Sequence[str]) -> set[str]:
    everyone = ["you", *bots]
    facts = {"quiet-night"}
    for who in everyone:
        facts |= _facts(who, "lead") | _facts(who, "rest")
        for whom in everyone:
            facts |= _facts(who, "rob", whom) | _facts(who, "stop", whom)
    return facts.union(*(_gift(whom, card) for whom in bots for card in Card))


def line_after(
    lines: Lines, events: Sequence[Event], bots: Sequence[str], facts: Collection[str]
) -> Speech | None:
    """Return the line for the last event, if it has one. A round has at most one, said once."""
    unsaid, line, told = [*lines], None, False
    for event in events:
        told, line = told and not isinstance(event, Dealt), None
        now = set().union(*_happened(event, ["you", *bots]))
        if not (told):
            for speech in unsaid:
                due = any(fact in now for fact, _ in speech.when) or isinstance(event, Counted)
                if due and holds(speech.when, {*facts, *now}):
                    line, told = speech, True
                    unsaid.remove(speech)
                    break
    return line


def _happened(event: Event, seated: Sequence[str]) -> Iterator[set[str]]:
    match event:
        case Passed(0, _, left, right):
            yield _gift(seated[1], left) | _gift(seated[-1], right)
        case Called(wolves) if not any(wolves):
            yield {"quiet-night"}
        case Attacked(seat, None):
            yield _facts(seated[seat], "rest")
        case Attacked(seat, int(target), True):
            yield _facts(seated[target], "stop", seated[seat])
        case Attacked(seat, int(target), taken=True):
            yield _facts(seated[seat], "rob", seated[target])
        case Counted(_, scores) if len(ahead := leaders(scores)) == 1:
            yield _facts(seated[ahead[0]], "lead")


def _gift(whom: str, card: Card) -> set[str]:
    return {f"{fact}-{kind}" for fact in _facts("you", "give", whom) for kind in _GIFTS[card]}


def _facts(who: str, verb: str, whom: str = "") -> set[str]:
    """Return the ways to write it, such as `you-rob-rex` and `you-rob-someone`."""
    doers, others = ([name] if name in ("you", "") else [name, "someone"] for name in (who, whom))
    verb += "" if who == "you" else "s"
    return {f"{doer}-{verb}-{other}".rstrip("-") for doer in doers for other in others}
