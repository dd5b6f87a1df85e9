from collections import Counter

import pytest

from engine import Attack, Card, Game, Pass
from engine.chance import Dice
from engine.events import Dealt, Passed
from narrator.activities.workshop.simulate import Tally
from narrator.telling.past import only
from personalities.bot import choose
from personalities.roster import bot_files, cast_lists, load_bot
from tests.support.games import (
    ALL_RULES,
    FIXTURES,
    after_passing,
    cards,
    dealt,
    play_out,
    random_steps,
)


def baseline(name):
    return load_bot(str(FIXTURES / "baselines" / f"{name}.yaml"))


def choices(bot, view):
    return {choose(bot, view, Dice(n)) for n in range(40)}


def test_lists_are_followed_exactly_and_the_rest_is_random():
    view = dealt("d12", "111", "222").view(0)
    assert choices(baseline("wolfish"), view) == {Pass(*cards("2d1")), Pass(*cards("21d"))}
    assert choices(baseline("random"), view) == set(view.moves)
    view = after_passing("w11", "www", "w22", "123", wolves_attack="may").view(0)
    assert choices(baseline("wolfish"), view) == {Attack(2), Attack(3)}
    assert choices(baseline("keeper"), view) == {Attack(3)}
    assert choices(baseline("random"), view) == {Attack(1), Attack(2), Attack(3)}


def test_its_dog_chooses_by_keep():
    game = after_passing("wd3", "d11", "222", dog_takes="chosen")
    game.apply(0, Attack(1))
    assert [m.card for m in choices(baseline("doggish"), game.view(1))] == [Card.DOG]
    assert [m.card for m in choices(baseline("keeper"), game.view(1))] == [Card.SHEEP3]


@pytest.mark.parametrize("skill", ["gentle", "easy", "sharp"])
@pytest.mark.parametrize(("id", "card"), [("greedy-wolf", "wolf"), ("cautious-dog-hoarder", "dog")])
def test_character_holds_at_any_skill(id, card, skill):
    bots, kept = [load_bot(id).at_skill(skill), baseline("random"), baseline("random")], []
    for seed in range(8):
        events = play_out(Game(3, seed), bots).view(0).events
        rounds = zip(only(Dealt, events), only(Passed, events), strict=True)
        kept += [passed.keep for deal, passed in rounds if card in deal.hands[0]]
    assert set(kept) == {card}


def test_the_goat_goes_for_whoever_robbed_him():
    game = after_passing("w11", "222", "w12", first=2)
    game.apply(2, Attack(0))
    assert choices(load_bot("grudging-goat"), game.view(0)) == {Attack(2)}


def test_the_magpie_gambles_only_when_behind():
    kept = Counter()
    for seed in range(30):
        for game in random_steps(Game(3, seed)):
            view = game.view(0)
            if view.moves and Card.WOLF in view.hand and any(c.sheep for c in view.hand):
                move = choose(load_bot("gambling-magpie"), view, Dice(seed))
                kept[view.scores[0] < max(view.scores), move.keep == Card.WOLF] += 1
    assert kept.keys() == {(True, True), (False, False)}


def test_the_whole_cast_plays_under_every_house_rule_and_sounds_different():
    bots = [load_bot(id) for id in cast_lists()["seats"]]
    assert {bot.id for bot in bots} == bot_files().keys()
    assert len({bot.pitch for bot in bots} | {0}) == len(bots) + 1
    for n, rules in enumerate(ALL_RULES):
        assert play_out(Game(5, n, rules), (bots * 2)[n % 7 :][:5]).over


def test_a_tie_is_split():
    tally = Tally(3)
    tally.add([5, 5, 1])
    tally.add([1, 2, 3])
    assert [tally.share(seat) for seat in range(3)] == [0.25, 0.25, 0.5]
    assert tally.interval(2) == pytest.approx((0.0945, 0.9055), abs=1e-4)
