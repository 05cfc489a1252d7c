"""One gateway's stream: its sockets come, ask and go."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable

from tablee_proto.frames import error_frame
from tablee_proto.refusal import Code, Refused
from tablee_proto.v1.session_pb2 import Delivery, Downstream, Opened, Request, Upstream
from tablee_runtime.errors import Outage, parse
from tablee_runtime.logs import log, report_fault
from tablee_runtime.metrics import QUEUE_DEPTH, QUEUE_LIMIT
from tablee_runtime.outbox import Outbox
from tablee_runtime.tasks import race, spawn
from tablee_session import commands, frames, requests
from tablee_session.audience import Watcher
from tablee_session.draft import Draft
from tablee_session.limits import MAX_REQUESTS_IN_FLIGHT
from tablee_session.rooms import Rooms
from tablee_session.tokens import holder_id

DRAIN_SECONDS = 2

_in_flight: set[asyncio.Task[object]] = set()
QUEUE_DEPTH.labels("tables").set_function(lambda: len(_in_flight))
QUEUE_LIMIT.labels("tables").set(MAX_REQUESTS_IN_FLIGHT)


class Relay:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._outbox = Outbox[Delivery]("downstream")
        self._sockets: dict[int, tuple[str, Watcher]] = {}

    async def run(
        self,
        incoming: AsyncIterator[Upstream],
        write: Callable[[Downstream], Awaitable[None]],
        stopping: asyncio.Event,
    ) -> None:
        try:
            await write(Downstream())
            await race(
                self._read_until(stopping, incoming),
                self._outbox.pump(lambda items: write(Downstream(items=items))),
                self._outbox.overflow(),
            )
        finally:
            for socket in list(self._sockets):
                self._close(socket)

    async def _read_until(self, stopping: asyncio.Event, incoming: AsyncIterator[Upstream]) -> None:
        await race(self._read(incoming), stopping.wait())
        # What is left unanswered, the gateway asks again of another replica.
        if stopping.is_set() and _in_flight:
            await asyncio.wait(_in_flight, timeout=DRAIN_SECONDS)

    async def _read(self, incoming: AsyncIterator[Upstream]) -> None:
        async for message in incoming:
            for item in message.items:
                match item.WhichOneof("event"):
                    case "request":
                        self._accept(item.socket, item.request)
                    case "opened":
                        self._open(item.socket, item.opened)
                    case "closed":
                        self._close(item.socket)

    def _open(self, socket: int, opened: Opened) -> None:
        watcher = Watcher(self._outbox, socket, dict.fromkeys(map(holder_id, opened.tokens)))
        self._sockets[socket] = (opened.code, watcher)
        self._rooms.open(opened.code).enter(watcher)

    def _close(self, socket: int) -> None:
        code, watcher = self._sockets.pop(socket)
        self._rooms.open(code).exit(watcher)

    def _accept(self, socket: int, request: Request) -> None:
        task = spawn(self._answer(*self._sockets[socket], request))
        _in_flight.add(task)
        task.add_done_callback(_in_flight.discard)

    async def _answer(self, code: str, watcher: Watcher, request: Request) -> None:
        try:
            answer = await self._carry_out(code, watcher, request)
        except Exception as error:
            request_id = requests.IDENTIFIED.decode(request.frame).id
            if isinstance(error, Refused):
                log.debug("refused", table=code, id=request_id, code=error.code)
                answer = error_frame(error, request_id)
            else:
                report_fault(error, table=code, id=request_id)
                answer = error_frame(Refused(Code.UNAVAILABLE, "the server failed"), request_id)
        watcher.send(answer, answers=request.number)

    async def _carry_out(self, code: str, watcher: Watcher, request: Request) -> bytes:
        if len(_in_flight) > MAX_REQUESTS_IN_FLIGHT:
            raise Outage("the server is overloaded")
        frame = parse(requests.FRAME, request.frame)
        room = self._rooms.open(code)
        version = 0

        async def edit(draft: Draft) -> bool:
            nonlocal version
            version = await commands.obey(draft, frame, watcher.holders, room.presence)
            return version == draft.table.version

        await room.change(edit, request.deadline_ms)
        if isinstance(frame, requests.TableFrame):
            room.tend_soon()
        log.debug("acknowledged", table=code, id=frame.id, version=version)
        return frames.ack(frame.id, version)
