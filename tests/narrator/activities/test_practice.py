import json
import re
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random

import pytest

from engine.chance import Dice
from engine.rules import DEFAULT_RULES
from narrator.activities.game.playing import play_on
from narrator.activities.options import Options
from narrator.activities.practice.generator import PuzzleGenerator
from narrator.activities.practice.intro import introduce, is_short, with_the_untold_redrawn
from narrator.activities.practice.practising import practice
from narrator.activities.practice.puzzle import Puzzle, is_trivial
from narrator.activities.practice.solving import PuzzleScene
from narrator.activities.progress.rating import THEMES, Rating, dilemma, trend, weakest
from narrator.activities.progress.scoring import practised_now, real_choices, up_to_date
from narrator.dialogue.dialogue import Leave
from narrator.language.message import Msg
from narrator.language.phrasing import Phrasing
from narrator.storage.progress import Progress, ThemeResult
from narrator.table.lineup import Lineup, filled, seat_all
from narrator.table.table import Table, deal, load_table
from narrator.telling.viewpoint import Viewpoint
from personalities.bot import opinion
from personalities.mind import weigh
from personalities.mind.beliefs import stranger
from personalities.mind.facts import World
from tests.support.device import Scripted, scripted, session_on, visit
from tests.support.games import (
    ALL_RULES,
    AUTO,
    FIXTURES,
    LANGUAGES,
    done,
    finished,
    known,
    random_game,
    run,
    unfinished,
)
from tests.support.guests import until
from tests.support.terminal import Terminal

PLAY = "play", "--name", "Ann", "--seed", 5


class Player(Scripted):
    """Takes the first choice in a game. In a puzzle it is right or wrong, as `answers` say."""

    def __init__(self, answers=()):
        super().__init__()
        self.session, self._answers, self.puzzles = session_on(self), iter(answers), []

    def read(self, prompt):
        scene, question = self.session.scene, self.session.question
        if not isinstance(scene, PuzzleScene) or question.ask.key.startswith("practice.next"):
            return 0
        if (right := next(self._answers, None)) is None:
            raise EOFError
        self.puzzles.append(puzzle := scene._puzzle)
        wanted = puzzle.right if right else puzzle.wrong
        moves = [getattr(value, "passes", [value])[0] for _, value in question.choices]
        return next(n for n, move in enumerate(moves) if move in wanted)


def played(seed, name="Ann"):
    player = Player()
    play_on(player.session, deal(Lineup(seat_all([name], filled([], 2))), seed, DEFAULT_RULES))
    return player


def practised(answers):
    player = Player(answers)
    with suppress(Leave):
        player.session.player.become("Ann")
        practice(player.session, Options(seed=1))
    return player


def standing(name="Ann"):
    return Progress(up_to_date(scripted()), known(name).id, name).standing()


@pytest.mark.parametrize("theme", THEMES)
def test_a_puzzle_is_of_its_theme_and_stands_under_a_deeper_search(theme):
    supply = PuzzleGenerator("Ann", DEFAULT_RULES)
    for level in 1, 5:
        puzzle = done(supply.find(theme, level, Dice(theme, level)))
        deep = weigh(puzzle.opinion.view, Dice("other"), 20_000, puzzle.dilemma.moves)
        assert (puzzle.dilemma.theme, deep[0].move in puzzle.right) == (theme, True)
        assert puzzle.wrong


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_position_that_can_be_a_puzzle_is_set_up_within_the_limit_between_prompts(language):
    for seed in range(12):
        whole = random_game(seed, rules=ALL_RULES[seed % 4])
        lineup = Lineup(seat_all(["Mary Ann Lee"], filled([], 7)[-whole.players + 1 :]))
        for game in map(whole.rewound, range(len(whole.history))):
            if (view := game.view(0)).moves[1:] and is_short(view):
                session = scripted(language=language)
                puzzle = Puzzle(Table(lineup, game), 0, dilemma(view), opinion(1, view), [])
                with suppress(Leave):
                    PuzzleScene(session, puzzle).pose(Msg("practice.comes-back"))
                # All that the answer hangs on must be told, which fifty words cannot do.
                assert 10 < len(session.device.text.split()) <= 90, session.device.text


def as_told(puzzle, view):
    viewpoint, phrasing = Viewpoint(puzzle.table.lineup.personas, 0), Phrasing()
    return [phrasing.text(message) for message in introduce(viewpoint, view, puzzle.dilemma.kept)]


