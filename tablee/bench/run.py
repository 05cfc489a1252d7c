"""One run: seat the tables, warm up, measure."""

import asyncio
import gc
import itertools
import time
from collections.abc import Awaitable, Callable

import aiohttp
from rich.progress import Progress

from tablee.bench.figures import Figures, percentiles_ms
from tablee.bench.screen import NO_RETRIES
from tablee.bench.settings import BenchSettings
from tablee.bench.stack import Stack, stolen_seconds
from tablee.bench.table import BenchTable, Observed
from tablee.client import Server
from tablee_runtime.tasks import running

TABLES_OPENED_AT_ONCE = 8
TABLES_HURRIED_AT_ONCE = 64
SAMPLES = 10
# How long the last moves may take before they count as unfinished.
LAST_MOVES_SECONDS = 5


class Run:
    def __init__(
        self, settings: BenchSettings, stack: Stack, http: aiohttp.ClientSession, progress: Progress
    ) -> None:
        self._settings = settings
        self._stack = stack
        self._progress = progress
        self._observed = Observed()
        self._servers = [Server(url, patience=NO_RETRIES, http=http) for url in stack.urls]
        servers = itertools.cycle(self._servers)
        self._tables = [
            BenchTable(next(servers), n, self._observed) for n in range(settings.tables)
        ]

    async def measure(self) -> Figures:
        settings = self._settings
        game = settings.game or await self._first_game()
        empty = sum(self._stack.resident_bytes().values())
        await self._for_each("Seating", lambda one: one.open(game, settings), TABLES_OPENED_AT_ONCE)
        if settings.from_round:
            await self._for_each("Playing ahead", self._play_ahead, TABLES_HURRIED_AT_ONCE)
        # A collection stalls the generator for up to 200 ms, which would be blamed on the server.
        # Play leaves no cycles behind, so memory does not grow without one.
        gc.disable()
        figures = await self._play(empty)
        gc.enable()
        if settings.idle and self._stack.processes:
            before = sum(self._stack.cpu_seconds().values())
            await self._pass_time("Idling", settings.idle)
            used = sum(self._stack.cpu_seconds().values()) - before
            figures.idle_cpu_percent = round(100 * used / settings.idle, 1)
        if settings.reconnect:
            await self._close_all()
            started = time.perf_counter()
            await self._for_each("Reconnecting", BenchTable.connect, settings.tables)
            figures.reconnect_seconds = round(time.perf_counter() - started, 1)
        await self._close_all()
        return figures

    async def _first_game(self) -> str:
        listed = await self._servers[0].request("GET", "/api/games")
        return str(listed["games"][0]["game"])

    async def _play(self, empty_bytes: float) -> Figures:
        settings, observed = self._settings, self._observed
        async with running(self._deal_slots()):
            await self._pass_time("Warming up", settings.warmup)
            observed.rematches = 0
            observed.latencies.clear()
            before = self._counters()
            resident = await self._pass_time("Measuring", settings.seconds)
            used = {name: value - before[name] for name, value in self._counters().items()}
            moves = len(observed.latencies)
        await self._finish_moves()
        per_move = 1 / max(moves, 1)
        figures = Figures(
            tables=settings.tables,
            moves=moves,
            moves_per_second=round(moves / used["wall"], 1),
            latency_ms=percentiles_ms(observed.latencies),
            errors=dict(+observed.errors),
            rematches=observed.rematches,
            bytes_per_move_and_socket=round(used["bytes"] * per_move / (settings.players + 1)),
            generator_cpu_percent=round(100 * used["generator"] / used["wall"]),
            stolen_cpu_percent=round(100 * used["stolen"] / used["wall"]),
        )
        if self._stack.processes:
            cpu = {name: round(used[name] * 1e6 * per_move) for name in self._stack.processes}
            figures.cpu_us_per_move = {"total": sum(cpu.values()), **cpu}
            figures.kb_per_table = round((resident[-1] - empty_bytes) / 1024 / settings.tables)
            figures.resident_mb = [round(size / 2**20) for size in resident]
        return figures

    async def _deal_slots(self) -> None:
        """Schedules moves evenly over all the tables, however slowly the server answers."""
        spacing = 1 / (self._settings.tables * self._settings.rate)
        start = time.perf_counter()
        for slot, table in enumerate(itertools.cycle(self._tables)):
            due = start + slot * spacing
            if (wait := due - time.perf_counter()) > 0:
                await asyncio.sleep(max(wait, 0.001))
            table.give_slot(due)

    async def _finish_moves(self) -> None:
        give_up = time.monotonic() + LAST_MOVES_SECONDS
        while time.monotonic() < give_up and any(table.is_busy() for table in self._tables):
            await asyncio.sleep(0.1)
        for table in self._tables:
            self._observed.errors["unfinished"] += len(table.slots) + table.is_busy()
            self._observed.errors["closed"] += sum(not screen.connected for screen in table.screens)
            table.stop()

    async def _play_ahead(self, table: BenchTable) -> None:
        while table.round < (self._settings.from_round or 0):
            await table.move()

    def _counters(self) -> dict[str, float]:
        screens = (screen for table in self._tables for screen in table.screens)
        return {
            "wall": time.perf_counter(),
            "generator": time.process_time(),
            "stolen": stolen_seconds(),
            "bytes": sum(screen.bytes_received for screen in screens),
            **self._stack.cpu_seconds(),
        }

    async def _pass_time(self, title: str, seconds: float) -> list[float]:
        """Returns the server's memory along the way."""
        resident = []
        bar = self._progress.add_task(title, total=SAMPLES)
        for _ in range(SAMPLES):
            await asyncio.sleep(seconds / SAMPLES)
            resident.append(sum(self._stack.resident_bytes().values()))
            self._progress.update(bar, advance=1, refresh=True)
        return resident

    async def _for_each(
        self, title: str, work: Callable[[BenchTable], Awaitable[None]], at_once: int
    ) -> None:
        bar = self._progress.add_task(title, total=len(self._tables))
        waiting = enumerate(self._tables)
        refresh_every = len(self._tables) // SAMPLES + 1

        async def worker() -> None:
            for number, table in waiting:
                await work(table)
                self._progress.update(bar, advance=1, refresh=number % refresh_every == 0)

        await asyncio.gather(*(worker() for _ in range(at_once)))

    async def _close_all(self) -> None:
        await asyncio.gather(*(one.close() for table in self._tables for one in table.screens))
