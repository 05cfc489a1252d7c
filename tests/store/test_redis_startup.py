"""A Redis that cannot be used gets one line, with the remedy and without the password."""

import pytest
from structlog.testing import capture_logs

from tablee_runtime.settings import StartupError
from tablee_session.store.redis.url import Address, parse_url
from tests.store.tables import first, stored
from tests.support.redis import HOST, ClusterNode, RedisServer, Sentinel, quiet_port


@pytest.fixture
def refusal(connect):
    async def refusal(**settings):
        with pytest.raises(StartupError) as caught:
            await connect(**settings)
        line = str(caught.value)
        assert "\n" not in line
        assert "hunter2" not in line
        assert "horse" not in line
        return line

    return refusal


@pytest.mark.parametrize(
    ("text", "hosts", "user", "password", "db"),
    [
        ("redis://db", [("db", 6379)], None, None, 0),
        (" REDIS://db:1/3\n", [("db", 1)], None, None, 3),
        ("redis://:p%40ss@a:1, b:2/", [("a", 1), ("b", 2)], None, "p@ss", 0),
        ("redis://:a/b#c?d@e:f@db", [("db", 6379)], None, "a/b#c?d@e:f", 0),
        ("redis://secret@db", [("db", 6379)], None, "secret", 0),
        ("rediss://me:secret@[::1]:7000", [("::1", 7000)], "me", "secret", 0),
    ],
)
def test_a_url_is_read_as_people_write_it(text, hosts, user, password, db):
    url = parse_url(text, 6379)
    assert url.hosts == [Address(*host) for host in hosts]
    assert (url.user, url.password, url.db) == (user, password, db)


@pytest.mark.parametrize(
    "url",
    ["localhost:6379", "http://:hunter2@x", "redis://:hunter2", "redis://x:99999", "redis://"],
)
async def test_a_malformed_url_is_not_quoted(refusal, url):
    assert "malformed" in await refusal(redis=url)


@pytest.mark.parametrize("mode", ["single", "sentinel", "cluster"])
async def test_an_absent_server_is_named(refusal, mode):
    address = f"{HOST}:{quiet_port()}"
    line = await refusal(redis=f"redis://:hunter2@{address}", redis_mode=mode)
    assert address in line
    assert "start it" in line


async def test_several_hosts_need_a_mode(refusal):
    assert "--redis-mode" in await refusal(redis=f"redis://{HOST}:1,{HOST}:2")


async def test_a_wrong_missing_or_needless_password_is_named(refusal, single, secured):
    for url in (f"rediss://:hunter2@{HOST}:{secured.port}", f"rediss://{HOST}:{secured.port}"):
        assert "--redis-password" in await refusal(**secured.settings | {"redis": url})
    assert "--redis-password" in await refusal(redis=single.url, redis_password="hunter2")


async def test_the_password_may_come_apart_from_the_url(connect, secured):
    url = f"rediss://{HOST}:{secured.port}"
    await stored(await connect(secured, redis=url, redis_password=secured.password), first())


async def test_a_certificate_that_is_not_trusted_or_not_this_hosts_is_refused(refusal, secured):
    assert "--redis-ca-file" in await refusal(redis=secured.url)
    other_name = secured.url.replace(HOST, "localhost")
    assert "--redis-ca-file" in await refusal(**secured.settings | {"redis": other_name})


async def test_tls_left_out_is_named(refusal, secured):
    plain = secured.url.replace("rediss:", "redis:")
    assert "rediss://" in await refusal(redis=plain)
    assert "rediss://" in await refusal(**secured.settings | {"redis": plain})


async def test_a_server_of_another_kind_than_the_mode_is_named(refusal, single):
    for mode in ("sentinel", "cluster"):
        assert "--redis-mode" in await refusal(redis=single.url, redis_mode=mode)
    with Sentinel() as sentinel, ClusterNode() as node:
        assert "--redis-mode sentinel" in await refusal(redis=sentinel.url)
        assert "--redis-mode cluster" in await refusal(redis=node.url)
        assert "no primary named" in await refusal(redis=sentinel.url, redis_mode="sentinel")
        assert "no slots" in await refusal(redis=node.url, redis_mode="cluster")


async def test_a_replica_is_refused(refusal, single):
    with RedisServer(f"replicaof {HOST} {single.port}") as replica:
        assert "is a replica" in await refusal(redis=replica.url)


async def test_one_live_sentinel_is_enough(connect, single):
    with Sentinel(f"sentinel monitor tablee {HOST} {single.port} 1") as sentinel:
        url = f"redis://{HOST}:{quiet_port()},{HOST}:{sentinel.port}"
        store = await connect(single, redis=url, redis_mode="sentinel", redis_wait_replicas=0)
        await stored(store, first())


async def test_settings_that_can_lose_moves_are_warned_of(connect):
    with RedisServer() as server, capture_logs() as logs:
        await connect(server)
        assert logs == []
        server.client.config_set("appendfsync", "everysec", "maxmemory-policy", "allkeys-lru")
        server.client.set("other", "program")
        await connect(server, redis_wait_replicas=1)
    for advice in ("appendfsync always", "noeviction", "empty database", "too few replicas"):
        assert any(advice in entry["event"] for entry in logs)
