"""Moves that several gateways send on one beat go to the rules together."""

import asyncio
from types import SimpleNamespace

from tablee_proto.v1.session_pb2 import Upstream
from tablee_rules import servicer
from tablee_runtime.clock import steady_ms
from tablee_runtime.gathering import Gathering
from tablee_session.api.servicer import Servicer
from tablee_session.limits import SAME_BEAT_MS
from tests.simulation.test_scenarios import scenario
from tests.support.client import Api
from tests.support.party import Party


async def batch_sizes(cluster, api, monkeypatch, on_beat):
    """Two moves reach the session replica a millisecond apart, each through its own gateway."""
    monkeypatch.setattr(cluster.network.chance, "expovariate", lambda _: 0.0001)
    async with Api(cluster.urls[1], http=api.http) as other:
        parties = [await Party.started(one) for one in (api, other)]
        await asyncio.sleep(1)
        sizes, apply_all = [], servicer.Servicer.apply_all
        monkeypatch.setattr(
            servicer.Servicer,
            "apply_all",
            lambda rules, batch: sizes.append(len(batch.items)) or apply_all(rules, batch),
        )
        monkeypatch.setattr(Gathering, "is_on", lambda _: on_beat)
        monkeypatch.setattr(Gathering, "wait_for_beat", lambda _: asyncio.sleep(0))

        async def roll(party, after_seconds):
            await asyncio.sleep(after_seconds)
            await party.accepted(party.phones[0].move(0, "roll_white"))

        await asyncio.gather(*map(roll, parties, (0, 0.001)))
    return sizes


@scenario(gateway=2)
async def test_moves_on_one_beat_share_a_batch(cluster, api, monkeypatch):
    assert await batch_sizes(cluster, api, monkeypatch, on_beat=True) == [2]


@scenario(gateway=2)
async def test_a_quiet_gateways_move_waits_for_no_other(cluster, api, monkeypatch):
    assert await batch_sizes(cluster, api, monkeypatch, on_beat=False) == [1, 1]


@scenario
async def test_messages_that_have_piled_up_wait_once_and_not_each(cluster, api):
    session = Servicer(cluster.open_tables["session0"])
    context = SimpleNamespace(write=lambda _message: asyncio.sleep(0))

    async def backlog():
        for _ in range(100):
            yield Upstream(on_beat=True)

    started_ms = steady_ms()
    await asyncio.gather(*(session.Sockets(backlog(), context) for _ in range(2)))

    assert steady_ms() - started_ms == SAME_BEAT_MS
