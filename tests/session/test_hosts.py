"""Who runs a table: its hosts, an acting host while they are away, and a host's new phone."""

import asyncio

import pytest

from tablee_session.limits import MAX_LOANS
from tests.session.evenings import claim, come, offer, phones_only, take_over, walk_away
from tests.simulation.cluster import ADMIN_KEY
from tests.support.party import Party


def roles(party):
    return sorted(party.tv.table["hosts"]), party.tv.table.get("acting_host")


async def refusal(device, kind, **fields):
    return (await device.order(kind, **fields)).get("code")


async def relieve_host(party):
    await walk_away(party, 0)
    assert roles(party) == ([0, 1], 1)
    return party.phones[1]


async def old_phone(api, party):
    return await come(api, party, party.host_token, party.tokens[0])


async def operator(api, party):
    status, ticket = await api.request(
        "POST",
        f"/api/admin/tables/{party.code}/hosts",
        headers={"Authorization": f"Bearer {ADMIN_KEY}"},
    )
    assert status < 300, ticket
    return await come(api, party, ticket["token"])


async def test_a_host_makes_another_player_a_host_who_stays_one(api):
    party = await phones_only(api, started=False)
    lea, tom = party.phones[0], party.phones[1]
    await party.accepted(lea.order("add_bot", level="easy"))
    assert await refusal(tom, "make_host", seat=1) == "forbidden"
    assert await refusal(lea, "make_host", seat=3) == "illegal"
    for _ in range(2):
        await party.accepted(lea.order("make_host", seat=1))
    assert tom.you["host"]
    await walk_away(party, 0)
    assert roles(party) == ([0, 1], None)
    await old_phone(api, party)
    await party.accepted(tom.order("start"))


async def test_the_hosts_role_moves_with_their_seat(api):
    party = await phones_only(api)
    old = party.phones[0]
    await party.accepted(old.order("pause"))
    new = await take_over(api, party, old, 0)
    assert roles(party) == ([0], None)
    await party.accepted(new.order("resume"))
    assert old.you == {"host": False, "seats": {}}


async def test_a_host_whose_seat_another_host_hands_over_is_a_host_on_the_new_phone_only(api):
    party = await phones_only(api)
    await party.accepted(party.phones[0].order("make_host", seat=1))
    await walk_away(party, 0)
    new = await take_over(api, party, party.phones[1], 0)
    assert (await old_phone(api, party)).you == {"host": False, "seats": {}}
    assert (new.you["host"], roles(party)) == (True, ([0, 1], None))


async def test_a_seat_that_leaves_the_shared_computer_does_not_take_its_role(api):
    party = await Party.started(api)
    computer = await come(api, party, party.host_token, *party.tokens.values())
    phone = await take_over(api, party, computer, 1)
    assert (computer.you["host"], phone.you["host"], roles(party)) == (True, False, ([0], None))


async def test_a_token_that_hands_over_the_seat_that_it_was_once_seen_with_goes_on_managing(api):
    party = await phones_only(api)
    key = await come(api, party, party.host_token)
    await walk_away(party, 0)
    await take_over(api, party, key, 0)
    assert key.you["host"]


async def test_when_the_creator_leaves_the_next_player_is_a_host_at_once(api):
    party = await phones_only(api)
    lea, tom = party.phones[0], party.phones[1]
    await party.accepted(lea.order("kick", seat=0))
    await asyncio.sleep(1)
    assert (roles(party), lea.you["host"]) == (([1], None), False)
    await take_over(api, party, tom, 0, name="Mamie")
    assert (party.player(0)["name"], roles(party)) == ("Mamie", ([1], None))


async def test_a_host_who_is_removed_keeps_no_token(api):
    party = await phones_only(api)
    await party.accepted(party.phones[0].order("make_host", seat=1))
    await party.accepted(party.phones[1].order("kick", seat=0))
    assert (await old_phone(api, party)).you == {"host": False, "seats": {}}


async def test_a_creator_who_leaves_a_table_empty_still_manages_it_and_so_does_the_next_to_join(
    api,
):
    party = await phones_only(api, players=1, started=False)
    creator = party.phones[0]
    await party.accepted(creator.order("kick", seat=0))
    await party.accepted(creator.order("add_bot", level="easy"))
    tom = await come(api, party, (await api.join(party.code, "Tom"))["token"])
    assert roles(party) == ([2], None)
    await party.accepted(tom.order("start", tour=True))
    assert not tom.table["tour"]["on_tv"]


async def test_an_acting_host_cannot_touch_the_host_and_steps_down_when_they_return(api):
    party = await phones_only(api)
    acting = await relieve_host(party)
    assert acting.you["protected"] == [0]
    assert await refusal(acting, "kick", seat=0) == "forbidden"
    assert await refusal(acting, "rename", seat=0, name="Nobody") == "forbidden"
    for seat in 1, 2:
        assert await refusal(acting, "make_host", seat=seat) == "forbidden"
    code = await offer(acting, 0)

    host = await old_phone(api, party)
    assert roles(party) == ([0], None)
    assert await refusal(acting, "pause") == "forbidden"
    assert (await claim(api, party, code))[0] == 403
    await party.accepted(host.order("pause"))


async def test_an_acting_host_cannot_give_back_a_seat_that_the_host_took_away(api):
    party = await phones_only(api)
    await party.accepted(party.phones[0].order("kick", seat=2))
    assert party.player(2)["vacated"]
    assert await refusal(await relieve_host(party), "move_seat", seat=2) == "forbidden"


