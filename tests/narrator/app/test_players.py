"""Who is playing, and what is each one's own."""

import json
import re

import pytest

from narrator.language.names import name_key, spelling_key
from tests.support.device import visit
from tests.support.games import AUTO, LANGUAGES, run, stored
from tests.support.terminal import Terminal

FIRST_RUN = "Mia", "menu"


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("My name is Anna.", "anna", True),
        ("Меня зовут Алёна", "АЛЕНА", True),
        ("O'Neil", "O’Neil", True),
        ("Max", "Max!", True),
        ("Mary-Jo", "mary jo", True),
        ("J.R.", "JR", True),
        ("Ann", "Anne", False),
        ("Māra", "Mara", False),
        ("Майя", "Маия", False),
        ("Ann A.", "Anna", False),
        (":-)", ":-(", False),
        ("Es", "Im", False),
    ],
)
def test_names_match_across_spelling_and_never_by_sound(one, other, same):
    assert (name_key(one) == name_key(other)) == same
    assert spelling_key(name_key(one)) == name_key(one) != ""


@pytest.mark.parametrize(
    ("language", "line"),
    [
        *(("en", line) for line in ("I am Leo", "it's Leo's turn now", "leo", "Hi, I'm LEO!")),
        *(("en", line) for line in ("let Leo play", "Leo wants to play", "switch to leo")),
        *(("ru", line) for line in ("я Leo", "теперь играет Leo", "I am Leo")),
        *(("lv", line) for line in ("es esmu Leo", "tagad ir Leo kārta", "меня зовут Leo")),
    ],
)
def test_a_known_player_takes_over(language, line):
    visit("Leo", "menu", "I am Mia")
    assert "\nHello, Leo." in visit(line, args=["--lang", language]).text  # in his own language
    assert "Leo" in visit().text.splitlines()[0]


@pytest.mark.parametrize(
    ("lines", "player"),
    [
        (["I am Zoë"], "Zoë"),
        (["my name is bo"], "bo"),
        (["i am quentin"], "Mia"),
        (["i am quentin", ""], "Mia"),
        (["i am quentin", "yes"], "quentin"),
        (["I am ready", "yes"], "Mia"),
        (["I am " + "x" * 31], "Mia"),
        (["am I Leo?"], "Mia"),
        (["someone else", "Leo."], "Leo"),
    ],
)
def test_a_new_name_is_taken_only_when_it_is_surely_one(lines, player):
    visit(*FIRST_RUN, *lines)
    assert visit().text.startswith(f"Hello, {player}.")


@pytest.mark.parametrize(
    ("lines", "player"),
    [
        (["", "I am Leo"], "Mia"),
        (["", "it's Leo's turn", "yes"], "Leo"),
        (["lessons", "I'm leo"], "Leo"),
        (["lessons", "change player", "Zoë"], "Zoë"),
        (["someone else", "Al and Bo"], "Mia"),
        (["someone else", "take that name away again", "no"], "Mia"),
        (["I am Loe", "menu", "forget me", "yes"], "Mia"),
        (["I am Zoë", "menu", "faster", "forget me", "yes"], "Zoë"),
    ],
)
def test_a_player_takes_over_anywhere_and_a_slip_is_not_kept(lines, player):
    visit("Leo", "menu", "I am Mia", "menu", *lines)
    assert visit().text.startswith(f"Hello, {player}.")


@pytest.mark.parametrize("line", ["Russian", "говори по-русски", "can you speak Russian please"])
def test_the_menu_is_said_again_in_the_language_asked_for(line):
    assert not re.search("[a-z]", visit(*FIRST_RUN, line).text.splitlines()[-1])


def test_a_declined_name_is_offered_as_the_known_one():
    visit("Маша", "menu", "I am Mia")
    assert "Теперь играет Маша?" in visit("теперь очередь Маши", args=["--lang", "ru"]).text


def test_the_known_names_are_on_the_arrows():
    visit(*FIRST_RUN, "I am Leo", "I am Zoë")
    assert [choice.text for choice in visit().prompt.choices[7:10]] == [
        "someone else",
        "Leo",
        "Mia",
    ]
    assert "Hello, Mia." in visit(9).text
    assert "Hello, Leo." in visit(7, 1).text
    assert "Hello, Cy." in visit(7, 2, "Cy").text
    assert visit(7, 3).text.count("Hello") == 1


def test_each_has_their_own_games_lessons_and_adventure():
    visit(
        "Mia",
        "lessons",
        *["auto"] * 5,
        "adventure",
        "deal",
        "skip",
        "yes",
        "travel on",
        "quick game",
        "auto",
    )
    leo = visit("I am Leo", "lessons", "adventure", "menu", "saved games").text
    assert all(words in leo for words in ("Lesson 1", "Chapter 1", "No saved game"))
    mia = visit("I am Mia", "", "lessons", "yes", "adventure").text
    assert all(words in mia for words in ("Welcome back.", "Lesson 3", "Chapter 2"))


def test_each_has_their_own_record_and_last_table():
    run("play", "--name", "Mia", "--bots", "sly-fox,kindly-owl", "--seed", 1, lines=AUTO)
    leo = visit("I am Leo", "menu", "wins", "review", "").text
    assert all(words in leo for words in ("No games", "No game has been finished", "Fang"))
    mia = visit("I am Mia", "wins", "").text
    assert (mia.count("Mia against"), "Fang" in mia) == (2, False)


