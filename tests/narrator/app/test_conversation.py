"""Questions about the game in hand, and the rest of the conversation, through whole launches."""

import json
import re
import subprocess
import sys

import pytest

from narrator.devices.device import Key
from narrator.table.table import load_table
from tests.support.device import visit
from tests.support.games import AUTO, run, run_afresh, unfinished
from tests.support.terminal import LEFT, RIGHT, Terminal

GAME = "play", "--name", "Maya", "--players", 4, "--seed", 431
FAMILY = "play", "--name", "Ann", "--name", "Bo", "--seed", 3


def reply(line, before=("auto", "auto"), args=GAME):
    """In round 2, Maya has passed Fang a 1 and Bramble a dog, and has two wolves to send."""
    asked = run_afresh(*args, lines=[*before, line]).out
    return asked.removeprefix(run_afresh(*args, lines=before).out).strip()


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("how many cards does Biscuit have", "Biscuit holds one card."),
        ("how many sheep has Bramble got?", "Bramble has 4 sheep."),
        ("who's ahead", "Fang is ahead with 7 sheep, 6 sheep more than you."),
        ("who is losing", "You are last, with 1 sheep."),
        ("how many rounds left", "This is round 2 of 3, with one round still to come."),
        ("whose deal is it", "Fang deals and goes first this round."),
        ("how many dogs are left", "Dogs not yet played this round: 4 of 4."),
        ("what did I pass to Fang", "You passed Fang a one-sheep card."),
        ("what did Fang give me", "Fang passed you a wolf."),
        ("has Bramble got a dog?", "Yes: you passed Bramble a dog, and it is still there."),
        ("does Fang have a dog", "You passed Fang a one-sheep card. The rest is hidden."),
        ("does Biscuit have a dog", "Biscuit's cards are hidden, and you know none of them."),
        ("do I have a dog", "No, you hold no dog."),
        ("spell Biscuit", "Biscuit is spelt B, I, S, C, U, I, T."),
        ("what is a shepherd", "A shepherd looks after sheep. In this game, every player is one."),
    ],
)
def test_a_question_gets_the_fact_and_nothing_else(line, answer):
    assert reply(line) == answer


def test_thefts_are_told_as_far_as_they_were_seen():
    assert reply("who stole my card").startswith("Back in round 1: Fang took a three-sheep card")
    unseen = reply("what did Fang steal from Biscuit")
    assert unseen.startswith("Fang took a card from Biscuit.")
    assert unseen.endswith("hidden.")


def test_a_lesson_answers_from_where_it_has_come_to():
    assert (
        reply("how many cards does Biscuit have", [], ["learn", "6"]) == "Biscuit holds no cards."
    )
    assert "No game" not in reply("why do I have to give my cards away", [], [])


def test_both_wolves_and_several_commands_on_a_line(tmp_path):
    lines = ["auto", "keep wolf, left 1. Send both at Biscuit. scores"]
    out = run(*GAME, "--record", tmp_path / "r", lines=lines).out
    events = json.loads((tmp_path / "r").read_text())["events"]
    assert [e["target"] for e in events if e["type"] == "attack" and e["seat"] == 0] == [2, 2]
    assert out.endswith(" sheep.\nWhich do you keep?\n")


def test_one_players_line_makes_no_move_for_the_next():
    run(*FAMILY, "--open-hands", lines=["keep 3, left dog. keep 1, left 1. auto"])
    assert load_table(*unfinished()).view(1).decision == 0


def test_again_repeats_a_command_and_wait_keeps_enter_from_answering():
    assert run(*GAME, lines=["faster", "again"]).out.endswith("Speed 200.\nSpeed 225.\n")
    assert run("play", lines=["I need the toilet", ""]).out.endswith("change who plays?\n")


@pytest.mark.parametrize("hands", [(), ("--open-hands",)])
def test_undo_takes_back_a_pass_until_it_is_picked_up(hands):
    enter = [] if hands else [""]
    lines = [*enter, "keep 3, left dog", "undo", *enter, "keep dog, left 3", *enter, "auto", "undo"]
    out = run(*FAMILY, *hands, lines=lines).out
    assert (out.count("taken back"), "has shown new cards" in out) == (1, True)
    first_pass = next(e for e in load_table(*unfinished()).record()["events"] if e.get("seat") == 0)
    assert first_pass["keep"] == "dog"


def test_leaving_a_game_needs_a_yes_and_loses_nothing():
    assert run(*GAME, lines=["restart", "", "yes"]).out.count("Round 1") == 1
    out = run(*GAME, lines=["auto", "new game", "yes", "restore", "yes", "2"]).out
    assert (out.count("Round 1 of 3"), "Welcome back. Round 2 of 3." in out) == (2, True)
    assert len(unfinished()) == 3


