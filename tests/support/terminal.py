"""The real program, on a pipe or on a pseudo-terminal."""

import os
import subprocess
import sys
from pathlib import Path

import pexpect
import psutil

COMMAND = [str(Path(sys.executable).with_name("swipsheep"))]
LEFT, RIGHT, UP, DOWN = "\x1b[D", "\x1b[C", "\x1b[A", "\x1b[B"
PAGE_UP, PAGE_DOWN, ESCAPE, SKIP = "\x1b[5~", "\x1b[6~", "\x1b", "\x0e"
CLEAR = "\x1b[H\x1b[2J\x1b[3J"


def piped(*args, lines=(), env=None, **options):
    text = "".join(f"{line}\n" for line in lines)
    return subprocess.run(
        [*COMMAND, *map(str, args)],
        input=text,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | (env or {}),
        timeout=120,
        **options,
    )


class Terminal(pexpect.spawn):
    def __init__(self, *args, env=None, size=(50, 200), encoding="utf-8"):
        super().__init__(
            COMMAND[0],
            list(map(str, args)),
            env=os.environ | {"TERM": "xterm-256color", "PYTHONIOENCODING": encoding} | (env or {}),
            encoding=encoding,
            dimensions=size,
            timeout=30,
        )
        self.delaybeforesend = None
        self.seen, self.ended = "", False

    def prompt(self):
        """Wait for the next prompt or the end, and return what was printed before it."""
        self.ended = self.expect_exact(["\n> ", pexpect.EOF]) == 1
        self.seen += self.before + ("" if self.ended else self.after)
        return self.before.replace("\r", "")

    def press(self, keys):
        self.send(keys)
        return self.prompt()

    def enter(self, line=""):
        return self.press(line + "\r")

    def family(self):
        return psutil.Process(self.pid).children(recursive=True)

    def exit_status(self):
        while not self.ended:
            self.prompt()
        self.close()
        return self.exitstatus

    def choose(self, number):
        """By the arrows alone."""
        for _ in range(number):
            self.press(RIGHT)
        return self.enter()
