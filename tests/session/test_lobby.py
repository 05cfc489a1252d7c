import asyncio
import re
from collections import Counter

import pytest

from tests.support.client import new_id
from tests.support.party import Party


def seat_numbers(screen):
    return [seat["seat"] for seat in screen.table["seats"]]


async def test_a_new_table_is_an_empty_lobby_with_default_options(api):
    created = await api.create()
    assert re.fullmatch("[BCDFGHJKLMNPQRSTVWXZ]{6}", created["code"])
    assert created["join_url"].endswith(f"/join/{created['code']}")
    tv = await api.connect(created["code"], created["token"])
    assert (tv.table["status"], tv.table["seats"], tv.view) == ("lobby", [], {})
    assert tv.table["options"]["rounds"] == 20
    assert tv.you == {"host": True, "seats": {}}


async def test_a_code_is_read_as_people_type_it(api):
    code = (await api.create())["code"]
    for typed in (code.lower(), f"{code[:3]}-{code[3:]}", f" {code[:3]} {code[3:].lower()} "):
        assert (await api.get(f"/api/tables/{typed}"))[1]["code"] == code
        assert (await api.connect(typed)).table["code"] == code


@pytest.mark.parametrize("code", ["BBBBBB", "AEIOUY", "x" * 500])
async def test_an_unknown_code_is_no_such_table_everywhere(api, code):
    for status, error in (
        await api.get(f"/api/tables/{code}"),
        await api.get(f"/api/tables/{code}/replay"),
        await api.post(f"/api/tables/{code}/seats", {"name": "Léa"}),
    ):
        assert (status, error["code"]) == (404, "no_such_table")
    screen = await api.open(code)
    await screen.socket.send_json({"type": "hello", "tokens": []})
    assert await screen.close_code() == 4404
    assert [frame["code"] for frame in screen.frames] == ["no_such_table"]


async def test_creating_and_joining_again_with_the_same_key_makes_no_twin(api):
    key = new_id()
    answers = await asyncio.gather(
        *(api.post("/api/tables", {"game": "payday"}, key) for _ in "ab")
    )
    assert answers[0] == answers[1]
    code, key = answers[0][1]["code"], new_id()
    joins = [api.post(f"/api/tables/{code}/seats", {"name": "Léa"}, key) for _ in "ab"]
    first, second = await asyncio.gather(*joins)
    assert first == second
    assert first[0] == 201
    assert len((await api.get(f"/api/tables/{code}"))[1]["seats"]) == 1


async def test_a_key_too_short_to_be_secret_is_refused(api):
    assert (await api.post("/api/tables", {"game": "payday"}, "k" * 21))[0] == 400
    assert (await api.post("/api/tables", {"game": "payday"}, new_id()[:22]))[0] == 201


async def test_ten_people_joining_six_seats_at_once_get_six_seats_and_four_refusals(api):
    code = (await api.create("payday"))["code"]
    joins = [api.post(f"/api/tables/{code}/seats", {"name": f"P{n}"}) for n in range(10)]
    outcomes = Counter((status, body.get("code")) for status, body in await asyncio.gather(*joins))
    assert outcomes == {(201, None): 6, (409, "table_full"): 4}


@pytest.mark.parametrize(
    "name", ["👨‍👩‍👧 Zoé", "ليلى", "<img src=x onerror=alert(1)>"[:24], "字" * 24]
)
async def test_a_name_is_kept_as_typed_but_trimmed(api, name):
    code = (await api.create())["code"]
    await api.join(code, f" \u202a{name}\u202c\u00a0")
    assert (await api.get(f"/api/tables/{code}"))[1]["seats"][0]["name"] == name


@pytest.mark.parametrize(
    "name",
    [
        "",
        "  ",
        "\u200b",
        "\u3164",
        "\u2800",
        "\ufe0f",
        "x" * 25,
        "a\nb",
        "a\x00",
        "\u202eab",
        7,
        None,
    ],
)
async def test_a_name_that_cannot_be_shown_is_refused(api, name):
    code = (await api.create())["code"]
    status, error = await api.post(f"/api/tables/{code}/seats", {"name": name})
    assert (status, error["code"]) == (400, "bad_request")


