import json
import re
from statistics import fmean

import pytest

from narrator.activities.adventure.chapter import STORY as OURS
from narrator.activities.adventure.chapter import load_chapter
from narrator.activities.adventure.hills import load_hills
from narrator.activities.adventure.journey import STARRED, Journey
from narrator.storage.home import Home
from narrator.storage.saves import read_save, write_save
from narrator.table.table import load_table
from tests.benchmarks.chapters import TACTICS, outcome
from tests.support.device import visit
from tests.support.games import AUTO, block, finished, known, run, unfinished
from tests.support.terminal import Terminal

GO = "adventure", "--name", "Ann", "--seed", 1
STORY = [load_chapter(path, None) for path in sorted(OURS.iterdir())]
OWN = """\
title: The Moon
table: [greedy-wolf, sharp gentle-lamb]
goal: sheep 1
star: [sheep 66]
arrive:
  - A ladder leans on the moon, {name}.
  - greedy-wolf: Cheese!
tip: Climb.
things:
  moon, cheese: It is round.
"""


def journey():
    return Journey(Home.usual(), known("Ann").id, "Ann", print)


def own_chapter(home, text=OWN):
    (home / "chapters").mkdir(exist_ok=True)
    (path := home / "chapters" / "moon.yaml").write_text(text)
    return path


def test_auto_carries_it_to_the_end_and_the_journal_says_what_is_done():
    result = run(*GO, lines=AUTO * 3)
    assert (result.status, result.err) == (0, "")
    assert re.findall(r"Chapter (\d)", result.out) == [*"12345678"]
    assert "The end." in result.out.splitlines()[-2]
    assert "can end another way" in result.out.splitlines()[-1]
    again = run(*GO, lines=["journal", "chapters", "2"]).out
    assert len(re.findall(r"Chapter \d", again)) == 1 + 8 + 1
    assert again.count("still have a goal") <= 1
    assert "Endings found: 1 of 4" in again
    assert "glares at a wolf" in again
    assert "Chapter 1" in run("adventure", "--name", "Bo").out


def test_it_goes_on_from_any_prompt_to_the_same_games(monkeypatch, tmp_path):
    def games():
        return [json.loads(path.read_text())["events"] for path in finished()]

    run(*GO, lines=AUTO[:24])
    whole = games()
    monkeypatch.setenv("SWIPSHEEP_HOME", str(tmp_path / "other"))
    for _ in range(12):
        run("adventure", "--name", " ANN ", "--seed", 1, lines=["auto", "auto"])
    assert games() == whole != []


def test_a_loss_gives_a_tip_and_fresh_deals_and_never_blocks(home):
    own_chapter(
        home, OWN.replace("sheep 1\n", "sheep 66\ndeals: 1, 2\nlost: Splash.\nonward: Round.\n")
    )
    out = run(*GO, 9, lines=AUTO).out
    assert (out.count("Splash."), out.count("Climb."), out.count("Round.\n")) == (1, 2, 1)
    assert {json.loads(path.read_text())["deal_seed"] for path in finished()} == {1, 2}
    assert "The end." in out


def test_a_new_chapter_takes_no_code(home):
    lines = ["look at the cheese", "look at ladder", "deal", "auto"]
    out = run(*GO, own_chapter(home), lines=lines).out
    assert (out.count("It is round."), out.count("A ladder leans on the moon, Ann.")) == (1, 2)
    assert "Your goal: Bring home" in run(*GO, lines=AUTO).out


