"""From the scores at the end of this round to a share of the win."""

from collections.abc import Sequence
from itertools import accumulate, repeat
from operator import mul

from engine import View
from engine.rules import MOST_SHEEP

# By the rounds still to come: how much one sheep multiplies a seat's odds, and how much the
# mind's own skill does. Both are fitted to its games against mixed tables.
_PER_SHEEP = {1: 1.7, 2: 1.46, 3: 1.4}
_SKILL = {1: 1.9, 2: 2.4, 3: 2.7}
_STRENGTHS = {
    rounds: list(accumulate(repeat(factor, MOST_SHEEP), mul, initial=1.0))
    for rounds, factor in _PER_SHEEP.items()
}


def win_share(view: View, scores: Sequence[int], me: int) -> float:
    rounds_left = view.rounds - view.round
    if not rounds_left:
        return 1 / scores.count(scores[me]) if scores[me] == max(scores) else 0.0
    strengths = _STRENGTHS[rounds_left]
    mine, rivals = strengths[scores[me]], 0.0
    for score in scores:
        rivals += strengths[score]
    return _SKILL[rounds_left] * mine / ((_SKILL[rounds_left] - 1) * mine + rivals)
