"""Listens in a thread of its own, and hands each guest's connection to an `Admitter`."""

import asyncio
import errno
import socket
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from typing import Protocol
from urllib.parse import urlsplit

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from engine import Problem
from narrator.devices.remote import limits, messages
from narrator.devices.remote.addresses import may_answer
from narrator.devices.remote.device import Channel, RemoteDevice
from narrator.devices.remote.limits import QUIET
from narrator.devices.remote.messages import Hello, Signal, encode, from_guest
from narrator.devices.remote.site import Site

_PARTING = 1  # second for the last messages to leave


class Admitter(Protocol):
    """Decides who may join. It is called on the server's thread, and must not block."""

    def knows(self, token: str) -> bool: ...

    def is_the_code(self, code: str) -> bool: ...

    def admit(self, hello: Hello, line: Channel) -> RemoteDevice:
        """Seat a guest, or raise Problem."""

    def part(self, device: RemoteDevice, *, for_good: bool) -> None: ...


def listening_socket(address: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        both = address == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((address, port), family=family, dualstack_ipv6=both)
    except (OSError, UnicodeError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code in (errno.EADDRINUSE, errno.EACCES):
            why = "port-busy" if code == errno.EADDRINUSE else "port-barred"
            raise Problem(why, port=port) from None
        raise Problem("not-our-address", word=address) from None


@contextmanager
def serving(listener: socket.socket, admitter: Admitter, site: Site) -> Iterator[None]:
    # Windows' usual loop closes the listener for good when one connection is reset.
    loop, stop = asyncio.SelectorEventLoop(), asyncio.Event()
    server = _Server(admitter, site)
    thread = threading.Thread(
        target=loop.run_until_complete, args=[server.run(listener, stop)], daemon=True
    )
    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.0005)  # Or one guest's hint would hold up another's question.
    thread.start()
    try:
        yield
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join(3 * _PARTING)
        sys.setswitchinterval(usual)


class _Channel:
    def __init__(self, connection: ServerConnection) -> None:
        self._connection, self._loop = connection, asyncio.get_running_loop()
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue(limits.MOST_UNSENT)
        self.writer = asyncio.create_task(self._write())

    def send(self, message: str | None) -> None:
        self._loop.call_soon_threadsafe(self._put, message)

    def close(self, last_message: str) -> None:
        self.send(last_message)
        self.send(None)

    def _put(self, message: str | None) -> None:
        try:
            self._outbox.put_nowait(message)
        except asyncio.QueueFull:  # They are not reading.
            self._connection.transport.abort()

    async def _write(self) -> None:
        with suppress(ConnectionClosed):
            while (message := await self._outbox.get()) is not None:
                await self._connection.send(message)
            await self._connection.close()


class _Server:
    def __init__(self, admitter: Admitter, site: Site) -> None:
        self._admitter, self._site, self._strangers = admitter, site, limits.Strangers()
        self._lines: set[_Channel] = set()

    async def run(self, listener: socket.socket, stop: asyncio.Event) -> None:
        strangers, bound = self._strangers, listener.getsockname()[0]

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                strangers.add(self.transport)
                peer = transport.get_extra_info("peername")
                if not (peer and may_answer(peer[0], bound)):
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                strangers.remove(self.transport)
                super().connection_lost(exc)

        server = await serve(
            self._talk,
            sock=listener,
            create_connection=Counted,
            process_request=partial(_page_or_refusal, self._site),
            server_header=None,
            compression=None,
            open_timeout=limits.HELLO_SECONDS,
            ping_interval=messages.HEARTBEAT,
            ping_timeout=2 * messages.HEARTBEAT,
            close_timeout=_PARTING,
            max_size=messages.MAX_FROM_GUEST,
            max_queue=4,
            logger=QUIET,
        )
        await stop.wait()
        for line in self._lines:
            line.send(None)
        if self._lines:
            await asyncio.wait([line.writer for line in self._lines], timeout=_PARTING)
        server.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), _PARTING)

    async def _talk(self, connection: ServerConnection) -> None:
        line = _Channel(connection)
        self._lines.add(line)
        try:
            device = self._admitter.admit(await self._hello(connection), line)
            self._strangers.remove(connection.transport)
            for_good = False
            try:
                for_good = await self._listen(connection, line, device)
            finally:
                if device.disconnect(line):
                    self._admitter.part(device, for_good=for_good)
        except Problem as problem:
            why = problem.code if problem.code in messages.REFUSALS else "junk"
            line.close(encode("refused", version=messages.VERSION, why=why))
            await asyncio.wait([line.writer], timeout=2 * _PARTING)
        except (ConnectionClosed, TimeoutError):
            pass
        finally:
            line.writer.cancel()
            self._lines.discard(line)

    async def _hello(self, connection: ServerConnection) -> Hello:
        hello = from_guest(await asyncio.wait_for(connection.recv(), limits.HELLO_SECONDS))
        if not isinstance(hello, Hello):
            raise Problem("junk")
        if not self._admitter.knows(hello.token):
            async with self._strangers.turn_to_guess(connection.transport):
                if connection.transport.is_closing():
                    raise TimeoutError
                if not self._admitter.is_the_code(hello.code):
                    await asyncio.sleep(limits.GUESS_SECONDS)
                    raise Problem("wrong-code")
        return hello

    async def _listen(
        self, connection: ServerConnection, line: _Channel, device: RemoteDevice
    ) -> bool:
        """Pass a guest's messages on until they go. Return whether they said goodbye."""
        pace, strikes = limits.Pace(), 0
        async for frame in connection:
            message, device.heard_at = from_guest(frame), time.monotonic()
            if message == Signal("bye"):
                return True
            if isinstance(message, Signal):
                line.send(encode("pong"))
            elif not isinstance(message, Hello) and device.line is line and device.receive(message):
                strikes = max(0, strikes - 1)
            elif (strikes := strikes + 1) > limits.STRIKES:
                raise Problem("junk")
            await pace.wait()
        device.heard_at = time.monotonic()  # It closed in good order, as a page does to reload.
        return False


def _page_or_refusal(site: Site, connection: ServerConnection, request: Request) -> Response | None:
    hosts, origins = request.headers.get_all("Host"), request.headers.get_all("Origin")
    if len(hosts) != 1 or not all(_is_at(origin, hosts[0]) for origin in origins):
        return connection.respond(HTTPStatus.FORBIDDEN, "")
    if "Upgrade" in request.headers:
        return None
    encodings = ",".join(request.headers.get_all("Accept-Encoding"))
    return site.response(request.path, hosts[0], encodings)


def _is_at(origin: str, host: str) -> bool:
    with suppress(ValueError):
        parts = urlsplit(origin.lower())
        return parts.scheme in ("http", "https") and parts.netloc == host.lower()
    return False
