"""Real `redis-server` processes on loopback: one server, Sentinel and Cluster."""

import shutil
import signal
import subprocess
import tempfile
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Self

import psutil
import redis
from redis import RedisError
from redis.backoff import NoBackoff
from redis.crc import key_slot
from redis.retry import Retry

from tests.support.ports import HOST, quiet_port
from tests.support.processes import wait_until

# How long a primary is silent before it is replaced. Production waits longer.
DOWN_AFTER_MS = 1500
# Longer than a busy machine ever keeps a server from answering.
STEADY_MS = 60_000


def make_certificate(folder: Path) -> Path:
    """A self-signed certificate for loopback, with its key in the same file."""
    key, pem = folder / "key.pem", folder / "redis.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
    subject = ["-subj", "/CN=redis", "-addext", f"subjectAltName=IP:{HOST}"]
    subprocess.run(
        [*request.split(), *subject, "-keyout", key, "-out", pem], check=True, capture_output=True
    )
    pem.write_text(pem.read_text() + key.read_text())
    return pem


def store_settings(mode: str, hosts: "list[RedisServer]", **more: str | None) -> dict[str, str]:
    """The store's settings, by field name."""
    first = hosts[0]
    scheme = "rediss" if first.certificate else "redis"
    password = f":{first.password}@" if first.password else ""
    settings = {
        "redis": f"{scheme}://{password}" + ",".join(f"{HOST}:{it.port}" for it in hosts),
        "redis_mode": mode,
        "redis_ca_file": first.certificate,
        "redis_cert_file": first.certificate,
        **more,
    }
    return {name: str(value) for name, value in settings.items() if value}


class RedisServer:
    """One durable server. `kill()` is SIGKILL; `start()` brings it back with its port and data."""

    arguments: tuple[str, ...] = ()

    def __init__(
        self, *config: str, password: str | None = None, certificate: Path | None = None
    ) -> None:
        self.port = quiet_port()
        self.password = password
        self.certificate = certificate
        self.folder = Path(tempfile.mkdtemp(prefix="tablee-redis-"))
        self._process: subprocess.Popen[bytes] | None = None
        lines = [f"bind {HOST}", f"dir {self.folder}", "logfile log", *self._base_config()]
        if certificate:
            lines += ["port 0", f"tls-port {self.port}", "tls-replication yes", "tls-cluster yes"]
            lines += [f"tls-{kind}-file {certificate}" for kind in ("cert", "key", "ca-cert")]
        else:
            lines += [f"port {self.port}"]
        if password:
            lines += [f"requirepass {password}", f"masterauth {password}"]
        (self.folder / "redis.conf").write_text("\n".join([*lines, *config]) + "\n")
        tls = {"ssl": True, "ssl_ca_certs": certificate, "ssl_certfile": certificate}
        self.client = redis.Redis(
            HOST,
            self.port,
            password=password,
            protocol=2,
            socket_timeout=5,
            retry=Retry(NoBackoff(), 0),
            **(tls if certificate else {}),
        )

    def _base_config(self) -> list[str]:
        return ["appendonly yes", "appendfsync always", 'save ""', "repl-diskless-sync-delay 0"]

    @property
    def settings(self) -> dict[str, str]:
        return store_settings("single", [self])

    @property
    def url(self) -> str:
        return self.settings["redis"]

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def start(self) -> None:
        command = ["redis-server", str(self.folder / "redis.conf"), *self.arguments]
        self._process = subprocess.Popen(command)
        wait_until(
            lambda: not self.running or self.client.ping(), "Redis to start", despite=RedisError
        )
        assert self.running, (self.folder / "log").read_text()

    def kill(self) -> None:
        if self._process and self.running:
            # A child that is saving would outlive it, and write in its folder.
            children = psutil.Process(self._process.pid).children()
            self._process.kill()
            self._process.wait()
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.kill()
        self.client.connection_pool.disconnect()

    def freeze(self) -> None:
        self._process.send_signal(signal.SIGSTOP)

    def thaw(self) -> None:
        self._process.send_signal(signal.SIGCONT)

    def add_user(self, *rules: str) -> dict[str, str]:
        """Make the user `tablee` anew with these ACL rules, and give the settings to be it."""
        self.client.execute_command("ACL SETUSER", "tablee", "reset", "on", ">hunter2", *rules)
        scheme = self.url.partition(":")[0]
        url = f"{scheme}://tablee:hunter2@{HOST}:{self.port}"
        return store_settings("single", [self], redis=url)

    def confirms_writes(self, replicas: int) -> bool:
        """Whether it is a primary that so many replicas are following."""
        with self.client.pipeline(transaction=False) as pipeline:
            pipeline.set(probe := self._own_key(), "").delete(probe).wait(replicas, 100)
            return pipeline.execute()[-1] >= replicas

    def _own_key(self) -> str:
        return "probe"

    def primaries(self) -> "list[RedisServer]":
        return [self]

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        shutil.rmtree(self.folder, ignore_errors=True)


