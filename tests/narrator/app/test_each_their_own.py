"""A player's id, name and face; what earlier releases shared; and going on where they stopped."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from engine import Problem
from narrator.activities.options import Options
from narrator.app.program import run as run_program
from narrator.devices.device import APP, Arrival
from narrator.jobs import Jobs
from narrator.language import names
from narrator.storage.database import Database
from narrator.storage.home import Home
from narrator.storage.players import KnownPlayer, Players
from narrator.storage.settings import PERSONAL, Settings
from tests.support.device import Scripted, visit
from tests.support.games import AUTO, FIXTURES, finished, known, run, stored, unfinished

OWN = "brief on", "sounds off", "chatter off", "louder", "higher", "echo on", "wider", "arrows off"


@pytest.fixture
def released(home):
    return shutil.copytree(FIXTURES / "home4", home, dirs_exist_ok=True)


def test_how_one_player_hears_and_sees_is_not_the_others():
    visit("Mia", "menu", "I am Leo", "menu", *OWN)
    mia, leo = visit("I am Mia").settings, visit("I am Leo").settings
    usual = vars(Settings(mode="reader", voice=False, sounds=False))
    assert [name for name in PERSONAL if getattr(mia, name) != usual[name]] == []
    assert len([name for name in PERSONAL if getattr(leo, name) != usual[name]]) == len(OWN) - 1


def test_friends_lessons_and_games_are_her_own():
    visit("", "no", "lessons", *AUTO[:5], "quick game", "auto")
    leo = visit("I am Leo", "menu", "saved games", "lessons").text
    assert ("No saved game" in leo, "Lesson 1" in leo) == (True, True)
    friend = visit("I am друг", "", "lessons", "yes").text
    assert ("Welcome back" in friend, "Lesson 3" in friend) == (True, True)


def test_what_is_chosen_before_the_first_name_goes_to_that_player_alone():
    visit("faster", "Mia", "menu")
    assert (known("Mia").settings, stored(), visit("I am Leo").settings.rate) == (
        {"rate": 200},
        {},
        175,
    )
    assert "Friend" not in [choice.text for choice in visit().prompt.choices]


def test_all_that_the_last_release_stored_opens(released):
    anna, mia, friend = map(known, ["Anna", "Mia", "Friend"])
    assert anna.settings == {"chatter": False, "brief": True, "rate": 200}
    assert (anna.lessons, friend.lessons) == (("sheep", "passing"), ("sheep", "passing"))
    assert ({*mia.lessons}, mia.settings["mode"]) == ({"sheep", "passing", "call", "raid"}, "large")
    assert "Seasons finished: 1" in run("league", "--name=Anna", lines=["past seasons"]).out
    assert "map and bun" in run("adventure", "--name=Mia", lines=["bag"]).out
    assert "Round 2" in run("resume", "--name=Friend").out
    assert "Раунд 2" in run("resume", "--name=Лев").out
    assert not [*released.rglob("*damaged*")]
    newcomer = visit("lessons", args=["--name=Zoë"])
    assert ("Lesson 1" in newcomer.text, newcomer.settings.brief) == (True, False)


def test_the_last_releases_export_opens(home):
    assert run("import", *(FIXTURES / "home4/exports").iterdir()).status == 0
    assert known("Anna").lessons == ("sheep", "passing")
    assert "map and bun" in run("adventure", "--name=Mia", lines=["bag"]).out


def test_a_new_name_keeps_everything_and_the_old_one_is_free(released):
    before = run("wins", "--name=Anna").out, run("progress").out
    assert "give one of them another name" in visit("change my name", "mia", "Annie").text
    after = run("wins").out, run("progress").out
    assert after == tuple(text.replace("Anna", "Annie") for text in before)
    assert "Annie" in run("league", lines=["look"]).out + run("replay").out
    assert "No games" in run("wins", "--name=Anna").out
    assert "game 1 of 10" in run("league", "--name=Anna").out
    assert (known("Annie").id, known("Annie").face) == ("anna", "Anna")


def test_a_face_is_chosen_by_ear_and_sent_to_the_page():
    device = visit("Mia", "menu", "change my face", "the red cap")
    assert (known("Mia").face, device.prompt.faces) == ("person-3", {"Mia": "person-3"})


def test_a_new_word_for_friend_moves_nobody(released, monkeypatch):
    monkeypatch.setattr(names, "_made_up", lambda key: {"friend", "anna"})
    assert "Seasons finished: 1" in run("league", "--name=Anna", lines=["past seasons"]).out


@pytest.mark.parametrize("doing", ["", "gone", "resume", "quick", "league"])
def test_the_menu_opens_on_any_bookmark(released, doing):
    data = json.loads((released / "players.json").read_text())
    data["players"][0] |= {"doing": doing, "number": 8}
    (released / "players.json").write_text(json.dumps(data))
    assert visit().prompt.screen == "home"


def test_a_player_who_is_stored_twice_or_under_an_old_spelling_is_one(home):
    entries = [{"name": n, "settings": {}, "doing": "", "number": 0} for n in ("Max", "max!")]
    (home / "players.json").write_text(json.dumps({"format": 1, "players": entries}))
    assert "max!" not in [choice.text for choice in visit().prompt.choices]


def test_a_players_entry_cannot_set_what_the_whole_table_shares(home):
    entry = {"name": "Ann", "settings": {"box": {"dog-takes": "chosen"}, "rate": 200}}
    (home / "players.json").write_text(json.dumps({"format": 1, "players": [entry]}))
    assert known("Ann").settings == {"rate": 200}


def test_enter_goes_on_with_the_lesson_that_is_announced():
    visit("Mia", "no", "lessons", "pick", "5")
    text = visit("").text
    assert ("You were at lesson 5" in text, "Lesson 5" in text) == (True, True)


def test_a_set_of_puzzles_goes_on():
    run("practice", "--name=Mia", "--seed=1", lines=AUTO[:5])
    assert "puzzle 4, in a set of 5" in run("practice", "--seed=2", lines=["auto"]).out


def test_the_same_try_at_the_daily_deal_goes_on():
    run("practice", "daily", "--name=Mia", lines=AUTO[:2])
    assert "Welcome back" in run("practice", "daily", lines=AUTO).out
    assert (len(finished()), unfinished()) == (1, [])


def test_answers_wait_for_a_held_database_even_past_the_exit(monkeypatch):
    monkeypatch.setattr("narrator.storage.database.PATIENCE", 0)
    run("progress", "--name=Mia")
    with closing(sqlite3.connect(Home.usual().progress)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert "caught up" in visit(0, args=["practice", "--name=Mia", "--seed=1"]).text
    assert "of 1" in run("progress").out
    assert known("Mia").waiting == ()


@pytest.mark.parametrize("version", [5, 99])
def test_a_database_of_any_later_format_is_left_alone(version):
    with closing(sqlite3.connect(Home.usual().progress)) as db:
        db.execute(f"PRAGMA user_version={version}")
    with pytest.raises(Problem, match="progress-newer"):
        Database(Home.usual(), print).run(lambda db: None)


def test_of_the_days_before_they_were_counted_only_a_puzzlers_last_is_known(home):
    shutil.copy(FIXTURES / "home1-family/progress.db", home)
    days = Database(Home(home), print).run(lambda db: db.execute("SELECT * FROM days").fetchall())
    assert [player for player, _ in days] == ["anna"]


def test_forgetting_a_players_progress_keeps_their_lessons():
    Players(Home.usual(), print).update(KnownPlayer("mia", "Mia", lessons=["sheep"]), lambda p: p)
    visit("forget me", "yes")
    assert known("Mia").lessons == ("sheep",)


def test_enter_does_not_offer_anothers_game():
    run("play", "--name=Mia", lines=["auto"])
    assert visit("I am Leo", "menu").prompt.choices[0].text == "quick game"
    assert visit("I am Mia").prompt.choices[0].text == "go on"


def test_a_puzzle_with_help_does_not_count_as_solved():
    run("practice", "--name=Mia", "--seed=1", lines=["auto"])
    assert known("Mia").puzzles == (False,)


def arrive_in_the_app(name, settings, **chosen):
    """Come through the first screen, and return the settings that are then in force."""
    device = Scripted(interactive=True, mode="voice")
    device.traits, device.arrival = APP, lambda: Arrival(name, settings, **chosen)
    run_program(device, Home.usual(), Jobs(), Options())
    return device.settings


@pytest.mark.parametrize(
    ("chosen", "language", "mode"),
    [("chose_language", "ru", "voice"), ("chose_way", "en", "large")],
)
def test_the_first_screen_changes_only_what_was_chosen_on_it(chosen, language, mode):
    arrive_in_the_app("Mia", {"language": "en", "mode": "voice"})
    settings = arrive_in_the_app("Mia", {"language": "ru", "mode": "large"}, **{chosen: True})
    assert (settings.language, settings.mode) == (language, mode)


def test_what_an_earlier_app_kept_for_everyone_goes_to_each_player():
    visit("Mia", "menu", "I am Leo", "menu")
    arrive_in_the_app("Leo", {"rate": 250})
    assert (known("Mia").settings, known("Leo").settings) == ({"rate": 250}, {"rate": 250})
