"""Dashboards and alerts, on a real Prometheus that scrapes real games."""

import asyncio
import json
import math
import re
import sys
from contextlib import ExitStack

import pytest

from tests.deploy.files import DEPLOY, ROOT, SERVICES, replaced, run
from tests.deploy.prometheus import ALERTS, prometheus, query
from tests.support.client import Api
from tests.support.party import Party
from tests.support.ports import quiet_port
from tests.support.processes import PATIENCE, Process, wait_until
from tests.support.redis import RedisServer


@pytest.fixture(scope="module")
def dashboards(tmp_path_factory) -> list[dict]:
    folder = tmp_path_factory.mktemp("dashboards")
    run(sys.executable, DEPLOY / "grafana" / "dashboards.py", folder)
    return [json.loads(path.read_text()) for path in sorted(folder.iterdir())]


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    """The four services on Redis, and the address of the Prometheus that scrapes them."""
    folder = tmp_path_factory.mktemp("monitored")
    ports = {name: quiet_port() for name in SERVICES}
    with ExitStack() as stack:

        def start(name: str, **options) -> Process:
            options |= {"metrics_port": ports[name], "log_level": "debug"}
            return stack.enter_context(Process(name, folder, **options))

        redis = stack.enter_context(RedisServer())
        rules, market = start("rules"), start("market")
        session = start("session", redis=redis.url, rules=rules.address, market=market.address)
        gateway = start("gateway", host="127.0.0.1", session=session.address, no_rate_limits=True)
        # First, or the refusals of start-up would hold an alert for a minute.
        gateway.wait_until_ready()
        yield gateway, market, stack.enter_context(prometheus(folder, ports))


def panel_queries(dashboards: list[dict]) -> set[str]:
    return {
        replaced(target["expr"], {"$__rate_interval": "1m", "$service": service})
        for dashboard in dashboards
        for panel in dashboard["panels"]
        for target in panel.get("targets", [])
        for service in SERVICES
    }


def measure_of(alert: dict) -> str:
    """The alert's expression without its threshold, which gives data while all is well."""
    measure, _threshold = re.split(r"\s(?:>|==)\s", alert["expr"])
    return measure


def has_data(url: str, expression: str) -> bool:
    return any(not math.isnan(float(series["value"][1])) for series in query(url, expression))


def firing(url: str) -> set[tuple[str, str]]:
    critical = query(url, 'ALERTS{alertstate="firing", severity="critical"}')
    return {(it["metric"]["alertname"], it["metric"].get("service")) for it in critical}


async def test_every_panel_and_alert_has_data_and_a_stopped_service_fires(system, dashboards):
    gateway, market, url = system
    waiting = panel_queries(dashboards) | set(map(measure_of, ALERTS))
    async with Api(gateway.url) as api:
        parties = [await Party.started(api, game) for game in ("franchises", "payday")]
        for _ in range(PATIENCE):
            for party in parties:
                await party.play()
            if not (waiting := {it for it in waiting if not has_data(url, it)}):
                break
            await asyncio.sleep(1)
        assert not waiting

        labels = json.dumps([it["metric"] for it in query(url, '{job="tablee"}')])
        for party in parties:
            assert not any(word in labels for word in (party.code, *party.tokens.values()))

    wait_until(lambda: not firing(url), "the alerts of start-up to end")
    market.stop()
    expected = {("TableeServiceDown", "market"), ("TableePeerUnreachable", "session")}
    wait_until(lambda: firing(url) == expected, "the market's alerts")


async def test_a_move_is_followed_through_the_logs_by_its_table_and_id(system):
    gateway, _, _ = system
    async with Api(gateway.url) as api:
        party = await Party.started(api, "payday")
        seat, command = party.choose(only=["roll"]) or party.choose()
        ack = await party.accepted(party.phones[seat].move(seat, command))

    def services_that_logged_it() -> set[str]:
        logs = gateway.log.parent.glob("*.log")
        lines = [line for log in logs for line in log.read_text().splitlines()]
        events = [json.loads(line) for line in lines if ack["id"] in line]
        return {event["service"] for event in events if event["table"] == party.code}

    wait_until(lambda: services_that_logged_it() == {"gateway", "session", "rules"}, "the logs")


def test_the_alerts_pass_their_promtool_tests():
    run("promtool", "check", "config", DEPLOY / "prometheus" / "prometheus.yml")
    run("promtool", "test", "rules", DEPLOY / "prometheus" / "alerts_test.yml")


def test_each_alert_has_a_test_and_a_runbook():
    names = {alert["alert"] for alert in ALERTS}
    for path in (DEPLOY / "prometheus" / "alerts_test.yml", ROOT / "docs" / "operating.md"):
        assert set(re.findall(r"\bTablee[A-Z]\w+", path.read_text())) == names


def test_no_two_panels_share_a_place_or_an_id(dashboards):
    assert [it["uid"] for it in dashboards] == ["tablee-overview", "tablee-service"]
    for dashboard in dashboards:
        panels = dashboard["panels"]
        cells = [
            (place["x"] + x, place["y"] + y)
            for place in (panel["gridPos"] for panel in panels)
            for x in range(place["w"])
            for y in range(place["h"])
        ]
        assert len(set(cells)) == len(cells)
        assert len({panel["id"] for panel in panels}) == len(panels)


def test_the_dashboards_link_to_each_other_in_plain_sight(dashboards):
    for dashboard in dashboards:
        [link] = dashboard["links"]
        assert all(link["tags"] == other["tags"] for other in dashboards)
        assert "placement" not in link
