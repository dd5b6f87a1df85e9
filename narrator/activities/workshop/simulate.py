"""`simulate`: runs games between bots by the thousand, and reports who won."""

import json
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from engine import HouseRules
from engine.chance import Dice
from engine.rules import ROUNDS, leaders, rounds_for
from narrator.activities.game.setup import named_bots
from narrator.activities.options import MAX_JOBS, Options
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Number, Who
from narrator.dialogue.session import Session
from narrator.language.catalogue import grammar
from narrator.language.message import Msg
from narrator.language.persona import Persona
from narrator.seats.loop import bot_seats, play
from narrator.storage.files import write_problem
from narrator.table.lineup import Lineup, at_difficulty, filled, seat_all
from narrator.table.table import deal, new_seed

_TRIAL_GAMES = 300  # from the menu
_PROGRESS_SECONDS = 10  # A screen reader reads out every line, so there are few.
_WHOLE_WIN = 60  # Every tie divides it, so sums are exact in any order.
_Z = 1.96  # standard deviations either side, for a 95% interval
_EASY_BATCH = 200  # games. Easy bots are quick, so they take many at a time.
_USUAL_BATCH = 2


def simulate(session: Session, options: Options) -> None:
    fewest = min(ROUNDS)  # ROUNDS is keyed by the number of players.
    if options.from_menu:
        size = ask(session, Number(Msg("setup.players", usual=fewest), list(ROUNDS), fewest))
        options = Options(
            bots=_ask_bots(session, size),
            games=_TRIAL_GAMES,
            seed=options.seed,
        )
    rounds_for(len(options.bots) or fewest)  # It raises Problem for too few bots, or too many.
    bots = named_bots(session, options) or filled([], fewest)
    jobs = options.jobs or min(MAX_JOBS, os.cpu_count() or 1)
    lineup = Lineup(seat_all([], at_difficulty(bots, options.difficulty)))
    trial = Trial(lineup, session.rules, new_seed(options.seed), keep_records=bool(options.records))
    tally = _tally(session, trial, options.games, jobs, options.records)
    if options.json:
        print(_as_json(trial, tally, options.games))
    else:
        _tell(session, lineup.personas, tally, options.games)


def _ask_bots(session: Session, count: int) -> list[str]:
    """Ask for each bot in turn, and return their ids."""
    cast = session.cast()
    ids = []
    session.say(Msg("setup.bots", names=cast))
    for number in range(count):
        question = Msg("setup.which-bot", number=number + 1, usual=cast[number])
        chosen = cast[ask(session, Who(question, cast, number))]
        if chosen.bot:
            ids.append(chosen.bot.id)
    return ids


@contextmanager
def _noting_ctrl_c() -> Iterator[list[bool]]:
    """Only note Ctrl-C, so that it stops between games and the tally and the records agree."""
    pressed: list[bool] = []
    usual = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, usual)


class Trial(NamedTuple):
    lineup: Lineup
    rules: HouseRules
    seed: int
    keep_records: bool


GameResult = tuple[tuple[int, ...], str]  # the scores, and the record if it is wanted


@dataclass
class Tally:
    seats: int
    games: int = 0
    _wins: list[int] = field(init=False)
    _sheep: list[int] = field(init=False)

    def __post_init__(self) -> None:
        self._wins, self._sheep = [0] * self.seats, [0] * self.seats

    def add(self, scores: Sequence[int]) -> None:
        winners = leaders(scores)
        for seat, score in enumerate(scores):
            self._sheep[seat] += score
            if seat in winners:
                self._wins[seat] += _WHOLE_WIN // len(winners)
        self.games += 1

    def share(self, seat: int) -> float:
        return self._wins[seat] / _WHOLE_WIN / max(1, self.games)

    def mean_sheep(self, seat: int) -> float:
        return self._sheep[seat] / max(1, self.games)

    def interval(self, seat: int) -> tuple[float, float]:
        """Wilson's 95% interval. Split ties make it a little wider than it need be."""
        share, n = self.share(seat), self.games
        middle = (share * n + _Z**2 / 2) / (n + _Z**2)
        reach = _Z * sqrt(share * (1 - share) * n + _Z**2 / 4) / (n + _Z**2)
        return max(0.0, middle - reach), min(1.0, middle + reach)


