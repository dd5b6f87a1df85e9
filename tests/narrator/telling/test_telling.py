import json
import re
from collections import Counter

import pytest

from engine import Attack, Game
from engine.cards import sheep_in
from engine.events import Attacked, Called, Challenged, Counted, Dealt, Ended, Passed, Swapped
from engine.rules import DEFAULT_RULES
from engine.view import gifts_to, known_cards
from narrator.activities.game.playing import play_on
from narrator.language.catalogue import counted
from narrator.language.message import Msg
from narrator.language.persona import Persona
from narrator.language.phrasing import Phrasing
from narrator.table.lineup import Lineup, filled, seat_all
from narrator.table.table import deal
from narrator.telling.colour import colour
from narrator.telling.facts import facts
from narrator.telling.past import held, only
from narrator.telling.private_answers import recap
from narrator.telling.story import Story
from narrator.telling.viewpoint import Query, Viewpoint
from personalities.roster import bot_files, load_bot
from tests.benchmarks.telling import listen, repeats, words_a_move
from tests.support.device import scripted, visit
from tests.support.games import AUTO, LANGUAGES, after_passing, random_game, random_steps, run

SEATS = [Persona(name) for name in ("Anna", "Bo", "Cy", "Di", "Ed")]


def text(messages, language="en", detail="full"):
    return " ".join(s.text for m in messages for s in Phrasing(language, detail).sentences(m))


def must_mention(event, detail):
    """The names, cards and numbers of an event, as seat 0 sees it."""

    def card(card):
        return (
            card
            if not card.sheep
            else f"{card.sheep}-sheep"
            if detail == "braille"
            else f"{['one', 'two', 'three'][card.sheep - 1]}-sheep"
        )

    def names(*seats):
        return [SEATS[seat].name if seat else "you" for seat in seats if seat is not None]

    match event:
        case Dealt():
            return [f"round {event.round}", *names(event.first), *map(card, event.hands[0])]
        case Passed():
            return [*map(card, event[1:])]
        case Swapped():
            return [*map(card, gifts_to(0, event))]
        case Called():
            return ["wol", *names(*(seat for seat, n in enumerate(event.wolves) if n))]
        case Challenged():
            return ["dog", *names(event.seat, event.target)]
        case Attacked(card=taken):
            return [
                *names(event.seat if event.target is None else event.target),
                *([card(taken)] if taken else []),
            ]
        case Counted():
            return [f"{score or 'no'} sheep" for score in event.scores]
        case Ended():
            return names(*event.winners)


@pytest.mark.parametrize("detail", ["full", "brief", "braille"])
def test_each_level_of_detail_tells_every_event(detail):
    for seed in range(40):
        view = random_game(seed).view(0)
        story = Story(Viewpoint(SEATS[: view.players], 0), seed)
        for n, event in enumerate(view.events):
            told = text([m for p in story.paragraphs(view, n, n + 1) for m in p], detail=detail)
            assert all(word.lower() in told.lower() for word in must_mention(event, detail)), told


def test_the_narrator_is_brisk_and_rarely_repeats_itself():
    games = [listen(seed) for seed in range(12)]
    assert words_a_move(games) <= 60  # These twelve are wordier than the benchmark's 200.
    assert words_a_move([listen(seed, brief=True) for seed in range(12)]) <= 33
    assert max(repeats(sentences) for sentences, _ in games) <= 0.1


def test_the_narrator_notices_things():
    def remark(hands, *attacks):
        game = after_passing(*hands)
        for seat, target in attacks:
            game.apply(seat, Attack(target))
        events = game.view(0).events
        end = max(n for n, e in enumerate(events, 1) if isinstance(e, Attacked | Called))
        return [message.key for message in colour(Viewpoint(SEATS[:3], 0), events[:end])]

    assert remark(["111", "222", "111"]) == ["colour.quiet-night"]
    assert remark(["w11", "www", "222"], (0, 1)) == ["colour.wasted"]
    assert remark(["w22", "w22", "w11"], (0, 1), (1, 0)) == ["colour.stolen-back"]
    assert remark(["111", "w22", "w22"], (1, 2), (2, 1)) == ["colour.revenge"]
    assert remark(["111", "w22", "w22"], (1, 2), (2, 0)) == []


def test_a_cue_comes_from_the_neighbours_side():
    for seat, side in (1, -1), (2, 0), (3, 1):
        game = after_passing(*("w11" if s == seat else "122" for s in range(4)))
        game.apply(seat, Attack(0))
        assert facts(Viewpoint(SEATS[:4], 0), game.view(0).events[:5])[0].cue == ("wolf", side)


