from collections.abc import Iterator
from itertools import islice, product
from random import Random
from statistics import fmean

import pytest

from engine import Attack, Card, Game, HouseRules, Pass, Take, View
from engine.chance import Chance, Dice
from engine.events import Attacked, Challenged, Counted, Dealt, Passed
from engine.moves import Phase
from engine.rules import DEFAULT_RULES, DOG_TAKES, WOLVES_ATTACK, clockwise_from
from personalities.mind import LIGHT_EFFORT, weigh
from personalities.mind.beliefs import beliefs_about_opponents, possible_passes
from personalities.mind.guesses import guess_positions
from personalities.mind.position import CODES, Position, coded
from personalities.mind.styles import NEXT_DOOR

WOLF, DOG, ONE, TWO, THREE = Card
ALL_RULES = [
    HouseRules(*rules) for rules in product([(10, 8, 4), (0, 0, 22)], DOG_TAKES, WOLVES_ATTACK)
]
every_game = pytest.mark.parametrize(("players", "rules"), list(product((3, 4, 5), ALL_RULES)))


def random_play(game: Game) -> Iterator[View]:
    """Play to the end, showing the mover's view before each move."""
    dice = Dice(game.seed, "test")
    while not game.over:
        view = game.view(game.waiting[0])
        yield view
        game.apply(view.me, dice.choice(view.moves))


def rounds_of(events: list) -> list[list]:
    starts = [i for i, event in enumerate(events) if isinstance(event, Dealt)]
    return [events[a:b] for a, b in zip(starts, [*starts[1:], len(events)], strict=True)]


def passes_in(events: list) -> list[tuple[int, ...]]:
    return [coded(event[1:]) for event in sorted(e for e in events if isinstance(e, Passed))]


def arranged(*rounds: tuple, rules: HouseRules = DEFAULT_RULES, first: int = 0) -> Game:
    """A game in which the seats hold these hands after each round's swap."""
    deals = [swapped_back(hands) for hands in rounds]
    game = Game(len(rounds[0]), Chance(0, deals), rules, first)
    for deal in deals:
        for seat, hand in enumerate(deal):
            game.apply(seat, Pass(*hand))
    return game


def swapped_back(hands: tuple) -> tuple:
    """The deal that leads to `hands` if each seat passes its cards as (keep, left, right)."""
    n = len(hands)
    return tuple((hands[s][0], hands[(s + 1) % n][2], hands[s - 1][1]) for s in range(n))


@every_game
def test_the_compact_table_follows_the_engine(players: int, rules: HouseRules) -> None:
    chosen = rules.dog_takes == "chosen"
    for seed in range(20):
        game, dice = Game(players, seed, rules, seed % players), Dice(seed)
        while not game.over:
            seat = game.waiting[0]
            move = dice.choice(moves := game.legal_moves(seat))
            if isinstance(move, Take):  # The table takes the most sheep.
                move = max(moves, key=lambda take: take.card.sheep)
            game.apply(seat, move)
        scores = [0] * players
        for events in rounds_of(game.events):
            table = Position.after_swap(passes_in(events), clockwise_from(events[0].first, players))
            attacks = [event for event in events if isinstance(event, Attacked)]
            assert table.wolves == [attack.seat for attack in attacks]
            for attack in attacks:
                if attack.target is not None:
                    luck = 0.0
                    if attack.theft and not (attack.dog and chosen):
                        loot = table.hands[attack.theft[1]]
                        luck = (loot.index(CODES[attack.card]) + 0.5) / len(loot)
                    table.attack(attack.seat, attack.target, luck, chosen)
            (counted,) = (event for event in events if isinstance(event, Counted))
            assert list(map(sorted, table.hands)) == [sorted(coded(h)) for h in counted.hands]
            scores = list(map(sum, table.hands, scores))
            assert tuple(scores) == counted.scores


@every_game
def test_it_weighs_every_legal_move_best_first(players: int, rules: HouseRules) -> None:
    for view in random_play(Game(players, 1, rules)):
        prospects = weigh(view, Dice(view.decision), LIGHT_EFFORT)
        assert sorted(map(repr, view.moves)) == sorted(repr(p.move) for p in prospects)
        chances = [prospect.chance for prospect in prospects]
        assert chances == sorted(chances, reverse=True)
        assert all(0 <= p.chance <= 1 and p.sheep >= 0 for p in prospects)


