"""The story as a whole: every state that a trip can reach, and all its words in each language."""

import re
from contextlib import suppress
from functools import cache

import pytest

from engine.chance import Dice
from narrator.activities.adventure import lists
from narrator.activities.adventure.attempts import name_of
from narrator.activities.adventure.chapter import STORY, load_chapter
from narrator.activities.adventure.doing import Doing
from narrator.activities.adventure.hills import Hills
from narrator.activities.adventure.journey import Journey
from narrator.activities.adventure.lines import holds, true_lines
from narrator.activities.adventure.place import Place
from narrator.activities.adventure.scene import Do, Go, PlaceAnswers, PlaceScene, place_commands
from narrator.activities.adventure.teller import MOST_WORDS
from narrator.activities.adventure.travelling import adventure
from narrator.activities.options import Options
from narrator.devices.remote.site import FOLDER
from narrator.dialogue.dialogue import Leave
from narrator.dialogue.scene import Stop
from narrator.language.lexicon import lexicon, tokens
from narrator.language.phrasing import SENTENCE_END
from narrator.storage.home import Home
from narrator.understanding.intent import Answer
from narrator.understanding.understand import understand
from tests.support.device import Scripted, scripted, session_on, visit
from tests.support.games import LANGUAGES, known

HILLS = Hills(load_chapter(path, None) for path in sorted(STORY.iterdir()))
PLACES = [*HILLS.places.values()]
DEEDS = [(place, name, deed) for place in PLACES for name, deed in place.deeds.items()]
ITEMS = {item for place in PLACES for item in place.wording.items}
each_language = pytest.mark.parametrize("language", LANGUAGES)


def within_reach(facts):
    found = [PLACES[0]]
    for place in found:
        found += [p for p in HILLS.neighbours(place) if p not in found and holds(p.needs, facts)]
    return found


@cache
def states():
    """Every set of facts that a trip can come to, with the deeds that are possible in it."""
    conditions = [
        *(deed.when for *_, deed in DEEDS),
        *(w for p in PLACES for w in p.endings.values()),
    ]
    wins = {fact for when in conditions for fact, _ in when if fact.startswith(("won-", "passed-"))}
    gates = {fact for place in PLACES for fact, _ in place.needs}
    reach = cache(lambda keys: {place.id for place in within_reach(keys)})
    found, waiting = {}, [frozenset()]
    while waiting:
        if (facts := waiting.pop()) not in found:
            ids = reach(facts & gates)
            found[facts] = possible = [
                (place, name, deed)
                for place, name, deed in DEEDS
                if place.id in ids and deed.fact not in facts and holds(deed.when, facts)
            ]
            waiting += [(facts | {d.fact, *d.gain}) - {*d.lose} for *_, d in possible]
            waiting += [facts | {win} for win in wins - facts]
    return found


@cache
def simplest_states():
    """For each deed, the fewest facts with which it can be done."""
    longest_first = sorted(states(), key=len, reverse=True)
    return {(place.id, name): f for f in longest_first for place, name, _ in states()[f]}


def doing_at(place, facts, language):
    journey = Journey(Home.usual(), known("Ann").id, "Ann", print)
    journey.go(place.id, "place")
    journey.facts = [*facts]
    return Doing(Place(scripted(language=language), HILLS, journey), lambda: None)


def typed(doing, text):
    """What the prompt makes of a line at that place."""
    session = doing.place.session
    with session.showing(PlaceScene(doing), place_commands(PlaceAnswers(doing), session.commands)):
        intent = understand(session.line(text), lists.menu_for(doing, None, asked=False))
    return intent.value if isinstance(intent, Answer) else intent


def said(doing, paragraphs):
    return " ".join(doing.place.session.label(m) for paragraph in paragraphs for m in paragraph)


def test_the_files_agree_with_each_other():
    for place in PLACES:
        HILLS.check(place)
    assert (len(PLACES), len(HILLS.road)) == (12, 8)
    assert len({condition.kind for place in PLACES for condition in place.goal}) >= 5


def test_every_place_thing_and_ending_can_be_reached_and_nothing_is_ever_lost_for_good():
    every_deed = {deed.fact for *_, deed in DEEDS}
    last = [facts for facts, possible in states().items() if not possible]
    # A trip only ever gains deeds, so wherever it is, it ends in one of these.
    for facts in (facts for facts in last if {"won-pass", "won-summit"} <= facts):
        assert facts >= every_deed
    assert set().union(*states()) >= ITEMS
    assert any(len(within_reach(facts)) == len(PLACES) for facts in last)
    assert all(place in within_reach(frozenset()) for place in HILLS.road)
    (endings,) = (place.endings for place in PLACES if place.endings)
    reached = {next(name for name in endings if holds(endings[name], f)) for f in states()}
    assert reached == {*endings}
    assert len(reached) >= 3


@each_language
def test_each_deed_is_done_by_each_of_its_phrases_and_can_be_found_on_the_arrows(language):
    for place, name, _ in DEEDS:
        facts = simplest_states()[place.id, name]
        doing = doing_at(place, facts, language)
        for phrase in (words := place.words_in(language).deeds[name]).do:
            assert doing.deed_for(typed(doing, phrase)) == name, phrase
        listed = [entry.choice for entry in lists.things(doing).entries]
        ideas = (lists.deeds_with(doing, getattr(choice, "nouns", ())) for choice in listed)
        listed += [entry.choice for idea in ideas if idea for entry in idea.entries]
        assert Do(name) in listed or not words.do, name


