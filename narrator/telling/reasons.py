"""Why one move beats another: the fact, and what follows from it at this table."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import Attack, Card, Move, Pass, View
from engine.rules import leaders
from engine.view import Known, known_cards
from narrator.language.message import Msg
from narrator.telling.viewpoint import Viewpoint
from personalities.mind import Prospect
from personalities.mind.facts import Fact
from personalities.mind.opinion import Opinion

_WORTH_A_WORD = 0.04  # the gap at which the gifts are explained beside the card kept


class Reason(NamedTuple):
    fact: Fact
    key: str  # of its sentence in reasons.yaml


def reason(opinion: Opinion, rival: Prospect) -> Reason | None:
    """Return the plainest tested fact from which something follows for these two moves."""
    view, best, other = opinion.view, opinion.best.move, rival.move
    for fact in opinion.reasons(rival):
        if isinstance(best, Attack) and isinstance(other, Attack):
            key = _of_a_raid(view, fact, best.target, other.target)
        elif isinstance(best, Pass) and best.keep == other[0]:
            key = _of_the_gifts(view, fact, {view.left: best.left, view.right: best.right})
        else:
            key = _of_a_card(view, fact, best, other)
        if key:
            return Reason(fact, key)
    return None


def reasons(
    viewpoint: Viewpoint, opinion: Opinion, rivals: Sequence[Prospect], *, every_dog: bool = True
) -> list[Msg]:
    """Give a reason against each rival. Name known dogs too, as a reason only where they are."""
    view, best = opinion.view, opinion.best.move
    dogs = {k.holder: k for k in known_cards(view) if k.card is Card.DOG}
    dogs = dogs if every_dog and isinstance(best, Attack) else {}
    messages: list[Msg] = []
    for rival in rivals:
        if messages and opinion.gap(rival) < _WORTH_A_WORD:
            continue
        found = reason(opinion, rival)
        if found and not (messages and found.fact.kind == "before"):  # It is too fine a point.
            messages.append(_worded(viewpoint, view, found, best, rival.move))
            if found.fact.seat in dogs and found.key.startswith(("not-dog", "pack")):
                del dogs[found.fact.seat]
        elif not messages:
            messages.append(Msg("reasons.none"))
    for seat, dog in dogs.items():
        target = next(p for p in opinion.prospects if p.move == Attack(seat))
        found = reason(opinion, target) if opinion.is_worse(target) else None
        decides = found and found.key.startswith("not-dog")
        stance = "at" if target is opinion.best else "mind"
        if decides:
            stance = "not"
        messages.append(Msg(f"reasons.{_dog(dog, stance)}", who=viewpoint.personas[seat]))
    return messages


def _of_a_raid(view: View, fact: Fact, target: int | None, rival: int | None) -> str | None:
    kind, seat, _, card = fact
    chosen, against = seat is not None and seat == target, seat is not None and seat == rival
    known = next((k for k in known_cards(view) if k[:2] == (seat, card)), None)
    match kind:
        case "known" if known and card is Card.DOG:
            return _dog(known, "not") if against else None
        case "known" if known and card and chosen:
            if known.sure and view.hand_sizes[known.holder] == 1 and card.sheep:
                return "known-only"
            if card.sheep > 1:
                return "known" if known.sure else "known-maybe"
        case "known" if known and against and card is Card.SHEEP1:
            return "not-known"
        case "empty":
            return "not-empty" if against else "empty"
        case "score" if chosen:
            return "leader" if leaders(view.scores) == (seat,) else "nearer"
        case "keeps" if card is Card.DOG:
            return "keeps-dog" if against else None
        case "keeps" if chosen:
            return "keeps-wolf"
        case "armed" if against:
            return "not-armed"
        case "behind" if target is not None and target == fact.other:
            return "behind-raid"
        case "behind" if target is not None and rival is None:
            return "behind-risk"
        case "ahead" if target is None:
            return "ahead-rest"
        case "nothing-to-lose" if target is not None and rival is not None:
            return "free-raid" if view.hand_sizes[target] > view.hand_sizes[rival] else None
        case "thin" if target is not None and rival is not None:
            return kind if _unknown_cards(view, target) < _unknown_cards(view, rival) else None
        case "unguarded" | "nothing-to-lose" | "at-risk" | "pack":
            return kind
    return None


def _unknown_cards(view: View, seat: int) -> int:
    """Count the cards in that hand that could be anything, and so could be a dog."""
    return view.hand_sizes[seat] - sum(k.holder == seat and k.sure for k in known_cards(view))


def _of_the_gifts(view: View, fact: Fact, gifts: dict[int, Card]) -> str | None:
    kind, seat = fact.kind, fact.seat
    if seat is None:
        return None
    own, others = gifts[seat], next(card for each, card in gifts.items() if each != seat)
    match kind:
        case "score" if others.sheep > own.sheep:
            return "gift-sheep"
        case "score" if others is Card.DOG or (others is Card.WOLF and own.sheep < 2):
            return f"gift-{others}"
        case "before" if Card.WOLF in (own, others):
            return "gift-early" if own is Card.WOLF else "gift-late"
        case _ if kind.startswith("hunts") and Card.WOLF in (own, others):
            comes_back = _would_hunt_me(view, kind, seat)
            if own is Card.WOLF:
                return None if comes_back and kind == "hunts-leader" else f"{kind}-armed"
            return f"{kind}-unarmed" if comes_back else None
    return None


def _would_hunt_me(view: View, habit: str, seat: int) -> bool:
    """Return whether that habit could send this neighbour's wolf at the player."""
    if habit == "hunts-left":
        return seat == view.right
    if habit == "hunts-leader":
        return view.scores[view.me] == max(s for n, s in enumerate(view.scores) if n != seat)
    return True  # The hands are not known until the cards are passed.


