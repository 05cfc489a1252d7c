"""Short games, and what must hold of them after a fault."""

import asyncio
import json

import aiohttp

from tests.support.client import Api
from tests.support.party import Party
from tests.support.processes import PATIENCE


async def start_both(api: Api) -> list[Party]:
    parties = [await Party.started(api, game) for game in ("franchises", "payday")]
    for party in parties:
        await party.play(moves=10)
    return parties


async def reconnect(party: Party, api: Api) -> None:
    """As the screens do: knock until the table answers."""
    async with asyncio.timeout(PATIENCE):
        while True:
            try:
                return await party.connect(api)
            except (aiohttp.ClientError, ConnectionError):
                await asyncio.sleep(0.2)


async def go_on_unharmed(party: Party, api: Api) -> None:
    """New sockets find the table as the old ones left it, and can play."""
    before = (party.tv.version, party.tv.view)
    await reconnect(party, api)
    assert (party.tv.version, party.tv.view) == before
    await party.play(moves=3)


async def finish(party: Party, api: Api) -> str:
    """Play to the end, and return the record."""
    await party.accepted(party.tv.order("last_round"))
    result = await party.finish()
    status, record = await api.get(f"/api/tables/{party.code}/replay")
    assert (status, record["result"]) == (200, result)
    return json.dumps(record)
