"""Reactions: who may send them, how many, and that they leave no trace."""

import asyncio
from copy import copy

from tests.simulation.test_scenarios import restart, scenario
from tests.support.client import Api
from tests.support.party import Party


async def accepted(*sendings):
    return sum(answer["type"] == "reacted" for answer in await asyncio.gather(*sendings))


@scenario
async def test_players_those_who_are_out_and_spectators_reach_every_screen(cluster, api):
    party = await Party.started(api, players=3)
    await party.accepted(party.phones[2].move(2, "resign"))
    spectator = await api.connect(party.code)
    await party.phones[0].react("bravo", 0)
    await party.phones[2].react("ouch", 2)
    await spectator.react("love")
    await asyncio.sleep(1)
    for screen in (*party.screens, spectator):
        shown = [(frame["reaction"], frame.get("seat")) for frame in screen.received("reaction")]
        assert shown == [("bravo", 0), ("ouch", 2), ("love", None)]


@scenario
async def test_a_reaction_changes_nothing_that_is_stored_not_even_the_expiry(cluster, api):
    party = await Party.started(api)
    await party.play(moves=2)
    await asyncio.sleep(5)
    before, version = copy(cluster.store.rows[party.code]), party.tv.version
    assert await accepted(party.phones[0].react("wow", 0), party.tv.react("laugh")) == 2
    await asyncio.sleep(1)
    assert (cluster.store.rows[party.code], party.tv.version) == (before, version)


@scenario
async def test_nobody_reacts_in_anothers_name_or_in_words_of_their_own(cluster, api):
    party = await Party.gather(api)
    for sender in (party.phones[1], party.tv, await api.connect(party.code)):
        assert (await sender.react("wow", 0))["code"] == "forbidden"
    for reaction in ("<b>boo</b>", "", None, 3):
        assert (await party.phones[0].react(reaction, 0))["code"] == "bad_request"
    assert party.tv.received("reaction") == []


@scenario
async def test_only_a_host_mutes_and_it_outlasts_a_restart_and_a_rematch(cluster, api):
    party = await Party.started(api)
    assert (await party.phones[0].order("mute_reactions"))["code"] == "forbidden"
    await party.accepted(party.tv.order("mute_reactions"))
    await party.end_by_resigning()
    await party.accepted(party.tv.order("rematch"))
    await restart(cluster, "session0", 1)
    await asyncio.sleep(5)
    spectator = await api.connect(party.code)
    assert spectator.table["reactions_muted"] is True
    assert (await spectator.react("wow"))["code"] == "forbidden"
    assert (await party.phones[0].react("wow", 0))["code"] == "forbidden"
    await party.accepted(party.tv.order("unmute_reactions"))
    assert "reactions_muted" not in party.tv.table
    assert await accepted(spectator.react("wow")) == 1


@scenario
async def test_a_sender_has_one_allowance_however_many_sockets(cluster, api):
    party = await Party.gather(api)
    tabs = [await api.connect(party.code, party.tokens[0]) for _ in range(4)]
    spectator = await api.connect(party.code)
    assert await accepted(*(tab.react("wow", 0) for tab in tabs * 2)) == 3
    assert await accepted(*(spectator.react("wow") for _ in range(8))) == 3
    await asyncio.sleep(2)
    assert await accepted(*(tab.react("wow", 0) for tab in tabs)) == 1


@scenario(session=3, gateway=2)
async def test_a_crowd_on_any_replicas_neither_floods_a_table_nor_silences_it(cluster, api):
    async with Api(cluster.urls[1], http=api.http) as other_api:
        # The gateways disagree on the replica of most tables.
        for _ in range(4):
            party = await Party.gather(api)
            crowd = [await one.connect(party.code) for one in (api, other_api) * 5]
            await asyncio.sleep(1)
            clock = asyncio.get_running_loop().time
            began = clock()
            sent = sum([await accepted(screen.react("wow")) for screen in crowd * 2])
            assert 5 <= sent <= 6 + clock() - began < 10
            assert await accepted(party.phones[0].react("bravo", 0)) == 1
            await asyncio.sleep(1)
            assert {len(one.received("reaction")) for one in (party.tv, *crowd)} == {sent + 1}
