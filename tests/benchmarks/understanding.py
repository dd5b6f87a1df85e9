"""How many natural lines are understood: ./run bench understanding [SET ...]

A set is a file in tests/fixtures/lines, whose README explains the labels.
"""

import argparse
import random
import sys
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median
from typing import NamedTuple

from engine import Attack
from narrator.language.lexicon import lexicon
from narrator.understanding.intent import Answer, Offer
from narrator.understanding.passes import Draft
from narrator.understanding.understand import warm_up
from personalities.text.yaml_reader import read_yaml
from tests.benchmarks.hearing import hear
from tests.benchmarks.labels import IDLE, is_meant
from tests.benchmarks.prompts import PEOPLE, PROMPTS, at_prompt
from tests.support.games import FIXTURES, done

SETS = FIXTURES / "lines"
FRESH = "fresh"  # never tuned on
QUESTIONS = ("en-held-out", "en-practice", "ru", "lv")
VERDICTS = (
    "at once",
    "offered rightly",
    "refused",
    "offered wrongly",
    "answered wrongly",
    "wrong move",
)


class Heard(NamedTuple):
    verdict: str
    intents: list
    seconds: float


def judge(session, text, means):
    intents, seconds = hear(session, text)
    labels = [label.strip() for label in means.split("|")]

    def is_right(intent):
        return any(is_meant(session, intent, label) for label in labels)

    done = [intent for intent in intents if not isinstance(intent, Offer)]
    if any(is_a_move(session, intent) and not is_right(intent) for intent in done):
        verdict = "wrong move"
    elif any(map(is_right, done)):
        verdict = "at once"
    elif done != intents:
        verdict = "offered rightly" if is_right(intents[-1].intent) else "offered wrongly"
    elif "nothing" in labels and all(getattr(each, "command", "") in IDLE for each in done):
        verdict = "at once"
    else:
        verdict = "answered wrongly" if done else "refused"
    return Heard(verdict, intents, seconds)


def is_a_move(session, intent):
    value = getattr(intent, "value", None)
    if isinstance(value, Draft):
        return bool(value.parts or len(value.passes) == 1)
    return isinstance(value, Attack) or (
        type(session.question).__name__ == "SheetQuestion" and bool(value)
    )


def hear_set(path, language=None, only=PROMPTS):
    language, by_prompt, results = language or path.stem[-2:], defaultdict(list), []
    for entry in read_yaml(path).plain():
        if entry["at"] in only:
            by_prompt[entry["at"]].append(entry)
    done(warm_up(language))
    for name, entries in by_prompt.items():

        def visit(session, entries=entries):
            results.extend((e, judge(session, e["say"], e["means"])) for e in entries)

        at_prompt(name, language, visit)
    return results


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=[FRESH])
    parser.add_argument("--misses", action="store_true", help="list them, which spends the set")
    parser.add_argument("--show", metavar="LANGUAGE", help="print the prompts, for a writer")
    parser.add_argument("--people", type=Path, help="a file of label, tab and line, by people")
    options = parser.parse_args()
    if options.show:
        for name, (share, *_) in PROMPTS.items():
            print(f"== {name}, {share} in 60\n{at_prompt(name, options.show, id)}")
        return
    for path in sorted(p for name in options.sets for p in SETS.glob(f"{name}*.yaml")):
        report(path.stem, hear_set(path), misses=options.misses)
    for name in QUESTIONS if options.sets == [FRESH] else ():
        print("{}: {} right and {} wrong, of {} rule questions".format(name, *find_rules(name)))
    if options.people:
        off_topic(options.people)
    for language in PEOPLE if options.sets == [FRESH] else ():
        print(f"{language}: the slowest of 40 lines of 300 characters, {longest(language):.0f} ms")


def find_rules(name):
    """Ask each rule question with `rules`. Return how many are right, how many wrong, and all."""
    questions, found = read_yaml(FIXTURES / "questions" / f"{name}.yaml").plain(), []
    command = lexicon(name[:2], "commands").labels["rules"]

    def visit(session):
        for question in questions:
            intents = hear(session, f"{command} {question['ask']}").intents
            told = [intent.words for intent in intents if not isinstance(intent, Offer)]
            found.append(next(iter(told), "none"))

    at_prompt("menu", name[:2], visit)
    right = [topic in question["topics"] for topic, question in zip(found, questions, strict=True)]
    wrong = sum(topic != "none" and not good for topic, good in zip(found, right, strict=True))
    return sum(right), wrong, len(questions)


def off_topic(path):
    """Count the lines that are not about the game, and still get an answer or an offer."""
    rows = (row.split("\t") for row in path.read_text("utf-8").splitlines())
    lines = [row[1] for row in rows if row[0] == "off-topic"]

    def visit(session):
        answered = sum(bool(hear(session, line).intents) for line in lines)
        print(f"off topic, {session.question.ask.key}: {answered} of {len(lines)} answered")

    for name in "menu", "keep", "adventure":
        at_prompt(name, "en", visit)


def longest(language):
    """Lines of the set run together, and the words of moves at random, at each kind of move."""
    said = [entry["say"] for entry in read_yaml(SETS / f"{FRESH}-{language}.yaml").plain()]
    pools, times = [said, [*lexicon(language, "moves", "padding").labels.values()]], []
    choices = random.Random(1).choices

    def visit(session):
        for pool in pools * 10:
            line = " ".join(choices(pool, k=99))[:300]
            judge(session, line, "nothing")  # It may load a page of words.
            times.append(judge(session, line, "nothing").seconds)

    for name in "keep", "attack":
        at_prompt(name, language, visit)
    return 1000 * max(times)


def report(name, results, *, misses):
    count = Counter(heard.verdict for _, heard in results)
    shares = ", ".join(
        f"{each} {count[each]} ({count[each] / len(results):.1%})" for each in VERDICTS
    )
    took = [1000 * heard.seconds for _, heard in results]
    slow = sorted(took)[len(took) * 99 // 100]
    print(f"{name}, {len(results)} lines: {shares}; median {median(took):.1f} ms, 99% {slow:.1f}")
    for entry, heard in results if misses else ():
        if heard.verdict != "at once":
            print(f"  {heard.verdict}:", *entry.values(), *map(describe, heard.intents), sep=" | ")


def describe(intent):
    if isinstance(intent, Offer):
        return f"offer {describe(intent.intent)}"
    if isinstance(intent, Answer):
        return (
            [" ".join(p) for p in intent.value.passes]
            if isinstance(intent.value, Draft)
            else intent.value
        )
    return f"{intent.command} {intent.words if intent.command in ('rule', 'switch-to') else ''}"


if __name__ == "__main__":
    sys.exit(main())
