"""Which hosts are at home, for the server and its clients alike."""

import ipaddress

_DOMAINS = (
    *(".localhost", ".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal"),
    # The name that a common router gives to every machine behind it.
    ".fritz.box",
)


def is_at_home(host: str) -> bool:
    """An address or a name that means nothing on the internet."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        name = host.lower().removesuffix(".")
        return bool(name) and ("." not in name or name.endswith(_DOMAINS))
    return not (getattr(address, "ipv4_mapped", None) or address).is_global
