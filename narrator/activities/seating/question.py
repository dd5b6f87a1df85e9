"""The table's one prompt: it says who is playing, and offers each change."""

from collections.abc import Sequence
from contextlib import suppress

from narrator.dialogue.question import Label, Question
from narrator.language.lexicon import lexicon, mended
from narrator.language.message import AnswerWord, Msg
from narrator.language.persona import Persona
from narrator.table.seating import FEWEST, MOST, Kind, Seating
from narrator.understanding.exact import activity_in, exact_command, option_in
from narrator.understanding.intent import Answer, NotUnderstood, Offer
from narrator.understanding.line import Line
from narrator.understanding.wishes import ME, Wish, Wishes, wishes_in

DEAL, BACK, HOW = (Wish("deal"),), (Wish("back"),), (Wish("how"),)
_WAYS_ON = {Kind.GAME: "deal", Kind.GUESTS: "open-table", Kind.REAL_CARDS: "start"}


class TableQuestion(Question[Wishes]):
    help = Msg("help.now-table")
    screen = "seats"

    def __init__(
        self, ask: Msg, seating: Seating, bench: Sequence[Persona], *, in_a_game: bool
    ) -> None:
        """In a game, Enter alone does not deal, and a no goes back to the cards."""
        self.seating = seating
        ready = seating.kind is not Kind.REAL_CARDS or len(seating.people) >= FEWEST - 1
        choices: list[tuple[Label, Wishes]] = []
        if ready:
            choices.append((AnswerWord(_WAYS_ON[seating.kind]), DEAL))
        removals = _removals(seating)
        choices += [*_additions(seating), *removals, *_settings(seating)]
        choices.append((AnswerWord("back"), BACK))
        super().__init__(ask, choices, None if in_a_game else choices[0][1])
        self.automatic = DEAL if ready else (Wish("count", number=FEWEST),)
        self.spots = [(Msg("setup.add", who=who), _wish("add", who)) for who in bench]
        self.marks = {wishes: "seated" for _, wishes in removals}
        self._words = {"no": BACK if in_a_game else HOW, "back": BACK}
        if ready:
            self._words |= dict.fromkeys(("yes", "deal", "start", "ready", "next"), DEAL)
        dealing = ("go-play", "go-quick", "restart") if ready and not in_a_game else ()
        self.own_purposes = {
            **self._words,
            **dict.fromkeys(dealing, DEAL),
            **dict.fromkeys(("add-player", "remove-player", "challenge", "introduce")),
            "easier": (Wish("easier"),),
            "harder": (Wish("harder"),),
            "open-hands": (Wish("open"),),
            "secret-hands": (Wish("secret"),),
            "opponents": HOW,
            "two-players": (Wish("count", kind="person", number=2),),
        }

    def lookup(self, line: Line) -> Answer[Wishes] | Offer[Wishes] | None:
        """Take a choice, or else a whole wish: here "play the fox" only seats him."""
        if word := option_in(line.text, line.language, self._words):
            return Answer(self._words[word])
        if choice := super().lookup(line):
            return choice
        if request := exact_command(line):
            own = self.purposes.get(request.command)
            return Answer(own) if own else None
        with suppress(NotUnderstood):
            if not activity_in(line) and isinstance(reading := self.read(line), Answer):
                return reading
        return None

    def read(self, line: Line, *, mend: bool = False) -> Answer[Wishes] | Offer[Wishes]:
        if mend:
            raise NotUnderstood
        if (wishes := wishes_in(line, at_the_table=True)) == DEAL and "deal" not in self._words:
            raise NotUnderstood
        is_bare = line.text.islower() and [wish.name for wish in wishes] == [line.text]
        if is_bare and not self._is_someone(line):
            if mended(line.words[0], lexicon(line.language, "commands").words):
                raise NotUnderstood
            if self.seating.kind is not Kind.REAL_CARDS:
                return Offer(Answer(wishes))
        return Answer(wishes)

    def guess(self, line: Line) -> Answer[Wishes] | Offer[Wishes]:
        return Answer(wishes_in(line, whole=False))

    def offer(self, value: Wishes, language: str) -> Msg:
        if any(value == choice for _, choice in self.choices):
            return super().offer(value, language)
        if len(value) == 1 and value[0].deed == "add" and value[0].name not in ("", ME):
            return Msg("setup.offer-add", word=value[0].name.title())
        return Msg("setup.offer-change")

    def _is_someone(self, line: Line) -> bool:
        return bool(
            line.text in line.absent
            or line.names.like(line.words[0])
            or lexicon(line.language, "kin").whole(line.words)
        )


def _wish(deed: str, who: Persona) -> Wishes:
    return (Wish(deed, who.bot.name, "bot") if who.bot else Wish(deed, who.name, "person"),)


def _additions(seating: Seating) -> list[tuple[Label, Wishes]]:
    choices: list[tuple[Label, Wishes]] = []
    if seating.humans < MOST:
        choices.append((AnswerWord("add-someone"), (Wish("add"),)))
        if seating.kind is Kind.GAME:
            choices.append((AnswerWord("add-child"), (Wish("add", kind="child"),)))
        if seating.kind is Kind.GUESTS:
            choices.append((AnswerWord("add-guest"), (Wish("add", kind="guest"),)))
    return choices


def _removals(seating: Seating) -> list[tuple[Label, Wishes]]:
    choices: list[tuple[Label, Wishes]] = [
        (Msg("setup.remove", who=who), _wish("remove", who)) for who in seating.lineup.personas
    ]
    if seating.guests > 1:
        choices.append((AnswerWord("remove-guest"), (Wish("remove", kind="guest"),)))
    return choices


def _settings(seating: Seating) -> list[tuple[Label, Wishes]]:
    words = ["easier", "harder"] if seating.bots else []
    if seating.humans > 1 and seating.kind is not Kind.REAL_CARDS:
        words.append("secret" if seating.open_hands else "open")
    if len(seating.people) > 1 and seating.kind is Kind.GAME:
        words.append("first")
    return [(AnswerWord(word), (Wish(word),)) for word in words]
