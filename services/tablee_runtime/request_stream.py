"""Requests and their answers, in turn, on a stream that stays open.

That costs about half the CPU of a gRPC call for each request.
"""

import asyncio
from collections.abc import Callable
from typing import Generic, TypeVar

import grpc

Request = TypeVar("Request")
Response = TypeVar("Response")


class RequestStream(Generic[Request, Response]):
    """The caller's end. It asks one thing at a time."""

    def __init__(self, begin: Callable[[], "grpc.aio.StreamStreamCall[Request, Response]"]) -> None:
        self._begin = begin
        self._call: grpc.aio.StreamStreamCall[Request, Response] | None = None

    async def ask(self, request: Request, seconds: float) -> Response:
        """Fails as a unary call would. The next request then opens a new stream."""
        if self._call is None or self._call.done():
            self._call = self._begin()
        call, code = self._call, grpc.StatusCode.UNAVAILABLE
        try:
            async with asyncio.timeout(seconds):
                await call.write(request)
                if (response := await call.read()) is not grpc.aio.EOF:
                    return response  # type: ignore[return-value]
        except TimeoutError:
            code = grpc.StatusCode.DEADLINE_EXCEEDED
        except asyncio.InvalidStateError:
            pass  # The stream had ended just before.
        except asyncio.CancelledError:
            # gRPC also raises this when its channel closes, so check whether we were cancelled.
            if (task := asyncio.current_task()) and task.cancelling():
                raise
        self._call = None
        call.cancel()
        raise grpc.aio.AioRpcError(code, grpc.aio.Metadata(), grpc.aio.Metadata(), code.name)
