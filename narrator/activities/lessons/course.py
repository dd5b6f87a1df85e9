"""The `learn` command: the lessons in order, and then a guided game."""

from engine import Problem
from narrator.activities.first_launch import ask_mode_once
from narrator.activities.game.playing import play_on
from narrator.activities.lessons.learner import teach
from narrator.activities.lessons.plan import lesson_files
from narrator.activities.lessons.sounds import learn_sounds
from narrator.activities.people import ask_name, unnamed
from narrator.dialogue.dialogue import Dialogue, Leave
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Menu, option_in
from narrator.dialogue.scene import Detour
from narrator.language.message import Msg
from narrator.table.lineup import Lineup, at_difficulty, seat_all
from narrator.table.table import deal, new_seed
from narrator.understanding.intent import NotUnderstood
from narrator.understanding.line import Line
from personalities.roster import cast_lists, load_bot

GUIDED = "game"


def learn(dialogue: Dialogue, wanted: str, seed: int | None, child: str | None) -> None:
    if wanted and option_in(wanted, dialogue.language, ["lesson-sounds"]):
        ask_mode_once(dialogue)
        learn_sounds(dialogue)
        return
    names = [*lesson_files(), GUIDED]
    picker = Menu(Msg("lessons.pick"), *(f"lesson-{name}" for name in names))
    name = next(name for name in names if name not in dialogue.settings.lessons or name == GUIDED)
    if wanted:
        name = _named(wanted, picker, names, dialogue.language)
    ask_mode_once(dialogue)
    if name == GUIDED and not wanted:
        name = ask(dialogue, picker).removeprefix("lesson-")
    bots = [load_bot(id) for id in cast_lists()["lessons"]]
    while name != GUIDED:
        number = names.index(name)
        dialogue.say(Msg("lessons.title", number=number + 1, title=Msg(f"lessons.title-{name}")))
        try:
            teach(dialogue, name, seat_all([unnamed(dialogue)], bots))
            choice = None
        except Detour as detour:
            choice = {"skip": "next", "restart": "again"}.get(detour.command, detour.command)
        if choice in (None, "next"):
            dialogue.change(lessons=list(dict.fromkeys([*dialogue.settings.lessons, name])))
        choice = choice or ask(
            dialogue, Menu(Msg("lessons.go-on"), "next", "again", "pick", "stop")
        )
        if choice == "stop":
            raise Leave
        if choice == "pick":
            name = ask(dialogue, picker).removeprefix("lesson-")
        elif choice == "next":
            name = names[number + 1]
    child = child or (ask_name if dialogue.device.interactive else unnamed)(dialogue)
    lineup = Lineup(seat_all([child], at_difficulty(bots, "gentle")), guided=True)
    dialogue.say(Msg("lessons.guided"))
    play_on(dialogue, deal(lineup, new_seed(seed), dialogue.rules))


def _named(wanted: str, picker: Menu, names: list[str], language: str) -> str:
    numbered = {str(number): name for number, name in enumerate(names, 1)}
    try:
        return numbered.get(wanted) or picker.read(Line(wanted, language)).value.removeprefix(
            "lesson-"
        )
    except NotUnderstood:
        raise Problem("unknown-word", word=wanted, known=names) from None
