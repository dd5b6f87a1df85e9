"""When our own code fails."""

import pytest

from narrator.activities.progress import scoring
from narrator.app import menu
from narrator.telling import answers
from tests.support.device import visit
from tests.support.games import AUTO, run

GAME = "play", "--name", "Siobhan", "--seed", 3


def fails(*_):
    raise KeyError("Siobhan holds a wolf")


@pytest.fixture
def outside_the_tests(monkeypatch):
    monkeypatch.delenv("SWIPSHEEP_RAISE")


def test_in_a_test_it_is_raised(monkeypatch):
    monkeypatch.setattr(answers, "scores", fails)
    with pytest.raises(KeyError):
        visit("scores", args=GAME)


def test_one_sentence_then_the_menu_with_the_game_saved(outside_the_tests, monkeypatch, home):
    monkeypatch.setattr(answers, "remember", fails)
    device = visit("auto", "remember", "", args=GAME)
    assert (device.status, device.text.count("something went wrong")) == (0, 1)
    assert "Welcome back" in device.text.partition("went wrong")[2]
    log = (home / "errors.log").read_text()
    assert "KeyError" in log and "seats/scene.py" in log
    assert not any(word in log for word in ("Siobhan", "wolf", str(home.parent)))


def test_a_pipe_gets_one_sentence_and_a_status(outside_the_tests, monkeypatch):
    monkeypatch.setattr(answers, "remember", fails)
    status, _, err = run(*GAME, lines=["remember"])
    assert (status, err.count("\n"), "errors.log" in err) == (2, 1, True)


def test_a_menu_that_fails_on_what_is_stored_opens_without_it(outside_the_tests, monkeypatch):
    run(*GAME)
    monkeypatch.setattr(menu, "saves_of", fails)
    assert "Lesson 1" in visit("lessons").text


def test_a_game_that_cannot_be_rated_stops_no_other(outside_the_tests, monkeypatch, home):
    monkeypatch.setattr(scoring, "remember_game", fails)
    assert [run(*GAME, lines=AUTO).status, run(*GAME).status] == [0, 0]
    assert (home / "errors.log").read_text().count("KeyError") == 1


def test_nothing_is_logged_for_a_players_own_slip(outside_the_tests, home):
    visit("Mia", "menu", "import", "no-such.zip", "frobnicate")
    assert not (home / "errors.log").exists()
