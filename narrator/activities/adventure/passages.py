"""A chapter's lines: who says each, and which facts it waits for."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from engine import Problem
from narrator.language.lexicon import tokens
from personalities.node import Node
from personalities.profile import PLACEHOLDER
from personalities.text import slug

MAX_LINE = 400
When = frozenset[tuple[str, bool]]  # facts, each with whether it must hold or must not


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
