"""A place, a past move and a head start stay with whoever they belong to."""

import pytest

from tests.session.evenings import claim, offer, take_over, walk_away
from tests.support.party import Party

HEAD_START = {"head_start": 5_000, "head_start_seats": [1, 2]}


async def with_bot(api, started=True, **options):
    """Léa, Tom, and Bip at seat 2."""
    party = await Party.gather(api, options=options)
    await party.accepted(party.tv.order("add_bot", level="easy"))
    if started:
        await party.accepted(party.tv.order("start"))
    return party


async def all_resign(party, *seats):
    for seat in seats:
        await party.accepted(party.phones[seat].move(seat, "resign"))
    await party.tv.until(lambda: "result" in party.tv.view)


def cash(party):
    return {party.player(int(s))["name"]: it["cash"] for s, it in party.tv.view["players"].items()}


async def test_a_bot_that_won_stays_on_the_podium_when_a_newcomer_takes_its_place(api):
    party = await with_bot(api, **HEAD_START)
    await all_resign(party, 0, 1)
    mamie = await take_over(api, party, party.tv, 2, name="Mamie")
    assert party.tv.view["result"]["winners"] == [2]
    assert party.player(2).items() >= {"name": "Bip", "bot": True, "left": True}.items()
    assert list(mamie.you["seats"]) == ["3"]
    await party.accepted(party.tv.order("rematch"))
    assert list(cash(party).items()) == [("Tom", 65_000), ("Mamie", 60_000), ("Léa", 60_000)]


async def test_nobody_changes_shape_on_the_podium(api):
    party = await with_bot(api)
    await all_resign(party, 0, 1)
    await party.accepted(party.tv.order("kick", seat=1))
    for colour in 1, 2, 5:
        await party.accepted(party.phones[0].order("pick_colour", seat=0, colour=colour))
        shown = {
            it["seat"]: it.get("podium_colour", it["colour"]) for it in party.tv.table["seats"]
        }
        assert shown == {0: 0, 1: 1, 2: 2}
        assert party.player(1)["colour"] == 1
    await party.accepted(party.tv.order("add_bot", level="easy"))
    assert party.player(3)["colour"] not in shown.values()
    await party.accepted(party.tv.order("rematch"))
    assert all("podium_colour" not in player for player in party.tv.table["seats"])


async def test_the_table_and_the_record_say_who_played_a_seat_before_a_latecomer(api):
    party = await with_bot(api)
    await party.accepted(party.tv.order("kick", seat=1))
    expected = {}
    for seat, before, name in (1, "Tom", "Papi"), (2, "Bip", "Mamie"):
        code, version = await offer(party.tv, seat), party.tv.version
        _, ticket = await claim(api, party, code, name=name)
        party.phones[seat] = await api.connect(party.code, ticket["token"])
        expected[seat] = [{"name": before, "until": version + 1}]
        assert party.player(seat)["earlier"] == expected[seat]
    await all_resign(party, 0, 1)
    _, record = await api.get(f"/api/tables/{party.code}/replay")
    assert {seat: record["players"][str(seat)]["earlier"] for seat in (1, 2)} == expected
    await party.accepted(party.tv.order("rematch"))
    assert "earlier" not in party.player(2)


@pytest.mark.parametrize("started", [False, True])
async def test_a_head_start_does_not_pass_to_whoever_takes_a_bots_seat(api, started):
    party = await with_bot(api, started, **HEAD_START)
    await take_over(api, party, party.tv, 2, name="Mamie")
    if started:
        assert (party.tv.table["options"]["head_start_seats"], "next" in party.tv.table) == (
            [1, 2],
            False,
        )
        await all_resign(party, 0, 1)
    await party.accepted(party.tv.order("rematch" if started else "start"))
    assert cash(party) == {"Léa": 60_000, "Tom": 65_000, "Mamie": 60_000}


@pytest.mark.parametrize(("name", "amount"), [("Tom", 65_000), ("Papi", 60_000)])
async def test_a_head_start_waits_for_a_player_who_left_and_for_nobody_else(api, name, amount):
    party = await with_bot(api, **HEAD_START)
    await party.accepted(party.phones[1].order("kick", seat=1))
    party.phones[1] = await take_over(api, party, party.tv, 1, name=name)
    await all_resign(party, 0, 1)
    await party.accepted(party.tv.order("rematch"))
    assert cash(party)[name] == amount


async def test_a_head_start_follows_its_player_to_a_new_phone(api):
    party = await with_bot(api, started=False, **HEAD_START)
    await walk_away(party, 1)
    await take_over(api, party, party.tv, 1)
    await party.accepted(party.tv.order("start"))
    assert cash(party)["Tom"] == 65_000
