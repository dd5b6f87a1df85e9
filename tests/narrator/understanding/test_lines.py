"""Natural lines: each language's own tests of its templates, and the sets that nothing learnt."""

from collections import Counter

import pytest

from narrator.language.catalogue import LOCALES
from narrator.understanding.model import file_of, model
from narrator.understanding.train import checksum, examples
from tests.benchmarks.understanding import FRESH, SETS, hear_set
from tests.support.games import LANGUAGES

MOVES = ("keep", "left", "attack", "puzzle", "wolves", "raid", "sheep", "guest")  # prompts
# Of the fresh lines: the fewest right at once, the fewest after one yes, and the most wrong.
REACHED = {"en": (255, 274, 11), "ru": (99, 109, 4), "lv": (103, 112, 4)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_spoken_line_is_understood(language):
    results = hear_set(LOCALES / language / "spoken.yaml", language)
    assert [entry["say"] for entry, heard in results if heard.verdict != "at once"] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_lines_that_nothing_learnt_from_are_understood_as_well_as_before(language):
    verdicts = Counter(heard.verdict for _, heard in hear_set(SETS / f"{FRESH}-{language}.yaml"))
    at_once, after_a_yes, wrong = REACHED[language]
    assert verdicts["wrong move"] == 0
    assert verdicts["answered wrongly"] + verdicts["offered wrongly"] <= wrong
    assert verdicts["at once"] >= at_once
    assert verdicts["at once"] + verdicts["offered rightly"] >= after_a_yes


@pytest.mark.parametrize("name", sorted(path.stem for path in SETS.glob("spent*.yaml")))
def test_no_wrong_move_comes_back(name):
    results = hear_set(SETS / f"{name}.yaml", only=MOVES)
    assert [entry["say"] for entry, heard in results if heard.verdict == "wrong move"] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_shipped_model_is_what_the_examples_teach(language):
    assert model(language).checksum == checksum(examples(language)), "run ./run train"


def test_the_models_come_to_at_most_a_megabyte():
    assert sum(file_of(language).stat().st_size for language in LANGUAGES) <= 1_000_000
