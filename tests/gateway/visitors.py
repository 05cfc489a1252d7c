"""Clients of the `limited` server."""

import itertools
from urllib.parse import quote

from tests.support.client import Api

PASSWORD = "sésame 100% ouvert"
SHARED, SHARED_NETWORK = "198.51.100.7", "198.51.100.0/24"
_numbers = itertools.count(1)


def new_address():
    return f"203.0.113.{next(_numbers)}"


def at(server, address, password=PASSWORD):
    headers = {"Tablee-Password": quote(password)} if password else {}
    return Api(server.url, {"X-Forwarded-For": address, **headers})