def test_a_game_that_was_saved_with_the_bots_memories_plays_to_its_end(home):
    run(*GO, own_chapter(home), lines=["deal", "auto"])
    (path,) = (home / "adventures").iterdir()
    trip, impression = read_save(path), [[1 / 121] * 121, [1 / 6] * 6]
    trip["game"] |= {"minds": [2], "memories": [[2, 0, impression]]}
    write_save(path, trip)
    assert "Your goal: Bring home" in run(*GO, lines=AUTO).out
    assert len(finished()) == 1 and not [*home.glob("*/*damaged*")]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("greedy-wolf,", "gredy-wolf,", 2),
        ("greedy-wolf, sharp gentle-lamb", "greedy-wolf", 2),
        ("sheep 1", "sheep many", 3),
        ("sheep 1", "beat old-shepherd", 3),
        ("{name}", "{nmae}", 6),
        ("- greedy-wolf:", "- Look:", 7),
        ("tip:", "tips:", 8),
        ("tip: Climb.", "tip:", 8),
        ("moon, cheese", "moon, *", 10),
    ],
)
def test_a_faulty_chapter_names_its_line_and_stops_no_other(home, old, new, line):
    path = own_chapter(home, OWN.replace(old, new))
    assert run(*GO, path).status == 2
    result = run(*GO)
    assert f"moon.yaml, line {line}:" in result.err
    assert "Chapter 1" in result.out


def test_a_damaged_journey_is_set_aside_and_a_newer_one_left_alone(home):
    run(*GO)
    (path,) = (home / "adventures").iterdir()
    path.write_text('{"format": 2}')
    assert (run(*GO).status, path.read_text()) == (2, '{"format": 2}')
    path.write_text("{")
    assert "was damaged" in run(*GO).out
    assert len([*(home / "adventures").iterdir()]) == 2


@pytest.mark.parametrize("id", [id for id in TACTICS if id not in ("1-gate", "8-summit")])
def test_the_tactic_matters(id):
    (deals,) = (chapter.deals for chapter in STORY if chapter.id == id)
    games = [
        (deal, seed) for deal in deals for seed in range(10**7 + 6 * deal, 10**7 + 6 * deal + 6)
    ]
    tip, plain = (fmean(outcome(id, *game, who)[0] for game in games) for who in ("tip", "plain"))
    assert tip - plain >= 0.25


def test_the_menu_reaches_it_and_the_arrows_look_round_and_talk():
    run("play", "--name", "Ann", "--seed", 1, lines=AUTO)
    game = Terminal("--no-voice")
    game.prompt()
    assert "Chapter 1" in game.choose(3)
    assert "You can look at" in game.choose(2)
    assert "You have an idea" in game.choose(1)
    assert "Into your bag it goes: bell" in game.enter()
    assert "present" in game.choose(3)
    assert "Round 1 of 4" in game.enter()
    assert "Your adventure is saved" in game.enter("quit")


def test_a_thing_is_looked_at_by_its_bare_name_and_an_empty_translation_is_none(home):
    own_chapter(home, OWN + "translations:\n  ru:\n    arrive:\n")
    assert "It is round." in run("adventure", "moon", lines=["moon"]).out
    assert run("adventure", "moon", "--lang", "ru", lines=["look"]).out.count("A ladder") == 2


def test_a_game_under_way_is_not_lost_by_a_slip_nor_kept_past_a_change_of_its_table(home):
    own_chapter(home)
    run("adventure", "moon", "--name", "Ann", lines=AUTO[:2])
    assert "choose adventure" in run("resume").out
    game = Terminal("adventure", 1, "--name", "Ann", "--seed", 3, "--no-voice")
    assert "Give up the game" in game.prompt()
    assert "The Moon" in game.enter()
    assert "Give up the game" in game.enter("skip")
    assert "Welcome back" in game.enter()
    game.close(force=True)
    own_chapter(home, OWN.replace("sheep 1", "beat sly-fox").replace("lamb]", "lamb, sly-fox]"))
    assert "Round 1 of 3" in run("adventure", "--name", "Ann", lines=AUTO[:2]).out


def test_a_child_who_follows_the_tip_meets_the_first_goal():
    deals = STORY[0].deals
    assert fmean(outcome("1-gate", deals[n % 16], 10**7 + n, "child")[0] for n in range(64)) >= 0.85


