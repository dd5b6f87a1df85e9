"""The coach's words: a hint, the case against each other move, and the odds."""

from collections.abc import Sequence

from engine import Attack, Card, Move, Pass
from narrator.language.message import Msg
from narrator.telling.reasons import reasons
from narrator.telling.viewpoint import Viewpoint
from personalities.bot import Decision
from personalities.mind import Prospect
from personalities.mind.opinion import Opinion

_MOST_RIVALS = 3


def move_words(viewpoint: Viewpoint, seat: int, move: Move, tense: str = "move") -> Msg:
    """Word a move as an order or, with the tense `did`, as what the player did."""
    if isinstance(move, Pass):
        cards = {"keep": move.keep, "to_left": move.left, "to_right": move.right}
        return Msg(f"coach.{tense}-pass", **cards, **viewpoint.neighbours(seat))
    if not isinstance(move, Attack):
        return Msg(f"coach.{tense}-take", card=move.card)
    if move.target is None:
        return Msg(f"coach.{tense}-rest")
    return Msg(f"coach.{tense}-attack", who=viewpoint.personas[move.target])


def in_a_hundred(chance: float, step: int = 1) -> int:
    """A chance from 1 to 99: an estimate never promises or rules out."""
    return max(1, min(99, step * round(chance * 100 / step)))


def odds(chance: float) -> Msg:
    return Msg("coach.odds", games=in_a_hundred(chance))


def hint(viewpoint: Viewpoint, opinion: Opinion) -> list[Msg]:
    """Return the move and one reason. The odds and the rest are for `why`."""
    return [_advised(viewpoint, opinion), *why_best(viewpoint, opinion)[:1]]


def why_best(viewpoint: Viewpoint, opinion: Opinion) -> list[Msg]:
    """Argue against the nearest clearly worse move, and against a pass's swapped gifts."""
    rivals, sides = opinion.rivals, opinion.other_sides
    worse = [rival for rival in rivals if opinion.is_worse(rival)][:1]
    worse += [other for other in sides if opinion.is_worse(other)]
    if not worse:
        return [Msg("coach.all-equal"), *reasons(viewpoint, opinion, [])]
    told = reasons(viewpoint, opinion, worse)
    if rivals and not opinion.is_worse(rivals[0]):
        told.append(_as_good(viewpoint, rivals[0].move))
    return told


def why(viewpoint: Viewpoint, opinion: Opinion) -> list[Msg]:
    """The hint at length: each other choice, with its reason and its odds."""
    messages = [_advised(viewpoint, opinion), _wins(opinion.best)]
    for rival in (opinion.rivals or opinion.other_sides)[:_MOST_RIVALS]:
        if opinion.is_worse(rival):
            kind, values = _gist(viewpoint, rival.move, sides=not opinion.rivals)
            games = in_a_hundred(rival.chance)
            messages.append(Msg(f"coach.instead-{kind}", games=games, **values))
            messages += reasons(viewpoint, opinion, [rival], every_dog=False)
        else:
            messages.append(_as_good(viewpoint, rival.move, sides=not opinion.rivals))
    messages += reasons(viewpoint, opinion, [])
    # Two rivals may have the same reason, about the same player or card.
    said_once = {(m.key, id(m.values.get("who", m.values.get("card")))): m for m in messages}
    return [*said_once.values()]


def about_moves(viewpoint: Viewpoint, opinion: Opinion, moves: Sequence[Move]) -> list[Msg]:
    """Answer "what if" and "why not", for the best of the moves that fit the words."""
    asked = next(prospect for prospect in opinion.prospects if prospect.move in moves)
    outlook = [_wins(asked), Msg("coach.expect", gain=round(asked.sheep))]
    if asked is opinion.best:
        return [Msg("coach.agreed"), *why_best(viewpoint, opinion), *outlook]
    if not opinion.is_worse(asked):
        return [Msg("coach.no-worse"), *reasons(viewpoint, opinion, []), *outlook]
    best = [_advised(viewpoint, opinion), _wins(opinion.best)]
    return [*outlook, Msg("coach.can-do-better"), *best, *reasons(viewpoint, opinion, [asked])]


def against(
    viewpoint: Viewpoint, opinion: Opinion, worse: Prospect, *, only_the_card: bool = False
) -> list[Msg]:
    """Name the best move, or only the card that it keeps, and say why it beats that one."""
    best = opinion.best.move
    advised = _advised(viewpoint, opinion)
    if isinstance(best, Pass) and only_the_card:
        advised = Msg("coach.move-keep", keep=best.keep)
    return [advised, *reasons(viewpoint, opinion, [worse])]


def cost(opinion: Opinion, worse: Prospect) -> Msg:
    return Msg(
        "coach.cost", games=in_a_hundred(opinion.best.chance), made=in_a_hundred(worse.chance)
    )


def _advised(viewpoint: Viewpoint, opinion: Opinion) -> Msg:
    return move_words(viewpoint, opinion.view.me, opinion.best.move)


def _wins(prospect: Prospect) -> Msg:
    return Msg("coach.that-wins", games=in_a_hundred(prospect.chance))


def _as_good(viewpoint: Viewpoint, move: Move, *, sides: bool = False) -> Msg:
    kind, values = _gist(viewpoint, move, sides=sides)
    return Msg(f"coach.as-good-{kind}", **values)


def _gist(viewpoint: Viewpoint, move: Move, *, sides: bool) -> tuple[str, dict[str, object]]:
    if not isinstance(move, Attack):
        return ("sides", {}) if sides else ("card", {"card": move[0]})
    if move.target is None:
        return "rest", {}
    return "attack", {"who": viewpoint.personas[move.target]}


def account(viewpoint: Viewpoint, seat: int, round: int, decision: Decision) -> list[Msg]:
    """Why a bot made a move: its habits first, then its skill."""
    bot, move = viewpoint.personas[seat], decision.move
    assert bot.bot
    skill = bot.bot.skill
    if not isinstance(move, Attack):
        did = "kept" if isinstance(move, Pass) else "took"
        parts: list[tuple[str, dict[str, object]]] = [(did, {"card": move[0]})]
    elif move.target is None:
        parts = [("rested", {})]
    else:
        you = "-you" if move.target == viewpoint.listener else ""
        parts = [(f"attacked{you}", {"who": viewpoint.personas[move.target]})]
    if decision.behind and decision.habit:
        parts.append(("behind", {}))
    if decision.habit:
        parts.append(("keep" if isinstance(decision.habit, Card) else decision.habit, {}))
    elif isinstance(move, Attack) and bot.bot.habits.attack:
        parts.append(("level", {}))
    if decision.gift:
        parts.append((f"give-{decision.gift[1]}", {"card": decision.gift[0]}))
    if decision.open:
        parts.append((f"rest-{skill}" if decision.habit or decision.gift else skill, {}))
    elif not (decision.habit or decision.gift):
        parts.append(("forced", {}))
    said = [Msg(f"coach.why-{key}", speaker=bot, **values) for key, values in parts]
    return [Msg("coach.why", who=bot, round=round), *said]
