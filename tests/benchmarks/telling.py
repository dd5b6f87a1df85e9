"""How much the narrator says, and how often it repeats itself."""

import os
import re
import tempfile
from collections import Counter
from itertools import combinations
from statistics import mean

from engine.rules import DEFAULT_RULES
from narrator.activities.game.playing import play_on
from narrator.table.lineup import Lineup, filled, seat_all
from narrator.table.table import deal
from personalities.roster import bot_files, load_bot
from tests.support.device import scripted


def listen(seed, players=3, answer="auto", **settings):
    """The sentences of one game that is played by `auto`, and how many moves the player made."""
    session = scripted([answer] * 60, **settings)
    table = deal(Lineup(seat_all(["Anna"], filled([], players - 1))), seed, DEFAULT_RULES)
    play_on(session, table)
    return [sentence.text for sentence in session.device.sentences], table.view(0).decision


def typed(seed, **settings):
    """The same, with each question answered by its first choice."""
    return listen(seed, answer=0, **settings)


def words_a_move(games):
    words = sum(len(text.split()) for sentences, _ in games for text in sentences)
    return words / sum(moves for _, moves in games)


def repeats(sentences):
    long = Counter(text for text in sentences if len(text.split()) >= 7)
    return 1 - len(long) / long.total()


def ten_games(pair, first_seed):
    """The bots' lines in each, with names and numbers left out. Each game is a new launch."""
    games, lineup = [], Lineup(seat_all([f"Anna{first_seed}{pair[0]}"], [*map(load_bot, pair)]))
    for seed in range(first_seed, first_seed + 10):
        session = scripted([0] * 60)
        play_on(session, deal(lineup, seed, DEFAULT_RULES))
        lines = [s.text for s in session.device.sentences if s.speaker]
        names = "|".join(persona.name for persona in lineup.personas)
        games.append([re.sub(rf"{names}|\d+", "", line.partition(":")[2]) for line in lines])
    return games


def heard_again(games):
    lines = [line for game in games for line in game]
    return 1 - len({*lines}) / len(lines)


def main():
    with tempfile.TemporaryDirectory() as os.environ["SWIPSHEEP_HOME"]:
        full = [listen(seed) for seed in range(200)]
        brief = [listen(seed, brief=True) for seed in range(200)]
        by_hand = [[typed(seed, brief=brief) for seed in range(200)] for brief in (False, True)]
        pairs = [*combinations(bot_files(), 2)]
        evenings = [ten_games(pair, 10 * n) for n, pair in enumerate(pairs)]
    again = [*map(heard_again, evenings)]
    print(f"bots' lines heard before, in ten games: mean {mean(again):.1%}, worst {max(again):.1%}")
    lines = mean(sum(': "' in text for text in sentences) for sentences, _ in full)
    print(f"bots' lines a game: {lines:.1f}")
    print(f"words a move: {words_a_move(full):.1f}, brief {words_a_move(brief):.1f}")
    print("chosen by hand: {:.1f}, brief {:.1f}".format(*map(words_a_move, by_hand)))
    shares = [repeats(sentences) for sentences, _ in full]
    print(f"long sentences repeated: mean {mean(shares):.1%}, worst game {max(shares):.1%}")


if __name__ == "__main__":
    main()