def test_a_kindness_comes_back_and_a_new_trip_keeps_only_the_stars():
    lines = ["give Daisy the bun", "go hedge", "move the cabbage", "go to the lane", "take apple"]
    lines += ["go farm", "look under the mat", "use key on tin", *["travel on"] * 3]
    lines += ["give the cake to Fang", "inventory", "go back", "go cave", "ring bell", "travel on"]
    out = run(*GO, lines=[*lines, "talk to Biscuit", "travel on", "travel on", "yes"]).out
    assert "In your bag: map, bell, broom, apple and key." in out
    for words in "You found my Kevin", "You gave Daisy your last bun", "best sheepdog", "The end.":
        assert words in out
    own = journey()
    own.marks["1-gate"] = STARRED
    own.write(None)
    assert "crook" in run(*GO, lines=["set out again", "", "i"]).out
    out = run(*GO, lines=["set out again", "yes", "i", "journal"]).out
    assert "In your bag: map and bun." in out
    assert "Places behind you: 0 of 12. Goals met on this trip: 0. Your stars: 1 of 9." in out


def test_a_locked_path_says_why_and_hints_grow_plainer():
    out = run(*GO, 5, lines=["go to the cave", "go pond", *["hint"] * 4]).out
    assert "Her key is back at the farm" in out
    assert "do not know the way" in out
    first, second, *last = out.splitlines()[-4:]
    assert ("special day" in first, "orchard" in second) == (True, True)
    assert last == ["Give the apple to Bramble."] * 2


def test_during_the_cards_a_move_is_a_move_and_a_deed_waits():
    lines = ["deal", "give the bun to Daisy", "go hedge", "goal", "inventory", "keep 1"]
    out = run(*GO, lines=lines).out
    assert out.count("That can wait") == 2
    assert "than Daisy. It is level." in out
    assert "In your bag: map and bun.\nYou h" in out
    assert "fed-daisy" not in journey().facts


@pytest.mark.parametrize(
    ("setting", "least", "most"), [("look", 3, 4), ("brief", 0, 0), ("chatter off", 0, 0)]
)
def test_the_story_goes_on_about_once_a_round(setting, least, most):
    out = run(*GO, 2, lines=[setting, "deal", *AUTO[:14]]).out.partition("goal got away")[0]
    told = [speech for speech in STORY[1].wording.passages["during"] if speech.text in out]
    assert least <= len(told) <= most


def test_a_game_from_before_the_goals_changed_keeps_its_own(home):
    run(*GO, 3, lines=AUTO[:2])
    assert "steal two cards" in run(*GO).out
    (path,) = (home / "adventures").iterdir()
    data = read_save(path)
    del data["game"]["goals"], data["facts"], data["endings"]
    write_save(path, data | {"marks": {"1-gate": 3, "2-hedge": 1, "3-farm": 0}})
    out = run(*GO, lines=["what is my goal", "journal"]).out
    assert "Your goal: Win the game." in out
    assert "For a star: Win by 4" in out
    assert "Places behind you: 2 of 12. Goals met on this trip: 1. Your stars: 1" in out


def test_the_manuals_place_joins_the_map(home):
    own_chapter(home, block("docs/chapters.md", "yaml"))
    lines = [
        "take butter",
        "go hedge",
        "map",
        "go well",
        "hint",
        "butter the handle",
        "i",
        "journal",
    ]
    out = run(*GO, lines=lines).out
    for words in "A side path: The Wishing Well", "needs grease", "butter and penny", "You wound":
        assert words in out
    assert "Chapter 9" not in out


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("from: hedge", "from: hege", 'no other place called "hege"; did you mean hedge'),
        ("if: butter", "if: buter", 'the fact "buter"'),
        ("if no wound", "if no wond", 'the fact "wond"'),
        ("gain: penny", "gain: peny", '"peny" under items'),
        ("if you rob greedy-wolf", "if you rob sly-fox", "the fact"),
        ("goal: beat Fang", "goal: ' '", "goal"),
    ],
)
def test_a_name_that_does_not_exist_is_named_with_its_line(home, old, new, cause):
    text = block("docs/chapters.md", "yaml")
    result = run(*GO, own_chapter(home, text.replace(old, new, 1)))
    assert result.status == 2
    assert f"line {text[: text.index(old)].count(chr(10)) + 1}: " in result.err
    assert cause in result.err


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        ("star: [sheep 66]", "star:", 0),
        ("star: [sheep 66]", "deals: [4000000000]", 0),
        ("greedy-wolf, sharp gentle-lamb", "fang, Sharp Daisy", 0),
        ("greedy-wolf, sharp gentle-lamb", "greedy-wolf, ../rex.yaml", 2),
        (OWN[OWN.index("arrive") : OWN.index("tip")], 'arrive: " "\n', 2),
    ],
)
def test_a_chapter_as_people_write_it(home, old, new, status):
    assert run(*GO, own_chapter(home, OWN.replace(old, new)), lines=AUTO[:2]).status == status


