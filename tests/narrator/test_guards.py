"""Guards and boundaries, each at the value on either side of it."""

import json
import os
import time

import pytest

from engine import Card, Game, Problem
from engine.events import Attacked, Counted
from engine.rules import DEFAULT_RULES
from narrator.activities.adventure.goals import read_goal
from narrator.activities.adventure.journey import Journey
from narrator.activities.game.bot_memory import pasts
from narrator.activities.game.playing import play_on
from narrator.activities.progress.scoring import up_to_date
from narrator.activities.real_cards.scoresheet import Entry, Scoresheet
from narrator.devices.terminal.braille import cursor_line
from narrator.storage.home import Home
from narrator.storage.host_address import USUAL_PORT, JoiningDetails, store_visit, usual_endpoint
from narrator.storage.progress import Progress
from narrator.storage.saves import read_save
from narrator.table.lineup import Lineup, filled, seat_all
from narrator.table.table import deal
from personalities import load_bot
from personalities.text.node import Node
from tests.support.device import scripted, visit
from tests.support.games import AUTO, finished, known, run
from tests.support.guests import Wire, free_port, until

BOTS = [load_bot("greedy-wolf"), load_bot("gentle-lamb")]


@pytest.mark.parametrize(
    ("goal", "met", "missed"),
    [
        ("win", (9, 9, 1), (8, 9, 1)),
        ("win by 3", (12, 9, 1), (11, 1, 9)),
        ("sheep 12", (12, 20, 1), (11, 1, 1)),
        ("beat Daisy", (5, 9, 4), (5, 1, 5)),
        ("help greedy-wolf 9", (0, 9, 4), (20, 8, 20)),
    ],
)
def test_a_goal_is_met_at_its_number_and_missed_one_below(goal, met, missed):
    (condition,), view = read_goal(Node(goal), BOTS), Game(3, 1).view(0)
    assert [condition.is_met(view._replace(scores=s)) for s in (met, missed)] == [True, False]


@pytest.mark.parametrize(
    ("goal", "met", "missed"),
    [
        ("rob 1", Attacked(0, 1, False, Card.DOG, True), Attacked(0, 1, True, Card.DOG, True)),
        ("unbitten", Attacked(1, 0, True, None, False), Attacked(0, 1, True, None, False)),
        (
            "keep threes",
            Attacked(1, 0, False, Card.SHEEP2, True),
            Attacked(0, 1, True, Card.SHEEP3, True),
        ),
        ("comeback", Counted((), (1, 2, 0)), Counted((), (2, 2, 0))),
    ],
)
def test_a_goal_that_goes_by_what_happened(goal, met, missed):
    (condition,), view = read_goal(Node(goal), BOTS), Game(3, 1).view(0)
    assert [condition.is_met(view._replace(events=(e,))) for e in (met, missed)] == [True, False]


def test_a_stale_draft_is_swept_and_a_fresh_one_is_left(home):
    (home / "saves").mkdir()
    drafts = [home / "saves" / f".{n}.swipsheep-draft" for n in range(2)]
    for draft in drafts:
        draft.touch()
    os.utime(drafts[0], (1, 1))
    run("wins")
    assert [draft.exists() for draft in drafts] == [False, True]


@pytest.mark.parametrize(
    ("people", "flags", "rated"),
    [
        (["Ann"], {}, True),
        (["Ann"], {"open_hands": True}, True),
        (["Ann"], {"retry": True}, False),
        (["Ann", "Bo"], {}, True),
        (["Ann", "Bo"], {"open_hands": True}, False),
    ],
)
def test_a_game_is_rated_only_if_no_other_hand_was_known(people, flags, rated):
    lineup = Lineup(seat_all(people, filled([], 3 - len(people))), **flags)
    play_on(scripted([0] * 99), deal(lineup, 5, DEFAULT_RULES))
    assert bool(Progress(up_to_date(scripted()), known("Ann").id, "Ann").standing().costs) == rated


