"""Who is playing. Their own settings lie over the device's, and the flags over both."""

from collections.abc import Collection, Sequence
from functools import partial

from engine import Problem
from narrator.dialogue.dialogue import Dialogue
from narrator.language.message import Msg, Way
from narrator.language.names import is_friend, is_nameless
from narrator.language.persona import Persona
from narrator.storage.home import Home
from narrator.storage.old_homes import ONCE_SHARED
from narrator.storage.players import Edit, KnownPlayer, Players, with_defaults
from narrator.storage.settings import (
    PERSONAL,
    WAY,
    Changes,
    Settings,
    store_settings,
    stored_settings,
)

_TOO_FAST = 1.25  # times the speed that a listener is used to


class CurrentPlayer:
    def __init__(self, dialogue: Dialogue, home: Home | None) -> None:
        self._dialogue, self._settings, self._home = dialogue, dialogue.settings, home
        self._players = home and Players(home, dialogue.warn_once)
        self._who = KnownPlayer("", "")  # as they were when they took over
        self.is_known = self.greeted = False
        self.usual = {name: getattr(self._settings, name) for name in PERSONAL}  # the device's
        self._brought: Changes = {}  # of those, the ones that a page came with
        self.flags: dict[str, object] = {}  # They hold until a command changes them.
        self._unsaved: dict[str, object] = {}  # of the device's settings

    @property
    def record(self) -> KnownPlayer:
        return next((each for each in self.everyone if each.id == self._who.id), self._who)

    @property
    def id(self) -> str:
        return self._who.id

    @property
    def name(self) -> str:
        return self.name_of(self.record)

    @property
    def everyone(self) -> list[KnownPlayer]:
        return self._players.known if self._players else []

    @property
    def others(self) -> list[KnownPlayer]:
        return [each for each in self.everyone if each.id != self.id]

    def name_of(self, player: KnownPlayer) -> str:
        return player.name or self._dialogue.label(Msg("setup.friend"))

    def called(self, name: str) -> KnownPlayer:
        """Return the player of that name, who may be a newcomer."""
        return self._players.called(name) if self._players else KnownPlayer("", name)

    def find(self, name: str) -> KnownPlayer | None:
        return player if (player := self.called(name)) in self.everyone else None

    def recognised(self, person: Persona) -> Persona:
        """Return a person at a table with their id, and with the name that they have today."""
        if person.id is None:
            return person._replace(id=self.called(person.name).id)
        today = next((each.name for each in self.everyone if each.id == person.id), "")
        return person._replace(name=today or person.name)

    def reload(self) -> None:
        """Take in what another window has stored."""
        if self._players:
            self._players.reload()
            if self._players.were_upgraded:  # What they shared is now their own, and no newcomer's.
                fresh = {**vars(Settings()), **self._brought}
                self.usual |= {name: fresh[name] for name in ONCE_SHARED}
                self._players.were_upgraded = False
        self.catch_up()

    def bring(self, settings: Changes) -> None:
        """Take a page's own settings as the usual ones here. They are not stored."""
        self._brought = settings
        self.usual |= settings

    def catch_up(self) -> None:
        """Store what a full disk has held up."""
        self._store_for_the_device()
        if self._players:
            self._players.store()

    def become(self, name: str) -> None:
        """Change player, and take up their settings. A newcomer is listed when they act."""
        self.reload()
        if (player := self.called(name)) not in self.everyone:
            player = with_defaults(self._usual_here_only(), player)
        self.greeted &= self.is_known and player.id == self.id
        self._who, self.is_known = player, True
        if self._kept_apart and not player.page:
            self._keep_to_this_page()
        self._take_up_settings()

    def introduce(self, name: str) -> None:
        """Name the first player of a home. What they did before they said it is theirs."""
        nameless = self.record
        if not is_friend(name) and nameless in self.everyone:
            self.update(lambda _: None)
            named = self.called(name)
            self.update(lambda _: nameless._replace(id=named.id, name=named.name), named)
        self.become(name)

    def start_afresh(self, box: object) -> None:
        """Take up the players of a home whose files have just been replaced."""
        self._dialogue.device.adopt({"box": box})
        self.flags |= {name: getattr(self._settings, name) for name in WAY}  # for whoever listens
        name = self.name
        self._players = self._home and Players(self._home, self._dialogue.warn_once)
        if self.everyone:
            self.become(name if self.find(name) else self.name_of(self.everyone[0]))

    def way_to(self, other: KnownPlayer) -> Way | None:
        """Return how to reach a player who could not follow the present settings."""
        own, now = self._settings_of(other), self._settings
        listens = own.voice and not own.has_reader
        unheard = not now.voice or now.has_reader or now.rate > own.rate * _TOO_FAST
        lost = own.language != now.language or (listens and unheard)
        return Way(own.language, own.rate if listens else None) if lost else None

    def update(self, edit: Edit, player: KnownPlayer | None = None) -> None:
        """Edit what is stored of that player, or else of this one."""
        if self._players:
            listed = self.record in self.everyone
            self._players.update(player or self._who, edit)
            if listed and self.record not in self.everyone:
                self._who = KnownPlayer(self.id, self._who.name)

    def bookmark(self, activity: str, number: int = 0) -> None:
        """Store what Enter at the menu goes on with."""
        self.update(lambda player: player._replace(doing=activity, number=number))

    def bookmark_game(self, save: str, beside: Sequence[str] = ()) -> None:
        """Store the game that Enter goes on with, for this player and those named beside them."""
        self.is_known = True
        others = [self.called(name) for name in beside[::-1] if not is_nameless(name)]
        for each in (*others, self._who):
            self.update(lambda player: player._replace(doing="", number=0, save=save), each)

    def unlist(self, id: str) -> None:
        """Stop offering a name that has nothing of its own, such as a slip of the finger."""
        for player in self.everyone:
            own = player.face, player.settings, player.lessons, player.doing
            if player.id == id and not any(own):
                self.update(lambda _: None, player)

    def change(self, **changes: object) -> None:
        """Change settings, and store them for the player. The box and names' sounds are shared."""
        own = {name: value for name, value in changes.items() if name in PERSONAL}
        self.change_device(**{name: value for name, value in changes.items() if name not in own})
        if not own:
            return
        self._adopt(own)
        on_page = {k: v for k, v in own.items() if k in self._kept_apart}
        everywhere = {k: v for k, v in own.items() if k not in on_page}

        def edit(player: KnownPlayer) -> KnownPlayer:
            page = {k: v for k, v in player.page.items() if k in WAY or k not in everywhere}
            return player._replace(settings={**player.settings, **everywhere}, page=page | on_page)

        self.update(edit)

    def change_device(self, **changes: object) -> None:
        """Change the settings that hold for this player, and for whoever has none of their own."""
        if not changes:
            return
        self._adopt(changes)
        if own := {k: v for k, v in changes.items() if k in self.record.settings}:
            self.change(**own)
        self.usual |= {name: value for name, value in changes.items() if name in PERSONAL}
        remembered = self._dialogue.device.remembers
        self._unsaved |= {k: v for k, v in changes.items() if k not in remembered}
        self._store_for_the_device()

    def _store_for_the_device(self) -> None:
        try:
            if self._home and self._unsaved and (kept := store_settings(self._home, self._unsaved)):
                self._dialogue.say(Msg("settings.set-aside", file=kept), aside=True)
            self._unsaved = {}
        except Problem as problem:
            self._dialogue.warn_once(problem, "settings.not-saved")

    def keep_language(self, language: str, *, named: bool) -> None:
        """Store the language that a flag gave: for this player, and unless named for newcomers."""
        del self.flags["language"]
        before = self.usual["language"]
        if self.is_known and self._settings_of(self.record).language != language:
            self.change(language=language)
        if not named and before != language:
            for other in self.others[::-1]:
                self.update(partial(with_defaults, {"language": before}), other)
            self.change_device(language=language)
            if self.is_known:
                self.update(lambda own: own)  # They are still the latest.

    def _usual_here_only(self) -> Changes:
        """Return this window's usual language, if another window has stored a different one."""
        usual = self.usual["language"]
        if not self._home or "language" in self._dialogue.device.remembers:
            return {}
        stored = stored_settings(self._home).values.get("language", usual)
        return {} if stored == usual else {"language": usual}

    @property
    def _kept_apart(self) -> Collection[str]:
        return self._dialogue.device.traits.own_settings

    def _keep_to_this_page(self) -> None:
        """Fix the way that a player first plays on a page, or another's choice would move it."""
        own = vars(self._settings_of(self.record))
        way = {name: own[name] for name in ("mode", "voice", "language") if own[name] != ""}
        self._who = self._who._replace(page=way)
        if self.record in self.everyone:
            self.update(lambda player: player._replace(page=way))

    def _take_up_settings(self) -> None:
        own = vars(self._settings_of(self.record))
        self._dialogue.device.adopt({name: own[name] for name in PERSONAL}, self.record)

    def _adopt(self, changes: Changes) -> None:
        self._dialogue.device.adopt(changes)
        for name in changes:
            self.flags.pop(name, None)

    def _settings_of(self, player: KnownPlayer) -> Settings:
        page = player.page if self._kept_apart else {}
        settings = Settings()
        settings.update({**self.usual, **player.settings, **page, **self.flags})
        return settings
