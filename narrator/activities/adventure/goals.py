"""What a chapter asks of the player. The narrator words it, so it cannot differ from the test."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import Card, View
from engine.events import Attacked, Counted
from engine.rules import MOST_SHEEP
from narrator.language.message import Msg
from narrator.language.persona import Persona
from narrator.telling.past import only
from personalities.profile import Profile
from personalities.text.node import Node
from personalities.text.plain import slug

SHEPHERD = 0  # the player's seat
_PLAIN, _NUMBERED = ("win", "unbitten", "keep-threes", "comeback"), ("win-by", "sheep", "rob")
KINDS = (*_PLAIN, *_NUMBERED, "beat", "help")


class Condition(NamedTuple):
    kind: str
    number: int = 0  # of sheep or cards
    seat: int = SHEPHERD  # whom it is about

    def is_met(self, view: View) -> bool:
        own, *others = view.scores
        thefts = [attack for attack in only(Attacked, view.events) if attack.theft]
        match self.kind:
            case "win" | "win-by":
                return own - max(others) >= self.number
            case "comeback":
                return own >= max(others) and _has_trailed(view)
            case "beat":
                return own > view.scores[self.seat]
            case "keep-threes":
                lost = (a.card for a in thefts if a.theft and a.theft[1] == SHEPHERD)
                return Card.SHEEP3 not in lost
            case "unbitten":
                return not any(a.dog and a.seat == SHEPHERD for a in only(Attacked, view.events))
        return self._count(view) >= self.number

    def told(self, personas: Sequence[Persona]) -> Msg:
        return Msg(f"adventure.goal-{self.kind}", total=self.number, who=personas[self.seat])

    def so_far(self, personas: Sequence[Persona], view: View) -> Msg:
        own, *others = view.scores
        if self.kind in ("keep-threes", "unbitten"):
            return Msg(
                "adventure.state-safe" if self.is_met(view) else f"adventure.state-{self.kind}"
            )
        if self.kind in ("sheep", "rob", "help"):
            lacking = self.number - self._count(view)
            kind = "enough" if lacking <= 0 else "rob" if self.kind == "rob" else "sheep"
            return Msg(f"adventure.state-{kind}", total=lacking)
        if self.kind == "comeback" and not _has_trailed(view):
            return Msg("adventure.state-comeback")
        lead = own - (view.scores[self.seat] if self.kind == "beat" else max(others))
        state = "ahead" if lead > 0 else "behind" if lead else "level"
        return Msg(f"adventure.state-{state}", total=abs(lead))

    def _count(self, view: View) -> int:
        if self.kind != "rob":
            return view.scores[self.seat]
        return sum(
            a.seat == SHEPHERD and a.taken and not a.dog for a in only(Attacked, view.events)
        )


Goal = Sequence[Condition]


def is_met(goal: Goal, view: View) -> bool:
    return all(condition.is_met(view) for condition in goal)


def _has_trailed(view: View) -> bool:
    return any(c.scores[SHEPHERD] < max(c.scores) for c in only(Counted, view.events))


def read_goal(node: Node, bots: Sequence[Profile]) -> Goal:
    """Read a goal such as `win`, or `[unbitten, sheep 12]`."""
    return [_condition(item, bots) for item in node.words() or [node]]


def _condition(item: Node, bots: Sequence[Profile]) -> Condition:
    words, number = slug(item.text()).split("-"), 0
    if len(words) > 1 and words[-1].isdecimal() and words[0] != "beat":
        number = Node(words.pop(), item.line).number(1, MOST_SHEEP)
    if len(words) > 1 and words[0] == ("help" if number else "beat"):
        seats = {slug(name): n for n, bot in enumerate(bots, 1) for name in (bot.name, bot.id)}
        seats |= {bot.id: 1 + [b.id for b in bots].index(bot.id) for bot in bots}
        return Condition(words[0], number, seats[Node("-".join(words[1:]), item.line).word(seats)])
    if number:
        return Condition(Node("-".join(words), item.line).word(_NUMBERED), number)
    examples = "win by 3", "sheep 12", "rob 3", f"beat {bots[0].id}", f"help {bots[0].id} 10"
    return Condition(item.word((*_PLAIN, *examples)))
