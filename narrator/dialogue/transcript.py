"""What has been said in a dialogue, and to whom. A cue or a motion happens only once."""

from collections import deque
from collections.abc import Sequence

from narrator.language.message import QUESTION, Msg, Passage, Sentence
from narrator.language.persona import Persona

HISTORY_SENTENCES = 2000
_MOST_REPEATED = 100


class Transcript:
    def __init__(self) -> None:
        self._sentences: deque[Sentence] = deque(maxlen=HISTORY_SENTENCES)
        self.latest: deque[Passage] = deque(maxlen=_MOST_REPEATED)  # what `repeat` says again
        self.last_words: dict[str, Passage] = {}  # by who said them, and under "" anyone's
        self.spoken_of: Persona | None = None  # who "him" or "her" would be
        self._answered = self._unsaid = False  # nothing for `repeat`, or at all, since a line

    def add(self, sentences: Sequence[Sentence], *, aside: bool) -> None:
        plain = [
            s._replace(cue=None, sight=s.sight if isinstance(s.sight, str) else None)
            for s in sentences
        ]
        self._sentences += plain
        self._unsaid = False
        if not aside:
            if self._answered:
                self.latest.clear()
            self.latest.append(Passage(plain))
            self._answered = False

    @property
    def ends_in_question(self) -> bool:
        return bool(self._sentences) and self._sentences[-1].role == QUESTION and not self._unsaid

    def note_words(self, speaker: str, sentences: Sequence[Sentence]) -> None:
        if sentences[0].audience is None:
            self.last_words[speaker] = self.last_words[""] = Passage(sentences)

    def note_subject(self, messages: Sequence[Msg]) -> None:
        """Note the first player whom the messages name, other than the listener."""
        for message in messages:
            roles = ["speaker", "who", "other"]
            if message.key.endswith("-you"):
                roles.remove("other" if message.key.endswith("-at-you") else "who")
            for role in roles:
                if isinstance(subject := message.values.get(role), Persona):
                    self.spoken_of = subject
                    return

    def note_answer(self) -> None:
        """Begin a new stretch for `repeat`, with whatever is said next."""
        self._answered = self._unsaid = True

    def heard_by(self, audience: int | None) -> list[Sentence]:
        return [s for s in self._sentences if s.audience in (None, audience)]

    def forget_secrets(self) -> None:
        self._sentences = deque(self.heard_by(None), HISTORY_SENTENCES)
