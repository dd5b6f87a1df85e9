"""`adventure`: finds where the player was, and goes on from place to place."""

from pathlib import Path

from narrator.activities.adventure.chapter import Chapter
from narrator.activities.adventure.hills import Hills, load_hills
from narrator.activities.adventure.journey import PASSED, REACHED, Journey
from narrator.activities.adventure.place import Place
from narrator.activities.adventure.teller import Teller
from narrator.activities.adventure.visit import Visit, bookmark, gives_up
from narrator.activities.game.setup import recognise
from narrator.activities.options import Options
from narrator.activities.people import own_name
from narrator.dialogue.session import Session
from narrator.language.message import Msg, complaint
from narrator.table.table import new_seed
from personalities.roster import id_of
from personalities.text.node import Node
from personalities.text.plain import slug


def adventure(session: Session, options: Options) -> None:
    file = Path(options.text) if any(sign in options.text for sign in "./\\") else None
    hills = load_hills(session.home, lambda p: session.dialogue.complain(complaint(p)), file)
    start = hills.places[id_of(file)] if file else _named(options.text, hills, session.language)
    name = own_name(session, options.name)
    journey = Journey(session.home, session.player.id, name, session.dialogue.warn_once)
    teller, seed = Teller(session), new_seed(options.seed)
    teller.tell([_set_out(session, journey, hills, start)], pause=lambda: True)
    autosave = session.save_in(journey)
    autosave.save(recognise(session, journey.table).to_save() if journey.table else None)
    bookmark(session, hills, journey)
    came_from = None
    while True:
        place = Place(session, hills, journey)
        Visit(place, teller, autosave, seed).run(came_from)
        came_from = place.chapter


def _named(wanted: str, hills: Hills, language: str) -> Chapter | None:
    """Find a place by its chapter's number, its file's name or its title."""
    if wanted.isdecimal():
        return hills.road[Node(wanted).number(1, len(hills.road)) - 1]
    places = hills.places.values()
    names = {slug(c.words_in(language).title): c for c in places} | {c.name: c for c in places}
    names |= hills.places
    return names[Node(wanted).word(names)] if wanted else None


def _set_out(session: Session, journey: Journey, hills: Hills, start: Chapter | None) -> list[Msg]:
    """Put the journey where it was left, or at `start`, and return what to say. No game is lost."""
    places, told = hills.places, []

    here = places.get(journey.chapter)
    if journey.table and not (here and here.seats(journey.table)):
        journey.put_game_aside()
        told.append(Msg("adventure.game-kept"))
    elif journey.table and start and start.id != journey.chapter:
        if gives_up(session):
            journey.go(journey.chapter, "place")
        else:
            start = None
    back = journey.chapter in places and (not start or start.id == journey.chapter)
    if back and not (start and journey.stage == "end"):
        # A game that is under way has a welcome of its own.
        return told if journey.table else [*told, Msg("adventure.back", name=journey.name)]
    open_ones = (c for c in hills.road if journey.marks.get(c.id, REACHED) < PASSED)
    journey.go((start or next(open_ones, hills.road[0])).id, "place")
    return told
