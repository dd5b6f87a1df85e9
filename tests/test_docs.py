"""The manual's examples are real."""

import re
from contextlib import suppress
from pathlib import Path

from engine import HouseRules
from narrator.storage.settings import load_house_rules
from narrator.understanding.intent import NotUnderstood, Offer, Refused
from narrator.understanding.understand import understand
from personalities import load_bot
from tests.benchmarks.prompts import at_prompt
from tests.support.games import block, run

ROOT = Path(__file__).parents[1]
NOT_TYPED = r"^swipsheep|--|[./_=:]\S|^oops "  # for the shell, a file, or a reply to a slip


def test_the_play_in_the_readme():
    lines = block("README.md", "text").splitlines()
    typed = [line[2:] for line in lines if line.startswith("> ")]
    said = "\n".join(line for line in lines if not line.startswith("> "))
    assert said in run("play", "--name", "Anna", "--seed", 3, lines=typed).out


def test_the_program(capsys):
    exec(block("docs/architecture.md", "python"), {})
    assert re.fullmatch(r"\(\d+, \d+, \d+\)\n", capsys.readouterr().out)


def test_the_files(tmp_path):
    (tmp_path / "rules.yaml").write_text(block("docs/rules.md", "yaml"))
    (tmp_path / "rex.yaml").write_text(block("docs/bots.md", "yaml"))
    assert load_house_rules(tmp_path / "rules.yaml") == HouseRules()
    assert load_bot(str(tmp_path / "rex.yaml")).skill == "fair"


def test_the_links():
    for page in ROOT / "README.md", *(ROOT / "docs").glob("*.md"):
        for file, part in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
            target = page.parent / (file or page.name)
            assert target.exists(), (page.name, file)
            titles = re.findall("^#+ (.*)", target.read_text("utf-8"), re.M) if part else [""]
            assert part in [title.lower().replace(" ", "-") for title in titles], (page.name, part)


def test_each_line_that_the_manual_says_to_type_is_understood():
    pages = "playing", "parents", "adventure", "practice", "guests", "first-game", "accessibility"
    text = "".join((ROOT / "docs" / f"{page}.md").read_text("utf-8") for page in pages)
    quoted = re.findall("`([^`]+)`", re.sub("```.*?```", "", text, flags=re.S))
    left = {line for line in quoted if not re.search(NOT_TYPED, line)}
    # Only a host, or the end of the story, takes these.
    left -= {"remove Bo", "reseat Bo", "stand in for Bo", "set out again", "two guests"}
    assert len(left) > 100

    def visit(session):
        for line in [*left]:
            with suppress(NotUnderstood):
                try:
                    intent = understand(session.line(line), session.question)
                except Refused:  # It was understood, though this hand does not allow it.
                    intent = None
                left.difference_update([line] * (not isinstance(intent, Offer)))

    for prompt in (
        "keep",
        "attack",
        "menu",
        "over",
        "table",
        "sheep",
        "solved",
        "adventure",
        "guest",
    ):
        at_prompt(prompt, "en", visit)
    assert left == set()
