"""The HTTP port, on loopback, through which a test chooses. `SeededServer` is its client."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random

from aiohttp import web
from msgspec import msgpack

from tablee.supervisor import LOOPBACK
from tests.stack.market import Chosen, ScriptedMarket
from tests.stack.rules import ScriptedRules


class Door:
    def __init__(self) -> None:
        self.rules = ScriptedRules()
        self.market = ScriptedMarket()
        # The session service's own: it shuffles seats, and makes the codes that move them.
        self.chance = Random(0)

    @asynccontextmanager
    async def listening(self, port: int) -> AsyncIterator[None]:
        app = web.Application()
        app.router.add_post("/reset", self._reset)
        app.router.add_post("/market", self._choose_market)
        app.router.add_post("/tables/{code}", self._script)
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, LOOPBACK, port).start()
        yield
        await runner.cleanup()

    async def _reset(self, request: web.Request) -> web.Response:
        self.rules.seed = msgpack.decode(await request.read(), type=int)
        self.chance.seed(self.rules.seed)
        self.market.chosen = Chosen()
        return web.Response()

    async def _choose_market(self, request: web.Request) -> web.Response:
        for name, value in msgpack.decode(await request.read()).items():
            merged = self.market.chosen.prices | value if name == "prices" else value
            setattr(self.market.chosen, name, merged)
        return web.Response()

    async def _script(self, request: web.Request) -> web.Response:
        """Answers with the table's state."""
        script = self.rules.scripts[request.match_info["code"]]
        for name, value in msgpack.decode(await request.read()).items():
            setattr(script, name, value)
        return web.Response(body=script.state)
