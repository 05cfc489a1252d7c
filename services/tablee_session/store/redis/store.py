"""The store on Redis. All of a table is in one hash, so it is written and expires as one."""

import json
import secrets
from collections.abc import Callable
from typing import Any

from tablee_runtime.tasks import spawn
from tablee_session.store.interface import Attendance, Commit, Stored, StoreError, TooManyTables
from tablee_session.store.redis import scripts
from tablee_session.store.redis.dialer import Dialer
from tablee_session.store.redis.hints import Hints
from tablee_session.store.redis.line import Line, Request
from tablee_session.store.redis.quorum import Quorum, Vouch
from tablee_session.store.redis.topology import Topology, first_answer
from tablee_session.store.redis.url import Address

PREFIX = b"tablee:{"


def key_of(code: str) -> bytes:
    return b"%s%s}" % (PREFIX, code.encode())


class RedisStore:
    def __init__(
        self, dialer: Dialer, topology: Topology, vouch: Vouch, replicas: int, max_tables: int
    ) -> None:
        self._dialer = dialer
        self._topology = topology
        self._vouch = vouch
        self._replicas = replicas
        self._max_tables = max_tables
        self._name = secrets.token_hex(6).encode()
        self._lines: dict[Address, Line] = {}
        self._listener: Callable[[str], None] = lambda code: None
        self._hints = Hints(dialer, topology, self._name, self._hint)
        self._follower = spawn(topology.follow(self._adapt))

    async def load(self, code: str) -> Stored | None:
        layout, commit_id, record = await self._read(scripts.LOAD, code)
        if layout is None:
            return None
        if int(layout) != scripts.LAYOUT:
            raise StoreError(
                f"Redis: the table has layout {int(layout)}, and this Tablée reads {scripts.LAYOUT}"
            )
        return Stored(commit_id.decode(), record)

    async def commit(self, commit: Commit) -> bool:
        key = key_of(commit.code)
        command = scripts.COMMIT.call(
            key,
            self._name,
            commit.parent_id or b"",
            commit.commit_id,
            commit.version,
            commit.record,
            commit.expires_at_ms,
            self._share_of_tables() if commit.parent_id is None else b"",
            commit.log_number,
            b"" if commit.dropped_log is None else commit.dropped_log,
            *(() if commit.log_entry is None else (commit.log_entry,)),
        )
        outcome: int = await self._line_of(key).call(Request(command, confirm=True))
        if outcome == scripts.FULL:
            raise TooManyTables
        return outcome == scripts.STORED

    async def read_log(self, code: str, log_number: int) -> list[bytes]:
        return list(await self._read(scripts.READ_LOG, code, log_number))

    async def attend(self, code: str, present: frozenset[str], lease_ms: int) -> Attendance | None:
        key = key_of(code)
        self._hints.follow(key)
        command = scripts.LEASE.call(key, self._name, lease_ms, json.dumps(sorted(present)))
        answer = await self._line_of(key).call(Request(command))
        if answer is None:
            self._hints.drop(key)
            return None
        commit_id, *others = answer
        elsewhere = frozenset(who for other in others for who in json.loads(other))
        return Attendance(commit_id.decode(), elsewhere)

    async def leave(self, code: str) -> None:
        key = key_of(code)
        self._hints.drop(key)
        await self._line_of(key).call(Request(scripts.LEASE.call(key, self._name)))

    def on_change(self, listener: Callable[[str], None]) -> None:
        self._listener = listener

    async def ping(self) -> None:
        """One primary is enough: a cluster's other tables go on while a shard fails over."""
        ping = Request((b"PING",), confirm=True)
        primaries = set(self._topology.layout.primaries)
        await first_answer(lambda primary: self._line_to(primary).call(ping), list(primaries))

    async def close(self) -> None:
        self._follower.cancel()
        await self._hints.close()
        for line in self._lines.values():
            await line.close()

    async def _read(self, script: scripts.Script, code: str, *arguments: int) -> Any:
        key = key_of(code)
        request = Request(script.call(key, *arguments), confirm=True, reads=key)
        return await self._line_of(key).call(request)

    def _share_of_tables(self) -> int:
        """Each primary counts its own tables."""
        return -(-self._max_tables // len(set(self._topology.layout.primaries)))

    def _line_of(self, key: bytes) -> Line:
        return self._line_to(self._topology.layout.primary_of(key))

    def _line_to(self, primary: Address) -> Line:
        if primary not in self._lines:
            topology = self._topology
            shards = list(dict.fromkeys(topology.layout.primaries))
            name = f"store_{shards.index(primary)}" if primary in shards[1:] else "store"
            quorum = Quorum(self._replicas, lambda: self._vouch(topology.layout, primary))
            connection = self._dialer.connection(primary)
            self._lines[primary] = Line(name, connection, quorum, topology.doubt)
        return self._lines[primary]

    def _adapt(self) -> None:
        for address in self._lines.keys() - self._topology.layout.primaries:
            spawn(self._lines.pop(address).close())
        self._hints.repair()

    def _hint(self, key: bytes) -> None:
        self._listener(key[len(PREFIX) : -1].decode())