class Sentinel(RedisServer):
    arguments = ("--sentinel",)

    def _base_config(self) -> list[str]:
        return []


class ClusterNode(RedisServer):
    slots = range(0)

    def _base_config(self) -> list[str]:
        self.bus_port = quiet_port()
        return [
            *super()._base_config(),
            "cluster-enabled yes",
            f"cluster-port {self.bus_port}",
            f"cluster-node-timeout {DOWN_AFTER_MS}",
            "cluster-require-full-coverage no",
            "cluster-replica-validity-factor 0",
            "cluster-allow-replica-migration no",
            # A replica is listed only once it has received something.
            "repl-ping-replica-period 1",
        ]

    def _own_key(self) -> str:
        keys = (f"probe{number}" for number in range(1000))
        return next(key for key in keys if key_slot(key.encode()) in self.slots)


class Replicated:
    """Shards of a primary and two replicas."""

    shards: list[list[RedisServer]]

    def __init__(self, password: str | None = None, certificate: Path | None = None) -> None:
        self._security = {"password": password, "certificate": certificate}
        self._stack = ExitStack()

    def _build(self) -> None:
        raise NotImplementedError

    def _promote(self, replica: RedisServer) -> object:
        raise NotImplementedError

    def _agreed(self) -> bool:
        raise NotImplementedError

    def _set_down_after(self, milliseconds: int) -> None:
        raise NotImplementedError

    def hold_steady(self) -> Self:
        """Until `heal` is next called, a primary that is slow is not replaced."""
        self._set_down_after(STEADY_MS)
        return self

    def primary(
        self, shard: int = 0, replicas: int = 1, other_than: RedisServer | None = None
    ) -> RedisServer:
        """The server of a shard that takes and confirms writes, as soon as there is one."""

        def search() -> RedisServer | None:
            for server in self.shards[shard]:
                with suppress(RedisError):
                    if (
                        server.running
                        and server is not other_than
                        and server.confirms_writes(replicas)
                    ):
                        return server
            return None

        return wait_until(search, "a primary")

    def primaries(self) -> list[RedisServer]:
        return [self.primary(shard) for shard in range(len(self.shards))]

    def switch_over(self, shard: int = 0) -> None:
        """Promote a replica while the primary lives, and return once it confirms writes."""
        old = self.primary(shard)
        others = [server for server in self.shards[shard] if server is not old]
        wait_until(
            lambda: self._promote(others[0]), "the failover to be accepted", despite=RedisError
        )
        self.primary(shard, other_than=old)

    def heal(self) -> None:
        """Start what was killed, and wait until another failover could be survived."""
        for number, shard in enumerate(self.shards):
            for server in shard:
                if not server.running:
                    server.start()
            self.primary(number, replicas=2)
        self._set_down_after(DOWN_AFTER_MS)
        wait_until(self._agreed, "every server to know the others", despite=RedisError)

    def __enter__(self) -> Self:
        with self._stack:
            self._build()
            self.heal()
            self._stack = self._stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()


