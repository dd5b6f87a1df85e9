"""`./run train`: teaches each language's model its examples, with scikit-learn."""

import bz2
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from math import hypot, log
from random import Random
from typing import NamedTuple
from zlib import crc32

from narrator.language.catalogue import LOCALES, languages
from narrator.language.lexicon import tokens
from narrator.understanding.model import (
    NO_WEIGHT,
    RARITY_STEP,
    WEIGHT_STEP,
    Model,
    features_of,
    file_of,
)
from personalities.text.plain import read_text
from personalities.text.yaml_reader import parse_yaml

_SOFTNESS = 0.4, 0.8  # the C of the support vector machine, before pruning and after
_LEAST_WEIGHT = 0.15  # A smaller one is left out, to keep the files under 1 MB together.
_LONGEST_REMARK = 6  # words
_FEWEST_USES = 2  # of a pair or a run. Every word is kept.


class Example(NamedTuple):
    words: list[str]
    purpose: str
    verdict: bool | None  # where its line ends in + or -


def examples(language: str) -> list[Example]:
    return [
        Example(tokens(line), purpose, {" +": True, " -": False}.get(line[-2:]))
        for path in sorted((LOCALES / language / "examples").glob("*.yaml"))
        for purpose, lines in parse_yaml(read_text(path, 1024)).plain().items()
        for line in lines.replace("NAME's", "NAME").splitlines()
    ]


def checksum(taught: Sequence[Example]) -> int:
    """Return what a test compares, in place of learning it all again."""
    return crc32(json.dumps([taught, _SOFTNESS, _LEAST_WEIGHT, _FEWEST_USES]).encode())


def learn(taught: Sequence[Example]) -> Model:
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.svm import LinearSVC

    verdicts = {" ".join(e.words): e.verdict for e in taught if e.verdict is not None}
    uses = Counter(f for each in taught for features in features_of(each.words) for f in features)
    rarities = {
        feature: round((1 + log(len(taught) / count)) / RARITY_STEP)
        for feature, count in uses.items()
        if count >= _FEWEST_USES or feature.isalnum()
    }
    unknown, mark = 1 + log(len(taught)), checksum(taught)
    taught = [*taught, *_with_small_talk(taught)]
    columns = DictVectorizer()
    lines = columns.fit_transform(_weighed(each.words, rarities, unknown) for each in taught)
    lines.indices, lines.indptr = lines.indices.astype("int32"), lines.indptr.astype("int32")
    labels, names = [each.purpose for each in taught], columns.feature_names_
    whole = LinearSVC(C=_SOFTNESS[0], random_state=0).fit(lines, labels)
    rows, biases = {feature: chr(rarities[feature]) for feature in names}, []
    for number, (purpose, weights) in enumerate(zip(whole.classes_, whole.coef_, strict=True)):
        # Many small weights add up, so each purpose is learnt again from those that are kept.
        kept, is_it = (abs(weights) >= _LEAST_WEIGHT).nonzero()[0], [p == purpose for p in labels]
        pruned = LinearSVC(C=_SOFTNESS[1], random_state=0).fit(lines[:, kept], is_it)
        biases.append(round(pruned.intercept_[0], 2))
        for column, weight in zip(kept, pruned.coef_[0], strict=True):
            if steps := round(weight / WEIGHT_STEP):
                rows[names[column]] += chr(number) + chr(max(1, steps + NO_WEIGHT))
    return Model(whole.classes_.tolist(), biases, rows, unknown, verdicts, mark)


def _with_small_talk(taught: Sequence[Example]) -> Iterator[Example]:
    """Yield each example again beside a remark, since people seldom say only what they want."""
    luck, remarks = Random(0), [each.words for each in taught if each.purpose == "remark"]
    remarks = [words for words in remarks if len(words) <= _LONGEST_REMARK]
    if remarks:
        for each in taught:
            remark = luck.choice(remarks)
            yield each._replace(words=luck.choice([each.words + remark, remark + each.words]))


def _weighed(words: Sequence[str], rarities: dict[str, int], unknown: float) -> dict[str, float]:
    """Return a line's features, each with the share that `Model.margins` gives it."""
    weighed: dict[str, float] = {}
    for features in features_of(words):
        own = {f: rarities[f] * RARITY_STEP if f in rarities else unknown for f in features}
        length = hypot(*own.values())
        weighed |= {f: rarity / length for f, rarity in own.items() if f in rarities}
    return weighed


def train(language: str) -> None:
    if taught := examples(language):
        text = json.dumps(learn(taught), ensure_ascii=False, separators=(",", ":"))
        size = file_of(language).write_bytes(bz2.compress(text.encode()))
        print(f"{language}: {len(taught)} examples, {size // 1000} kB")


if __name__ == "__main__":
    with ProcessPoolExecutor() as workers:
        list(workers.map(train, languages()))
