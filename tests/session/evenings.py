"""What happens to seats in an evening, each in a line."""

import asyncio

from tablee_session.settings import TableSettings
from tests.support.client import new_id
from tests.support.party import Party

AWAY_SECONDS = TableSettings().policy().away_ms / 1000


async def a_minute():
    await asyncio.sleep(AWAY_SECONDS + 1)


async def walk_away(party, *seats):
    for seat in seats:
        await party.phones[seat].socket.close()
    await a_minute()


async def offer(host, seat):
    answer = await host.order("move_seat", seat=seat)
    assert answer["type"] == "ack", answer
    return host.you["moves"][str(seat)]["code"]


async def claim(api, party, code, **fields):
    return await api.post(
        f"/api/tables/{party.code}/claims", {"move_code": code, **fields}, new_id()
    )


async def come(api, party, *tokens):
    """A device, once the table has drawn every conclusion from its arrival."""
    device = await api.connect(party.code, *tokens)
    await asyncio.sleep(1)
    return device


async def take_over(api, party, host, seat, **fields):
    """The new device, with its `token`."""
    status, claimed = await claim(api, party, await offer(host, seat), **fields)
    assert status == 201, claimed
    device = await come(api, party, claimed["token"])
    device.token = claimed["token"]
    return device


async def phones_only(api, players=3, started=True):
    """The host plays at seat 0, on the phone that made the table. `tv` is a mere spectator."""
    party = await (Party.started if started else Party.gather)(api, players=players)
    await party.phones[0].socket.close()
    await party.tv.socket.close()
    party.tv = await api.connect(party.code)
    party.phones[0] = await come(api, party, party.host_token, party.tokens[0])
    assert party.tv.table["hosts"] == [0]
    return party
