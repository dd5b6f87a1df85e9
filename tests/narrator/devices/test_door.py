"""Whom a host answers. The rule is tried on addresses, and no packet leaves loopback."""

import pytest

from narrator.devices.remote import server
from narrator.devices.remote.addresses import may_answer
from narrator.devices.remote.site import Site
from tests.support.guests import Wire

NEARBY = [
    "127.0.0.1",
    "::1",
    "10.9.8.7",
    "172.16.0.1",
    "172.31.255.255",
    "192.168.1.5",
    "169.254.3.4",
    "100.64.0.1",
    "100.127.255.254",
    "fe80::1%eth0",
    "fd12::1",
    "::ffff:192.168.1.5",
]
PUBLIC = [
    "8.8.8.8",
    "172.32.0.1",
    "172.15.255.255",
    "100.128.0.1",
    "100.63.255.255",
    "203.0.113.9",
    "2001:db8::1",
    "2a00::1",
    "::ffff:8.8.8.8",
    "2002:c0a8:105::1",
]


@pytest.mark.parametrize("bound", ["0.0.0.0", "::", "::ffff:0.0.0.0", "192.168.1.2", "127.0.0.1"])
def test_by_default_only_those_nearby(bound):
    assert [peer for peer in NEARBY + PUBLIC if may_answer(peer, bound)] == NEARBY


@pytest.mark.parametrize("bound", ["203.0.113.1", "2001:db8::2"])
def test_one_public_address_opens_it_to_all(bound):
    assert all(may_answer(peer, bound) for peer in NEARBY + PUBLIC)


def test_a_peer_that_the_rule_refuses_gets_nothing(monkeypatch):
    asked = []
    monkeypatch.setattr(server, "may_answer", lambda *addresses: asked.append(addresses))
    listener = server.listening_socket("localhost", 0)
    port = listener.getsockname()[1]
    with (
        server.serving(listener, None, Site("en")),
        pytest.raises(Exception, match=r"HTTP|reset|clos"),
    ):
        Wire(port)
    assert asked == [("127.0.0.1", "127.0.0.1")]
