"""Plays the rest of the round, after each candidate move, on one guess after another."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, repeat
from operator import mul

from engine import Attack, Move, Pass, Phase, Take, View
from engine.rules import MOST_SHEEP, clockwise_from
from personalities.mind.beliefs import Beliefs
from personalities.mind.guesses import Luck, Urn, guess_passes, guess_positions
from personalities.mind.position import CODES, Position, coded
from personalities.mind.styles import SHREWD, Hunter

Outcome = tuple[float, int]  # the share of the win, and the sheep banked this round
Alter = Callable[[Position], None]  # changes a guess, to see what a fact is worth
_STIR = 997  # Multiplying by this and keeping the fraction makes fresh luck from old.
# By the rounds still to come: how much one sheep multiplies a seat's odds, and how much the
# mind's own skill does. Both are fitted to its games against mixed tables.
_PER_SHEEP = {1: 1.7, 2: 1.46, 3: 1.4}
_SKILL = {1: 1.9, 2: 2.4, 3: 2.7}
_STRENGTHS = {
    rounds: list(accumulate(repeat(factor, MOST_SHEEP), mul, initial=1.0))
    for rounds, factor in _PER_SHEEP.items()
}


class Rollouts:
    def __init__(
        self, view: View, beliefs: Beliefs, luck: Luck, tries: int, alter: Alter | None = None
    ) -> None:
        self._view, self._me, self._luck, self._alter = view, view.me, luck, alter
        self._dog_chooses = view.rules.dog_takes == "chosen"
        self._order = clockwise_from(view.first, view.players)
        aims = {seat: belief.aims for seat, belief in beliefs.items()} | {view.me: {SHREWD: 1.0}}
        self._hunters = [
            Urn((Hunter(aim, seat, view.scores), chance) for aim, chance in aims[seat].items())
            for seat in range(view.players)
        ]
        self._passes = guess_passes(view, beliefs, luck)
        self._positions = guess_positions(view, beliefs, luck, tries)

    def trials(self, moves: Sequence[Move]) -> Iterator[tuple[float, list[Outcome]]]:
        """Endless guesses, as a weight and each move's outcome. The moves share their luck."""
        passes = [coded(move) for move in moves if isinstance(move, Pass)]
        while True:
            lucks = [self._luck() for _ in self._hunters]
            hunters = [urn.draw(self._luck()) for urn in self._hunters]
            if self._view.phase is Phase.PASS:
                guess, weight, positions = next(self._passes), 1.0, []
                for cards in passes:
                    guess[self._me] = cards
                    positions.append(Position.after_swap(guess, self._order))
            else:
                (position, weight), luck = next(self._positions), self._luck()
                if self._alter:
                    self._alter(position := position.copy())
                positions = [self._after(move, position.copy(), luck) for move in moves]
            yield weight, [self._play_out(position, hunters, lucks) for position in positions]

    def _after(self, move: Move, position: Position, luck: float) -> Position:
        attacker = position.wolves.pop(0)
        if isinstance(move, Take):
            position.play_dog(self._me)
            position.steal(self._me, attacker, CODES[move.card])
        elif isinstance(move, Attack) and move.target is not None:
            position.attack(attacker, move.target, luck, self._dog_chooses)
        return position

    def _play_out(
        self, position: Position, hunters: Sequence[Hunter], lucks: list[float]
    ) -> Outcome:
        lucks = lucks[:]
        for seat in position.wolves:
            target = hunters[seat].target(position, lucks[seat])
            luck = lucks[seat] * _STIR % 1
            position.attack(seat, target, luck, self._dog_chooses)
            lucks[seat] = luck * _STIR % 1
        scores = list(map(sum, position.hands, self._view.scores))
        return _win_share(self._view, scores, self._me), sum(position.hands[self._me])


def _win_share(view: View, scores: Sequence[int], me: int) -> float:
    rounds_left = view.rounds - view.round
    if not rounds_left:
        return 1 / scores.count(scores[me]) if scores[me] == max(scores) else 0.0
    strengths = _STRENGTHS[rounds_left]
    mine, rivals = strengths[scores[me]], 0.0
    for score in scores:
        rivals += strengths[score]
    return _SKILL[rounds_left] * mine / ((_SKILL[rounds_left] - 1) * mine + rivals)
