"""The `learn` command: the lessons in order and then a guided game, or else the sounds."""

from functools import partial

from engine import Problem
from narrator.activities.game.playing import play_on
from narrator.activities.lessons.learner import teach
from narrator.activities.lessons.plan import lesson_files
from narrator.activities.options import Options
from narrator.activities.people import greet_once, own_name
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Menu
from narrator.dialogue.scene import Detour, Stop
from narrator.dialogue.session import Session
from narrator.language.message import AnswerWord, Cue, Msg
from narrator.speech.cues import CUES
from narrator.storage.players import KnownPlayer
from narrator.table.lineup import Lineup, at_difficulty, seat_all
from narrator.table.table import deal, new_seed
from narrator.understanding.exact import option_in
from narrator.understanding.intent import NotUnderstood
from narrator.understanding.line import Line
from personalities.roster import cast_lists, load_bot

GUIDED = "game"
_SAMPLES = {name: Cue(name) for name in CUES} | {"left": Cue("wolf", -1), "right": Cue("wolf", 1)}
_DRAWINGS = {"deal": "play", "sheep": "sheep1", "slip": "no", "win": "crown"} | {
    name: name for name in ("turn", "wolf", "dog", "left", "right")
}


def learn(session: Session, options: Options) -> Options | None:
    if option_in(options.text, session.language, ["lesson-sounds"]):
        learn_sounds(session)
        return None
    greet_once(session, options.name)
    names = [*lesson_files(), GUIDED]
    name = _next_lesson(session.player.record, names)
    if options.text:
        name = _named(options.text, _picker(session, names), names, session.language)
    elif name == GUIDED:
        name = ask(session, _picker(session, names)).removeprefix("lesson-")
        if name == "back":
            raise Stop
    if "counting" not in session.player.record.settings:  # A young child learns by refrain.
        session.change(counting=True)
    bots = [*map(load_bot, cast_lists()["lessons"])]
    while name != GUIDED:
        number = names.index(name)
        _bookmark(session, number + 1)
        title = Msg("lessons.title", number=number + 1, title=Msg(f"lessons.title-{name}"))
        session.say(title.with_sight(f"sign-lesson-{name}"))
        try:
            teach(session, name, seat_all([session.player.name], bots))
            choice = None
        except Detour as detour:
            choice = {"skip": "next", "restart": "again"}.get(detour.command, detour.command)
        if choice is None:
            session.player.update(partial(_with_lesson, name))
        if choice in (None, "next"):
            _bookmark(session, number + 2)
        go_on = Msg("lessons.go-on").with_sight("sign-done")
        choice = choice or ask(session, Menu(go_on, "next", "again", "pick", "stop"))
        if choice == "stop":
            raise Stop
        if choice == "pick":
            picked = ask(session, _picker(session, names))
            name = name if picked == "back" else picked.removeprefix("lesson-")
        elif choice == "next":
            name = names[number + 1]
    return Options("guided", seed=options.seed)


def guided_game(session: Session, options: Options) -> None:
    bots = at_difficulty([*map(load_bot, cast_lists()["lessons"])], "gentle")
    lineup = Lineup(seat_all([own_name(session)], bots), guided=True)
    session.say(Msg("lessons.guided"))
    play_on(session, deal(lineup, new_seed(options.seed), session.rules))


def _picker(session: Session, names: list[str]) -> Menu:
    picker = Menu(Msg("lessons.pick"), *(f"lesson-{name}" for name in names), "back")
    done = [f"lesson-{name}" for name in session.player.record.lessons]
    picker.details = {name: Msg("lessons.is-done", name=AnswerWord(name)) for name in done}
    picker.marks = dict.fromkeys(done, "done")
    return picker


def _next_lesson(player: KnownPlayer, names: list[str]) -> str:
    """Return the lesson that the player was at, or else the first that they have not done."""
    if player.doing == "learn" and 0 < player.number < len(names):
        return names[player.number - 1]
    return next(name for name in names if name not in player.lessons or name == GUIDED)


def _with_lesson(name: str, player: KnownPlayer) -> KnownPlayer:
    return player._replace(lessons=(*dict.fromkeys([*player.lessons, name]),))


def _bookmark(session: Session, number: int) -> None:
    if number <= len(lesson_files()):
        session.player.bookmark("learn", number)
    else:
        session.player.bookmark("")


def _named(wanted: str, picker: Menu, names: list[str], language: str) -> str:
    numbered = {str(number): name for number, name in enumerate(names, 1)}
    if wanted in numbered:
        return numbered[wanted]
    try:
        return picker.read(Line(wanted, language)).value.removeprefix("lesson-")
    except NotUnderstood:
        raise Problem("unknown-word", word=wanted, known=names) from None


def learn_sounds(session: Session) -> None:
    meanings = {f"sound-{n}": Msg(f"lessons.sound-{n}").with_cue(*c) for n, c in _SAMPLES.items()}
    options = [*meanings, "stop"]
    wanted, session.settings.sounds = session.settings.sounds, True
    try:
        session.say(Msg("lessons.sounds"))
        upcoming = options[0]
        while True:
            key = "lessons.sounds-done" if upcoming == "stop" else "lessons.sounds-next"
            menu = Menu(Msg(key), *options, default=upcoming, next=upcoming)
            menu.details = meanings
            menu.icons = {f"sound-{name}": icon for name, icon in _DRAWINGS.items()}
            if (choice := ask(session, menu)) == "stop":
                return
            session.say(meanings[choice])
            upcoming = options[options.index(choice) + 1]
    finally:
        session.settings.sounds &= wanted
