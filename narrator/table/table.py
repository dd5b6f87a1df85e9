"""The table. Nothing else in the narrator holds a game or its seed."""

import os
import threading
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache, partial
from itertools import takewhile
from pathlib import Path

from engine import Game, HouseRules, Move, Problem, Record, View
from engine.chance import Chance, Dice
from engine.events import Dealt, Passed
from engine.record import Fields
from narrator.storage.autosave import Autosave
from narrator.storage.saves import read_save
from narrator.table import coach
from narrator.table.lineup import Lineup
from narrator.table.saved_game import Notes, from_save, to_save
from narrator.telling.past import only
from personalities.bot import dice_for, opinion
from personalities.mind.opinion import Opinion
from personalities.text.node import located

_OPINIONS_KEPT = 8


class Table:
    def __init__(self, lineup: Lineup, game: Game, notes: Notes | None = None) -> None:
        self.lineup, self.notes = lineup, notes or Notes()
        self._game = game
        self._lock = threading.RLock()  # Guests move and look from threads of their own.
        self._people = lineup.people
        self._autosave: Autosave | None = None
        # `hint`, `why` and `do that` all ask about one decision, which is searched once.
        self._opinion = lru_cache(maxsize=_OPINIONS_KEPT)(partial(opinion, game.seed))

    @property
    def mover(self) -> int | None:
        """The seat to move next. Bots pass first, so the last person hears at once what arrives."""
        with self._lock:
            waiting = [*self._game.waiting]
        for seat in waiting:
            if seat not in self._people:
                return seat
        return next(iter(waiting), None)

    @property
    def begun(self) -> bool:
        return bool(self._game.history)

    @property
    def opener(self) -> int:
        return only(Dealt, self._game.events)[0].first

    @property
    def variety(self) -> int:
        """A seed for the narration's wording. The game's own would give the deals away."""
        return Dice(self._game.seed, "telling").below(1 << 30)

    def view(self, seat: int | None, open_hands: Collection[int] = ()) -> View:
        with self._lock:
            return self._game.view(seat, open_hands)

    def move(self, seat: int, decision: int, move: Move) -> None:
        """Make a move. `decision` is that of the view which it answers, so none counts twice."""
        with self._lock:
            if decision != self._game.decisions[seat]:
                raise Problem("stale-move")
            self._game.apply(seat, move)
            # A bot would make the same move again, so a run of them is saved once.
            if seat in self._people or self.mover in (None, *self._people):
                self.save()

    def take_back(self, seats: Collection[int]) -> bool:
        """Take back these seats' latest pass, if nobody has picked it up. Return whether it was."""
        with self._lock:
            history = self._game.history
            waiting = len([*takewhile(lambda e: isinstance(e, Passed), self._game.events[::-1])])
            own = [n for n in range(len(history) - waiting, len(history)) if history[n][0] in seats]
            if own:
                self._game = self._game.rewound(own[-1])
                for seat, move in history[own[-1] + 1 :]:
                    self._game.apply(seat, move)
                self.save()
            return bool(own)

    def dice(self, view: View) -> Dice:
        return dice_for(self._game.seed, view)

    def opinion(self, seat: int, moves: Sequence[Move] | None = None) -> Opinion:
        view = self.view(seat)
        return self._opinion(view, tuple(view.moves if moves is None else moves))

    def account(self, seats: Collection[int], kind: type = tuple) -> coach.Account | None:
        with self._lock:
            game = self._game.rewound(len(self._game.history))
        return coach.latest_account(game, self.lineup, seats, kind)

    def choices(self, seat: int) -> Iterator[coach.JudgedMove]:
        return coach.choices_of(self._game, seat, self.notes.helped)

    def retry(self, moves: int) -> "Table":
        """Return a table with the same deals, as they stood after that many moves."""
        game = self._game.rewound(moves)
        made = {(seat, n) for seat, count in enumerate(game.decisions) for n in range(count)}
        notes = Notes(helped=self.notes.helped & made, deal_seed=self.notes.deal_seed)
        return Table(self.lineup._replace(retry=True), game, notes)

    def record(self) -> Fields:
        return Record(self.lineup.players, self._game).to_data()

    def to_save(self) -> Fields:
        return to_save(self.lineup, self.notes, self.record())

    def save(self, autosave: Autosave | None = None) -> None:
        """Save now, and with the same `autosave` after every move from now on."""
        with self._lock:
            self._autosave = autosave or self._autosave
            if self._autosave:
                self._autosave.save(self.to_save(), over=self._game.over)
                self._autosave.record(self.record)

    def stop_saving(self) -> None:
        with self._lock:
            if self._autosave:
                self._autosave.close()
            self._autosave = None


def deal(lineup: Lineup, seed: int | Chance, rules: HouseRules, first: int = 0) -> Table:
    return Table(lineup, Game(len(lineup.personas), seed, rules, first))


def restore(data: Fields) -> Table:
    return Table(*from_save(data))


def load_table(path: Path) -> Table:
    with located(file=path):
        return restore(read_save(path, sealed=False))


def new_seed(given: int | None = None, bits: int = 32) -> int:
    return int.from_bytes(os.urandom(bits // 8)) if given is None else given
