"""Turns YAML, as people really type it, into nodes."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from engine import Problem
from personalities.text.node import MAX_DEPTH, STOPS, Node
from personalities.text.plain import slug

# PyYAML's default loaders would read the name No as false, and 007 as 7.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_COMMENT = re.compile(" +#")
# Phones and word processors type these quotes, which YAML takes for ordinary letters.
_CLOSERS = {"“": "”“", "„": "“”", "”": "”", "‘": "’‘", "‚": "‘’", "«": "»", "»": "«", "‹": "›"}
_SIGNS = ",:#[]{}?"
_STAND_INS = "".join(map(chr, range(0xFDD0, 0xFDD0 + len(_SIGNS))))  # Unicode never assigns these.
_HIDE, _SHOW = str.maketrans(_SIGNS, _STAND_INS), str.maketrans(_STAND_INS, _SIGNS)
_LONGEST = 400
_QUOTED = re.compile(
    "|".join(
        rf"{opener}(?<!\w.).{{0,{_LONGEST}}}?[{closers}](?!\w)"
        for opener, closers in _CLOSERS.items()
    )
)


def parse(text: str) -> Node:
    text = _ODD_SPACES.sub(" ", text.replace("\r\n", "\n").replace("\r", "\n"))
    text = text.replace("\ufeff", "").replace("\u200b", "").rstrip("\x1a")
    if control := _CONTROLS.search(text):
        raise Problem("control-character", line=text.count("\n", 0, control.start()) + 1)
    # A file pasted from a web page may still have its code fence.
    lines = ["" if line.startswith("```") else line.rstrip() for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if "\t" in line[: len(line) - len(line.lstrip())]:
            raise Problem("tab", line=number)
    lines = [_guarded(line.replace("\t", " ")) for line in lines]
    try:
        return _document(yaml.parse("\n".join(lines), _LOADER), lines)
    except yaml.MarkedYAMLError as error:
        # An unclosed bracket or quote is noticed later than it is made.
        unclosed = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
        mark = error.context_mark if unclosed else error.problem_mark
        code = "too-deep" if "nesting" in (error.problem or "") else "not-yaml"
        line_number = min(mark.line + 1 if mark else 1, len(lines))
        _, sign, rest = lines[line_number - 1].partition(" #")
        if unclosed and rest.endswith(("]", "}")):
            word = (sign + rest).translate(_SHOW)
            raise Problem("cut-at-hash", line=line_number, word=word) from None
        raise Problem(code, line=line_number, limit=MAX_DEPTH) from None
    except (yaml.YAMLError, ValueError):  # ValueError: an escape that is no character
        raise Problem("not-yaml", line=1) from None


def _document(events: Iterator[Any], lines: list[str]) -> Node:
    roots = (_node(e, events, lines, 0) for e in events if isinstance(e, yaml.NodeEvent))
    filled = (root for root in roots if root.value != "")
    first = next(filled, Node("", 1))
    if second := next(filled, None):
        raise Problem("two-documents", line=second.line)
    return first


def _node(event: Any, events: Iterator[Any], lines: list[str], depth: int) -> Node:
    line = event.start_mark.line + 1
    if isinstance(event, yaml.AliasEvent) or event.anchor or event.tag:
        raise Problem("alias", line=line)
    if isinstance(event, yaml.ScalarEvent):
        return _scalar(event, lines)
    if depth >= MAX_DEPTH:
        raise Problem("too-deep", line=line, limit=MAX_DEPTH)
    is_list = isinstance(event, yaml.SequenceStartEvent)
    children: list[Node] = []
    while not isinstance(child := next(events), yaml.CollectionEndEvent):
        node = _node(child, events, lines, depth + 1)
        half = event.flow_style and children and _is_half_a_line(child, children[-1])
        children.append(node._replace(split=bool(half) and is_list))
    if is_list:
        return Node(children, line)
    fields: dict[str, Node] = {}
    for key, node in zip(children[::2], children[1::2], strict=True):
        if (name := slug(key.text())) in fields:
            raise Problem("repeated-key", line=key.line, word=key.text())
        fields[name] = node._replace(line=key.line, key=key.text())
    return Node(fields, line)


def _scalar(event: Any, lines: list[str]) -> Node:
    line, end = event.start_mark.line + 1, event.end_mark
    text = "" if event.style or end.line >= len(lines) else lines[end.line]
    bare = not event.style and _unquoted(event.value) == event.value
    tail = text[end.column :] if bare and _COMMENT.match(text, end.column) else ""
    value = event.value if event.style else _unquoted(event.value)
    return Node(value.translate(_SHOW), line, tail=tail.translate(_SHOW))


def _is_half_a_line(event: Any, before: Node) -> bool:
    bare = isinstance(event, yaml.ScalarEvent) and not event.style
    if not (bare and _unquoted(event.value) == event.value and isinstance(before.value, str)):
        return False
    capitals = before.value[:1].isupper() and event.value[:1].islower()
    stops = event.value.translate(_SHOW).endswith(STOPS)
    return capitals or (stops and not before.value.endswith(STOPS))


def _guarded(text: str) -> str:
    """Hide from YAML the signs inside curly quotes. `_SHOW` brings them back.

    Question marks are hidden too: without its C parser, PyYAML ends a value in brackets at one.
    """
    start = len(text) - len(text.lstrip(" -?"))
    text = text[:start] + text[start:].replace("?", "?".translate(_HIDE))
    return _QUOTED.sub(lambda quoted: quoted[0].translate(_HIDE), text)


def _unquoted(text: str) -> str:
    found = _QUOTED.match(text)
    return text[1:-1] if found and found[0] == text else text
