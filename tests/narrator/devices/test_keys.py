"""The keys, on a pseudo-terminal."""

import os
import re
import signal
import time

import pexpect
import pytest

from narrator.dialogue.prompt import HELD_KEY
from tests.support.games import stored
from tests.support.terminal import COMMAND, DOWN, ESCAPE, LEFT, RIGHT, UP, Terminal

GAME = "play", "--name", "Anna", "--seed", 3, "--no-voice"
F2, F3, F4, F7, F8 = "\x1bOQ", "\x1bOR", "\x1bOS", "\x1b[18~", "\x1b[19~"
SLOW_LINE = 0.03  # seconds between the parts of an arrow key
FIRST = "three-sheep card"


def started(*args, **options):
    game = Terminal(*args, **options)
    game.prompt()
    return game


def test_one_key_asks_and_leaves_the_line_as_it_was():
    game = started(*GAME)
    game.send("keep dg" + LEFT)
    answers = {F2: "a dog", F3: "no sheep", F4: "your turn", F7: "You hold a three", F8: "Now name"}
    for key, answer in answers.items():
        assert answer in (said := game.press(key))
        assert said.endswith("Which do you keep?")
    assert "the two-sheep card" in game.enter("o")
    assert "You keep the dog" in game.enter("3")


@pytest.mark.parametrize("stray", ["x", UP])
@pytest.mark.parametrize("arrow", [DOWN, RIGHT])
def test_after_a_stray_key_an_arrow_still_steps(stray, arrow):
    game = started(*GAME)
    game.enter("scores")
    assert game.press(stray + arrow).endswith(FIRST)
    assert game.press(UP + "\r").strip().startswith("x" if stray == "x" else "scores")


def test_escape_clears_the_line_but_a_slow_arrow_does_not():
    game = started(*GAME)
    assert "cleared" in game.press("zzz" + ESCAPE)
    game.send(ESCAPE)
    time.sleep(SLOW_LINE)
    assert game.press("[C").strip() == FIRST
    game.send("hnd" + LEFT + ESCAPE)
    time.sleep(SLOW_LINE)
    game.send("[D")
    game.expect_exact("hnd\b\b")
    assert "a dog" in game.enter("a")


def test_with_a_reader_up_and_down_step_and_control_p_recalls():
    game = started(*GAME, env={"ACCESSIBLE": "1"}, size=(50, 40))
    assert "three sheep card, a two sheep card and a dog" in game.seen
    steps = [game.press(key).strip() for key in (DOWN, DOWN, UP)]
    assert steps == ["three sheep card", "two sheep card", "three sheep card"]
    assert "Control P" in game.enter("keys")
    assert "F2: hand" in game.press("\x10\r")


def test_a_target_comes_with_cards_and_sheep():
    game = started(*GAME)
    while "you attack?" not in game.enter("auto"):
        pass
    assert re.fullmatch(r"\w+: \w+ cards?, and \w+ sheep in the flock", game.press(DOWN).strip())


def test_up_undoes_down_but_first_brings_back_a_line_that_was_set_aside():
    game = started(*GAME)
    first, second, back = (game.press(key).strip() for key in (DOWN, DOWN, UP))
    assert first == back != second
    game.press("scor" + DOWN)
    assert "no sheep" in game.press(UP + "es\r")


def test_a_held_enter_shows_no_hand_and_an_erased_line_stays_private():
    game = started(*GAME, "--name", "Bo")
    game.enter()
    game.enter("my secret\x15keep dog, left 3")
    shown = game.enter()
    for _ in range(40):
        shown += game.enter()
        time.sleep(0.03)
    assert "card" not in shown + game.press("\x19scores\r")
    assert game.seen.count("my secret") == 1
    time.sleep(HELD_KEY + 0.1)  # The pause itself is what lets the key go.
    assert "sheep card" in game.enter()


def test_a_huge_paste_is_cut_at_the_limit_and_control_c_always_leaves():
    game = started(*GAME)
    for _ in range(6):
        game.send("z" * 1000)
    assert game.enter().count("z") == 300
    game.send("\x1d\x03")
    assert game.exit_status() == 0


def test_an_interrupt_from_outside_leaves_as_control_c_does():
    game = started(*GAME)
    game.enter("hand")
    game.kill(signal.SIGINT)
    game.expect_exact("Your game is saved. Goodbye.")
    assert "Traceback" not in game.read()
    assert game.exit_status() == 0


def test_control_z_silences_and_fg_asks_again(ear, home):
    (home / "settings.yaml").write_text("mode: voice\narrows: off")
    shell = pexpect.spawn("bash --norc", env=os.environ | {"TERM": "xterm"}, encoding="utf-8")
    shell.sendline(f"{COMMAND[0]} play --name Anna --seed 3 --voice")
    shell.expect_exact("\n> ")
    ear.wait_for_sound(20)
    shell.sendcontrol("z")
    shell.expect("Stopped")
    stopped = time.monotonic()
    assert ear.wait_for_silence(1) < stopped + 3  # The opening lasts far longer.
    shell.sendline("fg")
    shell.expect(r"keep\?\s+> ")
    shell.sendline("quit")
    shell.kill(signal.SIGHUP)
    shell.close(force=True)


def test_each_sound_plays_with_its_meaning(ear):
    game = started("learn", "sounds", "--no-voice")
    assert game.press(DOWN).strip() == "It is your turn."
    ear.wait_for_sound(20)
    assert game.press(DOWN).strip() == "The cards are dealt."
    game.enter()
    heard = "".join(game.enter() for _ in range(8))
    assert all(meaning in heard for meaning in ("A dog stops", "on your right", "That is all"))
    assert game.exit_status() == 0


def test_pitch_chatter_and_a_name_are_remembered():
    game = started(*GAME)
    for line in (
        "pitch 7",
        "lower",
        "chatter off",
        "say my name as Ah nah",
        "pronounce Fang as Fong",
    ):
        game.enter(line)
    kept = stored() | stored("Anna")
    assert (kept["pitch"], kept["chatter"]) == (6, False)
    assert kept["pronounce"] == [{"name": "Anna", "as": "Ah nah"}, {"name": "Fang", "as": "Fong"}]
    game.seen = ""
    while "rematch" not in game.enter("auto"):
        pass
    assert '"' not in game.seen
