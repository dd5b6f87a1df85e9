"""Each theme's rule of thumb. Where it is wrong, the puzzle is a trap."""

from engine import Attack, Card, Move, Pass, View
from engine.known import known_cards
from narrator.activities.progress.themes import Dilemma


def rule_of_thumb(view: View, asked: Dilemma) -> tuple[str, list[Move]]:
    """Return the rule's name, and the moves that follow it."""
    dogs = {known.holder for known in known_cards(view) if known.card is Card.DOG}
    raid = isinstance(asked.moves[0], Attack)
    usual = "leader" if raid else "keep"
    rule = asked.theme if asked.theme in ("arm", "dog", "thin") else usual

    def appeal(move: Move) -> float:
        if isinstance(move, Attack):
            if move.target is None or not view.hand_sizes[move.target]:
                return -99
            by_rule = {"dog": move.target not in dogs, "thin": -view.hand_sizes[move.target]}
            return by_rule.get(rule, view.scores[move.target])
        if rule == "arm" and isinstance(move, Pass):
            lead = view.scores[view.left] - view.scores[view.right]
            return bool(lead and (move.left if lead > 0 else move.right).sheep)
        return move[0].sheep

    most = max(map(appeal, asked.moves))
    return rule, [move for move in asked.moves if appeal(move) == most]


def is_trivial(view: View, asked: Dilemma) -> bool:
    """Return whether it takes no thought: a hand of sheep, or only one target with cards."""
    if isinstance(asked.moves[0], Attack):
        return sum(bool(size) for seat, size in enumerate(view.hand_sizes) if seat != view.me) < 2
    return not asked.kept and all(card.sheep for card in view.hand)
