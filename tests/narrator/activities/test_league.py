import json
import re
from collections import Counter

import pytest

from narrator.activities.league import telling
from narrator.activities.league.seasons import (
    DAYS,
    FIXTURES,
    TOP,
    Career,
    Past,
    new_season,
    outcome,
)
from narrator.app.program import run as run_program
from narrator.jobs import Jobs
from narrator.language.phrasing import Phrasing
from narrator.storage.home import Home
from narrator.storage.saves import read_save, write_save
from tests.support.device import Scripted, visit
from tests.support.games import AUTO, LANGUAGES, finished, known, run, unfinished
from tests.support.terminal import Terminal

GO = "league", "--name", "Ann", "--seed", 1
MIDDLE = *GO, "hillside"  # Its bots do not search, so a season is quick.


def career(name="Ann"):
    return Career(Home.usual(), known(name).id, name, print)


def season_after(division, order, fixtures):
    """In every game so far, the members have finished in that order."""
    season = new_season(division, 1)
    season.results = [[9 - order.index(m) for m in f.members] for f in FIXTURES[:fixtures]]
    return season


def test_everyone_has_the_same_games_at_tables_of_each_size():
    for member in range(6):
        sizes = Counter(len(f.members) for f in FIXTURES if member in f.members)
        assert sizes == {3: 3, 4: 2, 5: 5}
    assert all(tables[0][0] == "0" for tables in DAYS)


@pytest.mark.parametrize(
    ("division", "ends"),
    [
        (0, "up up stays stays stays stays"),
        (1, "up up stays stays down down"),
        (TOP, "cup stays stays stays down down"),
    ],
)
def test_who_goes_up_and_down(division, ends):
    assert [outcome(division, place) for place in range(1, 7)] == ends.split()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_pipe_plays_to_the_seasons_end(language):
    result = run(*MIDDLE, "--lang", language, lines=AUTO * 2)
    assert (result.status, result.err, len(finished())) == (0, "", 10)
    (past,), season = career().past, career().season
    assert (past.division, past.helped, season) == (1, True, None)
    assert career("Bo").past == []


def test_quitting_and_coming_back_changes_nothing(monkeypatch, tmp_path):
    run(*MIDDLE, lines=AUTO[:45])
    whole = career().season.results
    monkeypatch.setenv("SWIPSHEEP_HOME", str(tmp_path / "other"))
    run(*MIDDLE, lines=AUTO[:3])
    for seed in range(14):
        run("league", "summit", "--name", "ann", "--seed", seed, lines=[*AUTO[:3], "same deals"])
    assert career().season.results == whole != []


def test_a_second_window_cannot_play_a_game_again():
    run(*MIDDLE, lines=AUTO[:2])
    late = Terminal(*GO, "--no-voice")
    late.prompt()
    run(*GO, lines=AUTO[:30])
    results = career().season.results
    assert "Another window has played on" in late.enter("auto")
    assert f"game {career().season.played + 1} of 10" in late.enter("")
    assert career().season.results == results
    played = run("wins").out
    assert " win" in run("resume", *unfinished(), lines=AUTO).out
    assert run("wins").out == played


def test_the_standings_are_short_and_begin_with_the_player():
    run(*MIDDLE, lines=AUTO[:30])
    told = run(*GO, lines=["standings"]).out.splitlines()[-2 - (not career().table)]
    assert re.fullmatch(r"You are \w+, with .* from \d games\. The others: .*", told)
    # Nine words for the player, 13 for the others, and up to 10 for who has a game in hand.
    assert len(told.split()) <= 32
    assert told in visit("standings").text
    assert "sheep" in run("play", "--seed", 1, lines=[*AUTO[:2], "standings"]).out.splitlines()[-1]


@pytest.mark.parametrize(
    ("division", "order", "fixtures", "words"),
    [
        (0, [0, 1, 2, 3, 4, 5], 0, "The top two go up"),
        (0, [0, 1, 2, 3, 4, 5], 5, "to spare over Penny"),
        (0, [0, 1, 2, 3, 4, 5], 14, "done enough"),
        (0, [1, 2, 3, 4, 5, 0], 5, "To go up, you must catch"),
        (0, [1, 2, 3, 4, 5, 0], 14, "out of reach"),
        (1, [1, 2, 3, 4, 5, 0], 5, "To keep from going down"),
        (TOP, [1, 0, 2, 3, 4, 5], 8, "To win the cup, you must"),
    ],
)
def test_what_is_at_stake(division, order, fixtures, words):
    assert words in Phrasing().text(telling.stake("Ann", season_after(division, order, fixtures)))


@pytest.mark.parametrize(("division", "moods"), [(0, set()), (TOP, {"league-gloats"})])
def test_those_above_gloat_unless_they_play_gently(division, moods):
    season = season_after(division, [1, 2, 3, 4, 5, 0], 5)
    assert {quote.occasion for quote in telling.talk("Ann", season, FIXTURES[5])} == moods
    season = season_after(division, [0, 1, 2, 3, 4, 5], 5)
    talk = telling.talk("Ann", season, FIXTURES[5])
    assert {quote.occasion for quote in talk} == {"league-worries", "league-grudge"}


