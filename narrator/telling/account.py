"""A bot's account of one of its moves."""

from engine import Attack, Card, Pass
from narrator.language.message import Msg
from narrator.telling.company import Company
from personalities.bot import Decision


def account(company: Company, seat: int, round: int, decision: Decision) -> list[Msg]:
    """Why a bot made a move: its habits first, then its skill."""
    bot, move = company.personas[seat], decision.move
    assert bot.bot
    skill = bot.bot.skill
    if not isinstance(move, Attack):
        did = "kept" if isinstance(move, Pass) else "took"
        parts: list[tuple[str, dict[str, object]]] = [(did, {"card": move[0]})]
    elif move.target is None:
        parts = [("rested", {})]
    else:
        parts = [("attacked", {"who": company.personas[move.target]})]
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
