"""Settings as people edit them, and homes and outputs that cannot be used."""

import subprocess

import pytest

from narrator.storage.home import Home
from narrator.storage.settings import stored_settings
from tests.support.games import run, stored
from tests.support.terminal import COMMAND, Terminal

GAME = "play", "--name", "Ann", "--seed", 5


@pytest.mark.parametrize(("mode", "words"), [("reader", "voice off"), ("large", "pictures on")])
def test_a_mode_alone_brings_its_own_defaults(home, mode, words):
    (home / "settings.yaml").write_text(f"mode: {mode}")
    game = Terminal(*GAME)
    game.prompt()
    assert words in " ".join(game.enter("settings").split())
    game.close(force=True)


@pytest.mark.parametrize("bad", ["rate: 500", "rat: 200", "echo: maybe", "box: {dog-takes: all}"])
def test_a_bad_setting_costs_no_other(home, bad):
    text = f"# mine\nlanguage: ru\n{bad}\nvolume: 50\n"
    (home / "settings.yaml").write_text(text)
    status, out, err = run(*GAME, lines=["pronounce Fang as Fong"])
    assert (status, "строка 3" in err, "раунд" in out) == (0, True, True)
    assert (stored()["language"], stored()["volume"]) == ("ru", 50)
    assert stored_settings(Home.usual()).faults == []
    assert (home / "settings-damaged-1.yaml").read_text() == text


def test_damaged_settings_are_reported_and_kept(home):
    (home / "settings.yaml").write_text("rate: [")
    status, out, err = run(*GAME, lines=["louder", "pronounce Fang as Fong"])
    assert (status, "settings.yaml, line 1" in err, "Volume 90" in out) == (0, True, True)
    assert (home / "settings-damaged-1.yaml").read_text() == "rate: ["
    assert [*stored()] == ["pronounce"]


@pytest.mark.parametrize(
    ("text", "flags", "line"),
    [
        ("format: 2\nhats: 3", (), "faster"),
        ("# mine\nrate: 200", ("--lang", "en"), "speed 200"),
        ("# mine\nLanguage: LV", ("--lang", "lv"), "hand"),
    ],
)
def test_newer_or_unchanged_settings_are_left_alone(home, text, flags, line):
    (home / "settings.yaml").write_text(text)
    assert run(*GAME, *flags, lines=[line]).status == 0
    assert [path.read_text() for path in home.glob("settings*")] == [text]


@pytest.mark.parametrize(
    ("line", "sentences"), [("rules wolf >/dev/full", 1), ("--version | true", 0), ("rules >&-", 0)]
)
def test_an_output_that_fails_gets_one_sentence_or_none(line, sentences):
    done = subprocess.run(f"{COMMAND[0]} {line}", shell=True, input=b"", capture_output=True)
    assert len(done.stderr.splitlines()) == sentences


def test_a_terminal_that_cannot_show_russian_is_told_why_once():
    game = Terminal(*GAME, "--no-voice", "--lang", "ru", encoding="iso-8859-1")
    game.prompt()
    game.enter("auto")
    assert game.seen.count("LANG to UTF-8") == 1
    game.close(force=True)