def _of_a_card(view: View, fact: Fact, best: Move, rival: Move) -> str | None:
    """Word a card to keep, or for a dog to take, against another."""
    card, lesser, kind = best[0], rival[0], fact.kind
    assert isinstance(card, Card) and isinstance(lesser, Card)
    if not isinstance(best, Pass):
        taken = "take-sheep" if card.sheep else "take-dog"
        return taken if kind == "card" else None
    name = "sheep" if card.sheep else str(card)
    if kind in ("ahead", "behind", "last") or kind.startswith("hunts"):
        fitting = ["ahead-dog", "behind-wolf", "last-wolf"]
        if not lesser.sheep:
            fitting.append("ahead-sheep")
        return f"{kind}-{name}" if f"{kind}-{name}" in fitting else None
    if kind != "card":
        return None
    if card.sheep and lesser.sheep:
        return "more-sheep" if card.sheep > lesser.sheep else None
    if card is Card.DOG and _gets_the_dog(view, rival) is not None:
        return "dog-from-leader"
    other = {Card.SHEEP1: "one", Card.SHEEP2: "sheep", Card.SHEEP3: "sheep"}.get(lesser, lesser)
    return f"{name}-over-{other}"


def _gets_the_dog(view: View, move: Move) -> int | None:
    """Return the leader, if that pass would hand them a dog."""
    gifts = {view.left: move.left, view.right: move.right} if isinstance(move, Pass) else {}
    dogs = (seat for seat, card in gifts.items() if card is Card.DOG)
    return next((seat for seat in dogs if leaders(view.scores) == (seat,)), None)


def _worded(viewpoint: Viewpoint, view: View, found: Reason, best: Move, rival: Move) -> Msg:
    (_, seat, other, card), names = found.fact, viewpoint.personas
    seat = _gets_the_dog(view, rival) if found.key == "dog-from-leader" else seat
    values: dict[str, object] = {"card": card}
    if isinstance(best, Pass) and best.keep == rival[0]:
        values["card"] = best.right if seat == view.left else best.left  # what they do not get
    elif not isinstance(best, Attack):
        values = {"keep": best[0], "card": rival[0]}
    if seat is not None:
        values |= {"who": names[seat], "count": view.hand_sizes[seat]}
    if seat is not None and other is not None:
        values |= {"other": names[other], "gap": abs(view.scores[seat] - view.scores[other])}
    return Msg(f"reasons.{found.key}", **values)


def _dog(dog: Known, stance: str) -> str:
    return f"{stance}-dog-{dog.how if dog.sure else 'maybe'}"
