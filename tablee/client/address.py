"""A table's address, as a person would type or paste it."""

import re
import unicodedata
from contextlib import suppress

from yarl import URL

from tablee.client.errors import ClientError
from tablee_proto.home_network import is_at_home

LOCAL_SERVER = "http://127.0.0.1:8000"
_CODE = re.compile("[BCDFGHJKLMNPQRSTVWXZ]{6}")
_PAGE = re.compile("/(join|tv|local)$", re.IGNORECASE)


def read_address(address: str, server: str = LOCAL_SERVER) -> tuple[str, str]:
    """The server's URL and the table's code. `server` is for an address that is only a code."""
    path = re.split("[?#]", address.strip())[0].rstrip("/")
    before, _, typed = path.rpartition("/")
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
    if not _CODE.fullmatch(code):
        raise ClientError(
            f"{address!r} names no table. Give the six consonants that the TV shows, such as "
            "KXBTRM, or the whole address, such as http://192.168.1.20:8000/join/KXBTRM."
        )
    return server_url(_PAGE.sub("", before) or server), code


def server_url(typed: str) -> str:
    """With no scheme, it is HTTPS unless the host is at home, where there is no certificate."""
    with suppress(ValueError):
        url = typed.rstrip("/")
        if "://" not in typed:
            scheme = "http" if is_at_home(URL(f"//{typed}").host or "") else "https"
            url = f"{scheme}://{url}"
        parts = URL(url)
        if parts.scheme in ("http", "https") and parts.host and parts.port:
            return url
    raise ClientError(f"{typed!r} is not a server's address, such as {LOCAL_SERVER}.")
