"""Batches calls, since a call costs far more than an item in it.

An item is sent at once if no call is in flight. Otherwise it goes with the others in the next.
"""

import asyncio
import time
from collections import deque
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
    """

    def __init__(
        self,
        hop: str,
        send: Callable[[list[Item]], Awaitable[Sequence[Result | Exception]]],
    ) -> None:
        self._hop = hop
        self._send = send
        self._waiting: deque[tuple[list[Item], asyncio.Future[Sequence[Result | Exception]]]]
        self._waiting = deque()
        self._items_waiting = 0
        self._sending = False
        self._sizes = BATCH_SIZE.labels(hop)
        self._seconds = HOP_SECONDS.labels(hop)
        QUEUE_DEPTH.labels(hop).set_function(lambda: self._items_waiting)
        QUEUE_LIMIT.labels(hop).set(MAX_WAITING)

    async def submit(self, item: Item) -> Result:
        [result] = await self.submit_all([item])
        if isinstance(result, Exception):
            raise result
        return result

    def submit_all(self, items: list[Item]) -> Awaitable[Sequence[Result | Exception]]:
        """The items stay together, in one list."""
        if self._items_waiting + len(items) > MAX_WAITING:
            raise Outage(f"too much is waiting for {self._hop}")
        results = asyncio.get_running_loop().create_future()
        self._waiting.append((items, results))
        self._items_waiting += len(items)
        if not self._sending:
            self._sending = True
            spawn(self._drain())
        return results

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch: list[Item] = []
                shares = []
                while self._waiting and len(batch) < MAX_BATCH:
                    items, future = self._waiting.popleft()
                    shares.append((slice(len(batch), len(batch) + len(items)), future))
                    batch += items
                self._items_waiting -= len(batch)
                results = await self._call(batch)
                for share, future in shares:
                    if not future.cancelled():
                        future.set_result(results[share])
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
