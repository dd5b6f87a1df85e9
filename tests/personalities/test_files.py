"""Bot files as people really save them."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Problem
from personalities.profile import KEYS, read_profile
from personalities.roster import load_bot
from personalities.text import yaml_parser
from personalities.text.yaml_reader import parse_yaml
from tests.support.games import AUTO, run

CLEAN = (
    "name: Zoë\nkeep: [wolf, 2, dog]\nattack: [has-cards, leader]\nsays:\n  robs: ['Ha, {other}']\n"
)


def saved(tmp_path, content, name="bot.yaml"):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return str(path)


@pytest.mark.parametrize(
    "content",
    [
        *(
            CLEAN.encode(code)
            for code in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32")
        ),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace("\n", " \t\n"),
        CLEAN.replace("ë", "e\u0308"),
        CLEAN.replace("keep: [wolf", "KEEP: [Wolf").replace("other", "Other"),
        CLEAN.replace("[wolf, 2, dog]", "wolves, two sheep, dogs"),
        CLEAN.replace("[wolf, 2, dog]", "wolf 2 dog"),
        CLEAN.replace("[has-cards, leader]", "Has Cards, leader"),
        CLEAN.replace("[has-cards, leader]", "has cards leader"),
        f"---\n{CLEAN}---\n",
    ],
)
def test_untidy_files_read_like_the_clean_one(tmp_path, content):
    clean = load_bot(saved(tmp_path, CLEAN))
    assert load_bot(saved(tmp_path, content))[:-1] == clean[:-1]


@pytest.mark.parametrize("name", ["No", "007", "12:30", "null", "1e3"])
def test_a_name_stays_that_name(tmp_path, name):
    assert load_bot(saved(tmp_path, f"name: {name}")).name == name


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("name: A\n\n\nkep: [wolf]", ["line 4", "kep", "keep"]),
        ("name: A\nkeep: wolf\nKeep: dog", ["line 3", "repeated"]),
        ("name: A\nkeep:\n - wolf\n - wlof", ["line 4", "wlof", "wolf"]),
        ("name: A\nattack: [leeder]", ["line 2", "leader"]),
        ("name: A\nsays:\n  robs: ['My {card}']", ["line 3", "{card}", "did you mean"]),
        ("name: A\nsays:\n\trobs: Ha", ["line 3", "tab"]),
        ("name: A\nkeep: [wolf\nattack: left", ["line 2", "brackets"]),
        ("name: A\nsays:\n  robs:\n    - Look: mine", ["line 4", "quotes"]),
        ("keep: wolf", ["no name"]),
        ("", ["no name"]),
        ("name: " + "x" * 31, ["line 1", "30"]),
        ("#\nname: Клык".encode("cp1251"), ["line 2", "UTF-8"]),
        ("name: Ilknītis".encode("cp1257"), ["line 1", "UTF-8"]),
        ("name: A\n#" + "x" * 70_000, ["64"]),
        ("name: " + "[" * 30_000, ["8 levels"]),
        ("a: &a [x]\nb: [*a, *a]", ["line 1", "aliases"]),
        ("name: A\nbased-on: bot.yaml", ["line 2", "circle"]),
        ("name: A\nbased-on: greedy-wolff", ["line 2", "greedy-wolf?"]),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_fault_gets_the_file_the_line_and_the_way_out(tmp_path, content, words):
    status, out, err = run("bots", "check", saved(tmp_path, content))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert all(word in err for word in ["bot.yaml", *words]), err


def test_a_file_builds_on_another(tmp_path):
    bot = load_bot(saved(tmp_path, "name: Cub\nbased on: Greedy Wolf\nsays: {wins: Yay}"))
    wolf = load_bot("greedy-wolf")
    assert (bot.habits, bot.wording.says["robs"]) == (wolf.habits, wolf.wording.says["robs"])
    assert bot.wording.says["wins"] == ("Yay",)
    assert {wording.name for wording in bot.translations.values()} == {"Cub"}


def test_a_new_bot_is_found_by_id_and_a_broken_one_stops_nobody(home):
    assert run("bots", "new", "../Mr 'X'").status == 0
    (home / "bots" / "broken.yaml").write_text("nam: x")
    listed = run("bots")
    assert listed.status == 0
    assert all(word in listed.out for word in ("broken.yaml, line 1", "mr-x", "old-shepherd"))
    assert "most sheep" in run("bots", "check", "mr-x").out
    assert "../Mr 'X' sits on your left" in run("play", "--bots", "mr-x", lines=AUTO).out


def test_odd_descriptions_and_file_names_stop_nothing(home):
    (home / "bots").mkdir()
    (home / "bots" / "a＿b.yaml").write_text("name: Mr. Fox\ndescription: Likes {cheese}")
    assert "Likes {cheese}" in run("bots").out
    assert "a-b" in run("bots", "check", "Mr. Fox").out


def test_a_bots_words_stay_text(tmp_path):
    path = saved(tmp_path, 'name: "{who}\\e[2J"\nsays: {chat: "\\x01 100% {me} \\e]0;x"}')
    out = run("play", "--bots", path, lines=["talk to who"]).out
    assert '{who} [2J: "100% {who} [2J ]0;x"' in out
    assert "\x1b" not in out


PIECES = [
    *(f"{key}: " for key in KEYS),
    *"“”«»[]{},:-\n\n\n\"'#&*!|>?%\\\t ",
    "  ",
    "wolf",
    "robs",
    "\\ud800",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=25))
def test_fuzz_only_our_own_errors_come_out(pieces):
    with suppress(Problem):
        assert read_profile("x", parse_yaml("name: A\n" + "".join(pieces))).name.encode()


@pytest.mark.parametrize("quotes", ["“”", "‘’", "«»", "„“", "„”", "»«"])
def test_curly_quotes_are_quotes(tmp_path, quotes):
    text = "name: <Fang>\nkeep: [<wolf>]\nsays:\n  chat: [<Hi, you. It’s #1: me!>, <Bye>]\n"
    text += "  wins:\n    - <Look: mine>\n    - <Yes>, he said, <no>"
    bot = load_bot(saved(tmp_path, text.translate(str.maketrans("<>", quotes))))
    assert (bot.name, bot.habits.keep) == ("Fang", ("wolf",))
    assert bot.wording.says["chat"] == ("Hi, you. It’s #1: me!", "Bye")
    assert bot.wording.says["wins"] == (
        "Look: mine",
        "{0}Yes{1}, he said, {0}no{1}".format(*quotes),
    )


def test_a_number_sign_in_a_line_is_said_and_a_comment_is_not(tmp_path):
    text = "name: Wolf #1\nskill: sharp #2 of 4\nsays:\n  chat: I am the #1 wolf here.\n"
    path = saved(tmp_path, text + "  wins:\n    - We are #1!\n    - Yes. # smug\n    - Ha  # rare")
    bot = load_bot(path)
    assert (bot.name, bot.skill) == ("Wolf #1", "sharp")
    assert bot.wording.says == {
        "chat": ("I am the #1 wolf here.",),
        "wins": ("We are #1!", "Yes.", "Ha"),
    }
    assert "line" not in run("bots", "check", path).out.splitlines()[0]


@pytest.mark.parametrize(
    "line",
    [
        "chat: Press the # key.",
        "chat: I am #winning",
        "chat: [I am the #1 wolf, Hi]",
        "chat: [Hello, friend. Nice day?]",
        "chat: [Well, I never!]",
    ],
)
def test_a_line_that_may_have_been_cut_is_named(tmp_path, line):
    _, out, err = run("bots", "check", saved(tmp_path, f"name: A\nsays:\n  {line}"))
    assert all(words in out + err for words in ("line 3", "in quotes"))


def test_pure_pyyaml_takes_a_question_mark_in_a_flow_mapping_too(monkeypatch):
    monkeypatch.setattr(yaml_parser, "_LOADER", yaml_parser.yaml.BaseLoader)  # as in the app
    assert yaml_parser.parse("a: {b: Who? Me?}").plain() == {"a": {"b": "Who? Me?"}}