def test_a_transcript_holds_nothing_private(home):
    run(*FAMILY, lines=["", "transcript"])
    [path] = (home / "transcripts").iterdir()
    assert "Round 1 of 4." in path.read_text()
    assert "sheep card" not in path.read_text()


def test_after_a_game_everything_is_at_the_prompt_and_on_the_arrows():
    def finish(text=""):
        while "rematch" not in text:
            text = game.enter("auto")

    def bots():
        return [p.bot for p in load_table(*unfinished()).lineup.personas[1:]]

    game = Terminal(*GAME, "--no-voice")
    finish(game.prompt())
    assert re.search("(Fang|Biscuit) showed", game.enter("show me everyone's cards"))
    assert "Fang keeps" in game.enter("replay") + game.enter() + game.enter()
    assert game.press(LEFT).strip() == "something else"
    game.enter()
    assert [game.press(RIGHT).strip() for _ in range(2)] == ["change who plays", "harder"]
    assert "play better" in game.enter()
    assert {bot.skill for bot in bots()} == {"fair"}
    finish()
    for line in "play someone else", "Daisy and old tom", "":
        game.enter(line)
    assert [bot.name for bot in bots()][:2] == ["Daisy", "Old Tom"]


def test_an_offer_is_taken_on_the_arrows_and_not_by_enter():
    game = Terminal(*GAME, "--no-voice")
    game.prompt()
    assert game.enter("wofl").strip().endswith("Keep the wolf?")
    assert game.enter().strip() == "Which do you keep?"
    game.enter("wofl")
    assert game.press(RIGHT).strip() == "yes"
    assert "the one-sheep card or the three-sheep card?" in game.enter()


def test_a_script_of_exact_lines_needs_no_templates():
    code = (
        "import sys, narrator.cli as cli; cli.main(['play', '--players', '3', '--seed', '3']);"
        "print('hassil' in sys.modules)"
    )
    lines = "\n".join(["hand", "dog", "three-sheep card", "scores", *AUTO])
    result = subprocess.run(
        [sys.executable, "-c", code], input=lines, capture_output=True, text=True
    )
    assert result.stdout.endswith("False\n")


def test_a_bare_command_about_me_is_about_me():
    lines = ["keep 1, left dog", "auto", "keep 2", "auto", "who robbed me"]
    bare = run("play", "--name", "Maya", "--seed", 5, lines=lines).out.splitlines()[-1]
    lines[-1] = "has anyone robbed me"
    assert (
        f"No. {bare}"
        == run("play", "--name", "Maya", "--seed", 5, lines=lines).out.splitlines()[-1]
    )
    assert "Fang" not in bare


def test_open_hands_are_no_secret():
    args = *FAMILY, "--open-hands"
    assert re.match("Bo holds a .* and ", reply("what has Bo got", (), args))
    assert "hidden" in reply("what has Fang got", (), args)


def test_the_replay_can_be_asked_for_within_the_review():
    game = Terminal(*FAMILY, "--open-hands", "--no-voice")
    game.prompt()
    while "rematch" not in game.enter("auto"):
        pass
    assert "Whose" in game.enter("review")
    game.enter("replay")
    game.enter("quit")
    assert (game.exit_status(), unfinished()) == (0, [])


SOLO = "play", "--name", "Ann", "--seed", 3


@pytest.mark.parametrize(
    "line", ["hand", "scores", "turn", "who is winning", "slower", Key("hand")]
)
def test_an_answer_is_followed_once_by_the_open_question(line):
    assert visit(line, args=SOLO).text.count("Which do you keep?") == 2


@pytest.mark.parametrize("line", ["slower", "sounds off", Key("faster"), Key("scores")])
def test_repeat_says_the_turn_again(line):
    assert visit(line, "repeat", args=SOLO).text.count("You hold a three-sheep card") == 2


@pytest.mark.parametrize("key", ["hand", "turn", "slower"])
def test_a_yes_or_no_question_outlives_a_key(key):
    said = visit("adventure", Key(key), "yes", args=SOLO).text
    assert (said.count("Leave this game"), said.count("Which do you keep?")) == (2, 1)
    assert "Chapter 1" in said


def test_in_a_terminal_bigger_is_a_card_or_else_it_says_how():
    assert "You keep the three" in visit("bigger", "dog", args=SOLO).text
    assert "Control and plus" in visit("make the text bigger", args=SOLO).text
