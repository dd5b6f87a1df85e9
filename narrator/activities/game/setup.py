"""Setting a game up by spoken questions, each with a default."""

from collections.abc import Sequence
from contextlib import suppress

from engine import Problem
from engine.rules import ROUNDS
from narrator.activities.my_box import offer_box
from narrator.activities.options import Options
from narrator.activities.people import (
    Headcount,
    NameList,
    ask_youngest,
    listed_names,
    named_people,
)
from narrator.dialogue.prompt import ask, confirm
from narrator.dialogue.question import NONE, Menu, Question, Who, plain
from narrator.dialogue.scene import Scene
from narrator.dialogue.session import Session
from narrator.language.message import AnswerWord, Msg, Quote, complaint
from narrator.language.names import name_key
from narrator.storage import saves
from narrator.table.lineup import Lineup, at_difficulty, filled, seat_all, table_size, with_lines
from narrator.table.table import Table, restore
from narrator.understanding.exact import option_in
from narrator.understanding.intent import Answer, Offer
from narrator.understanding.line import Line
from narrator.understanding.names import named
from personalities.profile import DIFFICULTIES, Profile
from personalities.roster import bot_files, load_bot, named_bot

_RECENT_SAVES = 200
_PEOPLE = range(1, max(ROUNDS) + 1)


class _SameTable(Headcount):
    """Takes a yes, as 0, or a no, as NONE, as well as a number of people or their names."""

    def __init__(self, ask: Msg, me: str) -> None:
        super().__init__(ask, _PEOPLE, me)
        self.choices = [(AnswerWord("yes"), 0), (AnswerWord("no"), NONE)]
        self.default = self.automatic = 0
        self.help = Question.help

    def read(
        self, line: Line, *, mend: bool = False
    ) -> Answer[int | NameList] | Offer[int | NameList]:
        if word := option_in(line.text, line.language, ("yes", "no")):
            return Answer(0 if word == "yes" else NONE)
        return super().read(line, mend=mend)


def lineup_from(session: Session, options: Options) -> Lineup:
    players = table_size(max(1, len(options.name)) + len(options.bots), options.players)
    people, chosen = options.name or [session.player.name], named_bots(session, options)
    bots = at_difficulty(filled(chosen, players - len(people)), options.difficulty)
    return Lineup(seat_all(people, bots), options.open_hands)


def named_bots(session: Session, options: Options) -> list[Profile]:
    return [named_bot(reference, session.home.bots) for reference in options.bots]


def usable_bots(session: Session) -> list[Profile]:
    """Return every bot that loads. A broken file is named, and does not stop the others."""
    bots = []
    for id in bot_files(session.home.bots):
        try:
            bots.append(load_bot(id, session.home.bots))
        except Problem as problem:
            session.say(complaint(problem))
    return bots


def recognise(session: Session, table: Table) -> Table:
    """Give the table's people their ids and today's names, and its bots their lines."""
    personas = (
        session.player.recognised(p) if p.person else with_lines(p, session.home.bots)
        for p in table.lineup.personas
    )
    table.lineup = table.lineup._replace(personas=tuple(personas))
    return table


def last_table(session: Session) -> tuple[Lineup, int]:
    """Return the player's last table and who went first at it, or else the usual one."""
    home = session.home
    paths = saves.newest_first(home.saves) + saves.newest_first(home.finished)
    paths.sort(key=lambda path: saves.age(path.name), reverse=True)
    for path in paths[:_RECENT_SAVES]:
        with suppress(Problem):
            save = saves.read_save(path)
            ordinary = not any(map(save.get, ("guided", "daily", "chapter", "guests")))
            if ordinary and session.player.id in saves.owners_of(save):
                table = recognise(session, restore(save))
                return table.lineup.afresh(), table.opener
    return lineup_from(session, Options()), 0


