"""One client's socket, and the answers that it is owed."""

import asyncio
import itertools
import time
from collections.abc import Callable

from aiohttp import web
from msgspec import Struct

from tablee_gateway.limits import ANSWER_MS
from tablee_gateway.metrics import REFUSALS
from tablee_gateway.socket_writer import text_frame, write_or_drop
from tablee_proto.frames import error_frame
from tablee_proto.refusal import Refused
from tablee_proto.v1.session_pb2 import TokenCheck
from tablee_runtime.clock import steady_ms
from tablee_runtime.tasks import spawn

_request_numbers = itertools.count(1)


class Unanswered(Struct, frozen=True, gc=False):
    number: int
    id: str
    frame: bytes
    deadline_ms: int
    started: float


class Client:
    __slots__ = (
        "_socket",
        "_transport",
        "address",
        "close_code",
        "code",
        "greeted_at",
        "is_admitted",
        "on_token_check",
        "silent_checks",
        "tokens",
        "unanswered",
    )

    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, address: str
    ) -> None:
        self.address = address
        self.code = ""
        self.tokens: list[str] = []
        self.unanswered: dict[int, Unanswered] = {}
        self.close_code = 0
        self.greeted_at = 0.0
        # Whether the doorman has let this socket in, and the callback that tells the doorman which
        # of the socket's tokens are valid.
        self.is_admitted = False
        self.on_token_check: Callable[[Client, TokenCheck], None] | None = None
        # How many of the heartbeat's checks have passed since the client last sent anything.
        self.silent_checks = 0
        self._socket = socket
        self._transport = transport

    def owe_answer(self, request_id: str, frame: bytes) -> Unanswered:
        number = next(_request_numbers)
        request = Unanswered(
            number, request_id, frame, steady_ms() + ANSWER_MS, time.perf_counter()
        )
        self.unanswered[number] = request
        return request

    def write(self, frames: bytes) -> None:
        if not (self.close_code or self._socket.closed):
            write_or_drop(self._transport, frames)

    def refuse(self, refusal: Refused, request_id: str | int | None = None) -> None:
        REFUSALS.labels(refusal.code).inc()
        self.write(text_frame(error_frame(refusal, request_id)))

    def drop(self) -> None:
        self._transport.abort()

    def close(self, code: int) -> None:
        if not self.close_code:
            self.close_code = code
            spawn(self._socket.close(code=code, drain=False))
