from contextlib import suppress

from engine import HouseRules
from engine.chance import Chance
from narrator.activities.game.playing import play_on
from narrator.dialogue.dialogue import Leave
from narrator.table.lineup import Lineup, seat_all
from narrator.table.table import deal
from tests.support.device import scripted
from tests.support.games import cards


def play(session, dog_takes="chosen"):
    """Ann's wolf meets Bo's dog, if each passes in the order of the deal."""
    hands = tuple(map(cards, ("w11", "d13", "121")))
    lineup = Lineup(seat_all(["Ann", "Bo", "Cy"], []))
    with suppress(Leave):
        play_on(session, deal(lineup, Chance(1, [hands]), HouseRules(dog_takes=dog_takes)))


def test_the_attackers_hand_is_shown_to_the_dogs_owner_alone():
    session = scripted(["", "w 1 1", "", "d 1 3", "", "1 2 1", "", "bo", ""])
    play(session)
    told = [
        s for s in session.device.sentences if s.text.startswith(("Ann holds a", "Which do you t"))
    ]
    assert [sentence.audience for sentence in told] == [1, 1]


def test_a_new_game_forgets_what_the_last_one_told_in_private():
    session = scripted(["", "w 1 1", "quit", "", "history 99"])
    play(session)
    before = len(session.device.text)
    play(session)
    assert "You keep the wolf" in session.device.text[:before]
    assert "You keep the wolf" not in session.device.text[before:]


def test_an_attacker_hears_of_the_dog_before_what_it_took():
    session = scripted(["", "w 1 1", "", "d 1 3", "", "1 2 1", "", "bo", ""])
    play(session, dog_takes="blind")
    private = [s.text for s in session.device.sentences if s.audience == 0]
    assert "Bo's dog" in private[private.index("Whom do you attack?") + 1]
