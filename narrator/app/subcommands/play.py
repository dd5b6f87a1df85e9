from argparse import Namespace

from narrator.activities.first_launch import ask_mode_once
from narrator.activities.game.playing import play_on
from narrator.activities.game.setup import ask_lineup
from narrator.activities.people import checked_names, unnamed
from narrator.app.subcommands import BROWSER
from narrator.dialogue.dialogue import Dialogue
from narrator.storage.folders import bots_folder
from narrator.table.lineup import Lineup, at_difficulty, filled, seat_all, table_size
from narrator.table.table import deal, new_seed
from personalities.roster import load_bot

FLAGS = (
    "--name",
    "--bots",
    "--players",
    "--seed",
    "--record",
    "--difficulty",
    "--open-hands",
    *BROWSER,
)


def run(dialogue: Dialogue, args: Namespace) -> None:
    seated = (args.name or args.bots or args.players is not None) and "from_menu" not in args
    lineup, first = _from_flags(dialogue, args) if seated else None, 0
    ask_mode_once(dialogue)
    if not lineup:
        lineup, first = ask_lineup(dialogue, args.name, args.difficulty, args.open_hands)
    play_on(dialogue, deal(lineup, new_seed(args.seed), dialogue.rules, first), args.record)


def check(dialogue: Dialogue, args: Namespace) -> None:
    """So that a faulty flag does not wait for a browser."""
    _from_flags(dialogue, args)


def _from_flags(dialogue: Dialogue, args: Namespace) -> Lineup:
    players = table_size(max(1, len(args.name)) + len(args.bots), args.players)
    people = checked_names(args.name) or [unnamed(dialogue)]
    bots = filled([load_bot(id, bots_folder()) for id in args.bots], players - len(people))
    return Lineup(seat_all(people, at_difficulty(bots, args.difficulty)), args.open_hands)