async def test_an_acting_host_who_goes_away_is_relieved_in_turn(api):
    party = await phones_only(api)
    await relieve_host(party)
    await walk_away(party, 1)
    assert roles(party) == ([0, 2], 2)
    assert not (await come(api, party, party.tokens[1])).you["host"]


async def test_a_tv_alone_does_not_count_as_a_host_who_is_there(api):
    party = await Party.gather(api, players=3, shared_screen=True)
    acting = await relieve_host(party)
    await party.accepted(acting.order("start"))
    await party.accepted(party.tv.order("make_host", seat=1))
    assert roles(party) == ([0, 1], None)


async def test_the_hosts_new_phone_runs_the_table(api):
    party = await phones_only(api)
    await party.accepted(party.phones[0].order("kick", seat=2))
    await party.accepted(party.phones[0].order("pause"))
    acting = await relieve_host(party)
    new = await take_over(api, party, acting, 0)
    assert (roles(party), acting.you["host"]) == (([0], None), False)
    await party.accepted(new.order("resume"))
    await party.accepted(new.order("rename", seat=0, name="Léa B."))
    await take_over(api, party, new, 2, name="Mamie")
    await party.accepted(new.order("make_host", seat=2))
    assert roles(party) == ([0, 2], None)


@pytest.mark.parametrize("started", [False, True])
async def test_whoever_claims_an_absent_hosts_seat_cannot_be_rid_of_any_host(api, started):
    party = await phones_only(api, started=started)
    await party.accepted(party.phones[0].order("make_host", seat=2))
    await party.phones[2].socket.close()
    await walk_away(party, 0)
    tom = party.phones[1]
    thief = await take_over(api, party, tom, 0)
    await party.accepted(thief.order("make_host", seat=1))
    second_phone = await take_over(api, party, thief, 0)
    accomplice = await take_over(api, party, tom, 2)
    for device in second_phone, tom, accomplice:
        for seat in 0, 2:
            assert await refusal(device, "kick", seat=seat) == "forbidden"
            if str(seat) not in device.you["seats"]:
                assert await refusal(device, "rename", seat=seat, name="Nobody") == "forbidden"

    await old_phone(api, party)
    assert [one.you["host"] for one in (second_phone, tom, accomplice)] == [False] * 3
    assert await refusal(accomplice, "kick", seat=2) == "forbidden"
    ines = await come(api, party, party.tokens[2])
    assert (list(ines.you["seats"]), roles(party)) == (["2"], ([0, 2], None))


@pytest.mark.parametrize("shared_screen", [False, True])
async def test_the_old_phone_wins_back_its_seat_and_undoes_every_role_given_since(
    api, shared_screen
):
    if shared_screen:
        party = await Party.started(api, players=3, shared_screen=True)
        tokens = [party.tokens[0]]
    else:
        party = await phones_only(api)
        tokens = [party.host_token, party.tokens[0]]
    thief = await take_over(api, party, await relieve_host(party), 0)
    await party.accepted(thief.order("make_host", seat=2))
    code = await offer(thief, 0)
    assert party.player(0)["taken_from_host"]

    host = await come(api, party, *tokens)
    assert (host.you["host"], list(host.you["seats"])) == (True, ["0"])
    assert thief.you == {"host": False, "seats": {}}
    assert roles(party) == ([0], None)
    assert "taken_from_host" not in party.player(0)
    assert (await claim(api, party, code))[0] == 403
    await party.accepted(host.move(0, "roll_white"))


@pytest.mark.parametrize("second_returns_first", [False, True])
async def test_of_two_phones_that_died_in_turn_the_first_has_the_last_word(
    api, second_returns_first
):
    party = await phones_only(api)
    second = party.phones[0] = await take_over(api, party, await relieve_host(party), 0)
    third = await take_over(api, party, await relieve_host(party), 0)
    if second_returns_first:
        assert list((await come(api, party, second.token)).you["seats"]) == ["0"]
    first = await old_phone(api, party)
    late = await come(api, party, second.token)
    assert list(first.you["seats"]) == ["0"]
    assert late.you == third.you == {"host": False, "seats": {}}


async def test_the_operator_outlasts_a_hosts_return_and_can_remove_any_seat(api):
    party = await phones_only(api)
    await take_over(api, party, await relieve_host(party), 0)
    helper = await operator(api, party)
    await old_phone(api, party)
    assert helper.you["host"]

    party = await phones_only(api)
    await take_over(api, party, await relieve_host(party), 0)
    await party.accepted((await operator(api, party)).order("kick", seat=0))
    assert (await old_phone(api, party)).you == {"host": False, "seats": {}}


async def test_a_removed_hosts_old_phone_is_told_so_although_the_seat_has_a_new_player(api):
    party = await phones_only(api)
    await take_over(api, party, await relieve_host(party), 0)
    helper = await operator(api, party)
    await party.accepted(helper.order("kick", seat=0))
    await take_over(api, party, helper, 0, name="Mamie")
    [error] = (await come(api, party, party.tokens[0])).received("error")
    assert (error.get("seat"), error.get("reason")) == (0, "removed")


async def test_a_table_keeps_only_so_many_old_tokens_and_forgets_none(api):
    party = await phones_only(api, started=False)
    for _ in range(MAX_LOANS):
        party.phones[0] = await take_over(api, party, await relieve_host(party), 0)
    status, refused = await claim(api, party, await offer(await relieve_host(party), 0))
    assert (status, refused.get("code")) == (409, "limit_reached")
    assert list((await old_phone(api, party)).you["seats"]) == ["0"]
