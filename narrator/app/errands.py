"""The menu's choices that ask what a flag would have said. Each gives a command line, or none."""

from collections.abc import Callable
from pathlib import Path

from narrator.activities.first_launch import ask_mode
from narrator.devices.terminal.system import open_folder
from narrator.dialogue.dialogue import Dialogue
from narrator.dialogue.prompt import ask, confirm, obey
from narrator.dialogue.question import NONE, Number, Pick, Text, plain
from narrator.language.catalogue import languages
from narrator.language.grammar import grammar
from narrator.language.lexicon import lexicon
from narrator.language.message import Msg
from narrator.storage.folders import bots_folder, data_folder
from narrator.understanding.intent import Request
from personalities.roster import bot_files

Errand = Callable[[Dialogue], list[str]]
_TRIAL_GAMES = 300
_DIALS = (
    *("faster", "slower", "louder", "quieter", "higher", "lower", "brief-on", "brief-off"),
    *("voice-on", "voice-off", "sounds-on", "sounds-off", "lead-in-longer", "lead-in-shorter"),
)


def _language(dialogue: Dialogue) -> list[str]:
    names = [grammar(code).name for code in languages()]
    if (number := ask(dialogue, Pick(Msg("setup.which-language", options=names), names))) != NONE:
        dialogue.change(language=languages()[number])
    return []


def _mode(dialogue: Dialogue) -> list[str]:
    ask_mode(dialogue, Msg("setup.which-mode"), dialogue.settings.mode or "voice")
    return []


def _dials(dialogue: Dialogue) -> list[str]:
    obey(dialogue, Request("settings"))
    while True:
        labels = [lexicon(dialogue.language, "commands").labels[name] for name in _DIALS]
        question = Number(Msg("setup.which-dial"), range(len(labels)), NONE)
        question.choices = [(plain(label), n) for n, label in enumerate(labels)]
        if (number := ask(dialogue, question.or_else("back", NONE))) == NONE:
            return []
        obey(dialogue, Request(_DIALS[number]))


def _voices(dialogue: Dialogue) -> list[str]:
    names = [*dialogue.device.voices().values()]
    question = Number(Msg("setup.which-voice"), range(1, len(names) + 2), NONE)
    question.details = {n: plain(name) for n, name in enumerate(names, 1)}
    question.choices = question.choices[:-1]
    question.or_else("add-voice", len(names) + 1).or_else("back", NONE)
    if (number := ask(dialogue, question)) > len(names):
        return ["voices", "add"]
    if number != NONE:
        obey(dialogue, Request("voices", str(number)))
    return []


def _new_bot(dialogue: Dialogue) -> list[str]:
    usual = dialogue.label(Msg("bots.usual-name"))
    return [
        "bots",
        "new",
        ask(dialogue, Text(Msg("bots.ask-name", usual=usual), usual)).lstrip("-"),
    ]


def _check_bot(dialogue: Dialogue) -> list[str]:
    files = bot_files(bots_folder())
    ids = sorted(files, key=lambda id: files[id].parent != bots_folder())  # The player's own first.
    number = ask(dialogue, Pick(Msg("bots.ask-which", usual=ids[0]), ids[:39]))
    return [] if number == NONE else ["bots", "check", ids[number]]


def _simulate(dialogue: Dialogue) -> list[str]:
    from narrator.activities.game.setup import ask_table_size, choose_bots

    ids = [bot.id for bot in choose_bots(dialogue, ask_table_size(dialogue, 0))]
    return ["simulate", f"--bots={','.join(ids)}", f"--games={_TRIAL_GAMES}"]


def _numbered(dialogue: Dialogue) -> list[str]:
    seed = ask(dialogue, Text(Msg("setup.ask-seed"), "1"))
    return ["play", f"--seed={seed.replace(' ', '')}"]


def _review(dialogue: Dialogue) -> list[str]:
    from narrator.activities.resuming import ask_which_finished

    return ["review", str(ask_which_finished(dialogue))]


def _replay(dialogue: Dialogue) -> list[str]:
    from narrator.activities.resuming import ask_which_finished

    line = ["replay", str(ask_which_finished(dialogue))]
    return [*line, "--all"] if confirm(dialogue, Msg("setup.every-card")) else line


def _opening(folder: Callable[[], Path]) -> Errand:
    def errand(dialogue: Dialogue) -> list[str]:
        key = "setup.folder-opened" if open_folder(folder()) else "setup.folder"
        dialogue.say(Msg(key, folder=folder()))
        return []

    return errand


ERRANDS: dict[str, Errand] = {
    "daily": lambda _: ["practice", "daily"],
    "browser": lambda _: ["--browser"],
    "phone": lambda _: ["--browser", "--listen", "0.0.0.0"],
    "numbered": _numbered,
    "replay": _replay,
    "review": _review,
    "folder": _opening(data_folder),
    "language": _language,
    "mode": _mode,
    "dials": _dials,
    "voices": _voices,
    "list-bots": lambda _: ["bots"],
    "new-bot": _new_bot,
    "check-bot": _check_bot,
    "simulate": _simulate,
    "bots-folder": _opening(bots_folder),
}
