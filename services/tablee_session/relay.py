"""One gateway's stream: its sockets come, ask and go."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable

from tablee_proto.frames import error_frame
from tablee_proto.refusal import Code, Refused
from tablee_proto.v1.session_pb2 import Delivery, Downstream, Opened, Request, Upstream
from tablee_runtime.clock import now_ms
from tablee_runtime.errors import Outage, parse
from tablee_runtime.logs import log, report_fault
from tablee_runtime.outbox import Outbox
from tablee_runtime.tasks import race
from tablee_session import commands, frames, requests
from tablee_session.audience import Watcher
from tablee_session.draft import Draft
from tablee_session.rooms import Rooms
from tablee_session.tokens import holder_id
from tablee_session.workload import Workload


class Relay:
    def __init__(self, rooms: Rooms, workload: Workload) -> None:
        self._rooms = rooms
        self._workload = workload
        self._opened_ms = now_ms()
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
        if stopping.is_set():
            await self._workload.drain()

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
        self._rooms.open(opened.code).enter(watcher, self._opened_ms)

    def _close(self, socket: int) -> None:
        code, watcher = self._sockets.pop(socket)
        self._rooms.open(code).exit(watcher)

    def _accept(self, socket: int, request: Request) -> None:
        code, watcher = self._sockets[socket]
        try:
            self._workload.start(self._answer, code, watcher, request)
        except Outage as overload:
            watcher.send(error_frame(overload, request.id), answers=request.number)

    async def _answer(self, code: str, watcher: Watcher, request: Request) -> None:
        try:
            answer = await self._carry_out(code, watcher, request)
        except Refused as refusal:
            log.debug("refused", table=code, id=request.id, code=refusal.code)
            answer = error_frame(refusal, request.id)
        except Exception as error:
            report_fault(error, table=code, id=request.id)
            answer = error_frame(Outage("the server failed"), request.id)
        watcher.send(answer, answers=request.number)

    async def _carry_out(self, code: str, watcher: Watcher, request: Request) -> bytes:
        frame = parse(requests.FRAME, request.frame)
        if not watcher.holders:
            # Before the room's queue, so that spectators cannot keep a player waiting.
            raise Refused(Code.FORBIDDEN, "this socket has no token")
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
