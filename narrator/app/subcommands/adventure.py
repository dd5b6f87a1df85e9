from argparse import Namespace
from pathlib import Path

from engine import Problem
from narrator.activities.adventure.chapter import Chapter, chapter_files, load_chapter
from narrator.activities.adventure.travelling import travel
from narrator.activities.first_launch import ask_mode_once
from narrator.activities.progress.whose import whose
from narrator.app.subcommands import BROWSER
from narrator.dialogue.dialogue import Dialogue
from narrator.language.message import complaint
from narrator.table.table import new_seed
from personalities.node import Node
from personalities.text import slug

FLAGS = ("words", "--name", "--seed", *BROWSER)


def run(dialogue: Dialogue, args: Namespace) -> None:
    wanted = " ".join(args.words)
    start = load_chapter(Path(wanted)) if any(sign in wanted for sign in "./\\") else None
    story = _story(dialogue, start)
    if wanted and not start:
        start = _named(wanted, story, dialogue.language)
    ask_mode_once(dialogue)
    progress = whose(dialogue, args.name, or_new=True)
    progress.enrol()
    travel(dialogue, story, progress.name, new_seed(args.seed), start)


def _story(dialogue: Dialogue, named: Chapter | None) -> list[Chapter]:
    """A faulty file is named, and does not stop the others."""
    chapters = {}
    for id, path in chapter_files().items():
        try:
            chapters[id] = named if named and named.id == id else load_chapter(path)
        except Problem as problem:
            dialogue.complain(complaint(problem))
    return [*(chapters | ({named.id: named} if named else {})).values()]


def _named(wanted: str, story: list[Chapter], language: str) -> Chapter:
    """By its number, its file's name or its title."""
    if wanted.isdecimal():
        return story[Node(wanted).number(1, len(story)) - 1]
    names = {slug(c.words_in(language).title): c for c in story} | {c.id: c for c in story}
    names |= {c.id.lstrip("0123456789-"): c for c in story}
    return names[Node(wanted).word(names)]
