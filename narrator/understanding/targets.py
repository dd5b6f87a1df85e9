"""Reads whom a wolf attacks, by name or by a description."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine import Attack, View
from engine.events import Attacked, Passed, Swapped
from engine.rules import clockwise_from
from engine.view import gifts_to
from narrator.language.lexicon import fold, lexicon
from narrator.language.message import Msg
from narrator.telling.past import only
from narrator.telling.viewpoint import Viewpoint
from narrator.understanding.cards import NAMED
from narrator.understanding.intent import Answer, NotUnderstood, Offer, Refused
from narrator.understanding.line import PLAYERS, Line
from narrator.understanding.reading import Clause, Reader, after_correction

_RANKS: dict[str, Callable[[View, int], int]] = {
    "leader": lambda view, seat: view.scores[seat],
    "trailer": lambda view, seat: -view.scores[seat],
    "first": lambda view, seat: view.scores[seat],
    "last": lambda view, seat: -view.scores[seat],
    "fullest": lambda view, seat: view.hand_sizes[seat],
    "emptiest": lambda view, seat: -view.hand_sizes[seat],
}
_PLACES = {"first": 0, "second": 1, "third": 2, "last": -1}


def target_reader(viewpoint: Viewpoint, view: View, line: Line) -> Reader[Attack]:
    wolf = lexicon(line.language, "moves").labels["wolf"]
    meaning = _Meaning(viewpoint, view, line.him, line.names.of_kind(fold(wolf)))
    core = ("left", "right", "rest", "leader", "trailer", "fullest", "emptiest")
    return Reader("attacking", ["padding", "moves"], meaning.of, meaning.either, core)


def _is_a_guess(clause: Clause) -> bool:
    """Return whether it leaves the target in doubt, as "get him" and "choose again" do."""
    slots = {name for name, _ in clause.slots} - {"both"}
    return clause.kind == "perhaps" or slots in ({"him"}, {"again"})


class _Meaning(NamedTuple):
    viewpoint: Viewpoint
    view: View
    him: int | None
    wolves: Sequence[int]  # the characters who are one

    def of(self, clauses: Sequence[Clause]) -> Answer[Attack] | Offer[Attack]:
        kinds = [clause.kind for clause in clauses]
        if "keep" in kinds:
            raise Refused(Msg("play.not-passing"))
        if kinds == ["verb"]:
            raise Refused(Msg("play.name-a-target"))
        if kinds == ["each"]:
            first, *others = map(Attack, self._others)
            if self.view.wolves[self.view.me] <= len(others):
                raise self.either([first, *others])
            return Answer(first, (*others,))
        said = after_correction(clauses)
        wanted = [clause for clause in said if clause.kind not in ("not", "dont")]
        subject = ("target", "attack") in pairwise(kinds)  # as in "Anna will attack Bo"
        if subject or "verb" in kinds or not said or len({(*self._seats(c),) for c in wanted}) > 1:
            raise NotUnderstood  # Two targets may be two commands.
        seats = self._seats(wanted[0]) if wanted else [*self._others]
        for clause in (clause for clause in said if clause not in wanted):
            seats = [seat for seat in seats if seat not in self._seats(clause)]
        if len(seats) != 1:
            raise self.either([*map(Attack, seats or self._others)])
        if (move := Attack(seats[0])) not in self.view.moves:
            resting = move.target is None
            raise Refused(Msg("problems.must-attack" if resting else "problems.attack-self"))
        both = any(clause.get("both") for clause in said)
        answer = Answer(move, (move,) * (self.view.wolves[self.view.me] - 1) if both else ())
        denial = "dont" in kinds and "attack" not in kinds and kinds != ["so", "dont"]
        return Offer(answer) if denial or any(map(_is_a_guess, said)) else answer

    def either(self, moves: Sequence[Attack]) -> Refused:
        names = [self.viewpoint.personas[m.target] for m in moves if m.target is not None]
        return Refused(Msg("prompt.which-name", names=names), ask_again=False)

    @property
    def _others(self) -> list[int]:
        return clockwise_from(self.view.me, self.view.players)[1:]

    def _seats(self, clause: Clause) -> list[int | None]:
        """The seats that fit all that the clause says. None is for resting."""
        if clause.kind == "rest":
            return [None]
        fits = [self._fitting(name, symbol, clause) for name, symbol in clause.slots]
        everyone = clockwise_from(self.view.me, self.view.players)
        return [seat for seat in everyone if all(fit is None or seat in fit for fit in fits)]

    def _fitting(self, slot: str, symbol: str, clause: Clause) -> Sequence[int] | None:
        view, others = self.view, self._others
        attacks = only(Attacked, view.events)
        mine = [a.target for a in attacks if a.seat == view.me and a.target is not None]
        match slot:
            case "player":
                return [PLAYERS.index(symbol)]
            case "side":
                return [view.left if symbol == "left" else view.right]
            case "me":
                return [view.me]
            case "rank" | "standing":
                ranks = {seat: _RANKS[symbol](view, seat) for seat in others}
                return [seat for seat in others if ranks[seat] == max(ranks.values())]
            case "place":
                return others[_PLACES[symbol] :][:1]
            case "again" if all(name in ("him", "again", "both") for name, _ in clause.slots):
                return mine[-1:] or others
            case "him" if not clause.get("again"):
                return [self.him] if self.him in others else others
            case "deed" if symbol == "across":
                return others[1:-1]
            case "deed" if symbol == "robber":
                return [a.theft[0] for a in attacks if a.theft and a.theft[1] == view.me][-1:]
            case "deed":
                return [s for s in others if bool(view.hand_sizes[s]) == (symbol != "bare")]
            case "species":
                return self.wolves
            case "card" | "one" if clause.get("giver"):
                got = gifts_to(view.me, only(Swapped, view.this_round)[-1])
                return [
                    s
                    for s, c in zip((view.left, view.right), got, strict=True)
                    if c == NAMED[symbol]
                ]
            case "card" | "one" if not clause.get("unit"):
                gifts = [p for p in only(Passed, view.this_round) if p.seat == view.me][-1]
                sent = {view.left: gifts.left, view.right: gifts.right}
                return [seat for seat, card in sent.items() if card == NAMED[symbol]]
            case "unit":
                counts = view.hand_sizes if symbol == "card" else view.scores
                return [seat for seat in others if counts[seat] == int(clause.get("number") or 1)]
            case "vague":
                return [seat for seat in others if symbol == "that" or seat not in mine[-1:]]
        return None