def test_what_is_remembered_as_sure_is_true():
    checked = 0
    for seed in range(80):
        for game in random_steps(random_game(seed).rewound(0)):
            view = game.view(0)
            if any(isinstance(e, Called) for e in view.this_round) and view.phase == "attack":
                assert sorted(held(0, view.events)) == sorted(view.hand)
                for seat, card, _, sure in known_cards(view):
                    assert not sure or card in game.view(seat).hand
                    checked += sure
    assert checked > 200


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_changes_no_game_and_braille_lines_fit(language, tmp_path):
    asking = ["help", "help questions", "hint", "look", "rules", "why", "count sheep", "settings"]
    records = []
    for n, flags in enumerate([["--lang", "en"], ["--lang", language, "--braille"]]):
        lines = [line for question in asking * 2 * n for line in (question, "auto")] + AUTO
        out = run(
            "play", "--players", 5, "--seed", 2, "--record", tmp_path / "r", *flags, lines=lines
        ).out
        records.append(json.loads((tmp_path / "r").read_text("utf-8"))["events"])
    assert records[0] == records[1]
    assert max(map(len, out.splitlines())) <= 40
    assert language != "ru" or not re.search(
        "[a-z]{3}", out.replace("SwipSheep", "").replace("Enter", "")
    )


def test_numbers_agree_with_their_nouns():
    assert counted("ru", 21, "sheep") in ("21 барашек", "двадцать один барашек")
    assert counted("ru", 2, "cards") == "две карточки"
    assert counted("lv", 2, "sheep") == "divas aitiņas"


@pytest.mark.parametrize("language", ["ru", "lv"])
def test_built_in_names_decline_and_typed_names_do_not(language):
    anna, wolf, farmer = seat_all(
        ["Zoe"], [load_bot("greedy-wolf"), load_bot("cautious-dog-hoarder")]
    )
    declined = {name for seat in (wolf, farmer) for name in seat.wording(language).forms.values()}
    said = text([Msg("story.raid-unseen", who=wolf, other=farmer)], language)
    assert any(name in said for name in declined)
    assert re.search(r"\bZoe\b", text([Msg("story.raid-unseen", who=wolf, other=anna)], language))


def test_a_bot_with_lines_in_one_language_plays_silently_in_another(tmp_path):
    (tmp_path / "b.yaml").write_text("name: Bob\nsays: {chat: Hello there}")
    args, lines = ("play", "--bots", tmp_path / "b.yaml"), ["talk to bob", *AUTO]
    assert "Hello there" in run(*args, lines=lines).out
    assert "Hello" not in run(*args, "--lang", "ru", lines=lines).out


@pytest.mark.parametrize("language", ["en", "ru", "lv"])
def test_a_recap_is_under_forty_words(language):
    cast = [Persona(bot.name, bot) for bot in map(load_bot, ["old-shepherd", *bot_files()])]
    for seed in range(60):
        players = 3 + seed % 3
        viewpoint = Viewpoint([Persona("Anna"), *cast[: players - 1]], 0)
        for game in random_steps(Game(players, seed)):
            told = recap(viewpoint, game.view(0), Query("recap"))
            assert 4 < len(" ".join(map(Phrasing(language).text, told)).split()) < 40


def test_a_closing_remark_is_rare():
    endings = [random_game(seed).view(0) for seed in range(100)]
    remarks = [colour(Viewpoint(SEATS[: view.players], 0), view.events) for view in endings]
    keys = Counter(message.key.removesuffix("-you") for told in remarks for message in told)
    assert max(map(len, remarks)) == 1
    assert max(keys.values()) <= 20


def test_refrains_follow_a_child_from_the_lessons_until_they_are_turned_off():
    def refrains(*lines):
        out = visit(*lines, "auto", "auto", "auto", args=["play", "--name", "Mia", "--seed", "3"])
        return [
            bool(re.search(words, out.text)) for words in ("2 sheep.\\s3 sheep", "wolves[ a-z]*\\?")
        ]

    assert not any(refrains())
    visit(args=["learn", "--name", "Mia"])
    assert all(refrains())
    assert not any(refrains("stop counting"))
    visit(args=["learn", "--name", "Mia"])
    assert not any(refrains())


def gentle_game(seed):
    session = scripted([0] * 60)
    bots = [bot.at_skill("gentle") for bot in filled([], 2)]
    play_on(session, table := deal(Lineup(seat_all(["Ann"], bots)), seed, DEFAULT_RULES))
    return session.device.text, table.view(None), bots


def test_at_a_gentle_table_nobody_gloats_and_a_loser_hears_one_true_thing():
    losses = 0
    for text, view, bots in map(gentle_game, range(12)):
        lost = view.scores[0] < max(view.scores)
        assert text.count("Well played, Ann!") == lost
        losses += lost
        assert not [line for bot in bots for line in bot.wording.says["wins"] if line in text]
        hauls = [[*map(sheep_in, count.hands)] for count in only(Counted, view.events)]
        for round in re.findall(r"In round (\d), you got the most", text):
            own, *others = hauls[int(round) - 1]
            assert own > max(others)
    assert losses > 2
