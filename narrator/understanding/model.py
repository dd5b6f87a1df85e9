"""The one model: how well a line fits each purpose, as learnt from its language's examples."""

import bz2
import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import hypot
from pathlib import Path
from typing import NamedTuple

from narrator.language.catalogue import LOCALES

NAME = "name"  # in place of any player's
MOST_WORDS = 30
# A row is text, for a small file that loads quickly. Its first character is the feature's rarity,
# and each pair after that is a purpose's number and its weight.
RARITY_STEP, WEIGHT_STEP, NO_WEIGHT = 0.25, 0.1, 80
_RUNS = (3, 4, 5)  # letters


class Model(NamedTuple):
    purposes: Sequence[str] = ()
    biases: Sequence[float] = ()
    rows: Mapping[str, str] = {}  # by feature
    unknown: float = 1  # the rarity of a feature that has no row
    verdicts: Mapping[str, bool] = {}  # of the rule questions that a yes or a no answers
    checksum: int = 0  # of what it was taught

    def margins(self, words: Sequence[str]) -> dict[str, float]:
        """Return each purpose's margin. About 1 is a perfect fit, and about -1 is none."""
        totals = [*self.biases]
        for features in features_of(words):
            rows = [self.rows.get(feature, "") for feature in features]
            rarities = [ord(row[0]) * RARITY_STEP if row else self.unknown for row in rows]
            # Unknown features count in the length, so a strange line fits little.
            length = hypot(*rarities)
            for row, rarity in zip(rows, rarities, strict=True):
                share = rarity / length * WEIGHT_STEP
                for purpose, weight in zip(row[1::2], row[2::2], strict=True):
                    totals[ord(purpose)] += share * (ord(weight) - NO_WEIGHT)
        return dict(zip(self.purposes, totals, strict=True))

    def knows(self, word: str) -> bool:
        return word in self.rows


def features_of(words: Sequence[str]) -> tuple[set[str], set[str]]:
    """Return the words with their pairs, and the runs of letters within the words."""
    words = words[:MOST_WORDS]
    pairs = map(" ".join, pairwise(["<", *words, ">"]))
    return {*words, *pairs}, {run for word in words for run in _runs(word)}


def _runs(word: str) -> Iterator[str]:
    padded = f"<{word[:20]}>"
    for size in _RUNS:
        for start in range(len(padded) - size + 1):
            yield "~" + padded[start : start + size]


def file_of(language: str) -> Path:
    return LOCALES / language / "model.json.bz2"


@cache
def model(language: str) -> Model:
    """Load a language's model. One with no examples gets a model that knows nothing."""
    path = file_of(language)
    return Model(*json.loads(bz2.decompress(path.read_bytes()))) if path.exists() else Model()
