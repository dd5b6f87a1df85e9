"""Whether skill shows in the league. The deals and the cast's moves are the game's own."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from narrator.activities.league.seasons import FIXTURES, PLAYER, TOP, new_season, outcome
from narrator.seats.loop import Bot, bot_seats, play
from narrator.table.access import Access
from tests.benchmarks.practice import baseline
from tests.benchmarks.tactician import tactician

TRIALS = {
    "bottom": (0, ["random"]),
    "middle": (1, ["tactician", "keeper"]),
    "top": (TOP, ["coach"]),
}


def ending(division, player, seed):
    def coach(view, _):
        return table.opinion(PLAYER).best.move

    season = new_season(division, seed)
    policy = {"coach": coach, "tactician": tactician}.get(player) or baseline(player)
    for fixture in FIXTURES:
        table = season.table(fixture)
        play(table, {PLAYER: Bot(Access(table, [PLAYER]), policy)} | bot_seats(table))
        season.results.append(table.view(None).scores)
    return outcome(division, season.place())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("divisions", nargs="*", default=TRIALS)
    parser.add_argument("--seasons", type=int, default=200)
    parser.add_argument("--first", type=int, default=10**6, help="the first season's seed")
    args = parser.parse_args()
    seeds = range(args.first, args.first + args.seasons)
    with ProcessPoolExecutor() as pool:
        for name in args.divisions:
            division, players = TRIALS[name]
            for player in players:
                ends = [*pool.map(partial(ending, division, player), seeds)]
                up, down = (fmean(e in kind for e in ends) for kind in (("up", "cup"), ("down",)))
                print(
                    f"{name}, {player}: up or the cup {up:.1%}, down {down:.1%}, "
                    f"and within three seasons {1 - (1 - up) ** 3:.1%}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
