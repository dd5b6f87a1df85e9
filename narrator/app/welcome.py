"""Finding out who is playing, and greeting them: at the first run, and at each change."""

from functools import partial
from typing import NoReturn, Self

from narrator.activities.people import (
    NameList,
    NameQuestion,
    could_be_a_name,
    listed_names,
    ready_names,
    typed_names,
)
from narrator.activities.set_up import ask_mode
from narrator.devices.device import Arrival
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Menu, plain
from narrator.dialogue.scene import GoTo
from narrator.dialogue.session import Session
from narrator.language.catalogue import grammar
from narrator.language.lexicon import tokens
from narrator.language.message import Msg
from narrator.language.names import introduced, taking_over
from narrator.language.persona import Persona
from narrator.storage.players import KnownPlayer, with_defaults
from narrator.storage.settings import MODES, WAY, Changes, Settings
from narrator.understanding.exact import exact_command
from narrator.understanding.intent import Answer, Offer, Refused
from narrator.understanding.line import Line
from narrator.understanding.model import model
from narrator.understanding.names import Names

_MOST_LISTED = 8
_ONCE_THE_PAGES = (
    *("rate", "pitch", "volume", "sound_volume", "voices"),
    *("characters", "sounds", "chatter", "brief"),
)


class Name(str):
    """A menu's answer that is a player."""


class PlayersMenu(Menu):
    """A menu at which another player may take over, with a line such as "I am Leo"."""

    def __init__(self, session: Session, ask: Msg, *options: str, **also: str) -> None:
        super().__init__(ask, *options, **also)
        self._session, self._player = session, session.player

    def with_names(self) -> Self:
        self.choices = [*self.choices, *((label, Name(n)) for label, n in _others(self._session))]
        return self

    def lookup(self, line: Line) -> Answer[str] | None:
        known = None if exact_command(line) or line.asks else self._player.find(line.text)
        return super().lookup(line) or (known and Answer(Name(self._player.name_of(known))))

    def read(self, line: Line, *, mend: bool = False) -> Answer[str] | Offer[str]:
        name, kinds = taking_over(line.text)
        told = "called" in kinds and len(name.split()) <= 2
        if not kinds or line.asks or mend or not (told or could_be_a_name(line.piece(name))):
            return super().read(line)
        if known := self._player.find(name):
            return Answer(Name(self._player.name_of(known)))
        if "whose" in kinds and grammar(line.language).names_decline:
            everyone = [Persona(self._player.name_of(each)) for each in self._player.everyone]
            for seat in Names(everyone, line.language).inflected(name.lower()):
                return Offer(Answer(Name(everyone[seat].name)))
            raise Refused(Msg("menu.say-name"))
        sure = "called" in kinds or not name[0].islower()
        if not sure and all(map(model(line.language).knows, tokens(name))):
            return super().read(line)  # "I am ready" names nobody.
        answer = Answer(Name(typed_names([name], [])[0]))
        return answer if sure else Offer(answer)

    def offer(self, value: str, language: str) -> Msg:
        if isinstance(value, Name):
            return Msg("menu.offer-name", name=value)
        return super().offer(value, language)


class _OwnName(NameQuestion):
    """The name of one player. It is kept for good, so a list or a sentence is not taken for it."""

    def __init__(self, ask: Msg, usual: str) -> None:
        super().__init__(ask, usual, [], 1)

    def read(self, line: Line, *, mend: bool = False) -> Answer[NameList] | Offer[NameList]:
        answer, name = super().read(line, mend=mend), introduced(line.text)[0]
        listed = listed_names(line.piece(name))
        if len(listed) > 1 and all(" " not in each for each in listed):
            raise Refused(Msg("menu.one-name"))
        return answer


def ask_mode_once(session: Session) -> None:
    """Ask how the device is used, unless the settings or a flag have said so."""
    if session.device.interactive and not session.settings.mode:
        usual = "voice" if session.settings.voice else "reader"
        question = Msg("setup.mode-voice" if usual == "voice" else "setup.mode-reader")
        mode = ask_mode(session, question, usual)
        session.player.change_device(mode=mode, **MODES[mode])
        session.say(Msg(f"settings.mode-{mode}"))


