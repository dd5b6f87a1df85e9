"""The scoresheet's question. Any step takes counts for any player, and corrects earlier ones."""

from engine.rules import HAND_SIZE, clockwise_from, rounds_for
from narrator.activities.real_cards.scoresheet import (
    MOST_IN_HAND,
    SHORT_DECK,
    Entry,
    Scoresheet,
    SheetStep,
)
from narrator.dialogue.question import Label, Number, Pause, Question, plain
from narrator.language.message import AnswerWord, Msg
from narrator.understanding.counts import (
    LAST_ROUND,
    SPEAKER,
    Count,
    Report,
    is_plain,
    misheard,
    report_reader,
)
from narrator.understanding.intent import Answer, NotUnderstood, Offer, Refused
from narrator.understanding.line import Line

Entries = tuple[tuple[Entry, int], ...]
MOST = {"wolves": HAND_SIZE, "sheep": MOST_IN_HAND}
WHO_SPEAKS: Entries = ()  # the answer to a line that cannot be entered until we know who "I" is


def in_words(sheet: Scoresheet, entries: Entries) -> list[Msg]:
    personas = sheet.viewpoint.personas
    return [
        Msg(f"sheet.offer-{what}", who=personas[seat or 0], count=amount, round=round)
        for (round, what, seat), amount in entries
        if what in MOST
    ]


