"""Asking for a file: from a list, by its path, or through the app's file picker."""

import os
from collections.abc import Sequence
from pathlib import Path

from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Question, plain
from narrator.dialogue.scene import Stop
from narrator.dialogue.session import Session
from narrator.language.lexicon import number_in
from narrator.language.message import Msg
from narrator.storage.archive import MARK
from narrator.understanding.exact import option_in
from narrator.understanding.intent import Answer, NotUnderstood, Offer
from narrator.understanding.line import Line

_MOST_LISTED = 8
# For each kind of file: what is said of it, and the names to list. Safari unzips an export.
_KINDS = {
    "export": ("files.which-export", ["[Ss]wip[Ss]heep*.zip", f"[Ss]wip[Ss]heep*/{MARK}"]),
    "yaml": ("files.which-yaml", ["*.yaml", "*.yml", "*.yaml.txt"]),
}


class _WhichFile(Question[str]):
    def __init__(self, ask: Msg, listed: Sequence[Path], *, by_path: bool) -> None:
        super().__init__(ask, [(plain(path.name), str(path)) for path in listed], "")
        self.or_else("back", "")
        self.wants_file = by_path
        self.automatic, self._listed, self._by_path = "", listed, by_path

    def lookup(self, line: Line) -> Answer[str] | Offer[str] | None:
        # A terminal quotes a file that is dragged into it, or escapes its spaces.
        typed = os.path.expanduser(line.text.strip("\"'"))
        if self._by_path:
            for path in (typed, typed.replace("\\ ", " ")):
                if (Path(path).suffix and os.path.isfile(path)) or _is_an_export(path):
                    return Answer(path)
        return super().lookup(line)

    def read(self, line: Line, *, mend: bool = False) -> Answer[str]:
        if self._by_path and Path(line.text).suffix[1:2].isalpha():
            return Answer(line.text)  # Its reader says what is wrong with it.
        if option_in(line.text, line.language, ["back", "no"]):
            return Answer("")
        if not 0 < (number := number_in(line.text, line.language) or 0) <= len(self._listed):
            raise NotUnderstood
        return Answer(str(self._listed[number - 1]))


def ask_file(session: Session, kind: str, *folders: Path) -> Path:
    """Return the file that is chosen, or raise Stop. Those in Downloads are offered too.

    A page that is served from a computer can name no path there.
    """
    wanted, patterns = _KINDS[kind]
    folders += (Path(os.path.expanduser("~/Downloads")),)
    found = (sorted(f.glob(pattern), reverse=True) for f in folders for pattern in patterns)
    listed = [path for paths in found for path in paths[: _MOST_LISTED // 2]][:_MOST_LISTED]
    listed = [path.parent if path.name == MARK else path for path in listed]
    session.say(Msg(wanted))
    session.say(*(Msg("files.listed", number=n, file=p.name) for n, p in enumerate(listed, 1)))
    question = _WhichFile(Msg("files.choose"), listed, by_path=not session.device.traits.has_host)
    if not (path := ask(session, question)):
        raise Stop
    return Path(path)


def _is_an_export(folder: str) -> bool:
    return bool(folder) and os.path.isfile(os.path.join(folder, MARK))
