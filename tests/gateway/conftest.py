"""A server with the default limits. Clients have their own address, through a proxy header."""

import pytest

from tests.gateway.visitors import PASSWORD, SHARED_NETWORK, at, new_address
from tests.stack import SeededServer


@pytest.fixture(scope="session")
def limited(tmp_path_factory):
    with SeededServer(
        tmp_path_factory.mktemp("limited"),
        no_rate_limits=False,
        trusted_proxies="127.0.0.1",
        shared_addresses=SHARED_NETWORK,
        create_password=PASSWORD,
        log_level="debug",
    ) as server:
        yield server
        assert '"event": "fault"' not in server.log.read_text()


@pytest.fixture
async def cafe(limited):
    """Everyone at one address, which no other test has used."""
    async with at(limited, new_address()) as api:
        yield api