def test_a_bot_knows_its_own_wins_from_the_players():
    ann, fang, _ = seats = seat_all(["Ann"], filled([], 2))
    won = []
    for seed in range(7):
        play_on(scripted(AUTO), table := deal(Lineup(seats), seed, DEFAULT_RULES))
        won.insert(0, tuple(seat in table.view(None).events[-1].winners for seat in (1, 0)))
    (known,) = pasts(up_to_date(scripted()), [fang], [ann._replace(id="ann")])
    assert known.wins == tuple(map(sum, zip(*won, strict=True))) != known.wins[::-1]
    assert known.latest == won[:3]


@pytest.mark.parametrize(
    ("lines", "offer"),
    [
        (["just pick one for me"], "Shall I choose for you?"),
        (["I don't want to undo that"], '"undo"?'),
        (["keep 3", "I don't want to undo that"], "and the dog?"),
    ],
)
def test_a_risky_guess_is_only_offered(lines, offer):
    assert run("play", "--name", "Ann", "--seed", 3, lines=lines).out.endswith(f"{offer}\n")


@pytest.mark.parametrize("width", [20, 21, 40])
@pytest.mark.parametrize(
    "choice", ["", "wolf", "x" * 50, "Bartholomew the Bold: 3 cards, 12 sheep"]
)
def test_a_braille_line_leaves_a_cell_for_the_cursor(width, choice):
    assert len(cursor_line("w" * 50 + "?", choice, width)) == width - 1


@pytest.mark.parametrize("line", ["forget me", "progress", "wins", "my box", "saved games", "qr"])
def test_a_guest_is_refused_what_is_the_hosts(evening, line):
    evening.host("--name", "Ann", "--seed", 3)
    (bo := Wire(evening.port)).turn(idle=False)
    assert bo.say(line).startswith("Only the host")


def test_a_namesake_cannot_take_the_cards_of_a_guest_who_is_away(evening):
    host = evening.host("--name", "Ann", "--seed", 3)
    (bo := Wire(evening.port, token="b" * 22)).turn(idle=False)
    bo.send("bye")
    host.type("auto")
    host.expect("Bo has left")
    assert Wire(evening.port, "BO").greeting["why"] == "name-taken"
    host.expect("Another device asks")
    assert Wire(evening.port, token="b" * 22).greeting["type"] == "welcome"


@pytest.mark.parametrize(("chapter", "losses"), [("here", 2), ("onward", 0)])
def test_losses_are_counted_at_one_chapter(chapter, losses):
    journey = Journey(Home.usual(), known("Ann").id, "Ann", print)
    journey.chapter, journey.losses = "here", 2
    journey.go(chapter, "place")
    assert journey.losses == losses


@pytest.mark.parametrize(("sheep", "doubted"), [(5, False), (4, True)])
def test_real_cards_are_doubted_only_below_the_fewest_sheep_possible(sheep, doubted):
    sheet = Scoresheet([*"ABC"], 0, DEFAULT_RULES, "score")
    sheet.answers = {Entry(1, "wolves", seat): 0 for seat in range(3)}
    sheet.answers |= {Entry(1, "sheep", seat): 0 for seat in range(2)}
    assert bool(sheet.doubt(Entry(1, "sheep", 2), sheep)) == doubted


def test_a_name_has_one_pronunciation_in_any_case():
    said = visit("Mia", "pronounce Siobhan as Shivawn", "pronounce siobhan as Shevon").settings
    assert [entry["as"] for entry in said.pronounce] == ["Shevon"]


def test_a_flag_ends_when_a_command_changes_its_setting():
    assert visit("Mia", "voice on", "I am Leo", "I am Mia", args=["--no-voice"]).settings.voice


@pytest.mark.parametrize("name", ["players.json", "settings.yaml"])
def test_a_file_that_cannot_be_read_just_now_is_not_set_aside(home, name):
    (home / name).symlink_to("/proc/self/mem")  # Even root cannot read its start.
    run("play", "--name", "Ann", "--seed", 3, lines=["louder"])
    assert [path.name for path in home.glob(f"{name[:7]}*")] == [name]
    assert (home / name).is_symlink()


def test_an_edited_game_is_refused_where_a_plain_record_would_do():
    run("play", "--seed", 3, lines=AUTO)
    (path,) = finished()
    path.write_text(json.dumps(json.loads(path.read_text()) | {"player": "Bo"}))
    with pytest.raises(Problem, match="edited"):
        read_save(path, sealed=False)


