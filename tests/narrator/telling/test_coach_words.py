"""A listener pays for every word, so the coach has few."""

import pytest

from narrator.language.persona import Persona
from narrator.language.phrasing import Phrasing
from narrator.telling import advice
from narrator.telling.viewpoint import Viewpoint
from personalities.bot import opinion
from tests.support.device import Home, Jobs, Scripted, run
from tests.support.games import LANGUAGES, finished, random_game, random_steps

SEATS = [Persona(name) for name in ("Anna", "Bo", "Cy", "Di", "Ed")]


def test_a_hint_is_a_move_and_one_reason_in_thirty_five_words():
    hints = []
    for seed in range(12):
        for game in random_steps(random_game(seed).rewound(0)):
            if len((view := game.view(0)).moves) > 1:
                hints.append(advice.hint(Viewpoint(SEATS[: view.players], 0), opinion(seed, view)))
    assert {len(hint) for hint in hints} == {2}
    for phrasing in map(Phrasing, LANGUAGES):
        assert max(len(" ".join(map(phrasing.text, hint)).split()) for hint in hints) <= 35


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_review_takes_one_choice_at_a_time_in_sixty_words(language):
    pages = []

    def lines():
        while not finished():
            yield 1
        for line in "review", "", "", "":
            before = len(device.text)
            yield line
            pages.append(device.text[before:])

    device = Scripted(lines(), interactive=True, mode="reader", language=language)
    run(device, Home.usual(), Jobs(), ["play", "--name", "Anna", "--seed", "3"])
    assert 20 < max(len(page.split()) for page in pages) <= 60
