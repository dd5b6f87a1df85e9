"""`--browser`: the program for one player, on the page. The terminal only says where that is."""

import hmac
import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from narrator.activities.game.setup import lineup_from
from narrator.activities.guests.admission import is_the_code
from narrator.activities.guests.directions import address_commands, directions, qr, start_listening
from narrator.activities.guests.room import Member, QuestionCancelled, key_of, until
from narrator.activities.options import Options
from narrator.devices.device import Device
from narrator.devices.remote.addresses import link
from narrator.devices.remote.device import Channel, RemoteDevice
from narrator.devices.remote.messages import Hello
from narrator.devices.remote.server import serving
from narrator.devices.remote.site import Site
from narrator.dialogue.prompt import ask
from narrator.dialogue.question import Waiting
from narrator.dialogue.scene import Scene
from narrator.dialogue.session import Session
from narrator.jobs import Jobs
from narrator.language.message import Msg
from narrator.storage.home import Home
from narrator.storage.host_address import LOOPBACK, Endpoint, usual_endpoint

Run = Callable[[Device, Home, Jobs, Options], int]
_RETURNING = 3  # seconds in which a page that is still open finds its way back by itself


def in_browser(run: Run, terminal: Session, options: Options) -> None:
    """Serve the page, and `run` the program on it, until its player quits."""
    if options.activity == "play":
        lineup_from(terminal, options)  # A faulty flag must not wait for a browser.
    endpoint = usual_endpoint(terminal.home, options.listen or LOOPBACK, options.port, options.code)
    listener, endpoint = start_listening(terminal, endpoint)
    host, commands = Member(terminal, ""), address_commands(lambda: endpoint)
    page = _Page(run, host, endpoint, replace(options, browser=False))
    scene = Scene([*commands], has_guests=True)
    site = Site(str(terminal.player.usual["language"]), alone=True, insists=bool(options.lang))
    with serving(listener, page, site), terminal.showing(scene, commands):
        try:
            if endpoint.listen == LOOPBACK:
                terminal.say(Msg("guests.in-browser", word=link(endpoint)))
                wait = _RETURNING if options.activity == "resume" else 0
                opening = threading.Timer(wait, page.open_browser)
                opening.daemon = True
                opening.start()
            else:
                terminal.tell(directions(terminal, endpoint))
                if terminal.settings.mode == "voice":
                    terminal.say(*qr(endpoint))
            with suppress(QuestionCancelled), until(host, page.done.is_set):
                while True:
                    ask(terminal, Waiting(Msg("guests.on-the-page")))
        finally:
            if not isinstance(sys.exception(), SystemExit):
                page.device.dismiss("done" if page.done.is_set() else "saved")
    if page.failure:
        raise page.failure


class _Page:
    """The one seat. Whoever has the code takes it over, so a change of phone loses nothing."""

    def __init__(self, run: Run, host: Member, endpoint: Endpoint, options: Options) -> None:
        self._run, self._host, self._endpoint, self._options = run, host, endpoint, options
        self._key, terminal = "", host.session
        self.device = RemoteDevice(replace(terminal.settings))
        self.device.settings.update({**terminal.player.usual, "mode": "voice", "voice": True})
        self.device.save_fields = {"door": endpoint._asdict()}
        self.done = threading.Event()
        self.failure: Exception | None = None

    def open_browser(self) -> None:
        # With no desktop, a text browser would take over this very terminal.
        signs = "DISPLAY", "WAYLAND_DISPLAY", "BROWSER"
        desktop = sys.platform != "linux" or any(sign in os.environ for sign in signs)
        if desktop and not self._key:
            webbrowser.open(link(self._endpoint))

    def knows(self, token: str) -> bool:
        return hmac.compare_digest(key_of(token), self._key)

    def is_the_code(self, code: str) -> bool:
        return is_the_code(code, self._endpoint.code)

    def admit(self, hello: Hello, line: Channel) -> RemoteDevice:
        self.device.welcome_alone(line, hello)
        if not self._key:
            threading.Thread(target=self._play, daemon=True).start()
        self._key = key_of(hello.token)
        return self.device

    def part(self, device: RemoteDevice, *, for_good: bool) -> None:
        """Do nothing: nobody else is waiting."""

    def _play(self) -> None:
        terminal = self._host.session
        try:
            self._run(self.device, terminal.home, terminal.jobs, self._options)
        except Exception as failure:  # The terminal's thread reports it.
            self.failure = failure
        self.done.set()
        self._host.wake()
