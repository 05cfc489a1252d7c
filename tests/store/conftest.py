import os
import sqlite3
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest

from tablee_session.store import open_store
from tablee_session.store.settings import StoreSettings
from tests.store.acl import MINIMAL_ACL
from tests.support.redis import RedisCluster, RedisSentinel, RedisServer, make_certificate

PASSWORD = "correct-horse-battery"


@pytest.fixture(scope="module", autouse=True)
def _no_system_certificates():
    """Every TLS connection would read them all, which costs more than most of these tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SSL_CERT_FILE", os.devnull)
        yield


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    return make_certificate(tmp_path_factory.mktemp("tls"))


@pytest.fixture(scope="module")
def single():
    with RedisServer() as server:
        yield server


@pytest.fixture(scope="module")
def secured(certificate):
    with RedisServer(password=PASSWORD, certificate=certificate) as server:
        yield server


@pytest.fixture(scope="module")
def restricted():
    """A server that the store uses with the documented ACL, and no more."""
    with RedisServer() as server:
        yield SimpleNamespace(settings=server.add_user(*MINIMAL_ACL), primaries=server.primaries)


@pytest.fixture(scope="module")
def sentinel(certificate):
    with RedisSentinel(PASSWORD, certificate) as servers:
        yield servers.hold_steady()


@pytest.fixture(scope="module")
def cluster(certificate):
    with RedisCluster(PASSWORD, certificate) as servers:
        yield servers.hold_steady()


@pytest.fixture
async def connect(tmp_path):
    """Opens one more replica's store: on the given Redis, emptied at first, or on SQLite."""
    stores = []

    async def connect(servers=None, **settings):
        if servers and not stores:
            for primary in servers.primaries():
                primary.client.flushall()
        where = servers.settings if servers else {"data_dir": tmp_path}
        stores.append(await open_store(StoreSettings(**where | settings)))
        return stores[-1]

    async def stop(store):
        stores.remove(store)
        await store.close()

    connect.stop = stop
    yield connect
    for store in stores:
        await store.close()


@pytest.fixture(params=["sqlite", "restricted", "secured", "sentinel", "cluster"])
def redis(request):
    return None if request.param == "sqlite" else request.getfixturevalue(request.param)


@pytest.fixture
def replica(connect, redis):
    return partial(connect, redis)


@pytest.fixture
async def store(replica):
    return await replica()


@pytest.fixture
def things_kept(redis, tmp_path):
    """How many keys or rows there are, seen from outside the store."""

    def rows():
        with closing(sqlite3.connect(tmp_path / "tablee.sqlite3")) as db:
            query = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'clock'"
            names = db.execute(query).fetchall()
            return sum(db.execute(f"SELECT count(*) FROM {it}").fetchone()[0] for (it,) in names)

    return (lambda: sum(it.client.dbsize() for it in redis.primaries())) if redis else rows
