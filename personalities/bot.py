"""A bot's move: a pure function of its profile, its view and one draw."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import Attack, Card, Move, View
from engine.chance import Dice
from personalities.habits import is_behind, narrow, narrow_gifts
from personalities.mind import FULL_EFFORT, LIGHT_EFFORT, weigh
from personalities.mind.opinion import Opinion
from personalities.profile import Profile


class Decision(NamedTuple):
    move: Move
    behind: bool  # it followed its habits for being behind
    habit: Card | str | None  # what narrowed its moves
    gift: tuple[Card, str] | None  # and the habit that settled who got a card
    open: bool  # the habits left its skill a choice


def dice_for(seed: int, view: View, purpose: str = "bot") -> Dice:
    return Dice(seed, purpose, view.seat, view.decision)


def opinion(seed: int, view: View, moves: Sequence[Move] | None = None) -> Opinion:
    """The coach's opinion. One draw serves `hint`, `auto` and `review`, so they agree."""
    prospects = weigh(view, dice_for(seed, view, "advice"), moves=moves)
    return Opinion(view, prospects, dice_for(seed, view, "reasons").below(2**64))


def choose(profile: Profile, view: View, dice: Dice) -> Move:
    return decide(profile, view, dice).move


def decide(profile: Profile, view: View, dice: Dice) -> Decision:
    changed = profile.when_behind if is_behind(view) else None
    moves, habit = narrow(habits := changed or profile.habits, view)
    moves, gift = narrow_gifts(habits, view, moves)
    if profile.skill == "easy":
        moves = [move for move in moves if not isinstance(move, Attack) or move.target is not None]
    if profile.skill == "easy" or len(moves) == 1:
        move = dice.choice(moves)
    else:
        effort = FULL_EFFORT if profile.skill == "sharp" else LIGHT_EFFORT
        ranked = weigh(view, dice, effort, moves)
        move = ranked[-1 if profile.skill == "gentle" else 0].move
    return Decision(move, changed is not None, habit, gift, open=len(moves) > 1)
