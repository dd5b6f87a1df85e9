"""Looking back at a game: the choices that mattered most, the luck, or all of it again."""

from collections.abc import Sequence

from engine import Phase, Problem, View
from engine.cards import sheep_in
from engine.events import Attacked, Dealt
from engine.view import round_start
from narrator.activities.progress.scoring import real_choices
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Menu, Pause, Who
from narrator.dialogue.scene import Detour, Scene
from narrator.dialogue.session import Session
from narrator.language.message import Motion, Msg
from narrator.language.persona import Persona
from narrator.seats.scene import DecisionScene
from narrator.table.access import Access
from narrator.table.coach import JudgedMove
from narrator.table.table import Table
from narrator.telling.advice import against, cost, in_a_hundred, move_words, why_best
from narrator.telling.answers import board, seating
from narrator.telling.past import as_of, held, only
from narrator.telling.story import Story
from narrator.telling.viewpoint import Viewpoint
from narrator.understanding.names import named

_MOST = 3
_WORTH_TELLING = 0.03  # of the games won


class _ReviewScene(DecisionScene):
    advised = True


def review(session: Session, table: Table, own: Sequence[int] | None = None) -> Table | None:
    """Tell one choice at a time. Return the table as it stood at a choice, if the player goes back.

    At a table with guests, it is of their `own` seats, and there is no going back.
    """
    personas, people = table.lineup.personas, own or table.lineup.people or [0]
    seat = people[0]
    if len(people) > 1:
        options = [personas[n] for n in people]
        seat = people[ask(session, Who(Msg("coach.whose", usual=options[0]), options, 0))]
    choices = real_choices(table.choices(seat))
    # Mistakes first, the dearest of them first. Then the good calls with most at stake.
    ranked = sorted(choices, key=lambda c: (-c.cost if c.is_mistake else 0, -c.stake))
    chief = [c for c in ranked if (c.cost if c.is_mistake else c.stake) >= _WORTH_TELLING][:_MOST]
    playable = own is None and all(other.person or other.bot for other in personas)
    if choices and not any(choice.is_mistake for choice in chief):
        session.say(Msg("coach.no-mistakes"))
    for choice in chief:
        viewpoint = Viewpoint(personas, seat)
        as_it_stood = board(viewpoint, choice.opinion.view)
        first, *rest = _told(viewpoint, choice)
        session.say(first.with_sight(Motion([], as_it_stood)), *rest)
        if not session.device.interactive:
            continue
        asked = Msg("coach.go-back" if playable else "coach.go-on")
        steps = ("next", "try-again", "stop") if playable else ("next", "stop")
        menu = Menu(asked, *steps)
        menu.board = as_it_stood
        then = Access(table.retry(choice.number), [seat])
        with session.showing(_ReviewScene(session, then, session.scene.detours, ())):
            step = ask(session, menu)
        if step == "try-again":
            return table.retry(choice.number)
        if step == "stop":
            return None
    session.say(*_skill(table, seat, choices), *_luck(table.view(seat, range(len(personas)))))
    return None


def _told(viewpoint: Viewpoint, choice: JudgedMove) -> list[Msg]:
    opinion, made = choice.opinion, choice.made
    messages = [
        Msg("coach.choice", round=opinion.view.round),
        move_words(viewpoint, opinion.view.me, made.move, "did"),
    ]
    if choice.is_mistake:
        advised, reason, *_ = against(viewpoint, opinion, made)
        return [*messages, Msg("coach.would-have-said"), advised, reason, cost(opinion, made)]
    games, worst = in_a_hundred(made.chance), in_a_hundred(opinion.prospects[-1].chance)
    why = why_best(viewpoint, opinion)[:1] if made is opinion.best else []
    return [*messages, Msg("coach.good-call", games=games, worst=worst), *why]


def _skill(table: Table, seat: int, choices: list[JudgedMove]) -> list[Msg]:
    helped = sum(who == seat for who, _ in table.notes.helped)
    if not choices:
        return [Msg("coach.all-helped" if helped else "coach.no-choices")]
    good = sum(not choice.is_mistake for choice in choices)
    return [
        Msg("coach.skill", good=good, all=len(choices)),
        *([Msg("coach.some-helped", count=helped)] if helped else []),
        *([] if table.notes.whole else [Msg("coach.help-unknown")]),
    ]


def _luck(view: View) -> list[Msg]:
    """Compare the sheep dealt and drawn with what was to expect. Every hand must be open."""
    seat, players, events = view.me, view.players, view.events
    dealt = [sum(sheep_in(d.hands[s]) for d in only(Dealt, events)) for s in range(players)]
    swing = 0.0
    for n, event in enumerate(events):
        if isinstance(event, Attacked) and event.card and event.theft and seat in event.theft:
            thief, victim = event.theft
            if not (event.dog and view.rules.dog_takes == "chosen"):
                hand = held(victim, events[:n])
                surprise = event.card.sheep - sheep_in(hand) / len(hand)
                swing += surprise if thief == seat else -surprise
    draws = "even" if not round(swing) else "lucky" if swing > 0 else "unlucky"
    return [
        Msg("coach.luck-deal", dealt=dealt[seat], usual=round(sum(dealt) / players)),
        Msg(f"coach.draws-{draws}", swing=abs(round(swing))),
    ]


def what_next(
    session: Session, table: Table, menu: Menu, own: Sequence[int] | None = None
) -> str | Table:
    """Ask the question after a game. Return the choice, or the table where a review went back."""
    choice = ""
    while True:
        try:
            if choice == "review" and (retry := review(session, table, own)):
                return retry
            if choice == "replay":
                with session.showing(Scene()):
                    replay(session, table, None, every_card=True)
            choice = ask(session, menu)
        except Detour as detour:
            choice = detour.command
        if choice not in ("review", "replay"):
            return choice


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