def _tally(session: Session, trial: Trial, games: int, jobs: int, records: Path | None) -> Tally:
    """Play the games and add them up, until all are done or Ctrl-C is pressed."""
    tally = Tally(len(trial.lineup.personas))
    reported_at = time.monotonic()
    try:
        with ExitStack() as stack:
            file = stack.enter_context(records.open("w", encoding="utf-8")) if records else None
            interrupted = stack.enter_context(_noting_ctrl_c())
            results = stack.enter_context(closing(outcomes(trial, games, jobs)))
            for scores, record in results:
                if file:
                    print(record, file=file)
                tally.add(scores)
                if interrupted:
                    break
                if sys.stderr.isatty() and time.monotonic() > reported_at + _PROGRESS_SECONDS:
                    reported_at = time.monotonic()
                    session.dialogue.complain(Msg("bots.progress", done=tally.games, all=games))
    except OSError as error:
        if records is None:
            raise
        raise write_problem(records, error) from None
    except BrokenProcessPool:  # Ctrl-C caught a worker that was still starting.
        pass
    return tally


def _tell(session: Session, personas: Sequence[Persona], tally: Tally, games: int) -> None:
    session.say(Msg("bots.played" if tally.games == games else "bots.stopped", done=tally.games))
    point = grammar(session.language).decimal_point

    def percent(fraction: float) -> str:
        return f"{100 * fraction:.1f}".replace(".", point)

    for seat, persona in enumerate(personas):
        share = percent(tally.share(seat))
        low, high = map(percent, tally.interval(seat))
        session.say(Msg("bots.share", who=persona, share=share, low=low, high=high))


def _as_json(trial: Trial, tally: Tally, games: int) -> str:
    seats = [
        {
            **player._asdict(),
            "win_share": tally.share(seat),
            "interval": tally.interval(seat),
            "mean_sheep": tally.mean_sheep(seat),
        }
        for seat, player in enumerate(trial.lineup.players)
    ]
    report = {
        "games": tally.games,
        "complete": tally.games == games,
        "seed": trial.seed,
        "house_rules": trial.rules.to_data(),
        "seats": seats,
    }
    return json.dumps(report)


def outcomes(trial: Trial, games: int, jobs: int) -> Generator[GameResult, None, None]:
    """Yield each game's result, in order, so that the number of jobs changes nothing."""
    all_easy = all(each.bot and each.bot.skill == "easy" for each in trial.lineup.personas)
    size = _EASY_BATCH if all_easy else _USUAL_BATCH
    batches = (range(start, min(start + size, games)) for start in range(0, games, size))
    if jobs == 1 or games <= size:
        for batch in batches:
            yield from _play_batch(trial, batch)
        return
    context = multiprocessing.get_context("spawn")  # Forking would copy the voice's pipes.
    with ProcessPoolExecutor(jobs, context, initializer=_follow_the_parent) as pool:
        pending: deque[Future[list[GameResult]]] = deque()
        try:
            for batch in batches:
                pending.append(pool.submit(_play_batch, trial, batch))
                if len(pending) > 2 * jobs:  # Few at a time, so that memory stays level.
                    yield from pending.popleft().result()
            while pending:
                yield from pending.popleft().result()
        finally:
            pool.shutdown(cancel_futures=True)


def _follow_the_parent() -> None:
    """Leave Ctrl-C to the parent process, and end if that is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _play_batch(trial: Trial, numbers: range) -> list[GameResult]:
    results = []
    for number in numbers:
        seed = Dice(trial.seed, "game", number).below(2**48)
        table = deal(trial.lineup, seed, trial.rules, first=number % len(trial.lineup.personas))
        play(table, bot_seats(table))
        record = json.dumps(table.record()) if trial.keep_records else ""
        results.append((table.view(None).scores, record))
    return results