class SheetQuestion(Question[Entries]):
    def __init__(self, sheet: Scoresheet, step: SheetStep) -> None:
        self._sheet, self._entry, what = sheet, step.entry, step.entry.what
        self._pause = Pause(step.ask, "short") if step.may_run_out else Pause(step.ask)
        self._options = {"ready": step.done, "short": SHORT_DECK}
        choices: list[tuple[Label, int]] = [(plain(n), n) for n in range(MOST.get(what, -1) + 1)]
        choices = choices or [(AnswerWord(o), self._options[o]) for _, o in self._pause.choices]
        own = [(label, self._own(value)) for label, value in choices]
        super().__init__(step.ask, own, None if what == "sheep" else own[0][1])
        kind = Number if what in MOST else Pause
        self.help, self.turn = kind.help, "sheet"
        self.own_purposes = {"entry": None}
        self.is_a_move = what in MOST
        self.sends = {"wolves": "wolf", "sheep": "sheep"}.get(what, "")
        if what in MOST and step.entry.whose is not None:  # At a raid it is the wolf's number.
            self.toward = sheet.viewpoint.personas[step.entry.whose]
        if what == "sheep":
            self.automatic = self._own(HAND_SIZE)

    def lookup(self, line: Line) -> Answer[Entries] | Offer[Entries] | None:
        if self._entry.what not in MOST and (option := self._pause.lookup(line)):
            return Answer(self._own(self._options[option.value]))
        return super().lookup(line)

    def read(self, line: Line, *, mend: bool = False) -> Answer[Entries] | Offer[Entries]:
        try:
            if not is_plain(line):
                raise NotUnderstood
            reader = report_reader(self._unanswered(self._entry), self._entry.what)
            reading = reader.read(misheard(line), mend=mend)
        except NotUnderstood:
            if self._entry.what in MOST:
                raise
            return Answer(self._own(self._options[self._pause.read(line).value]))
        answer, sure = self._placed(reading.value)
        if answer.value == WHO_SPEAKS:
            return answer
        return answer if sure and isinstance(reading, Answer) else Offer(answer)

    def guess(self, line: Line) -> Offer[Entries]:
        try:
            answer, _ = self._placed(report_reader([], self._entry.what).guess(line).value)
        except Refused:
            raise NotUnderstood from None
        if answer.value == WHO_SPEAKS:
            raise NotUnderstood
        return Offer(answer)

    def offer(self, value: Entries, language: str) -> Msg:
        parts = in_words(self._sheet, value)
        return Msg("sheet.offer", parts=parts) if parts else Msg("sheet.offer-ready")

    def _own(self, value: int) -> Entries:
        return ((self._entry, value),)

    def _unanswered(self, entry: Entry) -> list[int]:
        players = len(self._sheet.names)
        seats = clockwise_from((self._sheet.first + entry.round - 1) % players, players)
        return [seat for seat in seats if entry._replace(whose=seat) not in self._sheet.answers]

    def _placed(self, report: Report) -> tuple[Answer[Entries], bool]:
        """The entries that a report makes, and whether their places are beyond doubt."""
        me, counts = self._sheet.speaker, report.counts
        speaks = any(count.seat == SPEAKER for count in counts)
        alone = len(counts) == 1 and self._entry.what in MOST  # Then it answers "how many?"
        if speaks and me is None and not alone:
            return Answer(WHO_SPEAKS), True
        counts = tuple(c._replace(seat=me) if c.seat == SPEAKER else c for c in counts)
        placed = [self._place(report, count) for count in counts]
        pairs = zip(placed, counts, strict=True)
        entries = {entry: self._amount(entry, count) for (entry, _), count in pairs}
        if len(entries) < len(counts):  # Two counts for one place are for two people.
            raise NotUnderstood
        if others := report.others:
            entry, _ = placed[0] if placed else self._place(report, others._replace(seat=0))
            for seat in range(len(self._sheet.names)) if report.anew else self._unanswered(entry):
                entries.setdefault(entry._replace(whose=seat), others.amount)
        if not entries:
            raise NotUnderstood
        for entry, amount in entries.items():
            if amount > MOST[entry.what]:
                self._sheet.refused = entry
                raise Refused(Msg(f"sheet.hand-limit-{entry.what}"))
        # Whoever said "I" before may now be speaking for the one who is asked.
        for_another = speaks and alone and me not in (None, self._entry.whose)
        return Answer((*entries.items(),)), all(sure for _, sure in placed) and not for_another

    def _amount(self, entry: Entry, count: Count) -> int:
        if count.like is None:
            return count.amount
        if (amount := self._sheet.answers.get(entry._replace(whose=count.like))) is None:
            raise NotUnderstood
        return amount

    def _place(self, report: Report, count: Count) -> tuple[Entry, bool]:
        now, seat, what = self._entry, count.seat, count.what
        earlier = [
            entry
            for entry in self._sheet.answers
            if entry.what in MOST and seat in (None, entry.whose) and what in (None, entry.what)
        ]
        refused = self._sheet.refused
        if refused and report.mending and not report.round and seat in (None, refused.whose):
            return refused, refused.round == now.round
        if seat is None and (report.mending or report.round) and earlier:
            return earlier[-1], False  # Is it for the last player, or for this one?
        if seat is None:
            if now.what not in MOST or what not in (None, now.what):
                raise Refused(Msg("prompt.other-thing"))
            return now, not report.round
        if report.round:
            ended = now.what == "end"
            last = now.round if ended else now.round - 1
            round = last if report.round == LAST_ROUND else report.round
            if not 1 <= round <= min(now.round, rounds_for(len(self._sheet.names))):
                raise Refused(Msg("sheet.no-such-round", round=now.round))
            of_wolves = (what or now.what) == "wolves" and count.amount <= HAND_SIZE
            sure = not of_wolves or (round == now.round and what is not None)
            return Entry(round, what or "sheep", seat), sure
        same = [entry for entry in earlier if entry[:2] == (now.round, what or now.what)]
        if same or (report.mending and earlier and what != "wolves"):
            latest = max(same or earlier, key=lambda e: (e.round, e.what == "sheep"))
            return latest, latest.round == now.round  # An earlier round changes only if named.
        what = what or (now.what if now.what in MOST else "sheep")
        if what == "sheep" and now.what not in ("sheep", "attack", "end"):  # too early to count
            counted = [entry for entry in earlier if entry.what == "sheep"]
            return (max(counted) if counted else Entry(now.round, what, seat)), False
        return Entry(now.round, what, seat), True