@pytest.mark.parametrize("twin", ["Léa B", "LÉA  b", "Le\u0301a B", "Lé\u200ba B"])
async def test_a_name_that_looks_like_another_is_taken(api, twin):
    code = (await api.create())["code"]
    await api.join(code, "Léa B")
    status, error = await api.post(f"/api/tables/{code}/seats", {"name": twin})
    assert (status, error["code"]) == (409, "name_taken")


async def test_nobody_joins_after_the_start(api):
    party = await Party.started(api)
    status, error = await api.post(f"/api/tables/{party.code}/seats", {"name": "Late"})
    assert (status, error["code"]) == (409, "already_started")


async def test_a_game_needs_enough_players_and_a_host_to_start_it(api):
    party = await Party.gather(api, players=1)
    assert (await party.tv.order("start"))["code"] == "illegal"
    await party.accepted(party.tv.order("add_bot", level="easy"))
    assert (await party.phones[0].order("start"))["code"] == "forbidden"
    await party.accepted(party.tv.order("start"))
    assert (await party.tv.order("start"))["code"] == "already_started"


async def test_on_a_shared_screen_the_first_to_join_is_a_host_too(api):
    party = await Party.gather(api, shared_screen=True)
    assert [phone.you["host"] for phone in party.phones.values()] == [True, False]


async def test_a_kicked_player_is_told_and_their_seat_number_is_not_reused(api):
    party = await Party.gather(api, players=2)
    await party.accepted(party.tv.order("kick", seat=1))
    kicked = party.phones[1]
    assert [(e["code"], e["reason"]) for e in kicked.received("error")] == [
        ("forbidden", "removed")
    ]
    assert kicked.you == {"host": False, "seats": {}}
    assert (await api.join(party.code, "Tom"))["seat"] == 2


async def test_a_player_may_leave_but_not_remove_another(api):
    party = await Party.gather(api, players=3)
    assert (await party.phones[1].order("kick", seat=0))["code"] == "forbidden"
    await party.accepted(party.phones[1].order("kick", seat=1))
    assert seat_numbers(party.tv) == [0, 2]


async def test_the_host_sets_the_playing_order(api):
    party = await Party.gather(api, players=3)
    for wrong in ([0, 1], [0, 1, 1], [0, 1, 2, 3]):
        assert (await party.tv.order("reorder", seats=wrong))["code"] == "illegal"
    await party.accepted(party.tv.order("reorder", seats=[2, 0, 1]))
    await party.accepted(party.tv.order("start"))
    assert (seat_numbers(party.tv), party.tv.view["turn"]) == ([2, 0, 1], 2)
    assert (await party.tv.order("shuffle"))["code"] == "already_started"


async def test_shuffling_gives_other_orders_of_the_same_seats(api):
    party = await Party.gather(api, players=6)
    orders = set()
    for _ in range(5):
        await party.accepted(party.tv.order("shuffle"))
        orders.add(tuple(seat_numbers(party.tv)))
    assert len(orders) > 1
    assert all(sorted(order) == list(range(6)) for order in orders)


async def test_presence_follows_the_phones(api):
    party = await Party.gather(api)
    await party.tv.until(lambda: party.tv.presence and party.tv.presence["seats"] == [0, 1])
    await party.phones[0].socket.close()
    await party.tv.until(lambda: party.tv.presence["seats"] == [1])


async def test_when_the_only_seated_host_leaves_the_next_player_is_host_at_once(api):
    party = await Party.gather(api, players=3, shared_screen=True)
    await party.accepted(party.phones[0].order("kick", seat=0))
    async with asyncio.timeout(30):
        await party.tv.until(lambda: party.tv.table["hosts"] == [1])
