"""The menu, and the loop that leads from one activity to the next."""

from dataclasses import replace

from engine import Problem
from narrator.activities.options import Options
from narrator.app.activity_table import ACTIVITIES, SUBCOMMANDS, Start, can_start
from narrator.app.welcome import Name, PlayersMenu, ask_mode_once, ask_who, greet
from narrator.dialogue.dialogue import Leave
from narrator.dialogue.last_resort import note_failure
from narrator.dialogue.prompt import ask
from narrator.dialogue.scene import GoTo, Stop
from narrator.dialogue.session import Session
from narrator.jobs import Steps
from narrator.language.message import AnswerWord, Msg, complaint
from narrator.language.persona import Persona
from narrator.storage.saves import saves_of
from narrator.storage.stored_file import Overtaken, make_whole
from narrator.understanding.understand import warm_up

_SAVED = {"resume": "play.saved", "adventure": "adventure.saved", "league": "league.saved"}
_BARE_MENU = "bare-menu"  # It reads nothing that is stored, in case that is what has failed.
# On another page than their own, these words are the commands of the prompt.
_COMMANDS = ("wins", "voices", "language", "mode", "dials")


# What the menu says of each thing that Enter can go on with: plainly, and with a number.
_BOOKMARKS = {
    "resume": ("menu.at-resume", None),
    "learn": ("menu.at-learn", "menu.at-learn-number"),
    "adventure": ("menu.at-adventure", "menu.at-adventure-number"),
    "practice": ("menu.at-practice", None),
    "league": ("menu.at-league", None),
}


def run_activities(session: Session, options: Options, in_browser: Start | None = None) -> None:
    """Run that activity, and all that follow it.

    The end of an activity leads to the menu, unless a shell or a pipe started it.
    """
    device, dialogue = session.device, session.dialogue
    from_shell = bool(options.activity or options.browser) and device.traits.lacks != "terminal"
    menu, failed_at = Options(seed=options.seed, from_menu=True), None
    if device.interactive:
        session.jobs.add("warm-up", _warm_up(session))
    while True:
        try:
            start = in_browser if in_browser and options.browser else _start
            if following := start(session, options):
                options = replace(following, from_menu=options.from_menu or not options.activity)
                continue
            if from_shell or not device.interactive:
                return
            options = menu
        except Stop:
            if from_shell or not device.interactive:
                raise Leave from None
            options = menu
        except GoTo as wish:
            from_shell, options = False, replace(menu, activity=wish.activity, **wish.options)
        except Overtaken as problem:
            from_shell, options = False, menu
            session.say(complaint(problem))
        except Problem as problem:
            # With nothing read since the last one, the menu would only go round for ever.
            if from_shell or not device.interactive or failed_at == dialogue.lines_read:
                raise
            failed_at, options = dialogue.lines_read, menu
            session.say(complaint(problem).with_cue("slip"))
        except Leave:
            raise
        except Exception as failure:
            if isinstance(failure, OSError) and not failure.filename:  # The device has gone.
                raise
            note_failure(session.home, failure)
            if from_shell and not device.interactive:
                raise Problem("went-wrong") from None
            again = failed_at == dialogue.lines_read
            options = replace(menu, activity=_after_a_failure(session, options.activity, again))
            from_shell, failed_at = False, dialogue.lines_read


def _after_a_failure(session: Session, activity: str, again: bool) -> str:
    """Return the menu to go on with. If the usual one fails too, a bare one is tried."""
    if again and activity == _BARE_MENU:
        raise Problem("went-wrong") from None
    if again and not activity:
        return _BARE_MENU
    session.say(Msg("menu.went-wrong").with_cue("slip"))
    return ""


def _start(session: Session, options: Options) -> Options | None:
    name, pages = options.activity, {"", *(row.page for row in ACTIVITIES.values())}
    if name == _BARE_MENU:
        return Options(_choose(session, "first-page", "quick"), seed=options.seed)
    if not name or options.from_menu or "--name" in SUBCOMMANDS.get(name, ()):
        ask_mode_once(session)
    if not name or (options.from_menu and name in pages):
        return Options(_menu(session, name or "first-page"), seed=options.seed)
    session.say(*session.leave_activity())
    return ACTIVITIES[name].load()(session, options)


def _menu(session: Session, page: str) -> str:
    """Say where the player was, and return what they choose."""
    player, left = session.player, session.leave_activity()
    make_whole(session.home)
    player.reload()
    if not (player.greeted or left) and (chosen := greet(session)):
        return chosen
    player.greeted, record = True, player.record
    if (usual := record.doing) not in _BOOKMARKS:
        saved = any(saves_of(session.home.saves, player.id, session.dialogue.warn_once))
        usual = "resume" if saved else "quick"
    if usual in _BOOKMARKS:
        plain, numbered = _BOOKMARKS[usual]
        where = Msg(numbered if numbered and record.number else plain, number=record.number)
        told = [message.key for message in left] == [_SAVED.get(usual)]
        if not told:
            left.append(where)
        session.say(*left)
    return _choose(session, page, usual)


def _choose(session: Session, page: str, usual: str) -> str:
    """Return the activity that is chosen, or nothing if the player has changed."""
    pages = _pages(session, usual)
    while page in pages:
        question = _question(session, pages, page)
        question.screen, question.toward = "home", Persona(session.player.name, person=True)
        question.icons = {"resume": usual}
        page = ask(session, question)
        if page == "back":
            page = "first-page"
    if isinstance(page, Name) or page == "someone-else":
        session.player.become(str(page) if isinstance(page, Name) else ask_who(session))
        return ""
    return usual if page == "resume" else page


def _pages(session: Session, usual: str) -> dict[str, list[str]]:
    """Return the choices on each page. They never change places, and what Enter does is first."""
    pages: dict[str, list[str]] = {}
    for name, row in ACTIVITIES.items():
        if can_start(session, name):
            pages.setdefault(row.page, []).append(name)
    pages["first-page"].insert(0, "quick" if usual == "quick" else "resume")
    pages["first-page"] += ["more-choices", "someone-else"]
    pages.pop("")
    return pages


def _question(session: Session, pages: dict[str, list[str]], page: str) -> PlayersMenu:
    listed, enter = pages[page], pages["first-page"][0]
    labels = [AnswerWord(choice) for choice in listed]
    anywhere = {c: c for choices in pages.values() for c in choices if c not in _COMMANDS}
    anywhere["resume"] = enter
    if page != "first-page":
        menu = PlayersMenu(session, Msg("menu.page", options=labels), *listed, "back", **anywhere)
    else:
        question = Msg("menu.go-on" if enter == "resume" else "menu.play", options=labels[1:])
        menu = PlayersMenu(session, question, *listed, no="play", **anywhere).with_names()
    menu.cue = Msg("menu.cue")
    return menu


def _warm_up(session: Session) -> Steps[None]:
    """Load what natural lines need, and then rate any game that was left unrated."""
    yield from warm_up(session.language)
    session.cast()
    yield
    from narrator.activities.progress.scoring import rate_later  # It loads the bots' search.

    rate_later(session)
