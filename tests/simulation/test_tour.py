"""The tour holds a game back, and takes nothing from it."""

import asyncio
import json

from lost_luggage import GAME as LOST_LUGGAGE

from tablee_rules.engine.replay import Replay, read_record
from tablee_rules.games import GAMES
from tablee_session.limits import TOUR_MS
from tablee_session.settings import TableSettings
from tests.simulation.test_scenarios import DAY_MS, restart, scenario
from tests.support.client import new_id
from tests.support.party import ROUTINE, Party

TOUR_SECONDS = TOUR_MS / 1000


async def touring(api, game="franchises", players=2, **body):
    party = await Party.gather(api, game, players, **body)
    await party.accepted(party.tv.order("start", tour=True))
    return party


async def skip(party, seat):
    await party.accepted(party.phones[seat].order("skip_tour", seat=seat))


async def verified_log(api, party):
    _, record = await api.get(f"/api/tables/{party.code}/replay")
    Replay(*read_record(json.dumps(record).encode(), GAMES)).to_the_end()
    return record["log"]


@scenario
async def test_no_clock_runs_during_the_tour_and_the_record_has_no_trace_of_it(cluster, api):
    party = await touring(api, options={"turn_seconds": 20, "tips": True})
    tv, shown, version = party.tv, party.tv.view, party.tv.version
    tour = tv.table["tour"]
    assert tour == {**tour, "ends_at": tour["began_at"] + TOUR_MS, "on_tv": False, "skipped": []}
    assert shown["paused"]
    assert party.phones[0].actions(0) == []
    assert (await party.phones[0].move(0, "roll_white"))["code"] == "illegal"
    for command in ("pause", "last_round"):
        assert (await tv.order(command))["code"] == "illegal"

    await asyncio.sleep(TOUR_SECONDS - 1)
    assert (tv.version, tv.quotes["tick"], "idle" in tv.presence) == (version, 0, False)
    await tv.until(lambda: "tour" not in tv.table)
    start = tv.received("snapshot")[-1]
    countdown = {"deadline": start["view"]["deadline"], "deadline_for": [0]}
    assert start["view"] | {"paused": True} == shown | countdown
    assert countdown["deadline"] >= tour["ends_at"] + 20_000

    await party.play(3, only=ROUTINE)
    await party.end_by_resigning()
    log = await verified_log(api, party)
    assert log[0]["at"] >= tour["ends_at"]
    assert [entry["signal"] for entry in log if "signal" in entry][:2] == ["start", "news"]
    _, story = await api.get(f"/api/tables/{party.code}/story")
    assert story["entries"][0]["version"] == start["version"]


@scenario
async def test_a_bot_waits_for_the_tour_even_in_a_seat_that_was_left_during_it(cluster, api):
    party = await touring(api, "payday", players=3)
    await party.accepted(party.tv.order("kick", seat=0))
    party.phones.pop(0)
    version = party.tv.version
    await asyncio.sleep(TOUR_SECONDS - 1)
    assert party.tv.version == version
    await party.tv.until(lambda: party.tv.view["players"]["0"]["day"] > 0)
    await party.finish()
    assert (await verified_log(api, party))[0]["drivers"][0] == {"seat": 0, "driver": "hard"}


@scenario
async def test_a_host_ends_the_tour_alone_and_a_guest_only_with_all_who_are_there(cluster, api):
    for command in ("skip_tour", "resume"):
        party = await touring(api)
        await party.accepted(party.tv.order(command))
        assert "tour" not in party.tv.table
        assert party.phones[0].actions(0)

    party = await touring(api, players=4, shared_screen=True)
    assert party.tv.table["tour"]["on_tv"]
    for fields in ({}, {"seat": 2}):
        assert (await party.phones[1].order("skip_tour", **fields))["code"] == "forbidden"
    await party.phones[0].socket.close()
    await party.tv.until(lambda: party.tv.presence["seats"] == [1, 2, 3])
    for seat in (2, 1, 1):
        await skip(party, seat)
    assert party.tv.table["tour"]["skipped"] == [1, 2]
    await skip(party, 3)
    assert "tour" not in party.tv.table

    view = party.tv.view
    await skip(party, 3)
    await party.accepted(party.tv.order("skip_tour"))
    assert party.tv.view == view


@scenario
async def test_a_tour_outlives_a_restart_and_gives_a_table_no_longer_life(cluster, api):
    party, forsaken = await touring(api), await touring(api)
    tour = party.tv.table["tour"]
    for screen in forsaken.screens:
        await screen.socket.close()
    await restart(cluster, "session0", 5)
    await asyncio.sleep(5)
    await party.connect(api)
    assert party.tv.table["tour"] == tour
    await asyncio.sleep(TOUR_SECONDS - 9)
    assert "tour" not in party.tv.table
    cluster.store.skip(2 * DAY_MS)
    assert (await api.get(f"/api/tables/{forsaken.code}"))[0] == 404


@scenario
async def test_only_a_start_that_asks_for_a_tour_has_one(cluster, api):
    party = await Party.started(api)
    assert "tour" not in party.tv.table
    await party.end_by_resigning()
    await party.accepted(party.tv.order("set_pace", pace=50))
    await party.accepted(party.tv.order("rematch", game="payday", tour=True))
    tour = party.tv.table["tour"]
    assert tour["ends_at"] - tour["began_at"] == 2 * TOUR_MS
    assert (await verified_log(api, party))[-1]["command"] == {"type": "resign"}
    await party.accepted(party.tv.order("skip_tour"))
    await party.end_by_resigning()
    assert len(await verified_log(api, party)) == 2
    await party.accepted(party.tv.order("rematch"))
    assert "tour" not in party.tv.table


@scenario
async def test_a_seat_handed_over_in_the_tour_shows_its_new_holder_no_secret(
    cluster, api, monkeypatch
):
    monkeypatch.setitem(GAMES, LOST_LUGGAGE.name, LOST_LUGGAGE)
    monkeypatch.setattr("tablee_session.live.tour.TOUR_MS", DAY_MS)
    party = await touring(api, LOST_LUGGAGE.name)
    assert "item" in party.phones[1].you["seats"]["1"]
    await party.phones.pop(1).socket.close()
    await asyncio.sleep(TableSettings().away_seconds + 1)
    await party.accepted(party.tv.order("move_seat", seat=1))
    claim = {"move_code": party.tv.you["moves"]["1"]["code"]}
    _, claimed = await api.post(f"/api/tables/{party.code}/claims", claim, new_id())
    phone = party.phones[1] = await api.connect(party.code, claimed["token"])
    assert "item" not in phone.you["seats"]["1"]
    await party.accepted(party.tv.order("skip_tour"))
    assert "item" not in phone.you["seats"]["1"]
    assert "item" in party.phones[0].you["seats"]["0"]
    await party.play(1_000, only=["drop_out"])
    await verified_log(api, party)
