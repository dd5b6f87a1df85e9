"""Lines that lean on what has just been said, and lines that must not be taken for another."""

import json
from itertools import chain

import pytest

from narrator.app.program import run as run_program
from narrator.understanding.exact import activity_in
from narrator.understanding.line import Line
from personalities.roster import load_bot
from tests.support.device import Home, Jobs, Scripted, run, visit
from tests.support.games import unfinished

GAME = "play --name Maya --players 4 --seed 431"
PLACE = "adventure --name Ann --seed 1"
# The language, the activity, the lines, and what the last one brings about.
STORIES = f"""
en | {GAME} | maybe keep the wolf / absolutely | Which is for Fang
en | {GAME} | maybe keep the wolf / that's correct | Which is for Fang
en | {GAME} | maybe keep the wolf / not right now | Which do you keep?
ru | {GAME} | может оставлю волка / конечно | Клыку
lv | {GAME} | varbūt paturēšu vilku / protams | Ilknim
en | {GAME} | hint / I like your plan let's follow it | Keep the three-sheep card, and pass
en | {GAME} | he doesn't want to give any away | It is only pretend
en | {GAME} | I am scared of the wolf | It is only pretend
ru | {GAME} | я боюсь волка | понарошку
en | {GAME} | these bots are too easy | a harder one?
en | {GAME} | scores and what is the moon made of | The part I missed was "what is the moon made of"
en | {GAME} | how many moons does mars have | I did not follow that.
en | league --name Ann | next game | Round 1
ru | league --name Ann | следующая игра | Что оставишь себе?
lv | league --name Ann | nākamā spēle | raunds
en | learn 1 --name Ann | pick / never mind | Lesson 1
ru | learn 1 --name Ann | выбрать урок / отмена | Урок первый
en | learn 1 --name Ann | pick / let me redo the second one | Lesson 2
en | practice dog --name Ann --seed 2 | auto / theme / go back | next
en | {PLACE} | look at the butter / take it | Into your bag it goes: butter.
ru | {PLACE} | посмотреть на масло / возьми его | в сумке есть масло
lv | {PLACE} | apskati sviestu / paņem to | somā ir sviests
en | {PLACE} | take all | Into your bag it goes: butter.
en | {PLACE} | take the butter and the bell | It belongs here
en | {PLACE} | deal / who is Bramble | A goat
en | {PLACE} | deal / I am Leo | change player?
en | {PLACE} | deal / ok lets play | Round 1 of 4
"""


@pytest.mark.parametrize("row", STORIES.strip().splitlines())
def test_the_last_line_gets_its_own_reply(row):
    language, activity, lines, reply = row.split(" | ")
    device, heard = None, []

    def typing():
        *first, last = lines.split(" / ")
        yield from first
        heard.append(len(device.text))
        yield last

    device = Scripted(typing(), interactive=True, mode="reader", language=language)
    run(device, Home.usual(), Jobs(), activity.split())
    assert reply in device.text[heard[0] :]


@pytest.mark.parametrize(
    ("language", "hint", "assent"),
    [("en", "hint", "ok do that"), ("ru", "подсказка", "да"), ("lv", "padoms", "dari tā")],
)
def test_a_listed_yes_makes_the_advised_move_and_it_counts_as_helped(language, hint, assent):
    visit(hint, assent, args=[*GAME.split(), "--lang", language])
    save = json.loads(unfinished()[0].read_text("utf-8"))
    (mine, *_) = (event for event in save["events"] if event.get("seat") == 0)
    assert (mine["keep"], mine["left"], bool(save["helped"])) == ("sheep3", "wolf", True)


def test_what_a_line_takes_back_is_not_done():
    line = "brief on, actually, scores"
    assert not visit(line, args=("play", "--name", "Mia", "--seed", 3)).settings.brief


@pytest.mark.parametrize("activity", ["adventure", "league"])
def test_to_play_an_activity_names_that_activity(activity):
    assert activity_in(Line(f"play the {activity}", "en")) == activity


def test_an_offered_entry_stands_through_a_question():
    lines = ["", "guide", "", "", "1", "0", "0", "", "4", "5", "3", "no wait, Al had 2"]
    table = "table", "--name", "Al", "--name", "Bo", "--name", "Cy"
    assert "Al has 2 sheep" in visit(*lines, "who is winning", "yes", "scores", args=table).text


def test_the_arrows_offer_no_move_at_a_yes_or_no():
    device = visit("lessons", args=("play", "--name", "Mia", "--seed", 3))
    assert [choice.text for choice in device.prompt.choices][:3] == ["yes", "no", "say it again"]


@pytest.mark.parametrize("line", ["tell me about Russet", "who is Russet", "tell me about the fox"])
def test_a_character_who_is_not_at_the_table_is_described(line):
    told = visit(line, args=("play", "--name", "Mia", "--seed", 3)).text
    assert load_bot("sly-fox").wording.description in told


def test_in_a_review_the_choice_can_be_questioned():
    def lines():
        while "rematch" not in device.prompt.choices[0].text:
            yield 0
        yield from ("review", "hand", "why")

    device = Scripted(chain([0], lines()), interactive=True, mode="reader")
    run_program(device, Home.usual(), Jobs(), ["play", "--name", "Mia", "--seed", "3"])
    told = device.text.partition("Next, try again, or stop?")[2]
    assert "You hold a wolf, another wolf and a three-sheep card." in told
    assert "in 100" in told and "explains" not in told and "game is over" not in told


def test_why_in_a_puzzle_is_about_the_puzzle():
    told = visit("why", args=("practice", "last", "--name", "Mia", "--seed", 1)).text
    assert "in 100" in told and "explains" not in told
