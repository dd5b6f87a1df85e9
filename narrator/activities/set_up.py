"""The menu's small choices: settings, voices, a name and a face, the folders and the page."""

from pathlib import Path

from engine import Problem
from narrator.activities.options import Options
from narrator.activities.people import FACES, NameQuestion
from narrator.dialogue.prompt import ask, confirm, obey
from narrator.dialogue.question import NONE, Menu, Number, Pick, plain
from narrator.dialogue.session import Session
from narrator.language.catalogue import grammar, languages
from narrator.language.lexicon import lexicon
from narrator.language.message import AnswerWord, Msg, complaint
from narrator.language.names import is_friend
from narrator.storage.settings import MODES
from narrator.understanding.intent import Request

_DIALS = (
    *("faster", "slower", "louder", "quieter", "higher", "lower", "brief-on", "brief-off"),
    *("voice-on", "voice-off", "sounds-on", "sounds-off", "lead-in-longer", "lead-in-shorter"),
)
_FACES = [f"person-{number}" for number in range(FACES)]  # drawings, and the keys of their words


def set_mode(session: Session, mode: str) -> Msg:
    session.change(mode=mode, **MODES[mode])
    return Msg(f"settings.mode-{mode}")


def ask_mode(session: Session, question: Msg, usual: str) -> str:
    menu = Menu(question, *(f"mode-{mode}" for mode in MODES), default=f"mode-{usual}")
    return ask(session, menu).removeprefix("mode-")


def choose_mode(session: Session, _: Options) -> None:
    mode = ask_mode(session, Msg("setup.which-mode"), session.settings.mode or "voice")
    session.say(set_mode(session, mode))


def choose_language(session: Session, _: Options) -> None:
    names = [grammar(code).name for code in languages()]
    question = Pick(
        Msg("setup.which-language", options=names),
        names,
        [f"language-{code}" for code in languages()],
    )
    if (number := ask(session, question)) != NONE:
        session.change(language=languages()[number])


def adjust(session: Session, _: Options) -> None:
    obey(session, Request("settings"))
    while not session.device.traits.draws:  # The page has a screen for them.
        labels = [lexicon(session.language, "commands").labels[name] for name in _DIALS]
        question = Number(Msg("setup.which-dial"), range(len(labels)), NONE)
        question.choices = [(plain(label), n) for n, label in enumerate(labels)]
        if (number := ask(session, question.or_else("back", NONE))) == NONE:
            return
        obey(session, Request(_DIALS[number]))


def voices(session: Session, options: Options) -> None:
    match options.words or ["list"]:
        case _ if options.from_menu:
            _ask_which_voice(session)
        case ["list"]:
            obey(session, Request("voices"))
        case ["add", *source]:
            from narrator.speech.fetch import add_voice
            from narrator.speech.natural_voices import language_of

            wanted = " ".join(source) or grammar(session.language).natural_voice
            name = add_voice(session.home.voices, wanted, session.say)
            voices = {**session.settings.voices, language_of(name): name}
            session.player.change_device(voices=voices)  # A new voice is for everyone.
            session.say(Msg("voice.added", name=name))
        case _:
            raise Problem("voices-usage")


def add_usual_voice(session: Session, _: Options) -> None:
    if confirm(session, Msg("voice.ask-download"), default=False):
        voices(session, Options(words=["add"]))


def _ask_which_voice(session: Session) -> None:
    names = [*session.device.voices().values()]
    question = Number(Msg("setup.which-voice"), range(1, len(names) + 1) or [0], NONE)
    question.details = {n: plain(name) for n, name in enumerate(names, 1)}
    question.choices = question.choices[: len(names)]
    if (number := ask(session, question.or_else("back", NONE))) > 0:
        obey(session, Request("voices", str(number)))


def in_the_browser(session: Session, options: Options) -> Options:
    return Options(browser=True, seed=options.seed)


def on_a_phone(session: Session, options: Options) -> Options:
    return Options(browser=True, seed=options.seed, listen="0.0.0.0")


def open_home(session: Session, _: Options) -> None:
    _open(session, session.home.folder)


def open_bots(session: Session, _: Options) -> None:
    _open(session, session.home.bots)


def _open(session: Session, folder: Path) -> None:
    from narrator.devices.terminal.system import open_folder  # The app is built without it.

    session.say(
        Msg("setup.folder-opened" if open_folder(folder) else "setup.folder", folder=folder)
    )


def change_name(session: Session, _: Options) -> None:
    player, old = session.player, session.player.name
    while True:
        (name,) = ask(session, NameQuestion(Msg("setup.new-name", usual=old), old, [], 1))
        if player.find(name) in (None, player.record):
            break
        session.say(complaint(Problem("same-name", name=name)).with_cue("slip"))
    if name == old:
        session.say(Msg("prompt.never-mind"))
        return
    stored = "" if is_friend(name) else name
    player.update(lambda own: own._replace(name=stored, face=own.face or old))
    player.become(name)
    session.say(Msg("setup.renamed", name=name))


def change_face(session: Session, _: Options) -> None:
    asked = Msg("setup.which-face", options=[*map(AnswerWord, _FACES)])
    if (face := ask(session, Menu(asked, *_FACES, "back", default="back"))) != "back":
        session.player.update(lambda own: own._replace(face=face))
        session.say(Msg("setup.new-face", name=AnswerWord(face)).with_sight(face))
