"""Asking a person for a move. What is forced is not asked."""

from collections.abc import Callable, Hashable, Sequence
from itertools import permutations
from typing import TypeVar

from engine import Attack, Card, Move, Pass, Phase, Take, View
from engine.events import Challenged
from engine.rules import clockwise_from
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Label, Question, plain
from narrator.dialogue.session import Session
from narrator.language.catalogue import grammar
from narrator.language.lexicon import lexicon
from narrator.language.message import AnswerWord, Chart, Msg
from narrator.telling.facts import hand_sizes
from narrator.telling.past import only
from narrator.telling.viewpoint import Viewpoint
from narrator.understanding.cards import card_named, prize_reader
from narrator.understanding.exact import exact_command
from narrator.understanding.intent import Answer, Offer
from narrator.understanding.line import Line
from narrator.understanding.passes import ROLES, Draft, pass_reader
from narrator.understanding.reading import Reader
from narrator.understanding.targets import target_reader

Adviser = Callable[[Sequence[Move]], Move]  # picks among moves, for `auto`
T = TypeVar("T", bound=Hashable)


def ask_move(session: Session, viewpoint: Viewpoint, view: View, adviser: Adviser) -> Move:
    if len(view.moves) == 1:
        session.say(Msg("play.forced-pass") if view.phase is Phase.PASS else Msg("play.forced"))
        return view.moves[0]
    if view.phase is Phase.TAKE:
        challenge = only(Challenged, view.events)[-1]
        session.say(viewpoint.about("story.holds", challenge.seat, cards=challenge.hand))
        return Take(ask(session, TakeQuestion(viewpoint, view, adviser)))
    if view.phase is Phase.ATTACK:
        # The scores were told at the count, and only unequal hands bear on the choice.
        others = clockwise_from(view.me, view.players)[1:]
        if len({view.hand_sizes[seat] for seat in others}) > 1:
            session.say(hand_sizes(viewpoint, view))
        return ask(session, AttackQuestion(viewpoint, view, adviser))
    draft = Draft(view.hand)
    while len(draft.passes) > 1:
        before, draft = draft, ask(session, PassQuestion(viewpoint, view, draft, adviser))
        changed = (kept := draft.options("keep")) != before.options("keep")
        if not draft.begun:
            session.say(Msg("play.taken-back", cards=view.hand))
        elif (
            len(draft.passes) > 1 and (before.begun or draft.barred) and len(kept) == 1 and changed
        ):
            session.say(Msg("play.keeping", card=kept[0]))  # It was not the answer to "which?"
    return draft.passes[0]


class MoveQuestion(Question[T]):
    is_a_move = True

    def __init__(
        self, ask: Msg, choices: Sequence[tuple[Label, T]], viewpoint: Viewpoint, view: View
    ) -> None:
        super().__init__(ask, choices)
        self._viewpoint, self._view = viewpoint, view
        self.personas, self.turn = viewpoint.personas, (view.me, view.round)
        self.moves: Sequence[Move] = view.moves  # those that are still open

    def reader(self, line: Line) -> Reader[T]:
        raise NotImplementedError

    def read(self, line: Line, *, mend: bool = False) -> Answer[T] | Offer[T]:
        return self.reader(line).read(line, mend=mend)

    def guess(self, line: Line) -> Offer[T]:
        return self.reader(line).guess(line)

    def vocabulary(self, language: str) -> list[str]:
        labels = lexicon(language, "moves").labels
        verbs = ROLES if self._view.phase is Phase.PASS else ("attack", "left", "right", "rest")
        cards = [forms["name"] for forms in grammar(language).cards.values()]
        return [*(labels[v] for v in verbs), *cards, *(p.shown(language) for p in self.personas)]