@pytest.mark.parametrize(("text", "status"), [("", 0), ("x", 2)])
def test_a_record_may_go_in_an_empty_file(tmp_path, text, status):
    (file := tmp_path / "game.json").write_text(text)
    assert run("play", "--seed", 3, "--record", file).status == status


@pytest.mark.parametrize(("asked", "port"), [(0, 0), (None, USUAL_PORT), (80, 80)])
def test_port_0_is_not_the_usual_port(asked, port):
    assert usual_endpoint(Home.usual(), "127.0.0.1", asked, None).port == port


def test_a_code_is_not_sent_to_another_address():
    store_visit(Home.usual(), JoiningDetails("127.0.0.1:2", "apple-moon", "Bo"))
    assert "--code" in run("join", f"127.0.0.1:{free_port()}").err


def test_the_host_renames_nobody_after_a_bot_and_a_guests_table_is_not_the_usual_one(evening):
    host = evening.host("--name", "Ann", "--seed", 3)
    Wire(evening.port).turn(idle=False)
    host.type("rename Bo to Fang", "quit")
    assert (host.status(), "now called" in host.out) == (0, False)
    again = evening.start("host", "play", lines=[])
    assert (again.status(), "Bo" in again.out) == (0, False)


def test_a_guest_who_returns_takes_over_from_the_stand_in(evening):
    host = evening.host("--name", "Ann", "--seed", 3)
    (bo := Wire(evening.port, token="b" * 22)).turn(idle=False)
    bo.send("bye")
    host.expect("Bo")
    until(lambda: bo.receive()["type"] in ("closed", "gone"))
    host.type("stand in for Bo")
    host.expect("A bot plays for Bo")
    bo = Wire(evening.port, token="b" * 22)
    host.type(*AUTO)
    assert bo.turn(idle=False).endswith("?")
    assert "Round 3" not in host.out


def test_a_removed_guest_is_still_removed_after_a_resume(evening):
    host = evening.host("--name", "Ann", "--seed", 3)
    Wire(evening.port, token="b" * 22).turn(idle=False)
    host.type("remove Bo", "auto", "quit")
    host.status()
    evening.start("host", "resume").expect("Welcome back")
    assert Wire(evening.port, token="b" * 22).greeting["type"] == "refused"


def test_good_replies_make_up_for_stale_ones(evening):
    evening.host("--name", "Ann", "--seed", 3)
    (bo := Wire(evening.port)).turn(idle=False)
    for _ in range(25):
        bo.send("line", prompt=0, text="auto")
        assert "sheep" in bo.say("scores")
        time.sleep(0.1)  # Below the limit on the rate.


def test_a_page_that_reloads_stays_in_its_game(evening):
    evening.start("host", "--browser", *evening.door[2:], "--seed", 3).expect("http://127.0.0.1")
    (mia := Wire(evening.port, "Mia", draws=True)).turn()
    mia.say("yes")
    assert Wire(evening.port, "Mia", draws=True).turn().endswith("keep?")


@pytest.mark.parametrize(
    ("cue", "choice", "width", "line"),
    [
        ("Attack?", "Bramble: no cards, 8 sheep", 20, "Attack? Bramble 0/8"),
        ("Кого?", "Клык: ни одной карточки, 2 барашка", 20, "Кого? Клык 0/2"),
        ("Or: tip, look round, talk, map.", "look round", 40, "look round"),
        (
            "Deal for Siobhan, Penny, Bramble, Russet?",
            "no",
            40,
            "Deal for Siobhan, Penny, Bramble? no",
        ),
        ("Who is playing: Friend, Anna, Max, O'Neil?", "Anna", 40, "Who is playing? Anna"),
        (
            "Which number?",
            "1: Anna, Fang, Biscuit, in round 3, today",
            30,
            "Which? 1: Anna, Fang, Biscuit",
        ),
    ],
)
def test_a_braille_line_is_cut_where_it_still_makes_sense(cue, choice, width, line):
    assert cursor_line(cue, choice, width).rstrip(",") == line
