"""Finding bots by id or path, and letting one build on another."""

import os
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from engine import Problem
from personalities.profile import KEYS, SKILLS, Profile, prose_in, read_profile
from personalities.text.node import Node, located
from personalities.text.plain import nearest, slug
from personalities.text.yaml_reader import read_yaml

CAST = Path(__file__).parent / "cast"
MAX_BASES = 8
_OF_THE_NAME = "forms", "gender", "species", "nature"
_SUFFIXES = (".yaml", ".yml", ".yaml.txt", ".yml.txt")  # Notepad adds .txt, and hides it.


def bot_files(folder: Path | None = None) -> dict[str, Path]:
    """Every bot by id: the cast, then the user's `folder`, whose files win."""
    return yaml_files(CAST) | (yaml_files(folder) if folder else {})


def cast_lists() -> dict[str, list[str]]:
    """The built-in ids by their use: who fills empty seats, and who plays with a learner."""
    lists: dict[str, list[str]] = read_yaml(CAST.with_name("seating.yaml")).plain()
    return lists


def load_bot(reference: str, folder: Path | None = None) -> Profile:
    path = _path_of(reference, folder)
    return _built_in(path) if path.parent == CAST else _profile_in(path, folder)


@cache
def _built_in(path: Path) -> Profile:
    return _profile_in(path, None)


def _profile_in(path: Path, folder: Path | None) -> Profile:
    with located(file=path):
        return read_profile(id_of(path), _merged(path, folder, ()))


def listed_bot(entry: Node, folder: Path | None = None) -> Profile:
    """Load a bot that a file lists by its id or name, perhaps after a skill."""
    with located(line=entry.line):
        if any(sign in entry.text() for sign in "/\\") or entry.text().lower().endswith(_SUFFIXES):
            raise Problem("unknown-bot", word=entry.text())  # A file may name no other file.
        return named_bot(entry.text().rstrip("."), folder)


def named_bot(reference: str, folder: Path | None = None) -> Profile:
    """Load a bot by its id, name or path, perhaps after a skill, as in `sharp Rex`."""
    bots = loadable_bots(folder)  # They are read once, however many files list them.
    known = {slug(w.name): b for b in bots[::-1] for w in (b.wording, *b.translations.values())}
    known |= {bot.id: bot for bot in bots}
    skill, _, rest = reference.strip().partition(" ")
    if os.path.exists(reference) and slug(reference) not in bot_files(folder):
        return load_bot(reference, folder)
    if slug(skill) in SKILLS and rest and slug(reference) not in {*known, *bot_files(folder)}:
        return named_bot(rest.strip(), folder).at_skill(slug(skill))
    return known.get(slug(reference)) or load_bot(reference, folder)


def loadable_bots(folder: Path | None) -> tuple[Profile, ...]:
    """Return every bot that loads. They are read again only if a file has changed."""
    files = bot_files(folder).items()
    return _loadable(
        folder, *((id, path.stat().st_mtime_ns) for id, path in files if path.exists())
    )


@lru_cache(maxsize=2)
def _loadable(folder: Path | None, *files: tuple[str, int]) -> tuple[Profile, ...]:
    bots = []
    for id, _ in files:
        with suppress(Problem):
            bots.append(load_bot(id, folder))
    return (*bots,)


def faults_in(reference: str, folder: Path | None = None) -> list[Problem]:
    """Return every fault in a bot's file, in order, where loading it stops at the first."""
    path, faults = _path_of(reference, folder), list[Problem]()
    try:
        load_bot(reference, folder)
        return []
    except Problem as problem:
        faults.append(problem)
    with suppress(Problem):  # A file that is not YAML has only that fault.
        for piece in read_yaml(path).one_at_a_time():
            try:
                read_profile("", Node({"name": Node("?")} | piece.fields()))
            except Problem as problem:
                faults.append(problem.at(file=path))
    by_place = {(fault.values.get("line") or 0, fault.code): fault for fault in faults[::-1]}
    return [by_place[place] for place in sorted(by_place)]


