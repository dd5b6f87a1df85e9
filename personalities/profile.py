"""What a bot file may say. docs/bots.md describes each key, and each occasion for a line."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from engine import Card, Problem
from personalities.habits import ATTACK_WORDS, GIVE_WORDS, Habits
from personalities.text.node import Node
from personalities.text.plain import checked_name, nearest, slug

SKILLS = ("gentle", "easy", "fair", "sharp")
DIFFICULTIES = ("mixed", *SKILLS)  # mixed: each bot at its file's own skill
PACES = ("slow", "steady", "quick")
GENDERS = ("male", "female")
MAX_PITCH = 5
MAX_LINE = 200
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_WORDING_KEYS = ("name", "description", "says", "about", "gender", "forms", "species", "nature")
PROSE_KEYS = ("name", "description", "says", "about", "forms", "translations")
_HABIT_KEYS = ("keep", "attack", "give")
_PLAY_KEYS = (*_HABIT_KEYS, "when-behind", "skill")
KEYS = (*_WORDING_KEYS, *_PLAY_KEYS, "voice", "language", "translations", "based-on")
EVERYDAY = ("robs", "robbed", "guards", "wins", "loses", "chat")
RIVALRY = ("leads", "trails", "level")
TRAITS = ("keeps-sheep", "keeps-wolves", "keeps-dogs", "hunts-leader", "hunts-me")
KINDS = {
    "everyday": EVERYDAY,
    "greetings": ("meets", "greets", *RIVALRY, "streak", "your-streak"),
    "moments": ("third-raid", "retorts", "comeback", "your-comeback"),
    "traits": TRAITS,
    "league": ("league-worries", "league-grudge"),
    "honours": ("you-go-up", "your-cup", "recalls-rise", "recalls-cup"),
}
GLOATS = "league-gloats"  # A gentle bot has none, so no bot is said to lack them.
OCCASIONS = (*(occasion for occasions in KINDS.values() for occasion in occasions), GLOATS)
ANYONE = "anyone"
_WORDS = {
    **dict.fromkeys(("wolf", "wolves", "wolfs", "w"), Card.WOLF),
    **dict.fromkeys(("dog", "dogs", "d"), Card.DOG),
    **dict.fromkeys(("1", "one", "ones", "1s", "sheep1"), Card.SHEEP1),
    **dict.fromkeys(("2", "two", "twos", "2s", "sheep2"), Card.SHEEP2),
    **dict.fromkeys(("3", "three", "threes", "3s", "sheep3"), Card.SHEEP3),
}
_PADDING = {"a", "the", "sheep", "sheeps", "card", "cards", "then", "and"}


class Wording(NamedTuple):
    """A bot's name and words in one language."""

    name: str
    description: str
    says: dict[str, tuple[str, ...]]
    gender: str | None
    forms: Mapping[str, str]  # the name in each grammatical case
    kinds: tuple[str, ...] = ()  # other words for the character: its species, and then its nature


class Profile(NamedTuple):
    id: str
    wording: Wording
    language: str | None  # of `wording`, where the file says
    translations: Mapping[str, Wording]
    habits: Habits
    when_behind: Habits | None
    skill: str
    pitch: int
    pace: str
    definition: dict[str, Any]  # the file with its base merged in, as a save keeps it

    @property
    def name(self) -> str:
        return self.wording.name

    def at_skill(self, skill: str) -> "Profile":
        return self._replace(skill=skill, definition=self.definition | {"skill": skill})


def prose_in(node: Node) -> dict[str, Node]:
    """The fields that are said aloud."""
    fields = node.fields(KEYS)
    return {key: fields[key].as_prose() for key in PROSE_KEYS if key in fields}


def read_profile(id: str, node: Node) -> Profile:
    fields = node.fields(KEYS)
    if "name" not in fields:
        raise Problem("no-name", line=node.line)
    wording, habits = _wording(fields, ""), _habits(fields, Habits())
    voice = _field(fields, "voice").fields(("pitch", "pace"))
    behind = _field(fields, "when-behind").fields(_HABIT_KEYS)
    return Profile(
        id=id,
        wording=wording,
        language=slug(_field(fields, "language").text()) or None,
        translations={
            code: _wording(entry.fields(_WORDING_KEYS), wording.name)
            for code, entry in _field(fields, "translations").fields().items()
        },
        habits=habits,
        when_behind=_habits(behind, habits) if behind else None,
        skill=_field(fields, "skill", "easy").word(SKILLS),
        pitch=_field(voice, "pitch", "0").number(-MAX_PITCH, MAX_PITCH),
        pace=_field(voice, "pace", "steady").word(PACES),
        definition=node.plain(),
    )


