"""What has just happened at the cards, as facts for a chapter's `during` lines.

They come from the player's own view, so a line can give nothing away.
"""

from collections.abc import Collection, Iterator, Sequence

from engine import Card
from engine.events import Attacked, Called, Counted, Dealt, Event, Passed
from engine.rules import leaders
from narrator.activities.adventure.passages import Lines, Speech, holds

_GIFTS = {
    Card.WOLF: ["wolf"],
    Card.DOG: ["dog"],
    Card.SHEEP1: ["sheep"],
    Card.SHEEP2: ["sheep"],
    Card.SHEEP3: ["sheep", "three"],
}


def possible_happenings(bots: Sequence[str]) -> set[str]:
    everyone = ["you", *bots]
    facts = {"quiet-night"}
    for who in everyone:
        facts |= _facts(who, "lead") | _facts(who, "rest")
        for whom in everyone:
            facts |= _facts(who, "rob", whom) | _facts(who, "stop", whom)
    return facts.union(*(_gift(whom, card) for whom in bots for card in Card))


def line_after(
    lines: Lines, events: Sequence[Event], bots: Sequence[str], facts: Collection[str]
) -> Speech | None:
    """Return the line for the last event, if it has one. A round has at most one, said once."""
    unsaid, line, told = [*lines], None, False
    for event in events:
        told, line = told and not isinstance(event, Dealt), None
        now = set().union(*_happened(event, ["you", *bots]))
        if not (told):
            for speech in unsaid:
                due = any(fact in now for fact, _ in speech.when) or isinstance(event, Counted)
                if due and holds(speech.when, {*facts, *now}):
                    line, told = speech, True
                    unsaid.remove(speech)
                    break
    return line


def _happened(event: Event, seated: Sequence[str]) -> Iterator[set[str]]:
    match event:
        case Passed(0, _, left, right):
            yield _gift(seated[1], left) | _gift(seated[-1], right)
        case Called(wolves) if not any(wolves):
            yield {"quiet-night"}
        case Attacked(seat, None):
            yield _facts(seated[seat], "rest")
        case Attacked(seat, int(target), True):
            yield _facts(seated[target], "stop", seated[seat])
        case Attacked(seat, int(target), taken=True):
            yield _facts(seated[seat], "rob", seated[target])
        case Counted(_, scores) if len(ahead := leaders(scores)) == 1:
            yield _facts(seated[ahead[0]], "lead")


def _gift(whom: str, card: Card) -> set[str]:
    return {f"{fact}-{kind}" for fact in _facts("you", "give", whom) for kind in _GIFTS[card]}


def _facts(who: str, verb: str, whom: str = "") -> set[str]:
    """Return the ways to write it, such as `you-rob-rex` and `you-rob-someone`."""
    doers, others = ([name] if name in ("you", "") else [name, "someone"] for name in (who, whom))
    verb += "" if who == "you" else "s"
    return {f"{doer}-{verb}-{other}".rstrip("-") for doer in doers for other in others}
