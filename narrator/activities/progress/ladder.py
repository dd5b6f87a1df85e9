"""How hard a player's puzzles are: one step up for a solution, and two down for a miss."""

from narrator.activities.progress.rating import FEWEST_CHOICES, LEVELS, Rating
from narrator.storage.progress import Standing

STEPS_A_LEVEL = 3
TOP = len(LEVELS) * STEPS_A_LEVEL - 1


def step_of(standing: Standing) -> int:
    """Before the first puzzle, it is the lowest level that the player's games allow."""
    if standing.step is not None:
        return max(0, min(TOP, standing.step))
    if len(standing.costs) < FEWEST_CHOICES:
        return 0
    return (len(LEVELS) - 1 - Rating.of(standing.costs).range[1]) * STEPS_A_LEVEL


def after(step: int, *, missed: bool) -> int:
    return max(0, step - 2) if missed else min(TOP, step + 1)


def level_at(step: int) -> int:
    return step // STEPS_A_LEVEL + 1
