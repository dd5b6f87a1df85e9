"""The real program on a pseudo-terminal."""

import re
import termios

import psutil
import pytest

from tests.support.games import stored
from tests.support.terminal import CLEAR, DOWN, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, UP, Terminal

GAME = "play", "--name", "Anna", "--seed", 3, "--no-voice"
FAMILY = *GAME, "--name", "Bo"


def started(*args, **options):
    game = Terminal(*args, **options)
    game.opening = game.prompt()
    return game


def finish(game, text=""):
    while "rematch" not in text:
        text = game.enter("auto")
    return text


def test_a_whole_game_by_arrow_and_enter_only_ever_appends():
    game = started(env={"ACCESSIBLE": "1"})
    assert "Enter alone means screen reader" in game.opening
    text = game.enter()
    while "rematch" not in text:
        assert game.press(RIGHT).strip()
        text = game.enter()
    assert "Press Enter to play" in game.enter()
    game.press("\x04")
    assert game.exit_status() == 0
    assert "Round 4 of 4" in game.seen
    assert not re.search(r"[^\r\n -~]", game.seen)
    assert "sound device" not in game.seen
    assert stored()["mode"] == "reader"
    assert "How will you play" not in started().opening


def test_the_arrows_step_through_the_choices_and_then_the_helps():
    game = started(*GAME)
    steps = [game.press(RIGHT).strip() for _ in range(5)]
    assert steps == ["three-sheep card", "two-sheep card", "dog", "say it again", "help me"]
    assert game.enter().strip().startswith("Now name the card")
    for _ in range(4):
        game.press(LEFT)
    game.enter()
    assert "You keep the dog." in game.enter("3")


def test_editing_history_tab_and_paging():
    game = started(*GAME)
    assert game.press("hnd" + LEFT * 2 + "a\r").startswith("hnd\b\band\b\b\nYou ")
    assert "no sheep" in game.press("scor\t\r")
    assert "a dog" in game.press(UP + UP + DOWN + UP + "\r")
    game.enter("scores")
    assert game.press(PAGE_UP).strip() == "Which do you keep?"
    assert game.press(PAGE_UP).strip() == "Biscuit has no sheep."
    assert game.press(PAGE_UP).strip() == "Fang has no sheep."
    assert game.press(PAGE_DOWN).strip() == "Biscuit has no sheep."


def test_plain_input_leaves_the_keys_to_the_terminal():
    game = started(*GAME)
    game.enter("arrows off")
    assert termios.tcgetattr(game.child_fd)[3] & termios.ICANON
    assert "no sheep" in game.enter("scores")


@pytest.mark.parametrize("keys", ["\x03", "\x04", "quit\r"])
def test_leaving_restores_the_terminal_and_leaves_no_process(ear, keys):
    game = started(*GAME[:-1], "--voice")
    family = game.family()
    assert not termios.tcgetattr(game.child_fd)[3] & termios.ECHO
    assert game.press(keys).strip().endswith("Your game is saved. Goodbye.")
    assert termios.tcgetattr(game.child_fd)[3] & termios.ECHO
    assert game.exit_status() == 0
    assert family
    assert not any(process.is_running() for process in family)


def test_kill_9_leaves_no_voice_behind(ear):
    game = started(*GAME[:-1], "--voice")
    ear.wait_for_sound(20)
    family = game.family()
    game.kill(9)
    _, alive = psutil.wait_procs(family, timeout=3)
    assert [process for process in alive if process.status() != psutil.STATUS_ZOMBIE] == []


def test_a_small_window_wraps_and_waits_for_the_reader(home):
    (home / "settings.yaml").write_text("pace: on\npictures: on")
    game = started(*GAME, size=(14, 30), env={"NO_COLOR": "1"})
    pages = [game.opening]
    while "Round 2" not in game.seen:
        pages.append(game.enter("" if pages[-1].endswith("more.") else "auto"))
    assert "█" in game.seen
    assert "\x1b" not in game.seen
    assert max(len(page.splitlines()) for page in pages) <= 14
    assert max(len(line) for line in game.seen.splitlines()) < 30


def test_one_players_secrets_never_reach_the_next():
    game = started(*FAMILY)
    assert "sheep card" not in game.opening + game.enter("hand") + game.enter("hint")
    assert "a dog" in game.enter()
    assert "You keep the dog" in game.enter("keep dog, left 3")
    after = game.press("\r\r")  # A bounced Enter must not open the next player's turn.
    assert after.lstrip().startswith(CLEAR)
    assert "You hold" not in game.prompt()
    for _ in "at the hand-over", "on Bo's turn":
        for line in "history 99", "repeat", "remember":
            after += game.enter(line)
        after += "".join(game.press(PAGE_UP) for _ in range(3))
        after += game.press(UP * 9 + "\x15hand\r") + game.enter("ready")
    assert "one-sheep card" in after
    assert "dog" not in after
    assert "three-sheep" not in after


def test_quitting_in_private_hides_the_cards():
    game = started(*FAMILY)
    game.enter()
    assert CLEAR in game.enter("quit")


def test_open_hands_need_no_hand_over():
    game = started(*FAMILY, "--open-hands")
    finish(game)
    assert "Anna holds a three-sheep card" in game.opening
    assert all(words in game.seen for words in ("Bo keeps", "from Fang"))
    assert not any(text in game.seen for text in ("headphones", CLEAR, "Fang keeps"))


def test_review_retry_and_the_same_deals_do_not_count_as_wins():
    game = started(*GAME)
    assert "once the round is counted" in game.enter("why fang")
    assert re.search(
        r"about \d+ games in 100", (game.enter("hint") + game.enter("why")).replace("\n", " ")
    )
    game.enter("keep 2, left 3")
    assert "Fang explains a move from round 1. I kept" in game.enter("why fang")
    game.enter("keep 3, left wolf")
    finish(game)
    review = game.enter("review").replace("\n", " ")
    assert all(words in review for words in ("Round 2. You kept", "try again"))
    assert "Round " in game.enter("try again")
    finish(game)
    assert "a three-sheep card, a two-sheep card and a dog" in game.enter("same deals")
    finish(game)
    assert re.search(r"Anna against Fang: won [01] of 1 game\.", game.enter("wins"))
    game.enter("rematch")
    finish(game)
    assert " of 2 games." in game.enter("wins")
