"""The one YAML reader. Every value stays text, and remembers its line."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml

from engine import Problem
from personalities.text import nearest, printable, read_text, slug

MAX_KIB = 64
MAX_DEPTH = 8
# PyYAML's default loaders would read the name No as false, and 007 as 7.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
T = TypeVar("T")


class Node(NamedTuple):
    value: "str | list[Node] | dict[str, Node]"
    line: int | None = None
    key: str = ""  # that it stands under, as it was written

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

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise Problem("want-text", line=self.line)
        return printable(self.value)

    def items(self) -> list["Node"]:
        """A list, of which a lone value is the shortest kind."""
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
        if not re.fullmatch(r"[-+]?[0-9]{1,9}", text := self.text()) or not (
            low <= int(text) <= high
        ):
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


def read_yaml(path: Path) -> Node:
    with located(file=path):
        return parse_yaml(read_text(path, MAX_KIB))


def parse_yaml(text: str) -> Node:
    text = _ODD_SPACES.sub(" ", text.replace("\r\n", "\n").replace("\r", "\n"))
    text = text.replace("\ufeff", "").replace("\u200b", "").rstrip("\x1a")
    if control := _CONTROLS.search(text):
        raise Problem("control-character", line=text.count("\n", 0, control.start()) + 1)
    # A file pasted from a web page may still have its code fence.
    lines = ["" if line.startswith("```") else line.rstrip() for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if "\t" in line[: len(line) - len(line.lstrip())]:
            raise Problem("tab", line=number)
    try:
        return _document(yaml.parse("\n".join(lines).replace("\t", " "), _LOADER))
    except yaml.MarkedYAMLError as error:
        # An unclosed bracket or quote is noticed later than it is made.
        unclosed = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
        mark = error.context_mark if unclosed else error.problem_mark
        code = "too-deep" if "nesting" in (error.problem or "") else "not-yaml"
        line_number = min(mark.line + 1 if mark else 1, len(lines))
        raise Problem(code, line=line_number, limit=MAX_DEPTH) from None
    except (yaml.YAMLError, ValueError):  # ValueError: an escape that is no character
        raise Problem("not-yaml", line=1) from None


def _document(events: Iterator[Any]) -> Node:
    roots = (_node(event, events, 0) for event in events if isinstance(event, yaml.NodeEvent))
    filled = (root for root in roots if root.value != "")
    first = next(filled, Node("", 1))
    if second := next(filled, None):
        raise Problem("two-documents", line=second.line)
    return first


def _node(event: Any, events: Iterator[Any], depth: int) -> Node:
    line = event.start_mark.line + 1
    if isinstance(event, yaml.AliasEvent) or event.anchor or event.tag:
        raise Problem("alias", line=line)
    if isinstance(event, yaml.ScalarEvent):
        return Node(event.value, line)
    if depth >= MAX_DEPTH:
        raise Problem("too-deep", line=line, limit=MAX_DEPTH)
    children = []
    while not isinstance(child := next(events), yaml.CollectionEndEvent):
        children.append(_node(child, events, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return Node(children, line)
    fields: dict[str, Node] = {}
    for key, node in zip(children[::2], children[1::2], strict=True):
        if (name := slug(key.text())) in fields:
            raise Problem("repeated-key", line=key.line, word=key.text())
        fields[name] = Node(node.value, key.line, key.text())
    return Node(fields, line)


def _known(text: str, known: Collection[str], code: str, line: int | None) -> str:
    if (word := slug(text)) in known:
        return word
    if near := nearest(word, known):
        raise Problem(f"{code}-near", line=line, word=text, near=near)
    raise Problem(code, line=line, word=text, known=tuple(known))