@pytest.mark.parametrize("theme", THEMES)
def test_the_answer_stands_when_all_that_was_not_told_is_drawn_afresh(theme):
    for seed in range(6):
        generator = PuzzleGenerator("Ann", ALL_RULES[seed % 2])
        puzzle = done(generator.find(theme, 1 + seed % 5, Dice(seed, "fair")))
        view, best = puzzle.opinion.view, puzzle.opinion.best.move
        views = [with_the_untold_redrawn(view, Dice(seed, n)) for n in range(3)]
        assert any(other.events != view.events for other in views)
        for other in views:
            assert sorted(map(sorted, map(str.split, as_told(puzzle, other)))) == sorted(
                map(sorted, map(str.split, as_told(puzzle, view)))
            )
            strangers = {seat: stranger() for seat in range(1, view.players)}
            margins = World(other, strangers).margins(best, puzzle.wrong, seed, 400)
            assert all(size > 0 for size, _ in margins), as_told(puzzle, view)


def test_puzzles_follow_the_level_and_a_missed_one_comes_back_until_it_is_solved():
    player = practised([False, True, True, True, False, *[True] * 10])
    views = [puzzle.opinion.view for puzzle in player.puzzles]
    assert [n for n, view in enumerate(views) if view == views[0]] == [0, 4, 12]
    assert "You have reached puzzle level 4" in player.text
    assert (standing().mistakes, standing().solved, standing().puzzles) == (0, 13, 15)


def test_a_puzzle_that_is_missed_again_costs_no_second_step():
    practised([True] * 6 + [False, True, True, True])
    before = standing().step
    assert practised([False]).text.startswith("Hello, Ann.\nYou missed this one before.")
    assert standing().step == before


def test_a_mistake_in_a_game_comes_back_as_a_puzzle():
    played(5)
    choices = load_table(finished()[0]).choices(0)
    player = practised([True])
    assert player.text.startswith("Hello, Ann.\nYou missed this one before.")
    assert player.puzzles[0].opinion.view in [c.opinion.view for c in choices if c.is_mistake]


def test_a_puzzle_takes_questions_and_counts_nothing_after_help():
    lines = ["who is winning", "what did I pass", "hint", "left", "why", "", "auto", "", "skip"]
    out = run("practice", "dog", "--name", "Ann", "--seed", 2, lines=lines).out
    assert (out.count("Puzzle: a known dog."), out.count("does not count")) == (4, 2)
    assert "You passed" in out
    assert standing().puzzles == 0
    assert run("practice", "cats").status == run("practice", "--name=A", "--name=B").status == 2


def test_the_deal_of_the_day_is_the_same_everywhere_and_counts_once(monkeypatch, tmp_path):
    first = run("practice", "daily", "--name", "Ann", lines=AUTO).out
    assert "Old Tom" in first.splitlines()[-1]
    assert "does not count" in run("practice", "daily", "--name", "Ann").out
    monkeypatch.setenv("SWIPSHEEP_HOME", str(tmp_path / "elsewhere"))
    (tmp_path / "rules.yaml").write_text("sheep_cards: {3: 22}")
    flags = "--name", "Ann", "--house-rules", tmp_path / "rules.yaml"
    run("practice", "daily", *flags, lines=["quit"])
    assert run("resume", lines=AUTO).out.splitlines()[-1] == first.splitlines()[-1]


def test_helped_moves_are_not_the_players_even_after_a_resume():
    run(*PLAY, lines=["hint", "quit"])
    run("resume", lines=["keep 3, left 1", *AUTO])
    save = json.loads(finished()[0].read_text())
    assert [0, 0] in save["helped"]
    assert "help" not in json.dumps(save["events"])
    review = run("review").out
    assert "nothing of yours to judge" in review
    assert "good call" not in review
    assert standing().costs == []


def test_own_games_are_rated_for_their_player_alone_and_can_be_forgotten():
    for seed in range(3):
        played(seed)
    played(3, "Bo")
    out = run("progress", "--name", " aNN", lines=["tell me more"]).out
    assert re.search(r"(?s)ou play .* last \d+ choices", out)
    assert run("progress").out.startswith("Bo,")
    run("progress", "--name", "Ann", lines=["forget me", ""])
    assert len(standing().costs) > 6
    assert "all forgotten" in run(*PLAY, lines=["forget me", "yes"]).out
    assert (standing().costs, standing().mistakes, bool(standing("Bo").costs)) == ([], 0, True)
    assert len(finished()) == 4


def test_an_older_game_counts_for_wins_and_not_for_the_rating():
    player, table = Player(), load_table(FIXTURES / "format1" / "save.json")
    play_on(player.session, table)
    assert standing(table.lineup.personas[0].name).costs == []
    assert "of 1 game" in run("wins").out


def test_a_game_that_two_windows_finish_is_rated_once():
    run(*PLAY, lines=["quit"])
    for table in [load_table(unfinished()[0]) for _ in range(2)]:
        play_on(Player().session, table)
    assert len(standing().costs) == len(real_choices(table.choices(0))) > 0
    assert "of 1 game" in run("wins").out


