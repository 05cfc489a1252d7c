"""The workbench in this process, with real workers, as its page and its screens reach it.

Each save starts a Python, so each test follows an author through several things.
"""

from contextlib import asynccontextmanager

import aiohttp
import pytest

from tablee.client import Client, Refused, Server
from tablee.dev.main import Settings, service
from tablee_runtime.settings import StartupError
from tests.dev.author import DOORS, FILES, RULES, WORDS, Author, line_of
from tests.support.ports import quiet_port


class Page:
    def __init__(self, bench, http, socket, url):
        self.tables = bench.tables
        self.http, self.url, self._socket = http, url, socket
        self.status, self.moves = {}, []

    async def until(self, condition):
        while not (self.status and condition(self.status)):
            self.status = await self._socket.receive_json()
            self.moves[self.status["moves_from"] :] = self.status["moves"]
        return self.status

    async def reloaded(self):
        before = self.status["screens"], self.status["loads"]
        return await self.until(lambda status: (status["screens"], status["loads"]) != before)

    async def order(self, kind, **fields):
        async with self.http.post("/workbench/orders", json={"type": kind, **fields}) as answer:
            return (await answer.json()).get("message")

    async def get(self, path):
        async with self.http.get(path) as answer:
            return await answer.json()

    async def state(self, step):
        return (await self.get(f"/workbench/steps/{step}"))["states"][0]["state"]

    def counts(self):
        return [move["entry"]["command"]["count"] for move in self.moves[1:]]

    @asynccontextmanager
    async def phones(self):
        """One socket that holds every seat."""
        tokens = [player["token"] for player in self.status["players"]]
        async with Server(self.url) as server, Client(server, "WRKBNC", *tokens) as client:
            yield client


@asynccontextmanager
async def workbench(folder, **options):
    settings = Settings(folder=str(folder), port=quiet_port(), **options)
    url = f"http://127.0.0.1:{settings.port}"
    async with (
        service(settings) as bench,
        aiohttp.ClientSession(url) as http,
        http.ws_connect("/workbench/status") as socket,
    ):
        page = Page(bench, http, socket, url)
        await page.until(lambda status: True)
        yield page


async def take(phones, *counts):
    for count in counts:
        await phones.move({"type": "take", "count": count}, phones.view["turn"])


def place_of(fault):
    frame = fault["authors_frames"][0]
    return frame["file"], frame["line"]


async def test_no_save_loses_a_move_or_stops_the_workbench(tmp_path):
    author = Author(tmp_path)
    author.save(WORDS, '"Take"', "Take")
    async with workbench(tmp_path) as page:
        # Even a game that never loaded is only a save away.
        assert place_of(page.status["load_fault"]) == (WORDS, line_of(WORDS, '"Take"'))
        author.save(WORDS, "{seat} takes some.", '{seet}"\nresult.empty = "{oops')
        author.save(RULES, "return count", "print('counting')\n    return 6 // (3 - count)")
        assert (await page.reloaded())["load_fault"] is None
        misspelt, unclosed = (warning["fault"] for warning in page.status["troubles"])
        assert place_of(misspelt) == (WORDS, line_of(WORDS, "{seat}"))
        assert "Did you mean `{seat}`?" in misspelt["message"]
        assert "`result.empty` is not valid ICU" in unclosed["message"]

        async with page.phones() as phones:
            await take(phones, 1, 2)
            with pytest.raises(Refused, match="not_applied"):
                await take(phones, 3)
            await page.until(lambda _: len(page.moves) == 4)
            [fault] = page.moves[3]["faults"]
            assert fault["message"].startswith("ZeroDivisionError")
            assert [frame["function"] for frame in fault["authors_frames"]] == ["worth", "apply"]
            assert fault["authors_frames"][0]["variables"] == {"count": "3"}
            assert (page.moves[3]["printed"], page.status["last"]) == ("counting\n", 2)

            screens = page.status["screens"]
            author.save(RULES, "return count", "return count / 2")
            assert (await page.reloaded())["last"] == 0
            assert "`int`, got `float` - at `$[0].points" in page.moves[1]["faults"][0]["message"]
            assert page.status["screens"] == screens

            author.save(RULES, "(1, 2, 3)", "(1, 3)")
            assert (await page.reloaded())["last"] == 1
            assert page.moves[2]["verdict"] == "no longer replays"
            assert "take" in page.moves[2]["faults"][0]["message"]
            await phones.until(lambda: phones.view["left"] == 9)

            author.save(RULES, "def worth(count):", "def worth(count)")
            fault = (await page.until(lambda status: status["load_fault"]))["load_fault"]
            assert place_of(fault) == (RULES, line_of(RULES, "def worth"))
            assert (await page.state(1))["view"]["left"] == 9

            hang = "import time; time.sleep(10**6 * (count == 2)); return count"
            author.save(RULES, "return count", hang)
            assert (await page.reloaded())["last"] == 1
            [fault] = page.moves[2]["faults"]
            assert "still running" in fault["message"]
            assert place_of(fault) == (RULES, line_of(RULES, "return count"))
            assert (await page.state(1))["view"]["left"] == 9

            author.save(RULES, "return count", "return 10 * count")
            assert (await page.reloaded())["last"] == 3
            await phones.until(lambda: phones.view["points"] == {"0": 40, "1": 20})
    assert author.files() == FILES.keys()


