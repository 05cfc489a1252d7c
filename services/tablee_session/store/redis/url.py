"""Reads the Redis URL, which may list several hosts."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from msgspec import Struct

from tablee_runtime.settings import StartupError

# The password runs to the last "@", so that one pasted without escapes still works.
URL = re.compile(
    r"(?P<scheme>rediss?)://(?:(?:(?P<user>[^:]*):)?(?P<password>.*)@)?"
    r"(?P<hosts>[^/@]+)(?:/(?P<db>\d*))?",
    re.IGNORECASE,
)
HOST = re.compile(r"(?:\[(?P<ipv6>[\da-fA-F:.]+)\]|(?P<name>[\w.-]+))(?::(?P<port>\d{1,5}))?")
# It never quotes the URL, in which a misplaced password could be anywhere.
MALFORMED = (
    "The Redis URL is malformed: write --redis as redis://[[USER]:PASSWORD@]HOST[:PORT][/DB], "
    "or rediss:// for TLS."
)


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


class RedisUrl(Struct, frozen=True):
    hosts: list[Address]
    tls: bool
    user: str | None
    password: str | None
    db: int


def parse_url(text: str, default_port: int) -> RedisUrl:
    url = URL.fullmatch(text.strip())
    if url is None:
        raise StartupError(MALFORMED)
    return RedisUrl(
        hosts=[_parse_host(host.strip(), default_port) for host in url["hosts"].split(",")],
        tls=url["scheme"].lower() == "rediss",
        user=unquote(url["user"] or "") or None,
        password=unquote(url["password"] or "") or None,
        db=int(url["db"] or 0),
    )


def _parse_host(text: str, default_port: int) -> Address:
    host = HOST.fullmatch(text)
    if host is None or not 0 < (port := int(host["port"] or default_port)) < 65536:
        raise StartupError(MALFORMED)
    return Address(host["ipv6"] or host["name"], port)
