"""Arranged and random games, and the program run inside the test's own process."""

import io
import os
import sys
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from engine import Card, Game, HouseRules, Pass
from engine.chance import Chance, Dice
from narrator.app.launch import launch
from narrator.jobs import Jobs
from narrator.speech.link import Link
from narrator.storage.home import Home
from narrator.storage.players import Players
from narrator.storage.saves import newest_first
from narrator.storage.settings import stored_settings
from personalities import choose, dice_for

FIXTURES = Path(__file__).parents[1] / "fixtures"
CARDS = dict(zip("wd123", Card, strict=True))
LANGUAGES = ("en", "lv", "ru")  # Those that lack nothing.
AUTO = ["auto"] * 150
ALL_RULES = [
    HouseRules(*rules)
    for rules in product([(10, 8, 4), (0, 22, 0)], ["blind", "chosen"], ["must", "may"])
]


def cards(text):
    return tuple(CARDS[letter] for letter in text)


def dealt(*hands, first=0, seed=1, **rules):
    return Game(len(hands), Chance(seed, [tuple(map(cards, hands))]), HouseRules(**rules), first)


def after_passing(*hands, **options):
    """A game in which the seats hold these cards when the wolves are called."""
    n = len(hands)
    deal = [hands[s][0] + hands[(s + 1) % n][2] + hands[s - 1][1] for s in range(n)]
    game = dealt(*deal, **options)
    for seat in range(n):
        game.apply(seat, Pass(*cards(deal[seat])))
    return game


def random_steps(game):
    """Yield the game before each random move, and at the end."""
    dice = Dice(game.seed, "test")
    while not game.over:
        yield game
        seat = dice.choice(game.waiting)
        game.apply(seat, dice.choice(game.legal_moves(seat)))
    yield game


def random_game(seed, players=None, rules=None):
    game = Game(players or 3 + seed % 3, seed, rules or ALL_RULES[seed % len(ALL_RULES)])
    return list(random_steps(game))[-1]


def play_out(game, bots):
    while not game.over:
        view = game.view(game.waiting[0])
        game.apply(view.me, choose(bots[view.me], view, dice_for(game.seed, view)))
    return game


class Run(NamedTuple):
    status: int
    out: str
    err: str


@contextmanager
def typing(lines):
    """Feed lines to standard input, and collect standard output."""
    stdin, sys.stdin = sys.stdin, io.StringIO("".join(f"{line}\n" for line in lines))
    try:
        with redirect_stdout(io.StringIO()) as out:
            yield out
    finally:
        sys.stdin = stdin


def run(*args, lines=()):
    """As with piped input, without the cost of a new process."""
    with typing(lines) as out, redirect_stderr(io.StringIO()) as err:
        status = launch(list(map(str, args)), Link(), terminal=False)
    return Run(status, out.getvalue(), err.getvalue())


def unfinished():
    return list(newest_first(Home.usual().saves))


def finished():
    return list(newest_first(Home.usual().finished))


def stored(name=None):
    """The device's settings, or else a player's own."""
    return known(name).settings if name else stored_settings(Home.usual()).values


def done(steps):
    return (jobs := Jobs()).finish(jobs.add("test", steps)).result


def run_afresh(*args, lines=()):
    """In a home of its own, where no bot remembers an earlier run."""
    with TemporaryDirectory() as home, patch.dict(os.environ, SWIPSHEEP_HOME=home):
        return run(*args, lines=lines)


def block(page, kind):
    """The first example of that kind on a page of the manual."""
    text = (FIXTURES.parents[1] / page).read_text("utf-8")
    return text.partition(f"```{kind}\n")[2].partition("```")[0]


def known(name):
    return Players(Home.usual(), print).called(name)
