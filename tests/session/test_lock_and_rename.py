"""A host decides who comes in, and what they are called."""

import pytest

from tests.session.evenings import phones_only, take_over, walk_away
from tests.support.client import new_id
from tests.support.party import Party


async def join(api, party, name, key=None):
    status, body = await api.post(f"/api/tables/{party.code}/seats", {"name": name}, key)
    return status, body.get("code")


async def test_someone_removed_from_a_locked_lobby_cannot_walk_back_in(api):
    party, key = await Party.gather(api), new_id()
    await join(api, party, "Max", key)
    assert (await party.phones[0].order("lock"))["code"] == "forbidden"
    await party.accepted(party.tv.order("lock"))
    assert party.phones[0].table["locked"] is True
    assert await join(api, party, "Max", key) == (201, None)

    await party.accepted(party.tv.order("kick", seat=2))
    assert await join(api, party, "Max", key) == await join(api, party, "Eli") == (409, "locked")
    assert (await party.phones[0].order("unlock"))["code"] == "forbidden"
    await party.accepted(party.tv.order("unlock"))
    assert "locked" not in party.phones[0].table
    assert await join(api, party, "Eli") == (201, None)


async def test_a_lock_holds_on_the_podium_and_lets_in_those_whom_the_host_chooses(api):
    party = await Party.started(api)
    await party.accepted(party.tv.order("lock"))
    await party.end_by_resigning()
    assert await join(api, party, "Max") == (409, "locked")
    await party.accepted(party.tv.order("add_bot", level="easy"))
    await party.accepted(party.tv.order("move_seat", seat=2))
    claim = {"move_code": party.tv.you["moves"]["2"]["code"], "name": "Eli"}
    assert (await api.post(f"/api/tables/{party.code}/claims", claim, new_id()))[0] == 201


async def test_a_table_that_everyone_has_left_unlocks(api):
    party = await Party.gather(api, players=1, shared_screen=True)
    await party.accepted(party.phones[0].order("lock"))
    await party.accepted(party.phones[0].order("kick", seat=0))
    assert await join(api, party, "Max") == (201, None)


async def test_a_host_renames_a_player_for_every_screen_and_for_the_record(api):
    party = await Party.started(api)
    assert (await party.phones[1].order("rename", seat=0, name="Boss"))["code"] == "forbidden"
    for name in "TOM", " Thomas ":
        await party.accepted(party.tv.order("rename", seat=1, name=name))
        assert party.phones[0].table["seats"][1]["name"] == name.strip()
    await party.end_by_resigning()
    _, record = await api.get(f"/api/tables/{party.code}/replay")
    assert record["players"]["1"]["name"] == "Thomas"


@pytest.mark.parametrize(
    ("seat", "name", "code"),
    [(1, "léa\u034f", "name_taken"), (1, "\u034f", "bad_request"), (7, "Max", "illegal")],
)
async def test_a_new_name_is_checked_like_a_newcomers(api, seat, name, code):
    party = await Party.gather(api)
    assert (await party.tv.order("rename", seat=seat, name=name))["code"] == code


async def test_a_guest_corrects_their_own_name_until_a_host_has_changed_it(api):
    party = await phones_only(api)
    lea, tom = party.phones[0], party.phones[1]
    for name in "Thomsa", "Thomas":
        await party.accepted(tom.order("rename", seat=1, name=name))
    assert (await tom.order("rename", seat=1, name="léa"))["code"] == "name_taken"
    await party.accepted(lea.order("rename", seat=0, name="Maman"))
    await party.accepted(lea.order("rename", seat=1, name="Tom"))
    assert [it.get("named_by_host") for it in party.tv.table["seats"]] == [None, True, None]

    tom = await take_over(api, party, tom, 1)
    await walk_away(party, 0)
    assert tom.table["acting_host"] == 1
    assert (await tom.order("rename", seat=1, name="Boss"))["code"] == "forbidden"
