"""What befalls a store, as the players and the operator meet it.

Only the session service touches the store, so each test starts its own, behind one gateway.
"""

import resource
import shutil
import sqlite3
from contextlib import closing, contextmanager

import psutil
import pytest

from tests.stack import SEEDED
from tests.store.tables import eventually
from tests.support.client import Api
from tests.support.faketime import WallClock
from tests.support.party import ROUTINE, Party
from tests.support.ports import HOST, quiet_port
from tests.support.processes import PATIENCE, TABLEE, Process, fetch, wait_until
from tests.support.redis import RedisServer


@pytest.fixture(scope="module")
def others(tmp_path_factory):
    """The gateway, and the options that put a session service between it and the other two."""
    folder, port = tmp_path_factory.mktemp("others"), quiet_port()
    with (
        Process("rules", folder, program=SEEDED) as rules,
        Process("market", folder) as market,
        Process(
            "gateway", folder, host=HOST, session=f"{HOST}:{port}", no_rate_limits=True
        ) as gateway,
    ):
        yield gateway, {"port": port, "rules": rules.address, "market": market.address}


@pytest.fixture
async def api(others):
    gateway, _ = others
    async with Api(gateway.url) as api:
        yield api


@pytest.fixture
def database(tmp_path):
    return tmp_path / "data" / "tablee.sqlite3"


@pytest.fixture
def serving(others, tmp_path, database):
    """A session service, which is killed at the end of the block."""
    gateway, wiring = others

    @contextmanager
    def serving(data_dir=database.parent, **options):
        with Process("session", tmp_path, data_dir=data_dir, **wiring, **options) as session:
            gateway.wait_until_ready()
            yield session

    return serving


@contextmanager
def sqlite_on_a_disk(serving):
    with serving() as session:

        def fill(full):
            # The service can write to no file, not even its log.
            limits = 1 if full else resource.RLIM_INFINITY, resource.RLIM_INFINITY
            psutil.Process(session.popen.pid).rlimit(resource.RLIMIT_FSIZE, limits)

        yield fill


@contextmanager
def redis_in_memory(serving):
    with RedisServer() as redis, serving(redis=redis.url):
        yield lambda full: redis.client.config_set("maxmemory", int(full))


@pytest.mark.parametrize("store", [sqlite_on_a_disk, redis_in_memory])
async def test_a_full_store_refuses_the_move_and_keeps_the_table(store, serving, api):
    with store(serving) as fill:
        party = await Party.started(api)
        await party.play(moves=4)
        version, view = party.tv.version, party.tv.view
        seat, command = party.choose(only=ROUTINE)
        frame = party.phones[seat].move_frame(seat, command)

        fill(True)
        refusal = await party.phones[seat].ask(frame)
        assert refusal["code"] == "unavailable"
        assert "store" in refusal["message"]
        status, body = await api.post("/api/tables", {"game": "payday"})
        assert (status, body["code"]) == (503, "unavailable")
        newcomer = await api.connect(party.code, party.tokens[seat])
        assert (newcomer.version, newcomer.view, party.tv.version) == (version, view, version)
        for _ in range(3):
            assert (await api.get("/readyz"))[0] == 503
            assert (await api.get("/readyz?accept=full"))[0] == 200

        fill(False)
        wait_until(lambda: fetch(f"{api.url}/readyz"), "room, with no move to find it")
        ack = await party.accepted(party.phones[seat].insist(frame))
        assert ack["version"] == version + 1
        await newcomer.reach(version + 1)


async def test_with_its_folder_deleted_a_server_refuses_moves_and_says_why(serving, api, database):
    with serving() as session:
        party = await Party.started(api, "payday")
        shutil.rmtree(database.parent)
        seat, command = party.choose(only=ROUTINE)
        assert (await party.phones[seat].move(seat, command))["code"] == "unavailable"
        assert [(await api.get(path))[0] for path in ("/healthz", "/readyz")] == [200, 503]
        wait_until(lambda: "was deleted or replaced" in session.log.read_text(), "the cause")


def test_a_second_server_on_one_folder_stops_and_says_why(serving, tmp_path, database):
    with serving(), Process("session", tmp_path, data_dir=database.parent) as second:
        assert second.popen.wait(PATIENCE) == 2
    assert "Another server is using" in second.log.read_text()
    assert "Traceback" not in second.log.read_text()


async def test_a_truncated_table_gets_a_refusal_and_its_cause_is_logged(serving, api, database):
    with serving():
        party = await Party.started(api)
    with closing(sqlite3.connect(database)) as stopped, stopped:
        stopped.execute("UPDATE tables SET record = substr(record, 1, 200)")
    with serving() as session:
        screen = await api.open(party.code)
        await screen.socket.send_json({"type": "hello"})
        await screen.until(lambda: "unreadable" in [frame["code"] for frame in screen.frames])
    assert "the stored table is damaged" in session.log.read_text()


async def test_a_copy_made_during_play_carries_the_game_to_a_new_folder(
    serving, api, database, tmp_path
):
    """Redis's backup is tried in tests/containers."""
    (restored := tmp_path / "restored").mkdir()
    with serving():
        party = await Party.started(api, "payday", options={"answer_seconds": 0})
        await party.play(moves=10)
        saved = (party.tv.version, party.tv.view)
        with (
            closing(sqlite3.connect(database)) as live,
            closing(sqlite3.connect(restored / database.name)) as copy,
        ):
            live.backup(copy)
        await party.play(moves=3)
    with serving(restored):
        await party.connect(api)
        assert (party.tv.version, party.tv.view) == saved
        await party.play(moves=3)


async def test_a_game_outlasts_a_month_with_the_server_off(serving, api, tmp_path):
    with serving():
        party = await Party.started(api, options={"turn_seconds": 60})
        await party.play(moves=3)
    with serving(program=[*WallClock(tmp_path, "+40d").prefix, *TABLEE]):
        await party.connect(api)
        await party.play(moves=3)
    events = [event for one in party.tv.received("update") for event in one["events"]]
    assert "timed_out" not in {event["type"] for event in events}


async def test_a_killed_servers_tables_leave_no_key_when_they_expire(serving, api):
    with RedisServer() as redis:
        with serving(redis=redis.url, table_ttl=600):
            party = await Party.started(api)
            await party.play(moves=3)
        [key] = redis.client.keys()
        assert 0 < redis.client.ttl(key) <= 600
        await eventually(lambda: redis.client.pubsub_shardchannels() == [])
