import pytest

from engine import Problem
from engine.rules import DEFAULT_RULES
from narrator.seats.loop import bot_seats, play
from narrator.seats.person import seat_for
from narrator.table.access import Access
from narrator.table.lineup import Lineup, filled, seat_all
from narrator.table.table import deal
from tests.support.device import scripted
from tests.support.games import AUTO


def table_for(*people, seed=3):
    return deal(Lineup(seat_all(people, filled([], 3 - len(people)))), seed, DEFAULT_RULES)


def test_a_stale_or_illegal_move_changes_nothing():
    table = table_for("Ann", "Bo", "Cy")
    stale, other = table.view(0), table.view(1)
    with pytest.raises(Problem, match="not-your-cards"):
        table.move(0, stale.decision, other.moves[0])
    while table.view(0).round == 1:
        view = table.view(table.mover)
        table.move(view.seat, view.decision, view.moves[0])
    before = table.record()
    with pytest.raises(Problem, match="stale-move"):
        table.move(0, stale.decision, table.view(0).moves[0])
    assert table.record() == before


def test_a_seat_reaches_no_other_seat():
    table = table_for("Ann")
    access, theirs = Access(table, [0]), table.view(1)
    for trespass in (
        lambda: access.view(1),
        lambda: access.shared_view([0, 1]),
        lambda: access.opinion(1, theirs.moves),
        lambda: access.best(1, theirs.moves),
        lambda: access.chance(1),
        lambda: access.dice(theirs),
        lambda: access.move(theirs, theirs.moves[0]),
    ):
        with pytest.raises(PermissionError):
            trespass()


def test_one_table_is_played_through_two_dialogues_in_two_languages():
    table = table_for("Ann", "Боря")
    lines = ["hand", "brief", *AUTO], ["рука", "очки", *AUTO]
    english, russian = scripted(lines[0]), scripted(lines[1], language="ru")
    seats = bot_seats(table)
    for seat, session in enumerate((english, russian)):
        seats[seat] = seat_for(session, Access(table, [seat]))
        seats[seat].welcome(back=False)
    with english.showing(seats[0].scene), russian.showing(seats[1].scene):
        play(table, seats)
    assert {sentence.language for sentence in english.device.sentences} == {"en"}
    assert {sentence.language for sentence in russian.device.sentences} == {"ru"}
    assert english.device.text.count("a three-sheep card, a two-sheep card and a dog") == 2
    assert "Round 4 of 4" in english.device.text
    assert russian.device.text.lower().count("раунд из четырёх") == 4
    assert (english.settings.brief, russian.settings.brief) == (True, False)
    assert "Боря keeps" not in english.device.text
