"""This machine's own addresses, found without sending anything."""

import ipaddress
import os
import platform
import re
import socket
from pathlib import Path
from typing import NamedTuple

import ifaddr

from tablee_gateway.settings import FrontSettings
from tablee_runtime.network import host_and_port, is_loopback

EVERY_INTERFACE = ("0.0.0.0", "::")
# Bridges of containers and virtual machines, and tunnels: the room's phones are seldom on one.
# Linux and macOS give an adapter a short name, and Windows gives its maker's description.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]br|podman|cni|vmnet|vbox|bridge1\d\d|u?tun|tap|ppp|wg|zt)"
    r"|virtual|vpn|tunnel|tailscale|zerotier|loopback",
    re.IGNORECASE,
)
_HOME_NETWORK = ipaddress.ip_network("192.168.0.0/16")


class OwnAddress(NamedTuple):
    host: str
    url: str
    adapter: str
    is_virtual: bool


def local_url(settings: FrontSettings) -> str:
    host = "localhost" if settings.host in EVERY_INTERFACE else settings.host
    return f"http://{host_and_port(host, settings.port)}"


def lan_url(settings: FrontSettings) -> str | None:
    """The address that phones most probably reach. None, if they probably reach none."""
    return next((own.url for own in own_addresses(settings) if not own.is_virtual), None)


def own_addresses(settings: FrontSettings) -> list[OwnAddress]:
    """Where the gateway listens beyond loopback, the likeliest first.

    They are looked up each time, since a laptop changes networks.
    """
    if is_loopback(settings.host):
        return []
    if settings.host not in EVERY_INTERFACE:
        return [OwnAddress(settings.host, local_url(settings), "--host", is_virtual=False)]
    enclosed = _in_container() or _behind_windows()
    found = [
        OwnAddress(
            host=str(ip.ip),
            url=f"http://{ip.ip}:{settings.port}",
            adapter=adapter.nice_name,
            is_virtual=enclosed or bool(_VIRTUAL.search(adapter.nice_name)),
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4 and adapter.name != "lo" and not str(ip.ip).startswith(("127.", "169.254."))
    ]
    return sorted(found, key=_doubts)


def _doubts(own: OwnAddress) -> tuple[bool, ...]:
    """What speaks against an address, the gravest first."""
    address = ipaddress.ip_address(own.host)
    # An address that ends in .1 is usually on a network that this machine made itself.
    is_router = own.host.endswith(".1")
    return own.is_virtual, not address.is_private, is_router, address not in _HOME_NETWORK


def _in_container() -> bool:
    """A container's own address is seldom the one that its port is published on."""
    markers = (Path("/.dockerenv"), Path("/run/.containerenv"))
    return "KUBERNETES_SERVICE_HOST" in os.environ or any(path.exists() for path in markers)


def _behind_windows() -> bool:
    """Only Windows reaches WSL 2, unless its networking is mirrored, which adds `loopback0`."""
    is_wsl_2 = "microsoft-standard" in platform.release()
    return is_wsl_2 and all(name != "loopback0" for _, name in socket.if_nameindex())
