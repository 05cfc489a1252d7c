"""Backing up `tablee serve`. Redis's backup is tried in tests/containers."""

import sqlite3
from contextlib import closing

from tests.support.client import Api
from tests.support.party import Party
from tests.support.processes import Server


async def test_a_copy_made_during_play_carries_the_game_to_a_new_folder(tmp_path):
    (restored := tmp_path / "restored").mkdir()
    with Server(tmp_path) as server:
        async with Api(server.url) as api:
            party = await Party.started(api, "payday")
            await party.play(moves=10)
            saved = (party.tv.version, party.tv.view)
            with (
                closing(sqlite3.connect(tmp_path / "data" / "tablee.sqlite3")) as live,
                closing(sqlite3.connect(restored / "tablee.sqlite3")) as copy,
            ):
                live.backup(copy)
            await party.play(moves=3)

    with Server(tmp_path, data_dir=restored) as server:
        async with Api(server.url) as api:
            await party.connect(api)
            assert (party.tv.version, party.tv.view) == saved
            await party.play(moves=3)
