"""Tells the story in stretches that a listener can hold."""

from collections.abc import Callable

from narrator.activities.adventure.place import Paragraphs
from narrator.dialogue.session import Session

MOST_WORDS = 90  # between two prompts
_QUESTION = 12  # words, left for the question that follows


class Teller:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._words = self._since = 0

    def tell(self, *parts: Paragraphs, pause: Callable[[], bool]) -> None:
        """Tell each part, after a pause if it would make too many words. A pipe gets none.

        The pause returns whether to go on.
        """
        session, dialogue = self._session, self._session.dialogue
        for part in parts:
            sentences = (s for p in part for m in p for s in dialogue.phrasing.foresee(m, None))
            words = sum(len(sentence.text.split()) for sentence in sentences)
            before = self._words if self._since == dialogue.lines_read else 0
            too_many = before and words and before + words > MOST_WORDS - _QUESTION
            if too_many and session.device.interactive:
                if not pause():
                    return
                before = 0
            session.tell(part)
            self._words, self._since = before + words, dialogue.lines_read
