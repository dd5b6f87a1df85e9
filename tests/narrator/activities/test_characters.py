import json
import re
import shutil
from hashlib import sha256
from statistics import fmean

import pytest

from engine import Attack, Card, Pass
from engine.chance import Dice
from engine.rules import DEFAULT_RULES
from narrator.activities.game.playing import play_on
from narrator.language.message import Quote
from narrator.language.persona import Persona
from narrator.language.phrasing import filled
from narrator.table.lineup import Lineup, seat_all
from narrator.table.table import deal, load_table
from narrator.telling.banter import Banter
from personalities import choose, load_bot
from personalities.roster import bot_files
from tests.benchmarks.telling import heard_again, ten_games
from tests.support.device import Scripted, session_on
from tests.support.games import AUTO, FIXTURES, after_passing, cards, dealt, finished, run

PLAY = "play", "--name", "Ann", "--seed"
TABLE = seat_all(["Ann"], [load_bot("greedy-wolf"), load_bot("cautious-dog-hoarder")])


class Keeper(Scripted):
    def __init__(self, order):
        super().__init__()
        self._order, self.session = cards(order), session_on(self)

    def read(self, prompt):
        if self.session.question.ask.key != "play.ask-pass":
            return 0
        kept = [draft.passes[0].keep for _, draft in self.session.question.choices]
        return kept.index(min(kept, key=self._order.index))


def evenings(order, seeds):
    said = ""
    for seed in seeds:
        play_on((player := Keeper(order)).session, deal(Lineup(TABLE), seed, DEFAULT_RULES))
        said += player.text
    return said


def test_ten_games_seldom_repeat_a_line():
    for pair in ("greedy-wolf", "cautious-dog-hoarder"), ("sly-fox", "grudging-goat"):
        games = ten_games(pair, first_seed=0)
        assert heard_again(games) <= 0.15
        assert fmean(map(len, games)) >= 4


def test_the_rivalry_counts_older_games_and_is_forgotten_on_request(home):
    assert re.search("I am (Fang|Biscuit)", run(*PLAY, 1).out)
    run("resume", FIXTURES / "format1" / "save.json", lines=AUTO)
    (path,), name = finished(), load_table(finished()[0]).lineup.personas[0].name
    old = {k: v for k, v in json.loads(path.read_text()).items() if k not in ("id", "checksum")}
    for n in range(2):
        (home / "finished" / f"{n}.json").write_text(json.dumps(old))
    game = "play", "--name", name, "--bots", "greedy-wolf", "--seed", 2
    assert re.search(r'^\w+: ".*(3|keep winning)', run(*game).out, re.M)
    run(*game, lines=["forget me", "yes"])
    assert re.search("I am (Fang|Biscuit)", run(*game).out)
    assert "of 3 games" in run("wins").out
    shutil.rmtree(home / "finished")
    assert "No games" in run("wins").out


@pytest.mark.parametrize(
    ("order", "true", "false"),
    [("321wd", "the big sheep", "a wolf|a dog"), ("w12d3", "a wolf", "the big sheep")],
)
def test_a_habit_is_remarked_on_only_while_it_is_true(order, true, false):
    said = evenings(order, range(10))
    assert f"nearly always keep {true}" in said
    assert not re.search(f"nearly always keep ({false})", said)
    evenings(order[::-1], [10, 11])
    asked = run(*PLAY, 1, lines=["ask Fang about me", "ask Biscuit about me"] * 6).out
    assert f"nearly always keep {true}" not in asked


def test_a_third_raid_is_noticed_and_a_boast_is_answered():
    def occasions(hands, seat, target, times, variety=0):
        game = after_passing(*hands.split())
        for _ in range(times):
            game.apply(seat, Attack(target))
        events = game.view(None).events
        end = max(n for n, event in enumerate(events, 1) if hasattr(event, "taken"))
        quotes = Banter(TABLE, variety, lambda quotes, _: next(iter(quotes), None)).after(
            events[:end]
        )
        return tuple((quote.speaker.name, quote.occasion) for quote in quotes)

    assert occasions("www 111 222", 0, 1, 3) == (("Fang", "third-raid"),)
    assert ("Fang", "third-raid") not in occasions("www 111 222", 0, 1, 2)
    exchanges = {occasions("111 w11 222", 1, 2, 1, variety) for variety in range(20)}
    assert (("Fang", "robs"), ("Biscuit", "retorts")) in exchanges


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "ask Fang about Biscuit"),
        ("en", "what does Fang think of Biscuit?"),
        ("en", "Fang, do you like Biscuit?"),
        ("ru", "спроси Клыка про Плюшку"),
        ("ru", "что Клык думает о Плюшке"),
        ("lv", "pajautā Ilknim par Bertu"),
    ],
)
def test_a_bot_is_asked_about_another(language, line):
    (answer,) = TABLE[1].lines(language, "about cautious-dog-hoarder")
    assert answer in run(*PLAY, 1, "--lang", language, lines=[line]).out


def test_a_users_bot_does_the_same_and_its_check_says_what_it_lacks(home):
    (rex := home / "rex.yaml").write_text(
        "name: Rex\ngive: {Dog: Left}\nabout: {Fang: 'Bad {other}!'}\n"
        "says: {meets: Woof hello, leads: 'Woof {mine}-{yours}', trails: 'Woof {mine}-{yours}'}"
    )
    out = run(*PLAY, 1, "--bots", f"{rex},{rex},greedy-wolf", lines=["ask Rex 1 about Fang"]).out
    assert "Bad Fang!" in out
    game = *PLAY, 1, "--bots", f"{rex},{rex}"
    assert "Woof hello" in run(*game, lines=AUTO).out
    assert re.search("Woof (0-1|1-0)", run(*game).out)
    check = run("bots", "check", rex).out
    assert "It passes a dog to its left." in check
    assert "lacks lines under greets, level, streak and your-streak" in check
    assert all("lacks" not in run("bots", "check", id).out for id in bot_files())


def test_passing_habits():
    view = dealt("3wd", "111", "222").view(0)
    for scores, sent_left in ((5, 1, 4), "wd"), ((5, 4, 1), "dw"):
        moves = {
            choose(load_bot("sly-fox"), view._replace(scores=scores), Dice(n)) for n in range(9)
        }
        assert moves == {Pass(Card.SHEEP3, *cards(sent_left))}


def test_a_latvian_bot_is_called_in_the_vocative():
    tom = Persona("Old Tom", load_bot("old-shepherd"))
    quote = Quote(TABLE[1], "robs", tom)
    assert (
        filled("Paldies, {other}! {other} zina.", quote, "lv")
        == "Paldies, Vecais Tom! Vecais Toms zina."
    )


def test_the_released_cast_and_auto_move_as_they_did(tmp_path):
    """The digest was taken with the release of format 1."""
    events = []
    for seed, flags in enumerate(
        json.loads((FIXTURES / "released-games.json").read_text())["games"]
    ):
        run(*PLAY, seed, *flags, "--record", tmp_path / "r", lines=AUTO)
        events.append(json.loads((tmp_path / "r").read_text())["events"])
    expected = json.loads((FIXTURES / "released-games.json").read_text())["sha256"]
    assert sha256(json.dumps(events).encode()).hexdigest() == expected


def test_a_bot_can_be_asked_about_someone_who_is_not_at_the_table(home):
    (rex := home / "rex.yaml").write_text("name: Rex\nabout: {Daisy: 'Sweet {other}!'}")
    out = run(*PLAY, 1, "--bots", f"{rex},greedy-wolf", lines=["ask Rex about Daisy"]).out
    assert "Sweet Daisy!" in out
