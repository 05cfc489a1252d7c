"""One address holds a bounded part of the store."""

import asyncio

import pytest
from pydantic import SecretStr

from tablee_gateway.quotas import Quotas
from tablee_gateway.throttle import Throttle
from tablee_session.settings import TableSettings
from tests.stack import SeededServer
from tests.support.client import Api, new_id
from tests.support.party import Party

GREEDY, NEIGHBOUR, SHARED = "203.0.113.1", "203.0.113.2", "198.51.100.7"
WISH = {"game": "payday"}


async def test_a_full_quota_refuses_that_address_alone_even_after_a_restart(tmp_path):
    server = SeededServer(
        tmp_path,
        no_rate_limits=False,
        trusted_proxies="127.0.0.1",
        shared_addresses=SHARED,
        tables_per_address=2,
        max_tables=7,
    )
    with server:
        async with Api(server.url, {"X-Forwarded-For": GREEDY}) as greedy:
            paused = await Party.started(greedy)
            await paused.accepted(paused.tv.order("pause"))
            last = await greedy.post("/api/tables", WISH, key := new_id())
        server.stop()
        server.start()
        async with Api(server.url, {"X-Forwarded-For": GREEDY}) as greedy:
            status, error = await greedy.post("/api/tables", WISH)
            assert (status, error["code"]) == (429, "too_many_tables")
            assert await greedy.post("/api/tables", WISH, key) == last
        async with Api(server.url, {"X-Forwarded-For": NEIGHBOUR}) as neighbour:
            rush = await asyncio.gather(*(neighbour.post("/api/tables", WISH) for _ in range(20)))
            assert sorted(status for status, _ in rush) == [201] * 2 + [429] * 18
        async with Api(server.url, {"X-Forwarded-For": SHARED}) as everyone:
            statuses = [(await everyone.post("/api/tables", WISH))[0] for _ in range(4)]
            assert statuses == [201, 201, 201, 503]
    log = server.log.read_text()
    assert (log.count('"quota_full"'), log.count('"store_full"')) == (19, 1)
    for file in (server.log, *(tmp_path / "data").iterdir()):
        assert GREEDY.encode() not in file.read_bytes()


def test_gateways_with_one_secret_agree_on_a_quota_and_a_home_on_ipv6_has_only_one():
    one, other, stranger = (Quotas(Throttle(True), SecretStr(word * 16)) for word in "aab")
    assert one.of(GREEDY) == other.of(GREEDY) != stranger.of(GREEDY)
    assert one.of("2001:db8:0:1::1") == one.of("2001:db8:0:ff::2") != one.of("2001:db8:1::1")


@pytest.mark.parametrize(("max_tables", "quota"), [(10_000, 500), (4_000, 200), (100, 20)])
def test_the_default_quota_is_a_twentieth_of_the_store(max_tables, quota):
    assert TableSettings(max_tables=max_tables).policy().tables_per_address == quota