def test_a_skill_goes_before_a_name_in_a_flag_too():
    run("play", "--bots", "sharp fang,gentle-lamb", lines=AUTO[:1])
    assert load_table(*unfinished()).lineup.personas[1].bot.skill == "sharp"


@pytest.mark.parametrize(
    ("chapter", "lines", "told", "never"),
    [
        (1, ["ok lets play"], "Round 1", "Your adventure is saved. Deal"),
        (1, ["pick a flower for Gran"], "", "Into your bag"),
        (1, ["play hide and seek"], "You hide.", "Round 1"),
        (1, ["any tips for beating Daisy"], "Remember what you pass", "listens"),
        (1, ["all right Daisy you're on, deal", "yes"], "Round 1", "listens"),
        (1, ["go upstream"], "", "Round 1"),
        (1, ["RAAAAR"], "noise", "did not follow"),
        (1, ["but I won, thats not fair"], "It hurts to lose", "Hooray"),
        (1, ["deal", "travel on"], "unless you skip it", "did not follow"),
        (1, ["who is Bramble"], "A goat", "did not follow"),
        (2, ["give him the bun"], "Currants? No, thank you.", "nobody here needs it"),
        (4, ["", "the thin bag", ""], "toy fishing rod", "Round 1"),
        (5, ["map", "the cave"], "Her key is back at the farm", "It is along the bank"),
    ],
)
def test_a_childs_line_does_what_was_meant(chapter, lines, told, never):
    out = visit("adventure", *["travel on"] * (chapter - 1), *lines).text
    out = out[out.rindex(f"Chapter {chapter}") :]
    assert told in out
    assert never not in out


def test_the_last_step_is_warned_of_and_can_be_put_off():
    out = run(*GO, "8", lines=["travel on", "no", "journal"]).out
    assert ("ends the story" in out, "The end." in out) == (True, False)


def test_a_long_journal_keeps_the_rest_for_more_and_a_side_paths_star_is_listed():
    run(*GO, lines=["quit"])
    own, deeds = (
        journey(),
        [
            d
            for place in load_hills(Home.usual(), print).places.values()
            for name, d in place.deeds.items()
            if place.wording.deeds[name].recall
        ],
    )
    own.facts += [deed.fact for deed in deeds]
    own.marks["3b-mill"] = STARRED
    own.write(None)
    first, rest = run(*GO, lines=["journal", "tell me more"]).out.split("rest of your deeds.")
    assert ("beside Gran's" in first, "beside Gran's" in rest) == (False, True)
    assert re.search("Mill. Done, with a star", run(*GO, lines=["chapters"]).out)


def test_a_met_goal_comes_first_and_a_bots_win_is_only_a_fact():
    outs = (
        run("adventure", "mill", "--name", f"A{n}", "--seed", n, lines=AUTO[:14]).out
        for n in range(20)
    )
    out = next(out for out in outs if "Most sheep: " in out)
    assert re.search("You have met your goal.* Most sheep: ", out)
    assert " wins, with" not in out


def test_a_faulty_file_with_the_name_of_one_of_our_chapters_leaves_ours_in_place(home):
    (home / "chapters").mkdir()
    (home / "chapters/1-gate.yaml").write_text("title: Mine")
    played = run(*GO)
    assert "1-gate.yaml" in played.err and "Chapter 1: The Garden Gate" in played.out


def test_back_from_a_side_place_leads_to_where_one_came_from():
    out = run(*GO, 2, lines=["travel on", "go to the orchard", "go back"]).out
    assert re.findall(r"Chapter (\d)", out) == ["2", "3", "3"]


def test_an_idea_goes_with_its_own_thing():
    device = visit("look round", 1, "bell", args=GO)
    assert device.text.count("You have an idea") == 1
