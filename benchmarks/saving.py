"""Times `tablee dev` from a save until the TV and every phone have drawn the replayed game.

python -m benchmarks.saving
"""

import asyncio
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.async_api import Page, async_playwright

from tablee.dev.source import locate
from tablee.supervisor import LOOPBACK, free_ports

SAVES = 5
# An author's pause between two saves, in which the spare worker starts.
PAUSE_SECONDS = 2
# The files to save, each with the line that a save adds.
FILES = {
    "__init__.py": "# {}\n",
    "words/en.toml": 'saved_{} = "Saved"\n',
    "screens/main.js": "// {}\n",
}
# Each game, with its seats and options. Bots play it to the end, and the last move is taken back.
GAMES = [
    ("examples/busy_bee", 2, ""),
    ("franchises", 4, ""),
    ("payday", 6, "months=12"),
]
_NOTE_SNAPSHOTS = """window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (data.includes('"snapshot"')) requestAnimationFrame(() => (window.hasRedrawn = true));
    });
  }
}"""
_FORGET = "() => { for (const screen of Array.from(frames)) screen.hasRedrawn = false }"
_HAVE_REDRAWN = """() => Array.from(frames).every(({ hasRedrawn, document }) => hasRedrawn
  && document.querySelector("#app header") && !document.querySelector("[aria-busy=true]"))"""


def append(file: Path, text: str) -> None:
    with file.open("a", encoding="utf-8") as opened:
        opened.write(text)


async def time_save(page: Page, file: Path, text: str) -> float:
    await asyncio.sleep(PAUSE_SECONDS)
    await page.evaluate(_FORGET)
    started = time.perf_counter()
    append(file, text)
    await page.wait_for_function(_HAVE_REDRAWN)
    return time.perf_counter() - started


async def measure(page: Page, game: str, seats: int, options: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        original, port = locate(game).package, free_ports(1)[0]
        package = shutil.copytree(original, Path(folder, original.name))
        given = f"--seats={seats}", f"--options={options}", f"--port={port}"
        server = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "tablee", "dev", folder, *given, stdout=subprocess.PIPE
        )
        try:
            assert server.stdout
            await server.stdout.readline()
            url = f"http://{LOOPBACK}:{port}/workbench/"
            # Before the page opens, since drawing every move would take minutes.
            while (await page.request.post(f"{url}orders", data={"type": "bots"})).ok:
                pass
            await page.add_init_script(_NOTE_SNAPSHOTS)
            await page.goto(url)
            await page.locator("#back").click()
            print(f"{game}, {seats} seats, {await page.locator('#moves li').count() - 1} moves")
            for name, text in FILES.items():
                if (file := package / name).exists():
                    times = [await time_save(page, file, text.format(n)) for n in range(SAVES)]
                    median = statistics.median(times)
                    print(f"  {name}: median {median:.2f} s, slowest {max(times):.2f} s")
        finally:
            server.terminate()
            await server.wait()


async def main() -> None:
    async with async_playwright() as playwright:
        program = shutil.which("chromium-headless-shell")
        browser = await playwright.chromium.launch(executable_path=program)
        for game in GAMES:
            page = await browser.new_page(viewport={"width": 1600, "height": 900})
            await measure(page, *game)
            await page.close()


if __name__ == "__main__":
    asyncio.run(main())
