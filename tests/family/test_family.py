"""Weeks of a family's evenings, with faults. `./run bench family` lives many more."""

import pkgutil
from collections import Counter
from importlib import import_module

import narrator
from narrator.app.activity_table import ACTIVITIES
from narrator.dialogue.question import Question, Waiting
from tests.family import promises
from tests.family.evenings import HOMES, Story, live
from tests.family.family import ENDS
from tests.family.machine import OUT_OF_REACH

ACTIVITY_NAMES = [name for name, row in ACTIVITIES.items() if row.entry]


def kinds_of(question):
    return {question}.union(*map(kinds_of, question.__subclasses__()))


def test_nobody_is_locked_out_and_nothing_is_lost():
    begun, heard, asked, ended = set(), Counter(), set(), set()
    for seed in range(len(HOMES)):
        story = live(seed, 110, ACTIVITY_NAMES[seed :: len(HOMES)])
        assert not story.failure, str(story.shrunk())
        begun, ended = begun | story.machine.begun, ended | story.machine.ended
        heard, asked = heard + story.family.heard, asked | story.family.asked
    for module in pkgutil.walk_packages(narrator.activities.__path__, "narrator.activities."):
        import_module(module.name)
    ours = {kind for kind in kinds_of(Question) if kind.__module__.startswith("narrator.")}
    missed = {
        "activities": {*ACTIVITY_NAMES} - begun,
        "ends": ({*ACTIVITY_NAMES} - OUT_OF_REACH - ended) | (ENDS - {*heard}),
        "prompts": ours - asked - {Waiting},  # Only a table with guests waits.
    }
    assert missed == {"activities": set(), "ends": set(), "prompts": set()}


def test_a_failure_shrinks_to_the_deeds_that_cause_it(monkeypatch):
    def never_a_puzzle(before, after, actor, heard):
        assert "practice.title" not in heard

    monkeypatch.setattr(promises, "what_was_praised_is_kept", never_a_puzzle)
    idle = [("command", "scores"), ("sleep",), ("command", "help")]
    story = Story("home4", 1, [*idle, ("go", "practice"), *idle])
    assert story.shrunk().deeds == [("go", "practice")]


def test_a_way_to_play_that_a_full_disk_held_up_is_stored_later():
    deeds = [("fill_disk", True), ("menu",), ("fill_disk", False), ("become", "Anna")]
    assert not Story(None, 1798894832, [*deeds, ("from_a_shell", "adventure")]).failure


def test_a_page_that_upgrades_the_home_keeps_its_own_way():
    deeds = [
        ("open", "page", "Anna", "", ""),
        ("become", "Лев"),
        ("restart", "page", "Лев", "", ""),
    ]
    assert not Story("home1-family", 1810002014, deeds).failure


def test_a_newcomer_gets_no_shared_settings_from_an_upgrade_that_a_full_disk_held_up():
    held_up = [("fill_disk", True), ("menu",), ("fill_disk", False), ("open", "page", "")]
    newcomer = [("switch",), ("become", "Jānis"), ("open", "terminal", "")]
    assert not Story("home1", 1798897393, held_up + newcomer).failure


def test_a_mode_that_is_chosen_after_a_setting_still_holds_at_the_next_start():
    deeds = [("command", "pace-on"), ("choose", 0), ("from_a_shell", "league")]
    assert not Story("home1", 1798904545, deeds).failure


def test_a_lesson_that_a_full_disk_held_up_is_stored_at_the_next_line():
    held_up = [("walk_to", "learn"), ("fill_disk", True), ("enter",), ("say", "auto")]
    deeds = [*held_up, ("fill_disk", False), ("command", "leader")]
    assert not Story(None, 1798906752, deeds).failure


def test_a_newcomer_keeps_her_language_though_another_window_has_changed_the_usual_one():
    elsewhere = [("enter",), ("open", "terminal", "", "lv", ""), ("switch",)]
    deeds = [*elsewhere, ("become", "Mia"), ("open", "terminal", "")]
    assert not Story("home1-family", 1798906990, deeds).failure


def test_a_setting_that_is_chosen_before_the_first_name_goes_with_the_name():
    assert not Story(None, 1, [("command", "slower"), ("choose", 3), ("say", "Mia")]).failure


def test_an_upgrade_that_a_full_disk_held_up_is_finished_when_there_is_room():
    held_up = [("fill_disk", True), ("command", "characters-on"), ("fill_disk", False)]
    later = [("command", "passed"), ("import_", 2), ("open", "terminal", "")]
    assert not Story("home4", 1798940263, held_up + later).failure


def test_learning_the_sounds_leaves_them_off_for_whoever_had_them_off():
    deeds = [("command", "sounds-off"), ("command", "learn-sounds"), ("from_a_shell", "doctor")]
    assert not Story("home1-family", 1798940446, deeds).failure


def test_a_chapter_that_is_resumed_in_its_last_raids_is_told_in_few_words():
    playing = [("say", "auto"), ("choose", 2), ("say", "auto"), ("enter",), ("play_on", 2, 742)]
    back = [("say", "auto"), ("kill", 6), ("choose", 11), ("go", "adventure")]
    assert not Story("home1", 1798950229, playing + back).failure


def test_an_upgrade_that_a_full_disk_held_up_leaves_what_the_page_brought():
    held_up = [("fill_disk", True), ("open", "page", "Jānis", "", ""), ("fill_disk", False)]
    later = [("import_", 2), ("become", "Jānis"), ("open", "page", "")]
    assert not Story("home4", 1799032795, held_up + later).failure


def test_whoever_quits_during_the_adventures_ending_is_not_told_of_a_chapter():
    before = [("choose", 1), ("enter",), ("say", "auto"), ("go", "resume")]
    before += [("open", "terminal", "", "", ""), ("play_on", 25, 840)]
    trip = [("open", "page", "Anna", "en", "voice"), ("go", "adventure"), ("play_on", 400, 242)]
    back = [("restart", "terminal", "Anna", "", ""), ("enter",)]
    assert not Story(None, 1799033944, before + trip + back).failure
