"""The deal of the day: the same cards, rules and opponents on every machine."""

from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from engine.chance import Dice
from engine.rules import DEFAULT_RULES, leaders
from narrator.dialogue.session import Session
from narrator.language.message import Msg
from narrator.language.persona import Persona
from narrator.seats.loop import Bot, bot_seats, play
from narrator.storage.progress import Progress
from narrator.storage.saves import saves_of
from narrator.table.access import Access
from narrator.table.lineup import Lineup, seat_all
from narrator.table.table import Table, deal
from personalities import choose, load_bot
from personalities.roster import cast_lists


def todays_deal() -> str:
    return f"daily {datetime.now(UTC).date()}"  # In every time zone at once.


def daily_under_way(session: Session) -> Path | None:
    """Return the player's try at today's deal, if they have left one unfinished."""
    own = saves_of(session.home.saves, session.player.id)
    tries = [
        (bool(save.get("retry")), path) for path, save in own if save.get("id") == todays_deal()
    ]
    return min(tries)[1] if tries else None


def daily_table(session: Session, progress: Progress) -> Table:
    day = todays_deal()
    again = progress.has_played(day)
    personas = seat_all([progress.name], [*map(load_bot, cast_lists()["daily"])])
    table = deal(Lineup(personas, retry=again, daily=True), Dice(day).below(2**48), DEFAULT_RULES)
    table.notes.id = day
    session.say(Msg("practice.daily-again" if again else "practice.daily", who=_master()))
    return table


def how_the_master_did(table: Table) -> list[Msg]:
    """Let the master play the same deals in the player's seat, and compare the two."""
    seat, master, again = table.lineup.people[0], _master(), table.retry(0)
    assert master.bot
    play(again, bot_seats(again) | {seat: Bot(Access(again, [seat]), partial(choose, master.bot))})
    scores, own = again.view(None).scores, table.view(None).scores[seat]
    result = "practice.master-won" if seat in leaders(scores) else "practice.master-lost"
    gap = own - scores[seat]
    compared = "practice.you-got-more" if gap > 0 else "practice.you-got-fewer"
    return [
        Msg(result, who=master, total=scores[seat]),
        Msg(compared if gap else "practice.you-got-same", gap=abs(gap)),
    ]


def _master() -> Persona:
    return seat_all([], [load_bot(cast_lists()["master"][0])])[0]