def test_two_windows_lose_nothing():
    def window(number):
        progress = Progress(scripted().database, known("Ann").id, "Ann")
        for game in range(20):
            progress.add_game(f"{number} {game}", [0.1], [], [])
        until(lambda: progress.has_played(f"{number} 19"))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(window, range(4)))
    assert len(standing().costs) == 80


@pytest.mark.parametrize("damage", [lambda data: b"rubbish" * 99, lambda data: data[:5000]])
def test_a_damaged_file_is_set_aside_and_costs_no_game(home, damage):
    played(1)
    (home / "progress.db").write_bytes(broken := damage((home / "progress.db").read_bytes()))
    assert run(*PLAY, lines=AUTO).out.count("progress file was damaged") == 1
    assert (home / "progress-damaged-1.db").read_bytes() == broken
    assert len(finished()) == 2


def test_a_newer_file_is_left_alone(home):
    with closing(sqlite3.connect(home / "progress.db")) as database:
        database.execute("PRAGMA user_version=99")
    before = (home / "progress.db").read_bytes()
    for args in PLAY, ("practice",):
        assert run(*args, lines=AUTO[:12]).out.count("newer SwipSheep") == 1
    assert "all forgotten" not in run("progress", lines=["forget me", "yes"]).out
    assert (home / "progress.db").read_bytes() == before


def test_no_theme_or_trend_is_named_on_chance_alone():
    dice, named, trends = Random(1), 0, 0
    for _ in range(200):
        named += bool(
            weakest([ThemeResult(dice.choice(THEMES), dice.random() < 0.3) for _ in range(80)])
        )
        trends += trend([dice.expovariate(25) for _ in range(120)]) != "level"
    assert named <= 10
    assert trends <= 30
    assert weakest([ThemeResult("dog", True)] * 5 + [ThemeResult("keep", False)] * 30) is None
    assert weakest([ThemeResult("dog", True)] * 6 + [ThemeResult("keep", False)] * 30) == "dog"
    assert trend([0.01, 0.0] * 30 + [0.1, 0.0] * 30) == "up"
    assert Rating.of([0.0] * 4).range[1] > Rating.of([0.0] * 100).range[1] == 0


def test_the_menu_reaches_a_puzzle_and_the_progress_on_the_arrows():
    played(1)
    game = Terminal("--no-voice")
    game.prompt()
    assert re.search("Puzzle:|missed this", game.choose(5))
    assert "Enter brings the next" in game.choose(1)
    assert "Puzzles solved:" in game.choose(4)
    assert "You were solving puzzles" in game.enter("stop")
    game.enter("quit")
    assert game.exit_status() == 0


def test_a_set_of_five_has_a_score_and_a_lost_level_is_told():
    text = practised([True] * 3 + [False] + [True] * 2).text
    assert "reached puzzle level 2" in text
    assert "back to puzzle level 1" in text
    assert text.count("That is the set. You solved 4 of 5. Days practised: 1.") == 1
    assert "That was puzzle 1" in text.partition("That is the set")[2]


def test_days_go_by_the_players_own_midnight(monkeypatch):
    progress = Progress(scripted().database, known("Ann").id, "Ann")
    for zone in "AAA+12", "BBB-14", "AAA+12":  # They are never on the same date.
        monkeypatch.setenv("TZ", zone)
        time.tzset()
        progress.add_practice([practised_now()])
    monkeypatch.undo()
    time.tzset()
    assert progress.standing().days == 2


def test_about_one_hard_puzzle_in_four_is_a_trap_and_none_is_trivial():
    supply = PuzzleGenerator("Ann", DEFAULT_RULES)
    puzzles = [done(supply.find(THEMES[n % 5], 3, Dice("traps", n))) for n in range(25)]
    assert 3 <= sum(bool(puzzle.broken_rule) for puzzle in puzzles) <= 10
    assert not any(is_trivial(puzzle.opinion.view, puzzle.dilemma) for puzzle in puzzles)


@pytest.mark.parametrize("language", LANGUAGES)
def test_progress_brings_it_all_together_in_under_eighty_words(language):
    played(1), played(2), practised([False, True])
    run("league", "hillside", "--name", "Ann", lines=AUTO[:14])
    device = visit(args=("progress", "--name", "Ann"), language=language)
    assert len(device.text.split()) < 80
    assert device.sentences[0].sight.kind == "progress"
    assert language != "en" or re.search(
        r"(?s)you play.*Days practised: 1.*deal.*League", device.text, re.I
    )


def test_the_theme_can_be_changed_in_the_middle_of_a_puzzle():
    assert "Puzzle: the thin hand." in visit("practice", "another theme", "the thin hand").text


@pytest.mark.parametrize("line", ["try again", "restart"])
def test_asking_for_another_try_stays_among_the_puzzles(line):
    told = run("practice", "--seed", 1, lines=["auto", line, "next"]).out
    assert ("Each puzzle has one try" in told, told.count("Puzzle: ")) == (True, 2)
