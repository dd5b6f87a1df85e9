"""The page's fixed list of files. No part of a request ever names a path."""

import gzip
import html
import io
import json
import re
import wave
from array import array
from collections.abc import Callable
from functools import cache, partial
from http import HTTPStatus
from pathlib import Path

from websockets.datastructures import Headers
from websockets.http11 import Response

from narrator.devices.remote.messages import PARTINGS, REFUSALS
from narrator.language.catalogue import ENGLISH, grammar, languages, page
from narrator.language.message import Msg
from narrator.language.phrasing import Phrasing
from narrator.speech.cues import CUES, cue_sound
from personalities.text.plain import MAX_NAME

FOLDER = Path(__file__).with_name("page")
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".wav": "audio/wav",
}
_CUE_RATE = 16_000
# Older Safari does not count a socket as 'self', so its address is named.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def page_files(language: str, **table: bool) -> dict[str, Callable[[], bytes]]:
    """Return how to make each file. `table` has the switches `alone`, `app` and `insists`."""
    facts = {"language": language, "languages": {code: grammar(code).name for code in languages()}}
    return {
        **{path.name: path.read_bytes for path in FOLDER.iterdir() if path.suffix in TYPES},
        **{f"words/{code}.json": partial(_words, code) for code in languages()},
        **{f"cues/{name}.wav": partial(_cue, name) for name in CUES},
        "index.html": _index,
        "table.json": json.dumps(facts | table | {"cues": [*CUES]}).encode,
    }


class Site:
    def __init__(self, language: str, **table: bool) -> None:
        """With `insists`, a flag has asked for the language, so it comes before the phone's."""
        self._files = {f"/{name}": make for name, make in page_files(language, **table).items()}

    def response(self, target: str, host: str, encodings: str = "") -> Response:
        path = target.partition("?")[0]
        path = "/index.html" if path == "/" else path
        found = path in self._files and re.fullmatch(r"[\w.:\[\]-]+", host, re.ASCII)
        status = HTTPStatus.OK if found else HTTPStatus.NOT_FOUND
        body = self._files[path]() if found else b""
        packed = found and "gzip" in encodings
        body = gzip.compress(body, compresslevel=4) if packed else body
        headers = {"Content-Encoding": "gzip"} if packed else {}
        headers |= {
            "Content-Type": TYPES[Path(path).suffix] if found else "text/plain",
            "Content-Length": str(len(body)),
            "Content-Security-Policy": _POLICY.format(host=host if found else "localhost"),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
            "Connection": "close",
        }
        return Response(status, status.phrase, Headers(headers), body)


def _index() -> bytes:
    """Return the page, with the sentence that it needs where no script can run."""
    sentences = "".join(
        f'<p lang="{code}">{html.escape(Phrasing(code).text(Msg("page.unsupported")))}</p>'
        for code in languages()
    )
    return (FOLDER / "index.html").read_bytes().replace(b"<!-- unsupported -->", sentences.encode())


@cache
def _words(language: str) -> bytes:
    keys = {key: f"page.{key}" for key in page(ENGLISH, "page")}
    keys |= {f"refused-{why}": f"problems.{why}" for why in REFUSALS}
    keys |= {f"closed-{why}": f"guests.closed-{why}" for why in PARTINGS}
    keys |= {key: f"league.{key}" for key in page(ENGLISH, "league") if key.startswith("division-")}
    text = Phrasing(language, "touch").text
    words = {name: text(Msg(key, limit=MAX_NAME, value="{value}")) for name, key in keys.items()}
    words["spoken-in"] = language if page(language, "page") else ENGLISH
    return json.dumps(words, ensure_ascii=False).encode()


@cache
def _cue(name: str) -> bytes:
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, _CUE_RATE, 0, "NONE", ""))
        sound.writeframes(array("h", cue_sound(name, 0, 100, _CUE_RATE))[::2].tobytes())
    return file.getvalue()
