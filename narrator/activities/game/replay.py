"""Tells a recorded game again."""

from collections.abc import Sequence

from engine import Phase, Problem
from engine.events import Dealt
from engine.view import round_start
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Pause
from narrator.dialogue.session import Session
from narrator.language.message import Msg
from narrator.language.persona import Persona
from narrator.table.table import Table
from narrator.telling.answers import board, seating
from narrator.telling.past import as_of
from narrator.telling.story import Story
from narrator.telling.viewpoint import Viewpoint
from narrator.understanding.names import named


def replay(session: Session, table: Table, seat_name: str | None, *, every_card: bool) -> None:
    """Tell a game from the named seat, or from the only person's, or else with every card."""
    personas, people = table.lineup.personas, table.lineup.people
    seat = people[0] if len(people) == 1 and not every_card else None
    if seat_name is not None:
        seat = _seat(personas, seat_name, session.language)
    view = table.view(seat, range(len(personas)) if seat is None else ())
    story = Story(Viewpoint(personas, seat), table.variety, chatter=session.dialogue.chatter)
    story = story._replace(drawn=session.device.traits.draws)
    over = view.phase is Phase.OVER
    session.dialogue.phrasing.vary(table.variety)
    opening = Msg("play.replay") if seat is None else Msg("play.replay-as", who=personas[seat])
    session.say(opening, seating(story.viewpoint))
    # A round that is still being played stays secret.
    for n, event in enumerate(view.events if over else view.events[: round_start(view.events)]):
        if n and isinstance(event, Dealt) and session.device.interactive:
            pause = Pause(Msg("play.next-round"))
            pause.board = board(story.viewpoint, as_of(view, view.events[:n]))
            ask(session, pause)
        session.tell(story.paragraphs(view, n, n + 1))
    if not over:
        session.say(Msg("play.replay-unfinished"))


def _seat(personas: Sequence[Persona], name: str, language: str) -> int:
    numbers = {str(n): [n] for n in range(len(personas))}
    found = numbers.get(name) or named(name, personas, language)
    if len(found) != 1:
        raise Problem("unknown-seat", word=name, seats=personas)
    return found[0]
