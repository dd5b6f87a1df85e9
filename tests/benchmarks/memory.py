"""What five remembered games are worth to the sharp bot, against styles it was never tuned on."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import reduce
from itertools import permutations
from math import log2, sqrt
from statistics import fmean, stdev

from engine import Card, Game
from engine.chance import Dice
from engine.events import Passed
from engine.rules import leaders
from personalities import choose, dice_for, load_bot
from personalities.habits import Habits
from personalities.mind.aims import ANYONE, FEWEST_CARDS, LEADER, MOST_CARDS, NEXT_DOOR
from personalities.mind.beliefs import Impression, beliefs_about_opponents, impressions
from personalities.mind.position import coded
from personalities.mind.styles import AIMS, FLAT

PAST_GAMES = 5
STRAYS = 10  # The player makes one move in so many at random.
TRUE_AIMS = {
    ("has-cards", "leader"): LEADER,
    ("most-cards",): MOST_CARDS,
    ("has-cards", "fewest-cards"): FEWEST_CARDS,
    ("left",): NEXT_DOOR,
    ("grudge",): ANYONE,  # The mind has no such aim.
}
TOM, FANG, BISCUIT = map(load_bot, ("old-shepherd", "greedy-wolf", "cautious-dog-hoarder"))


def style_of(number):
    dice = Dice("style", number)
    return Habits(dice.choice([*permutations(Card)]), dice.choice([*TRUE_AIMS]))


def played(habits, seed, bot, memory=None):
    """The player is in seat 0, and the bot in seat 1."""
    game, bots = Game(3, seed, first=seed % 3), [FANG._replace(habits=habits), bot, FANG]
    while not game.over:
        view = game.view(game.waiting[0])
        dice = dice_for(seed, view)
        strays = view.me == 0 and not Dice(seed, "stray", view.decision).below(STRAYS)
        move = dice.choice(view.moves) if strays else choose(bots[view.me], view, dice, memory)
        game.apply(view.me, move)
    return game


def remembered(number):
    past = (played(style_of(number), 10**6 + 10 * number + n, BISCUIT) for n in range(PAST_GAMES))
    return {0: reduce(Impression.then, (impressions(game.view(1))[0] for game in past))}


def told(habits):
    styles = [1.0 if style.keep == coded(habits.keep) else 1e-9 for style in FLAT.styles]
    return {0: Impression(styles, [1.0 if a == TRUE_AIMS[habits.attack] else 1e-9 for a in AIMS])}


def surprise(number, memory):
    """In bits, at the passes of a new game, by what is believed before it."""
    game = played(style_of(number), number, BISCUIT)
    leanings = beliefs_about_opponents(game.rewound(0).view(1), memory)[0].leanings
    passes = [coded(event[1:]) for event in game.view(0).events if isinstance(event, Passed)]
    return fmean(-log2(leanings[p] / sum(leanings[o] for o in {*permutations(p)})) for p in passes)


def trial(number):
    habits = style_of(number)
    memories = {}, remembered(number), told(habits)
    winners = [leaders(played(habits, number, TOM, memory).view(1).scores) for memory in memories]
    return [surprise(number, m) for m in memories], [100 * (1 in w) / len(w) for w in winners]


def compared(rows):
    none, *others = zip(*rows, strict=True)
    gaps = [[a - b for a, b in zip(other, none, strict=True)] for other in others]
    gains = (f"{fmean(g):+.2f} ± {1.96 * stdev(g) / sqrt(len(g)):.2f}" for g in gaps)
    return "none {:.2f}; five games {}; told the style {}".format(fmean(none), *gains)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        bits, wins = zip(
            *pool.map(trial, range(int([*sys.argv, 1500][1])), chunksize=10), strict=True
        )
    print(f"bits of surprise a pass: {compared(bits)}\nwins in 100: {compared(wins)}")
