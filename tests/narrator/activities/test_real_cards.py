import json
import re

import pytest

from tests.support.games import AUTO, run, unfinished

TABLE = "table", "--name", "Anna", "--name", "Bo", "--name", "Cy"


def test_the_host_teaches_a_first_round_by_name():
    out = run(
        *TABLE, lines=["bo", "teach", "", "", "", "", "0", "2", "1", "", "", "", "4", "5", "6"]
    ).out
    order = "Bo goes first", "Bo, give one card to Cy", "Bo, give one card to Anna", "any wolves"
    order += (
        "Cy, play your wolf",
        "Cy, play your next wolf",
        "Anna, play your wolf",
        "Anna has 6",
        "Cy deals",
    )
    assert re.search(".*".join(order), out, re.S)


def test_the_host_queries_only_what_no_box_could_give():
    assert "all the same" not in run(*TABLE, lines=["", "score", "9", "9", "9"]).out
    assert "nine sheep is the most" in run(*TABLE, lines=["", "score", "10"]).out
    assert "six wolves" in run(*TABLE, lines=["", "guide", "", "", "3", "3", "1"]).out
    assert "fewer sheep" in run(*TABLE, lines=["", "guide", *[""] * 5, "1", "1", "1"]).out
    assert "more sheep" in run(*TABLE, lines=["", "score", *["9"] * 9]).out


def test_auto_gets_through_a_doubted_count():
    names = "--name", "Di", "--name", "Ed"
    assert " win" in run(*TABLE, *names, lines=["", "score", *"0000", *AUTO]).out


def test_the_host_undoes_a_slip_resumes_and_names_the_winner():
    run(*TABLE, lines=["", "guide", "", "just score", "9", "undo", "2", "what does a dog do", "3"])
    out = run("resume", lines=["4", *["3"] * 9]).out
    assert "Bo has 3 sheep. Anna has 2 sheep." in out
    assert out.endswith("Cy wins, with 13 sheep!\n")
    assert "no unfinished game" in run("resume").out


def scores_after(*lines):
    out = run(*TABLE, lines=["", "score", *lines, "scores"]).out.splitlines()[-1]
    return [int((re.findall(rf"{name} has (\d+)", out) or [0])[0]) for name in ("Anna", "Bo", "Cy")]


def test_sums_lists_and_counts_in_any_order():
    assert scores_after("a three and a two", "3+1", "one, two, three, four") == [5, 4, 4]
    assert scores_after("Cy 4, Anna 5", "same as Anna") == [5, 5, 4]
    assert scores_after("5, 3, 4", "everyone has 3") == [8, 6, 7]


def test_a_number_that_is_no_answer_is_not_entered():
    lines = "two cards", "we lost one card", "give me one second", "Bo is 5 years old", "is it 4?"
    assert scores_after(*lines, "it's 7:30", "-1", "Bo had 5 in round 3") == [0, 0, 0]


def test_any_earlier_entry_is_mended_and_the_mending_undone():
    counted = "5", "3", "4", "2"
    assert scores_after(*counted, "Bo had 5 in the first round") == [5, 7, 4]
    assert scores_after(*counted, "change Bo to 3") == [5, 6, 4]
    assert scores_after(*counted, "change Cy to 6", "yes") == [5, 5, 6]
    assert scores_after(*counted, "change Cy to 6", "yes", "oops") == [5, 5, 4]


@pytest.mark.parametrize("line", ["change Cy to 6", "sorry I meant 6 for Cy", "no, 6"])
@pytest.mark.parametrize("more", [(), ("2",)])
def test_an_earlier_round_changes_only_when_it_is_named(line, more):
    assert scores_after("5", "3", "4", *more, line)[2] == 4


def test_a_correction_of_a_refused_count_is_for_this_round():
    assert scores_after("5", "3", "4", "Anna 12", "sorry I meant 2 for Anna") == [7, 3, 4]


@pytest.mark.parametrize(
    ("language", "line", "question"),
    [
        ("en", "she's got one and I've got two", "Which of you is speaking?"),
        ("ru", "у неё один, а у меня два", "Кто из вас это говорит?"),
        ("lv", "viņai viens un man divi", "Kurš no jums runā?"),
    ],
)
def test_two_peoples_counts_are_never_added_and_it_asks_once_who_i_is(language, line, question):
    lines = [*["no"] * (language == "lv"), "", "score", line, "Cy", "3", line]
    assert run(*TABLE, "--lang", language, lines=lines).out.count(question) == 1
    assert sorted(json.loads(unfinished()[0].read_text())["answers"]) == [
        *(["1/sheep/0", 1], ["1/sheep/1", 3], ["1/sheep/2", 2]),
        *(["2/sheep/1", 1], ["2/sheep/2", 2]),
    ]


def test_two_counts_for_one_place_enter_nothing():
    assert scores_after("he's got one and she's got two") == [0, 0, 0]


def test_undo_says_what_it_took_back():
    out = run(*TABLE, lines=["", "score", "Anna 5, Bo 3", "undo"]).out
    assert "Taken back: 5 sheep for Anna in round 1 and 3 sheep for Bo in round 1." in out


def test_a_wolf_that_is_owned_up_to_late_still_attacks():
    lines = ["", "guide", "", "", "only Bo has a wolf", "Anna has a wolf too", "", ""]
    assert re.search(
        "Anna, play your wolf.*Bo, play your wolf.*count", run(*TABLE, lines=lines).out, re.S
    )


def test_names_on_one_line_a_raid_by_name_and_another_game():
    lines = [
        "Mum, Dad, Leo and Granny",
        "",
        "Leo",
        "guide",
        "Leo attacked Granny and she has a dog",
    ]
    out = run("table", lines=[*lines, "play again", "yes"]).out
    assert "Granny, play your dog, and take one card from Leo without looking." in out
    assert out.count("Leo deals") == 2


def test_enter_refuses_a_doubtful_count_as_it_says():
    counts = ["", "score", *["9"] * 8]
    doubted = next(n for n in range(3, 11) if "all the same" in run(*TABLE, lines=counts[:n]).out)
    for reply, entered in ("", False), ("yes", True):
        out = run(*TABLE, lines=[*counts[:doubted], reply]).out
        assert ("adds" in out.partition("all the same")[2]) == entered