@pytest.mark.parametrize(
    ("names", "offered"),
    [(["Mia", "Leo"], "Mia Leo"), (["Mia"], "Mia"), ([], "Leo")],
)
def test_a_game_is_offered_to_those_in_it_and_a_pipe_plays_as_the_last_player(names, offered):
    visit("Leo", "lessons")
    run("play", "--players", 3, "--seed", 3, *(f"--name={name}" for name in names))
    for name in "Mia", "Leo", "Zoë":
        assert ("Welcome back" in visit(args=["resume", "--name", name]).text) == (name in offered)
    assert "Welcome back" in run("resume").out


def test_a_shared_game_is_what_enter_goes_on_with_for_each():
    visit("Leo", "lessons")
    run("play", "--name", "Mia", "--name", "Leo", "--seed", 3)
    assert "Welcome back." in visit("I am Leo", "").text


def test_language_mode_and_speed_are_each_players_own_and_start_as_the_devices():
    changes = "speed 300", "large print", "louder", "language russian"
    leo = visit(*FIRST_RUN, *changes, "I am Leo", rate=150).settings
    assert (leo.language, leo.mode, leo.rate, leo.pictures) == ("en", "reader", 150, False)
    mia = visit("I am Mia").settings
    assert (mia.language, mia.mode, mia.rate, mia.pictures) == ("ru", "large", 300, True)
    assert (stored(), stored("Leo")) == ({}, {})
    assert (leo.volume, mia.volume) == (80, 90)


def test_a_flag_holds_over_a_players_own_setting():
    visit(*FIRST_RUN, "voice mode", "I am Leo")
    assert not visit("I am Mia", args=["--no-voice"]).settings.voice
    assert visit("I am Leo", "I am Mia", args=["--braille"]).settings.mode == "braille"
    assert visit().settings.mode == "voice"


def test_a_language_flag_with_a_name_is_that_players_alone():
    run("progress", "--name", "Mia", "--lang", "ru")
    assert (stored(), stored("Mia")) == ({}, {"language": "ru"})
    run("bots", "--lang", "lv")
    assert (stored(), stored("Mia")) == ({"language": "lv"}, {"language": "lv"})


@pytest.mark.parametrize(
    ("leos", "way"),
    [
        ("screen reader", ("en", 175)),
        ("braille", ("en", 175)),
        ("voice off", ("en", 175)),
        ("speed 225", ("en", 175)),
        ("language latvian", ("en", 175)),
        ("speed 200", None),
        ("large print", None),
    ],
)
def test_whoever_could_not_follow_the_new_settings_is_shown_the_way_back_in_their_own(leos, way):
    def ways(sentences):
        return [(s.language, s.rate) for s in sentences if s.text.startswith("Mia") and s.rate]

    voice = {"mode": "voice", "voice": True}
    visit(*FIRST_RUN, "I am Leo", leos, **voice)
    for device in visit("I am Mia", "I am Leo", **voice), visit(**voice):
        assert ways(device.sentences)[-1:] == ways(device.prompt.choices) == [way] * bool(way)


def test_the_way_back_is_heard_although_the_voice_is_off(ear, home):
    (home / "settings.yaml").write_text("mode: voice\nsounds: off")
    visit(*FIRST_RUN, "I am Leo", "screen reader")
    game = Terminal()
    assert "Mia, to play" in game.prompt()
    ear.wait_for_sound(20)
    game.close(force=True)


@pytest.mark.parametrize("text", ["{", '{"format": 1, "players": [{"name": 3}]}'])
def test_a_damaged_list_of_players_is_kept_and_made_again_from_the_games(home, text):
    visit("Mia", "yes")
    (home / "players.json").write_text(text)
    out = visit().text
    assert (out.count("was damaged"), "Hello, Mia." in out) == (1, True)
    assert (home / "players-damaged-1.json").read_text() == text


def test_a_newer_list_of_players_is_left_alone(home):
    (home / "players.json").write_text(text := json.dumps({"format": 3}))
    out = visit("Mia", "yes", "faster", "menu", "I am Leo", "I am Mia").text
    assert (out.count("newer SwipSheep"), "You have a saved game" in out) == (1, True)
    assert (home / "players.json").read_text() == text


def test_two_windows_keep_each_others_players():
    visit(*FIRST_RUN)
    game = Terminal("--no-voice")
    game.prompt()
    visit("I am Leo")
    game.enter("faster")
    game.close(force=True)
    assert (stored("Leo"), stored("Mia")) == ({}, {"rate": 200})


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_run_has_two_questions_and_the_rules_take_under_sixty_words(language):
    device = visit("Mia", "no", language=language)
    what, name, hello, played, *rules, _ = device.text.splitlines()
    assert (what.count("."), name[-1], "Mia" in hello, played[-1]) == (1, "?", True, "?")
    assert 30 < len(" ".join(rules).split()) < 60


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["Mia", "yes"], "Round 1 of 4"),
        (["", ""], "Round 1 of 4"),
        (["Mia", "not yet", ""], "I will remind you"),
        (["Mia", "no", "lessons"], "Lesson 1"),
        (["Mia", "no", 1], "Lesson 1"),
        (["Mia", "no", "no"], "Press Enter to play"),
        (["adventure"], "Chapter 1"),
        (["Mia", "let's do some puzzles"], "Puzzle:"),
        (["real cards"], "Who is playing?"),
    ],
)
def test_the_first_run_leads_straight_on(lines, words):
    assert words in visit(*lines).text


def test_an_import_keeps_the_way_to_play_and_says_who_plays_now(monkeypatch, tmp_path):
    visit(*FIRST_RUN, "lessons")
    run("export", zip := tmp_path / "games.zip")
    monkeypatch.setenv("SWIPSHEEP_HOME", str(tmp_path / "other"))
    out = visit("I am Siobhan", "braille", "menu", "import", str(zip), "yes")
    assert ("You are Mia" in out.text, out.settings.mode) == (True, "braille")
