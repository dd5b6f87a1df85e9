"""`practice`: one puzzle after another, with the player's own mistakes among them."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import Problem
from engine.chance import Dice
from narrator.activities.game.daily import daily_table, daily_under_way
from narrator.activities.game.playing import play_on
from narrator.activities.options import Options
from narrator.activities.people import greet_once, own_name
from narrator.activities.practice.generator import PuzzleGenerator
from narrator.activities.practice.puzzle import Puzzle, from_position
from narrator.activities.practice.solving import SET, PuzzleScene
from narrator.activities.progress.rating import THEMES, level_at, step_after, step_of, weakest
from narrator.activities.progress.scoring import (
    add_practice,
    position,
    practised_now,
    progress_of,
    up_to_date,
)
from narrator.activities.report import report
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Menu
from narrator.dialogue.scene import Detour, Stop
from narrator.dialogue.session import ANYONE, Command, Session
from narrator.jobs import Steps
from narrator.language.message import AnswerWord, Msg
from narrator.storage.progress import Mistake, Progress
from narrator.table.table import load_table, new_seed
from narrator.understanding.exact import option_in

CHOICES = {f"theme-{theme}": theme for theme in (*THEMES, "any")} | {"daily": "daily"}
_MOST_EXAMINED = 3  # stored mistakes, before one puzzle
_NO_RETRY = Command(lambda *_: [[Msg("practice.no-retry")]], ANYONE, "restart")


class _Turn(NamedTuple):
    puzzle: Puzzle
    was: Mistake | None  # if it is one that has come back
    step: int


def practice(session: Session, options: Options) -> Options:
    word = option_in(options.text, session.language, CHOICES) if options.text else "theme-any"
    if not word:
        known = [session.label(AnswerWord(choice)) for choice in CHOICES]
        raise Problem("unknown-word", word=options.text, known=known)
    greet_once(session, options.name)
    progress = _own_progress(session, options.name)
    if word != "daily":
        session.player.bookmark("practice")
        _Puzzles(session, progress, new_seed(options.seed)).run(CHOICES[word])
    return Options("daily")


def daily(session: Session, _: Options) -> None:
    progress = _own_progress(session)
    if path := daily_under_way(session):
        play_on(session, load_table(path), resumed=path)
    else:
        play_on(session, daily_table(session, progress))


def _own_progress(session: Session, names: Sequence[str] = ()) -> Progress:
    own_name(session, names)
    up_to_date(session)
    return progress_of(session, session.player.record)


class _Puzzles:
    def __init__(self, session: Session, progress: Progress, seed: int) -> None:
        self._session, self._progress, self._seed = session, progress, seed
        self._generator = PuzzleGenerator(progress.name, session.rules)
        self._number = 0
        self._put_off: set[str] = set()  # mistakes that were skipped, or had help, this time

    def run(self, choice: str) -> None:
        """Set puzzles until the deal of the day is chosen."""
        session, jobs = self._session, self._session.jobs
        coming = jobs.add("puzzle", self._find(choice))
        while choice != "daily":
            turn = jobs.finish(coming).result
            self._number += 1
            session.begin_game(turn.puzzle.table.variety)
            scene = PuzzleScene(session, turn.puzzle)
            with session.showing(scene, {"restart": _NO_RETRY}):
                way_on = self._solve(scene, turn)
                coming = jobs.add("puzzle", self._find(choice))  # while the reason is heard
                before, choice = choice, choice if way_on == "skip" else self._next(choice, way_on)
            if choice not in (before, "daily"):
                coming = jobs.add("puzzle", self._find(choice))

    def _find(self, choice: str) -> Steps[_Turn]:
        standing, dice = self._progress.standing(), Dice(self._seed, "puzzle", self._number)
        step = step_of(standing)
        due = self._progress.due_mistakes() if choice == "any" and not self._number % 2 else []
        for mistake in [m for m in due if m.position not in self._put_off][:_MOST_EXAMINED]:
            if puzzle := from_position(mistake.position):
                return _Turn(puzzle, mistake, step)
            self._progress.drop(mistake)
            yield
        if choice == "any":
            in_turn = THEMES[(self._seed + self._number) % len(THEMES)]
            choice = (weakest(standing.answers) if dice.below(2) else None) or in_turn
        return _Turn((yield from self._generator.find(choice, level_at(step), dice)), None, step)

    def _solve(self, scene: PuzzleScene, turn: _Turn) -> str:
        """Pose a puzzle and enter its result. If a command cut it short, return that."""
        (table, seat, asked, *_), was, step = turn
        title = Msg("practice.title", theme=Msg(f"practice.theme-{asked.theme}"))
        stored = was.position if was else position(table, seat, asked.kept)
        self._put_off.add(stored)
        try:
            solved = scene.pose(Msg("practice.comes-back") if was else title)
        except Detour as detour:
            if detour.command == "stop":
                raise Stop from None
            return detour.command
        entry = practised_now()
        if solved is not None:
            self._put_off.remove(stored)
            after = step if was else step_after(step, missed=not solved)
            entry = entry._replace(theme=asked.theme, missed=not solved, step=after)
            entry = entry._replace(position=stored, misses=was.misses if was else -1)
            if level_at(after) != level_at(step):
                way = "practice.level-up" if after > step else "practice.level-down"
                self._session.say(Msg(way, number=level_at(after)))
        add_practice(self._session, entry)
        self._session.player.update(lambda own: own._replace(puzzles=(*own.puzzles, bool(solved))))
        return ""

    def _so_far(self) -> Msg:
        """Tell the score if the set is finished, and return the question that follows."""
        player = self._session.player
        if len(answers := player.record.puzzles) < SET:
            return Msg("practice.next", count=len(answers), all=SET)
        solved = sum(answers[-SET:])
        player.update(lambda own: own._replace(puzzles=()))
        score = Msg(
            "practice.set-perfect" if solved == SET else "practice.set-score", count=solved, all=SET
        )
        days = Msg("progress.days", count=max(1, self._progress.standing().days))
        self._session.say(score.with_sight("star" if solved == SET else "done"), days)
        return Msg("practice.next-set")

    def _next(self, choice: str, word: str) -> str:
        """Return the next puzzle's theme. `word` is any choice that has been made already."""
        session, also = self._session, {word: word for word in CHOICES}
        try:
            if not word:
                menu = Menu(self._so_far(), "next", "theme", "daily", "progress", "stop", **also)
                while (word := ask(session, menu)) == "progress":
                    session.tell(report(session))
            if word == "theme":
                themes = [f"theme-{theme}" for theme in THEMES]
                word = ask(session, Menu(Msg("practice.which-theme"), "theme-any", *themes, "back"))
        except Detour as detour:
            word = detour.command
        if word == "stop":
            raise Stop
        return self._next(choice, "") if word == "back" else CHOICES.get(word, choice)
