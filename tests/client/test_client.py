"""`tablee.client` against the real services, on the virtual clock."""

import asyncio
import json
import subprocess
import sys
from types import SimpleNamespace

import pytest

from examples.bot import decide
from tablee.client import (
    Client,
    ClientError,
    Closed,
    Patience,
    Refused,
    Server,
    Unreachable,
    play,
    read_address,
)
from tablee_gateway import throttle
from tablee_rules.engine import steps
from tests.simulation.test_scenarios import restart, scenario

ROLL = {"type": "roll_white"}


class Recording(Client):
    def __init__(self, *arguments):
        self.sent, self.received = [], []
        super().__init__(*arguments, on_frame=self.received.append)

    async def send(self, frame):
        self.sent.append(frame)
        await super().send(frame)

    def sent_ids(self):
        return [frame["id"] for frame in self.sent if "id" in frame]

    def errors(self):
        return [frame["code"] for frame in self.received if frame["type"] == "error"]


async def gather(api, game="franchises", options=None, **patience):
    """The TV and two phones of a game that has started."""
    server = Server(api.url, http=api.http, patience=Patience(**patience))
    host = await server.create(game, options)
    tickets = [host, *[await server.join(host.code, name) for name in ("Léa", "Tom")]]
    clients = [Recording(server, host.code, ticket.token) for ticket in tickets]
    for client in clients:
        await client.open()
    version = await clients[0].manage("start")
    for client in clients:
        await client.reach(version)
    return clients


async def enforce_limits(cluster, monkeypatch):
    monkeypatch.setattr("tests.simulation.cluster.Throttle", lambda **_: throttle.Throttle(True))
    monkeypatch.setattr(throttle, "time", SimpleNamespace(monotonic=cluster.network.loop.time))
    await restart(cluster, "gateway0", seconds=0)


def lose_next(cluster, stage):
    cluster.network.traps[stage] = lambda connection, _: connection.reset(losing=True)


@scenario
async def test_a_move_whose_answer_is_lost_is_sent_again_and_counts_once(cluster, api):
    tv, lea, _ = await gather(api)
    before = lea.version
    lose_next(cluster, "frame answer")
    lose_next(cluster, "frame")
    assert await lea.move(ROLL) == before + 1
    assert len(lea.sent_ids()) > len(set(lea.sent_ids())) == 1
    await tv.reach(before + 1)
    assert (lea.version, lea.view) == (before + 1, tv.view)


@scenario
async def test_a_join_whose_answer_is_lost_takes_one_seat(cluster, api):
    server = Server(api.url, http=api.http)
    host = await server.create("payday")
    lose_next(cluster, "frame answer")
    ticket = await server.join(host.code, "Léa")
    assert not cluster.network.traps
    async with Client(server, host.code, ticket.token) as client:
        assert [seat["seat"] for seat in client.table["seats"]] == [client.seat] == [ticket.seat]
    key = server.new_id(24)
    first, again = [await server.join(host.code, name, key=key) for name in ("Tom", "Thomas")]
    assert first == again


@scenario
async def test_unavailable_is_sent_again_under_the_same_id(cluster, api):
    _, lea, _ = await gather(api)
    await asyncio.gather(restart(cluster, "session0", seconds=20), lea.move(ROLL))
    assert "unavailable" in lea.errors()
    assert 1 == len(set(lea.sent_ids())) < len(lea.sent_ids()) < 15


@scenario
async def test_not_applied_and_stale_are_raised_and_never_sent_again(cluster, api, monkeypatch):
    _, lea, _ = await gather(api)
    with monkeypatch.context() as broken, pytest.raises(Refused) as refused:  # noqa: PT012
        broken.setattr(steps, "play", lambda *_: 1 / 0)
        await lea.move(ROLL)
    assert (refused.value.code, refused.value.reason) == ("not_applied", "fault")
    _, second = await asyncio.gather(lea.move(ROLL), lea.move(ROLL), return_exceptions=True)
    assert second.code == "stale"
    assert len(lea.sent_ids()) == len(set(lea.sent_ids())) == 3


@scenario
async def test_a_client_past_its_frames_a_second_slows_down(cluster, api, monkeypatch):
    await enforce_limits(cluster, monkeypatch)
    _, lea, _ = await gather(api)
    for _ in range(100):
        assert (await lea.preview([ROLL]))[0]["stop"] == "chance"
    assert set(lea.errors()) == {"rate_limited"}


