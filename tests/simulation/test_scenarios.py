"""What takes minutes or weeks, under the default settings, on the virtual clock."""

import asyncio
import functools

import pytest
from aiohttp import WSMsgType

from tablee_gateway.limits import HEARTBEAT_SECONDS
from tablee_proto.market_clock import TICK_MS
from tablee_proto.refusal import Refused
from tablee_rules.engine import steps
from tablee_session.live.draft import Draft
from tablee_session.settings import TableSettings
from tests.simulation import loop
from tests.simulation.run import simulated
from tests.support.client import Api
from tests.support.party import ROUTINE, Party

HOUR_MS = 3_600_000
DAY_MS = 24 * HOUR_MS
ORDER = {"type": "buy_shares", "symbol": "ZEF", "quantity": 1}


def scenario(test=None, max_tables=10_000, **replicas):
    """The test is given a cluster with one replica of each service, and the API of its gateway."""
    if test is None:
        return functools.partial(scenario, max_tables=max_tables, **replicas)
    replicas = {"rules": 1, "market": 1, "session": 1, "gateway": 1} | replicas

    async def play(**arguments):
        layout = {
            "policy": TableSettings().policy(),
            "replicas": replicas,
            "max_tables": max_tables,
        }
        async with (
            simulated(1, **layout) as (cluster, http),
            Api(cluster.urls[0], http=http) as api,
        ):
            await test(cluster, api, **arguments)

    def run(monkeypatch, **arguments):
        wanted = {"monkeypatch": monkeypatch} if "monkeypatch" in test.__code__.co_varnames else {}
        loop.run(play(**wanted, **arguments))

    return run


async def restart(cluster, name, seconds):
    cluster.network.kill(cluster.processes[name])
    await asyncio.sleep(seconds)
    cluster.start(name)


async def status(api, party):
    return (await api.get(f"/api/tables/{party.code}"))[0]


@scenario
async def test_a_paused_game_is_kept_for_thirty_days_and_an_idle_one_for_one(cluster, api):
    paused, idle, resumed = [await Party.started(api) for _ in range(3)]
    for party in (paused, resumed):
        await party.accepted(party.tv.order("pause"))
    await resumed.accepted(resumed.tv.order("resume"))
    assert paused.tv.table["kept_for_ms"] == 30 * DAY_MS
    assert "kept_for_ms" not in resumed.tv.table

    cluster.store.skip(29 * DAY_MS)
    assert [await status(api, party) for party in (paused, idle, resumed)] == [200, 404, 404]
    assert (await api.connect(paused.code)).table["kept_for_ms"] == pytest.approx(DAY_MS, abs=9_000)
    cluster.store.skip(DAY_MS)
    assert await paused.tv.close_code() == 4404


@scenario(max_tables=2)
async def test_past_the_share_of_paused_tables_the_screen_says_one_day(cluster, api):
    first, second = [await Party.started(api) for _ in "ab"]
    for party in (first, second):
        await party.accepted(party.tv.order("pause"))
    assert [party.tv.table["kept_for_ms"] for party in (first, second)] == [30 * DAY_MS, DAY_MS]
    await first.accepted(first.tv.order("resume"))
    await second.accepted(second.tv.order("resume"))
    await second.accepted(second.tv.order("pause"))
    assert second.tv.table["kept_for_ms"] == 30 * DAY_MS


@scenario
async def test_the_market_and_the_countdown_run_on_through_steps_of_the_clock(cluster, api):
    party = await Party.started(api, options={"turn_seconds": 600})
    deadline = party.tv.view["deadline"]
    for step_ms in (-HOUR_MS, 3 * DAY_MS, -4 * DAY_MS):
        before = await api.connect(party.code)
        cluster.step_clocks(step_ms)
        await asyncio.sleep(TICK_MS / 1000)
        # A replica that was not there for the step agrees with the one that was.
        await restart(cluster, "session0", seconds=0)
        after = await api.connect(party.code)
        assert 0 <= after.received("snapshot")[0]["now"] - before.frames[0]["now"] - TICK_MS < 1_000
    assert 0 <= party.tv.view["deadline"] - deadline < 4 * TICK_MS
    await party.tv.until(lambda: party.tv.quotes["tick"] == 3)
    ticks = [quotes["tick"] for quotes in party.tv.received("quotes")]
    assert (sorted(ticks), set(ticks)) == (ticks, {0, 1, 2, 3})


