"""A place's choices for the arrows and the buttons: at most five at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from narrator.activities.adventure.attempts import Attempt
from narrator.activities.adventure.chapter import Chapter
from narrator.activities.adventure.doing import Doing
from narrator.activities.adventure.journey import DONE, STARRED
from narrator.activities.adventure.place import drawing_of
from narrator.activities.adventure.scene import Do, Go, PlaceChoice, PlaceMenu
from narrator.devices.device import Icon
from narrator.dialogue.question import Label, plain
from narrator.language.message import AnswerWord, Msg

MOST_CHOICES = 5
_MOST_PEOPLE = 3  # in a scene
_PATIENT_LOSSES = 2  # After so many in a row, Enter and `auto` go on with the story.
_OFFERED = {
    "place": ("deal", "look-round", "talk", "tip", "map"),
    "quiet": ("onward", "look-round", "talk", "map"),
    "won": ("onward", "try-again", "look-round", "map"),
    "lost": ("try-again", "onward", "look-round", "map"),
    "tired": ("onward", "try-again", "look-round", "map"),
    "end": ("stop", "set-out", "chapters", "journal"),
}
_ANYWHERE = ("look-round", "talk", "map", "bag", "journal", "chapters", "onward", "back", "stop")


class Listed(NamedTuple):
    label: Label
    choice: PlaceChoice
    icon: Icon = ""
    mark: str = ""


class Listing(NamedTuple):
    """A list that stands in place of the usual choices, until the player goes back."""

    ask: str  # its question in adventure.yaml
    entries: Sequence[Listed]
    start: int = 0

    @property
    def room(self) -> int:
        """How many entries fit beside "back", and beside "more" if that is needed."""
        return MOST_CHOICES - (2 if len(self.entries) >= MOST_CHOICES else 1)

    def turned(self) -> "Listing":
        following = self.start + self.room
        return self._replace(start=following if following < len(self.entries) else 0)


def menu_for(doing: Doing, listing: Listing | None, *, asked: bool) -> PlaceMenu:
    """Make the open question. If it has just been `asked`, it is put in short."""
    place, journey = doing.place, doing.place.journey
    stage = journey.stage
    if stage == "lost" and journey.losses >= _PATIENT_LOSSES:
        stage = "tired"
    if not place.chapter.bots and stage != "end":
        stage = "quiet"
    offered = _OFFERED[stage]
    words = {word: word for word in (*offered, *_ANYWHERE)} | {"skip": "onward"}
    words |= {"next": "deal" if stage == "place" else "onward"}
    words |= dict.fromkeys(("play", "deal", "try-again"), "set-out" if stage == "end" else "deal")
    ask = Msg(
        f"adventure.next-{offered[0]}" if asked and stage != "end" else f"adventure.ask-{stage}"
    )
    entries = [*map(_word, offered)]
    if listing:
        shown = listing.entries[listing.start :][: listing.room]
        more = ["more-things"] if len(shown) < len(listing.entries) else []
        ask = Msg(f"adventure.{listing.ask}", idea=shown[0].label)
        entries = [*shown, *map(_word, [*more, "back"])]
        words |= {word: word for word in more}
    elif stage not in ("place", "end") and (forks := place.hills.forks(place.chapter)):
        entries.insert(1, places(doing, forks)[0])
    choices = [(entry.label, entry.choice) for entry in entries]
    usual = "back" if listing and listing.ask != "ask-deed" else entries[0].choice
    menu = PlaceMenu(doing, ask, choices, usual, words)
    if listing and listing.ask == "ask-where":
        menu.screen, menu.chart = "map", place.map_drawn()
        return _drawn(menu, entries, _known_places(doing))
    return _drawn(menu, entries, [] if place.ending else _scenery(doing))


def _drawn(menu: PlaceMenu, entries: Sequence[Listed], spots: Sequence[Listed]) -> PlaceMenu:
    menu.spots = [(spot.label, spot.choice) for spot in spots]
    menu.icons = {entry.choice: entry.icon for entry in (*entries, *spots) if entry.icon}
    menu.marks = {entry.choice: entry.mark for entry in (*entries, *spots)}
    return menu


def _scenery(doing: Doing) -> list[Listed]:
    """Return all that a stage has here to tap: the people, the things, the bag and the goal."""
    place = doing.place
    wanted = {noun for phrases in doing.open_deeds().values() for noun in phrases[0].nouns}
    spots = [
        Listed(plain(who), Attempt("talk", (who.bot.id,), listed=True), who)
        for who in place.people[:_MOST_PEOPLE]
        if who.bot
    ]
    for name in doing.things:
        mark = "spark" if name in wanted else ""
        spots.append(Listed(plain(name), _look(name), doing.drawing(name), mark))
    met = "done" if f"won-{place.chapter.id}" in place.facts else ""
    if goal := place.goal()[0]:
        spots.append(Listed(goal[0], "goal", "goal", met))
    return [*spots, _word("bag")]


def _known_places(doing: Doing) -> list[Listed]:
    hills, marks = doing.place.hills, doing.place.journey.marks
    known = [
        each
        for each in hills.places.values()
        if any(near.id in marks for near in (each, *hills.neighbours(each)))
    ]
    return places(doing, known)


def pause(doing: Doing) -> PlaceMenu:
    words = {word: word for word in (*_ANYWHERE, "deal", "tip")} | {"next": "next", "ready": "next"}
    menu = PlaceMenu(doing, Msg("adventure.go-on"), [(AnswerWord("next"), "next")], "next", words)
    return _drawn(menu, (), () if doing.place.ending else _scenery(doing))


def things(doing: Doing) -> Listing:
    """List what there is to look at. Whatever a deed needs comes first."""
    phrases = {name: phrases[0] for name, phrases in doing.open_deeds().items()}
    wanted = {noun for phrase in phrases.values() for noun in phrase.nouns}
    people = [
        Listed(plain(who), _look(who.bot.id), who)
        for who in doing.place.people
        if who.bot and who.bot.id in wanted
    ]
    seen = sorted(doing.things, key=lambda name: name not in wanted)
    entries = [*people, *(Listed(plain(name), _look(name), doing.drawing(name)) for name in seen)]
    # No look leads to a deed whose things are out of sight, so it is offered at once.
    found = {*seen, *(who.bot.id for who in doing.place.people if who.bot)}
    unseen = [name for name, phrase in phrases.items() if not found & {*phrase.nouns}]
    if doing.bag:
        entries.append(_word("bag"))
    return Listing("look-at", [*_deeds(doing, unseen), *entries])


def bag(doing: Doing) -> Listing:
    return Listing("look-at", [Listed(plain(n), _look(n), doing.drawing(n)) for n in doing.bag])


def deeds_with(doing: Doing, nouns: Sequence[str]) -> Listing | None:
    deeds = doing.open_deeds().items()
    names = [name for name, phrases in deeds if {*nouns} & {*phrases[0].nouns}]
    return Listing("ask-deed", _deeds(doing, names)) if names else None


def paths(doing: Doing) -> Listing:
    hills, here = doing.place.hills, doing.place.chapter
    return Listing("ask-where", [*places(doing, hills.neighbours(here)), _word("chapters")])


def places(doing: Doing, chapters: Sequence[Chapter]) -> list[Listed]:
    marks = {DONE: "done", STARRED: "star"}
    return [
        Listed(
            plain(doing.place.words_of(chapter).title),
            Go(chapter.id),
            drawing_of(chapter),
            marks.get(doing.place.journey.marks.get(chapter.id, 0), ""),
        )
        for chapter in chapters
    ]


def _deeds(doing: Doing, names: Sequence[str]) -> list[Listed]:
    entries, phrases = [], doing.open_deeds()
    for name in names:
        things = [n for n in phrases[name][0].nouns if n in doing.bag or n in doing.things]
        things.sort(key=lambda noun: noun not in doing.bag)
        icon = doing.drawing(things[0]) if things else "go"
        entries.append(Listed(plain(doing.place.words.deeds[name].do[0]), Do(name), icon))
    return entries


def _look(noun: str) -> Attempt:
    return Attempt("look", (noun,), listed=True)


def _word(word: str) -> Listed:
    return Listed(AnswerWord(word), word)