async def test_an_author_steps_branches_and_lets_bots_play(tmp_path):
    Author(tmp_path)
    async with workbench(tmp_path, seed=7, seats=3) as page, page.phones() as phones:
        lucky = (await page.state(0))["lucky"]
        assert phones.seats == [0, 1, 2]
        await take(phones, 3, 2, 1)
        for step, left in (1, 7), (2, 5), (0, 10), (99, 4), (1, 7):
            await page.order("go", step=step)
            await phones.until(lambda left=left: phones.view["left"] == left)
            story = await page.get("/api/tables/WRKBNC/story")
            assert len(story["entries"]) == min(step, 3) + 1

        await take(phones, 3)
        await page.order("bots", but=[0], pause_ms=0)
        await page.until(lambda status: page.counts() == [3, 3, 1] and status["bots_play"])
        await take(phones, 2)
        await page.until(lambda status: status["is_over"] and not status["bots_play"])
        assert page.counts() == [3, 3, 1, 2, 1]
        # The gateway checks a record as it replays it, so the branch has left a true log.
        assert len(await page.get("/api/tables/WRKBNC/replay/updates")) == 6
        assert await page.order("bots") == "The game is over."

        assert "2 to 3 players" in await page.order("begin", choice={"seats": 4})
        assert "No option" in await page.order("begin", choice={"options": {"speed": 1}})
        await phones.until(lambda: "result" in phones.view)
        with pytest.raises(Refused):
            await phones.manage("rematch")
        assert (await page.reloaded())["choice"] == {"seed": 8, "seats": 3, "options": {}}
        assert (await page.state(0))["lucky"] != lucky

        assert page.status["branches"] == [{"seed": 7, "moves": 5}, {"seed": 7, "moves": 3}]
        await page.order("return", branch=1)
        await page.reloaded()
        assert (page.counts(), (await page.state(3))["lucky"]) == ([3, 2, 1], lucky)

        # A countdown that runs out plays on, but never over the moves after the step on show.
        await page.order("begin", choice={"options": {"turn_seconds": 1}})
        await page.until(lambda status: status["choice"]["options"] and status["last"] >= 1)
        assert page.moves[1]["entry"]["bot"] == "cautious"
        await page.order("go", step=0)
        assert page.tables.by_code["WRKBNC"].upkeep.wakes_at_ms() is None

        port = page.url.rpartition(":")[2]
        strangers = [
            {"Host": f"game.example:{port}"},
            {"Origin": "http://game.example"},
            {"Origin": "http://127.0.0.1:1"},
            {"Sec-Fetch-Site": "cross-site"},
            {"Sec-Fetch-Site": "same-site"},
        ]
        for headers in strangers:
            for method, door in DOORS:
                async with page.http.request(method, door, headers=headers) as answer:
                    assert answer.status == 403, (door, headers)


async def test_bad_seats_end_the_command_with_one_line(tmp_path):
    Author(tmp_path)
    with pytest.raises(StartupError, match="2 to 3 players"):
        async with workbench(tmp_path, seats=9):
            pass
