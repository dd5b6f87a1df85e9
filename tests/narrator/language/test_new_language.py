"""The recipe in docs/languages.md, followed with a made-up language in a copy of the program."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from narrator.activities.workshop.lacking import FOR_A_GAME, lacking
from tests.support.games import AUTO, LANGUAGES

ROOT = Path(__file__).parents[3]
HEAR = """
import json, sys
from tests.support.device import Scripted, Home, Jobs, run
device = Scripted(sys.stdin.read().splitlines(), language="zz")
status = run(device, Home.usual(), Jobs(), sys.argv[1:])
print(json.dumps([status, [(s.language, s.text) for s in device.sentences]]))
"""


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("zz")
    for name in "engine", "narrator", "personalities", "tests/support":
        shutil.copytree(ROOT / name, folder / name)
    (own := folder / "narrator/locales/zz").mkdir()
    english = own.with_name("en")
    grammar = (english / "grammar.yaml").read_text("utf-8").replace("name: English", "name: Zib")
    (own / "grammar.yaml").write_text(re.sub("called: .*", "called: zib", grammar), "utf-8")
    for name in FOR_A_GAME:  # In Zib, every "you" is "zu".
        text = (english / f"{name}.yaml").read_text("utf-8")
        (own / f"{name}.yaml").write_text(
            re.sub(r"(?i)(?<![-\w])you\b(?![-:])", "Zu", text), "utf-8"
        )
    return folder


def python(folder, *args, lines=()):
    options = {"input": "\n".join(lines), "text": True, "capture_output": True, "cwd": folder}
    return subprocess.run([sys.executable, *args], **options)


@pytest.mark.parametrize("activity", ["play", "adventure", "learn", "practice", "league", "table"])
def test_it_plays_with_english_for_the_rest_in_an_english_voice(copy, activity):
    lines = [
        "help",
        "what does a dog do",
        "I would like to keep the big one",
        "hint",
        "talk to Fang",
    ]
    done = python(
        copy,
        "-c",
        HEAR,
        activity,
        *["--bots", "fang"] * (activity == "play"),
        lines=[*lines, *AUTO[:14], *lines],
    )
    assert done.stderr == ""
    status, sentences = json.loads(done.stdout)
    assert status == 0
    assert {code for code, text in sentences if "Zu" in text} <= {"zz"}
    assert {code for code, text in sentences if re.search(r"\b[Yy]ou ", text)} == {"en"}
    assert activity != "play" or any("Zu" in text for _, text in sentences)
    assert activity != "play" or any(text.startswith("Fang:") for _, text in sentences)


def test_the_page_and_the_voice_need_no_words_of_its_own(copy):
    code = """
from narrator.devices.remote.site import page_files
from narrator.storage.host_address import code_words, new_code
from narrator.language.phrasing import Phrasing
from narrator.speech.voice import _remedy
assert all(make() for make in page_files("zz").values()) and code_words(new_code(), "zz")
print(Phrasing("zz").text(_remedy("no-language", "zz")))"""
    assert "Zib" in python(copy, "-c", code).stdout


def test_one_command_lists_what_is_lacking_and_what_is_wrong(copy):
    (page := copy / "narrator/locales/zz/coach.yaml").write_text(
        'move-attack: "Zap {whom}."\nmove-take: "Zot {card:gen}."\nzing: Zing.'
    )
    out = python(copy, "-m", "narrator.activities.workshop.lacking", "zz").stdout
    page.unlink()
    wanted = "words.yaml: all of it", "coach.yaml: move-pass, ", "line 1: {whom}", "form called gen"
    assert all(words in out for words in (*wanted, "no entry zing", "sly-fox.yaml", "1-gate.yaml"))
    assert "story.yaml" not in out


@pytest.mark.parametrize("language", LANGUAGES)
def test_our_own_languages_lack_nothing(language):
    assert [*lacking(language)] == []
