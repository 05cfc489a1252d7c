"""Replicas that come and go while tables are being played."""

import asyncio
import socket
from contextlib import suppress

import pytest

from tablee_proto.v1.rules_pb2 import ConfigureRequest
from tablee_proto.v1.rules_pb2_grpc import RulesStub
from tablee_runtime import replicas
from tablee_runtime.errors import Outage
from tablee_runtime.settings import ServiceSettings
from tests.chaos.crowd import Crowd
from tests.chaos.system import SERVICES, System, metric
from tests.store.tables import eventually
from tests.support.ports import quiet_port
from tests.support.processes import Process
from tests.support.redis import RedisServer


@pytest.fixture
def system(tmp_path):
    with RedisServer() as redis, System(tmp_path, redis) as system:
        yield system
        assert system.faults_logged() == []


async def test_replicas_stop_without_a_failed_move_and_new_ones_get_work(system):
    leaving = [system.replicas[service][1] for service in SERVICES]
    rules, _, session, _ = leaving
    async with Crowd(system.urls, tables=12, seed=1, pause=0.2) as crowd:
        for process in leaving:
            crowd.rush()
            assert await asyncio.to_thread(process.stop) == 0
            await crowd.resumed()
        assert crowd.count(lambda evidence: evidence.unavailable) == 0

        rules.options["log_level"] = "debug"
        await asyncio.to_thread(system.start, *leaving)
        await eventually(lambda: metric(session, "tablee_commits_total") > 0)
        moves = [table.evidence.moves for table in crowd.tables]
        await eventually(lambda: any(next(reversed(it)) in rules.log.read_text() for it in moves))
    assert crowd.breaches == []


async def test_a_replica_that_appears_in_dns_gets_work(tmp_path, monkeypatch):
    port, hosts, called = quiet_port(), ["127.0.0.1"], set()

    def getaddrinfo(name, *_):
        assert name == "rules.test"
        return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", (host, port)) for host in hosts]

    monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)
    monkeypatch.setattr(replicas, "LOOKUP_SECONDS", 0.1)
    rules = replicas.Replicas(
        "rules", f"rules.test:{port}", RulesStub, replicas.Dialer(ServiceSettings(port=1))
    )

    async def replicas_that_answered():
        tried = []
        request = ConfigureRequest(game="payday", options=b"{}")
        with suppress(Outage):
            await rules.call(lambda stub: tried.append(stub) or stub.Configure, request, 5)
            called.add(tried[-1])
        return len(called) == len(hosts)

    with (
        Process("rules", tmp_path, host="127.0.0.1", port=port),
        Process("rules", tmp_path, host="127.0.0.2", port=port),
    ):
        async with rules.following():
            await eventually(replicas_that_answered)
            hosts.append("127.0.0.2")
            await eventually(replicas_that_answered)
