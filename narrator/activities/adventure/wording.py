"""A chapter's words in one language, and how its file gives them."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from engine import Problem
from narrator.activities.adventure.passages import LineReader, Lines, spellings, text_of
from personalities.node import Node

_PASSAGES = ("arrive", "again", "talk", "tip", "during", "won", "lost", "onward", "barred")
_ANSWERS = ("things", "tries")
WORDING_KEYS = ("title", "called", *_PASSAGES, *_ANSWERS, "everywhere", "items", "deeds", "endings")
_DEED_WORDS, _DEED_RULES = ("do", "says", "recall", "hints"), ("if", "gain", "lose", "as")
_NOTHING = Node("")
Spellings = tuple[str, ...]
Answers = Mapping[Spellings, Lines]


class Item(NamedTuple):
    called: Spellings
    look: Lines


class DeedWords(NamedTuple):
    do: Spellings  # With none, it happens by itself.
    says: Lines
    recall: Lines
    hints: Lines


class Ending(NamedTuple):
    says: Lines
    hint: Lines  # for those who have found another


class ChapterWords(NamedTuple):
    title: str = ""
    called: Spellings = ()
    passages: Mapping[str, Lines] = {}
    things: Mapping[Spellings, Lines] = {}
    tries: Mapping[Spellings, Lines] = {}
    things_everywhere: Mapping[Spellings, Lines] = {}
    tries_everywhere: Mapping[Spellings, Lines] = {}
    items: Mapping[str, Item] = {}
    deeds: Mapping[str, DeedWords] = {}
    endings: Mapping[str, Ending] = {}


def read_wording(
    fields: Mapping[str, Node],
    reader: LineReader,
    happenings: Collection[str],
    first: ChapterWords | None,
) -> ChapterWords:
    """Read the file's own words, or a translation of them. What that leaves out stays `first`."""
    prose = Node({key: fields[key] for key in WORDING_KEYS if key in fields}).as_prose()
    fields, usual = prose.fields(), first or ChapterWords()

    def part(within: Mapping[str, Node], key: str) -> Node:
        return within.get(key, _NOTHING)

    def said(within: Mapping[str, Node], key: str) -> Lines:
        if doubt := next(part(within, key).doubts(), None):
            raise doubt
        return reader.passage(part(within, key), happenings if key == "during" else ())

    def answers(within: Mapping[str, Node], key: str) -> Answers:
        entries = part(within, key).fields()
        return {spellings(Node(n.key or k, n.line)): said(entries, k) for k, n in entries.items()}

    def named(
        key: str, known: Collection[str], keys: Collection[str]
    ) -> dict[str, dict[str, Node]]:
        entries = part(fields, key).fields(known if first else None)
        return {name: entry.fields(keys) for name, entry in entries.items()}

    if doubt := next(part(fields, "title").doubts(), None):
        raise doubt
    everywhere, rules = part(fields, "everywhere").fields(_ANSWERS), () if first else _DEED_RULES
    items = named("items", usual.items, ("called", "look"))
    for name, item in items.items():
        if not said(item, "look"):
            raise Problem("missing-key", word="look", line=fields["items"].fields()[name].line)
    return ChapterWords(
        text_of(part(fields, "title")) or usual.title,
        spellings(part(fields, "called")) + usual.called,
        {**usual.passages, **{key: lines for key in _PASSAGES if (lines := said(fields, key))}},
        answers(fields, "things") or usual.things,
        answers(fields, "tries") or usual.tries,
        answers(everywhere, "things") or usual.things_everywhere,
        answers(everywhere, "tries") or usual.tries_everywhere,
        {**usual.items}
        | {
            name: Item(
                spellings(part(item, "called")) or (name.replace("-", " "),), said(item, "look")
            )
            for name, item in items.items()
        },
        {**usual.deeds}
        | {
            name: DeedWords(spellings(part(deed, "do")), *(said(deed, k) for k in _DEED_WORDS[1:]))
            for name, deed in named("deeds", usual.deeds, (*_DEED_WORDS, *rules)).items()
        },
        {**usual.endings}
        | {
            name: Ending(said(ending, "says"), said(ending, "hint"))
            for name, ending in named(
                "endings", usual.endings, ("says", "hint", *rules[:1])
            ).items()
        },
    )
