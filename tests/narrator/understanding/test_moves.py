"""Typed lines, through the real prompt loop."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Attack, Card, Pass, Take
from narrator.dialogue.dialogue import Leave
from narrator.language.catalogue import page
from narrator.language.persona import Persona
from narrator.seats.moves import ask_move
from narrator.seats.scene import GameScene
from narrator.table.access import Access
from narrator.table.lineup import Lineup, seat_all
from narrator.table.table import Table
from personalities.roster import load_bot
from tests.support.device import scripted
from tests.support.games import LANGUAGES, after_passing, cards, dealt

BOTS = [load_bot(id) for id in ("greedy-wolf", "cautious-dog-hoarder", "grudging-goat")]
SEATS = seat_all(["Anna"], BOTS)


def typed(game, lines, seats=SEATS, language="en"):
    """The move that the lines made, or None, and all that was said."""
    session = scripted(lines.split("|") if isinstance(lines, str) else lines, language=language)
    scene = GameScene(session, Access(Table(Lineup(seats), game), [0]), [0])
    try:
        with session.showing(scene):
            move = ask_move(session, scene.viewpoint, game.view(0), lambda moves: moves[0])
    except Leave:
        move = None
    return move, session.device.text


def passing(hand="w2d"):
    return dealt(hand, "111", "111", "111")


def attacking(**rules):
    return after_passing("w11", "222", "111", "333", **rules)


@pytest.mark.parametrize(
    "lines",
    [
        "keep wolf, left 2, right dog",
        "KEEP THE WOLF AND PASS THE TWO SHEEP CARD TO THE LEFT",
        "right d left two",
        "w 2 d",
        "wolf, 2 left",
        "k w l 2",
        "keep wolf 2 left dog right",
        "give Fang the two-sheep card, and the dog to bram",
        "keep wolf, left sheep",
        "keep wolf left sheep2",
        "me the wolf Fang the two",
        "keep the wolf for myself, left 2",
        "wolf|2",
        "wolf|give away the 2",
        "left 2|wolf",
        "right dog|the wolf please",
        "dog|back|wolf|two",
        "dog|keep wolf|2",
        "dog|w 2 d",
        "wolf|hand|scores|look|repeat|help|hint|dog?|pet dog|count sheep|xyzzy|fnord||2",
    ],
)
def test_ways_to_say_one_pass(lines):
    assert typed(passing(), lines)[0] == Pass(*cards("w2d"))


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("keep 3", "You have no three-sheep card."),
        ("keep wolf, left wolf", "too few"),
        ("wolf left 2", "two things"),
        ("keep wolf, keep dog", "keep one card"),
        ("pass the wolf", "Which do you keep: the two-sheep card or the dog?"),
        ("keep wolf and dog", "keep one card"),
        ("keep 9", "I did not follow"),
        ("keep", "Name a card"),
        ("wofl", "Keep the wolf?"),
        ("scroes", 'Did you mean "scores"?'),
        ("give the dog to Biscuit", "only to Fang and Bramble"),
        ("attack Fang", "attack later"),
        ("stop", "say menu or quit"),
        ("русский", "по-русски"),
        ("what does a dog do", "A dog stops a wolf."),
        ("x" * 100_000, "I did not follow"),
    ],
    ids=lambda text: text[:20],
)
def test_a_slip_costs_nothing(line, reply):
    move, said = typed(passing(), line)
    assert move is None
    assert reply in said


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", "keep a two, the other two to Fang"),
        ("en", "keep one two|2"),
        ("en", "keep one of the twos|2"),
        ("ru", "оставлю двойку, другую двойку Клыку"),
        ("ru", "оставлю одну из двоек|2"),
        ("lv", "paturu divnieku, otru divnieku Ilknim"),
        ("lv", "paturu vienu no divniekiem|2"),
    ],
)
def test_one_of_two_equal_cards(language, lines):
    assert typed(passing("221"), lines, language=language)[0] == Pass(*cards("221"))


def test_an_unclear_sheep_gets_a_question():
    move, said = typed(passing("13w"), "keep wolf, right sheep|3")
    assert "Which goes right, to Bramble: the one-sheep card or the three-sheep card?" in said
    assert move == Pass(*cards("w13"))


def test_what_is_forced_is_not_asked():
    assert typed(passing("w22"), "wolf")[0] == Pass(*cards("w22"))
    move, said = typed(passing("222"), "quit")
    assert (move, "?" in said) == (Pass(*cards("222")), False)


@pytest.mark.parametrize(
    ("lines", "target"),
    [
        ("attack Fang", 1),
        ("bis", 2),
        ("attack left", 1),
        ("send my wolf to the right", 3),
        ("b|br", 3),
        ("me|attack anna|rest|2|look at fang|talk to fang|why fang|attack|BISCUIT!", 2),
    ],
)
def test_ways_to_attack(lines, target):
    assert typed(attacking(), lines)[0] == Attack(target)


def test_an_ambiguous_name_gets_a_question():
    assert typed(attacking(), "b")[1].endswith("Do you mean Biscuit or Bramble?\n")


@pytest.mark.parametrize(
    "names",
    [
        ("Ann", "Anna", "Ann Marie"),
        ("Аня", "小明", ":-)"),
        ("Jānis", "Janis", "The Wolf"),
        ("Dr. Who?", "Quit", "2"),
    ],
)
def test_any_name_is_understood_as_typed(names):
    seats = (Persona("Me", person=True), *map(Persona, names))
    for seat, name in enumerate(names, 1):
        assert typed(attacking(), f"attack {name}", seats)[0] == Attack(seat)


def test_the_house_rules_moves():
    assert typed(attacking(wolves_attack="may"), "rest")[0] == Attack(None)
    game = after_passing("d11", "w13", "222", "111", first=1, dog_takes="chosen")
    game.apply(1, Attack(0))
    assert typed(game, "take dog|sheep|take the three sheep card")[0] == Take(*cards("3"))


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("ru", "оставить волка, налево двойку"),
        ("ru", "себе волка клыку два барашка"),
        ("ru", "keep wolf, left 2"),
        ("lv", "paturet vilku, pa labi suni"),
        ("lv", "paturēt vilku|divas aitiņas"),
    ],
)
def test_other_languages_take_inflected_words(language, line):
    assert typed(passing(), line, language=language)[0] == Pass(*cards("w2d"))


@pytest.mark.parametrize("language", ["ru", "lv"])
def test_a_declined_name_is_understood(language):
    name = SEATS[2].called(language, "acc")
    assert typed(attacking(), f"attack {name}", language=language)[0] == Attack(2)


WORDS = [
    word.strip().rstrip("*")
    for language in LANGUAGES
    for section in ("commands", "moves", "things")
    for meaning, listed in page(language, "words")[section].plain().items()
    for word in listed.split(",")[:2]
    if "voice" not in meaning and "sounds" not in meaning
] + [",", "?", "|", "|", "Fang", "b", "²", "٣", "-1", "9" * 30]


@given(
    st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=8),
    st.sampled_from([passing, attacking]),
    st.sampled_from(LANGUAGES),
)
def test_fuzz_any_line_gives_a_legal_move_or_none(words, start, language):
    game = start()
    move, _ = typed(game, " ".join(words), language=language)
    assert move is None or move in game.legal_moves(0)


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        ("the one with the wolf on it|then don't give him the dog", "w2d"),
        ("could you please keep the wolf|Pass the too sheep card.", "w2d"),
        ("I don't want the dog|not the two|two", "w2d"),
        ("keep the dog, no wait, the wolf|the first one", "w2d"),
        ("dog|actually keep the wolf|the big one", "w2d"),
        ("keep wolf. left 2.", "w2d"),
        ("wolf|don't give Fang the dog|yes", "w2d"),
        ("wolf|don't give Fang the dog||dog", "wd2"),
        ("wofl|yes|2", "w2d"),
        ("wofl|oops dog|2", "d2w"),
        ("wofl|auto", "d2w"),
        ("give me one second||the wolf one|that one|the other one|dog", "wd2"),
    ],
)
def test_a_conversation_about_a_pass(lines, move):
    assert typed(passing(), lines)[0] == Pass(*cards(move))


def test_only_a_yes_takes_an_offer():
    assert typed(attacking(), "fnag")[1].endswith("Attack Fang?\n")
    assert typed(attacking(), "fnag||yes")[0] is None
    assert typed(attacking(), "fnag|no|yes")[0] is None
    assert typed(attacking(), "fnag|yes please")[0] == Attack(1)
    assert typed(attacking(), "fnag|bramble")[0] == Attack(3)


def test_a_nickname_is_offered():
    seats = tuple(Persona(name, person=True) for name in ("Leo", "Mum", "Dad", "Granny"))
    move, said = typed(passing("w3d"), "wolf|three to mummy|yes", seats)
    assert (move, "pass the three-sheep card to Mum?" in said) == (Pass(*cards("w3d")), True)


@pytest.mark.parametrize("name", ["Auto", "Q", "Stop", "Right", "Hand", "Rest"])
def test_a_player_named_like_a_command_or_a_side_is_asked_about(name):
    seats = Persona("Me", person=True), Persona(name), Persona("Bo"), Persona("Cy")
    assert typed(attacking(), name, seats)[1].endswith(f"Attack {name}?\n")
    assert typed(attacking(), f"{name}|yes", seats)[0] == Attack(1)
    assert typed(attacking(), f"attack {name}", seats)[0] in (Attack(1), None)


@pytest.mark.parametrize("name", ["Dog", "{card}", "<wolf>|[x]", "🐺", "a (b"])
def test_a_name_stays_text(name):
    seats = Persona("Me", person=True), Persona(name), Persona("Bo"), Persona("Cy")
    assert typed(passing(), [f"keep the wolf, and give {name} the two"], seats)[0] == Pass(
        *cards("w2d")
    )
    assert typed(attacking(), [f"please attack {name}"], seats)[0] == Attack(1)


def test_a_miss_is_told_so_and_the_second_names_the_choices():
    said = typed(attacking(), "qqq|qqq|qqq")[1].splitlines()
    assert all(line.startswith("I did not follow that.") for line in said[-3:])
    assert ["Bramble" in line for line in said[-3:]] == [False, True, True]
    assert not any(word in "".join(said).lower() for word in ("type", "qqq"))


PASSES = ["keep {0}, left {1}", "keep {0} and give Fang {1}", "{0} for me, {1} to Fang"]
ATTACKS = ["attack {0}", "send my wolf at {0}", "raid {0}", "steal from {0}", "{0}"]
FILLERS = ["{}", "um, {}", "please {}", "{} please", "okay so {}.", "I think {}", "er {}, thanks"]
NO_MOVES = [
    *("don't {}", "do not {}", "never {}", "I won't {}", "I don't want to {}", "{}?", "{}, no"),
    *("what if I {}", "should I {}", "why {}", "can I {}", "did I {}", "would it be bad to {}"),
    *("if I {} I lose", "Fang will {}", "yesterday I said {}", "{} is a bad idea", "maybe {}"),
    *(
        "mum says not to {}",
        "{}, or not",
        "how do I {}",
        "what happens if I {}",
        "{}. Just kidding.",
    ),
]
WORDINGS = {Card.WOLF: "the wolf", Card.SHEEP2: "the two", Card.DOG: "the dog"}


@st.composite
def moves(draw):
    if draw(st.booleans()):
        move = Pass(*draw(st.permutations(cards("w2d"))))
        return passing(), draw(st.sampled_from(PASSES)).format(*map(WORDINGS.get, move)), move
    seat = draw(st.integers(1, 3))
    return attacking(), draw(st.sampled_from(ATTACKS)).format(SEATS[seat].name), Attack(seat)


@given(moves(), st.sampled_from(FILLERS))
def test_filler_changes_no_move(case, filler):
    game, line, move = case
    assert typed(game, filler.format(line))[0] == move


@given(moves(), st.sampled_from(NO_MOVES), st.sampled_from(FILLERS[:3]))
@settings(max_examples=600)
def test_a_denial_or_a_question_is_never_a_move(case, frame, filler):
    game, line, _ = case
    assert typed(game, filler.format(frame.format(line)) + "|")[0] is None
