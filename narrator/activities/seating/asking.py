"""The table's one prompt: it says who is playing, and takes changes until that is right."""

from collections.abc import Sequence
from contextlib import suppress

from engine import Problem
from narrator.activities.seating.granting import bench, granted
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Label, Question
from narrator.dialogue.scene import ALWAYS_ON_THE_ARROWS, GoTo, Scene
from narrator.dialogue.session import Session
from narrator.language.lexicon import lexicon, mended
from narrator.language.message import AnswerWord, Msg, complaint
from narrator.language.persona import Persona
from narrator.table.lineup import FEWEST, MOST, Kind, Seating
from narrator.understanding.exact import activity_in, exact_command, option_in
from narrator.understanding.intent import Answer, NotUnderstood, Offer
from narrator.understanding.line import Line
from narrator.understanding.wishes import ME, Wish, Wishes, wishes_in

# The question, when it is first put and after a change.
_QUESTIONS = {
    Kind.GAME: ("setup.table", "setup.table-changed"),
    Kind.GUESTS: ("setup.table-guests", "setup.table-guests"),
    Kind.REAL_CARDS: ("setup.table-real", "setup.table-real"),
}
DEAL, BACK, HOW = (Wish("deal"),), (Wish("back"),), (Wish("how"),)
_WAYS_ON = {Kind.GAME: "deal", Kind.GUESTS: "open-table", Kind.REAL_CARDS: "start"}


class _TableScene(Scene):
    on_the_arrows = ALWAYS_ON_THE_ARROWS
    drawing = "play"

    def __init__(self, personas: Sequence[Persona]) -> None:
        self.personas = personas


def set_table(session: Session, seating: Seating) -> Seating:
    """Return the table that they agree on. If they go back, go to the menu."""
    if not (agreed := ask_table(session, seating)):
        raise GoTo("")
    return agreed


def ask_table(
    session: Session, seating: Seating, wishes: Sequence[Wish] = (), *, in_a_game: bool = False
) -> Seating | None:
    """Grant the wishes, and go on asking. Return None if they go back."""
    told: Seating | None = None
    while wishes not in (DEAL, BACK):
        try:
            with session.showing(_TableScene(seating.lineup.personas)):
                seating = granted(session, seating, wishes)
        except Problem as problem:
            session.say(complaint(problem).with_cue("slip"))
        with session.showing(_TableScene(seating.lineup.personas)):
            if wishes == HOW:
                session.say(TableQuestion.help)
            session.say(*_news(session, told, seating))
            asked = _question(session, seating, changed=told is not None, in_a_game=in_a_game)
            question = TableQuestion(asked, seating, bench(session, seating), in_a_game=in_a_game)
            told, wishes = seating, ask(session, question)
    return _with_teddy(session, seating) if wishes == DEAL else None


def _news(session: Session, told: Seating | None, now: Seating) -> list[Msg]:
    """Return what the list of names does not tell, where it has changed since it was told."""
    before, news = told or Seating(), []
    if now.bots and now.level != before.level:
        news.append(Msg(f"setup.level-{now.level}"))
    if now.first != before.first and now.first in now.people and len(now.people) > 1:
        news.append(Msg("setup.goes-first", who=Persona(now.first, person=True)))
    if told and now.sent_away != told.sent_away and len(now.bots) > len(now.chosen):
        news.append(Msg("setup.fills-in", who=now.lineup.personas[-1]))
    were_people = {who.shown(session.language): who.person for who in before.lineup.personas}
    if told:
        for who in now.lineup.personas:
            if were_people.get(who.shown(session.language), who.person) != who.person:
                news.append(
                    Msg("setup.is-a-person" if who.person else "setup.is-the-computer", who=who)
                )
    if _needs_teddy(now) and not _needs_teddy(before):
        news += [Msg("answers.two-players"), Msg("answers.two-players-real")]
    return news


def _question(session: Session, seating: Seating, *, changed: bool, in_a_game: bool) -> Msg:
    personas = _with_teddy(session, seating).lineup.personas
    if seating.kind is Kind.REAL_CARDS and len(personas) < FEWEST:
        return Msg("setup.who-else", seats=personas) if personas else Msg("setup.who-plays")
    seats: list[Persona | Msg] = [*personas]
    if seating.guests:
        seats.insert(len(seating.people), Msg("setup.guests", count=seating.guests))
    who = Msg("setup.seats", seats=seats)
    if seating.humans > 1 and seating.kind is not Kind.REAL_CARDS:
        who = Msg("setup.seats-open" if seating.open_hands else "setup.seats-secret", seats=seats)
    return Msg("setup.table-again" if in_a_game else _QUESTIONS[seating.kind][changed], who=who)


def _needs_teddy(seating: Seating) -> bool:
    return seating.kind is Kind.REAL_CARDS and len(seating.people) == FEWEST - 1


def _with_teddy(session: Session, seating: Seating) -> Seating:
    """Give two people with real cards a teddy for the third seat."""
    if not _needs_teddy(seating):
        return seating
    with_teddy = seating.with_person(session.label(Msg("sheet.teddy")))
    if with_teddy == seating:  # One of them is called that.
        return seating.with_person(session.label(Msg("setup.player", number=FEWEST)))
    return with_teddy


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
