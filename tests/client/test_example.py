"""The example bot as a real process, against real services."""

import asyncio
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import PIPE, STDOUT

import pytest

from examples.bot import decide
from tablee.client import Client, Refused, Server, play, run_bot
from tests.stack import SeededServer
from tests.support import processes
from tests.support.ports import quiet_port

EXAMPLE = Path(__file__).parents[2] / "examples/bot.py"
PASSWORD = "sésame 100%"


@asynccontextmanager
async def example(*arguments):
    process = await asyncio.create_subprocess_exec(
        sys.executable, EXAMPLE, *arguments, stdout=PIPE, stderr=STDOUT
    )
    try:
        async with asyncio.timeout(2 * processes.PATIENCE):
            yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def test_it_plays_both_games_to_the_end_through_a_restart_and_leaves(tmp_path):
    with SeededServer(tmp_path, create_password=PASSWORD) as served:
        async with Server(served.url) as stranger:
            with pytest.raises(Refused, match="password"):
                await stranger.create("payday")
        async with Server(served.url, password=PASSWORD) as server:
            host = await server.create("franchises", {"rounds": 6})
            async with (
                Client(server, host.code, host.token) as tv,
                example(f"{served.url}/join/{host.code}", "--delay=0.01", "--games=2") as bot,
            ):
                await tv.until(lambda: tv.table["seats"])
                ticket = await server.join(host.code, "Léa")
                async with Client(server, host.code, ticket.token) as lea:
                    await tv.reach(lea.version)
                    await tv.manage("start")
                    # The game waits for Léa, so it cannot end before the restart.
                    await tv.until(lambda: tv.view and tv.view["turn"] == lea.seat)
                    served.kill()
                    await asyncio.to_thread(served.start)
                    await play(lea, decide)
                    await tv.until(lambda: "result" in tv.view)
                    records = [await server.request("GET", f"/api/tables/{tv.code}/replay")]
                    await tv.manage("rematch", game="payday", options={"months": 1})
                    await play(lea, decide)
                output = (await bot.communicate())[0].decode()
                assert (bot.returncode, output.count("Game over")) == (0, 2), output
                records.append(await server.request("GET", f"/api/tables/{tv.code}/replay"))
                await tv.until(lambda: any("left" in seat for seat in tv.table["seats"]))
    for record in records:
        moves = [entry for entry in record["log"] if entry.get("seat") == 0 and "command" in entry]
        assert len(moves) > 3
        assert all("id" in move and move["command"]["type"] != "resign" for move in moves)


def last_words():
    """The message that the bot exits with, which Python would print before exiting with 1."""
    with pytest.raises(SystemExit) as ended:
        run_bot(decide, name="Robin")
    return ended.value.code


async def test_a_newcomer_is_told_what_is_wrong_in_one_line(server, api, monkeypatch):
    code = (await api.create())["code"]
    await api.join(code, "Robin")
    mistakes = {
        "Choose another name": [code, "--server", server.url],
        "Check the code on the TV": [f"{server.url}/BBBBBB"],
        "Is `tablee serve` running": [f"127.0.0.1:{quiet_port()}/{code}"],
        "Check the address": [f"{server.url}/elsewhere/{code}"],
        "Give the six consonants": [server.url],
    }
    for remedy, arguments in mistakes.items():
        monkeypatch.setattr(sys, "argv", ["bot", *arguments])
        (line,) = (await asyncio.to_thread(last_words)).splitlines()
        assert remedy in line
