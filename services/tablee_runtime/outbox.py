"""The sending half of a stream whose messages are lists."""

import asyncio
from collections.abc import Awaitable, Callable, Sized
from typing import Generic, TypeVar
from weakref import WeakSet

from tablee_runtime.errors import Outage
from tablee_runtime.gathering import Gathering
from tablee_runtime.metrics import BATCH_SIZE, QUEUE_DEPTH, QUEUE_LIMIT

Item = TypeVar("Item")

# Room for every socket of a large gateway to be opened at once.
MAX_UNSENT = 100_000
MAX_MESSAGE_ITEMS = 512


class Outbox(Generic[Item]):
    def __init__(self, hop: str, gathering: Gathering | None = None) -> None:
        self._hop = hop
        self._gathering = gathering
        self._unsent: list[Item] = []
        self._weight = 0
        self._filled = asyncio.Event()
        self._overflowed = asyncio.Event()
        siblings = _outboxes.setdefault(hop, WeakSet())
        siblings.add(self)
        QUEUE_DEPTH.labels(hop).set_function(lambda: max(map(len, list(siblings)), default=0))
        QUEUE_LIMIT.labels(hop).set(MAX_UNSENT)

    def __len__(self) -> int:
        return self._weight

    def put(self, item: Item, weight: int = 1) -> None:
        """Queues an item. For an item that is a list, `weight` is its length."""
        if self._weight >= MAX_UNSENT:
            self._overflowed.set()
        elif not self._overflowed.is_set():
            self._unsent.append(item)
            self._weight += weight
            self._filled.set()

    async def overflow(self) -> None:
        """Raise once an item was dropped: the stream then has a gap, and must end."""
        await self._overflowed.wait()
        raise Outage(f"the {self._hop} stream is not being read")

    async def pump(self, write: Callable[[list[Item]], Awaitable[None]]) -> None:
        sizes = BATCH_SIZE.labels(self._hop)
        while True:
            await self._filled.wait()
            if self._gathering and len(self._unsent) < MAX_MESSAGE_ITEMS:
                await self._gathering.wait_for_beat()
            items, self._unsent = self._unsent[:MAX_MESSAGE_ITEMS], self._unsent[MAX_MESSAGE_ITEMS:]
            weight, self._weight = self._weight, len(self._unsent)
            if not self._unsent:
                self._filled.clear()
            sizes.observe(weight - self._weight)
            if self._gathering:
                self._gathering.count(len(items))
            await write(items)


_outboxes: dict[str, WeakSet[Sized]] = {}
