"""Telling the host how guests can come: the address, the code, and a QR code of both."""

from collections.abc import Callable
from socket import socket

from engine import Problem
from narrator.devices.remote.addresses import addresses, link
from narrator.devices.remote.server import listening_socket
from narrator.dialogue.dialogue import Reply
from narrator.dialogue.prompt import confirm
from narrator.dialogue.scene import Stop
from narrator.dialogue.session import HOST, Command, Session
from narrator.language.message import Msg, QrPicture
from narrator.storage.host_address import Endpoint, code_words, store_endpoint


def start_listening(session: Session, endpoint: Endpoint) -> tuple[socket, Endpoint]:
    try:
        listener = listening_socket(endpoint.listen, endpoint.port)
    except Problem as problem:
        if not (problem.code.startswith("port-") and session.device.interactive):
            raise
        if not confirm(session, Msg("guests.other-port", port=endpoint.port)):
            raise Stop from None
        listener = listening_socket(endpoint.listen, 0)
    store_endpoint(session.home, endpoint := endpoint._replace(port=listener.getsockname()[1]))
    return listener, endpoint


def directions(session: Session, endpoint: Endpoint) -> Reply:
    first, *others = addresses(endpoint)
    told = [
        [Msg("guests.address", word=first).slowly()],
        [Msg("guests.other-address", word=other).slowly() for other in others],
        code_of(session, endpoint),
    ]
    return [*told, qr(endpoint)] if session.settings.mode == "large" else told


def code_of(session: Session, endpoint: Endpoint) -> list[Msg]:
    return [Msg("guests.code", word="-".join(code_words(endpoint.code, session.language))).slowly()]


def spelt(session: Session, endpoint: Endpoint) -> Reply:
    words = code_words(endpoint.code, session.language)
    return [[Msg("answers.spelt", word=w, letters=", ".join(w.upper())).slowly()] for w in words]


def spelt_address(session: Session, endpoint: Endpoint) -> Reply:
    signs = {".": Msg("guests.dot"), ":": Msg("guests.colon")}
    letters = (session.label(signs[c]) if c in signs else c.upper() for c in addresses(endpoint)[0])
    return [[Msg("guests.address", word=", ".join(letters)).slowly()]]


def qr(endpoint: Endpoint) -> list[Msg]:
    return [Msg("guests.qr", word=link(endpoint)).with_picture(QrPicture(link(endpoint)))]


def address_commands(endpoint: Callable[[], Endpoint]) -> dict[str, Command]:
    return {
        "address": Command(lambda session, _: directions(session, endpoint()), HOST),
        "spell-code": Command(lambda session, _: spelt(session, endpoint()), HOST),
        "spell-address": Command(lambda session, _: spelt_address(session, endpoint()), HOST),
        "qr": Command(lambda session, _: [qr(endpoint())], HOST),
    }
