"""Whether each chapter's tactic matters. `--choose ID` finds the deals on which it does most.

Both players are the same sensible one, whose habits are drawn anew for each game. One also follows
the chapter's tip, as far as it goes. Neither sees more than the seat's view.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from math import sqrt
from statistics import fmean, stdev

from engine import Attack, Card, Game, Pass, Phase
from engine.cards import sheep_in
from engine.chance import Chance, Dice
from engine.events import Attacked
from engine.view import known_cards
from narrator.activities.adventure.chapter import STORY, load_chapter
from narrator.activities.adventure.goals import is_met
from personalities import choose, dice_for
from personalities.bot import opinion
from personalities.habits import Habits, narrow
from tests.benchmarks.tactician import tactician

WOLF, DOG, ONE, TWO, THREE = Card
KEEPS = [(THREE, TWO, DOG, WOLF, ONE), (THREE, TWO, WOLF, DOG, ONE), (THREE, TWO, ONE, DOG, WOLF)]
AIMS = [("has-cards",), ("most-cards",), ("has-cards", "leader")]
DEALS = 16  # for each chapter
FIRST = "1-gate"


def raids(rate):
    """A tactic that rates each target who has cards."""

    def tactic(view, moves):
        targets = [m for m in moves if isinstance(m, Attack) and m.target is not None]
        return (
            best([m for m in targets if view.hand_sizes[m.target]], lambda m: rate(view, m.target))
            or moves
        )

    return tactic


def best(moves, rate):
    return [move for move in moves if rate(move) == max(map(rate, moves))]


def known(view, seat):
    return [k.card for k in known_cards(view) if k.holder == seat and k.sure]


@raids
def remember_gifts(view, seat):
    return DOG not in known(view, seat), max(
        (c.sheep for c in known(view, seat) if c.sheep > 1), default=0
    )


@raids
def count_the_dogs(view, seat):
    raids = [e for e in view.this_round if isinstance(e, Attacked) and e.target == seat]
    return any(not raid.dog for raid in raids), bool(raids)


@raids
def thin_hand(view, seat):
    return -view.hand_sizes[seat]


def wolves_go_left(view, moves):
    return (
        best(moves, lambda move: isinstance(move, Pass) and move.left == WOLF != move.right)
        if view.phase is Phase.PASS
        else moves
    )


def spare_the_goat(view, moves):
    if view.phase is Phase.PASS:
        return wolves_go_left(view, moves)
    return [move for move in moves if move != Attack(view.left)]


def guard_the_lead(view, moves):
    ahead = view.scores[0] >= max(view.scores) > 0 and view.phase is Phase.PASS
    return [move for move in view.moves if ahead and move.keep == DOG] or moves


def rest(view, moves):
    return [Attack(None)] if view.phase is Phase.ATTACK and sheep_in(view.hand) >= 3 else moves


def everything(view, moves):
    moves = raids(lambda view, seat: DOG not in known(view, seat))(view, moves)
    return remember_gifts(view, count_the_dogs(view, moves))


def help_a_friend(view, moves):
    if view.phase is Phase.PASS:
        return best(view.moves, lambda move: move.left.sheep)
    return [move for move in moves if move != Attack(view.left)]


TACTICS = {
    "1-gate": remember_gifts,
    "2-hedge": wolves_go_left,
    "3-farm": count_the_dogs,
    "3b-mill": help_a_friend,
    "4-fair": thin_hand,
    "5-bridge": spare_the_goat,
    "6-pass": guard_the_lead,
    "7-wood": rest,
    "8-summit": everything,
}


@cache
def chapter_of(id):
    return load_chapter(STORY / f"{id}.yaml", None)


def move_of(view, seed, tactic):
    """A tip on passing works within the card kept, and one on raids comes before the usual aim."""
    dice = Dice(seed, "habits")
    habits = Habits(dice.choice(KEEPS), dice.choice(AIMS))
    if view.phase is Phase.ATTACK:
        moves = [move for move in view.moves if move.target is not None]
        moves = tactic(view, moves) if tactic else moves
        moves = narrow(habits, view._replace(moves=moves))[0] if moves[1:] else moves
    else:
        moves = narrow(habits, view)[0]
        moves = tactic(view, moves) if tactic else moves
    return dice_for(seed, view).choice(moves)


def childs_move(view, seed, tactic):
    """A child follows the tip, and otherwise chooses at random."""
    return dice_for(seed, view).choice(tactic(view, view.moves))


def outcome(id, deal_seed, seed, player, *, rough=False):
    """Whether the goal was met, and the star. `rough` leaves out the bots' searches."""
    chapter = chapter_of(id)
    game = Game(1 + len(chapter.bots), Chance(seed, deal_seed=deal_seed), chapter.rules)
    while not game.over:
        view = game.view(game.waiting[0])
        bot, dice = chapter.bots[view.me - 1], dice_for(seed, view)
        if view.me == 0 and player == "child":
            move = childs_move(view, seed, TACTICS[id])
        elif view.me == 0:
            tactic = TACTICS[id] if player == "tip" else None
            move = (
                opinion(seed, view).best.move if player == "auto" else move_of(view, seed, tactic)
            )
        elif bot.skill == "sharp":
            move = tactician(view, dice) if rough else choose(bot, view, dice)
        else:
            move = choose(bot.at_skill("easy") if rough else bot, view, dice)
        game.apply(view.me, move)
    met = is_met(chapter.goal, game.view(0))
    return met, met and is_met(chapter.star, game.view(0))


