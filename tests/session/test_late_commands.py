"""A table command that comes late does nothing that its sender did not see."""

import asyncio

import pytest

from tests.session.evenings import take_over
from tests.support.client import new_id
from tests.support.party import Party


def chosen_now(screen, kind, **fields):
    command = {"type": kind, **fields}
    return {"type": "table", "id": new_id(), "version": screen.version, "command": command}


@pytest.mark.parametrize("is_own", [False, True])
async def test_a_removal_chosen_in_the_lobby_leaves_no_bot_in_the_game(api, is_own):
    party = await Party.gather(api, players=3)
    sender = party.phones[2] if is_own else party.tv
    late = chosen_now(sender, "kick", seat=2)
    await party.accepted(party.tv.order("start"))
    assert (await sender.ask(late))["code"] == "stale"
    await party.accepted(sender.ask(chosen_now(sender, "kick", seat=2)))


@pytest.mark.parametrize(
    ("kind", "fields"), [("kick", {}), ("rename", {"name": "Robot"}), ("make_host", {})]
)
async def test_what_was_meant_for_a_bot_does_not_befall_whoever_took_its_seat(api, kind, fields):
    party = await Party.gather(api)
    await party.accepted(party.tv.order("add_bot", level="easy"))
    late = chosen_now(party.tv, kind, seat=2, **fields)
    await take_over(api, party, party.tv, 2, name="Mamie")
    assert (await party.tv.ask(late))["code"] == "stale"


@pytest.mark.parametrize(
    ("kind", "fields"), [("pause", {}), ("last_round", {}), ("stand_in", {"seat": 0})]
)
async def test_what_was_meant_for_one_game_does_not_befall_the_next(api, kind, fields):
    party = await Party.started(api, shared_screen=True)
    late = chosen_now(party.phones[0], kind, **fields)
    await party.end_by_resigning()
    await party.accepted(party.tv.order("rematch"))
    assert (await party.phones[0].ask(late))["code"] == "stale"


async def test_a_rematch_chosen_on_one_podium_does_not_wipe_the_next(api):
    party = await Party.started(api, shared_screen=True)
    await party.end_by_resigning()
    late = chosen_now(party.phones[0], "rematch")
    await party.accepted(party.tv.order("rematch"))
    await party.end_by_resigning()
    assert (await party.phones[0].ask(late))["code"] == "stale"


async def test_nobody_overwrites_or_starts_options_that_they_have_not_seen(api):
    party = await Party.gather(api, shared_screen=True)
    options = party.tv.table["options"] | {"rounds": 12}
    late = [chosen_now(party.tv, "configure", options=options), chosen_now(party.tv, "start")]
    await party.accepted(party.phones[0].order("configure", options={"salary": 0}))
    assert [(await party.tv.ask(frame))["code"] for frame in late] == ["stale"] * 2


async def test_a_command_does_not_count_again_under_the_token_that_its_seat_moved_to(api):
    party = await Party.started(api)
    frame = chosen_now(party.phones[1], "move_seat", seat=1)
    await party.accepted(party.phones[1].ask(frame))
    same_device = await take_over(api, party, party.phones[1], 1)
    assert (await same_device.ask(frame))["code"] == "stale"
    await party.accepted(party.tv.order("make_host", seat=1))
    await party.accepted(party.tv.order("kick", seat=1))


async def test_a_hosts_own_commands_on_one_view_all_count_whoever_joins_meanwhile(api):
    party = await Party.gather(api)
    frames = [
        chosen_now(party.tv, "configure", options={"rounds": 12}),
        chosen_now(party.tv, "configure", options={"salary": 0}),
        *(chosen_now(party.tv, kind) for kind in ("start", "pause", "resume", "last_round")),
    ]
    await api.join(party.code, "Mamie")
    answers = await asyncio.gather(*map(party.tv.ask, frames))
    assert {answer["type"] for answer in answers} == {"ack"}