def _field(fields: Mapping[str, Node], key: str, default: str = "") -> Node:
    node = fields.get(key)
    return Node(default) if node is None or node.value == "" else node


def _habits(fields: Mapping[str, Node], usual: Habits) -> Habits:
    keep, attack, give = usual
    if "keep" in fields:
        keep = tuple(dict.fromkeys(cards_in(fields["keep"])))
    if "attack" in fields:
        words = (word for item in fields["attack"].words() for word in _attack_words(item))
        attack = tuple(dict.fromkeys(words))
    if "give" in fields:
        give = tuple(dict.fromkeys(_gifts(fields["give"])))
    return Habits(keep, attack, give)


def _gifts(node: Node) -> Iterator[tuple[Card, str]]:
    for name, whom in node.fields().items():
        for card in cards_in(Node(name, whom.line)):
            yield from ((card, item.word(GIVE_WORDS)) for item in whom.words())


def _attack_words(item: Node) -> list[str]:
    """One word, or several with no commas between them."""
    text = slug(item.text())
    found = re.findall("|".join(ATTACK_WORDS), text)
    return found if found and "-".join(found) == text else [item.word(ATTACK_WORDS)]


def _wording(fields: Mapping[str, Node], name: str) -> Wording:
    gender = _field(fields, "gender")
    subjects = {about(who): node for who, node in _field(fields, "about").fields().items()}
    return Wording(
        name=fields["name"].read(checked_name) if "name" in fields else name,
        description=_field(fields, "description").read(_short),
        says={
            occasion: tuple(_line(line, occasion) for line in lines.items() if line.text())
            for occasion, lines in (_field(fields, "says").fields(OCCASIONS) | subjects).items()
        },
        gender=gender.word(GENDERS) if gender.text() else None,
        forms={case: n.read(checked_name) for case, n in _field(fields, "forms").fields().items()},
        kinds=tuple(
            word.read(checked_name)
            for key in ("species", "nature")
            for word in _field(fields, key).words()
        ),
    )


def _short(text: str) -> str:
    if len(text) > MAX_LINE:
        raise Problem("long-line", limit=MAX_LINE)
    return text


def _line(node: Node, occasion: str) -> str:
    known = placeholders(occasion)

    def tidy(match: re.Match[str]) -> str:
        if (word := slug(match[1])) not in known:
            near = nearest(word, known, cutoff=0) or known[0]
            raise Problem("unknown-placeholder", line=node.line, word=match[0], near=f"{{{near}}}")
        return f"{{{word}}}"

    return PLACEHOLDER.sub(tidy, node.read(_short))


def about(subject: str) -> str:
    """The occasion of being asked about a player."""
    return f"about {subject}"


def placeholders(occasion: str) -> tuple[str, ...]:
    """The placeholders that a line may use. None names a card, so no line gives one away."""
    if occasion in ("wins", "loses", "comeback"):
        return ("me",)
    return ("me", "other", "mine", "yours") if occasion in RIVALRY else ("me", "other")


def cards_in(node: Node) -> list[Card]:
    return [card for item in node.words() for card in item.read(cards_named)]


def cards_named(text: str) -> list[Card]:
    """Parse cards: `two sheep` is one, `wolf 3 2` three, and `sheep` all kinds, most first."""
    parts = slug(text).split("-")
    words = [word for word in parts if word not in _PADDING]
    if not words and "sheep" in parts:
        return [Card.SHEEP3, Card.SHEEP2, Card.SHEEP1]
    for word in words or [text]:
        if word not in _WORDS:
            if near := nearest(word, _WORDS):
                raise Problem("unknown-word-near", word=text, near=near)
            raise Problem("unknown-word", word=text, known=("wolf", "dog", "1", "2", "3"))
    return [_WORDS[word] for word in words]