@scenario
async def test_a_silent_socket_is_found_out_and_replaced(cluster, api):
    _, lea, _ = await gather(api)
    for connection in cluster.network.connections:
        if connection.client.name == "devices":
            connection.send = lambda *_: None
    async with asyncio.timeout(20):
        await lea.move(ROLL)


@scenario
async def test_it_gives_up_only_when_told_to(cluster, api):
    (_, hasty, _), (_, patient, _) = await gather(api, give_up_after=30), await gather(api)
    _, given_up, version = await asyncio.gather(
        restart(cluster, "gateway0", seconds=120),
        hasty.move(ROLL),
        patient.move(ROLL),
        return_exceptions=True,
    )
    assert (type(given_up), version) == (Unreachable, patient.version)


@scenario
async def test_a_socket_closed_for_crowding_waits_before_it_comes_back(cluster, api, monkeypatch):
    await enforce_limits(cluster, monkeypatch)
    _, lea, _ = await gather(api)
    for _ in range(8):
        await api.connect(lea.code, *lea.tokens)
    await asyncio.wait_for(lea.until(lambda: not lea.connected), 1)
    closed_at = asyncio.get_running_loop().time()
    await lea.until(lambda: lea.connected)
    assert asyncio.get_running_loop().time() - closed_at > Patience().crowded_wait


@scenario
async def test_it_does_not_reconnect_to_a_table_that_is_gone_or_to_resend_too_much(cluster, api):
    _, lea, tom = await gather(api)
    with pytest.raises(Closed, match="too big"):
        await tom.move({"type": "x" * 20_000})
    cluster.store.skip(2 * 86_400_000)
    with pytest.raises(Closed, match="no_such_table"):
        await lea.until(lambda: False)
    with pytest.raises(Closed, match="Check the code"):
        await Client(lea.server, "BBBBBB").open()
    assert [frame["type"] for frame in lea.sent] == ["hello"]


@scenario
async def test_unknown_frames_and_fields_are_passed_over(cluster, api):
    class Ahead(Client):
        def decode(self, data):
            self.take({"type": "weather", "version": "sunny", "view": 3})
            return json.loads(data) | {"novelty": [1]}

    tv, lea, _ = await gather(api)
    async with Ahead(lea.server, lea.code, *lea.tokens) as ahead:
        await tv.reach(await ahead.move(ROLL))
        await ahead.react("wow")
        assert ahead.view == tv.view


@scenario
async def test_bots_play_a_game_and_its_rematch_and_stop_when_removed(cluster, api):
    tv, *phones = await gather(api, "payday", {"months": 1})
    results = await asyncio.gather(*(play(phone, decide) for phone in phones))
    await tv.reach(phones[0].version)
    assert results == [tv.view["result"]] * 2

    rematch = asyncio.gather(*(play(phone, decide) for phone in phones))
    await tv.manage("rematch", game="franchises", options={"rounds": 5})
    first, second = await rematch
    assert (first, phones[0].table["games"]) == (second, 2)
    assert "premises" in first["breakdown"]["0"]

    with pytest.raises(Refused, match="removed"):
        await asyncio.gather(play(phones[0], decide), tv.manage("kick", seat=0))


@scenario
async def test_a_seat_can_be_claimed(cluster, api):
    _, lea, _ = await gather(api)
    await lea.manage("move_seat", seat=lea.seat)
    ticket = await lea.server.claim(lea.code, lea.you["moves"]["0"]["code"])
    async with Client(lea.server, ticket.code, ticket.token) as successor:
        await successor.move(ROLL)
    with pytest.raises(Refused) as refused:
        await lea.move(ROLL)
    assert refused.value.reason == "moved"


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("kxb trm", "http://127.0.0.1:8000"),
        ("192.168.1.20:8000/KXBTRM", "http://192.168.1.20:8000"),
        (" http://[::1]:81/TV/kxb-trm/ ", "http://[::1]:81"),
        ("https://example.org/games/join/KXBTRM?lang=fr#top", "https://example.org/games"),
    ],
)
def test_an_address_is_read_as_a_person_gives_it(typed, url):
    assert read_address(typed) == (url, "KXBTRM")


@pytest.mark.parametrize("typed", ["", "ABCDEF", "http://host", "ftp://a/KXBTRM", "a:b/KXBTRM"])
def test_what_is_no_address_is_refused_with_an_example(typed):
    with pytest.raises(ClientError, match="such as"):
        read_address(typed)


def test_importing_it_loads_nothing_of_the_server():
    code = "import sys, tablee.client; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    heavy = {"grpc", "google", "numpy", "pydantic", "tablee_rules", "tablee_runtime"}
    assert not heavy & {name.partition(".")[0] for name in loaded}
