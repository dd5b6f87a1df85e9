"""The question after a game, with the review and the replay that it offers."""

from collections.abc import Sequence

from narrator.activities.game.replay import replay
from narrator.activities.game.review import review
from narrator.dialogue.dialogue import Dialogue
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Menu
from narrator.dialogue.scene import Detour, Scene
from narrator.table.table import Table


def what_next(
    dialogue: Dialogue, table: Table, menu: Menu, own: Sequence[int] | None = None
) -> str | Table:
    """Any other choice, or the table as it stood where the review went back."""
    choice = ""
    while True:
        try:
            if choice == "review" and (retry := review(dialogue, table, own)):
                return retry
            if choice == "replay":
                with dialogue.showing(Scene()):
                    replay(dialogue, table, None, every_card=True)
            choice = ask(dialogue, menu)
        except Detour as detour:
            choice = detour.command
        if choice not in ("review", "replay"):
            return choice
