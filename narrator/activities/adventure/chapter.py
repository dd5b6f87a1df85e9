"""What a chapter's file may say, in each language. docs/chapters.md describes each key."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from engine import HouseRules, Problem
from engine.rules import rounds_for
from narrator.activities.adventure.goals import Goal, read_goal
from narrator.activities.adventure.lines import (
    LineReader,
    Lines,
    When,
    possible_happenings,
    spellings,
    text_of,
)
from narrator.activities.options import read_seed
from narrator.language.catalogue import languages
from narrator.storage.settings import read_house_rules
from narrator.table.table import Table
from personalities.profile import Profile
from personalities.roster import id_of, listed_bot
from personalities.text.node import Node, located
from personalities.text.plain import slug
from personalities.text.yaml_reader import read_yaml

STORY = Path(__file__).with_name("chapters")
_OF_THE_GAME = ("table", "goal", "tip")
_NOTHING = Node("")
_PASSAGES = ("arrive", "again", "talk", "tip", "during", "won", "lost", "onward", "barred")
_ANSWERS = ("things", "tries")
WORDING_KEYS = ("title", "called", *_PASSAGES, *_ANSWERS, "everywhere", "items", "deeds", "endings")
_KEYS = (
    *(*WORDING_KEYS, "table", "company", "house-rules", "deals", "goal", "star"),
    *("from", "to", "needs", "translations"),
)
_DEED_WORDS, _DEED_RULES = ("do", "says", "recall", "hints"), ("if", "gain", "lose", "as")
Spellings = tuple[str, ...]
Answers = Mapping[Spellings, Lines]


class Deed(NamedTuple):
    """Something that can happen once in a trip. From then on, `fact` holds."""

    fact: str
    when: When
    gain: Sequence[str]
    lose: Sequence[str]


class Mentions(NamedTuple):
    """What a file names that another file may have to provide."""

    facts: Sequence[Node]
    items: Sequence[Node]
    places: Sequence[Node]


def _is_empty(node: Node) -> bool:
    if isinstance(node.value, list):
        return all(map(_is_empty, node.value))
    return not (node.value if isinstance(node.value, dict) else node.text())


def _deed(name: str, fields: Mapping[str, Node], reader: LineReader, items: list[Node]) -> Deed:
    gain, lose = (fields.get(key, _NOTHING).words() for key in ("gain", "lose"))
    items += gain + lose
    return Deed(
        slug(fields.get("as", _NOTHING).text()) or name,
        reader.when(fields.get("if", _NOTHING)),
        *([slug(item.text()) for item in listed] for listed in (gain, lose)),
    )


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


class Chapter(NamedTuple):
    id: str
    wording: ChapterWords
    translations: Mapping[str, ChapterWords]
    bots: Sequence[Profile]  # With none, no game is played here.
    company: Sequence[Profile]
    rules: HouseRules
    deals: Sequence[int]  # seeds; with none, any deal will do
    goal: Goal
    star: Goal  # beyond the goal
    deeds: Mapping[str, Deed]
    endings: Mapping[str, When]
    source: str  # the place from which its path leads, if it is off the road
    target: str
    needs: When
    mentions: Mentions

    @property
    def name(self) -> str:
        """Its id without the number, as in `won gate`."""
        return re.sub(r"^\d+[a-z]?-(?=.)", "", self.id)

    def seats(self, table: Table) -> bool:
        """Return whether that table has its bots, as it will unless its file has changed."""
        seated = [persona.bot.id for persona in table.lineup.personas if persona.bot]
        return seated == [bot.id for bot in self.bots]

    def words_in(self, language: str) -> ChapterWords:
        return self.translations.get(language, self.wording)


def load_chapter(path: Path, folder: Path | None) -> Chapter:
    """Read a chapter. `folder` has any bots of the player's own that it may seat."""
    with located(file=path):
        node = read_yaml(path)
        fields = node.fields(_KEYS)
        has_game = fields.keys() & {*_OF_THE_GAME, "star", "deals"}
        for key in "title", "arrive", *(_OF_THE_GAME if has_game else ()):
            if _is_empty(fields.get(key, _NOTHING)):
                raise Problem("missing-key", word=key, line=fields.get(key, node).line)
        table, company, star, source, target, needs, deals, rules, translations = (
            fields.get(key, _NOTHING)
            for key in "table company star from to needs deals house-rules translations".split()  # noqa: SIM905
        )
        bots, others = ([listed_bot(i, folder) for i in n.words()] for n in (table, company))
        with located(line=table.line):
            rounds_for(1 + len(bots) if has_game else 3)
        reader, items = LineReader([bot.id for bot in (*bots, *others)]), list[Node]()
        happenings = possible_happenings([bot.id for bot in bots])
        wording = read_wording(fields, reader, happenings, None)
        return Chapter(
            id=id_of(path),
            wording=wording,
            translations={
                code: read_wording(entry.fields(WORDING_KEYS), reader, happenings, wording)
                for code, entry in translations.fields(languages()).items()
            },
            bots=bots,
            company=others,
            rules=read_house_rules(rules),
            deals=[seed.read(read_seed) for seed in deals.words()],
            goal=read_goal(fields["goal"], bots) if has_game else (),
            star=() if _is_empty(star) else read_goal(star, bots),
            deeds={
                name: _deed(name, entry.fields(), reader, items)
                for name, entry in fields.get("deeds", _NOTHING).fields().items()
            },
            endings={
                name: reader.when(entry.fields().get("if", _NOTHING))
                for name, entry in fields.get("endings", _NOTHING).fields().items()
            },
            source=slug(source.text()),
            target=slug(target.text()),
            needs=reader.when(needs),
            mentions=Mentions(reader.facts, items, [n for n in (source, target) if n.text()]),
        )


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
