import re
from contextlib import suppress

import pytest

from engine import HouseRules
from narrator.activities.lessons.learner import teach
from narrator.activities.lessons.plan import lesson_files
from narrator.activities.rules import SECTIONS
from narrator.devices.device import PAGE
from narrator.dialogue.dialogue import Leave
from narrator.dialogue.question import Number, Who
from narrator.language.persona import Persona
from narrator.table.lineup import filled, seat_all
from personalities.text.yaml_reader import read_yaml
from tests.support.device import Scripted, scripted, session_on, visit
from tests.support.games import ALL_RULES, AUTO, LANGUAGES, known, run, stored
from tests.support.terminal import RIGHT, Terminal

PERSONAS = tuple(map(Persona, ("Me", "Left", "Right")))
TABLE = "table", "--name", "Anna", "--name", "Bo", "--name", "Cy"


@pytest.mark.parametrize("name", lesson_files())
def test_the_engine_agrees_with_each_lesson(name):
    def lines():
        while True:
            if isinstance(session.question, Number | Who):
                right.append(str(session.question.auto()))
            yield "auto"

    right, session = [], scripted(lines())
    teach(session, name, PERSONAS)
    quizzes = [step for step in read_yaml(lesson_files()[name]).plain()["steps"] if "quiz" in step]
    for quiz, answer in zip(quizzes, right, strict=True):
        assert quiz.get("expect", answer) == answer


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_lesson_suits_any_box_and_soon_asks_for_something(language):
    for name in lesson_files():
        with pytest.raises(Leave):
            teach(session := scripted(language=language), name, PERSONAS)
        assert len(session.device.text.split()) <= 55, name  # The title makes up the 60.
        for rules in [*ALL_RULES, HouseRules((0, 0, 22)), HouseRules((20, 1, 1))]:
            teach(scripted(AUTO, language=language, box=rules), name, PERSONAS)


def test_a_wrong_answer_gets_its_own_explanation_and_another_try():
    out = run("learn", lines=["3", "nine", "four"]).out
    assert re.search("how many cards you have.*count them together.*4 sheep.*most sheep", out, re.S)
    assert "But first, try Biscuit" in run("learn", "two", "wolves", lines=["daisy"]).out


@pytest.mark.parametrize(
    ("language", "line"), [("en", "dunno"), ("ru", "Я не знаю."), ("lv", "nezinu")]
)
def test_a_child_who_does_not_know_gets_the_hint(language, line):
    said, hinted = (run("learn", "--lang", language, lines=[text]).out for text in (line, "hint"))
    assert said == hinted != run("learn", "--lang", language).out


def test_lessons_are_skipped_repeated_picked_and_remembered():
    out = run(
        "learn", lines=["skip", "auto", "3", "again", "auto", "3", "pick", "dog", "me", "stop"]
    ).out
    assert re.findall(r"Lesson (\d)", out) == ["1", "2", "2", "5"]
    assert known("Friend").lessons == ("passing", "dog")
    assert re.findall(r"Lesson (\d)", run("learn", lines=["pick", "winning"]).out) == ["6", "7"]


def test_a_lesson_that_is_stopped_is_not_done():
    assert "Lesson 2" not in run("learn", lines=["stop", "4", "next"]).out
    assert "Lesson 1" in run("learn").out


def test_the_guided_game_recalls_each_rule_once_in_short_sentences():
    out = run("learn", "guided game", "--seed", 3, lines=AUTO).out
    for rule in "Every wolf must leave", "Counted sheep are safe", "the most sheep wins":
        assert out.count(rule) == 1
    assert "Count your sheep with me. 1 sheep. 2 sheep." in out
    assert max(len(sentence.split()) for sentence in re.split("[.!?]", out)) <= 20


def test_a_lesson_by_arrows():
    game = Terminal("learn", "--no-voice")
    game.prompt()
    assert [game.press(RIGHT).strip() for _ in range(4)] == ["1", "2", "3", "4"]
    assert "That's right!" in game.enter()
    assert "Lesson 2" in game.enter()


def test_the_rules_are_read_a_section_at_a_time():
    out = run(
        "rules", lines=["", "back", "repeat", "what does a dog do", *[""] * len(SECTIONS)]
    ).out
    assert re.findall(r"Part (\d+)", out)[:5] == ["1", "2", "1", "1", "2"]
    assert "That is all of the rules" in out


def test_my_box_is_remembered_and_followed():
    assert "Russian edition" in run("rules", "must a wolf attack").out
    out = run("box", lines=["9", "9", "9", "eight", "8", "6", "choose", "may"]).out
    assert "That makes 27 cards" in out
    assert stored()["box"] == HouseRules((8, 8, 6), "chosen", "may")
    assert "it may rest" in run("rules", "must a wolf attack").out
    assert "three on six cards" in run("rules", "how are the sheep cards split").out
    assert "does it rest?" in run("learn", "raid").out
    assert "choose one instead" in run(*TABLE, lines=[""] * 6 + ["1", "", ""]).out


def test_latvian_set_up_offers_the_box_and_changes_no_rule():
    run("play", "--lang", "lv", lines=["yes", "", "", "", "yes", "no"])
    assert stored()["box"] == HouseRules(dog_takes="chosen")


def test_a_box_with_a_lost_card_can_be_played():
    game = Terminal("box", "--no-voice")
    game.prompt()
    assert "draw one sheep" in " ".join([game.enter(count) for count in "885"][-1].split())
    assert "dog" in game.enter()
    game.enter(), game.enter()
    assert (game.exit_status(), stored()["box"].sheep_cards) == (0, (9, 8, 5))


def test_the_guided_game_calls_a_child_by_name_or_not_at_all():
    assert "youngest" in run("learn", "winning", lines=AUTO[:3]).out
    assert "Friend" not in run("learn", "guided game", "--seed", 3, lines=AUTO).out
    assert "Mia" in run("learn", "guided game", "--name", "Mia", "--seed", 3, lines=AUTO).out


def test_the_picture_has_the_cards_that_the_lesson_asks_about():
    device = Scripted(["keep 3 left 1"], interactive=True, mode="reader")
    device.traits = PAGE
    with suppress(Leave):
        teach(session_on(device), "passing", seat_all(["Ann"], filled([], 2)))
    assert "How many cards" in device.prompt.question
    assert len(device.prompt.board.hand) == 3


def test_a_child_who_only_presses_enter_hears_of_the_arrows():
    told = [visit("lessons", "skip", *[""] * n).text.rpartition("Lesson 2")[2] for n in (1, 2)]
    assert ["Right arrow" in text for text in told] == [False, True]
