import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Game, Player, Problem, Record
from narrator.table.saved_game import from_save, to_save
from tests.support.games import ALL_RULES, FIXTURES, random_game, random_steps


def data_of(game):
    players = tuple(Player(f"P{n}") for n in range(game.players))
    return json.loads(json.dumps(Record(players, game).to_data()))


def test_a_game_is_rebuilt_from_its_events_alone_at_every_step():
    for seed in range(24):
        for game in random_steps(Game(3 + seed % 3, seed, ALL_RULES[seed % 8], first=seed % 2)):
            rebuilt = Record.from_data(data_of(game) | {"seed": 999}).game
            assert rebuilt.events == game.events
            assert rebuilt.view(0) == game.view(0)


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        (lambda data: data.update(format=2), "newer-format"),
        (lambda data: data.update(events=[]), "not-a-record"),
        (lambda data: data["events"][-1].update(winners=[0, 1, 2]), "impossible-event"),
        (lambda data: data["events"].pop(1), "impossible-event"),
        (lambda data: data["events"].append(data["events"][1]), "impossible-event"),
        (lambda data: data["events"][0].update(hands=[["dog"] * 3] * 3), "impossible-deal"),
    ],
)
def test_an_edited_record_is_refused(edit, code):
    data = data_of(random_game(0))
    edit(data)
    with pytest.raises(Problem, match=code):
        Record.from_data(data)


WORDS = st.sampled_from(["wolf", "dog", "sheep1", "deal", "pass", "attack", "count", "name", "1"])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 6) | st.floats() | WORDS | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=5,
)


@given(st.lists(st.integers(0, 60), min_size=1, max_size=5), ANYTHING)
def test_fuzz_only_our_own_errors_come_out(path, value):
    node = data = json.loads((FIXTURES / "format1" / "save.json").read_text())
    for step in path:
        if isinstance(node, dict | list) and node:
            parent, key = (
                node,
                [*(node if isinstance(node, dict) else range(len(node)))][step % len(node)],
            )
            node = parent[key]
    parent[key] = value
    with suppress(Problem):
        lineup, game, notes = from_save(data)
        saved = to_save(lineup, notes, Record(lineup.players, game).to_data())
        assert from_save(json.loads(json.dumps(saved)))[1].events == game.events
