"""The sending half of a stream whose messages are lists."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sized
from typing import Generic, TypeVar
from weakref import WeakSet

from tablee_runtime.errors import Outage
from tablee_runtime.metrics import BATCH_SIZE, QUEUE_DEPTH, QUEUE_LIMIT

Item = TypeVar("Item")

# Room for every socket of a large gateway to be opened at once.
MAX_UNSENT = 100_000
MAX_MESSAGE_ITEMS = 512
# Below this many items a second, CPU is plentiful and waiting would gather next to nothing.
BUSY_RATE = 150
RATE_SAMPLE_SECONDS = 0.25


class Outbox(Generic[Item]):
    """While busy, it lets `gather_seconds` pass between messages so that each carries more."""

    def __init__(self, hop: str, gather_seconds: float = 0) -> None:
        self._hop = hop
        self._gather_seconds = gather_seconds
        self._unsent: list[Item] = []
        self._filled = asyncio.Event()
        self._overflowed = asyncio.Event()
        self._busy = False
        self._sample_start = time.monotonic()
        self._sample_items = 0
        siblings = _outboxes.setdefault(hop, WeakSet())
        siblings.add(self)
        QUEUE_DEPTH.labels(hop).set_function(lambda: max(map(len, list(siblings)), default=0))
        QUEUE_LIMIT.labels(hop).set(MAX_UNSENT)

    def __len__(self) -> int:
        return len(self._unsent)

    def put(self, item: Item) -> None:
        if len(self._unsent) >= MAX_UNSENT:
            self._overflowed.set()
        elif not self._overflowed.is_set():
            self._unsent.append(item)
            self._filled.set()

    async def overflow(self) -> None:
        """Raise once an item was dropped: the stream then has a gap, and must end."""
        await self._overflowed.wait()
        raise Outage(f"the {self._hop} stream is not being read")

    async def pump(self, write: Callable[[list[Item]], Awaitable[None]]) -> None:
        sizes = BATCH_SIZE.labels(self._hop)
        while True:
            await self._filled.wait()
            items, self._unsent = self._unsent[:MAX_MESSAGE_ITEMS], self._unsent[MAX_MESSAGE_ITEMS:]
            if not self._unsent:
                self._filled.clear()
            sizes.observe(len(items))
            await write(items)
            if (
                self._gather_seconds
                and self._is_busy(len(items))
                and len(items) < MAX_MESSAGE_ITEMS
            ):
                await asyncio.sleep(self._gather_seconds)

    def _is_busy(self, sent: int) -> bool:
        self._sample_items += sent
        elapsed = time.monotonic() - self._sample_start
        if elapsed >= RATE_SAMPLE_SECONDS:
            self._busy = self._sample_items / elapsed >= BUSY_RATE
            self._sample_start += elapsed
            self._sample_items = 0
        return self._busy


_outboxes: dict[str, WeakSet[Sized]] = {}
