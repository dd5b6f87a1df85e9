"""`simulate`: runs games between bots, and reports who won."""

import json
import os
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from signal import SIGINT, signal

from engine.rules import ROUNDS, rounds_for
from narrator.activities.game.setup import named_bots
from narrator.activities.options import MAX_JOBS, Options
from narrator.activities.workshop.simulation import Tally, Trial, outcomes
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Number, Who
from narrator.dialogue.session import Session
from narrator.language.grammar import grammar
from narrator.language.message import Msg
from narrator.language.persona import Persona
from narrator.storage.files import write_problem
from narrator.table.lineup import Lineup, at_difficulty, filled, seat_all
from narrator.table.table import new_seed

_TRIAL_GAMES = 300  # from the menu
_PROGRESS_SECONDS = 10  # A screen reader reads out every line, so there are few.


def simulate(session: Session, options: Options) -> None:
    if options.from_menu:
        size = ask(session, Number(Msg("setup.players", usual=min(ROUNDS)), [*ROUNDS], min(ROUNDS)))
        options = Options(
            bots=_ask_bots(session, size),
            games=_TRIAL_GAMES,
            seed=options.seed,
        )
    rounds_for(len(options.bots) or min(ROUNDS))
    bots = named_bots(session, options) or filled([], min(ROUNDS))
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
    cast, ids = session.cast(), []
    session.say(Msg("setup.bots", names=cast))
    for number in range(count):
        question = Msg("setup.which-bot", number=number + 1, usual=cast[number])
        if bot := cast[ask(session, Who(question, cast, number))].bot:
            ids.append(bot.id)
    return ids


def _tally(session: Session, trial: Trial, games: int, jobs: int, records: Path | None) -> Tally:
    tally, reported = Tally(len(trial.lineup.personas)), time.monotonic()
    try:
        with ExitStack() as stack:
            file = records and stack.enter_context(records.open("w", encoding="utf-8"))
            interrupted = stack.enter_context(_noting_ctrl_c())
            for scores, record in stack.enter_context(closing(outcomes(trial, games, jobs))):
                if file:
                    print(record, file=file)
                tally.add(scores)
                if interrupted:
                    break
                if sys.stderr.isatty() and time.monotonic() > reported + _PROGRESS_SECONDS:
                    reported = time.monotonic()
                    session.dialogue.complain(Msg("bots.progress", done=tally.games, all=games))
    except OSError as error:
        if records is None:
            raise
        raise write_problem(records, error) from None
    except BrokenProcessPool:  # Ctrl-C caught a worker that was still starting.
        pass
    return tally


@contextmanager
def _noting_ctrl_c() -> Iterator[list[bool]]:
    """Only note Ctrl-C, so that it stops between games and the tally and the records agree."""
    pressed: list[bool] = []
    usual = signal(SIGINT, lambda *_: pressed.append(True))
    try:
        yield pressed
    finally:
        signal(SIGINT, usual)


def _tell(session: Session, personas: Sequence[Persona], tally: Tally, games: int) -> None:
    session.say(Msg("bots.played" if tally.games == games else "bots.stopped", done=tally.games))
    point = grammar(session.language).decimal_point
    for n, persona in enumerate(personas):
        share, low, high = (
            f"{100 * x:.1f}".replace(".", point) for x in (tally.share(n), *tally.interval(n))
        )
        session.say(Msg("bots.share", who=persona, share=share, low=low, high=high))


def _as_json(trial: Trial, tally: Tally, games: int) -> str:
    seats = [
        player._asdict()
        | {
            "win_share": tally.share(n),
            "interval": tally.interval(n),
            "mean_sheep": tally.mean_sheep(n),
        }
        for n, player in enumerate(trial.lineup.players)
    ]
    run = {"games": tally.games, "complete": tally.games == games, "seed": trial.seed}
    return json.dumps(run | {"house_rules": trial.rules.to_data(), "seats": seats})
