"""The entry point: starts the voice, runs one subcommand, and leaves cleanly."""

import errno
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TextIO

from narrator.speech.link import Link


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    terminal = all(map(_is_terminal, (sys.stdin, sys.stdout)))
    if sys.stdout is None:  # It was closed, as by >&- in a shell.
        sys.stdout = open(os.devnull, "w")  # noqa: SIM115
    _use_utf8_on_pipes()
    for name in "SIGTERM", "SIGHUP":  # Leave by the usual door, which restores the terminal.
        if number := getattr(signal, name, None):
            signal.signal(number, lambda number, _: sys.exit(128 + number))
    link = Link()
    try:
        if "--voice" in argv or (terminal and "--no-voice" not in argv):
            link.start()  # The voice warms up while the rest is imported.
        from narrator.app.launch import launch

        status = launch(argv, link, terminal=terminal)
        sys.stdout.flush()  # While a failure can still be caught.
        return status
    except KeyboardInterrupt:
        return 0
    except OSError as error:
        gone = error.errno in (errno.EPIPE, errno.EIO, errno.EINVAL)  # EINVAL is Windows's.
        # Python must not try the output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not gone:
            from narrator.app.launch import report

            report(error, argv)
        return 0 if gone else 2
    finally:
        with suppress(KeyboardInterrupt):
            link.close()
        signal.signal(signal.SIGINT, lambda *_: None)  # Python's own exit would show a traceback.


def _is_terminal(stream: TextIO | None) -> bool:
    if not (stream and stream.isatty()):
        return False
    if sys.platform == "win32":  # There, NUL too calls itself one.
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def _use_utf8_on_pipes() -> None:
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if _is_terminal(stream) else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")
