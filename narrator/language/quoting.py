"""Which of its own lines a bot says: the one that the listener has gone longest without."""

import re
from collections.abc import Iterable, Sequence
from zlib import crc32

from narrator.language.message import Quote
from narrator.language.names import is_friend
from personalities.profile import PLACEHOLDER

REMEMBERED = 80  # lines, or about a dozen games; an older one is as good as new
_SET_OFF_BEFORE, _SET_OFF_AFTER = re.compile(r"(^|[,.!?] )$"), re.compile(r"[,.!?]")


class Heard:
    def __init__(self, marks: Iterable[int] = ()) -> None:
        self.marks = [*dict.fromkeys(marks)][-REMEMBERED:]  # the latest last

    def take(self, lines: Sequence[str]) -> str:
        line = min(lines, key=self._recency)
        self.marks = [*(m for m in self.marks if m != _mark(line)), _mark(line)][-REMEMBERED:]
        return line

    def freshest(self, quotes: Sequence[Quote], language: str, *, only_new: bool) -> Quote | None:
        """The first quote with an unheard line, or else the one heard longest ago."""
        ages = [
            (min(map(self._recency, lines)), n)
            for n, quote in enumerate(quotes)
            if (lines := quote.speaker.lines(language, quote.occasion))
        ]
        recency, n = min(ages, default=(0, None))
        return None if n is None or (only_new and recency >= 0) else quotes[n]

    def _recency(self, line: str) -> int:
        return self.marks.index(_mark(line)) if _mark(line) in self.marks else -1


def filled(line: str, quote: Quote, language: str) -> str:
    def fill(match: re.Match[str]) -> str:
        if match[1] in ("mine", "yours"):
            return str(quote.wins[match[1] == "yours"])
        if match[1] == "me" or not quote.other:
            return quote.speaker.shown(language)
        before, after = line[: match.start()], line[match.end() :]
        called = _SET_OFF_BEFORE.search(before) and _SET_OFF_AFTER.match(after)
        return (called and quote.other.called(language, "voc")) or quote.other.shown(language)

    if quote.other and quote.other.person and is_friend(quote.other.name):
        line = _unaddressed(line)
    return PLACEHOLDER.sub(fill, line)


def _unaddressed(line: str) -> str:
    """Drop `{other}` as a form of address, for a player whose name we made up."""
    line = re.sub(r", \{other\}(?=[,.!?]|$)", "", line)
    return re.sub(r"(^|[.!?] )\{other\}[,.!?]+ (\w)", lambda m: m[1] + m[2].upper(), line)


def _mark(line: str) -> int:
    return crc32(line.encode())