def greet(session: Session) -> str:
    """Greet the player. Return the activity that a newcomer chooses to begin with, if any."""
    player, interactive = session.player, session.device.interactive
    player.greeted, hello = True, Msg("menu.hello-nameless")
    newcomer = player.record not in player.everyone
    if interactive and not player.is_known:
        player.become(player.name)  # An activity that is named now goes ahead without a name.
        session.say(Msg("menu.what-it-is"))
        (name,) = ask(session, _new_name(session, player.name))
        player.introduce(name)
        player.greeted, hello, newcomer = True, Msg("menu.hello-stranger"), True
    session.say(Msg("menu.hello", name=player.name) if player.record.name else hello)
    others = player.others[:_MOST_LISTED] if interactive else []
    for way in dict.fromkeys(filter(None, map(player.way_to, others))):
        names = [player.name_of(other) for other in others if player.way_to(other) == way]
        session.say(Msg("menu.way-back", names=names).in_way(way))
    if player.is_known:
        player.update(lambda own: own)  # They are the latest to play.
    return _first_steps(session) if newcomer and interactive else ""


def ask_who(session: Session) -> str:
    """Return a known name, a new one, or else the player's own."""
    others, own = _others(session), session.player.name
    answer: NameList = ()
    if names := [name for _, name in others]:
        question = _OwnName(Msg("menu.who", names=", ".join(names)), names[0])
        question.choices = [(label, (name,)) for label, name in others]
        answer = ask(session, question.or_else("someone-new", ()).or_else("back", (own,)))
    return (answer or ask(session, _new_name(session, own)))[0]


def _new_name(session: Session, usual: str) -> _OwnName:
    question = _OwnName(Msg("menu.your-name"), usual)
    faces = [(plain(Persona(name, person=True)), (name,)) for name in ready_names(session)]
    question.choices = [*question.choices, *faces]
    return question


def hand_over(session: Session, name: str) -> NoReturn:
    session.player.become(name or ask_who(session))
    raise GoTo("")


def take_arrival(session: Session, arrival: Arrival) -> None:
    """Become whoever the page's first screen names, or else the last player, in the way chosen."""
    player, settings = session.player, arrival.settings
    player.reload()
    player.bring({k: v for k, v in settings.items() if k in (*WAY, "language", "arrows")})
    last = player.name if player.is_known else next(map(player.name_of, player.everyone), "")
    if not (name := arrival.name or last):
        return
    _copy_what_the_page_kept(session, settings, player.called(name))
    player.become(name)
    chosen = {
        "mode": arrival.chose_way,
        "voice": arrival.chose_way,
        "language": arrival.chose_language,
    }
    changes = {k: value for k, value in settings.items() if chosen.get(k)}
    if any(getattr(session.settings, k) != value for k, value in changes.items()):
        session.change(**changes)


def _copy_what_the_page_kept(session: Session, settings: Changes, arriving: KnownPlayer) -> None:
    """An earlier release's page kept these for everyone. It sends them once, for each to keep."""
    player, usual = session.player, vars(Settings())
    kept = {k: v for k, v in settings.items() if k in _ONCE_THE_PAGES and v != usual[k]}
    theirs = [arriving] if session.device.traits.has_host else player.everyone
    if kept:
        for each in theirs[::-1]:
            player.update(partial(with_defaults, kept), each)


def follow_arrival(session: Session) -> None:
    """Say the last turn again to a page that has come back, unless it is someone else's now."""
    if arrival := session.device.arrival():
        before = session.player.id
        take_arrival(session, arrival)
        if session.player.id != before:
            raise GoTo("")
        session.tell([*session.dialogue.transcript.latest] or [session.open_question()])


def _others(session: Session) -> list[tuple[Msg, str]]:
    """Return the other players, each with a label that they could follow."""
    player, listed = session.player, []
    for other in player.others[:_MOST_LISTED]:
        name = player.name_of(other)
        listed.append((plain(Persona(name, person=True)).in_way(player.way_to(other)), name))
    return listed


def _first_steps(session: Session) -> str:
    question = PlayersMenu(
        session, Msg("menu.played-before"), "yes", "no", played="yes", never="no"
    )
    if (choice := ask(session, question)) == "no":
        session.say(Msg("menu.rules"))
        options, also = ("guided", "learn"), {"yes": "guided", "no": "menu"}
        choice = ask(session, PlayersMenu(session, Msg("menu.guided"), *options, **also))
    if isinstance(choice, Name):
        session.player.become(str(choice))
        return "" if session.player.greeted else greet(session)
    return {"yes": "quick", "menu": ""}.get(choice, choice)
