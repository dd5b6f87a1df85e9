"""`league`: the player's game of the day, the bots' own, and on to the season's end."""

from engine import Problem
from engine.chance import Dice
from engine.rules import leaders
from narrator.activities.game.playing import play_on, play_through
from narrator.activities.game.review import review
from narrator.activities.game.setup import named_bots, recognise
from narrator.activities.league import telling
from narrator.activities.league.answers import BetweenGames
from narrator.activities.league.seasons import (
    DAYS,
    FIXTURES,
    PLAYER,
    TOP,
    Career,
    Fixture,
    Past,
    Scores,
    Season,
    new_season,
    played_by_bots,
    points_for,
)
from narrator.activities.options import Options
from narrator.activities.people import greet_once, own_name
from narrator.activities.progress.scoring import add_practice, practised_now
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import NONE, Menu, Who
from narrator.dialogue.scene import Stop
from narrator.dialogue.session import ANYONE, Command, Session
from narrator.jobs import Job
from narrator.language.message import AnswerWord, Msg
from narrator.language.persona import Persona
from narrator.seats.person import seat_for
from narrator.seats.scene import Surroundings
from narrator.table.access import Access
from narrator.table.table import Table, new_seed
from narrator.telling.banter import says
from narrator.understanding.exact import option_in
from personalities.profile import Profile
from personalities.roster import loadable_bots, yaml_files

_DIVISIONS = [f"division-{n + 1}" for n in range(TOP + 1)]
_DEALT_ONCE = Command(lambda *_: [[Msg("league.no-restart")]], ANYONE, "restart")
_ONE_LEVEL = Command(lambda *_: [[Msg("league.one-level")]], ANYONE, "opponents")
_REFUSED = {
    **dict.fromkeys(("restart", "same-deals"), _DEALT_ONCE),
    **dict.fromkeys(("easier", "harder"), _ONE_LEVEL),
}


def league(session: Session, options: Options) -> None:
    wanted = option_in(options.text, session.language, _DIVISIONS) if options.text else None
    if options.text and not wanted:
        known = [session.label(AnswerWord(division)) for division in _DIVISIONS]
        raise Problem("unknown-word", word=options.text, known=known)
    greet_once(session, options.name)
    name = own_name(session, options.name)
    career = Career(session.home, session.player.id, name, session.dialogue.warn_once)
    session.player.bookmark("league")
    entered = named_bots(session, options)
    if career.season and (wanted or entered):
        session.say(Msg("league.under-way"))
    division = _DIVISIONS.index(wanted) if wanted else career.division
    _League(session, career, new_seed(options.seed), entered).run(division)


