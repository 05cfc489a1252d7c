"""A call costs far more than an item in it: send at once if the line is free, else gather."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from tablee_runtime.errors import Outage
from tablee_runtime.metrics import BATCH_SIZE, HOP_SECONDS, QUEUE_DEPTH, QUEUE_LIMIT
from tablee_runtime.tasks import spawn

Item = TypeVar("Item")
Result = TypeVar("Result")

# Keeps one batch from holding the next hop's event loop for more than tens of milliseconds.
MAX_BATCH = 256
# About a second of work: any more would only miss its deadline.
MAX_WAITING = 5_000


class Batcher(Generic[Item, Result]):
    """Turns single calls into calls on lists, one list at a time.

    `send` answers in order. An exception among its results fails that item alone.
    Where nobody is in a hurry, `rest_seconds` between calls makes the lists longer.
    """

    def __init__(
        self,
        hop: str,
        send: Callable[[list[Item]], Awaitable[Sequence[Result | Exception]]],
        rest_seconds: float = 0,
    ) -> None:
        self._hop = hop
        self._send = send
        self._rest_seconds = rest_seconds
        self._waiting: list[tuple[Item, asyncio.Future[Result]]] = []
        self._sending = False
        self._sizes = BATCH_SIZE.labels(hop)
        self._seconds = HOP_SECONDS.labels(hop)
        QUEUE_DEPTH.labels(hop).set_function(lambda: len(self._waiting))
        QUEUE_LIMIT.labels(hop).set(MAX_WAITING)

    async def submit(self, item: Item) -> Result:
        if len(self._waiting) >= MAX_WAITING:
            raise Outage(f"too much is waiting for {self._hop}")
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, future))
        if not self._sending:
            self._sending = True
            spawn(self._drain())
        return await future

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
                results = await self._call([item for item, _ in batch])
                for (_, future), result in zip(batch, results, strict=True):
                    if future.cancelled():
                        continue
                    if isinstance(result, Exception):
                        future.set_exception(result)
                    else:
                        future.set_result(result)
                if self._rest_seconds and len(self._waiting) < MAX_BATCH:
                    await asyncio.sleep(self._rest_seconds)
        finally:
            self._sending = False

    async def _call(self, items: list[Item]) -> Sequence[Result | Exception]:
        self._sizes.observe(len(items))
        started = time.perf_counter()
        try:
            return await self._send(items)
        except Exception as error:
            return [error] * len(items)
        finally:
            self._seconds.observe(time.perf_counter() - started)
