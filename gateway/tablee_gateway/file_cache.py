"""The files that were asked for last, as many as fit. They never change, so none goes stale."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, NamedTuple, TypeVar

Key = TypeVar("Key", bound=Hashable)

# What a file takes beside its content, so that empty ones are not free.
_OVERHEAD_BYTES = 512


class File(NamedTuple):
    body: bytes
    # Empty if compressing it saves nothing.
    gzipped: bytes = b""

    @property
    def size(self) -> int:
        return len(self.body) + len(self.gzipped) + _OVERHEAD_BYTES


class FileCache(Generic[Key]):
    def __init__(self, fetch: Callable[[Key], Awaitable[File | None]], most_bytes: int) -> None:
        self._fetch = fetch
        self._room = most_bytes
        self._kept: OrderedDict[Key, File] = OrderedDict()
        self._coming: dict[Key, asyncio.Task[File | None]] = {}

    def __contains__(self, key: Key) -> bool:
        """Whether reading it would start no request."""
        return key in self._kept or key in self._coming

    async def read(self, key: Key) -> File | None:
        """Readers share one request. Neither a failure nor a file's absence is kept."""
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        if key not in self._coming:
            self._coming[key] = asyncio.create_task(self._fetch_and_keep(key))
        return await asyncio.shield(self._coming[key])

    def forget(self, key: Key) -> None:
        if key in self._kept:
            self._room += self._kept.pop(key).size

    async def _fetch_and_keep(self, key: Key) -> File | None:
        try:
            file = await self._fetch(key)
        finally:
            del self._coming[key]
        if file is not None:
            self._kept[key] = file
            self._room -= file.size
            while self._room < 0:
                self.forget(next(iter(self._kept)))
        return file
