"""`join`: this terminal as a thin device for a seat on another machine."""

from contextlib import suppress

from engine import Problem
from engine.record import Fields, expect
from narrator.activities.options import Options
from narrator.activities.people import NameQuestion
from narrator.devices.device import Key, Prompt
from narrator.devices.remote.addresses import address_and_code
from narrator.devices.remote.connection import HostConnection
from narrator.devices.remote.messages import (
    OWN_SETTINGS,
    PARTINGS,
    REFUSALS,
    VERSION,
    encode,
    own_settings,
)
from narrator.devices.remote.turns import passage_from, prompt_from
from narrator.dialogue.dialogue import Leave
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Text
from narrator.dialogue.scene import GoTo, Stop
from narrator.dialogue.session import Session
from narrator.language.lexicon import lexicon, tokens
from narrator.language.message import Msg, complaint
from narrator.storage.host_address import JoiningDetails, last_visit, store_visit, token_for
from personalities.text.plain import MAX_NAME

_QUIET_LOSS = 3  # seconds before a lost connection is mentioned
_USUAL_WAIT = 1  # second for a reply, after which the keyboard is heard again


# When the player was asked for a part, it is asked again after a refusal for it.
_WRONG_PARTS = {
    **dict.fromkeys(("bad-address", "unreachable", "not-a-table"), "address"),
    "wrong-code": "code",
    "name-taken": "name",
}


class _Closed(Exception):
    """The host has closed the table, or this seat at it."""


class _Replaced(Exception):
    """The open prompt is not the host's any more."""


def join(session: Session, options: Options) -> None:
    if len(options.name) > 1:
        raise Problem("one-name")
    address, code = address_and_code(options.words[0]) if options.words else ("", "")
    code = " ".join([options.code or code, *options.words[1:]]).strip()  # It may lack its quotes.
    given, last = JoiningDetails(address, code, "".join(options.name)), last_visit(session.home)
    last = last if address in ("", last.address) else JoiningDetails(name=last.name)
    if options.from_menu and session.player.record.name:
        last = last._replace(name=session.player.name)
    visit = JoiningDetails._make(new or old for new, old in zip(given, last, strict=True))
    if session.player.find(visit.name) and visit.name:  # They bring their own settings.
        session.player.become(visit.name)
    while True:
        try:
            with suppress(_Closed):
                GuestClient(session, visit := _completed(session, visit)).run()
            return
        except Problem as problem:
            part = _WRONG_PARTS.get(problem.code)
            if not (part and session.device.interactive) or getattr(given, part):
                raise
            session.say(complaint(problem))
            visit = visit._replace(**{part: ""})


def _completed(session: Session, visit: JoiningDetails) -> JoiningDetails:
    def typed(key: str) -> str:
        if not session.device.interactive:
            raise Problem("join-usage")
        if not (answer := ask(session, Text(Msg(key)))):
            raise Stop
        return answer

    address, code = address_and_code(visit.address or typed("guests.ask-address"))
    code, usual = code or visit.code or typed("guests.ask-code"), session.player.name
    if not visit.name and session.device.interactive:
        question = NameQuestion(Msg("setup.your-name", usual=usual), usual, [], 1)
        return JoiningDetails(address, code, ask(session, question)[0])
    return JoiningDetails(address, code, visit.name or session.label(Msg("guests.guest")))


class GuestClient:
    def __init__(self, session: Session, visit: JoiningDetails) -> None:
        self._session, self._visit, self._token = session, visit, token_for(session.home, visit)
        last = last_visit(session.home)
        self._earlier = token_for(session.home, last) if last.address == visit.address else ""
        self._prompt: Prompt | None = None
        self._last = self._answered = 0  # numbers of prompts
        self._key: Key | None = None  # with the line that it interrupted
        self._lost = False
        self._client = HostConnection(visit.address, self._hello, session.device.wake)

    def run(self) -> None:
        try:
            while True:
                with suppress(_Replaced), self._session.showing(on_wake=self._on_wake):
                    self._answer()
        finally:
            self._client.send(encode("bye"))
            self._client.close()

    def _hello(self) -> str:
        session, (_, code, name) = self._session, self._visit
        own = {k: v for k, v in vars(session.settings).items() if k in OWN_SETTINGS and v != ""}
        manner = {"interactive": session.device.interactive, "last": self._last}
        return encode(
            "hello",
            version=VERSION,
            code=code,
            name=name,
            token=self._token,
            earlier=self._earlier,
            settings=own,
            **manner,
        )

    def _answer(self) -> None:
        session, prompt = self._session, self._prompt
        if prompt is None and session.device.wake.wait(_USUAL_WAIT):
            session.device.wake.clear()
            self._on_wake()
            return
        key, self._key = self._key, None
        line = session.read((prompt or Prompt(None, (), idle=True))._replace(interrupted=key))
        if prompt is None or self._lost:
            command = lexicon(session.language, "commands").whole(tokens(str(line)))
            if command in ("quit", "menu"):
                raise Leave if command == "quit" else GoTo("")
            session.say(Msg("guests.lost"))
            return
        self._prompt, self._answered = None, prompt.number
        if isinstance(line, Key):
            self._key = line
            self._client.send(encode("key", prompt=prompt.number, command=line.command))
        elif isinstance(line, int):
            self._client.send(encode("choice", prompt=prompt.number, number=line))
        else:
            self._client.send(encode("line", prompt=prompt.number, text=line))

    def _on_wake(self) -> None:
        before = self._prompt and self._prompt.number
        while not self._client.inbox.empty():
            if isinstance(message := self._client.inbox.get(), Problem):
                raise message
            self._take(message)
        if (self._prompt and self._prompt.number) != before:
            raise _Replaced

    def _take(self, message: Fields) -> None:
        session = self._session
        match message:
            case {"type": "welcome" | "refused", "version": version} if version != VERSION:
                raise Problem("other-version")
            case {"type": "welcome"}:
                self._lost, self._answered = False, 0
                store_visit(self._session.home, self._visit)
            case {"type": "closed", "why": why} if why in PARTINGS:
                session.say(Msg(f"guests.closed-{why}"))
                session.dialogue.wait_for_reader()
                if why == "left":  # They have said menu, or quit.
                    raise GoTo("") if message.get("menu") is True else Leave
                raise _Closed
            case {"type": "refused" | "closed", "why": why}:
                raise Problem(why if why in REFUSALS else "junk", limit=MAX_NAME)
            case {"type": "lost", "seconds": float(seconds)}:
                self._prompt = None
                if seconds > _QUIET_LOSS and not self._lost:
                    self._lost = True
                    session.say(Msg("guests.lost"))
            case {"type": "turn"}:
                try:
                    self._turn(message)
                except Problem:
                    raise Problem("not-a-table", word=self._visit.address) from None

    def _turn(self, turn: Fields) -> None:
        session, device = self._session, self._session.device
        if turn.get("hush"):
            device.hush()
        for data in expect(turn.get("passages"), list):
            if expect(data, dict).get("go_on"):
                device.go_on()
            if (passage := passage_from(data)).sentences:
                session.dialogue.transcript.add(passage.sentences, aside=False)
                device.present(passage)
        if "settings" in turn:
            session.change(**own_settings(turn["settings"]))
        if turn.get("transcript"):
            session.say(*device.keep_transcript(session.dialogue.transcript.heard_by(None)))
        if turn.get("voices"):
            self._client.send(encode("voices", names=dict([*device.voices().items()][:100])))
        session.dialogue.say_news()
        if turn.get("prompt") and (prompt := prompt_from(turn["prompt"])).number > self._answered:
            self._prompt, self._last = prompt, prompt.number
