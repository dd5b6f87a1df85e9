"""The quotes that phones and word processors type, which YAML takes for ordinary letters."""

import re

_CLOSERS = {"“": "”“", "„": "“”", "”": "”", "‘": "’‘", "‚": "‘’", "«": "»", "»": "«", "‹": "›"}
_SIGNS = ",:#[]{}"
_STAND_INS = "".join(map(chr, range(0xFDD0, 0xFDD0 + len(_SIGNS))))  # Unicode never assigns these.
_HIDE, _SHOW = str.maketrans(_SIGNS, _STAND_INS), str.maketrans(_STAND_INS, _SIGNS)
_LONGEST = 400
_QUOTED = re.compile(
    "|".join(
        rf"{opener}(?<!\w.).{{0,{_LONGEST}}}?[{closers}](?!\w)"
        for opener, closers in _CLOSERS.items()
    )
)


def guarded(text: str) -> str:
    """With the signs inside such quotes hidden from YAML."""
    return _QUOTED.sub(lambda quoted: quoted[0].translate(_HIDE), text)


def restored(text: str) -> str:
    return text.translate(_SHOW)


def unquoted(text: str) -> str:
    found = _QUOTED.match(text)
    return text[1:-1] if found and found[0] == text else text
