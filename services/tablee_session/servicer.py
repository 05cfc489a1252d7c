"""The session service's gRPC face."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

import grpc

from tablee_proto.refusal import Refused
from tablee_proto.v1.session_pb2 import Answer, Downstream, Question, Upstream
from tablee_proto.v1.session_pb2_grpc import SessionServicer
from tablee_runtime.errors import Outage
from tablee_runtime.logs import report_fault
from tablee_session.context import Context
from tablee_session.questions import Questions
from tablee_session.relay import Relay
from tablee_session.rooms import Rooms
from tablee_session.workload import Workload


class Servicer(SessionServicer):
    def __init__(self, context: Context, rooms: Rooms) -> None:
        self.stopping = asyncio.Event()
        self._rooms = rooms
        self._workload = Workload()
        self._questions = Questions(context, rooms)

    async def Relay(  # type: ignore[override]  # the stubs know only handlers that yield
        self,
        request_iterator: AsyncIterator[Upstream],
        context: grpc.aio.ServicerContext[Upstream, Downstream],
    ) -> None:
        # However the stream ends, the gateway opens its sockets again.
        with suppress(Outage, grpc.aio.BaseError):
            await Relay(self._rooms, self._workload).run(
                request_iterator, context.write, self.stopping
            )

    async def Ask(self, request: Question, context: object) -> Answer:
        try:
            # A caller that hangs up must not cancel a change between its commit and its update.
            return await asyncio.shield(self._workload.start(self._answer, request))
        except Outage as overload:
            return Answer(refusal=overload.to_proto())

    async def _answer(self, question: Question) -> Answer:
        try:
            return Answer(body=await self._questions.answer(question))
        except Refused as refusal:
            return Answer(refusal=refusal.to_proto())
        except Exception as error:
            report_fault(error, table=question.code)
            return Answer(refusal=Outage("the server failed").to_proto())
