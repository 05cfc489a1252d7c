"""A whole service is down, or frozen."""

from tests.simulation.test_scenarios import ORDER, restart, scenario
from tests.support.party import ROUTINE, Party


def kill(cluster, name):
    cluster.network.kill(cluster.processes[name])


@scenario
async def test_with_the_market_down_all_but_trading_and_scoring_goes_on(cluster, api):
    kill(cluster, "market0")
    party = await Party.started(api)
    assert (await party.phones[0].move(0, ORDER))["code"] == "not_applied"
    await party.play(moves=2, only=ROUTINE)
    assert (await api.get("/readyz"))[0] == 200

    cluster.start("market0")
    await party.tv.until(lambda: party.tv.quotes)
    await party.accepted(party.phones[0].move(0, ORDER))
    await party.accepted(party.tv.order("last_round"))
    kill(cluster, "market0")
    # A new session process has no quotes to go on.
    await restart(cluster, "session0", seconds=0)
    while "scoring" not in party.tv.view:
        await party.play(only=ROUTINE)
    assert "result" not in party.tv.view

    cluster.start("market0")
    await party.tv.until(lambda: "result" in party.tv.view)


@scenario
async def test_with_the_rules_down_a_move_is_unavailable_and_then_applied_once(cluster, api):
    party = await Party.started(api, "payday")
    frame = party.phones[0].move_frame(0, "roll")
    kill(cluster, "rules0")
    assert (await party.phones[0].ask(frame))["code"] == "unavailable"
    assert [(await api.get(path))[0] for path in ("/healthz", "/readyz")] == [200, 503]
    newcomer = await api.open(party.code)
    await newcomer.socket.send_json({"type": "hello"})
    await newcomer.until(lambda: newcomer.received("error"))

    cluster.start("rules0")
    await newcomer.reach(frame["version"])
    assert (await party.phones[0].insist(frame))["version"] == frame["version"] + 1


@scenario
async def test_a_move_that_waited_past_its_deadline_is_not_committed(cluster, api):
    party = await Party.started(api)
    session = cluster.processes["session0"]
    session.frozen = True
    assert (await party.phones[0].move(0, "roll_white"))["code"] == "unavailable"
    session.thaw()
    assert (await api.connect(party.code)).version == party.tv.version == 4
    await party.play(moves=2)


@scenario
async def test_spectators_are_refused_without_waiting_for_the_table(cluster, api):
    party = await Party.started(api)
    spectator = await api.connect(party.code)
    cluster.processes["rules0"].frozen = True
    await party.phones[0].socket.send_json(party.phones[0].move_frame(0, "roll_white"))
    await party.phones[0].ping()
    assert (await spectator.order("pause"))["code"] == "forbidden"
    assert not party.phones[0].received("error")
