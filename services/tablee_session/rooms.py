"""The tables that this replica has open. A room lasts while someone watches it or asks of it."""

import asyncio
from collections import Counter
from contextlib import suppress

from tablee_session.context import Context
from tablee_session.metrics import PLAYERS, ROOMS, SOCKETS, TABLES
from tablee_session.room import Room

CENSUS_SECONDS = 2
EMPTYING_SECONDS = 1


class Rooms:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._by_code: dict[str, Room] = {}
        self._emptied = asyncio.Event()
        ROOMS.set_function(lambda: len(self._by_code))

    def open(self, code: str) -> Room:
        """The caller must use the room before its next `await`."""
        if code not in self._by_code:
            self._by_code[code] = Room(code, self._context, lambda: self._close(code))
        return self._by_code[code]

    def hear_of_change(self, code: str) -> None:
        if room := self._by_code.get(code):
            room.hear_of_change()

    async def wait_until_empty(self) -> None:
        """Give rooms a moment to hand back their leases."""
        if self._by_code:
            self._emptied.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._emptied.wait(), EMPTYING_SECONDS)

    async def keep_census(self) -> None:
        kinds: set[tuple[str, str]] = set()
        while True:
            tables, players, sockets = (Counter[tuple[str, str]]() for _ in range(3))
            for room in self._by_code.values():
                if room.ledger.revision and room.audience.watchers:
                    table = room.ledger.revision.table
                    kind = (table.setup.game, table.status.value)
                    tables[kind] += 1
                    players[kind] += len(room.audience.seats())
                    sockets[kind] += len(room.audience.watchers)
            kinds |= tables.keys()
            for kind in kinds:
                for gauge, counts in ((TABLES, tables), (PLAYERS, players), (SOCKETS, sockets)):
                    gauge.labels(*kind).set(counts[kind])
            await asyncio.sleep(CENSUS_SECONDS)

    def _close(self, code: str) -> None:
        del self._by_code[code]
        if not self._by_code:
            self._emptied.set()