@each_language
def test_each_thing_try_and_path_answers_to_its_own_words(language):
    look, go = lexicon(language, "commands").labels["look"], lexicon(language, "deeds").labels["go"]
    done = {deed.fact for *_, deed in DEEDS}
    wrong = []
    for place in PLACES:
        words = place.words_in(language)
        lines = [(f"{look} {name_of(key)}", passage) for key, passage in words.things.items()]
        lines += [(phrase, passage) for key, passage in words.tries.items() for phrase in key]
        for line, passage in lines:
            for facts in (set(), ITEMS, done | ITEMS, {"lit-pond", *ITEMS}):
                doing = doing_at(place, facts, language)
                attempt, wanted = typed(doing, line), true_lines(passage, facts)
                if not (wanted and hasattr(attempt, "verb")) or doing.deed_for(attempt):
                    continue
                if wanted[0].text.replace("{name}", "Ann") in said(doing, doing.answer(attempt)):
                    break
            else:
                wrong += [(place.name, line)] * (attempt != "map")
        doing = doing_at(PLACES[0], (), language)
        for name in words.title, name_of(words.called):
            wrong += [(place.name, name)] * (typed(doing, f"{go} {name}") != Go(place.id))
    assert not wrong, wrong


@each_language
def test_a_translation_has_every_line_with_its_speaker_and_condition_and_all_are_short(language):
    def shape(words):
        passages = [words.passages[key] for key in sorted(words.passages)]
        for answers in words.things, words.tries, words.things_everywhere, words.tries_everywhere:
            passages += answers.values()
        passages += [item.look for item in words.items.values()]
        passages += [passage for deed in words.deeds.values() for passage in deed[1:]]
        passages += [passage for ending in words.endings.values() for passage in ending]
        return [speech for passage in passages for speech in passage]

    for place in PLACES:
        own, english = shape(place.words_in(language)), shape(place.wording)
        assert [(s.speaker, s.when) for s in own] == [(s.speaker, s.when) for s in english], (
            place.id
        )
        assert language == "en" or not {s.text for s in own} & {s.text for s in english}, place.id
        for sentence in (text for speech in own for text in SENTENCE_END.split(speech.text)):
            assert len(tokens(sentence)) <= 22, sentence


@each_language
def test_a_first_arrival_needs_no_pause(language):
    for place in PLACES:
        device = visit(args=("adventure", place.id, "--name", place.name), language=language)
        assert len(device.prompt.choices) > 4, place.id
        spoken = device.text.rpartition(device.passages[-1].sentences[0].text)[0]
        assert len(spoken.split()) <= MOST_WORDS, place.id


@each_language
def test_a_wanderer_on_the_arrows_meets_five_choices_and_ninety_words_at_most(language):
    dice, longest, most = Dice(language), [], []

    def choices():
        for _ in range(500):
            prompt, heard = device.prompt, len(device.passages)
            own = len(prompt.choices) - 3  # Say it again, help me and something else follow.
            most.append(own)
            # A game is given up at once, since its words are not counted here.
            playing = device.session.scene.under_way and own > 0
            yield "skip" if playing else dice.below(own) if dice.below(3) else 0
            yield from ["yes"] * playing
            new = device.passages[heard:] if not (playing or device.session.scene.under_way) else []
            longest.append(sum(len(s.text.split()) for passage in new for s in passage.sentences))

    device = Scripted(choices(), interactive=True, language=language, mode="reader")
    device.session = session_on(device)
    device.session.player.become("Ann")
    while len(most) < 500:
        with suppress(Stop, Leave):
            adventure(device.session, Options(name=["Ann"], seed=1))
    assert max(most) == lists.MOST_CHOICES
    assert 60 < max(longest) <= MOST_WORDS
    assert len(Journey(Home.usual(), known("Ann").id, "Ann", print).marks) > 8


@each_language
def test_nothing_that_is_in_the_bag_is_still_told_of_where_it_was_found(language):
    for place, deed_name, deed in DEEDS:
        words = place.words_in(language)
        for item in deed.gain if deed.when or words.deeds[deed_name].do else ():
            name = name_of(doing_at(place, (), language).place.items[item].called)
            having = (facts for facts in states() if {item, deed.fact} <= facts)
            doing = doing_at(place, min(having, key=len), language)
            # If it is still named there, that is in words written for after it was taken.
            lines = true_lines(doing.things.get(name, ()), doing.place.facts)
            assert all(speech.when for speech in lines), (place.id, item)
            assert name.lower() not in tokens(said(doing, doing.place.passage("again"))), item


def test_each_ending_has_a_hint():
    assert all(ending.hint for place in PLACES for ending in place.wording.endings.values())


def test_each_place_and_thing_has_its_picture():
    drawn = set(re.findall(r'id="([\w-]+)"', (FOLDER / "things.svg").read_text()))
    for place in PLACES:
        doing = doing_at(place, (), "en")
        things = (doing.drawing(name_of(key)) for key in place.wording.things)
        assert {f"place-{place.name}", *things, *(f"thing-{item}" for item in ITEMS)} <= drawn
