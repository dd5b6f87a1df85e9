"""A value from a file. It stays text until it is asked for, and remembers its line."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from engine import Problem
from personalities.text.plain import nearest, printable, slug

MAX_DEPTH = 8
STOPS = (".", "!", "?", "…")
_NUMBER_SIGN = re.compile(r" #[0-9]")
_NOT_SET_APART = re.compile(r" #| +#\S")  # A sure comment has two spaces before it, and one within.
T = TypeVar("T")


class Node(NamedTuple):
    value: "str | list[Node] | dict[str, Node]"
    line: int | None = None
    key: str = ""  # the key that it stands under, as written
    tail: str = ""  # what YAML took for a comment after it
    split: bool = False  # It stood unquoted after a comma, as half of a sentence would.

    @staticmethod
    def of(data: object, depth: int = 0) -> "Node":
        """Wrap plain data, so that what is stored in JSON is checked as a file would be."""
        if depth > MAX_DEPTH:
            raise Problem("too-deep", limit=MAX_DEPTH)
        if isinstance(data, dict):
            return Node({str(key): Node.of(item, depth + 1) for key, item in data.items()})
        if isinstance(data, list | tuple):
            return Node([Node.of(item, depth + 1) for item in data])
        return Node(str(data))

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return self.value if isinstance(self.value, str) else [n.plain() for n in self.value]

    def as_prose(self) -> "Node":
        """Put back what YAML took for a comment in prose such as "the #1 wolf"."""
        if isinstance(self.value, list):
            return self._replace(value=[node.as_prose() for node in self.value])
        if isinstance(self.value, dict):
            return self._replace(value={key: n.as_prose() for key, n in self.value.items()})
        whole = _NUMBER_SIGN.match(self.tail)
        return self._replace(value=self.value + self.tail, tail="") if whole else self

    def doubts(self) -> Iterator[Problem]:
        """Where prose may not have been read as it was meant."""
        if not isinstance(self.value, str):
            for node in self.value.values() if isinstance(self.value, dict) else self.value:
                yield from node.doubts()
        elif self.tail and _NOT_SET_APART.match(self.tail) and self.value[-1:] not in STOPS:
            yield Problem("cut-at-hash", line=self.line, word=self.tail.strip())
        elif self.split:
            yield Problem("cut-at-comma", line=self.line, word=self.value)

    def one_at_a_time(self) -> Iterator["Node"]:
        """Yield a copy for each value in it, which has that value and no other."""
        if isinstance(self.value, str):
            yield self
        elif isinstance(self.value, list):
            for item in self.value:
                yield from (self._replace(value=[each]) for each in item.one_at_a_time())
        else:
            for key, item in self.value.items():
                yield from (self._replace(value={key: each}) for each in item.one_at_a_time())

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise Problem("want-text", line=self.line)
        return printable(self.value)

    def items(self) -> list["Node"]:
        """The items of a list. A lone value counts as a list of one."""
        if isinstance(self.value, dict):
            raise Problem("want-text", line=self.line)
        if isinstance(self.value, str):
            return [self] if self.text() else []
        return self.value

    def words(self) -> list["Node"]:
        """A list of short items, with or without brackets."""
        parts = ((p, n.line) for n in self.items() for p in re.split("[,;>]", n.text()))
        return [Node(part.strip(), line) for part, line in parts if part.strip()]

    def word(self, known: Collection[str]) -> str:
        return _known(self.text(), known, "unknown-word", self.line)

    def number(self, low: int, high: int) -> int:
        text = self.text()
        if not (re.fullmatch(r"[-+]?[0-9]{1,9}", text) and low <= int(text) <= high):
            raise Problem("want-number", line=self.line, word=text, low=low, high=high)
        return int(text)

    def fields(self, known: Collection[str] | None = None) -> dict[str, "Node"]:
        if self.value == "":
            return {}
        if not isinstance(self.value, dict):
            raise Problem("want-keys", line=self.line)
        if known is None:
            return self.value
        return {_known(k, known, "unknown-key", n.line): n for k, n in self.value.items()}

    def read(self, convert: Callable[[str], T]) -> T:
        with located(line=self.line):
            return convert(self.text())


@contextmanager
def located(**place: object) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise problem.at(**place) from None


def _known(text: str, known: Collection[str], code: str, line: int | None) -> str:
    if (word := slug(text)) in known:
        return word
    if near := nearest(word, known):
        raise Problem(f"{code}-near", line=line, word=text, near=near)
    raise Problem(code, line=line, word=text, known=tuple(known))
