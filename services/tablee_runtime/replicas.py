"""The replicas of another service: found by DNS, one channel each.

gRPC's own balancer looks names up again only when a connection fails, so it would never give
work to a replica that was added.
"""

import asyncio
import hashlib
import socket
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from typing import Any, Generic, TypeVar

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

from tablee_runtime.errors import Outage
from tablee_runtime.logs import log
from tablee_runtime.metrics import REPLICAS_READY
from tablee_runtime.network import host_and_port
from tablee_runtime.rpc import (
    CONNECTION_OPTIONS,
    READINESS,
    SECRET_HEADER,
    STOP_GRACE_SECONDS,
    TLS_NAME,
    read_pem,
    secret_proof,
)
from tablee_runtime.settings import ServiceSettings, split_list
from tablee_runtime.tasks import running, spawn

Stub = TypeVar("Stub")
Request = TypeVar("Request")
Response = TypeVar("Response")

LOOKUP_SECONDS = 5
LOOKUP_SECONDS_WHILE_ALONE = 0.5
PROBE_SECONDS = 1
ATTEMPTS = 3
SEARCH_OTHERS_AFTER_SECONDS = 0.5

_CHANNEL_OPTIONS = [
    *CONNECTION_OPTIONS,
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 250),
    # Despite its name, this is how long a connection may take to open.
    ("grpc.min_reconnect_backoff_ms", 2_000),
    ("grpc.enable_http_proxy", 0),
    ("grpc.enable_retries", 0),
]


class Dialer:
    """How this process finds and calls the other services."""

    def __init__(self, settings: ServiceSettings) -> None:
        self.metadata = ((SECRET_HEADER, secret_proof(settings)),)
        self._trusted = settings.tls_ca and read_pem(settings.tls_ca, "--tls-ca")

    async def look_up(self, target: str) -> set[str]:
        host, _, port = target.rpartition(":")
        found = await asyncio.get_running_loop().getaddrinfo(
            host.strip("[]"), port, type=socket.SOCK_STREAM
        )
        return {host_and_port(str(info[4][0]), int(port)) for info in found}

    def dial(self, address: str) -> grpc.aio.Channel:
        if not self._trusted:
            return grpc.aio.insecure_channel(address, _CHANNEL_OPTIONS)
        options = [*_CHANNEL_OPTIONS, ("grpc.ssl_target_name_override", TLS_NAME)]
        return grpc.aio.secure_channel(
            address, grpc.ssl_channel_credentials(self._trusted), options
        )


class Replica(Generic[Stub]):
    def __init__(self, address: str, channel: grpc.aio.Channel, stub: Stub) -> None:
        self.address = address
        self.channel = channel
        self.stub = stub

    def is_connected(self) -> bool:
        return self.channel.get_state(try_to_connect=True) == grpc.ChannelConnectivity.READY


