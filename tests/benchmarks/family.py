"""The simulated family, on new seeds: `./run bench family [STEPS [FIRST SEED [PROCESSES]]]`."""

import gc
import os
import sys
import time
from itertools import count
from multiprocessing import Pool

from tests.family.evenings import live


def weeks(seed):
    """Return the steps of one family's weeks, and any failure in them, shrunk."""
    gc.set_threshold(50_000)
    story = live(seed)
    return story.family.steps, story.failure and str(story.shrunk())


def main(wanted=100_000, first=None, processes=None):
    first, steps, failures = first or int(time.time()), 0, 0
    processes, started = processes or os.cpu_count(), time.monotonic()
    with Pool(processes, maxtasksperchild=50) as pool:
        for start in count(first, 8 * processes):
            for more, failure in pool.imap_unordered(weeks, range(start, start + 8 * processes)):
                steps, failures = steps + more, failures + bool(failure)
                if failure:
                    print(failure, flush=True)
            if steps >= wanted:
                break
    minutes = (time.monotonic() - started) / 60
    print(f"{steps} steps from seed {first}: {failures} failures, in {minutes:.0f} minutes")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
