"""Where a table can be reached. Nothing here sends a packet."""

import re
import subprocess
import sys
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, ip_address, ip_network
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from engine import Problem
from narrator.storage.host_address import EVERYWHERE, LOOPBACK, USUAL_PORT, Endpoint

_VPN = IPv4Network("100.64.0.0/10")  # Tailscale's, among others
_LINUX_ROUTES = Path("/proc/net/route")
_HOME = IPv4Network("192.168.0.0/16")
# Python's own `is_private` also takes in ranges that no home uses.
_PRIVATE = _HOME, _VPN, *map(ip_network, ("10.0.0.0/8", "172.16.0.0/12", "fc00::/7"))
_VIRTUAL = re.compile(
    "docker|veth|virbr|vmnet|vbox|br-|bridge|hyper-v|virtual|vmware|wi-fi direct", re.IGNORECASE
)
_TUNNEL = re.compile("^(u?tun|tap|wg|ppp|ipsec)|tailscale|wireguard|vpn|wintun", re.IGNORECASE)


def may_answer(peer: str, bound: str) -> bool:
    """Return whether a host that is bound to that address answers this peer.

    One on the public internet is answered only if a single public address was named.
    """
    own = _address(bound)
    return _is_nearby(_address(peer)) or not (own.is_unspecified or _is_nearby(own))


def addresses(endpoint: Endpoint) -> list[str]:
    """Return the addresses to give out, the likeliest first."""
    hosts = _own() or [LOOPBACK] if endpoint.listen in (EVERYWHERE, "::") else [endpoint.listen]
    return [
        f"[{host}]:{endpoint.port}" if ":" in host else f"{host}:{endpoint.port}" for host in hosts
    ]


def link(endpoint: Endpoint) -> str:
    """Return the link to the page. The code follows #, which a browser keeps to itself."""
    return f"http://{addresses(endpoint)[0]}/#{quote(endpoint.code)}"


def address_and_code(text: str) -> tuple[str, str]:
    """Read `host`, `host:port` or a whole link."""
    try:
        text = re.sub(r"\s*([.:])\s*", r"\1", text.strip().rstrip("."))
        parts = urlsplit(text if "//" in text else f"//{text}")
        host, port = parts.hostname or "", parts.port or USUAL_PORT
    except ValueError:
        host = ""
    if not re.fullmatch(r"[\w.:%-]+", host):
        raise Problem("bad-address", word=text)
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}", unquote(parts.fragment)


def _address(text: str) -> IPv4Address | IPv6Address:
    address = ip_address(text)
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _is_nearby(address: IPv4Address | IPv6Address) -> bool:
    private = any(address in network for network in _PRIVATE)
    return address.is_loopback or address.is_link_local or private


def _own() -> list[str]:
    """Return this machine's addresses: the default route's first, unless that is a tunnel."""
    import ifaddr

    route, ranked = _default_route(), []
    for adapter in ifaddr.get_adapters():
        for ip in (IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            tunnel = bool(_TUNNEL.search(adapter.nice_name)) or ip in _VPN
            usual = route in (adapter.name, adapter.index) and not tunnel
            virtual = bool(_VIRTUAL.search(adapter.nice_name))
            if _is_nearby(ip) and not (ip.is_loopback or ip.is_link_local):
                ranked.append((not usual, virtual, tunnel, ip not in _HOME, ip))
    return [str(ip) for *_, ip in sorted(ranked)]


def _default_route() -> str | int:
    """Return the name or number of its interface, from the system's own table."""
    if sys.platform == "win32":
        import ctypes

        index, anywhere = ctypes.c_ulong(), 0x010200C0  # 192.0.2.1, which is only looked up
        ctypes.windll.iphlpapi.GetBestInterface(anywhere, ctypes.byref(index))
        return index.value
    with suppress(OSError, ValueError):
        if sys.platform == "darwin":
            told = subprocess.run(["route", "-n", "get", "default"], capture_output=True, text=True)
            return "".join(re.findall(r"interface: (\S+)", told.stdout))
        rows = map(str.split, _LINUX_ROUTES.read_text().splitlines())
        return min((int(row[6]), row[0]) for row in rows if row[1] == row[7] == "00000000")[1]
    return ""
