"""A store with no room left, as the players see it."""

import resource
from contextlib import contextmanager

import pytest

from tests.support.client import Api
from tests.support.party import ROUTINE, Party
from tests.support.processes import Server, fetch, wait_until
from tests.support.redis import RedisServer


@contextmanager
def sqlite_on_a_disk(folder):
    with Server(folder) as server:

        def fill(full):
            # The service can write to no file, not even its log.
            size = 1 if full else resource.RLIM_INFINITY
            server.service("session").rlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        yield server, fill


@contextmanager
def redis_in_memory(folder):
    with RedisServer() as redis, Server(folder, redis=redis.url) as server:
        yield server, lambda full: redis.client.config_set("maxmemory", int(full))


@pytest.mark.parametrize("store", [sqlite_on_a_disk, redis_in_memory])
async def test_a_full_store_refuses_the_move_and_keeps_the_table(store, tmp_path):
    with store(tmp_path) as (server, fill):
        async with Api(server.url) as api:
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
            wait_until(lambda: fetch(f"{server.url}/readyz"), "room, with no move to find it")
            ack = await party.accepted(party.phones[seat].insist(frame))
            assert ack["version"] == version + 1
            await newcomer.reach(version + 1)
