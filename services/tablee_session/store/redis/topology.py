"""Which Redis server is the primary for a key."""

import asyncio
from bisect import bisect_right
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import chain
from typing import TypeVar

from msgspec import Struct
from redis import ResponseError
from redis.crc import key_slot

from tablee_session.store.redis.dialer import LINK_ERRORS, RedisDialer
from tablee_session.store.redis.url import Address

T = TypeVar("T")

# The pause between two searches, which is also the time before a second source is asked.
SEARCH_SECONDS = 0.2


class SlotMap(Struct, frozen=True):
    # Each range of hash slots, in order: its first slot, and its primary.
    first_slots: list[int]
    primaries: list[Address]
    # Other servers that could say what the map has become.
    informants: frozenset[Address] = frozenset()

    def primary_of(self, key: bytes) -> Address:
        if len(self.primaries) == 1:
            return self.primaries[0]
        return self.primaries[bisect_right(self.first_slots, key_slot(key)) - 1]


Survey = Callable[[Address], Awaitable[SlotMap]]


async def survey_single(server: Address) -> SlotMap:
    return SlotMap([0], [server])


async def survey_sentinel(dialer: RedisDialer, name: str, sentinel: Address) -> SlotMap:
    found = await dialer.ask(sentinel, "SENTINEL", "GET-MASTER-ADDR-BY-NAME", name)
    if found is None:
        raise ResponseError(f"the sentinel knows no primary named {name!r}")
    host, port = found
    return SlotMap([0], [Address(host.decode(), int(port))])


async def survey_cluster(dialer: RedisDialer, node: Address) -> SlotMap:
    ranges = {
        # A server without a host is reached by the same one as the node that answers.
        first: [Address(host.decode() if host else node.host, port) for host, port, *_ in servers]
        for first, _last, *servers in sorted(await dialer.ask(node, "CLUSTER", "SLOTS"))
    }
    if not ranges:
        raise ResponseError("the cluster has no slots assigned")
    primaries = [servers[0] for servers in ranges.values()]
    return SlotMap(list(ranges), primaries, frozenset(chain(*ranges.values())))


async def first_answer(ask: Callable[[Address], Awaitable[T]], sources: list[Address]) -> T:
    """Ask the sources in turn, without waiting for a silent one to time out."""
    asked: list[asyncio.Future[T]] = []
    try:
        while True:
            if len(asked) < len(sources):
                asked.append(asyncio.ensure_future(ask(sources[len(asked)])))
            pending = [task for task in asked if not task.done()]
            if not pending:
                return asked[0].result()
            await asyncio.wait(pending, timeout=SEARCH_SECONDS, return_when="FIRST_COMPLETED")
            for task in asked:
                if task.done() and task.exception() is None:
                    return task.result()
    finally:
        for task in asked:
            task.cancel()


class Topology:
    """The last known slot map. Whoever meets an error calls `doubt`, and it is looked up again."""

    def __init__(self, survey: Survey, seeds: list[Address], slots: SlotMap) -> None:
        self.slots = slots
        self._survey = survey
        self._seeds = seeds
        self._doubted = asyncio.Event()

    def doubt(self) -> None:
        self._doubted.set()

    async def follow(self, on_search: Callable[[], None]) -> None:
        searches = 0
        while True:
            await self._doubted.wait()
            self._doubted.clear()
            # Start with a different source each time, since one that is cut off has an old map.
            sources = sorted({*self._seeds, *self.slots.informants})
            searches += 1
            first = searches % len(sources)
            with suppress(*LINK_ERRORS):
                self.slots = await first_answer(self._survey, sources[first:] + sources[:first])
            on_search()
            await asyncio.sleep(SEARCH_SECONDS)