class PassQuestion(MoveQuestion[Draft]):
    def __init__(
        self,
        viewpoint: Viewpoint,
        view: View,
        draft: Draft,
        adviser: Adviser,
        *,
        fixed: bool = False,
    ) -> None:
        """A `fixed` draft cannot be taken back."""
        self._draft, self._adviser, self._undoable = draft, adviser, draft.begun and not fixed
        options, role = draft.options(draft.wanted), draft.wanted
        key = f"play.ask-{role}" if draft.begun else "play.ask-pass"
        question = Msg(key, cards=options, **viewpoint.neighbours(view.me))
        choices: list[tuple[Label, Draft]] = [(plain(c), draft.with_part(role, c)) for c in options]
        if self._undoable:
            choices.append((AnswerWord("back"), Draft(view.hand)))
        else:
            question.with_cue("turn")
        super().__init__(question, choices, viewpoint, view)
        self.cue = Msg(f"play.cue-{role}")
        self.chart = _laid_out(draft)
        self.toward = viewpoint.neighbours(view.me).get(role, viewpoint.personas[view.me])
        self.help = Msg("help.now-pass-begun" if draft.begun else "help.now-pass")
        self.moves = draft.passes
        if self._undoable:
            self.own_purposes = {"undo": Draft(view.hand)}

    def lookup(self, line: Line) -> Answer[Draft] | Offer[Draft] | None:
        draft = self._draft
        if (card := card_named(line)) and card in draft.options(draft.wanted):
            return Answer(draft.with_part(draft.wanted, card))
        return super().lookup(line)

    def reader(self, line: Line) -> Reader[Draft]:
        return pass_reader(self._draft, self._viewpoint, self._view)

    def offer(self, value: Draft, language: str) -> Msg:
        names = self._viewpoint.neighbours(self._view.me)
        if len(value.passes) == 1:
            keep, left, right = value.passes[0]
            return Msg("play.offer-pass", keep=keep, to_left=left, to_right=right, **names)
        for role in ROLES:
            if len(cards := value.options(role)) == 1:
                who = names.get(role)
                return Msg("play.offer-give" if who else "play.offer-keep", card=cards[0], who=who)
        return Msg("play.offer-narrow", cards=value.options(value.wanted))

    def auto(self) -> Draft:
        move = self._adviser(self._draft.passes)
        assert isinstance(move, Pass)
        return Draft(self._view.hand, frozenset(zip(ROLES, move, strict=True)))

    def advised_choice(self) -> Draft:
        role = self._draft.wanted
        return self._draft.with_part(role, self.auto().options(role)[0])

    def likely_replies(self) -> list[Msg]:
        values = self._viewpoint.neighbours(self._view.me)
        if self._draft.begun:
            keep = self._draft.options("keep")[0]
            parts = {"keep": keep, "to_left": keep, "to_right": keep}
            return [self._viewpoint.about("story.passed", self._view.me, **parts, **values)]
        pairs = dict.fromkeys(permutations(self._view.hand, 2))
        return [Msg("play.ask-left", cards=pair, **values) for pair in pairs if pair[0] != pair[1]]


def _laid_out(draft: Draft) -> Chart:
    """Return the cards that are still to be placed, and the one that is kept."""
    cards, kept = [*draft.hand], draft.options("keep")
    if draft.wanted == "keep" or len(kept) > 1:
        return Chart("pass", {"cards": cards, "to": draft.wanted})
    cards.remove(kept[0])
    return Chart("pass", {"cards": cards, "to": draft.wanted, "kept": kept[0]})


class AttackQuestion(MoveQuestion[Attack]):
    help = Msg("help.now-attack")
    cue, sends = Msg("play.cue-attack"), "wolf"

    def __init__(self, viewpoint: Viewpoint, view: View, adviser: Adviser) -> None:
        self._adviser = adviser
        choices: list[tuple[Label, Attack]] = [
            (AnswerWord("rest") if t is None else plain(viewpoint.personas[t]), Attack(t))
            for t in (move.target for move in view.moves if isinstance(move, Attack))
        ]
        key = "play.ask-attack-or-rest" if Attack(None) in view.moves else "play.ask-attack"
        super().__init__(viewpoint.about(key, view.me).with_cue("turn"), choices, viewpoint, view)
        self.details = {
            Attack(t): Msg("play.target", who=who, count=view.hand_sizes[t], total=view.scores[t])
            for t, who in enumerate(viewpoint.personas)
        }

    def lookup(self, line: Line) -> Answer[Attack] | Offer[Attack] | None:
        """Find a target by name. One that is also a command or a side is only offered."""
        moves = [Attack(seat) for seat in line.names.exactly(line.text)]
        if len(moves) != 1 or moves[0] not in self._view.moves:
            return None
        side = lexicon(line.language, "moves").whole(line.words, ("left", "right", "rest", "me"))
        clash = exact_command(line) or (side and getattr(self._view, side, None) != moves[0].target)
        return Offer(Answer(moves[0])) if clash else Answer(moves[0])

    def reader(self, line: Line) -> Reader[Attack]:
        return target_reader(self._viewpoint, self._view, line)

    def offer(self, value: Attack, language: str) -> Msg:
        if value.target is None:
            return Msg("play.offer-rest")
        return Msg("play.offer-attack", who=self.personas[value.target])

    def auto(self) -> Attack:
        move = self._adviser(self._view.moves)
        assert isinstance(move, Attack)
        return move


class TakeQuestion(MoveQuestion[Card]):
    cue = Msg("play.cue-take")

    def __init__(self, viewpoint: Viewpoint, view: View, adviser: Adviser) -> None:
        self._adviser = adviser
        self._cards = [move.card for move in view.moves if isinstance(move, Take)]
        question = Msg("play.ask-take", cards=self._cards).with_cue("turn")
        super().__init__(question, [(plain(card), card) for card in self._cards], viewpoint, view)

    def lookup(self, line: Line) -> Answer[Card] | Offer[Card] | None:
        card = card_named(line)
        return Answer(card) if card and card in self._cards else super().lookup(line)

    def reader(self, line: Line) -> Reader[Card]:
        return prize_reader(self._cards)

    def offer(self, value: Card, language: str) -> Msg:
        return Msg("play.offer-take", card=value)

    def auto(self) -> Card:
        move = self._adviser(self._view.moves)
        assert isinstance(move, Take)
        return move.card
