"""The coach's words: a hint, the case against each other move, and the odds."""

from collections.abc import Sequence

from engine import Attack, Move, Pass
from narrator.language.message import Msg
from narrator.telling.company import Company
from narrator.telling.reasons import reasons
from personalities.mind import Prospect
from personalities.mind.opinion import Opinion

_MOST_RIVALS = 3


def move_words(company: Company, seat: int, move: Move, tense: str = "move") -> Msg:
    """As an order, or with `tense` as what the player `did`."""
    if isinstance(move, Pass):
        cards = {"keep": move.keep, "to_left": move.left, "to_right": move.right}
        return Msg(f"coach.{tense}-pass", **cards, **company.neighbours(seat))
    if not isinstance(move, Attack):
        return Msg(f"coach.{tense}-take", card=move.card)
    if move.target is None:
        return Msg(f"coach.{tense}-rest")
    return Msg(f"coach.{tense}-attack", who=company.personas[move.target])


def in_a_hundred(chance: float, step: int = 1) -> int:
    """An estimate, so it never promises or rules out."""
    return max(1, min(99, step * round(chance * 100 / step)))


def odds(chance: float) -> Msg:
    return Msg("coach.odds", games=in_a_hundred(chance, step=5))


def hint(company: Company, opinion: Opinion) -> list[Msg]:
    return [*best_and_why(company, opinion), odds(opinion.best.chance)]


def best_and_why(company: Company, opinion: Opinion) -> list[Msg]:
    return [move_words(company, opinion.view.me, opinion.best.move), *why_best(company, opinion)]


def why_best(company: Company, opinion: Opinion) -> list[Msg]:
    """Against the nearest rival that is clearly worse, and for a pass against the other sides."""
    rivals, sides = opinion.rivals, opinion.other_sides
    worse = [rival for rival in rivals if opinion.is_worse(rival)][:1]
    worse += [other for other in sides if opinion.is_worse(other)]
    if not worse:
        return [Msg("coach.all-equal"), *reasons(company, opinion, [])]
    close = [_as_good(company, rival.move) for rival in rivals[:1] if not opinion.is_worse(rival)]
    return [*reasons(company, opinion, worse), *close]


def why(company: Company, opinion: Opinion) -> list[Msg]:
    """The hint at length: each other choice, with its reason and its odds."""
    messages = [move_words(company, opinion.view.me, opinion.best.move), _wins(opinion.best)]
    for rival in (opinion.rivals or opinion.other_sides)[:_MOST_RIVALS]:
        if opinion.is_worse(rival):
            messages += [_instead(company, opinion, rival)]
            messages += reasons(company, opinion, [rival], every_dog=False)
        else:
            messages.append(_as_good(company, rival.move, sides=not opinion.rivals))
    return messages


def about_moves(company: Company, opinion: Opinion, moves: Sequence[Move]) -> list[Msg]:
    """For "what if" and "why not". Of several moves that fit the words, it takes the best."""
    asked = next(prospect for prospect in opinion.prospects if prospect.move in moves)
    outlook = [_wins(asked), Msg("coach.expect", gain=round(asked.sheep))]
    if asked is opinion.best:
        return [Msg("coach.agreed"), *why_best(company, opinion), *outlook]
    if not opinion.is_worse(asked):
        return [Msg("coach.no-worse"), *reasons(company, opinion, []), *outlook]
    best = [move_words(company, opinion.view.me, opinion.best.move), _wins(opinion.best)]
    return [*outlook, Msg("coach.can-do-better"), *best, *reasons(company, opinion, [asked])]


def better(company: Company, opinion: Opinion, worse: Prospect) -> list[Msg]:
    best = opinion.best
    return [
        move_words(company, opinion.view.me, best.move),
        *reasons(company, opinion, [worse]),
        Msg("coach.cost", games=in_a_hundred(best.chance), made=in_a_hundred(worse.chance)),
    ]


def _wins(prospect: Prospect) -> Msg:
    return Msg("coach.that-wins", games=in_a_hundred(prospect.chance))


def _instead(company: Company, opinion: Opinion, rival: Prospect) -> Msg:
    kind, values = _gist(company, rival.move, sides=not opinion.rivals)
    return Msg(f"coach.instead-{kind}", games=in_a_hundred(rival.chance), **values)


def _as_good(company: Company, move: Move, *, sides: bool = False) -> Msg:
    kind, values = _gist(company, move, sides=sides)
    return Msg(f"coach.as-good-{kind}", **values)


def _gist(company: Company, move: Move, *, sides: bool) -> tuple[str, dict[str, object]]:
    if not isinstance(move, Attack):
        return ("sides", {}) if sides else ("card", {"card": move[0]})
    if move.target is None:
        return "rest", {}
    return "attack", {"who": company.personas[move.target]}