def doubts_about(reference: str, folder: Path | None = None) -> list[Problem]:
    """The lines of a sound file that may not say what their writer meant."""
    path = _path_of(reference, folder)
    return [doubt.at(file=path) for doubt in Node(prose_in(read_yaml(path))).doubts()]


def _path_of(reference: str, folder: Path | None) -> Path:
    files = bot_files(folder)
    return _find(_id_of_name(reference, files, folder) or reference, files, Path())


def _id_of_name(name: str, files: dict[str, Path], folder: Path | None) -> str | None:
    """The id of the bot with that name in any language, unless it is an id or a path already."""
    if slug(name) in files or os.path.exists(name):
        return None
    for id, path in files.items():
        with suppress(Problem):
            bot = _profile_in(path, folder)
            if slug(name) in (slug(w.name) for w in (bot.wording, *bot.translations.values())):
                return id
    return None


def yaml_files(folder: Path) -> dict[str, Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return {}
    return {id_of(p): p for p in paths if p.name.lower().endswith(_SUFFIXES) and p.name[0] != "."}


def id_of(path: Path) -> str:
    return slug(Path(path.name.lower().removesuffix(".txt")).stem)


def _find(reference: str, files: dict[str, Path], beside: Path) -> Path:
    if slug(reference) in files:
        return files[slug(reference)]
    if any(sign in reference for sign in "./\\"):
        home = reference.startswith(("~/", "~\\"))
        return Path.home() / reference[2:] if home else beside / reference
    if near := nearest(slug(reference), files, cutoff=0.5):
        raise Problem("unknown-bot-near", word=reference, near=near)
    raise Problem("unknown-bot", word=reference)


def _merged(path: Path, folder: Path | None, children: tuple[Path, ...]) -> Node:
    """Return the file laid over its base."""
    with located(file=path):
        node = read_yaml(path)
        fields = node.fields(KEYS) | prose_in(node)
        if (base := fields.pop("based-on", None)) and base.text():
            chain = (*children, Path(os.path.realpath(path)))
            fields = _overlay(_base(base, folder, chain).fields(), fields)
        node = Node(fields, node.line)
        if children:
            read_profile("", node)  # A fault in a base must name that file.
        return node


def _base(reference: Node, folder: Path | None, chain: tuple[Path, ...]) -> Node:
    # A file that takes a built-in id may still build on the built-in.
    files = bot_files(folder)
    if slug(reference.text()) == id_of(chain[-1]):
        files |= bot_files()
    files = yaml_files(chain[-1].parent) | files
    path = reference.read(lambda text: _find(text, files, chain[-1].parent))
    if Path(os.path.realpath(path)) in chain:
        raise Problem("circular", line=reference.line)
    if len(chain) >= MAX_BASES:
        raise Problem("too-many-bases", line=reference.line, limit=MAX_BASES)
    return _merged(path, folder, chain)


def _overlay(base: dict[str, Node], own: dict[str, Node]) -> dict[str, Node]:
    if "name" in own:  # A new name must not be declined or translated as the old one.
        base = _without(base, *_OF_THE_NAME)
        if "translations" in base:
            entries = base["translations"].fields().items()
            base["translations"] = Node(
                {code: Node(_without(e.fields(), "name", *_OF_THE_NAME)) for code, e in entries}
            )
    return _deep_merge(base, own)


def _without(fields: dict[str, Node], *keys: str) -> dict[str, Node]:
    return {key: node for key, node in fields.items() if key not in keys}


def _deep_merge(base: dict[str, Node], own: dict[str, Node]) -> dict[str, Node]:
    merged = base | own
    for key in base.keys() & own.keys():
        old, new = base[key].value, own[key].value
        if isinstance(old, dict) and isinstance(new, dict):
            merged[key] = Node(_deep_merge(old, new), own[key].line)
    return merged
