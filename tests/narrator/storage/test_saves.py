import json
import re
import resource
import shutil

import pytest

from narrator.storage.home import Home
from narrator.storage.settings import Settings, stored_settings
from tests.support.games import AUTO, FIXTURES, finished, run, stored, unfinished
from tests.support.terminal import Terminal, piped

OLD = FIXTURES / "format1"
GAME = "play", "--name", "Anna", "--seed", 5, "--no-voice"


def events(path):
    return json.loads(path.read_text())["events"]


@pytest.mark.parametrize("more", [(), ("--name", "Bo", "--players", 5)])
def test_kill_9_at_every_prompt_leads_to_the_same_ending(tmp_path, more):
    run(*GAME, *more, "--record", tmp_path / "calm", lines=AUTO)
    game, kills = Terminal(*GAME, *more), 0
    text = game.prompt()
    while "rematch" not in text:
        game.kill(9)
        game.close()
        kills += 1
        game = Terminal("resume", "--no-voice", "--record", tmp_path / "killed")
        text = game.prompt()
        assert text.startswith("Welcome back.")
        if "rematch" in text:  # It was killed between the last move and the ending.
            break
        if "headphones" in text:  # A resumed turn begins with its hand-over.
            text = game.enter()
        text = game.enter("auto")
    game.close()
    assert kills >= 4
    assert events(tmp_path / "killed") == events(tmp_path / "calm")
    assert "no unfinished game" in run("resume").out


def test_a_save_holds_its_bots(tmp_path):
    bot = tmp_path / "cub.yaml"
    bot.write_text("name: Cub\nbased-on: greedy-wolf\nkeep: [1]")
    run(*GAME, "--bots", bot, "--record", tmp_path / "calm", lines=AUTO)
    run(*GAME, "--bots", bot, lines=["auto", "quit"])
    bot.unlink()
    run("resume", "--lang", "lv", "--record", tmp_path / "resumed", lines=AUTO)
    assert events(tmp_path / "resumed") == events(tmp_path / "calm")


def test_a_new_game_or_a_second_window_destroys_nothing():
    first = Terminal(*GAME)
    first.prompt()
    run("resume", lines=AUTO)
    run("play", "--name", "Bo", "--seed", 5)
    first.enter("auto")
    first.close(force=True)
    assert len(unfinished()) == 2
    out = run(lines=["older", "1"]).out
    assert re.search(r"1: Bo, Fang and Biscuit, in round 1, .* Bo has no sheep", out)
    assert "Welcome back" in out


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:200], "cut short"),
        (lambda text: "[" * 100_000, "cut short"),
        (lambda text: text.replace("Anna", "Anne"), "edited"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer"),
        (lambda text: text + " " * 5_000_000, "4096"),
    ],
)
def test_a_damaged_save_is_refused_and_left_alone(damage, cause):
    run(*GAME)
    [path] = unfinished()
    path.write_text(damaged := damage(path.read_text()))
    status, _, err = run("resume")
    assert (status, cause in err, path.read_text()) == (2, True, damaged)


def test_damaged_saves_do_not_hide_a_sound_one(home):
    run(*GAME)
    for name in "ab":
        (home / "saves" / f"{name}.json").write_text("{")
    assert "Welcome back" in run(lines=[""]).out


def test_a_finished_game_is_counted_once():
    run(*GAME, lines=AUTO)
    run("resume", *finished())
    assert len(finished()) == 1


def test_a_full_disk_is_said_once_and_play_goes_on():
    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    result = piped(*GAME, lines=AUTO, preexec_fn=no_room)
    assert (result.returncode, result.stdout.count("disk is full")) == (0, 1)
    assert "Round 4 of 4" in result.stdout


def test_a_home_that_cannot_be_written_is_said_once(home):
    home.rmdir()
    home.write_text("")
    out = run(*GAME, lines=AUTO).out
    assert (out.count("not being saved"), "Round 4 of 4" in out) == (1, True)


def test_format_1_always_opens(home):
    for name, words in ("save.json", "Round 4 of 4"), ("table.json", "Round 1 of 4"):
        (home / "saves").mkdir(exist_ok=True)
        shutil.copy(OLD / name, home / "saves")
        assert words in run("resume", lines=AUTO).out
    assert "Anna holds" in run("replay", OLD / "record.json", "--all").out
    shutil.copy(OLD / "settings.yaml", home)
    kept = stored()
    newer = {"pitch", "pronounce", "chatter", "counting", "width", "lead_in"}
    assert kept.keys() == vars(Settings()).keys() - newer
    assert (kept["rate"], kept["box"].sheep_cards, stored_settings(Home.usual()).lessons) == (
        300,
        (8, 8, 6),
        ["sheep"],
    )


def test_replay_tells_the_same_story_or_shows_every_card(tmp_path):
    played = run(*GAME, "--record", tmp_path / "r", lines=AUTO).out
    again = run("replay", tmp_path / "r").out
    assert set(again.splitlines()[2:]) <= set(played.splitlines())
    assert "Fang keeps" not in again
    assert "Fang keeps" in run("replay", "--all").out
    assert "you are Biscuit" in run("replay", "--seat", "bis").out


def test_replay_keeps_the_open_round_secret(tmp_path):
    run(*GAME, "--record", tmp_path / "r")
    assert "holds" not in run("replay", tmp_path / "r", "--all").out


def test_a_write_that_fails_leaves_the_old_save_whole():
    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    run(*GAME)
    before = unfinished()[0].read_text()
    piped("resume", lines=["auto"], preexec_fn=no_room)
    assert [path.read_text() for path in unfinished()] == [before]


def test_a_rematch_leaves_the_record_alone(tmp_path):
    game = Terminal(*GAME, "--record", tmp_path / "r")
    text = game.prompt()
    while "rematch" not in text:
        text = game.enter("auto")
    game.enter("rematch")
    game.close(force=True)
    assert events(tmp_path / "r")[-1]["type"] == "end"


def test_the_farewell_does_not_call_an_unsaved_game_saved(home):
    game = Terminal(*GAME)
    game.prompt()
    shutil.rmtree(home)
    home.write_text("")
    assert "not being saved" in " ".join(game.enter("auto").split())
    assert game.enter("quit").split() == ["quit", "Goodbye."]


def test_many_newer_saves_get_one_complaint(home):
    (home / "saves").mkdir()
    for number in range(100):
        (home / "saves" / f"{number}.json").write_text('{"format": 2}')
    for args in (), ("resume",):
        _, out, err = run(*args)
        assert (out + err).count("newer SwipSheep") == 1


def test_save_tells_the_truth_and_two_saves_of_one_table_sound_apart(home):
    for seed in 5, 6:
        run("play", "--name", "Bo", "--seed", seed)
    assert len({*re.findall(r"^\d: (.*)", run(lines=["older"]).out, re.MULTILINE)}) == 2
    shutil.rmtree(home / "saves")
    (home / "saves").touch()
    assert "by itself" not in run(*GAME, lines=["save"]).out
