"""Telling the host how guests can come: the address, the code, and a QR code of both."""

from collections.abc import Callable
from socket import socket

from engine import Problem
from narrator.devices.remote.addresses import addresses, link
from narrator.devices.remote.server import listening_socket
from narrator.dialogue.dialogue import Command, Dialogue, Leave, Reply
from narrator.dialogue.prompt import confirm
from narrator.language.join_code import code_words
from narrator.language.message import Msg, QrPicture
from narrator.storage.doors import Door, keep_door


def open_door(dialogue: Dialogue, door: Door) -> tuple[socket, Door]:
    try:
        listener = listening_socket(door.listen, door.port)
    except Problem as problem:
        if not (problem.code.startswith("port-") and dialogue.device.interactive):
            raise
        if not confirm(dialogue, Msg("guests.other-port", port=door.port)):
            raise Leave from None
        listener = listening_socket(door.listen, 0)
    keep_door(door := door._replace(port=listener.getsockname()[1]))
    return listener, door


def directions(dialogue: Dialogue, door: Door) -> Reply:
    first, *others = addresses(door)
    told = [
        [Msg("guests.address", word=first).slowly()],
        [Msg("guests.other-address", word=other).slowly() for other in others],
        code_of(dialogue, door),
    ]
    return [*told, qr(door)] if dialogue.settings.mode == "large" else told


def code_of(dialogue: Dialogue, door: Door) -> list[Msg]:
    return [Msg("guests.code", word="-".join(code_words(door.code, dialogue.language))).slowly()]


def spelt(dialogue: Dialogue, door: Door) -> Reply:
    words = code_words(door.code, dialogue.language)
    return [[Msg("answers.spelt", word=w, letters=", ".join(w.upper())).slowly()] for w in words]


def spelt_address(dialogue: Dialogue, door: Door) -> Reply:
    signs = {".": Msg("guests.dot"), ":": Msg("guests.colon")}
    letters = (dialogue.label(signs[c]) if c in signs else c.upper() for c in addresses(door)[0])
    return [[Msg("guests.address", word=", ".join(letters)).slowly()]]


def qr(door: Door) -> list[Msg]:
    return [Msg("guests.qr", word=link(door)).with_picture(QrPicture(link(door)))]


def door_commands(door: Callable[[], Door]) -> dict[str, Command]:
    return {
        "address": Command(lambda dialogue, _: directions(dialogue, door())),
        "spell-code": Command(lambda dialogue, _: spelt(dialogue, door())),
        "spell-address": Command(lambda dialogue, _: spelt_address(dialogue, door())),
        "qr": Command(lambda dialogue, _: [qr(door())]),
    }
