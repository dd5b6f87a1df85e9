"""Installs a Piper voice, from its hub or from a folder."""

import os
import re
import shutil
import tempfile
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path

from engine import Problem
from narrator.language.message import Msg
from narrator.speech.natural_voices import CARD, REPOSITORY, Announce, check_language
from narrator.speech.pipes import Fault, Utterance
from narrator.speech.synthesis import Worker
from narrator.storage.files import rename, write_problem

_LONGEST_QUOTE = 200
_KNOWN_LICENCES = {"en_US-ljspeech-medium": "public domain"}  # for a mirror without the cards


def add_voice(folder: Path, source: str, report: Announce) -> str:
    """Install a voice and return its name. It replaces an older copy only once it has spoken."""
    if not all(map(find_spec, ("piper", "huggingface_hub"))):
        raise Problem("no-piper")
    # Not imported at the top, because the packages that it needs are optional.
    from narrator.speech.hub import download

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=folder) as scratch:
            draft = Path(scratch, "new")
            draft.mkdir()
            if os.path.exists(source):
                name = _copy(Path(source), draft)
            else:
                name = download(source, draft, report)
            _try_out(draft / f"{name}.onnx", report)
            for message in _terms(name, draft / CARD):
                report(message)
            _put_in_place(draft, folder / name)
    except OSError as error:
        raise write_problem(folder, error) from None
    return name


def _put_in_place(draft: Path, target: Path) -> None:
    """Swap the draft for any older copy, which comes back if that fails."""
    with ExitStack() as undo:
        if target.exists():
            rename(target, old := draft.with_name("old"))
            undo.callback(rename, old, target)
        rename(draft, target)
        undo.pop_all()


def _copy(source: Path, draft: Path) -> str:
    """Copy a voice's files from its model's path or its folder, and return its name."""
    models = [source] if source.suffix == ".onnx" else sorted(source.glob("*.onnx"))
    if len(models) != 1:
        raise Problem("no-voice-here", file=source)
    model = models[0]
    config = Path(f"{model}.json")
    if not config.is_file():
        raise Problem("no-voice-here", file=source)
    check_language(model.stem)
    for path in (model, config, model.with_name(CARD)):
        if path.is_file():
            shutil.copyfile(path, draft / path.name)
    return model.stem


def _try_out(model: Path, report: Announce) -> None:
    worker = Worker("piper")
    try:
        worker.sound_file(Utterance("1 2 3", "en", str(model)))
    except Fault as fault:
        if str(fault) == "too-slow":  # That is the machine's doing, so the voice is kept.
            report(Msg("voice.natural-too-slow"))
        else:
            code = "piper-broken" if str(fault) == "not-installed" else "voice-broken"
            raise Problem(code, word=model.stem) from None
    finally:
        worker.stop()


def _terms(name: str, card: Path) -> list[Msg]:
    """Return what the card says of the recordings' licence, and of how the voice was trained."""
    text = card.read_text("utf-8", errors="replace") if card.is_file() else ""
    stated = re.search(r"licen[sc]e:[ \t]*(\S.*)", text, re.IGNORECASE)
    training = re.search(r"^#+ *Training\s+([^#\s].*)", text, re.IGNORECASE | re.MULTILINE)
    trained = [Msg("voice.trained", how=training[1][:_LONGEST_QUOTE])] if training else []
    licence = stated[1] if stated else _KNOWN_LICENCES.get(name)
    if licence:
        return [Msg("voice.licence", licence=licence[:_LONGEST_QUOTE]), *trained]
    return [Msg("voice.licence-unknown", page=f"https://huggingface.co/{REPOSITORY}"), *trained]