class _League:
    def __init__(self, session: Session, career: Career, seed: int, entered: list[Profile]) -> None:
        self._session, self._career, self._seed, self._entered = session, career, seed, entered
        self._autosave = session.save_in(career)
        self._meanwhile: dict[Fixture, Job[Scores]] = {}  # played during the player's own game
        self._usual_commands = session.commands  # A retry from a review is no league game.
        self._last: Table | None = None  # for a review

    def run(self, division: int) -> None:
        session, career = self._session, self._career
        self._season = career.season or self._new_season(division)
        read_out = Command(
            lambda *_: telling.when_asked(career.name, self._season), ANYONE, "standings"
        )
        between = BetweenGames(career.name, lambda: self._season)
        if not (career.past or career.season):
            session.say(Msg("league.what-it-is"))
        with session.showing(between, {"standings": read_out, **_REFUSED}):
            while True:
                if not (fixture := self._season.coming):
                    self._end_season()
                elif PLAYER not in fixture.members:
                    self._other_table(fixture)
                elif career.table or self._is_ready():
                    self._own_game(fixture)

    def _new_season(self, division: int) -> Season:
        seed = Dice(self._seed, "season", len(self._career.past)).below(1 << 48)
        return new_season(division, seed, self._entered)

    def _standings(self, *, in_full: bool = True) -> list[Msg]:
        return telling.standings(self._career.name, self._season, in_full=in_full)

    def _is_ready(self) -> bool:
        """Tell what is at stake, and ask. Return False if the season has been changed instead."""
        session, career, season = self._session, self._career, self._season
        fresh, is_last = not career.season, season.played == len(DAYS) - 1
        if season.results:  # Before the last game there is enough else to listen to.
            session.say(*self._standings(in_full=not is_last))
        members = self._standings() if fresh else []
        session.say(telling.heading(season), *members, telling.stake(career.name, season))
        if memory := session.dialogue.chatter(telling.remembered(career, season), False):
            session.say(says(memory))
        if is_last:
            session.say(Msg("league.last-game"))
        files = yaml_files(session.home.bots)
        own = [bot for bot in loadable_bots(session.home.bots) if bot.id in files]
        offered = {
            "other-division": fresh,
            "enter-bot": fresh and own,
            "standings": not fresh,
            "review": not fresh and self._last,
            "seasons": career.past,
        }
        options = ["deal", *(choice for choice in offered if offered[choice]), "stop"]
        divisions = _DIVISIONS if fresh else []
        also = {word: word for word in ("standings", "seasons", *divisions)}
        while True:
            question = Msg("league.ask", options=[*map(AnswerWord, options[1:])])
            choice = ask(session, Menu(question, *options, play="deal", **also))
            if choice == "other-division":
                choice = ask(
                    session, Menu(Msg("league.which"), *_DIVISIONS, "back", default="back")
                )
            if choice in _DIVISIONS:
                self._season = self._new_season(_DIVISIONS.index(choice))
                return False
            if choice == "enter-bot" and self._enter(own):
                self._season = self._new_season(season.division)
                return False
            if choice == "standings":
                session.tell(telling.when_asked(career.name, season))
            elif choice == "seasons":
                session.say(*telling.seasons(career))
            elif choice == "review" and self._last:
                if retry := review(session, self._last):
                    with session.showing(commands=self._usual_commands):
                        play_on(session, retry)
            elif choice == "stop":
                raise Stop
            elif choice == "deal":
                return True

    def _enter(self, own: list[Profile]) -> bool:
        names = [Persona(bot.name, bot) for bot in own]
        question = Who(Msg("league.whom", names=names), names, NONE).or_else("back", NONE)
        if (number := ask(self._session, question)) != NONE:
            self._entered = [own[number], *(b for b in self._entered if b.id != own[number].id)]
        return number != NONE

    def _own_game(self, fixture: Fixture) -> None:
        session, career, season = self._session, self._career, self._season
        table, back = career.table or season.table(fixture, career.name), bool(career.table)
        career.season, career.table = season, None
        if back:
            session.say(telling.heading(season))
        others = (f for f in FIXTURES if f.day == fixture.day and f != fixture)
        self._meanwhile = {
            f: session.jobs.add("fixture", played_by_bots(season.table(f))) for f in others
        }
        access = Access(recognise(session, table), [PLAYER])
        seat = seat_for(session, access, Surroundings(extras=("standings",)))
        session.has_played |= bool(season.results)
        with session.showing(seat.scene):
            remarks = telling.talk(career.name, season, fixture)
            play_through(session, table, seat, self._autosave, back=back, remarks=remarks)
        scores, self._last = table.view(None).scores, table
        season.results.append(scores)
        season.helped |= bool(table.notes.helped)
        self._autosave.save(None)
        add_practice(session, practised_now())
        session.say(Msg("league.gained", points=points_for(scores[PLAYER], scores)))
        if scores.count(scores[PLAYER]) > 1:
            session.say(Msg("league.tied"))

    def _other_table(self, fixture: Fixture) -> None:
        jobs, season = self._session.jobs, self._season
        if not (job := self._meanwhile.pop(fixture, None)):
            job = jobs.add("fixture", played_by_bots(season.table(fixture)))
        scores = jobs.finish(job).result
        season.results.append(scores)
        self._autosave.save(None)
        personas = season.members()
        best = [personas[fixture.members[seat]] for seat in leaders(scores)]
        self._session.say(Msg("league.elsewhere", names=best))

    def _end_season(self) -> None:
        session, career, season = self._session, self._career, self._season
        place = season.place()
        past = Past(season.division, place, season.standings()[place - 1].points, season.helped)
        if telling.is_an_honour(past):  # Its scene is to come.
            session.say(*self._standings(in_full=False))
        else:
            session.say(Msg("league.over"), *self._standings())
        session.tell(telling.ending(past, career.name, season, session.cast()))
        session.dialogue.wait_for_reader()
        career.past, career.season = [*career.past, past], None
        self._autosave.save(None)
        menu = Menu(Msg("league.ask-next"), "next-season", "stop", next="next-season")
        if ask(session, menu, for_a_pipe="stop") == "stop":
            raise Stop
        self._season = self._new_season(career.division)
