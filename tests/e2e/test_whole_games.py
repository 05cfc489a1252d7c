import json
import subprocess
from collections import Counter
from contextlib import ExitStack

import pytest

from tests.support.client import Api
from tests.support.party import Party
from tests.support.processes import TABLEE, Server
from tests.support.redis import RedisServer

SHORT = {"franchises": {"rounds": 12}, "payday": {"months": 1}}


@pytest.fixture(scope="module", params=["sqlite", "redis"])
def own_server(request, tmp_path_factory):
    with ExitStack() as stack:
        redis = stack.enter_context(RedisServer()).url if request.param == "redis" else None
        folder = tmp_path_factory.mktemp(request.param)
        yield stack.enter_context(Server(folder, redis=redis, log_level="debug"))


@pytest.mark.parametrize("game", SHORT)
async def test_a_whole_game_ends_alike_on_every_screen_and_verifies(own_server, game, tmp_path):
    async with Api(own_server.url) as api:
        party = await Party.started(api, game, players=4, options=SHORT[game])
        opening = party.tv.view
        result = await party.finish()
        late = await api.connect(party.code)
        status, record = await api.get(f"/api/tables/{party.code}/replay")

    assert all(screen.view == late.view for screen in party.screens)
    assert party.tv.table["status"] == "finished"
    assert (status, record["result"], record["seed_hash"]) == (200, result, opening["seed_hash"])

    acks = [ack for phone in party.phones.values() for ack in phone.received("ack")]
    logged = [(entry["id"], entry["version"]) for entry in record["log"] if "id" in entry]
    assert sorted(logged) == sorted((ack["id"], ack["version"]) for ack in acks)

    gains = Counter()
    for update in party.tv.received("update")[1:]:
        for event in update["events"]:
            if event["type"] == "transfer":
                gains[str(event["from"])] -= event["amount"]
                gains[str(event["to"])] += event["amount"]
    for seat, player in late.view["players"].items():
        assert player["cash"] == opening["players"][seat]["cash"] + gains[seat]

    file = tmp_path / "record.json"
    file.write_text(json.dumps(record))
    assert subprocess.run([*TABLEE, "verify", file]).returncode == 0  # noqa: ASYNC221

    secrets = [party.host_token, *party.tokens.values()]
    log = own_server.log.read_text()
    assert party.code in log
    assert acks[-1]["id"] in log
    assert not any(secret in log for secret in [*secrets, record["seed"]])
    assert not any(secret in json.dumps(record) for secret in secrets)
    for screen in party.screens:
        in_play = [f for f in screen.frames if f.get("version", 0) < party.tv.version]
        assert not any(secret in json.dumps(in_play) for secret in [*secrets, record["seed"]])


@pytest.mark.parametrize("game", SHORT)
async def test_after_everything_is_killed_play_goes_on_from_the_last_ack(own_server, game):
    async with Api(own_server.url) as api:
        party = await Party.started(api, game, players=3, options=SHORT[game])
        await party.play(moves=12)
        seat, command = party.choose(
            only=("roll", "roll_white", "roll_black", "end_turn", "pass", "borrow")
        )
        frame = party.phones[seat].move_frame(seat, command)
        ack = await party.accepted(party.phones[seat].ask(frame))
        view = party.tv.view

        own_server.kill()
        own_server.start()
        await party.connect(api)

        snapshot = party.tv.received("snapshot")[0]
        assert (snapshot["version"], snapshot["view"]) == (ack["version"], view)
        assert await party.phones[seat].ask(frame) == ack
        assert (await party.finish())["winners"]
