"""The one policy: each window keeps its own change, and in a conflict what is stored stands."""

import json
import subprocess
import sys

import pytest

from engine import Problem
from narrator.storage.files import read_json
from narrator.storage.home import Home
from narrator.storage.stored_file import Overtaken, StoredFile
from tests.support.device import visit
from tests.support.games import AUTO, finished, known, run, unfinished

TRIP = "adventure", "--name", "Ann", "--seed", 1


def meanwhile(*lines, act):
    """Return lines for one window, with something done in another where the None stands."""
    for line in lines:
        if line is None:
            act()
        else:
            yield line


def window(*lines, act, args=()):
    return visit(args=args, script=meanwhile(*lines, act=act))


def trip():
    return json.loads(Home.usual().adventure("ann").read_text())


def test_enter_in_an_idle_window_keeps_what_the_other_has_stored():
    visit("Anna", "menu")
    window(None, "", act=lambda: visit("faster", "lessons", *AUTO[:8], "language russian"))
    assert known("Anna").settings == {"rate": 200, "counting": True, "language": "ru"}
    assert known("Anna").lessons == ("sheep", "passing", "call")


def test_lessons_that_two_windows_finish_add_up():
    window(
        None, *AUTO[:3], args=["learn", "--name=Anna"], act=lambda: run("learn", 7, lines=AUTO[:3])
    )
    assert {*known("Anna").lessons} == {"sheep", "winning"}


def test_a_trip_that_has_gone_on_elsewhere_stands_and_the_game_is_kept():
    ahead = []

    def go_far():
        run(*TRIP, lines=AUTO[:22])
        ahead.append(trip())

    late = window(None, "", "", "", args=TRIP, act=go_far)
    assert late.text.count("Another window has played on") == 1
    assert ahead[0]["chapter"] != "1-gate" and "packed" in ahead[0]["facts"]
    assert {key: trip()[key] for key in ("marks", "facts")} == {
        key: ahead[0][key] for key in ("marks", "facts")
    }
    assert json.loads(unfinished()[0].read_text())["retry"]


def test_a_window_that_only_opens_a_game_takes_nothing_from_the_one_that_plays_it():
    game = "play", "--name=Ann", "--name=Bo", "--open-hands", "--seed=3"
    first = window(None, "auto", args=game, act=lambda: run("resume", "--name=Bo"))
    assert ("Another window" in first.text, len(unfinished())) == (False, 1)


def test_a_game_that_goes_two_ways_counts_once():
    game = "play", "--name=Ann", "--seed=3"
    late = window(None, "keep 2, left dog", args=game, act=lambda: run("resume", lines=AUTO[:2]))
    assert "this game is kept among your saved games" in late.text
    for path in unfinished():
        run("resume", path, lines=AUTO)
    assert (len(finished()), "of 1 game" in run("wins").out) == (2, True)


def test_processes_that_write_at_the_same_moment_lose_nothing():
    code = """if True:
        import sys
        from narrator.storage.home import Home
        from narrator.storage.players import Players
        players = Players(Home.usual(), sys.exit)
        for _ in range(60):
            players.update(players.called("Ann"), lambda ann: ann._replace(number=ann.number + 1))
    """
    writers = [subprocess.Popen([sys.executable, "-c", code]) for _ in range(3)]
    assert ([writer.wait() for writer in writers], known("Ann").number) == ([0] * 3, 180)


@pytest.fixture
def two(home):
    return [StoredFile(Home(home), home / "f.json", read_json, "torn", print) for _ in range(2)]


@pytest.mark.parametrize(("theirs", "conflict"), [("2", True), ("3", False), ("{", False)])
def test_only_a_sound_and_different_version_is_a_conflict(two, theirs, conflict):
    ours, other = two
    ours.replace("1")
    other.load()
    other.replace(theirs)
    if conflict:
        with pytest.raises(Overtaken):
            ours.replace("3")
    else:
        ours.replace("3")
    assert ours.load() == (2 if conflict else 3)


@pytest.mark.parametrize("kind", ["league", "adventure"])
def test_a_newer_file_is_left_alone(home, kind):
    path = getattr(Home(home), kind)("ann")
    path.parent.mkdir()
    path.write_text(text := '{"format": 2}')
    status, _, err = run(kind, "--name", "Ann")
    assert (status, "newer SwipSheep" in err) == (2, True)
    assert [each.read_text() for each in path.parent.iterdir()] == [text]


def test_a_lock_that_is_never_let_go_is_said(home, two, monkeypatch):
    from narrator.storage import stored_file

    monkeypatch.setattr(stored_file, "_PATIENCE", 0)
    with stored_file.locked(Home(home)), pytest.raises(Problem, match="home-busy"):
        two[0].replace("1")
