"""A benchmarked table: a TV and its phones, which play one move for each slot they are given."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from tablee.bench import player
from tablee.bench.screen import Screen
from tablee.bench.settings import BenchSettings
from tablee.client import Closed, Json, Refused, Server, Unreachable
from tablee_runtime.settings import StartupError

_PAST_LIMITS = "Ask for fewer --tables, or start it with --shared-addresses or --no-rate-limits."


@dataclass
class Observed:
    """Seconds from each move to the TV, and the refusals by code."""

    latencies: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    rematches: int = 0


class BenchTable:
    def __init__(self, server: Server, seed: int, observed: Observed) -> None:
        self.screens: list[Screen] = []
        # When each move that is due, and not yet begun, was due.
        self.slots: deque[float] = deque()
        self._server = server
        self._chance = Random(seed)
        self._observed = observed
        self._phones: dict[int | None, Screen] = {}
        self._shown_at = 0.0
        self._playing: asyncio.Task[None] | None = None

    @property
    def round(self) -> int:
        return int(self._tv.view.get("round", 0))

    async def open(self, game: str, settings: BenchSettings) -> None:
        server = self._server
        try:
            host = await server.create(game, {"rounds": 30} if settings.from_round else {})
            self._tv = Screen(server, host.code, host.token, on_frame=self._hear_tv)
            for number in range(settings.players):
                guest = await server.join(host.code, f"Player {number + 1}")
                phone = Screen(server, host.code, guest.token, on_frame=self._count_error)
                self._phones[guest.seat] = phone
        except Refused as refusal:
            is_limit = refusal.code in ("rate_limited", "too_many_tables")
            remedy = f" {_PAST_LIMITS}" if is_limit else ""
            raise StartupError(f"The server refused a table: {refusal.message}.{remedy}") from None
        self.screens = [self._tv, *self._phones.values()]
        await self.connect()
        if not await self._show(self._tv.manage("start")):
            raise StartupError(f"The server did not start {game}: check --players.")
        if settings.from_round and "round" not in self._tv.view:
            raise StartupError(f"The view of {game} has no `round`: leave out --from-round.")

    async def connect(self) -> None:
        await asyncio.gather(*(screen.open() for screen in self.screens))

    def give_slot(self, due: float) -> None:
        """A move that finds the table busy waits, and its wait counts in its latency."""
        self.slots.append(due)
        if self._playing is None:
            self._playing = asyncio.create_task(self._use_slots())

    def is_busy(self) -> bool:
        return self._playing is not None

    def stop(self) -> None:
        if self._playing:
            self._playing.cancel()

    async def move(self) -> bool:
        """Play until every screen shows the move. False if it was refused."""
        if "result" in self._tv.view:
            self._observed.rematches += 1
            return await self._show(self._tv.manage("rematch"))
        seat = self._tv.view["waiting_for"][0]
        phone = self._phones[seat]
        return await self._show(phone.move(player.choose(phone.actions(seat), self._chance), seat))

    async def _use_slots(self) -> None:
        # The table was idle, so time this move from now: any delay so far is our own timer's.
        self.slots[0] = time.perf_counter()
        # A table that loses a socket stays busy, so the moves that it owes count as unfinished.
        with suppress(Closed, Unreachable):
            while self.slots:
                due = self.slots.popleft()
                if await self.move():
                    self._observed.latencies.append(self._shown_at - due)
            self._playing = None

    async def _show(self, asking: Awaitable[int]) -> bool:
        try:
            version = await asking
        except Refused:
            return False
        for screen in self.screens:
            if screen.version < version:
                await screen.reach(version)
        # Nobody can move while the final count waits for prices.
        await self._tv.until(lambda: self._tv.view.get("waiting_for") or "result" in self._tv.view)
        return True

    def _hear_tv(self, frame: Json) -> None:
        if frame["type"] in ("update", "snapshot"):
            self._shown_at = time.perf_counter()
        self._count_error(frame)

    def _count_error(self, frame: Json) -> None:
        if frame["type"] == "error":
            self._observed.errors[frame["code"]] += 1
