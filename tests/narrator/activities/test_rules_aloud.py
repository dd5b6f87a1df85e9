import pytest

from narrator.language.lexicon import tokens
from narrator.understanding.train import examples
from personalities.text.yaml_reader import read_yaml
from tests.benchmarks.understanding import QUESTIONS, find_rules
from tests.support.games import FIXTURES, run


@pytest.mark.parametrize("name", QUESTIONS)
def test_nine_questions_in_ten_find_their_rule(name):
    right, misled, count = find_rules(name)
    assert right >= 0.9 * count
    assert misled <= max(1, 0.03 * count)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("what happens when a wolf meets a dog", ["A dog stops a wolf", "Both editions"]),
        ("which way do we go round", ["to the left", "Both editions"]),
        ("is a tie possible", ["shares the win", "our ruling"]),
        ("what is the capital of France", ["did not follow", "nearest questions"]),
    ],
)
def test_an_answer_says_where_it_comes_from(question, words):
    out = run("rules", question).out
    assert all(word in out for word in words)


def test_no_held_out_question_is_an_example():
    held_out = read_yaml(FIXTURES / "questions" / "en-held-out.yaml").plain()
    taught = [example.words for example in examples("en")]
    assert not [question["ask"] for question in held_out if tokens(question["ask"]) in taught]