def test_a_cup_is_kept_and_one_with_no_help_says_so():
    for helped in True, False:
        season = season_after(TOP, [0, 5, 4, 3, 2, 1], len(FIXTURES))
        scene = telling.ending(Past(TOP, 1, 30, helped), "Ann", season, cast=[])
        told = " ".join(Phrasing().text(message) for line in scene for message in line)
        assert re.findall(r'(Old Tom|\w+): "', told) == ["Old Tom", "Penny"]
        assert ("Old Tom's cup" in told, "no hints" in told) == (True, not helped)
    own = career()
    own.past = [Past(1, 2, 20, True), Past(TOP, 1, 30, False), Past(TOP, 6, 3, True)]
    own.write(None)
    out = run(*GO, lines=["past seasons"]).out
    assert "The Hillside, game 1" in out
    assert re.search(r'\w: ".*cup', out)  # A rival remembers it.
    assert "Season 2: the Summit, first. That won the cup. It had no help." in out
    assert "Cups won: 1" in run("progress", "--name", "Ann").out


def test_a_players_own_bot_is_entered_and_outlasts_its_file(home):
    (home / "bots").mkdir()
    (rex := home / "bots" / "rex.yaml").write_text("name: Rex\nskill: sharp")
    assert "and Rex" in visit("enter a bot", "Rex", "", args=MIDDLE).text
    rex.unlink()
    assert (career().season.bots[-1].name, career().season.bots[-1].skill) == ("Rex", "easy")
    assert "A season is under way" in run(*GO, "--bots", "fang").out


@pytest.mark.parametrize(
    "change", [{"results": [[1, 2]]}, {"bots": []}, {"division": 3}, {"seed": "x"}], ids=str
)
def test_a_damaged_file_is_set_aside(home, change):
    run(*MIDDLE, lines=AUTO[:2])
    (path,) = (home / "leagues").iterdir()
    write_save(path, (data := read_save(path)) | {"season": data["season"] | change})
    assert "was damaged" in run(*GO).out
    assert json.loads(next((home / "leagues").glob("*damaged*")).read_text())["name"] == "Ann"


def test_a_season_goes_along_with_an_export(monkeypatch, tmp_path):
    run(*MIDDLE, lines=AUTO[:20])
    results = career().season.results
    run("export", tmp_path / "all.zip")
    monkeypatch.setenv("SWIPSHEEP_HOME", str(tmp_path / "other"))
    run("import", tmp_path / "all.zip")
    assert career().season.results == results != []


def test_those_with_a_game_in_hand_are_named():
    def told(fixtures):
        return [m.key for m in telling.standings("Ann", season_after(1, range(6), fixtures))]

    assert "league.in-hand" not in told(2)
    assert "league.in-hand" in told(3)


def test_in_its_first_game_the_league_knows_its_division_and_deals_only_once():
    out = visit("league", "another division", "hillside", "deal", "progress", "restart").text
    assert "League: the Hillside" in out
    assert "dealt only once" in out
    assert out.count("This is the league") == out.count("Round 1 of") == 1


@pytest.mark.parametrize(
    ("language", "line", "words"),
    [
        ("en", "how many games are left", "game 1 of 10. The top two go up."),
        ("en", "who do I play next", "You play Daisy and Fang."),
        ("ru", "сколько игр осталось", "первая игра из десяти. Двое лучших"),
        ("ru", "кто мой следующий соперник", "С тобой играют"),
        ("lv", "kas ir mans nākamais pretinieks", "Ar tevi spēlē"),
    ],
)
def test_a_question_about_the_season_gets_its_answer(language, line, words):
    assert words in run("league", "--seed", 3, "--lang", language, lines=[line]).out


def test_a_finished_season_has_no_next_game_to_tell_of():
    def lines():
        yield from ("league", "deal")
        while not career("Friend").past:
            yield "auto"
        yield "standings"

    device = Scripted(lines(), interactive=True, mode="reader")
    run_program(device, Home.usual(), Jobs(), ["--seed", "1"])
    answer = device.text.split("Press Enter for the next season")[1]
    assert ("from 10 games" in answer, " of 10" in answer) == (True, False)


def test_between_games_it_answers_of_the_season_and_reviews_the_last_game():
    def lines():
        yield from ("league", "another division", "hillside", "deal")
        while not career("Friend").season.results:
            yield "auto"
        yield from ("which round is it", "past seasons", "review", "stop")

    device = Scripted(lines(), interactive=True, mode="reader")
    run_program(device, Home.usual(), Jobs(), ["--seed", "1"])
    out = device.text.partition("game 2 of 10")[2]
    assert "game 2 of 10. You play Hoot, Bramble and Fang." in out
    assert "You have not finished a season yet." in out
    assert "luck" in out


def test_the_last_game_is_announced_a_tie_is_explained_and_going_up_is_a_scene():
    own = career()
    own.season = season_after(1, range(6), len(FIXTURES) - 1)
    own.write(None)
    out = run(*GO, lines=AUTO[:14]).out
    assert "This is your last game" in out
    assert len(re.findall(r'(?m)^\w+: "', out.partition("You go up!")[2])) == 2
    level = new_season(1, 1)
    level.results = [[5] * len(fixture.members) for fixture in FIXTURES]
    assert "Sheep break your tie" in " ".join(map(Phrasing().text, telling.standings("Ann", level)))


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["standings", "more"], "you can say"),
        (["", "easier"], "the division sets"),
        (["", "same deals"], "dealt only once"),
        (["what's my record against Old Tom"], "not finished a game with Old Tom"),
    ],
)
def test_what_the_league_cannot_do_is_refused_at_once(lines, words):
    out = run(*MIDDLE, lines=lines).out
    assert words in out
    assert (out.count("Round 1"), "Leave this game" in out) == (lines.count(""), False)


def test_rivals_recall_a_rise_only_before_the_seasons_first_game():
    own = career()
    own.past = [Past(0, 1, 30, False)]
    assert telling.remembered(own, new_season(1, 1))
    assert not telling.remembered(own, season_after(1, [0, 1, 2, 3, 4, 5], 2))
