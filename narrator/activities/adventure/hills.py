"""The map: every place, the paths between them, and what their files say to each other."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from engine import Problem
from narrator.activities.adventure.chapter import STORY, Chapter, load_chapter
from narrator.activities.adventure.lines import holds
from narrator.storage.home import Home
from personalities.roster import id_of, yaml_files
from personalities.text.node import Node, located
from personalities.text.plain import nearest, slug

OF_A_PLACE = ("been", "passed", "won", "lost")  # facts, as in `won gate`


class Hills:
    def __init__(self, chapters: Iterable[Chapter]) -> None:
        self.places = {chapter.id: chapter for chapter in chapters}
        # The chapters, which have numbers. Enter follows them in order.
        self.road = [place for place in self.places.values() if not place.source]
        # A place answers to its id and its short name. If two share a name, the first has it.
        by_short_name = {place.name: place for place in reversed(self.places.values())}
        self._named = by_short_name | self.places

    def onward(self, place: Chapter) -> Chapter | None:
        """Return the next chapter. A side path leads to its target, or back to its source."""
        if place.source:
            return self._named.get(place.target or place.source)
        later = self.road[self.number(place) :]
        return later[0] if later else None

    def back(self, place: Chapter) -> Chapter | None:
        """Return the chapter before, or the place from which a side path leads."""
        if place.source:
            return self._named.get(place.source)
        earlier = self.road[: self.number(place) - 1]
        return earlier[-1] if earlier else None

    def forks(self, place: Chapter) -> list[Chapter]:
        """Return the places off the road whose paths start here."""
        return [p for p in self.places.values() if p.source and self.back(p) is place]

    def neighbours(self, place: Chapter) -> list[Chapter]:
        """Return where its paths lead: onward, aside, and then back."""
        joining = [p for p in self.places.values() if p.source and self.onward(p) is place]
        found = [self.onward(place), *self.forks(place), self.back(place), *joining]
        without_repeats = {each.id: each for each in found if each}
        return list(without_repeats.values())

    def number(self, place: Chapter) -> int:
        """Return its number as a chapter, or 0 if it is off the road."""
        return next((n for n, each in enumerate(self.road, 1) if each is place), 0)

    def facts(self, stored: Collection[str]) -> set[str]:
        """Return a trip's facts, with each place under its short name as well."""
        short = (
            f"{kind}-{name}"
            for name, place in self._named.items()
            for kind in OF_A_PLACE
            if f"{kind}-{place.id}" in stored
        )
        return {*stored, *short}

    def possible(self, place: Chapter, stored: Collection[str]) -> list[str]:
        """Return the names of the deeds that could be done there now."""
        facts = self.facts(stored)
        return [
            name
            for name, deed in place.deeds.items()
            if deed.fact not in facts and holds(deed.when, facts)
        ]

    def check(self, chapter: Chapter) -> None:
        """Raise Problem if it names a fact, a thing to carry or a place that does not exist."""
        places = self.places.values()
        items = {item for place in places for item in place.wording.items}
        facts = {deed.fact for place in places for deed in place.deeds.values()}
        facts |= {f"{kind}-{name}" for name in self._named for kind in OF_A_PLACE}
        others = [name for name, place in self._named.items() if place is not chapter]
        named_facts, named_items, named_places = chapter.mentions
        _check_names("fact", named_facts, facts | items)
        _check_names("item", named_items, items)
        _check_names("place", named_places, others)


def _check_names(kind: str, mentioned: Iterable[Node], known: Collection[str]) -> None:
    """Raise Problem, with the nearest name, at the first mention that is not known."""
    for node in mentioned:
        word = slug(node.text())
        if word not in known:
            near = nearest(word, sorted(known), cutoff=0)
            raise Problem(f"unknown-{kind}", line=node.line, word=node.text(), near=near)


@cache
def _our_chapters() -> dict[str, Chapter]:
    return {id: load_chapter(path, None) for id, path in yaml_files(STORY).items()}


def load_hills(home: Home, complain: Callable[[Problem], None], named: Path | None = None) -> Hills:
    """Load our places, and over them the player's own. Only a fault in the `named` one stops it."""
    files = yaml_files(home.chapters)
    if named:
        files[id_of(named)] = named
    own: dict[str, Chapter] = {}

    @contextmanager
    def dropped_if_faulty(id: str) -> Iterator[None]:
        try:
            with located(file=files[id]):
                yield
        except Problem as problem:
            if files[id] == named:
                raise
            complain(problem)
            own.pop(id, None)

    for id, path in files.items():
        with dropped_if_faulty(id):
            own[id] = load_chapter(path, home.bots)
    while True:  # One that is dropped may take away what another needs.
        hills, checked = Hills((_our_chapters() | own).values()), [*own]
        for id in checked:
            with dropped_if_faulty(id):
                hills.check(own[id])
        if len(own) == len(checked):
            return hills