class RedisSentinel(Replicated):
    def _build(self) -> None:
        start = self._stack.enter_context
        first = start(RedisServer(**self._security))
        follow = f"replicaof {HOST} {first.port}"
        self.shards = [[first, *(start(RedisServer(follow, **self._security)) for _ in range(2))]]
        self.primary(replicas=2)
        config = [
            f"sentinel monitor tablee {HOST} {first.port} 2",
            f"sentinel down-after-milliseconds tablee {DOWN_AFTER_MS}",
            "sentinel failover-timeout tablee 3000",
            *([f"sentinel auth-pass tablee {first.password}"] if first.password else []),
        ]
        self.sentinels = [start(Sentinel(*config, **self._security)) for _ in range(3)]
        # They meet through announcements, which normally come only every two seconds.
        self._tell_sentinels("DEBUG", "publish-period", 100)
        wait_until(self._agreed, "the sentinels to meet", despite=RedisError)
        self._tell_sentinels("DEBUG", "publish-period", 2000)

    def _tell_sentinels(self, *command: object) -> None:
        for sentinel in self.sentinels:
            sentinel.client.execute_command("SENTINEL", *command)

    def _set_down_after(self, milliseconds: int) -> None:
        self._tell_sentinels("SET", "tablee", "down-after-milliseconds", milliseconds)

    def _promote(self, replica: RedisServer) -> object:
        """The sentinel makes its own choice."""
        return self.sentinels[-1].client.sentinel_failover("tablee")

    def _agreed(self) -> bool:
        port = self.primary().port
        for sentinel in self.sentinels:
            primary = sentinel.client.sentinel_master("tablee")
            replicas = sentinel.client.sentinel_slaves("tablee")
            seen = (primary["port"], primary["flags"], primary["num-other-sentinels"])
            if seen != (port, "master", 2) or [it["flags"] for it in replicas] != ["slave"] * 2:
                return False
        return True

    @property
    def settings(self) -> dict[str, str]:
        password = self._security["password"]
        return store_settings("sentinel", self.sentinels, redis_sentinel_password=password)


class RedisCluster(Replicated):
    def _build(self) -> None:
        start = self._stack.enter_context
        self.shards = [[start(ClusterNode(**self._security)) for _ in range(3)] for _ in range(3)]
        self.nodes = [node for shard in self.shards for node in shard]
        for number, shard in enumerate(self.shards):
            slots = range(16384 * number // 3, 16384 * (number + 1) // 3)
            shard[0].client.execute_command("CLUSTER SET-CONFIG-EPOCH", number + 1)
            shard[0].client.execute_command("CLUSTER ADDSLOTSRANGE", slots[0], slots[-1])
            for node in shard:
                node.slots = slots
        # On a busy machine, 72 TLS handshakes outlast a short timeout and start again for ever.
        self.hold_steady()
        wait_until(self._introduce, "nodes to meet", despite=RedisError)
        for primary, *replicas in self.shards:
            follow = ("CLUSTER REPLICATE", primary.client.execute_command("CLUSTER MYID"))
            for node in replicas:
                ask = partial(node.client.execute_command, *follow)
                wait_until(ask, "a replica", despite=RedisError)

    def _set_down_after(self, milliseconds: int) -> None:
        for node in self.nodes:
            node.client.config_set("cluster-node-timeout", milliseconds)

    def _introduce(self) -> bool:
        """True once all know each other."""
        strangers = [
            (node, other)
            for node in self.nodes
            for known in [node.client.cluster("NODES")]
            for other in self.nodes
            if "handshake" in known.get(f"{HOST}:{other.port}", {"flags": "handshake"})["flags"]
            and other is not node
        ]
        for node, other in strangers:
            node.client.execute_command("CLUSTER MEET", HOST, other.port, other.bus_port)
        return not strangers

    def _promote(self, replica: RedisServer) -> object:
        """`FORCE`, or else the primary would stop writing first."""
        return replica.client.execute_command("CLUSTER FAILOVER", "FORCE")

    def _agreed(self) -> bool:
        for node in self.nodes:
            ranges = node.client.execute_command("CLUSTER", "SLOTS")
            flags = [it["flags"] for it in node.client.cluster("NODES").values()]
            if [len(it) for it in ranges] != [5] * 3 or any("fail" in it for it in flags):
                return False
        return True

    @property
    def settings(self) -> dict[str, str]:
        return store_settings("cluster", [shard[0] for shard in self.shards])