def gain(id, seeds, rough, deal_seed):
    """Deals that a player with the tip nearly always wins come first, at a like gain."""
    tip, plain = (
        fmean(outcome(id, deal_seed, seed, player, rough=rough)[0] for seed in seeds)
        for player in ("tip", "plain")
    )
    if id == FIRST:  # Above all, it must be won.
        child = fmean(outcome(id, deal_seed, seed, "child", rough=rough)[0] for seed in seeds)
        return min(child, tip) + (tip - plain) / 8
    return tip - plain + tip / 3


def choose_deals(id, pool):
    slow = any(bot.skill != "easy" for bot in chapter_of(id).bots)
    deals, start = range(1, 4001 if id == "8-summit" else 8001), 0
    # Each heat has so many games a deal, keeps so many deals, and may leave the searches out.
    heats = [(3, 1500, True), (10, 300, True), (40, 60, True), (150, DEALS, False)]
    if slow:
        heats = [(3, 800, True), (20, 80, True), (8, 32, False), (30, DEALS, False)]
    for games, kept, rough in heats:
        rate = partial(gain, id, range(start, start := start + games), rough)
        gains = dict(zip(deals, pool.map(rate, deals, chunksize=5), strict=True))
        deals = sorted(deals, key=gains.get, reverse=True)[:kept]
    return sorted(deals)


def measure(id, games, pool):
    """On dice that played no part in choosing the deals."""
    deals, seeds = chapter_of(id).deals, range(10**6, 10**6 + games)

    def play(player, deal_seeds, count=games):
        jobs = [id] * count, deal_seeds, seeds, [player] * count
        return [*zip(*pool.map(outcome, *jobs, chunksize=10), strict=True)]

    own = [deals[n % len(deals)] for n in range(games)]
    (tip, stars), (plain, _), (auto, _) = (
        play("tip", own),
        play("plain", own),
        play("auto", own, games // 5),
    )
    gaps = [a - b for a, b in zip(tip, plain, strict=True)]
    anywhere = fmean(play("tip", seeds)[0]) - fmean(play("plain", seeds)[0])
    print(
        f"{id}: with the tip {fmean(tip):.0%}, without {fmean(plain):.0%}, gain "
        f"{100 * fmean(gaps):.0f} ± {196 * stdev(gaps) / sqrt(games):.0f}; on any deals "
        f"{100 * anywhere:.0f}; star {fmean(stars):.0%}; auto {fmean(auto):.0%}; "
        f"a child with the tip {fmean(play('child', own)[0]):.0%}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", default=TACTICS)
    parser.add_argument("--choose", action="store_true")
    parser.add_argument("--games", type=int, default=500)
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for id in args.ids:
            if args.choose:
                print(f"{id} deals: {choose_deals(id, pool)}", flush=True)
            else:
                measure(id, args.games, pool)


if __name__ == "__main__":
    main()
