"""What a language still lacks, for its translator: `./run lacks CODE`."""

import sys
from collections.abc import Iterator

from engine import Problem
from narrator.activities.adventure.chapter import STORY
from narrator.language.catalogue import (
    ENGLISH,
    LOCALES,
    grammar,
    languages,
    page,
    sentence_pages,
    variants,
)
from narrator.language.message import complaint
from narrator.language.phrasing import Phrasing
from personalities.profile import PLACEHOLDER
from personalities.roster import CAST, yaml_files
from personalities.text.node import Node
from personalities.text.yaml_reader import read_yaml

FOR_A_GAME = ("story", "play", "prompt")
_MOST_NAMED = 8
_DETAILS = ("full", "brief", "braille", "touch", "app")


def lacking(language: str) -> Iterator[str]:
    """Yield a line for each file that is missing, unfinished or faulty, the most needed first."""
    for name in dict.fromkeys(["grammar", *FOR_A_GAME, "words", *sentence_pages()]):
        wanted, own = _entries(ENGLISH, name), _entries(language, name)
        if not own:
            yield f"{name}.yaml: all of it, {len(wanted)} entries."
        elif missing := [key for key in wanted if key not in own]:
            more = f", and {len(missing) - _MOST_NAMED} more" if len(missing) > _MOST_NAMED else ""
            yield f"{name}.yaml: {', '.join(missing[:_MOST_NAMED])}{more}."
        if name in sentence_pages():
            for key in page(language, name):
                yield from _faults(language, name, key)
    for kind, folder in ("characters", CAST), ("places", STORY):
        files = [
            path.name
            for path in yaml_files(folder).values()
            if _is_untranslated(read_yaml(path), language)
        ]
        if files and language != ENGLISH:
            yield f"The {kind} with no translation: {', '.join(files)}."
    if not any((LOCALES / language / "examples").glob("*.yaml")):
        yield "examples/: natural lines. Without them, only plain ones are understood."


def _entries(language: str, name: str) -> list[str]:
    found = page(language, name)
    if name == "words":
        return [f"{section}.{key}" for section, node in found.items() for key in node.fields()]
    return [*found]


def _is_untranslated(file: Node, language: str) -> bool:
    return language not in file.fields().get("translations", Node("")).fields()


def _forms(language: str) -> set[str]:
    words = grammar(language)
    return {*words.nouns, *(form for card in words.cards.values() for form in card)}


def _faults(language: str, name: str, key: str) -> Iterator[str]:
    def fields(code: str) -> set[str]:
        texts = (text for detail in _DETAILS for text in variants(code, f"{name}.{key}", detail))
        return {field for text in texts for field in PLACEHOLDER.findall(text)}

    where = f"{name}.yaml, line {page(language, name)[key].line}"
    if key not in page(ENGLISH, name):
        yield f"{where}: English has no entry {key}."
        return
    known = {field.partition(":")[0] for field in fields(ENGLISH)}
    if key != "starter":
        for field in sorted(fields(language)):
            value, _, form = field.partition(":")
            # A name's forms are in its bot's file, so only cards and numbers can be checked here.
            has_forms = any(f"{value}:{each}" in fields(ENGLISH) for each in _forms(ENGLISH))
            if value not in known:
                yield f"{where}: {{{value}}} is not a placeholder of this entry."
            elif has_forms and form.removeprefix("or").lstrip(".") not in {*_forms(language), ""}:
                yield f"{where}: grammar.yaml has no form called {form}."


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in languages():
        sys.exit(f"Name a folder of {LOCALES} that has a grammar.yaml: {', '.join(languages())}.")
    try:
        print("\n".join(lacking(sys.argv[1])) or "It lacks nothing.")
    except Problem as problem:
        sys.exit(Phrasing().text(complaint(problem)))
