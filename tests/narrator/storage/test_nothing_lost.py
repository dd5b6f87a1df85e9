"""Upgrades, kills, other windows and other programs."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from narrator.activities.adventure.journey import STARRED, Journey
from narrator.activities.game import playing
from narrator.activities.progress.scoring import (
    add_practice,
    practised_now,
    progress_of,
    rate_later,
    up_to_date,
)
from narrator.jobs import Jobs, ThreadedJobs
from narrator.storage import database, host_address
from narrator.storage.home import Home
from narrator.storage.progress import Progress
from tests.narrator.activities.test_adventure import OWN, own_chapter
from tests.narrator.activities.test_practice import played, standing
from tests.support.device import scripted, visit
from tests.support.games import AUTO, FIXTURES, finished, known, run, unfinished
from tests.support.guests import Wire, until
from tests.support.terminal import Terminal

GO = "adventure", "--name", "Ann", "--seed", 1


@pytest.fixture
def family(home):
    return shutil.copytree(FIXTURES / "home1-family", home, dirs_exist_ok=True)


def rows(query):
    with closing(sqlite3.connect(Home.usual().progress)) as db:
        return db.execute(query).fetchall()


@pytest.mark.parametrize(
    ("name", "costs", "puzzles", "games"),
    [("Anna", 16, 3, 2), ("Алёна", 9, 0, 2), ("Friend", 5, 0, 1), ("Max", 0, 0, 0)],
)
def test_two_old_spellings_become_one_player_with_all_that_each_had(
    family, name, costs, puzzles, games
):
    assert (len(standing(name).costs), standing(name).puzzles) == (costs, puzzles)
    key = Progress(None, known(name).id, name).key
    assert len(rows(f"SELECT * FROM watched WHERE player='{key}' AND bot='greedy-wolf'")) == games
    assert f"of {max(games, 1)} game" in visit("wins", args=["--name", name]).text


def test_the_puzzles_that_two_spellings_solved_add_up(family):
    with closing(sqlite3.connect(Home.usual().progress)) as db, db:
        db.execute("UPDATE players SET puzzles=3, solved=2 WHERE player IN ('алена', 'алёна')")
    assert standing("Алёна").solved == 4


def test_what_waits_for_a_busy_database_is_forgotten_with_the_rest(monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.1)
    (session := scripted()).player.become("Ann")
    add_practice(session, practised_now()._replace(theme="dog"))
    with closing(sqlite3.connect(Home.usual().progress)) as db:
        db.execute("BEGIN EXCLUSIVE")
        add_practice(session, practised_now()._replace(theme="dog"))
    assert len(known("Ann").waiting) == 1
    visit("forget me", "yes")
    assert (standing().puzzles, known("Ann").waiting) == (0, ())


def test_what_the_bots_remember_of_both_spellings_is_kept(family):
    query = """SELECT sum(length(notes ->> '$.record.keeps-sheep')) FROM impressions
        WHERE player IN ('алена', 'алёна') AND bot='greedy-wolf'"""
    before = rows(query)
    standing()
    assert rows(query) == before != [(None,)]
    assert rows("SELECT count(*) FROM impressions WHERE player='алёна'") == [(0,)]


def test_an_older_home_greets_its_last_player_and_offers_everyone(family):
    device = visit("someone else")
    assert device.text.startswith("Hello, Anna.\nYou have a saved game.")
    names = {choice.text[:4] for choice in device.prompt.choices}
    assert names >= {"Max", "Ален", "Frie", "O'Ne"}
    assert len(device.prompt.choices) == 4 + 2 + 3


@pytest.mark.parametrize(("name", "saves"), [("Anna", 2), ("алёна", 1), ("Friend", 1)])
def test_older_saves_belong_to_whom_they_named_and_the_rest_to_friend(family, name, saves):
    device = visit("menu", "saved games", args=["--name", name])
    assert len(device.prompt.choices) == saves + 4
    assert "Lesson 3" in visit(args=["learn", "--name", name]).text
    assert "Chapter 2" in visit("I am Friend", "adventure").text


def test_two_older_adventures_become_one_and_neither_game_is_lost(family):
    assert "Chapter 2" in run("adventure", "--name", "O’Neil").out
    journey = Journey(Home.usual(), known("ONeil").id, "ONeil", print)
    assert journey.marks == {"1-gate": STARRED, "2-hedge": 0, "4-fair": 0}
    assert len([*(family / "adventures").iterdir()]) == 2
    assert "Welcome back. Round" in run("adventure", 2, "--name", "o'neil").out
    assert "Welcome back. Round" in run("adventure", 4, lines=["yes", "deal"]).out


def test_a_guests_older_token_still_opens_and_a_new_one_serves_both_spellings(home):
    place, visit = Home.usual(), host_address.JoiningDetails("h:1", "code", "Max!")
    token = host_address.token_for(place, visit)
    assert host_address.token_for(place, visit._replace(name="max")) == token
    place.token("h:1 max").rename(place.token("h:1 max!"))
    assert host_address.token_for(place, visit) == token


def test_max_and_max_with_a_sign_are_one_guest(evening):
    evening.host("--name", "Ann", "--guests", 2)
    assert Wire(evening.port, "Max").greeting["type"] == "welcome"
    assert Wire(evening.port, "Max!").greeting["why"] == "name-taken"


def test_order_and_dates_do_not_come_from_the_modification_time():
    for names in ["--name=Ann", "--name=Bo"], ["--name=Bo"]:
        run("play", *names, "--seed", 3)
    os.utime(unfinished()[0], (0, 0))
    assert "1: Bo, Fang and Biscuit, in round 1, today" in run(lines=["older"]).out
    unfinished()[0].rename(unfinished()[0].with_name("my game.json"))
    assert "2: Bo, Fang and Biscuit, in round 1, today" in run(lines=["older"]).out


def test_a_game_that_is_cut_off_at_its_last_move_is_rated_later_and_once(monkeypatch):
    def killed(_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(playing, "rate_later", killed)
        played(5)
    costs = standing().costs
    assert (bool(costs), len(rows("SELECT * FROM watched"))) == (True, 2)
    assert " win" in run("resume").out
    assert (standing().costs, len(finished()), unfinished()) == (costs, 1, [])


def test_a_rating_that_is_cut_off_at_any_step_is_finished_from_the_files():
    played(5)
    for steps in range(12):
        (session := scripted()).jobs.finish(rate_later(session), steps)
    assert rows("SELECT rated FROM files") == [(1,)]
    once = standing().costs
    Home.usual().progress.unlink()
    assert standing().costs == once != []


def test_a_forgotten_game_is_never_rated_again():
    played(5)
    Progress(scripted().database, known("Ann").id, "Ann").forget()
    assert (standing().costs, rows("SELECT * FROM watched")) == ([], [])


def test_control_c_twice_at_the_end_says_goodbye_and_the_game_is_rated():
    game = Terminal("play", "--name", "Ann", "--seed", 5, "--no-voice")
    game.prompt()
    while "rematch" not in game.choose(1):
        pass
    game.send("\x03")
    game.expect_exact("Goodbye.")
    game.send("\x03")
    game.exit_status()
    assert ("Traceback" in game.seen, bool(standing().costs)) == (False, True)


@pytest.mark.parametrize("lock", ["EXCLUSIVE", "IMMEDIATE"])
def test_a_held_database_costs_one_wait_and_one_sentence_and_is_caught_up(monkeypatch, lock):
    waits, connect = [], sqlite3.connect
    visit("Ann")
    standing()
    with closing(connect(Home.usual().progress)) as other, monkeypatch.context() as patch:
        other.execute(f"BEGIN {lock}")
        patch.setattr(database, "PATIENCE", 0.1)
        patch.setattr(
            sqlite3,
            "connect",
            lambda p, timeout: connect(p, ".lock" in str(p) or waits.append(timeout) or timeout),
        )
        player = played(5)
        up_to_date(session := player.session)
        add_practice(session, practised_now()._replace(theme="dog"))
        player.session.dialogue.say_news()
    assert player.text.count("Another program") == 1
    assert waits[-1] < 0.01 and waits == sorted(waits, reverse=True)
    assert (progress_of(session, known("Ann")).standing().solved, bool(standing().costs)) == (
        1,
        True,
    )


def test_a_new_database_has_no_strict_table_and_still_refuses_a_wrong_type():
    standing()
    assert not rows("SELECT 1 FROM sqlite_master WHERE sql LIKE '%STRICT%'")
    with pytest.raises(sqlite3.IntegrityError):
        rows("INSERT INTO costs VALUES ('ann', 'x')")


@pytest.mark.parametrize(
    "change", [OWN.replace("tip:", "tpi:"), OWN.replace("lamb]", "lamb, sly-fox]"), None]
)
def test_a_chapters_game_outlives_any_change_to_its_file(home, change):
    path = own_chapter(home)
    run(*GO, "moon", lines=AUTO[:3])
    path.write_text(change) if change else path.unlink()
    assert "Its game is kept" in run(*GO).out
    assert "Its game is kept" not in run(*GO).out
    own_chapter(home)
    assert "Welcome back. Round 3" in run(*GO, "moon", lines=["deal"]).out
    assert unfinished() == []


def test_a_rename_that_is_refused_once_is_tried_again(monkeypatch):
    def once_refused(source, target):
        if source not in refused:
            refused.add(source)
            raise PermissionError
        return replace(source, target)

    refused, replace = set(), Path.replace
    run("play", "--name", "Ann", "--seed", 3)
    monkeypatch.setattr(Path, "replace", once_refused)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    run("resume", lines=AUTO)
    assert (len(finished()), unfinished()) == (1, [])


def test_jobs_run_in_steps_in_order_and_in_the_background():
    def counting(name):
        for step in range(2):
            done.append(f"{name}{step}")
            yield
        return name

    done, jobs = [], Jobs()
    a, _, b = (jobs.add(name, counting(name)) for name in "abb")
    assert (jobs.step(), done) == (True, ["a0"])
    assert (jobs.finish(b).result, done) == ("b", ["a0", "b0", "b1"])
    assert ([jobs.step() for _ in range(3)], a.result) == ([True, True, False], "a")
    with pytest.raises(ZeroDivisionError):
        jobs.finish(jobs.add("fault", (1 / n for n in [0])))
    job = ThreadedJobs().add("c", counting("c"))
    assert until(lambda: job.outcome) and job.result == "c"
