"""Downloads a Piper voice. `HF_ENDPOINT` names a mirror."""

import errno
import hashlib
import json
import logging
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download
from huggingface_hub.utils.tqdm import tqdm

from engine import Problem
from narrator.language.message import Msg
from narrator.speech.natural_voices import CARD, REPOSITORY, Announce, check_language
from personalities.text.plain import nearest

_MEGABYTE = 1 << 20


def download(wanted: str, draft: Path, report: Announce) -> str:
    """Put the voice's files in `draft`, and return its name as the hub spells it."""
    logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)  # We word any failure.
    index = _fetch("voices.json", draft, report)
    try:
        voices = json.loads(index.read_bytes())
        names = {name.lower(): str(name) for name in voices}
        if not (name := names.get(wanted.lower())):
            near = nearest(wanted.lower(), names, cutoff=0) or ""
            raise Problem("unknown-word-near", word=wanted, near=names[near])
        check_language(name)
        for remote, about in voices[name]["files"].items():
            if (file := Path(remote).name) == CARD:
                with suppress(Problem):
                    _fetch(remote, draft, report).rename(draft / file)
            elif file in (f"{name}.onnx", f"{name}.onnx.json"):
                data = _fetch(remote, draft, report).rename(draft / file).read_bytes()
                if hashlib.md5(data, usedforsecurity=False).hexdigest() != about["md5_digest"]:
                    raise Problem("download-damaged")  # The library checks only the size.
    except (ValueError, KeyError, AttributeError, TypeError):
        raise Problem("download-failed") from None
    return name


def _fetch(remote: str, draft: Path, report: Announce) -> Path:
    class Quarters(tqdm):
        """A bar would be read out at every change, so progress is said four times."""

        def __init__(self, *, total: int | None, **_: Any) -> None:
            super().__init__(disable=True)  # type: ignore[no-untyped-call]
            self._size, self._done = total or 0, 0
            if self._size > _MEGABYTE:
                report(Msg("voice.fetching", megabytes=self._size // _MEGABYTE))

        def update(self, n: float | None = 1) -> None:
            before, self._done = self._done, self._done + int(n or 0)
            if self._size > _MEGABYTE:
                for quarter in range(4 * before // self._size, 4 * self._done // self._size):
                    report(Msg("voice.progress", percent=25 * (quarter + 1)))

        # Over Xet, a bar that lacks these two gets a second one beside it.
        def update_transfer(self, n: float | None = 1) -> None: ...
        def set_transfer_postfix_str(self, postfix: str, refresh: bool = False) -> None: ...

    try:
        folder = draft.with_name("download")
        path = hf_hub_download(
            REPOSITORY, remote, local_dir=folder, token=False, tqdm_class=Quarters
        )
    except Exception as error:  # It lets the errors of whichever HTTP client it uses through.
        if getattr(error, "errno", None) == errno.ENOSPC:
            raise
        responses = (getattr(each, "response", None) for each in (error, error.__cause__))
        status = next((r.status_code for r in responses if r is not None), None)
        if status is None:
            raise Problem("download-failed") from None
        busy = status == HTTPStatus.TOO_MANY_REQUESTS or status >= 500
        raise Problem("hub-busy" if busy else "hub-refused") from None
    return Path(path)
