"""Each kind of line that people use, at a real prompt."""

import re

import pytest

from narrator.language.message import Quote
from narrator.language.persona import Persona
from narrator.language.phrasing import filled
from personalities.roster import loadable_bots
from tests.benchmarks.understanding import at_prompt, judge
from tests.support.device import visit
from tests.support.games import LANGUAGES
from tests.support.guests import Wire

GAME = "play --name Maya --players 4 --seed 431"
AT_ONCE = """
en attack | the one that's last | attack Bramble
en attack | whoever passed me the wolf | attack Fang
en attack | the grumpy one | attack Bramble
en attack | attack the wolf | attack Fang
en attack | Biscuit, you are a meanie | nothing
en puzzle | everyone but Biscuit | attack Penny
en keep | the one with lots of sheepies | keep 3
en keep | keep keep the the wolf | keep wolf
en keep | the wolf's mine | keep wolf
en keep | stop talking | ask hush
en keep | could you make the text bigger for Granny | ask bigger
en keep | go back to the menu | go menu
en menu | I want to play the fox and the owl | challenge Russet Hoot
en menu | play Old Tom | challenge Old Tom
en menu | the same deals as before | nothing
en table | me and my mum | seats Maya Mum +
en keep | keep the best | ask hint
en name | oh hello there I'm Rosie | name Rosie
en lesson | one and two and one makes four | choose 4
en sheep | 2 and 2 and 1 | Granny sheep 5
en sheep | a three and a two so five | Granny sheep 5
en guest | tell Leo to hurry up | chat
en guest | Say: thanks! | chat
en guest | has Leo got a dog | ask holds Leo
ru attack | на козла | attack Bramble
ru guest | скажи удачи | chat
lv menu | gribu spēlēt pret lapsu | challenge Russet
"""
OFFERED = """
en played | yes we had a go on Sunday | choose yes
en attack | Fang, he only has one card | attack Fang
en keep | I'd like to stop now | ask quit
ru attack | Клык, у него мало карточек | attack Fang
lv attack | Ilknim, viņam ir daudz aitiņu | attack Fang
"""
ANSWERS = """
en | am I ahead of Fang | No. Fang has 7
en | is Fang ahead of me | Yes.
en | am I last | Yes.
en | is this the last round | No.
en | did Fang rob me | Yes.
en | did Bramble rob me? | No. Bramble has made no such raid.
en | did I give Bramble a dog | Yes.
en | does Biscuit have any cards | Yes.
en | can I keep two cards | No.
en | does the dog die | No.
en | is a tie possible | Yes.
en | who attacked whom last round | Back in round 1: Fang took a three
en | what did I pass in round one | Back in round 1: You passed Fang a wolf.
en | what was my hand in round 1 | Back in round 1: You were dealt
en | what did I pass in round 3 | That round has not
en | what was my last move | You kept a wolf.
en | who kept a dog | You kept a wolf. What the others kept is hidden.
en | did anyone keep a wolf | You kept a wolf. What the others kept is hidden.
en | what did the others keep | You kept a wolf. What the others kept is hidden.
ru | кто-нибудь оставил волка | Себе ты оставляешь волка. Что оставили себе остальные
lv | kurš atstāja vilku | Tu paturēji vilku. Ko paturēja pārējie
en | what did Fang say | Fang: "
en | why did Biscuit keep the dog | Biscuit explains a move from round 1. I kept
en | why did Fang attack me | Fang explains a move from round 1. I attacked you.
en | Leo is crying because Granny took his three | It hurts
en | can we play with just two | The game needs three
ru | я впереди Клыка? | Нет.
ru | можно оставить две карточки? | Нет.
lv | vai es esmu priekšā Ilknim? | Nē.
"""


def rows(table):
    return [row.split(" | ") for row in table.strip().splitlines()]


def replies(*lines, game=GAME, **settings):
    return visit(*lines, args=game.split(), **settings).text.splitlines()


@pytest.mark.parametrize(("where", "line", "means"), rows(AT_ONCE) + rows(OFFERED))
def test_it_is_taken_at_once_or_offered_if_a_part_was_not_read(where, line, means):
    language, prompt = where.split()
    heard = []
    at_prompt(prompt, language, lambda session: heard.append(judge(session, line, means)))
    assert heard[0].verdict == ("offered rightly" if line in OFFERED else "at once"), heard


@pytest.mark.parametrize(("language", "line", "start"), rows(ANSWERS))
def test_the_answer_comes_first(language, line, start):
    *_, answer, _question, _goodbye = replies("auto", "auto", line, language=language)
    assert answer.startswith(start)


def test_a_rule_is_short_and_more_has_the_rest_and_its_source():
    said = "".join(replies("what does a dog do", "more")[-5:]).split("Which do you keep?")
    assert ("editions" in said[0], "editions" in said[1], len(said[0].split()) < 30) == (
        False,
        True,
        True,
    )


def test_each_oops_mends_the_next_slip_and_a_doubtful_one_is_only_offered():
    lines = "keep hgo, give Fang the rjtee", "oops dog", "oops three"
    offer = replies(*lines, game="play --name Maya --seed 5")[-2]
    assert offer == "Keep the dog, and pass the three-sheep card to Fang?"
    assert "the one-sheep card or the three" in replies("kxxp wolf", "oops keep")[-2]


def test_one_each_sends_both_wolves():
    games = (f"play --name Maya --seed {seed}" for seed in range(200))
    game = next(
        each
        for each in games
        if re.search("Wolves:.*you with 2", "".join(replies("auto", game=each)))
    )
    assert replies("auto", "one each", game=game)[-2].endswith("keep?")


def test_two_people_with_real_cards_are_offered_a_teddy():
    said = "".join(replies("Ann and Bo", "yes", "", "", game="table"))
    assert "Ann, Bo and Teddy" in said


def test_a_guided_game_ends_with_praise_and_the_adventure():
    said = "".join(replies(*["auto"] * 14, game="learn 8 --name Maya --seed 3"))
    assert re.search("Well done!.*Chapter 1", said)


def test_words_for_a_person_reach_them(evening):
    host = evening.host("--name", "Anna", "--seed", 3)
    (bo := Wire(evening.port)).turn(idle=False)
    for line in "hello Anna", "well played":
        assert bo.say(line).startswith("Said.")
        host.type("hand")
        host.expect(f"Bo says: {line}")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("number", [0, 1, 2, 21])
def test_no_word_of_a_bot_has_to_agree_with_a_number(language, number):
    counted = r"\d+ (wins?|games?|times?|побед|игр|раз|uzvar|spēl|reiz)"
    untrue = "just stolen|только что (стащил|украл)|tikko nozag"
    for bot in loadable_bots(None):
        who = Persona(bot.name, bot)
        for occasion in who.words_in(language).says:
            for line in who.lines(language, occasion):
                said = filled(
                    line, Quote(who, occasion, Persona("Ann"), (number, number)), language
                )
                assert not re.search(f"{counted}|{untrue}|[{{}}]", said), said


def test_what_i_kept_says_nothing_of_the_others():
    assert replies("auto", "auto", "what did I keep")[-3] == "You kept a wolf."
