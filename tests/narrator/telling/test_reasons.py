"""A reason is true if changing its fact changes the advice or its margin."""

from statistics import fmean

import pytest

from engine import Attack, Card, Game, Pass
from engine.chance import Dice
from engine.view import Known, known_cards
from narrator.language.phrasing import Phrasing
from narrator.table.lineup import filled, seat_all
from narrator.telling import advice
from narrator.telling.reasons import _of_a_raid, reason
from narrator.telling.viewpoint import Viewpoint
from personalities.bot import opinion
from personalities.mind import Prospect, weigh
from personalities.mind.facts import Fact
from personalities.mind.opinion import Opinion
from tests.support.games import ALL_RULES, AUTO, LANGUAGES, after_passing, random_steps, run

PLAY = "play", "--name", "Ann", "--seed", 5


def viewpoint(players):
    return Viewpoint(seat_all(["Ann"], filled([], players - 1)), 0)


def said(messages, language="en"):
    return " ".join(map(Phrasing(language).text, messages))


def lead_of_left(view):
    chances = {p.move: p.chance for p in weigh(view, Dice("apart"), 20_000)}
    return chances[Attack(1)] - chances[Attack(2)]


def decisions(games):
    for seed in range(games):
        for game in random_steps(Game(3 + seed % 3, seed, ALL_RULES[seed % len(ALL_RULES)])):
            if (view := game.view(0)).moves[1:]:
                yield opinion(seed, view)


# A hand is what was kept, what came from the left, and what came from the right.
@pytest.mark.parametrize(
    ("hands", "twin", "words"),
    [
        (
            "w23 221 2d1",
            "w23 221 211",
            "Not Biscuit: you passed her a dog, and it would stop your wolf.",
        ),
        ("w11 113 111", "w11 111 111", "You know that Fang holds a three-sheep card, so"),
        ("w11 222 www", "w11 222 222", "Not Biscuit: there is no card there to take, so"),
    ],
)
def test_a_real_game_without_the_fact_has_a_smaller_margin(hands, twin, words):
    view, other = (after_passing(*text.split()).view(0) for text in (hands, twin))
    hint = said(advice.hint(viewpoint(3), opinion(1, view)))
    assert hint.startswith("Attack Fang.")
    assert words in hint
    assert lead_of_left(view) > lead_of_left(other) + 0.02


def test_the_score_is_a_reason_only_while_it_differs():
    view = after_passing("w22", "222", "222").view(0)
    uneven = opinion(1, view._replace(round=3, scores=(8, 9, 1)))
    assert reason(uneven, uneven.rivals[0]) == (Fact("score", 1, 2), "leader")
    level = opinion(1, view._replace(round=3, scores=(8, 9, 9)))
    assert reason(level, level.rivals[0]) is None
    won = opinion(1, view._replace(round=4, scores=(30, 9, 1)))
    assert "about equal" in said(advice.hint(viewpoint(3), won))


def test_reasons_stand_under_other_dice():
    true = []
    for judged in decisions(9):
        rival = next((rival for rival in judged.rivals if judged.is_worse(rival)), None)
        if rival and (found := reason(judged, rival)):
            effects = Opinion(judged.view, judged.prospects, 7).effects(rival.move, 10_000)
            size = next(effect.size for effect in effects if effect.fact == found.fact)
            true.append(size > 0)
    assert len(true) > 15
    assert fmean(true) > 0.9


def test_every_known_dog_among_the_targets_is_named_and_all_advice_can_be_said():
    dogs = 0
    for judged in decisions(16):
        view, table = judged.view, viewpoint(judged.view.players)
        hint = advice.hint(table, judged)
        others = advice.why(table, judged)
        assert all(said(hint + others, language) for language in LANGUAGES)
        raid = isinstance(judged.best.move, Attack)
        for known in (known for known in known_cards(view) if raid and known.card is Card.DOG):
            name, dogs = table.personas[known.holder].name, dogs + 1
            assert any(name in (text := said([m])) and "dog" in text for m in others), said(others)
    assert dogs > 3


@pytest.mark.parametrize(
    ("language", "line", "words"),
    [
        ("en", "what if I keep the dog", "There is a better move. Keep the three-sheep card,"),
        ("en", "why not keep the three", "That is my choice too."),
        ("en", "why not the dog?", "There is a better move."),
        ("en", "what if I keep the wolf", "You have no wolf."),
        ("en", "what are my chances", "games in 100 from here"),
        ("en", "how likely is it that Fang has a dog", "Fang holds a dog about"),
        ("en", "why", "With the dog, about"),
        ("en", "what if two players tie", "share"),
        ("ru", "а если я оставлю собаку", "Есть ход получше."),
        ("ru", "почему не собаку", "Есть ход получше."),
        ("ru", "какие у меня шансы", "из ста"),
        ("lv", "kas būs, ja es paturēšu suni", "Ir labāks gājiens."),
        ("lv", "kāpēc ne suni", "Ir labāks gājiens."),
        ("lv", "kādas ir manas izredzes", "no simt"),
    ],
)
def test_questions_to_the_coach(language, line, words):
    assert words in run(*PLAY, "--lang", language, lines=[line]).out


def test_why_not_a_target_and_a_hint_for_half_a_pass():
    lines = ["keep wolf, right dog", "why not Biscuit", "hint", "why"]
    out = run("play", "--name", "Ann", "--seed", 7, lines=lines).out
    assert out.count("Not Biscuit: you passed her a dog") == 3
    assert "Keep the dog, and give" in run(*PLAY, lines=["keep dog", "hint"]).out


def test_advice_changes_no_move_of_auto(tmp_path):
    asking = [line for ask in ("hint", "why", "my chances") * 9 for line in (ask, "auto")]
    for name, lines in ("a", AUTO), ("b", asking):
        run(*PLAY, "--record", tmp_path / name, lines=lines)
    assert (tmp_path / "a").read_text() == (tmp_path / "b").read_text()


def test_the_plain_reason_wins_over_the_score():
    view = after_passing("w11", "222", "www").view(0)._replace(round=3, scores=(8, 12, 1))
    judged = opinion(1, view)
    assert reason(judged, judged.rivals[0]).key == "not-empty"


def test_a_dog_is_kept_from_the_leader():
    view = (
        Game(3, 1)
        .view(0)
        ._replace(hand=(Card.WOLF, Card.DOG, Card.SHEEP3), round=3, scores=(8, 9, 1))
    )
    gifts = [Pass(Card.SHEEP3, Card.WOLF, Card.DOG), Pass(Card.SHEEP3, Card.DOG, Card.WOLF)]
    judged = Opinion(view, [Prospect(move, 0.5 - n / 10, 3) for n, move in enumerate(gifts)], 1)
    judged.reasons = lambda _: [Fact("score", 1, 2)]
    told = said(advice.against(viewpoint(3), judged, judged.prospects[1]))
    assert "Fang has 8 sheep more than Biscuit, and a dog there" in told


@pytest.mark.parametrize(("known", "key"), [(0, "thin"), (1, None)])
def test_a_thin_hand_is_a_reason_only_if_it_has_fewer_unknown_cards(monkeypatch, known, key):
    view = after_passing("w11", "w22", "112").view(0)
    cards = [Known(2, Card.SHEEP1, "passed", True)] * known
    monkeypatch.setattr("narrator.telling.reasons.known_cards", lambda _: cards)
    assert _of_a_raid(view, Fact("thin", 1, 2), 1, 2) == key
