"""Moves that several gateways send on one beat go to the rules together."""

import asyncio

from tablee_rules import servicer
from tablee_runtime.gathering import Gathering
from tests.simulation.test_scenarios import scenario
from tests.support.client import Api
from tests.support.party import Party


async def batch_sizes(cluster, api, monkeypatch, on_beat):
    """Two moves reach the session replica a millisecond apart, each through its own gateway."""
    monkeypatch.setattr(cluster.network.chance, "expovariate", lambda _: 0.0001)
    async with Api(cluster.urls[1], http=api.http) as other:
        parties = [await Party.started(one) for one in (api, other)]
        await asyncio.sleep(1)
        sizes, apply_all = [], servicer.apply_all
        monkeypatch.setattr(
            servicer,
            "apply_all",
            lambda batch, _: sizes.append(len(batch.items)) or apply_all(batch),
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