@scenario
async def test_a_laptop_that_slept_through_a_countdown_gives_it_again(cluster, api):
    party = await Party.started(api, options={"turn_seconds": 10})
    session = cluster.processes["session0"]
    session.frozen = True
    await asyncio.sleep(30)
    session.thaw()
    await asyncio.sleep(9)
    assert party.tv.view["turn"] == 0
    await party.tv.until(lambda: party.tv.view["turn"] == 1)


@scenario
async def test_downtime_makes_nobody_away_or_idle(cluster, api):
    party = await Party.started(api)
    await party.phones[1].socket.close()
    await restart(cluster, "session0", seconds=120)
    await asyncio.sleep(55)
    assert party.tv.presence == {"type": "presence", "seats": [0], "away": []}
    await asyncio.sleep(10)
    assert (party.tv.presence["away"], party.tv.presence["idle"]) == ([1], [0])
    await party.play(only=ROUTINE)
    await asyncio.sleep(0.1)
    assert "idle" not in party.tv.presence


@scenario(market=3)
async def test_an_order_that_the_market_cannot_price_is_never_applied(cluster, api):
    party = await Party.started(api)
    phone, markets = party.phones[0], [cluster.processes[name] for name in cluster.names["market"]]
    await phone.until(lambda: phone.quotes)
    for market in markets:
        market.frozen = True
    await asyncio.sleep(TICK_MS / 1000)
    order = phone.move_frame(0, ORDER)
    refusal = await phone.insist(order)
    assert (refusal["code"], refusal["reason"]) == ("not_applied", "market")
    assert phone.version == order["version"]

    markets[0].thaw()
    await phone.until(lambda: phone.quotes["tick"] > 0)
    assert await phone.ask(order) == refusal
    await party.accepted(phone.move(0, ORDER))


async def meet_fault(api, monkeypatch, owner, name):
    party = await Party.started(api)
    phone = party.phones[0]
    with monkeypatch.context() as patch:
        patch.setattr(owner, name, lambda *_: 1 / 0)
        refusal = await phone.move(0, "roll_white")
    assert (refusal["code"], refusal["reason"]) == ("not_applied", "fault")
    await party.accepted(phone.move(0, "roll_white"))


@scenario
async def test_a_fault_in_the_rules_is_not_applied_and_play_goes_on(cluster, api, monkeypatch):
    await meet_fault(api, monkeypatch, steps, "apply")


@scenario
async def test_a_fault_of_our_own_before_the_commit_is_too(cluster, api, monkeypatch):
    await meet_fault(api, monkeypatch, Draft, "take")


@scenario(rules=2)
async def test_a_frozen_rules_replica_beside_a_healthy_one_delays_one_batch_a_little(cluster, api):
    party = await Party.started(api, "payday", players=4)
    cluster.processes["rules0"].frozen = True
    seconds, now = [], asyncio.get_running_loop().time
    for _ in range(20):
        started = now()
        await party.play(only=ROUTINE)
        seconds.append(now() - started)
    assert sum(0.2 < one < 0.4 for one in seconds) == sum(one > 0.2 for one in seconds) == 1


@scenario
async def test_a_damaged_table_is_refused_by_name_and_comes_back_when_mended(cluster, api):
    party = await Party.started(api)
    row = cluster.store.rows[party.code]
    whole, row.data = row.data, row.data[:-40]
    await restart(cluster, "session0", seconds=0)
    await party.tv.until(lambda: party.tv.frames[-1].get("code") == "unreadable")
    status, error = await api.get(f"/api/tables/{party.code}")
    assert (status, error["code"]) == (503, "unreadable")
    assert (await party.phones[0].move(0, "roll_white"))["code"] == "unreadable"

    row.data = whole
    await party.tv.until(lambda: len(party.tv.received("snapshot")) == 2)
    await party.play()


