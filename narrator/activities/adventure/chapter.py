"""What a chapter's file may say. docs/chapters.md describes each key."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from engine import HouseRules, Problem
from engine.rules import rounds_for
from narrator.activities.adventure.goals import Goal, read_goal
from narrator.activities.adventure.happenings import possible_happenings
from narrator.activities.adventure.passages import LineReader, When
from narrator.activities.adventure.wording import WORDING_KEYS, ChapterWords, read_wording
from narrator.activities.options import read_seed
from narrator.language.catalogue import languages
from narrator.storage.home import Home
from narrator.storage.house_rules import read_house_rules
from narrator.table.table import Table
from personalities.node import Node, located
from personalities.profile import Profile
from personalities.roster import id_of, listed_bot
from personalities.text import slug
from personalities.yaml_reader import read_yaml

STORY = Path(__file__).with_name("chapters")
_OF_THE_GAME = ("table", "goal", "tip")
_KEYS = (
    *(*WORDING_KEYS, "table", "company", "house-rules", "deals", "goal", "star"),
    *("from", "to", "needs", "translations"),
)
_NOTHING = Node("")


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


def load_chapter(path: Path, home: Home) -> Chapter:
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
        folder = None if path.parent == STORY else home.bots  # Ours use only our own cast.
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