class Replicas(Generic[Stub]):
    def __init__(
        self,
        service: str,
        targets: str,
        make_stub: Callable[[grpc.aio.Channel], Stub],
        dialer: Dialer,
    ) -> None:
        self.metadata = dialer.metadata
        self.by_address: dict[str, Replica[Stub]] = {}
        self.on_change: Callable[[], None] = lambda: None
        self.on_outage: Callable[[], None] = lambda: None
        self.service = service
        self._addresses: dict[str, set[str]] = {target: set() for target in split_list(targets)}
        self._make_stub = make_stub
        self._dialer = dialer
        self._calls = 0
        self._avoided: set[str] = set()

    @asynccontextmanager
    async def following(self) -> AsyncIterator[None]:
        async with running(self._follow_dns()):
            yield
        await asyncio.gather(*(replica.channel.close() for replica in self.by_address.values()))

    async def call(
        self,
        method: Callable[[Stub], "grpc.aio.UnaryUnaryMultiCallable[Request, Response]"],
        request: Request,
        seconds: float,
        key: str = "",
    ) -> Response:
        """Call the replica that `key` belongs to, or any; then others if it fails.

        So the call must be safe to make twice.
        """
        for replica in self._candidates(key)[:ATTEMPTS]:
            try:
                return await method(replica.stub)(request, timeout=seconds, metadata=self.metadata)
            except grpc.aio.AioRpcError as error:
                self._log_failure(error)
        raise self.report_outage("does not answer")

    async def search(
        self,
        method: Callable[[Stub], "grpc.aio.UnaryUnaryMultiCallable[Request, Response]"],
        request: Request,
        seconds: float,
        has_it: Callable[[Response], bool],
    ) -> Response | None:
        """Asks for what only some replicas may have. None if they all answer that they lack it.

        It asks one, and all the others if that one lacks it, fails or is slow.
        """

        async def ask(replica: Replica[Stub]) -> Response | None:
            try:
                return await method(replica.stub)(request, timeout=seconds, metadata=self.metadata)
            except grpc.aio.AioRpcError as error:
                self._log_failure(error)
                return None

        replicas = self._candidates("")
        calls = [asyncio.create_task(ask(replica)) for replica in replicas[:1]]
        try:
            if others := replicas[1:]:
                await asyncio.wait(calls, timeout=SEARCH_OTHERS_AFTER_SECONDS)
                if calls[0].done() and (answer := calls[0].result()) and has_it(answer):
                    return answer
                calls += [asyncio.create_task(ask(replica)) for replica in others]
            for call in asyncio.as_completed(calls):
                if (answer := await call) and has_it(answer):
                    return answer
        finally:
            for task in calls:
                task.cancel()
        if calls and all(task.result() for task in calls):
            return None
        raise self.report_outage("does not answer")

    def _log_failure(self, error: grpc.aio.AioRpcError) -> None:
        if error.code() != grpc.StatusCode.UNAVAILABLE:
            log.warning("call_failed", peer=self.service, cause=error.details())

    def report_outage(self, cause: str) -> Outage:
        self.on_outage()
        return Outage(f"the {self.service} service {cause}")

    def rank(self, address: str, key: str) -> tuple[bool, bytes]:
        """Rendezvous hashing: a key belongs to the replica that ranks highest for it."""
        affinity = hashlib.blake2b(f"{key} {address}".encode(), digest_size=8).digest()
        return address not in self._avoided, affinity

    async def any_ready(self, check: str = READINESS) -> bool:
        for replica in self._candidates("")[:ATTEMPTS]:
            if await self._is_ready(replica, check):
                return True
        return False

    async def keep_probing(self) -> None:
        """Avoid a replica that fails two probes in a row while another passes them."""
        suspects: set[str] = set()
        while True:
            await asyncio.sleep(PROBE_SECONDS)
            replicas = [one for one in self.by_address.values() if one.is_connected()]
            unready: set[str] = set()
            if len(replicas) > 1:
                ready = await asyncio.gather(*map(self._is_ready, replicas))
                if any(ready):
                    unready = {
                        one.address for one, ok in zip(replicas, ready, strict=True) if not ok
                    }
            avoided, suspects = unready & suspects, unready
            if avoided != self._avoided:
                log.warning("shunning", peer=self.service, addresses=sorted(avoided))
                self._avoided = avoided
                self.on_change()

    async def _is_ready(self, replica: Replica[Stub], check: str = READINESS) -> bool:
        health: Any = health_pb2_grpc.HealthStub(replica.channel)  # its stubs omit Check
        question = health_pb2.HealthCheckRequest(service=check)
        try:
            answer = await health.Check(question, timeout=PROBE_SECONDS, metadata=self.metadata)
        except grpc.aio.AioRpcError:
            return False
        return bool(answer.status == health_pb2.HealthCheckResponse.SERVING)

    def reachable(self) -> list[Replica[Stub]]:
        """Those that are connected or, if none is, all of them."""
        replicas = list(self.by_address.values())
        if len(replicas) < 2:
            return replicas
        return [replica for replica in replicas if replica.is_connected()] or replicas

    def _candidates(self, key: str) -> list[Replica[Stub]]:
        replicas = self.reachable()
        if len(replicas) < 2:
            return replicas
        self._calls += 1
        key = key or str(self._calls)
        return sorted(replicas, key=lambda one: self.rank(one.address, key), reverse=True)

    async def _follow_dns(self) -> None:
        while True:
            await asyncio.gather(*map(self._look_up, self._addresses))
            self._keep(set().union(*self._addresses.values()))
            connected = sum(replica.is_connected() for replica in self.by_address.values())
            REPLICAS_READY.labels(self.service).set(connected)
            await asyncio.sleep(LOOKUP_SECONDS if connected else LOOKUP_SECONDS_WHILE_ALONE)

    async def _look_up(self, target: str) -> None:
        try:
            self._addresses[target] = await self._dialer.look_up(target)
        except (OSError, UnicodeError) as error:
            # Keep the replicas that we know: they may well be running while DNS is down.
            log.debug("lookup_failed", target=target, cause=str(error))

    def _keep(self, addresses: Iterable[str]) -> None:
        before = self.by_address
        self.by_address = {
            address: before.get(address) or self._dial(address) for address in sorted(addresses)
        }
        if before.keys() != self.by_address.keys():
            log.info("replicas", peer=self.service, addresses=list(self.by_address))
            self.on_change()
        for address in sorted(before.keys() - self.by_address.keys()):
            spawn(before[address].channel.close(STOP_GRACE_SECONDS))

    def _dial(self, address: str) -> Replica[Stub]:
        channel = self._dialer.dial(address)
        return Replica(address, channel, self._make_stub(channel))
