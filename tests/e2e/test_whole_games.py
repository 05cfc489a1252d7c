"""Each game from start to end, each on one of the stores, with the server killed on the way."""

import json
import subprocess
from collections import Counter
from contextlib import ExitStack

import pytest

from tests.stack import SeededServer
from tests.support.client import Api
from tests.support.party import ROUTINE, Party
from tests.support.processes import TABLEE
from tests.support.redis import RedisServer

# No countdown, or the game would move on by itself while the server starts again.
SHORT = {"franchises": {"rounds": 12}, "payday": {"months": 1, "answer_seconds": 0}}


@pytest.fixture
def own_server(store, tmp_path):
    with ExitStack() as stack:
        redis = stack.enter_context(RedisServer()).url if store == "redis" else None
        yield stack.enter_context(SeededServer(tmp_path, redis=redis, log_level="debug"))


async def kill_after_a_move(server, api, party):
    """The table comes back as it was acknowledged, and knows that move when it is sent again."""
    seat, command = party.choose(only=ROUTINE)
    frame = party.phones[seat].move_frame(seat, command)
    ack = await party.accepted(party.phones[seat].ask(frame))
    view, screens = party.tv.view, party.screens

    server.kill()
    for screen in screens:
        await screen.close_code()
    server.start()
    await party.connect(api)

    snapshot = party.tv.received("snapshot")[0]
    assert (snapshot["version"], snapshot["view"]) == (ack["version"], view)
    assert await party.phones[seat].ask(frame) == ack


def gains_in(updates):
    gains = Counter()
    for update in updates:
        for event in update["events"]:
            if event["type"] == "transfer":
                gains[str(event["from"])] -= event["amount"]
                gains[str(event["to"])] += event["amount"]
    return gains


@pytest.mark.parametrize(("game", "store"), [("franchises", "sqlite"), ("payday", "redis")])
async def test_a_game_outlives_its_server_ends_alike_on_every_screen_and_verifies(
    own_server, game, tmp_path
):
    async with Api(own_server.url) as api:
        party = await Party.started(api, game, players=4, options=SHORT[game])
        first_tv, first_screens, opening = party.tv, party.screens, party.tv.view
        await party.play(moves=12)
        await kill_after_a_move(own_server, api, party)
        screens = first_screens + party.screens
        result = await party.finish()
        late = await api.connect(party.code)
        assert [screen.view for screen in party.screens] == [late.view] * 5
        status, record = await api.get(f"/api/tables/{party.code}/replay")

    assert result["winners"]
    assert party.tv.table["status"] == "finished"
    assert (status, record["result"], record["seed_hash"]) == (200, result, opening["seed_hash"])

    phones = [screen for screen in screens if screen not in (first_tv, party.tv)]
    acks = [ack for phone in phones for ack in phone.received("ack")]
    logged = [(entry["id"], entry["version"]) for entry in record["log"] if "id" in entry]
    assert sorted(logged) == sorted({(ack["id"], ack["version"]) for ack in acks})

    gains = gains_in(first_tv.received("update")[1:] + party.tv.received("update"))
    for seat, player in late.view["players"].items():
        assert player["cash"] == opening["players"][seat]["cash"] + gains[seat]

    file = tmp_path / "record.json"
    file.write_text(json.dumps(record))
    assert subprocess.run([*TABLEE, "verify", file]).returncode == 0  # noqa: ASYNC221

    tokens = [party.host_token, *party.tokens.values()]
    log = own_server.log.read_text()
    assert party.code in log
    assert acks[-1]["id"] in log
    in_play = [f for it in screens for f in it.frames if f.get("version", 0) < party.tv.version]
    for text in (log, json.dumps(in_play)):
        assert not any(secret in text for secret in [*tokens, record["seed"]])
    assert not any(token in json.dumps(record) for token in tokens)
