"""What all the tables of one replica share."""

import itertools
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from tablee_proto.v1.session_pb2 import Downstream, HttpResponse
from tablee_runtime.errors import Outage
from tablee_session.live.calls import Call, Job
from tablee_session.live.scheduler import Scheduler
from tablee_session.output.watcher import Outgoing

Severity = Literal["debug", "info", "warning"]


class Policy(NamedTuple):
    """The operator's settings, with times in milliseconds."""

    ttl_ms: int
    paused_ttl_ms: int
    bot_delay_ms: int
    away_ms: int
    tables_per_address: int

    @property
    def longest_ttl_ms(self) -> int:
        return max(self.paused_ttl_ms, self.ttl_ms)


class Effects(Struct):
    """What the shell must do after one `Core.handle`."""

    # Make each call, and hand its job back with the result in a `CallsEnded`.
    calls: list[tuple[Job, Call[Any]]] = []
    # Write each message to its stream, if that is still open. All that it shows is stored already.
    messages: dict[int, Downstream] = {}
    # Answer each HTTP request. A response comes with the tag of its `HttpAsked`.
    responses: list[tuple[Any, HttpResponse]] = []
    log_lines: list[tuple[Severity, str, dict[str, object]]] = []
    faults: list[tuple[Exception, dict[str, object]]] = []
    # Call `handle` again by this time on the steady clock, even with no input.
    wake_at_ms: int | None = None


class Context:
    def __init__(self, policy: Policy, random_bytes: Callable[[int], bytes]) -> None:
        self.policy = policy
        self.random_bytes = random_bytes
        self.scheduler = Scheduler(self.fault)
        self.outgoing = Outgoing()
        self.effects = Effects()
        self._replica = random_bytes(8).hex()
        self._commits = itertools.count()

    def new_commit_id(self) -> str:
        """A unique id. A version would not do: it can come twice after a backup is restored."""
        return f"{self._replica}{next(self._commits):x}"

    def require_time(self, deadline_ms: int) -> None:
        if self.scheduler.now.steady_ms > deadline_ms:
            raise Outage("the request took too long")

    def log(self, severity: Severity, event: str, **fields: object) -> None:
        self.effects.log_lines.append((severity, event, fields))

    def fault(self, error: Exception, **fields: object) -> None:
        self.effects.faults.append((error, fields))
