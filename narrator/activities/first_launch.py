"""The one question of the first launch: how will you play?"""

from narrator.dialogue.dialogue import Dialogue
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Menu
from narrator.language.message import Msg
from narrator.storage.settings import MODES


def set_mode(dialogue: Dialogue, mode: str) -> Msg:
    dialogue.change(mode=mode, **MODES[mode])
    return Msg(f"settings.mode-{mode}")


def ask_mode_once(dialogue: Dialogue) -> None:
    """Unless the settings or a flag have answered it already."""
    if dialogue.device.interactive and not dialogue.settings.mode:
        usual = "voice" if dialogue.settings.voice else "reader"
        ask_mode(dialogue, Msg(f"setup.mode-{usual}"), usual)


def ask_mode(dialogue: Dialogue, question: Msg, usual: str) -> None:
    menu = Menu(question, *(f"mode-{mode}" for mode in MODES), default=f"mode-{usual}")
    dialogue.say(set_mode(dialogue, ask(dialogue, menu).removeprefix("mode-")))
