"""Under the real Orca, in a real terminal."""

import re
import shlex

import pytest

from tests.support.guests import CODE
from tests.support.orca import Orca, cells, spoken
from tests.support.phone import HOST
from tests.support.terminal import COMMAND

pytestmark = pytest.mark.rig
SOLO = "play --name Ann --seed 5"
SENTENCE = "[.?]"
_ESCAPES = re.compile(r"\x1b\[\d*[HJ]")


@pytest.fixture(scope="module")
def running():
    with Orca() as orca:
        yield orca


@pytest.fixture
def start(running, home):
    """Launch the game, with `script` keeping all that it prints."""
    windows = []

    def launch(args, settings="mode: reader\nvoice: off", size="80x24"):
        if settings:
            (home / "settings.yaml").write_text(settings)
        command = shlex.quote(f"{COMMAND[0]} {args}")
        (home / "go").write_text(f"exec script -qfc {command} {home}/printed")
        windows.append(running.terminal(size, home))
        return running.line("sh $SWIPSHEEP_HOME/go", until=SENTENCE, quiet=1)

    yield launch
    for window in windows:
        window.terminate()
        window.wait()


def words(text):
    return _ESCAPES.sub(" ", text).replace(">", " ").split()


@pytest.mark.parametrize(
    ("args", "size", "last"),
    [
        (SOLO, "80x24", "rematch"),
        (f"{SOLO} --players 5", "60x12", "rematch"),
        (f"{SOLO} --name Bo", "80x24", "Round 2"),
        (f"{SOLO} --braille", "80x24", "Rematch"),
        (f"{SOLO} --braille --players 5", "80x40", "Rematch"),
        ("learn 5", "80x24", "Round 2"),
        ("adventure --name Ann --seed 5", "80x24", "Chapter 2"),
    ],
)
def test_every_sentence_is_read_once_and_in_order(running, start, home, args, size, last):
    rows, turns, done = start(args, size=size), 0, 0
    while True:
        printed = (home / "printed").read_text().partition("\n")[2]
        turn, done = printed[done:].removeprefix("auto"), len(printed)
        assert words(spoken(rows).removeprefix("return ")) == words(turn)
        if last in turn:
            break
        turns += 1
        assert turns < 40
        rows = running.line("auto", until=SENTENCE)
    assert turns


def test_a_game_in_braille_needs_no_panning(running, start):
    rows, shown = start(f"{SOLO} --braille"), []
    while "Rematch" not in (question := cells(rows)):
        choice = running.key("Down", until=SENTENCE)
        shown += question, cells(choice)
        assert cells(choice).strip() in spoken(choice)
        rows = running.key("Return", until=SENTENCE)
    assert all(re.fullmatch(r"(Keep|Left|Attack)[^?]*\? *", line) for line in shown[::2])
    assert all(re.fullmatch(r"(Keep|Left|Attack)\? \S.*", line) for line in shown[1::2])
    assert any(re.search(r"Attack\? \w+: \d cards?, \d+ sheep", line) for line in shown)


def test_keys_are_heard(running, start):
    start(SOLO)
    running.type("wolf")
    running.key("Left", "Left")
    assert spoken(running.key("BackSpace", until="o")).split()[-1] == "o"
    assert spoken(running.key("F3", until=SENTENCE)).count("You have no sheep.") == 1
    first, second = (spoken(running.key("Down", until=">")) for _ in range(2))
    assert re.search("card|wolf|dog", first)
    assert second != first == spoken(running.key("Up", until=">"))


def test_the_first_run_does_not_talk_over_orca_and_leads_to_a_card(running, start):
    assert "Enter alone means screen reader" in spoken(start("--seed 3", settings=None))
    for line, heard in ("", "your name?"), ("Mia", "played before?"), ("yes", "you keep?"):
        assert spoken(running.line(line, until=re.escape(heard))).count(heard) == 1


def test_in_a_browser_a_turn_and_a_rivals_move_are_each_read_once(running, evening, tmp_path):
    def said(rows):
        text = " ".join(text for kind, text in rows if kind == "say")
        print("ORCA:", text)
        return text

    host = evening.host("--name", "Ann", "--seed", 3)
    window = running.browser(f"http://{HOST}:{evening.port}/#{CODE}", tmp_path / "profile")
    said(running.heard(until="SwipSheep", quiet=2))
    while "Your name" not in said(running.key("Tab")):
        pass
    running.type("Bo")
    said(running.key("Return"))
    dealt = said(running.key("Return", until="You h", quiet=1.5))
    assert re.findall("Welcome|Round 1|You hold", dealt) == ["Welcome", "Round 1", "You hold"]
    assert "button" in said(running.key("Tab"))
    passed = said(running.key("Return", until="Waiting for Ann", quiet=1))
    assert re.findall("You keep|Waiting", passed) == ["You keep", "Waiting"]
    while "Type or dictate" not in said(running.key("Tab")):
        pass
    host.type(*["auto"] * 40)
    whole = said(running.heard(until="[?]", quiet=1.5))
    assert said(running.line("who is winning", until="sheep", quiet=1)).count("sheep") in (1, 2)
    while host.poll() is None:
        whole += said(running.line("auto", until="[?]|closed", quiet=1))
    assert [whole.count(f"Round {n} of 4") for n in (2, 3, 4)] == [1, 1, 1]
    window.terminate()
