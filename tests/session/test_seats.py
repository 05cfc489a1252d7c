"""Nobody loses their seat, and nobody takes another's."""

from tests.session.evenings import a_minute, claim, offer, phones_only, take_over, walk_away
from tests.support.client import new_id
from tests.support.party import Party


async def test_a_host_hands_the_seat_of_a_dead_phone_to_another_browser(api):
    party = await Party.started(api)
    assert (await party.tv.order("move_seat", seat=0))["code"] == "forbidden"
    await walk_away(party, 0)
    assert (await party.phones[1].order("move_seat", seat=0))["code"] == "forbidden"

    new = await take_over(api, party, party.tv, 0, name="Ignored")
    assert (await new.move(0, "roll_white"))["type"] == "ack"
    await party.settle(new.version)
    assert party.player(0) == {"seat": 0, "name": "Léa", "bot": False, "colour": 0, "handovers": 1}
    assert "moves" not in party.tv.you
    assert all("moves" not in frame.get("you", {}) for frame in party.phones[1].frames)
    assert (await api.connect(party.code, party.tokens[0])).you["seats"] == {}


async def test_the_hosts_code_dies_when_the_seats_own_device_is_back(api):
    party = await Party.started(api)
    await walk_away(party, 0)
    code = await offer(party.tv, 0)
    back = await api.connect(party.code, party.tokens[0])
    await party.tv.until(lambda: "moves" not in party.tv.you)
    assert (await claim(api, party, code))[0] == 403
    assert code not in str(back.frames)


async def test_a_latecomer_takes_over_a_bot_under_their_own_name(api):
    party = await Party.gather(api)
    await party.accepted(party.tv.order("add_bot", level="easy"))
    await party.accepted(party.tv.order("start"))
    status, error = await claim(api, party, await offer(party.tv, 2), name="tom")
    assert (status, error["code"]) == (409, "name_taken")

    party.phones[2] = await take_over(api, party, party.tv, 2, name=" Mamie ")
    await party.settle()
    assert party.player(2) == {
        "seat": 2,
        "name": "Mamie",
        "bot": False,
        "colour": 2,
        "handovers": 1,
        "earlier": [{"name": "Bip", "until": party.phones[2].frames[0]["version"]}],
    }
    while not party.phones[2].received("ack"):
        await party.play()


async def test_a_handover_ends_the_stand_in_and_says_what_it_did(api):
    party = await Party.started(api)
    await walk_away(party, 0)
    await party.accepted(party.tv.order("stand_in", seat=0))
    await party.tv.until(lambda: party.tv.view["turn"] == 1)
    party.phones[0] = new = await take_over(api, party, party.tv, 0)
    assert "stand_in" not in new.table["seats"][0]

    minded = new.you["minded"]["0"]
    story = (await api.get(f"/api/tables/{party.code}/story"))[1]["entries"]
    done = [entry for entry in story if entry.get("seat") == 0]
    assert done
    assert all(minded["from"] < entry["version"] < minded["to"] for entry in done)
    while not new.received("ack"):
        await party.play()
    assert "minded" not in new.you


async def test_one_key_takes_one_seat_whatever_the_name(api):
    code, key = (await api.create())["code"], new_id()
    first = await api.post(f"/api/tables/{code}/seats", {"name": "Tom"}, key)
    assert await api.post(f"/api/tables/{code}/seats", {"name": "Tom B"}, key) == first
    assert len((await api.get(f"/api/tables/{code}"))[1]["seats"]) == 1


async def test_a_host_calls_a_stand_in_for_someone_who_walked_off_and_left_their_phone(api):
    party = await Party.started(api)
    await a_minute()
    assert party.tv.presence.get("idle") == [0]
    assert (await party.tv.order("stand_in", seat=1))["code"] == "illegal"
    assert (await party.tv.order("move_seat", seat=0))["code"] == "forbidden"

    await party.accepted(party.tv.order("stand_in", seat=0))
    await party.tv.until(lambda: party.tv.view["turn"] == 1)
    assert party.player(0)["stand_in"]
    await party.accepted(party.phones[0].order("take_back", seat=0))
    assert "0" in party.phones[0].you["minded"]


async def test_any_player_calls_a_stand_in_for_a_host_who_walked_off_but_for_nobody_else(api):
    party = await phones_only(api)
    await a_minute()
    assert party.tv.presence.get("idle") == [0]
    assert (await party.tv.order("stand_in", seat=0))["code"] == "forbidden"
    await party.accepted(party.phones[2].order("stand_in", seat=0))

    await party.tv.until(lambda: party.tv.view["turn"] == 1)
    await a_minute()
    assert party.tv.presence.get("idle") == [1]
    assert (await party.phones[2].order("stand_in", seat=1))["code"] == "forbidden"


async def test_nobody_is_idle_while_the_game_is_paused(api):
    party = await Party.started(api)
    await a_minute()
    assert party.tv.presence.get("idle")
    await party.accepted(party.tv.order("pause"))
    await party.tv.until(lambda: "idle" not in party.tv.presence)
    assert (await party.tv.order("stand_in", seat=0))["code"] == "illegal"


async def test_a_bots_code_typed_as_ones_own_is_refused_and_still_works_with_a_name(api):
    party = await Party.gather(api)
    await party.accepted(party.tv.order("add_bot", level="easy"))
    code = await offer(party.tv, 2)
    status, error = await claim(api, party, code, own=True)
    assert (status, error["code"]) == (409, "illegal")
    assert (await claim(api, party, code, name="Mamie"))[0] == 201
    assert (await claim(api, party, await offer(party.phones[0], 0), own=True))[0] == 201


async def test_a_player_who_was_removed_while_away_is_told_so_though_the_seat_is_taken(api):
    party = await Party.started(api)
    await party.phones[1].socket.close()
    await party.accepted(party.tv.order("kick", seat=1))
    await take_over(api, party, party.tv, 1, name="Mamie")
    [error] = (await api.connect(party.code, party.tokens[1])).received("error")
    assert (error.get("seat"), error.get("reason")) == (1, "removed")