def ask_lineup(session: Session, options: Options) -> tuple[Lineup, int]:
    """Ask who plays, and who goes first. What a flag has settled is not asked."""
    offer_box(session)
    player = session.player
    count: int | NameList = NONE
    me = player.record.name
    if not (options.difficulty or options.open_hands):
        last = last_table(session)
        question = _SameTable(Msg("setup.usual-table", seats=last[0].personas), me)
        if not (count := ask(session, question)):
            return last
    if count == NONE:
        count = ask(session, Headcount(Msg("setup.people"), _PEOPLE, me))
    people, bots = named_people(session, count, max(_PEOPLE), me), list[Profile]()
    if not isinstance(count, int):
        people, bots = _people_and_bots(session, people)
    first, open_hands = 0, options.open_hands
    if len(people) > 1:
        first = ask_youngest(session, people)
        open_hands = open_hands or ask_open_hands(session)
    bots = ask_opponents(session, people, options.difficulty, bots)
    return Lineup(seat_all(people, bots), open_hands), first


def ask_open_hands(session: Session) -> bool:
    return ask(session, Menu(Msg("setup.hands"), "secret", "open")) == "open"


def ask_opponents(
    session: Session, people: Sequence[str], difficulty: str | None, chosen: Sequence[Profile] = ()
) -> list[Profile]:
    """Ask for the seats, the bots and their skill. The bots' names may be given at any point."""
    least, *more = sizes = [size for size in ROUNDS if size >= len(people)]
    size: int | NameList = least
    if more and not chosen:
        question = Msg("setup.players", usual=least)
        size = ask(session, Headcount(question, sizes, [*people, "?"][0]))
    if not isinstance(size, int):
        strangers, chosen = _people_and_bots(session, size, people)
        for stranger in [name for name in strangers if name_key(name) not in map(name_key, people)][
            :1
        ]:
            session.say(complaint(Problem("unknown-bot", word=stranger)).with_cue("slip"))
            return ask_opponents(session, people, difficulty)
        size = least
    bots = filled(chosen, max(size - len(people), len(chosen)))[: max(ROUNDS) - len(people)]
    if bots and not chosen:
        question = Msg("setup.usual-bots", bots=seat_all([], bots))
        bots = bots if confirm(session, question, choose="no") else choose_bots(session, len(bots))
    if bots:
        difficulty = difficulty or ask(session, Menu(Msg("setup.difficulty"), *DIFFICULTIES))
    return at_difficulty(bots, difficulty)


def choose_bots(session: Session, count: int, instead_of: Sequence[Profile] = ()) -> list[Profile]:
    """Ask for each opponent. Only the names are read out; the arrows and `look` describe them."""
    known = sorted(usable_bots(session), key=lambda bot: bot.id in [old.id for old in instead_of])
    scene, bots = Scene(), list[Profile]()
    scene.personas = options = seat_all([], known)
    session.say(Msg("setup.bots", names=options))
    described = {
        seat: Msg("setup.bot-described", who=who, text=plain(Quote(who, "description")))
        for seat, who in enumerate(options)
    }
    while (n := len(bots)) < count:
        question = Msg("setup.which-bot", number=n + 1, usual=options[n % len(options)])
        which = _Opponents(question, options, n % len(options))
        which.details = described
        with session.showing(scene):
            bots += [known[seat] for seat in (ask(session, which), *which.others)]
    return bots[:count]


class _Opponents(Who):
    """One bot, or several on a line."""

    others: Sequence[int] = ()

    def read(self, line: Line, *, mend: bool = False) -> Answer[int] | Offer[int]:
        found = [named(name, self.personas, line.language) for name in listed_names(line)]
        if not found[1:] or any(len(seats) != 1 for seats in found):
            return super().read(line)
        first, *self.others = (seats[0] for seats in found)
        return Answer(first)


def _people_and_bots(
    session: Session, names: Sequence[str], people: Sequence[str] = ()
) -> tuple[list[str], list[Profile]]:
    """Split names into people's, of which there is at least one, and bots'."""
    cast = {name_key(p.shown(session.language)): p.bot for p in seat_all([], usable_bots(session))}
    for person in (*people, *(each.name for each in session.player.everyone)):
        cast.pop(name_key(person), None)
    bots = [bot for name in names if (bot := cast.get(name_key(name)))]
    return [name for name in names if name_key(name) not in cast] or [*people] or [
        session.player.name
    ], bots
