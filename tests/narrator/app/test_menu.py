"""The way home from every prompt, and the one table of activities."""

import subprocess
import sys
from pathlib import Path

import pytest

from engine import Problem
from narrator.app import menu
from narrator.app.activity_table import ACTIVITIES
from narrator.language.lexicon import answer_words, lexicon
from tests.support.device import visit
from tests.support.games import AUTO, LANGUAGES, finished, run, unfinished
from tests.support.guests import CODE, Wire, until
from tests.support.terminal import Terminal

MENU = "more or someone else."
GAME = "play", "--name", "Mia", "--seed", 3
GO_ROUND = ["deal", "skip", "yes", "travel on"]
TABLE = "table", "--name", "A", "--name", "B", "--name", "C"
PROMPTS = {
    "a pass": (GAME, []),
    "half a pass": (GAME, ["keep 3"]),
    "a hand-over": ((*GAME, "--name", "Leo"), []),
    "a private turn": ((*GAME, "--name", "Leo"), ["ready"]),
    "set-up": (("play",), ["no"]),
    "a name": (("play",), ["2"]),
    "a lesson": (("learn",), []),
    "after a lesson": (("learn",), ["4"]),
    "the sounds": (("learn", "sounds"), []),
    "the rules": (("rules",), []),
    "a place": (("adventure",), []),
    "a chapter's game": (("adventure", "--seed", 1), ["deal"]),
    "a puzzle": (("practice", "--seed", 1), []),
    "progress": (("progress",), ["forget me"]),
    "real cards": (TABLE, ["", ""]),
    "my box": (("box",), []),
    "some text": ((), ["new bot"]),
}


@pytest.fixture(autouse=True)
def mia():
    visit("Mia", "menu")


def ending(device):
    return device.text.removesuffix("Goodbye.\n").splitlines()[-1]


@pytest.mark.parametrize("prompt", PROMPTS)
def test_menu_and_an_activitys_name_work_at_every_prompt(prompt):
    args, lines = PROMPTS[prompt]
    assert ending(visit(*lines, "menu", args=args)).endswith(MENU)
    asked = visit(
        *lines, "let's hear the rules", "the deal of the day, please", "yes", args=args
    ).text
    in_a_game = args[:2] in (GAME[:2], TABLE[:2]) or "deal" in lines
    assert ("This is the deal of the day" in asked, "Leave this game" in asked) == (True, in_a_game)


@pytest.mark.parametrize(
    ("language", "line", "name"),
    [
        ("en", "can we play the adventure now", "adventure"),
        ("en", "I want to go back to the lessons", "lessons"),
        ("en", "let's do some really tricky puzzles", "puzzles"),
        ("ru", "давай порешаем задачи", "задачи"),
        ("ru", "хочу приключение", "приключение"),
        ("lv", "gribu dažus uzdevumus", "uzdevumi"),
    ],
)
def test_a_game_is_left_only_after_a_yes(language, line, name):
    device = visit(line, "", line, "no", args=(*GAME, "--lang", language))
    assert device.text.count(name) == 2
    assert device.prompt.choices[0].text[0] in "tтk"  # It still asks for a card.


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_row_loads_and_has_its_words(language):
    for name, row in ACTIVITIES.items():
        assert answer_words(language).labels[name]
        assert callable(row.load()) if row.entry else name in [r.page for r in ACTIVITIES.values()]
    assert lexicon(language, "activities").labels.keys() <= {*ACTIVITIES, "menu"}


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("rules", ["stop"]),
        ("learn", ["stop"]),
        ("learn", ["4", "stop"]),
        ("practice", ["stop"]),
        ("progress", [""]),
        ("box", [""] * 5),
    ],
)
def test_stopping_goes_to_the_menu_unless_a_shell_started_it(name, lines):
    assert ending(visit(name, *lines)).endswith(MENU)
    assert MENU not in visit(*lines, args=[name]).text
    assert visit("menu", name, *lines, args=[name]).text.count(MENU) == 2


def test_the_end_of_a_game_goes_to_the_menu_and_enter_deals_again():
    game = Terminal("--no-voice", "--seed", 3)
    text = game.prompt()
    while "rematch" not in text:
        text = game.enter("auto")
    assert game.enter().strip().startswith("Press Enter to play")
    text = game.enter()
    assert ("Round 1" in text, "Say help" in text) == (True, False)
    assert "Your game is saved. Goodbye." in game.enter("quit")


def test_menu_saves_first_even_at_a_pause_for_reading(home):
    (home / "settings.yaml").write_text("pace: on\npictures: on")
    game = Terminal(*GAME, "--no-voice", size=(10, 30))
    assert game.prompt().endswith("more.")
    assert "Your game is saved" in game.enter("menu")
    assert len(unfinished()) == 1
    game.close(force=True)


def test_quit_at_the_end_of_real_cards_leaves_and_files_the_game():
    out = visit("real cards", "A, B and C", "", "", "score", *["3"] * 12, "quit", "scores").text
    assert (out.count(MENU), out.splitlines()[-1]) == (1, "Goodbye.")
    assert (len(finished()), unfinished()) == (1, [])


