"""Players pick their character, which the protocol calls a colour."""

import asyncio

from tests.support.party import Party


def colours(party):
    return {player["seat"]: player["colour"] for player in party.tv.table["seats"]}


def pick(party, seat, colour):
    return party.phones[seat].order("pick_colour", seat=seat, colour=colour)


async def test_a_seat_picks_its_own_colour_and_a_newcomer_gets_a_free_one(api):
    party = await Party.gather(api)
    for _ in range(2):
        await party.accepted(pick(party, 0, 5))
    assert (await pick(party, 1, 5))["code"] == "colour_taken"
    for odd in (-1, 8, "red"):
        assert (await pick(party, 1, odd))["code"] == "bad_request"
    for device in (party.tv, party.phones[0]):
        assert (await device.order("pick_colour", seat=1, colour=6))["code"] == "forbidden"
    await party.accepted(party.tv.order("add_bot", level="easy"))
    assert colours(party) == {0: 5, 1: 1, 2: 0}


async def test_of_two_who_pick_the_same_colour_at_once_one_gets_it(api):
    party = await Party.gather(api)
    for colour in range(2, 8):
        answers = await asyncio.gather(pick(party, 0, colour), pick(party, 1, colour))
        assert {answer.get("code") for answer in answers} == {None, "colour_taken"}
        await party.accepted(party.tv.order("shuffle"))
        assert list(colours(party).values()).count(colour) == 1


async def test_a_bot_gives_way_to_a_person(api):
    party = await Party.gather(api)
    await party.accepted(party.tv.order("add_bot", level="easy"))
    await party.accepted(pick(party, 0, 2))
    assert colours(party) == {0: 2, 1: 1, 2: 0}


async def test_colours_are_fixed_during_a_game_and_in_its_record_but_free_after_it(api):
    party = await Party.gather(api)
    await party.accepted(party.tv.order("start"))
    assert (await pick(party, 0, 4))["code"] == "already_started"
    await party.end_by_resigning()
    await party.tv.order("kick", seat=1)
    assert (await pick(party, 0, 1))["type"] == "ack"
    await party.tv.until(lambda: colours(party) == {0: 1, 1: 1})
    _, record = await api.get(f"/api/tables/{party.code}/replay")
    assert record["players"]["0"]["colour"] == 0
