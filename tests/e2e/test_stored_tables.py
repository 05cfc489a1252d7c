"""Tables that a release stored open in every later one. Add to `stored/`; never remake a file."""

import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.stack import SeededServer
from tests.support.client import Api
from tests.support.party import Party
from tests.support.processes import TABLEE

DUMPS = sorted((Path(__file__).parent / "stored").glob("*.sql"))


def verifies(record, file):
    file.write_text(json.dumps(record))
    return subprocess.run([*TABLEE, "verify", file]).returncode == 0


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
async def test_games_stored_in_mid_play_open_whole_finish_and_verify(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "tablee.sqlite3")) as database:
        database.executescript(dump.read_text() + "UPDATE tables SET expires_at_ms = 1 << 50;")
    with SeededServer(tmp_path, data_dir=tmp_path) as server:
        async with Api(server.url) as api:
            for table in json.loads(dump.with_suffix(".json").read_text()):
                party = Party(table["code"], table["host_token"], dict(enumerate(table["tokens"])))
                await party.connect(api)
                assert party.tv.version == table["version"]
                # Later releases show more of each player.
                shown = party.tv.view["players"]
                assert shown.keys() == table["players"].keys()
                assert all(
                    it.items() <= shown[seat].items() for seat, it in table["players"].items()
                )
                await party.finish()
                _, record = await api.get(f"/api/tables/{party.code}/replay")
                assert verifies(record, tmp_path / "record.json")
