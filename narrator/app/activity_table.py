"""Everything that a person can start. The menu, the flags and the prompt all read this table.

A row's name is also its key in words.yaml, and in cli.yaml if it is a subcommand.
"""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import NamedTuple

from narrator.activities.options import Options
from narrator.dialogue.session import Session

# An activity may return the options of another, which then takes its place.
Start = Callable[[Session, Options], Options | None]
BROWSER = "--browser --listen --port --code"
_TABLE = "--name --bots --players --seed --record --difficulty --open-hands"
_ALONE = f"words --name --seed {BROWSER}"


class Activity(NamedTuple):
    page: str  # of the menu, where it stands in this table's order
    entry: str = ""  # its function in narrator.activities; with none, it is a page itself
    flags: str | None = None  # the options that it takes, if it is a subcommand
    only_on: str = ""  # "terminal" if it cannot be done on the page
    one_player: bool = True  # The first --name says who is playing.

    def load(self) -> Start:
        """Import its function only now, so that the first word comes soon."""
        return resolve_name(f"narrator.activities.{self.entry}")  # type: ignore[no-any-return]


ACTIVITIES = {
    "resume": Activity("", "saved_games:resume", "file --record --name"),
    "quick": Activity("", "game.playing:quick_game"),
    "guided": Activity("", "lessons.course:guided_game"),
    "play": Activity("first-page", "game.playing:new_game", f"{_TABLE} {BROWSER}"),
    "adventure": Activity("first-page", "adventure.travelling:adventure", _ALONE),
    "learn": Activity("first-page", "lessons.course:learn", _ALONE),
    "practice": Activity("first-page", "practice.practising:practice", _ALONE),
    "league": Activity("first-page", "league.playing:league", f"{_ALONE} --bots"),
    "daily": Activity("more-choices", "practice.practising:daily"),
    "table": Activity("more-choices", "real_cards.scorekeeper:real_cards", "--name", "", False),
    "progress": Activity("more-choices", "report:progress", "--name"),
    "older": Activity("more-choices", "saved_games:choose_save"),
    "together": Activity("more-choices"),
    "invite": Activity(
        "together",
        "guests.hosting:invite",
        f"{_TABLE} --guests --no-seat --listen --port --code",
        "terminal",
    ),
    "join": Activity("together", "guests.client:join", "words --code --name", "terminal", False),
    "phone": Activity("together", "set_up:on_a_phone", only_on="terminal"),
    "browser": Activity("together", "set_up:in_the_browser", only_on="terminal"),
    "numbered": Activity("together", "game.playing:numbered_game"),
    "finished": Activity("more-choices"),
    "wins": Activity("finished", "report:tell_wins", "--name"),
    "review": Activity("finished", "saved_games:review_game", "file --name"),
    "replay": Activity("finished", "saved_games:replay_game", "file --seat --all --name"),
    "own-files": Activity("more-choices"),
    "export": Activity("own-files", "own_files.moving:export_games", "file"),
    "import": Activity("own-files", "own_files.moving:import_games", "file"),
    "add-file": Activity("own-files", "own_files.moving:add_file"),
    "folder": Activity("own-files", "set_up:open_home", only_on="terminal"),
    "rules": Activity("more-choices", "rules:rules", "words"),
    "set-up": Activity("more-choices"),
    "sound-and-sight": Activity("set-up"),
    "dials": Activity("sound-and-sight", "set_up:adjust"),
    "voices": Activity("sound-and-sight", "set_up:voices", "words"),
    "add-voice": Activity("sound-and-sight", "set_up:add_usual_voice", only_on="terminal"),
    "mode": Activity("sound-and-sight", "set_up:choose_mode"),
    "name-and-face": Activity("set-up"),
    "my-name": Activity("name-and-face", "set_up:change_name"),
    "my-face": Activity("name-and-face", "set_up:change_face"),
    "box": Activity("set-up", "my_box:ask_box", ""),
    "bots": Activity("set-up", "workshop.bots:bots", "words"),  # On the menu it is a page.
    "list-bots": Activity("bots", "workshop.bots:list_bots"),
    "new-bot": Activity("bots", "workshop.bots:ask_new_bot"),
    "check-bot": Activity("bots", "workshop.bots:ask_bot_to_check"),
    "bots-folder": Activity("bots", "set_up:open_bots", only_on="terminal"),
    "simulate": Activity(
        "bots",
        "workshop.simulate:simulate",
        "--bots --games --seed --jobs --json --records --difficulty",
        "terminal",
    ),
    "language": Activity("set-up", "set_up:choose_language"),
    "doctor": Activity("set-up", "doctor:doctor", "--report", "terminal"),
}
SUBCOMMANDS = {name: row.flags.split() for name, row in ACTIVITIES.items() if row.flags is not None}


def can_start(session: Session, name: str) -> bool:
    return name not in ACTIVITIES or ACTIVITIES[name].only_on != session.device.traits.lacks
