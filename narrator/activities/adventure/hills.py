"""The map: every place, the paths between them, and what their files say to each other."""

from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from engine import Problem
from narrator.activities.adventure.chapter import STORY, Chapter, load_chapter
from narrator.activities.adventure.lines import holds
from narrator.storage.home import Home
from personalities.roster import id_of, yaml_files
from personalities.text.node import located
from personalities.text.plain import nearest, slug

OF_A_PLACE = ("been", "passed", "won", "lost")  # facts, as in `won gate`


class Hills:
    def __init__(self, chapters: Iterable[Chapter]) -> None:
        self.places = {chapter.id: chapter for chapter in chapters}
        # The chapters, which have numbers. Enter follows them in order.
        self.road = [place for place in self.places.values() if not place.source]
        self._named = {p.name: p for p in reversed(self.places.values())} | self.places

    def onward(self, place: Chapter) -> Chapter | None:
        if place.source:
            return self._named.get(place.target or place.source)
        return next(iter(self.road[self.number(place) :]), None)

    def back(self, place: Chapter) -> Chapter | None:
        if place.source:
            return self._named.get(place.source)
        return next(reversed(self.road[: self.number(place) - 1]), None)

    def forks(self, place: Chapter) -> list[Chapter]:
        return [p for p in self.places.values() if p.source and self.back(p) is place]

    def neighbours(self, place: Chapter) -> list[Chapter]:
        """Return where its paths lead: onward, aside, and then back."""
        joining = [p for p in self.places.values() if p.source and self.onward(p) is place]
        found = [self.onward(place), *self.forks(place), self.back(place), *joining]
        return [*{each.id: each for each in found if each}.values()]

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
        return [n for n, d in place.deeds.items() if d.fact not in facts and holds(d.when, facts)]

    def check(self, chapter: Chapter) -> None:
        """Raise Problem if it names a fact, a thing to carry or a place that does not exist."""
        places = self.places.values()
        items = {item for place in places for item in place.wording.items}
        facts = {deed.fact for place in places for deed in place.deeds.values()}
        facts |= {f"{kind}-{name}" for name in self._named for kind in OF_A_PLACE}
        others = [name for name, place in self._named.items() if place is not chapter]
        known = ("fact", facts | items), ("item", items), ("place", others)
        for (kind, names), mentioned in zip(known, chapter.mentions, strict=True):
            for node in mentioned:
                if (word := slug(node.text())) not in names:
                    near = nearest(word, sorted(names), cutoff=0)
                    raise Problem(f"unknown-{kind}", line=node.line, word=node.text(), near=near)


def load_hills(home: Home, complain: Callable[[Problem], None], named: Path | None = None) -> Hills:
    """Load our places, and then the player's own. Only a fault in the `named` file stops it."""
    files = yaml_files(STORY) | yaml_files(home.chapters) | ({id_of(named): named} if named else {})
    chapters: dict[str, Chapter] = {}

    def drop(path: Path, problem: Problem) -> None:
        if path == named:
            raise problem
        complain(problem)

    for id, path in files.items():
        try:
            chapters[id] = load_chapter(path, home)
        except Problem as problem:
            drop(path, problem)
    while True:  # One that is dropped may take away what another needs.
        hills = Hills(chapters.values())
        for id in (id for id in hills.places if files[id].parent != STORY):
            try:
                with located(file=files[id]):
                    hills.check(chapters[id])
            except Problem as problem:
                drop(files[id], problem)
                del chapters[id]
        if len(chapters) == len(hills.places):
            return hills
