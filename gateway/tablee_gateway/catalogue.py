"""What the rules service says of its games, which the gateway passes on as it is."""

import asyncio

from tablee_gateway.limits import CATALOGUE_MS
from tablee_gateway.router import Router
from tablee_proto.v1.session_pb2 import HttpRequest, HttpResponse
from tablee_runtime.clock import steady_ms


class Catalogue:
    def __init__(self, router: Router, topic: HttpRequest) -> None:
        self._topic = topic
        self._router = router
        self._answer: asyncio.Task[HttpResponse] | None = None
        self._stale_at_ms = 0
        # The last answer that was given out.
        self.latest = b""

    def forget(self) -> None:
        """The next reader asks the rules service again."""
        self._answer, self.latest = None, b""

    async def read(self) -> bytes:
        """Readers share one request, and its answer for a while. A failure is not kept."""
        answer = self._answer
        has_failed = answer and answer.done() and answer.exception()
        if not answer or has_failed or steady_ms() >= self._stale_at_ms:
            asked = HttpRequest()
            asked.CopyFrom(self._topic)
            answer = self._answer = asyncio.create_task(self._router.ask(asked))
            self._stale_at_ms = steady_ms() + CATALOGUE_MS
        self.latest = (await asyncio.shield(answer)).body
        return self.latest
