"""Reads a pass, whole or in part."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from engine import Card, Pass, View
from engine.cards import Hand, without
from narrator.language.message import Msg
from narrator.telling.viewpoint import Viewpoint
from narrator.understanding.cards import CORE, cards_meant
from narrator.understanding.intent import Answer, NotUnderstood, Offer, Refused
from narrator.understanding.line import PLAYERS
from narrator.understanding.reading import Clause, Reader

ROLES = Pass._fields
_DENIALS = ("dont-keep", "dont-give", "hold", "none")
PassPart = tuple[str, Card]  # a role and its card


class Draft(NamedTuple):
    """A pass in the making."""

    hand: Hand
    parts: frozenset[PassPart] = frozenset()
    barred: frozenset[PassPart] = frozenset()
    unclear: str | None = None  # a role that was given "a sheep", of which there are two kinds

    @property
    def begun(self) -> bool:
        return bool(self.parts or self.barred or self.unclear)

    @property
    def passes(self) -> list[Pass]:
        every = map(Pass._make, dict.fromkeys(permutations(sorted(self.hand))))
        parts = {move: {*zip(ROLES, move, strict=True)} for move in every}
        return [move for move, has in parts.items() if self.parts <= has and not self.barred & has]

    @property
    def wanted(self) -> str:
        open_roles = (
            role for role in (self.unclear, *ROLES) if role and len(self.options(role)) > 1
        )
        return next(open_roles, ROLES[-1])

    def options(self, role: str) -> list[Card]:
        """The cards that may still take a role, in the order in which they were heard."""
        possible = {getattr(move, role) for move in self.passes}
        return [card for card in dict.fromkeys(self.hand) if card in possible]

    def is_settled(self, role: str) -> bool:
        return self.begun and len(self.options(role)) == 1

    def with_part(self, role: str, card: Card) -> "Draft":
        return self._replace(parts=self.parts | {(role, card)})


class _Placing(NamedTuple):
    role: str | None  # None for whichever is asked about
    clause: Clause
    denied: bool = False


def pass_reader(draft: Draft, viewpoint: Viewpoint, view: View) -> Reader[Draft]:
    return Reader("passing", ["padding", "moves"], _Meaning(draft, viewpoint, view).of, core=CORE)


class _Meaning(NamedTuple):
    draft: Draft
    viewpoint: Viewpoint
    view: View

    def of(self, clauses: Sequence[Clause]) -> Answer[Draft] | Offer[Draft]:
        wishes = self._wishes(clauses)
        draft = self._granted(wishes)
        # A denial may narrow the choice, but makes no move unless it is put as a conclusion.
        concluded = clauses[0].kind == "so" and len(wishes) == 1
        denial = any(w.clause.kind in _DENIALS for w in wishes) and not concluded
        denial |= all(wish.denied for wish in wishes) and wishes[0].clause.kind == "away"
        # After "keep the wolf", "actually the dog" may be about either question.
        vague = clauses[0].kind == "actually" and self.draft.parts and wishes[0].role is None
        if vague and not wishes[0].denied and len(wishes) == 1:
            return Offer(Answer(self._granted([wishes[0]._replace(role="keep")])))
        # And then "take the dog" may be said to the neighbour.
        taking = self.draft.wanted != "keep" and clauses[0].get("taking")
        if taking == "take" and len(wishes) == 1:
            return Offer(Answer(self._granted([wishes[0]._replace(role=None)])))
        doubtful = taking or (denial and len(draft.passes) <= 1)
        return Offer(Answer(draft)) if doubtful else Answer(draft)

    def _wishes(self, clauses: Sequence[Clause]) -> list[_Placing]:
        wishes: list[_Placing] = []
        mending = False
        for clause in clauses:
            if clause.kind in ("attack", "rest"):
                raise Refused(Msg("play.not-attacking"))
            if clause.kind == "verb":
                if len(clauses) > 1:
                    raise NotUnderstood
                raise Refused(Msg("play.which-card"))
            if clause.kind in ("actually", "so", "remainder"):
                mending |= clause.kind == "actually"
                continue
            if mending and clause.kind == "none":
                raise NotUnderstood  # In "actually no three", the no belongs to the actually.
            wish = self._wish(clause)
            if mending and wishes and not wish.denied:  # It takes the place of what came last.
                last = wishes.pop() if not wishes[-1].denied else wishes[-1]
                wish = wish._replace(role=wish.role or last.role)
                wishes = [w for w in wishes if w.denied or not w.role or w.role != wish.role]
            if clause.kind == "not" and wishes:
                wish = wish._replace(role=wishes[-1].role)
            wishes.append(wish)
            mending = False
        if not wishes:
            raise NotUnderstood
        return wishes

    def _wish(self, clause: Clause) -> _Placing:
        match clause.kind:
            case "keep" | "hold" | "dont-keep":
                return _Placing("keep", clause, denied=clause.kind == "dont-keep")
            case "give" | "dont-give":
                return _Placing(self._role(clause), clause, denied=clause.kind != "give")
            case "away" if self.draft.wanted == "keep":
                return _Placing("keep", clause, denied=True)
            case "not" | "none":
                return _Placing(None, clause, denied=True)
        return _Placing(None, clause)

    def _role(self, clause: Clause) -> str:
        seats = {self.view.left: "left", self.view.right: "right", self.view.me: "keep"}
        roles = {seats.get(PLAYERS.index(player)) for player in clause.all("player")}
        roles |= {*clause.all("side")}
        if clause.get("him") and self.draft.wanted != "keep":
            roles.add(self.draft.wanted)
        neighbours = self.viewpoint.neighbours(self.view.me)
        if None in roles:
            raise Refused(Msg("play.not-a-neighbour", **neighbours))
        if len(roles) != 1:
            raise Refused(Msg("play.to-whom", **neighbours))
        return str(roles.pop())

    def _granted(self, wishes: Sequence[_Placing]) -> Draft:
        hand, wanted = self.draft.hand, self.draft.wanted
        asked = [wish for wish in wishes if not wish.denied]
        earlier = self.draft if len(asked) < len(ROLES) else Draft(hand)
        named = [wish.role for wish in asked if wish.role]
        settled = [r for r in ROLES if r != wanted and earlier.is_settled(r)]
        order = dict.fromkeys([wanted, *ROLES] if earlier.begun else ROLES)
        free = [role for role in order if role not in (*named, *settled)]
        bare = len(asked) - len(named)
        if bare > len(free) or (bare == 1 and named == ["keep"]):  # as in "keep wolf and dog"
            raise Refused(Msg("play.one-card-each"))
        draft = Draft(hand)
        for wish in wishes:
            role = wish.role or (wanted if wish.denied else free.pop(0))
            draft = self._with(draft, role, wish)
        # What was said before stands, if it still can.
        for part in sorted(earlier.parts):
            if (older := draft.with_part(*part)).passes:
                draft = older
        if (older := draft._replace(barred=draft.barred | earlier.barred)).passes:
            draft = older
        return draft

    def _with(self, draft: Draft, role: str, wish: _Placing) -> Draft:
        hand = draft.hand
        heard = self.draft.options(role) if self.draft.begun and role == self.draft.wanted else hand
        if wish.clause.get("vague") == "other" or wish.clause.get("flock"):
            heard = [card for card in heard if card in without(hand, (c for _, c in draft.parts))]
        cards = cards_meant(wish.clause, heard)
        if not set(cards) & set(hand):
            raise Refused(Msg("play.not-held", card=cards[0], cards=hand))
        if wish.denied or len(cards) > 1:
            out = {(role, card) for card in hand if (card in cards) == wish.denied}
            draft = draft._replace(barred=draft.barred | out, unclear=None if wish.denied else role)
        elif any(taken == role and card != cards[0] for taken, card in draft.parts):
            raise Refused(Msg("play.one-card-each"))
        else:
            draft = draft.with_part(role, cards[0])
        if not draft.passes:
            raise Refused(Msg("play.one-card-each" if wish.denied else "play.only-one", cards=hand))
        return draft