@every_game
@pytest.mark.parametrize("tries", [0, 200])
def test_guesses_agree_with_the_view(players: int, rules: HouseRules, tries: int) -> None:
    for view in random_play(Game(players, 2, rules)):
        if view.phase is Phase.PASS:
            continue
        guesses = guess_positions(view, beliefs_about_opponents(view), Random(0).random, tries)
        for guess, weight in islice(guesses, 5):
            table = guess.copy()
            if isinstance(last := view.events[-1], Challenged):
                table.play_dog(view.me)
                assert sorted(table.hands[last.seat]) == sorted(coded(last.hand))
            assert weight > 0
            assert sorted(table.hands[view.me]) == sorted(coded(view.hand))
            assert tuple(map(len, table.hands)) == view.hand_sizes
            assert tuple(map(table.wolves.count, range(players))) == view.wolves


@every_game
def test_hindsight_includes_what_really_happened(players: int, rules: HouseRules) -> None:
    for seed in range(5):
        game = Game(players, seed, rules)
        list(random_play(game))
        seen = rounds_of(list(game.view(0).events))
        for events, true_events in zip(seen, rounds_of(game.events), strict=True):
            assert passes_in(true_events) in [passes for passes, _ in possible_passes(events)]


def test_the_same_view_and_dice_give_the_same_answer() -> None:
    views = list(islice(random_play(Game(4, 3)), 12))
    answers = [weigh(view, Dice("same"), 300) for view in views]
    assert [weigh(view, Dice("same"), 300) for view in reversed(views)] == answers[::-1]


def test_it_weighs_only_the_moves_asked_for() -> None:
    view = Game(3, 0).view(0)
    for moves in view.moves[:1], view.moves[1:]:
        assert {prospect.move for prospect in weigh(view, Dice(0), moves=moves)} == set(moves)


def test_it_learns_that_an_opponent_keeps_wolves_and_raids_next_door() -> None:
    keeps, aims = [], []
    for seed in range(20):
        game, dice = Game(3, seed), Dice(seed)
        while game.view(0).round < 4:
            seat = game.waiting[0]
            moves = game.legal_moves(seat)
            habit = [m for m in moves if seat == 1 and m[0] in (WOLF, 2)]
            game.apply(seat, dice.choice(habit or moves))
        readings = beliefs_about_opponents(game.view(0))
        wolf_kept = coded([WOLF, THREE, TWO])
        keeps.append(readings[1].leanings[wolf_kept] - readings[2].leanings[wolf_kept])
        aims.append(readings[1].aims[NEXT_DOOR] - readings[2].aims[NEXT_DOOR])
    assert fmean(keeps) > 0.5
    assert fmean(aims) > 0.1


def test_it_beats_random_players() -> None:
    shares = []
    for seed in range(120):
        game = Game(3, seed, first=seed % 3)
        while not game.over:
            view = game.view(game.waiting[0])
            dice = Dice(seed, view.me, view.decision)
            move = dice.choice(view.moves) if view.me else weigh(view, dice, LIGHT_EFFORT)[0].move
            game.apply(view.me, move)
        winners = game.events[-1].winners
        shares.append((0 in winners) / len(winners))
    assert fmean(shares) > 0.48  # A fair share is a third.


def test_it_robs_the_leader_though_the_richer_prize_is_elsewhere() -> None:
    game = arranged(
        ((TWO,) * 3, (THREE,) * 3, (DOG, DOG, ONE), (ONE, ONE, DOG), (ONE, ONE, DOG)),
        (
            (WOLF, ONE, ONE),
            (WOLF, WOLF, TWO),
            (DOG, DOG, ONE),
            (DOG, ONE, TWO),
            (WOLF, THREE, WOLF),
        ),
        rules=HouseRules(wolves_attack="may"),
    )
    while game.waiting != (0,):
        game.apply(game.waiting[0], Attack(None))
    # The game's last wolf, at 8 sheep to 11: the leader's 2 wins, and the 3 next door only ties.
    best, second, *_ = weigh(game.view(0), Dice(0))
    assert best == (Attack(1), pytest.approx(1), pytest.approx(4))
    assert second == (Attack(4), pytest.approx(0.5), pytest.approx(5))


def test_it_rests_a_wolf_rather_than_meet_the_dogs_that_it_passed() -> None:
    hands = ((THREE, THREE, WOLF), (ONE, ONE, DOG), (ONE, DOG, ONE))
    game = arranged(hands, rules=HouseRules(wolves_attack="may"))
    assert weigh(game.view(0), Dice(0))[0].move == Attack(None)
