"""A host's memory over 100 games, and one guest's questions while another asks for hints."""

import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

import psutil

from tests.support.guests import Evening, Wire, free_port
from tests.support.terminal import Terminal


def play_along(wire):
    while (message := wire.receive())["type"] != "gone":
        wire.frames.clear()
        if (prompt := message.get("prompt")) and not prompt["idle"]:
            wire.send("line", prompt=prompt["number"], text="auto")


def memory(folder, games=100):
    port, flags = free_port(), ["--no-seat", "--guests", 2, "--no-voice", "--listen", "127.0.0.1"]
    host = Terminal(
        "invite", *flags, "--port", port, "--code", "apple-moon", env={"SWIPSHEEP_HOME": folder}
    )
    host.expect("still to come")
    for name in "Bo", "Cy":
        threading.Thread(target=play_along, args=[Wire(port, name)], daemon=True).start()
    for game in range(1, games + 1):
        host.expect("closes the table")
        if game in (20, 50, games):
            print(
                f"after {game} games: {psutil.Process(host.pid).memory_info().rss / 2**20:.1f} MB"
            )
        host.send("rematch\r")
    host.close(force=True)


def answers(folder):
    def milliseconds(line):
        time.sleep(0.03)
        start = time.perf_counter()
        cy.say(line)
        return 1000 * (time.perf_counter() - start)

    def report(label):
        times = [milliseconds(line) for line in ("scores", "has Bo got a dog?") * 100]
        slow = quantiles(times, n=100)[-1]
        print(f"{label}: median {median(times):.1f} ms, 99th percentile {slow:.1f}")

    def hints():
        while not done.is_set():
            bo.say("hint")

    with closing(Evening(Path(folder))) as evening:
        evening.host("--no-seat", "--guests", 2, "--seed", 3)
        bo, cy, done = Wire(evening.port, "Bo"), Wire(evening.port, "Cy"), threading.Event()
        for wire in bo, cy:
            wire.turn(idle=False)
        cy.say("has Bo got a dog?")
        report("alone")
        (asking := threading.Thread(target=hints)).start()
        report("beside a guest who asks for hints")
        done.set()
        asking.join()


if __name__ == "__main__":
    for part in answers, memory:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            part(home)