@pytest.mark.parametrize(
    ("lines", "status", "then"),
    [
        (["lessons", "skip"], "lesson 2", "Lesson 2"),
        (["lessons", "4"], "lesson 2", "Lesson 2"),
        (["adventure", *GO_ROUND], "chapter 2", "Chapter 2"),
        (["practice"], "puzzles", "Puzzle:"),
        (["adventure", "quick game"], "a saved game", "Welcome back."),
        (["adventure", *GO_ROUND * 8, "yes", ""], "Enter to play", "Round 1"),
        (["lessons", "pick", "7", *AUTO[:3]], "Enter to play", "Round 1"),
    ],
)
def test_enter_goes_on_with_what_the_player_was_doing(lines, status, then):
    visit(*lines)
    out = visit("").text
    assert 0 < out.index(status) < out.index(then)


def test_an_error_at_the_menu_cannot_make_it_spin(monkeypatch):
    def broken(*_):
        raise Problem("not-yaml")

    assert ending(visit("review", "review")).endswith(MENU)
    monkeypatch.setattr(menu, "_pages", broken)
    device = visit()
    assert (device.status, device.text.count("not valid YAML")) == (2, 2)


def test_a_pipe_plays_as_the_last_player_and_exits():
    run(*GAME, lines=AUTO)
    assert run(lines=[""]).out.startswith("Hello, Mia.")
    assert MENU not in run("rules", lines=["stop", ""]).out
    assert run(lines=["list bots"] * 2).out.count("old-shepherd") == 1
    assert run(*GAME, lines=["menu"]).out.endswith(f"{MENU}\n")


def test_a_page_closes_its_host_only_on_purpose(evening):
    host = evening.start("host", *GAME, "--browser", *evening.door[2:])
    host.expect("http://127.0.0.1")
    text = (page := Wire(evening.port, "", draws=True)).turn()
    while "rematch" not in text:
        text = page.say("auto")
    assert "Will you play?" in page.say("stop")
    assert "needs the computer" in page.say("invite guests")
    assert "invite" not in page.say("other ways to play")
    for line in "bye", "q", "I want to stop playing now":
        assert page.say(line).endswith("Are you sure?")
    page.say("something else")
    page.send("choice", prompt=page.prompt["number"], number=len(page.prompt["choices"]) - 2)
    assert (page.turn().endswith("Are you sure?"), host.poll()) == (True, None)
    page.say("quit")
    assert host.status() == 0


@pytest.mark.parametrize(("line", "at_the_menu"), [("menu", True), ("quit", False)])
def test_a_guest_goes_to_their_own_menu_or_leaves(evening, line, at_the_menu):
    host = evening.host("--name", "Ann", "--seed", 3)
    guest = Terminal("--no-voice")
    guest.prompt()
    for typed in "join", f"127.0.0.1:{evening.port}":
        guest.enter(typed)
    guest.send(f"{CODE}\r")
    guest.expect_exact("Which do you keep?")
    guest.send("adventure\r")
    guest.expect_exact("Only the host")
    guest.send(f"{line}\r")
    if at_the_menu:
        guest.expect_exact("Leave this table?")
        guest.send("yes\r")
    guest.expect_exact(MENU if at_the_menu else "Goodbye.")
    assert host.poll() is None
    guest.close(force=True)


def test_the_host_goes_to_the_menu_and_the_guests_hear_that_it_is_saved(evening):
    host = Terminal("invite", "--no-voice", "--guests", 1, "--seed", 3, *evening.door)
    host.expect_exact("still to come")
    (bo := Wire(evening.port)).turn(idle=False)
    host.expect_exact("Which do you keep?")
    host.send("menu\r")
    host.expect_exact(MENU)
    until(lambda: bo.receive().get("why") == "saved")
    host.close(force=True)


ALONE = """
import sys
def refuse(event, _):
    if event.startswith(("_thread.start", "subprocess.", "os.fork", "os.posix_spawn", "socket.")):
        raise SystemExit(event)
sys.addaudithook(refuse)
from tests.support.device import visit
auto = ["auto"] * 14
def then(name, *lines):
    return ["menu", name, *lines]
device = visit(
    "I am Leo", "no", "", "hint", "who is winning", *auto, "review", "",
    *then("new game", "", *auto), *then("lessons", *auto), *then("adventure", *auto),
    *then("practice", *auto[:4]), *then("daily", *auto), *then("progress"), *then("wins"),
    *then("real cards", "A, B and C", "", *auto), *then("rules", ""), *then("replay", "", "", ""),
    *then("my box", *auto[:5]), *then("settings", "faster"), *then("list bots"),
    *then("new bot", "Rex"), *then("saved games", "1"), args=["--seed", 3],
)
print(device.text, {*sys.modules} & {"prompt_toolkit", "websockets", "pyttsx3"})
"""


def test_with_jobs_inline_every_solo_activity_needs_no_thread_process_or_socket():
    done = subprocess.run(
        [sys.executable, "-c", ALONE], cwd=Path(__file__).parents[3], text=True, capture_output=True
    )
    assert (done.returncode, done.stderr, done.stdout.split()[-1]) == (0, "", "set()")
    signs = (
        "remind you",
        "Lesson 3",
        "Chapter 1",
        "Puzzle:",
        "In your seat",
        "Leo against",
        "Part 2",
    )
    signs += "your progress", "A has 3", "game again", "box is remembered", "Speed 200", "rex.yaml"
    assert [sign for sign in signs if sign not in done.stdout] == []


def test_a_second_try_is_told_apart_among_the_saved_games():
    game = Terminal(*GAME, "--no-voice")
    game.prompt()
    while "rematch" not in game.enter("auto"):
        pass
    for line in "same deals", "auto", "menu", "quick game", "auto", "menu":
        game.enter(line)
    listed = " ".join(game.enter("saved games").split())
    assert (listed.count("in round"), listed.count("a second try")) == (2, 1)