@scenario
async def test_screens_that_saw_a_table_turn_unreadable_see_it_mended(cluster, api):
    party = await Party.started(api)
    row = cluster.store.rows[party.code]
    whole = row.commit_id, row.data
    row.commit_id, row.data = "damaged", row.data[:-40]
    await party.tv.until(lambda: party.tv.received("error"))
    assert party.tv.received("error")[0]["code"] == "unreadable"

    row.commit_id, row.data = whole
    await party.tv.until(lambda: len(party.tv.received("snapshot")) == 2)


@scenario
async def test_a_chart_shows_no_future_price_just_after_the_clock_is_set_forwards(cluster, api):
    party = await Party.started(api)
    before = await api.get(f"/api/tables/{party.code}/market")
    cluster.step_clocks(HOUR_MS)
    assert await api.get(f"/api/tables/{party.code}/market") == before
    assert before[0] == 200


@scenario
async def test_a_refused_order_is_never_applied_by_a_late_commit(cluster, api):
    party = await Party.started(api)
    phone, now = party.phones[0], asyncio.get_running_loop().time
    for _ in range(6):
        tick = (await phone.until(lambda: phone.quotes))["tick"]
        await phone.until(lambda tick=tick: phone.quotes["tick"] > tick)
        await asyncio.sleep(TICK_MS / 1000 - 1)
        cluster.network.traps["commit"] = lambda link, _: setattr(
            link, "stalled_until", now() + 3.5
        )
        order = phone.move_frame(0, ORDER | {"limit": phone.quotes["prices"]["ZEF"]})
        answer = await phone.insist(order)
        await asyncio.sleep(10)
        logged = order["id"].encode() in b"".join(cluster.store.rows[party.code].journals["log", 1])
        assert (answer["type"] == "ack") == logged, answer


@scenario
async def test_play_goes_on_after_an_answer_that_cannot_be_read(cluster, api, monkeypatch):
    party = await Party.started(api)
    phone = party.phones[0]
    with monkeypatch.context() as patch:
        patch.setattr(Refused, "in_answer", lambda _: 1 / 0)
        await phone.move(0, "roll_white")
    await asyncio.sleep(60)
    await party.accepted(phone.move(0, "roll_white"))


@scenario
async def test_a_quiet_socket_is_kept_and_one_that_ignores_pings_is_dropped(cluster, api):
    party = await Party.started(api)
    async with api.http.ws_connect(f"{api.url}/ws/{party.code}", autoping=False) as deaf:
        await party.phones[0].socket.close()
        await deaf.send_json({"type": "hello", "tokens": [party.tokens[0]]})
        await deaf.ping(b"there?")
        await asyncio.sleep(HEARTBEAT_SECONDS - 1)
        assert party.tv.presence["seats"] == [0, 1]
        await asyncio.sleep(HEARTBEAT_SECONDS)
        assert party.tv.presence["seats"] == [1]
        heard = [(message.type, message.data) async for message in deaf]
    assert {(WSMsgType.PONG, b"there?"), (WSMsgType.PING, b"")} <= set(heard)
    await asyncio.sleep(10 * HEARTBEAT_SECONDS)
    assert party.tv.presence["seats"] == [1]
    assert len(party.phones[1].received("snapshot")) == 1


@scenario
async def test_a_move_that_finds_the_rules_down_ends_readiness_at_once(cluster, api):
    party = await Party.started(api)
    assert (await api.get("/readyz"))[0] == 200
    cluster.network.kill(cluster.processes[cluster.names["rules"][0]])
    assert (await party.phones[0].move(0, "roll_white"))["code"] == "unavailable"
    assert (await api.get("/readyz"))[0] == 503
