"""A server with a game from another package, with a broken one, and after the game has gone."""

import json

from tests.stack import SeededServer
from tests.support.client import Api
from tests.support.packages import TOY, declare, python_path
from tests.support.party import Party
from tests.support.processes import Server


async def test_a_table_outlives_the_absence_of_its_game(tmp_path, monkeypatch):
    declare(tmp_path / "sound", "box", toy=TOY)
    declare(tmp_path / "broken", "box", toy="no_such_module:GAME")

    monkeypatch.setenv("PYTHONPATH", python_path(tmp_path / "sound"))
    with SeededServer(tmp_path) as server:
        async with Api(server.url) as api:
            party = await Party.started(api, "toy", options={"answer_seconds": 0})
            await party.play(moves=4, only=("roll", "end_turn"))
            view = party.tv.view

    monkeypatch.setenv("PYTHONPATH", python_path(tmp_path / "broken"))
    with Server(tmp_path) as server:
        async with Api(server.url) as api:
            _, listed = await api.get("/api/games")
            assert [entry["game"] for entry in listed["games"]] == ["franchises", "payday"]
            await (await Party.started(api, "payday")).play()
            async with api.http.ws_connect(f"{server.url}/ws/{party.code}") as socket:
                await socket.send_json({"type": "hello", "tokens": [party.host_token]})
                refusal = await socket.receive_json()
            assert refusal["code"] == "unreadable"
            assert "`toy` is not installed" in refusal["message"]
    lines = server.log.read_text().splitlines()
    [logged] = [json.loads(line) for line in lines if "game_not_loaded" in line]
    assert (logged["game"], logged["package"]) == ("toy", "box")
    assert "no_such_module" in logged["exception"]

    monkeypatch.setenv("PYTHONPATH", python_path(tmp_path / "sound"))
    with SeededServer(tmp_path) as server:
        async with Api(server.url) as api:
            await party.connect(api)
            assert party.tv.view == view
            await party.play(moves=99, only=("roll", "end_turn"))
            assert party.tv.view["result"]["winners"]
