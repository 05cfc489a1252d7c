"""Measures the screens for docs/benchmarks.md: `.venv/bin/python -m scripts.measure_screens`."""

import asyncio
import tempfile
from pathlib import Path
from statistics import quantiles

from playwright.async_api import Browser, Page

from tests.browser.room import Room, open_chromium
from tests.browser.weight import first_load
from tests.support.party import Party
from tests.support.processes import Server

GAMES = ("franchises", "payday")
THROTTLE = 4
WATCHED_SECONDS = 40
FRAME_GAPS = """(seconds) => new Promise((resolve) => {
  const times = [];
  requestAnimationFrame(function count(time) {
    times.push(time);
    if (time - times[0] < seconds * 1000) requestAnimationFrame(count);
    else resolve(times.slice(1).map((time, index) => time - times[index]));
  });
})"""


async def table_of_bots(room: Room, game: str, **options: int) -> Party:
    party = await room.party(game, names=(), start=False, **options)
    for _ in range(6):
        await party.accepted(party.tv.order("add_bot", level="easy"))
    return party


async def weigh(room: Room, game: str) -> None:
    transfers = await first_load(room, game)
    print(f"{game}: first load {sum(transfers.values()) / 1000:.0f} KB in {len(transfers)} files")


async def count_frames(room: Room, game: str) -> None:
    party = await table_of_bots(room, game)
    tv = await room.tv(party, hurried=False)
    devtools = await tv.context.new_cdp_session(tv)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    await party.accepted(party.tv.order("start"))
    await tv.locator(".stage").wait_for()
    gaps = await tv.evaluate(FRAME_GAPS, WATCHED_SECONDS)
    print(
        f"{game}: {1000 * len(gaps) / sum(gaps):.0f} frames a second at {THROTTLE}× throttle,"
        f" 95 % of frames within {quantiles(gaps, n=20)[-1]:.0f} ms"
    )


async def memory(tv: Page) -> str:
    devtools = await tv.context.new_cdp_session(tv)
    await devtools.send("Performance.enable")
    await devtools.send("HeapProfiler.collectGarbage")
    report = await devtools.send("Performance.getMetrics")
    metrics = {metric["name"]: metric["value"] for metric in report["metrics"]}
    return (
        f"heap {metrics['JSHeapUsedSize'] / 1e6:.1f} MB, {metrics['Nodes']:.0f} nodes,"
        f" {metrics['JSEventListeners']:.0f} listeners"
    )


async def follow_memory(room: Room, game: str) -> None:
    """Measures a TV's memory, beside a fresh TV's, to tell new shops from a leak."""
    party = await table_of_bots(room, game, rounds=30)
    tv = await room.tv(party, hurried=False, stored={"pace": 8})
    await party.accepted(party.tv.order("start"))
    for checkpoint in (5, 15, 30):
        while party.tv.view["round"] < checkpoint:
            await party.tv.reach(party.tv.version + 1)
        await party.accepted(party.tv.order("pause"))
        fresh = await room.tv(party, hurried=False)
        await tv.locator(".status", has_text="Paused").wait_for()
        print(f"{game}, round {checkpoint}: {await memory(tv)}; just opened: {await memory(fresh)}")
        await fresh.close()
        await party.accepted(party.tv.order("resume"))


async def measure(chromium: Browser, folder: Path) -> None:
    with Server(folder, bot_delay=None) as server:
        for measurement in (weigh, count_frames):
            for game in GAMES:
                async with Room(chromium, server) as room:
                    await measurement(room, game)
    with Server(folder, bot_delay=0.1) as server:
        async with Room(chromium, server) as room:
            await follow_memory(room, "franchises")


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with open_chromium() as chromium:
            await measure(chromium, Path(folder))


if __name__ == "__main__":
    asyncio.run(main())
