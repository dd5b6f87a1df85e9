"""The one prompt at which a table is set."""

import pytest

from narrator.table.lineup import Seating
from narrator.table.table import load_table
from tests.support.device import visit
from tests.support.games import run, unfinished

GAME = "play", "--name", "Mia", "--seed", 3


@pytest.fixture(autouse=True)
def mia():
    visit("Mia", "menu")


def dealt():
    return load_table(max(unfinished()))


def seats():
    return " ".join("*" * (not p.person) + p.name for p in dealt().lineup.personas)


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        ([], "Mia *Fang *Biscuit"),
        (["Leo wants to play too"], "Mia Leo *Fang *Biscuit"),
        (["add max", "remove Fang"], "Mia Max *Biscuit"),
        (["me, Daisy and Old Tom"], "Mia *Daisy *Old Tom"),
        (["Leo, Zoë and Bo"], "Leo Zoë Bo"),
        (["me and my mum"], "Mia Mum *Fang"),
        (["no Fang"], "Mia *Biscuit *Bramble"),
        (["no Fang", "add the owl"], "Mia *Biscuit *Hoot"),
        (["the fox instead of Biscuit"], "Mia *Fang *Russet"),
        (["five players", "add Leo"], "Mia Leo *Fang *Biscuit *Bramble"),
        (["five players", "add Daisy"], "Mia *Fang *Biscuit *Bramble *Penny"),
        (["three of us", "Sing", "Mary Jo"], "Mia Sing Mary Jo *Fang *Biscuit"),
        (["Al, Bo, Cy, Di and Ed", "add Flo"], "Al Bo Cy Di Ed"),
        (["no, add Leo"], "Mia Leo *Fang *Biscuit"),
        (["no actually Daisy too"], "Mia *Fang *Biscuit *Daisy"),
        (["remove me"], "Mia *Fang *Biscuit"),
        (["Fang is a person"], "Mia Fang *Biscuit"),
        (["add Leo", "Leo is the computer", "Hoot"], "Mia *Fang *Biscuit *Hoot"),
        (["speed 300", "how many rounds do 4 players play"], "Mia *Fang *Biscuit"),
    ],
)
def test_the_table_is_changed_in_words_and_enter_deals(lines, wanted):
    visit("new game", *lines, "")
    assert seats() == wanted


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("ru", ["новая игра", "добавь Лёву", "Leo", "убери Клыка", ""]),
        ("lv", ["jauna spēle", "", "Leo arī grib spēlēt", "noņem Ilkni", ""]),
    ],
)
def test_it_is_changed_in_each_language(language, lines):
    visit(*lines, args=["--lang", language])
    assert seats() == "Mia Leo *Biscuit"


@pytest.mark.parametrize(
    "answers", [(1, 2, "Leo", 0), ("new game", "can Leo play too? he's five", "")]
)
def test_a_parent_and_a_new_child_reach_a_gentle_open_game_in_four_answers(answers):
    assert "Round 1" in visit(*answers).text
    lineup = dealt().lineup
    assert (seats(), lineup.open_hands) == ("Mia Leo *Fang *Biscuit", True)
    assert {persona.bot.skill for persona in lineup.personas[2:]} == {"gentle"}


def test_the_next_table_is_the_last_one_with_all_that_was_set():
    visit("new game", "add Bo", "secret hands", "harder", "Bo goes first", "")
    out = visit("new game").text
    assert "play a fair game. Bo goes first.\nMia, Bo, Fang and Biscuit, with secret hands." in out
    assert dealt().opener == 1


def test_flags_set_the_table_that_is_offered():
    visit("add Bo", "", args=["play", "--difficulty", "gentle", "--open-hands"])
    assert (dealt().lineup.open_hands, dealt().lineup.personas[2].bot.skill) == (True, "gentle")


def test_the_level_stops_at_each_end():
    assert visit("new game", *["easier"] * 2).text.count("already as gentle") == 1
    assert visit("new game", *["harder"] * 3).text.count("already plays its very best") == 1


def test_known_players_and_the_cast_are_offered_by_name():
    visit("I am Leo", "menu")
    assert "Who joins: Mia, Penny, Daisy" in visit("new game", "add someone").text


@pytest.mark.parametrize(("answer", "daisy"), [("the computer", "*Daisy"), ("a person", "Daisy")])
def test_a_name_that_is_both_a_players_and_a_characters_is_asked_about(answer, daisy):
    visit("I am Daisy", "menu", "I am Mia")
    assert "a person, or the computer?" in visit("me, Leo and Daisy", answer, "").text
    assert seats() == f"Mia Leo {daisy}"


@pytest.mark.parametrize("line", ["can Leo play too? he's five", "add Leo to this game", "add Leo"])
def test_in_a_game_it_offers_a_new_deal_which_only_a_yes_takes(line):
    out = visit(line, "", "no", args=GAME).text
    assert "Mia, Leo, Fang and Biscuit, with open hands. Shall I leave this game" in out
    assert (out.count("Round 1"), len(unfinished())) == (1, 1)
    assert visit(line, "yes", args=GAME).text.count("Round 1") == 2
    assert any(len(load_table(path).lineup.people) == 2 for path in unfinished())


def test_real_cards_gather_names_in_the_same_way_and_the_teddy_can_be_named():
    out = run("table", lines=["Ann", "and Bo", "yes but he's called Mr Bear", "", "Bo", ""]).out
    assert "Ann, and who else?" in out
    assert "sit Ann, Bo and Mr Bear" in out


@pytest.mark.parametrize(
    ("line", "then"),
    [
        ("I'm Anna and this is my son Leo", "Anna, Leo, Fang"),
        ("I'm Anna and I use a screen reader", "screen reader"),
    ],
)
def test_what_follows_a_first_name_is_not_lost(line, then, tmp_path, monkeypatch):
    monkeypatch.setenv("SWIPSHEEP_HOME", str(tmp_path / "new"))
    assert then in visit(line).text.partition("Hello, Anna.")[2]


def test_a_child_opens_hands_that_were_secret():
    visit("new game", "add Bo", "secret hands", "add a child", "Leo", "")
    assert (seats(), dealt().lineup.open_hands) == ("Mia Bo Leo *Fang *Biscuit", True)


@pytest.mark.parametrize(("age", "is_gentle"), [(8, True), (9, False)])
def test_the_bots_are_gentle_with_a_child_of_up_to_eight(age, is_gentle):
    visit("new game", f"add Leo, he is {age} years old", "")
    assert ({who.bot.skill for who in dealt().lineup.personas[2:]} == {"gentle"}) == is_gentle


@pytest.mark.parametrize(("guests", "is_open"), [(0, True), (1, False)])
def test_two_at_one_keyboard_hide_their_hands_when_there_are_guests(guests, is_open):
    assert Seating(("Mia", "Leo"), guests=guests).open_hands == is_open
