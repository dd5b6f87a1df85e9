"""`progress` and `wins`: the level, the trend, what to practise, and who has beaten whom."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from statistics import fmean

from engine import Problem
from narrator.activities.game.daily import todays_deal
from narrator.activities.league.seasons import Career
from narrator.activities.league.telling import in_short
from narrator.activities.lessons.plan import lesson_files
from narrator.activities.options import Options
from narrator.activities.people import own_name
from narrator.activities.progress.rating import (
    FEWEST_CHOICES,
    LEVELS,
    THEMES,
    Rating,
    level_at,
    step_of,
    trend,
    weakest,
)
from narrator.activities.progress.scoring import progress_of, up_to_date
from narrator.dialogue.dialogue import Reply
from narrator.dialogue.prompt import ask, confirm
from narrator.dialogue.question import Menu, Who
from narrator.dialogue.session import Session
from narrator.language.message import Chart, Msg, complaint
from narrator.language.persona import Persona
from narrator.language.phrasing import Heard
from narrator.storage import opponents
from narrator.storage.players import KnownPlayer
from narrator.storage.progress import Progress, Standing
from narrator.table.table import load_table

_FEWEST_TO_BE_SURE = 20  # choices
_MOST_POINTS, _WORST_DRAWN = 8, 0.12  # of the trend


def progress(session: Session, options: Options) -> Options | None:
    own_name(session, options.name)
    told, chart = _told_and_drawn(session)
    session.tell(told)
    menu = Menu(Msg("progress.next"), "stop", "practice", "forget-me")
    menu.chart = chart
    choice = ask(session, menu)
    if choice == "forget-me":
        session.say(_forget(session))
    return Options("practice") if choice == "practice" else None


def report(session: Session) -> Reply:
    """Tell it all in short, and leave the figures behind it for `more`."""
    told, _ = _told_and_drawn(session)
    return told


def _told_and_drawn(session: Session) -> tuple[Reply, Chart]:
    own = _whose(session)
    standing = own.standing()
    career = Career(session.home, own.key, own.name, session.dialogue.warn_once)
    chart = _drawn(session.player.called(own.name), own.name, standing, career)
    title = Msg("progress.title", name=own.name).with_sight(chart)
    rating, evidence = _games(standing)
    daily = Msg(
        "progress.daily-played" if own.has_played(todays_deal()) else "progress.daily-waits"
    )
    days = [Msg("progress.days", count=standing.days)] if standing.days else []
    waiting = [Msg("progress.mistakes", count=standing.mistakes)] if standing.mistakes else []
    session.untold = [*evidence, *waiting]
    more = [Msg("answers.say-more")] if session.untold else []
    told = [
        [title, *rating],
        [*_puzzles(standing), *days, daily],
        in_short(career),
        [_next(standing), *more],
    ]
    return told, chart


def _drawn(player: KnownPlayer, name: str, standing: Standing, career: Career) -> Chart:
    counts = {"days": standing.days, "solved": standing.solved, "cups": career.cups}
    lessons = {lesson: lesson in player.lessons for lesson in lesson_files()}
    data = {**counts, "lessons": lessons, "trend": _trend(standing.costs)}
    return Chart("progress", data, [Persona(name, person=True)])


def _trend(costs: Sequence[float]) -> list[float]:
    """Return the choices in groups, from the oldest. 0 is the worst, and 1 the best."""
    size = max(FEWEST_CHOICES, -(-len(costs) // _MOST_POINTS))
    groups = [costs[start : start + size] for start in range(0, len(costs) - size + 1, size)]
    return [round(max(0, 1 - fmean(group) / _WORST_DRAWN), 2) for group in groups[::-1]]


def forget(session: Session) -> Reply:
    return [[_forget(session), *session.open_question()]]


def _whose(session: Session) -> Progress:
    """Return the progress of whoever is being asked, or is at the table, or is playing."""
    scene, seat = session.scene, 0
    present = scene.personas if scene.mover is None else [scene.personas[scene.mover]]
    people = [persona for persona in present if persona.person] or [Persona(session.player.name)]
    if len(people) > 1:
        seat = ask(session, Who(Msg("progress.who", usual=people[0]), people, 0))
    up_to_date(session)
    return progress_of(session, session.player.called(people[seat].name))


def _forget(session: Session) -> Msg:
    progress = _whose(session)
    if not confirm(session, Msg("progress.forget", name=progress.name), default=False):
        return Msg("prompt.never-mind")
    try:
        progress.forget()
        if player := session.player.find(progress.name):
            session.player.update(lambda own: own._replace(puzzles=(), waiting=()), player)
        session.player.unlist(progress.key)
    except Problem as problem:
        return complaint(problem)
    session.dialogue.phrasing.heard = Heard()
    return Msg("progress.forgotten")


def _games(standing: Standing) -> tuple[list[Msg], list[Msg]]:
    """Return the rating, and what it rests on."""
    costs = standing.costs
    if len(costs) < FEWEST_CHOICES:
        return [Msg("progress.unrated")], []
    rating = Rating.of(costs)
    best, worst = rating.range
    sureness = "unsure" if worst - best > 1 else "fairly-sure"
    if worst == best and len(costs) >= _FEWEST_TO_BE_SURE:
        sureness = "sure"
    points = round(100 * rating.cost)
    level = Msg(
        "progress.level-rough" if sureness == "unsure" else "progress.level",
        level=_level(rating.level()),
    )
    return [level, Msg(f"progress.trend-{trend(costs)}")], [
        Msg("progress.cost", games=points) if points else Msg("progress.no-cost"),
        Msg("progress.evidence", all=len(costs)),
        Msg(f"progress.{sureness}", low=_level(worst), high=_level(best)),
    ]


def _level(number: int) -> Msg:
    return Msg(f"progress.level-{LEVELS[number]}")


def _puzzles(standing: Standing) -> list[Msg]:
    level = level_at(step_of(standing))
    solved = Msg("progress.solved", solved=standing.solved, all=standing.puzzles)
    return [solved, Msg("progress.puzzle-level", number=level)] if standing.puzzles else []


def _next(standing: Standing) -> Msg:
    if theme := weakest(standing.answers):
        return Msg("progress.weakest", theme=Msg(f"practice.theme-{theme}"))
    tried = Counter(answer.theme for answer in standing.answers)
    return Msg("progress.try", theme=Msg(f"practice.theme-{min(THEMES, key=tried.__getitem__)}"))


def tell_wins(session: Session, _: Options) -> None:
    session.tell(wins(session))


def wins(session: Session, against: Sequence[Persona] = ()) -> Reply:
    """Tell the records of the player and of anyone at the table, against these bots or everyone."""
    wanted = [opponents.opponent_key(None, who.bot.id) for who in against if who.bot]
    present = [session.player.recognised(p) for p in session.scene.personas if p.person]
    ids = [session.player.id, *(persona.id for persona in present)]

    @cache
    def seated(file: str) -> Sequence[Persona]:
        try:
            personas = load_table(session.home.finished / file).lineup.personas
        except Problem:
            return ()
        return [session.player.recognised(p) if p.person else p for p in personas]

    messages = []
    counts = session.database.read(lambda db: opponents.win_counts(db, session.home))
    for player, opponent, games, won, file in counts:
        if player not in ids or (wanted and opponent not in wanted):
            continue
        people = {p.id: p for p in seated(file) if p.person}
        others = {opponents.opponent_key(p.id, p.bot and p.bot.id): p for p in seated(file)}
        me = people.get(player, Persona(player))
        other = others.get(opponent, Persona(opponent.lstrip("/")))._replace(copy=0)
        messages.append(Msg("coach.wins", who=me, other=other, won=won, games=games))
    never_met = [Msg("coach.never-met", who=who) for who in against]
    return [messages or never_met or [Msg("coach.no-wins")]]
