"""This machine's own address, found without sending anything."""

import ipaddress
import os
from collections.abc import Iterable
from pathlib import Path

import ifaddr

from tablee_gateway.settings import FrontSettings
from tablee_runtime.network import host_and_port, is_loopback

EVERY_INTERFACE = ("0.0.0.0", "::")
# Bridges of containers and virtual machines, and tunnels: the room's phones are on none of them.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "podman", "cni", "vmnet", "vbox", "tun", "utun", "wg")
_HOME_NETWORK = ipaddress.ip_network("192.168.0.0/16")


def local_url(settings: FrontSettings) -> str:
    host = "localhost" if settings.host in EVERY_INTERFACE else settings.host
    return f"http://{host_and_port(host, settings.port)}"


def lan_url(settings: FrontSettings) -> str | None:
    """Looked up each time, since a laptop changes networks."""
    if settings.host not in EVERY_INTERFACE:
        return None if is_loopback(settings.host) else local_url(settings)
    address = lan_address(ifaddr.get_adapters())
    return address and f"http://{address}:{settings.port}"


def lan_address(adapters: Iterable[ifaddr.Adapter]) -> str | None:
    addresses = [
        ipaddress.IPv4Address(ip.ip)
        for adapter in adapters
        if not adapter.nice_name.startswith(_VIRTUAL)
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    usable = [
        address for address in addresses if not (address.is_loopback or address.is_link_local)
    ]
    usable.sort(key=lambda address: (address not in _HOME_NETWORK, not address.is_private))
    return str(usable[0]) if usable else None


def in_container() -> bool:
    """A container's own address is seldom the one that its port is published on."""
    markers = (Path("/.dockerenv"), Path("/run/.containerenv"))
    return "KUBERNETES_SERVICE_HOST" in os.environ or any(path.exists() for path in markers)
