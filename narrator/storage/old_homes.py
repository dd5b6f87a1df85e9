"""Gives each player of an earlier release's home an id, and a copy of what was shared."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from engine import Problem
from engine.record import Fields, expect
from narrator.storage import saves
from narrator.storage.autosave import SaveFile
from narrator.storage.home import Home
from narrator.storage.old_names import are_made_up, bare_name, old_id
from narrator.storage.settings import store_settings, stored_settings

# Everyone had these in common. What else settings.yaml holds is still where a newcomer starts.
ONCE_SHARED = (
    *("volume", "sound_volume", "pitch", "lead_in", "width", "echo", "sounds", "characters"),
    *("chatter", "brief", "arrows"),
)
_MOST_SEARCHED = 50  # games in each folder


def players_in(home: Home, listed: list[Fields] | None) -> list[Fields]:
    """Return entries for players.json, from those of format 1 or else from the other files."""
    shared = stored_settings(home)
    entries = _found_in_files(home) if listed is None else [*map(_with_id, listed)]
    unfinished = (saves.owners_of(save) for _, save in saves.saves_of(home.saves, None))
    if (shared.lessons and not entries) or any("" in owners for owners in unfinished):
        entries.append({"id": "", "name": "", "settings": {}})
    copied = {name: value for name, value in shared.values.items() if name in ONCE_SHARED}
    players: dict[object, Fields] = {}
    for entry in entries:
        own = copied | expect(entry["settings"], dict)
        lessons = [*shared.lessons, *expect(own.pop("lessons", []), list)]
        players.setdefault(entry["id"], entry | {"settings": own, "lessons": lessons})
    return [*players.values()]


def tidy_up(home: Home) -> None:
    """Once the players are stored, drop what they have copied, and join their adventures."""
    if not stored_settings(home).faults:
        store_settings(home, {}, without=(*ONCE_SHARED, "lessons"))
    for path, trip in saves.saves_of(home.adventures, None):
        own = home.adventure(id := old_id(str(trip.get("name"))))
        if "id" not in trip and path != own:
            with suppress(Problem, OSError):
                other = saves.read_save(own) if own.exists() else None
                saves.write_save(own, _joined(home, id, trip, other) if other else trip)
                path.unlink()


def _with_id(entry: Fields) -> Fields:
    id = old_id(name := str(entry["name"]))
    return entry | {"id": id, "name": name if id else ""}


def _found_in_files(home: Home) -> list[Fields]:
    """Return whoever the other files name, the latest first."""
    found = sorted(_uses_of_names(home), key=lambda use: use[0], reverse=True)
    travellers = {id for when, id, _ in found if not when}
    played = {id for when, id, _ in found if when}
    return [
        {"id": id, "name": "" if are_made_up([name]) else bare_name(name), "settings": {}}
        | {"doing": "adventure" if id in travellers - played else ""}
        for _, id, name in found
        if not (id and are_made_up([name]))
    ]


def _uses_of_names(home: Home) -> Iterator[tuple[float, str, str]]:
    """Yield when each name was used, its id, and the name. A trip or a season has no time."""
    for folder in home.adventures, home.leagues:
        for _, stored in saves.saves_of(folder, None):
            name = str(stored.get("name"))
            yield 0, str(stored.get("id", old_id(name))), name
    for folder in home.saves, home.finished:
        for path in islice(saves.newest_first(folder), _MOST_SEARCHED):
            with suppress(Problem):
                save = saves.read_save(path)
                when, ids = saves.time_of(path, save), saves.ids_in(save)
                if not save.get("chapter"):
                    for seat, name in saves.people_in(save).items():
                        yield when.timestamp() if when else 1, ids[seat], name
    if os.path.exists(home.progress):
        from narrator.storage.database import Database  # The first words do not wait for SQLite.

        query = "SELECT seen, player, name FROM players"
        yield from Database(home, repr).read(lambda db: db.execute(query).fetchall())


def _joined(home: Home, id: str, one: Fields, other: Fields) -> Fields:
    """Keep the trip that got further, with the marks of both. The other's game is saved apart."""
    nearer, further = sorted([one, other], key=lambda trip: len(expect(trip.get("marks"), dict)))
    if game := nearer.get("game"):
        SaveFile(home, id, repr).write(expect(game, dict) | {"adventure": nearer.get("chapter")})
    for key in "marks", "tries", "endings":
        counts = [expect(trip.get(key, {}), dict) for trip in (nearer, further)]
        places = counts[0].keys() | counts[1].keys()
        further[key] = {p: max(expect(each.get(p, 0), int) for each in counts) for p in places}
    return further
