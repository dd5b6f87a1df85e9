"""Says who is playing, and changes the table until it is right."""

from collections.abc import Sequence

from engine import Problem
from narrator.activities.seating.granting import bench, granted
from narrator.activities.seating.question import BACK, DEAL, HOW, TableQuestion
from narrator.dialogue.prompt import ask
from narrator.dialogue.scene import ALWAYS_ON_THE_ARROWS, GoTo, Scene
from narrator.dialogue.session import Session
from narrator.language.message import Msg, complaint
from narrator.language.persona import Persona
from narrator.table.seating import FEWEST, Kind, Seating
from narrator.understanding.wishes import Wish

# The question, when it is first put and after a change.
_QUESTIONS = {
    Kind.GAME: ("setup.table", "setup.table-changed"),
    Kind.GUESTS: ("setup.table-guests", "setup.table-guests"),
    Kind.REAL_CARDS: ("setup.table-real", "setup.table-real"),
}


class _TableScene(Scene):
    on_the_arrows = ALWAYS_ON_THE_ARROWS
    drawing = "play"

    def __init__(self, personas: Sequence[Persona]) -> None:
        self.personas = personas


def set_table(session: Session, seating: Seating) -> Seating:
    """Return the table that they agree on. If they go back, go to the menu."""
    if not (agreed := ask_table(session, seating)):
        raise GoTo("")
    return agreed


def ask_table(
    session: Session, seating: Seating, wishes: Sequence[Wish] = (), *, in_a_game: bool = False
) -> Seating | None:
    """Grant the wishes, and go on asking. Return None if they go back."""
    told: Seating | None = None
    while wishes not in (DEAL, BACK):
        try:
            with session.showing(_TableScene(seating.lineup.personas)):
                seating = granted(session, seating, wishes)
        except Problem as problem:
            session.say(complaint(problem).with_cue("slip"))
        with session.showing(_TableScene(seating.lineup.personas)):
            if wishes == HOW:
                session.say(TableQuestion.help)
            session.say(*_news(session, told, seating))
            asked = _question(session, seating, changed=told is not None, in_a_game=in_a_game)
            question = TableQuestion(asked, seating, bench(session, seating), in_a_game=in_a_game)
            told, wishes = seating, ask(session, question)
    return _with_teddy(session, seating) if wishes == DEAL else None


def _news(session: Session, told: Seating | None, now: Seating) -> list[Msg]:
    """Return what the list of names does not tell, where it has changed since it was told."""
    before, news = told or Seating(), []
    if now.bots and now.level != before.level:
        news.append(Msg(f"setup.level-{now.level}"))
    if now.first != before.first and now.first in now.people and len(now.people) > 1:
        news.append(Msg("setup.goes-first", who=Persona(now.first, person=True)))
    if told and now.sent_away != told.sent_away and len(now.bots) > len(now.chosen):
        news.append(Msg("setup.fills-in", who=now.lineup.personas[-1]))
    were_people = {who.shown(session.language): who.person for who in before.lineup.personas}
    if told:
        for who in now.lineup.personas:
            if were_people.get(who.shown(session.language), who.person) != who.person:
                news.append(
                    Msg("setup.is-a-person" if who.person else "setup.is-the-computer", who=who)
                )
    if _needs_teddy(now) and not _needs_teddy(before):
        news += [Msg("answers.two-players"), Msg("answers.two-players-real")]
    return news


def _question(session: Session, seating: Seating, *, changed: bool, in_a_game: bool) -> Msg:
    personas = _with_teddy(session, seating).lineup.personas
    if seating.kind is Kind.REAL_CARDS and len(personas) < FEWEST:
        return Msg("setup.who-else", seats=personas) if personas else Msg("setup.who-plays")
    seats: list[Persona | Msg] = [*personas]
    if seating.guests:
        seats.insert(len(seating.people), Msg("setup.guests", count=seating.guests))
    who = Msg("setup.seats", seats=seats)
    if seating.humans > 1 and seating.kind is not Kind.REAL_CARDS:
        who = Msg("setup.seats-open" if seating.open_hands else "setup.seats-secret", seats=seats)
    return Msg("setup.table-again" if in_a_game else _QUESTIONS[seating.kind][changed], who=who)


def _needs_teddy(seating: Seating) -> bool:
    return seating.kind is Kind.REAL_CARDS and len(seating.people) == FEWEST - 1


def _with_teddy(session: Session, seating: Seating) -> Seating:
    """Give two people with real cards a teddy for the third seat."""
    if not _needs_teddy(seating):
        return seating
    with_teddy = seating.with_person(session.label(Msg("sheet.teddy")))
    if with_teddy == seating:  # One of them is called that.
        return seating.with_person(session.label(Msg("setup.player", number=FEWEST)))
    return with_teddy
