"""Ties an autosave to a dialogue, which hears of its failures and says so at parting."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from narrator.dialogue.dialogue import Dialogue
from narrator.language.message import Msg
from narrator.storage.autosave import Autosave


@contextmanager
def saving(
    dialogue: Dialogue, resumed: Path | None = None, record: Path | None = None
) -> Iterator[Autosave]:
    autosave = Autosave(dialogue.warn_once, resumed, record)
    autosave.fields = lambda: dialogue.save_fields
    try:
        yield autosave
    finally:
        dialogue.farewell = Msg("play.goodbye-saved" if autosave.resumable else "play.goodbye")
