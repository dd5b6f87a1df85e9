"""A seat belongs to its guest until they leave or are removed, whatever their phone does."""

import socket
import stat
import threading
from collections import deque
from types import SimpleNamespace

import ifaddr
import pytest

from narrator.activities.guests import admission
from narrator.app.program import run
from narrator.devices.device import WOKEN
from narrator.devices.remote import addresses, server
from narrator.jobs import Jobs
from narrator.storage.home import Home
from narrator.storage.host_address import Endpoint, JoiningDetails, token_for
from tests.support.device import Scripted
from tests.support.guests import CODE, Wire, free_port, until

BO, CY = "b" * 22, "c" * 22


class Host(Scripted):
    """A person at a terminal, with the real server in this process."""

    def __init__(self, *args):
        super().__init__(interactive=True, mode="reader")
        self.port, self.typed, self.reads = free_port(), deque(), 0
        door = "--listen", "127.0.0.1", "--port", self.port, "--code", CODE, "--seed", 3
        argv = [*map(str, ("invite", *door, *args))]
        self.thread = threading.Thread(target=run, args=[self, Home.usual(), Jobs(), argv])
        self.thread.start()
        self.hears("still to come")

    def read(self, prompt):
        self.prompt, self.reads = prompt, self.reads + 1
        until(lambda: self.typed or self.wake.is_set(), 90)
        return self.typed.popleft() if self.typed else WOKEN

    def hears(self, words, times=1):
        until(lambda: self.text.count(words) >= times)

    def plays_out(self):
        while "closes the table" not in self.text.splitlines()[-1]:
            reads = self.reads
            self.typed.append("auto")
            until(lambda reads=reads: self.reads > reads and not self.typed)

    def guest(self, name="Bo", token=BO, **hello):
        return Wire(self.port, name, token=token, **hello)


@pytest.fixture
def invite(monkeypatch):
    monkeypatch.setattr(admission, "SHORT_ABSENCE", 0.05)
    hosts = []
    yield lambda *args: hosts.append(Host(*args)) or hosts[-1]
    hosts[0].typed.append("quit")
    hosts[0].thread.join()


def finished_without_bo(invite, goes, heard):
    host = invite("--name", "Ann", "--guests", 1)
    (bo := host.guest()).turn(idle=False)
    goes(bo)
    host.hears(heard)
    host.typed.append("stand in")
    host.hears("A bot plays for Bo")
    host.plays_out()
    return host


def test_a_sleeping_phone_keeps_its_seat_and_is_told_what_is_true_now(invite):
    host = finished_without_bo(invite, lambda bo: bo.socket.close(), "Bo is away")
    host.typed.append("say good game")
    host.hears("Said.")
    assert host.guest("Cy", CY).greeting["why"] == "table-full"
    said = (bo := host.guest()).turn()
    assert all(words in said for words in ("A bot played for you", "good game", " win"))
    bo.socket.close()
    host.hears("Bo is away", 2)
    host.typed.append("rematch")
    host.hears("Bo is away", 3)
    assert "Round 1" in (said := host.guest().turn())
    assert "A bot played" not in said


def test_a_guest_who_quits_frees_the_seat_after_the_game(invite):
    host = finished_without_bo(invite, lambda bo: bo.send("bye"), "Bo has left")
    assert (cy := host.guest("Cy", CY)).greeting["type"] == "welcome"
    host.typed.append("rematch")
    assert "Bo" not in until(lambda: "Round 1" in (said := cy.turn()) and said)


def test_with_nobody_left_a_rematch_waits_for_a_guest(invite):
    host = invite("--no-seat", "--guests", 1)
    (bo := host.guest()).turn(idle=False)
    while not bo.prompt["idle"]:
        bo.say("auto")
    bo.send("bye")
    host.hears("Bo has left")
    host.typed.extend(["rematch", "start"])
    host.hears("no guests yet")
    assert host.text.count("Round 1") == 1


def test_a_guest_who_has_passed_is_not_told_to_pass(invite):
    host = invite("--name", "Ann", "--guests", 1)
    (bo := host.guest()).turn(idle=False)
    bo.say("auto")
    said = (bo := host.guest()).turn()
    assert "You keep" in said
    assert "time to pass" not in said
    assert " and " not in bo.say("hand")


def test_the_lobby_keeps_one_seat_for_one_guest(invite):
    host = invite("--name", "Ann", "--guests", 3)
    (cy := host.guest("Cy", CY)).turn()
    (bo := host.guest("Bp")).turn()
    until(lambda: "come: 1" in cy.turn())
    bo.socket.close()
    host.hears("Bp is away")
    assert host.guest("Bp", "x" * 22).greeting["why"] == "name-taken"
    assert host.guest("Cy").greeting["why"] == "name-taken"
    assert host.guest("Bo", "y" * 22, earlier=BO).greeting["name"] == "Bo"
    host.typed.append("rename Bo to Robert")
    host.hears("now called Robert")
    assert host.guest("Robert", "z" * 22, earlier="y" * 22).greeting["name"] == "Robert"
    assert host.guest("Di", "d" * 22, earlier=CY).greeting["name"] == "Di"


def test_coming_and_going_is_quiet(invite, monkeypatch):
    host = invite("--name", "Ann", "--guests", 1)
    monkeypatch.setattr(admission, "SHORT_ABSENCE", 20)
    (bo := host.guest()).turn(idle=False)
    bo.send("bye")
    host.hears("Bo has left")
    (bo := host.guest()).turn()
    host.hears("Bo is back")
    before = until(lambda: not host.wake.is_set() and host.text), host.reads
    for leaves in True, False, True, True:
        bo.send("bye") if leaves else bo.socket.close()
        (bo := host.guest()).turn()
    assert host.text == before[0]
    assert host.reads <= before[1] + 1


def test_a_short_token_is_named_and_keys_are_private(invite, home):
    assert invite("--name", "Ann", "--guests", 1).guest(token="t").greeting["why"] == "bad-token"
    token_for(Home.usual(), JoiningDetails("a:1", CODE, "Bo"))
    paths = home / "hosting.json", *home.glob("tokens/*")
    assert [stat.S_IMODE(path.stat().st_mode) for path in paths] == [0o600] * 2


@pytest.mark.parametrize(
    ("route", "first"), [("en0", "10.0.0.7"), ("bridge100", "192.168.2.1"), ("utun3", "10.0.0.7")]
)
def test_the_default_route_comes_first_unless_it_is_a_tunnel(monkeypatch, tmp_path, route, first):
    ips = {"bridge100": "192.168.2.1", "utun3": "192.168.9.9", "en0": "10.0.0.7", "en1": "10.9.0.1"}
    adapters = [ifaddr.Adapter(name, name, [SimpleNamespace(ip=ip)]) for name, ip in ips.items()]
    rows = "en1 00000000 1 3 0 0 600 00000000", f"{route} 00000000 1 3 0 0 100 00000000"
    (tmp_path / "route").write_text("\n".join(["Iface Destination a b c d Metric Mask", *rows]))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "_LINUX_ROUTES", tmp_path / "route")
    told = addresses.addresses(Endpoint("0.0.0.0", 1, CODE))
    assert (told[0], len(told)) == (f"{first}:1", 4)


def test_every_address_means_both_kinds(monkeypatch):
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    monkeypatch.setattr(socket, "create_server", lambda _, **options: options["dualstack_ipv6"])
    assert [server.listening_socket(address, 0) for address in ("::", "::1")] == [True, False]
