"""The coach, the puzzles and the rating. Name the parts to run, or none for all."""

import os
import sys
import tempfile
import time
from collections import Counter
from random import Random
from statistics import fmean, median

from engine import Attack, Game
from engine.chance import Dice
from engine.rules import DEFAULT_RULES, leaders
from narrator.activities.practice.generator import PuzzleGenerator
from narrator.activities.progress.rating import LEVELS, THEMES, Rating
from narrator.activities.progress.scoring import real_choices
from narrator.activities.report import report
from narrator.storage.database import Database
from narrator.storage.home import Home
from narrator.storage.progress import Progress, ThemeResult
from narrator.table.lineup import Lineup, filled, seat_all
from narrator.table.table import Table
from narrator.telling.advice import hint
from narrator.telling.reasons import reason
from narrator.telling.viewpoint import Viewpoint
from personalities import choose, dice_for, load_bot
from personalities.bot import opinion
from personalities.mind import weigh
from personalities.mind.opinion import Opinion
from tests.benchmarks.tactician import tactician
from tests.support.device import scripted
from tests.support.games import FIXTURES, done, known

DEEPER = 40_000  # rollouts, where the coach has 1,800


def baseline(name):
    bot = load_bot(str(FIXTURES / "baselines" / f"{name}.yaml"))
    return lambda view, dice: choose(bot, view, dice)


def played(policy, seed, players=3):
    """Seat 0 against the usual cast. Returns the table, and seat 0's views."""
    lineup = Lineup(seat_all(["Anna"], filled([], players - 1)))
    game, views = Game(players, seed, first=seed % players), []
    while not game.over:
        view = game.view(game.waiting[0])
        bot, dice = lineup.personas[view.me].bot, dice_for(seed, view)
        views += [] if bot or not view.moves[1:] else [view]
        game.apply(view.me, choose(bot, view, dice) if bot else policy(view, dice))
    return Table(lineup, game), views


def hints(games=90):
    ours, search, stood = [], [], []
    for seed in range(games):
        table, views = played(tactician, seed, 3 + seed % 3)
        for view in views:
            start = time.perf_counter()
            judged = opinion(seed, view)
            search.append(time.perf_counter() - start)
            hint(Viewpoint(table.lineup.personas, 0), judged)
            ours.append(time.perf_counter() - start)
            rival = next((r for r in judged.rivals if judged.is_worse(r)), None)
            if rival and (found := reason(judged, rival)):
                effects = Opinion(view, judged.prospects, seed).effects(rival.move, 34_000)
                size = next(effect.size for effect in effects if effect.fact == found.fact)
                stood.append(
                    (size > 0, size > effects[0].size - 0.01, isinstance(rival.move, Attack))
                )
    print(f"{len(ours)} hints: median {1000 * median(ours):.0f} ms, slowest {1000 * max(ours):.0f}")
    print(f"  {sum(ours) / sum(search):.1f} times the search alone")
    true, most, _ = (f"{100 * fmean(column):.1f}%" for column in zip(*stood, strict=True))
    print(f"{len(stood)} reasons, 20 times deeper: {true} move the margin, {most} the most")


def puzzles(each=12):
    supply, stood, seconds = PuzzleGenerator("Anna", DEFAULT_RULES), Counter(), []
    traps = Counter()
    for theme in THEMES:
        for level in range(1, 6):
            for n in range(each):
                start = time.perf_counter()
                puzzle = done(supply.find(theme, level, Dice("bench", theme, level, n)))
                seconds.append(time.perf_counter() - start)
                traps[theme] += bool(level > 2 and puzzle.broken_rule)
                view, moves = puzzle.opinion.view, puzzle.dilemma.moves
                stood[theme] += weigh(view, Dice("again", n), DEEPER, moves)[0].move in puzzle.right
        own = seconds[-5 * each :]
        print(f"{theme}: {stood[theme]} of {5 * each} stand; {median(own):.2f} s, {max(own):.2f}")
    print(f"traps among {3 * each} a theme at levels 3 to 5: {dict(traps)}")
    print(f"all: {stood.total()} of {len(seconds)}; {median(seconds):.2f} s, {max(seconds):.2f}")


def rating(games=400, trials=10_000):
    results = {}
    policies = {"tactician": tactician, "keeper": baseline("keeper"), "random": baseline("random")}
    for number, (name, policy) in enumerate(policies.items()):
        tables = [played(policy, seed + number * games)[0] for seed in range(games)]
        results[name] = [
            ([choice.cost for choice in real_choices(t.choices(0))], 0 in leaders(t.view(0).scores))
            for t in tables
        ]
        whole = Rating.of([cost for costs, _ in results[name] for cost in costs])
        count = fmean(len(costs) for costs, _ in results[name])
        print(
            f"{name}: {100 * whole.cost:.1f} a choice, {count:.1f} a game, {LEVELS[whole.level()]}"
        )
    dice, by_rating, by_wins = Random(1), 0, 0
    for _ in range(trials):
        good, poor = (dice.sample(results[name], 10) for name in ("tactician", "keeper"))
        costs = [fmean(cost for each, _ in some for cost in each) for some in (good, poor)]
        by_rating += costs[0] < costs[1]
        by_wins += sum(won for _, won in good) > sum(won for _, won in poor)
    print(f"in ten games: by rating {by_rating / trials:.1%}, by wins {by_wins / trials:.1%}")


def progress():
    def filled_with(games):
        os.environ["SWIPSHEEP_HOME"] = os.path.join(folder, str(games))
        record = Progress(Database(Home.usual(), print), known("Anna").id, "Anna")
        for game in range(games):
            record.add_game(
                str(game), [0.03] * 6, [ThemeResult(t, game % 2) for t in THEMES], ["{}"]
            )
        (session := scripted()).player.become("Anna")
        return session

    def seconds(record):
        start = time.perf_counter()
        report(record)
        return time.perf_counter() - start

    with tempfile.TemporaryDirectory() as folder:
        records = {games: filled_with(games) for games in (1, 100, 10_000)}
        turns = [[seconds(record) for record in records.values()] for _ in range(41)]
    for games, times in zip(records, zip(*turns, strict=True), strict=True):
        print(f"progress after {games} games: {1000 * median(times):.1f} ms")


if __name__ == "__main__":
    for part in sys.argv[1:] or ("hints", "puzzles", "rating", "progress"):
        globals()[part]()
