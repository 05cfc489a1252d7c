import sqlite3
from contextlib import closing

import pytest
import redis

from tests.support.client import Api
from tests.support.party import Party
from tests.support.ports import quiet_port
from tests.support.processes import Server, fetch, wait_until
from tests.support.redis import RedisServer


def rows(folder):
    (file,) = (folder / "data").glob("*.sqlite3")
    with closing(sqlite3.connect(file)) as database:
        names = database.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'clock'"
        ).fetchall()
        return sum(database.execute(f"SELECT count(*) FROM {n}").fetchone()[0] for (n,) in names)


@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_bots_and_idle_screens_do_not_keep_a_table_and_nothing_of_it_remains(store, tmp_path):
    metrics_port = quiet_port(in_a_row=4)
    with (
        RedisServer() as redis_server,
        Server(
            tmp_path,
            table_ttl=3,
            bot_delay=0.1,
            metrics_port=metrics_port,
            redis=redis_server.url if store == "redis" else None,
        ) as server,
    ):
        stored = (
            (lambda: rows(tmp_path))
            if store == "sqlite"
            else redis.from_url(redis_server.url).dbsize
        )
        async with Api(server.url) as api:
            party = await Party.gather(api, players=0)
            for _ in "ab":
                await party.accepted(party.tv.order("add_bot", level="easy"))
            await party.accepted(party.tv.order("start"))
            assert stored() > 0

            assert await party.tv.close_code() == 4404
            assert party.tv.frames[-1]["code"] == "no_such_table"
            assert party.tv.table["status"] == "playing"
            assert (await api.get(f"/api/tables/{party.code}"))[0] == 404
        wait_until(lambda: stored() == 0, "the store to empty")
        assert "tablee_rooms 0.0" in fetch(f"http://127.0.0.1:{metrics_port + 1}/metrics")


async def test_past_the_limit_on_tables_a_new_one_is_refused_and_the_others_play_on(tmp_path):
    with Server(tmp_path, max_tables=2) as server:
        async with Api(server.url) as api:
            party = await Party.started(api)
            await api.create()
            status, error = await api.post("/api/tables", {"game": "payday"})
            assert (status, error["code"]) == (503, "unavailable")
            await party.play(moves=2)
