"""What the workbench adds to its own gateway. No other gateway has any of it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from typing import Annotated, Literal

from aiohttp import WSCloseCode, hdrs, web
from aiohttp.typedefs import Handler
from msgspec import Meta, Struct, json

from tablee.dev.faults import fault_in_stack
from tablee.dev.messages import Bot
from tablee.dev.status import Reporter
from tablee.dev.timeline import Choice
from tablee.dev.workbench import Workbench
from tablee.supervisor import LOOPBACK
from tablee_gateway.main import GAMES_LIST
from tablee_gateway.responses import json_answer
from tablee_proto.refusal import Code, Refused
from tablee_proto.wire.requests import TROUBLE
from tablee_runtime.errors import parse
from tablee_runtime.tasks import running

HOME = "/workbench/"
PAGE = Path(__file__).parent / "page"
# Windows takes a file's type from its registry, where a script may be plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_HOSTS = (LOOPBACK, "localhost")
_FRAME_SCRIPT = f'<head><script src="{HOME}frame.js"></script>'
# Quick bots change the workbench far more often than anyone could read.
REPORT_SECONDS = 0.05


class Order(Struct, tag_field="type", tag=str.lower, forbid_unknown_fields=True):
    pass


class Begin(Order):
    choice: Choice


class Return(Order):
    branch: int


class Go(Order):
    step: int


class Bots(Order):
    style: Literal["easy", "hard"] = "hard"
    but: frozenset[int] = frozenset()
    # With it, they play on until they are stopped. Without it, they make one move.
    pause_ms: Annotated[int, Meta(ge=0, le=60_000)] | None = None


class Stop(Order):
    pass


class Trouble(Order):
    message: str


_ORDER = json.Decoder(Begin | Return | Go | Bots | Stop | Trouble)


class Doors:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._sockets: set[web.WebSocketResponse] = set()
        # The workbench's `screens` when the games were last listed, as each screen has them first.
        self._listed_for = ""

    def add_to(self, app: web.Application) -> None:
        app.middlewares.insert(1, self._guard)
        app.middlewares.append(self._adapt)
        app.on_response_prepare.append(_allow_own_frames)
        app.on_shutdown.append(self._close_sockets)
        app.router.add_get(f"{HOME}status", self._keep_reporting)
        app.router.add_get(HOME + r"steps/{step:\d{1,9}}", self._inspect)
        app.router.add_post(f"{HOME}orders", self._obey)
        app.router.add_get(HOME, _file(PAGE / "index.html"))
        for file in PAGE.iterdir():
            if file.suffix in _TYPES:
                app.router.add_get(HOME + file.name, _file(file))

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Even reading shows secrets here. A site can point its own name at this machine."""
        host, headers = request.headers.get(hdrs.HOST, ""), request.headers
        name, _, port = host.partition(":")
        is_ours = headers.get("Sec-Fetch-Site", "none") in ("same-origin", "none")
        is_link = request.path in ("/", HOME) and headers.get("Sec-Fetch-Dest") == "document"
        if (
            name.lower() not in _HOSTS
            or not (port or "0").isdecimal()
            or headers.get(hdrs.ORIGIN, f"http://{host}") != f"http://{host}"
            or not (is_ours or is_link)
        ):
            raise Refused(Code.FORBIDDEN, f"only the workbench's own page, on {LOOPBACK}, may ask")
        return await handler(request)

    @web.middleware
    async def _adapt(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        is_framed = request.headers.get("Sec-Fetch-Dest") == "iframe"
        if request.path in ("/", HOME.rstrip("/")) and not is_framed:
            return web.Response(status=HTTPStatus.FOUND, headers={hdrs.LOCATION: HOME})
        if request.path == "/api/games":
            # The gateway would keep its answer from before a save.
            request.app[GAMES_LIST].forget()
            self._listed_for = self._bench.screens
        response = await handler(request)
        if request.path.endswith("/trouble") and request.method == hdrs.METH_POST:
            told = parse(TROUBLE, await request.read())
            self._note_trouble("The screens gave way to the plain ones.", told.detail)
        is_screen = response.content_type == "text/html" and not request.path.startswith(HOME)
        if is_screen and isinstance(response, web.Response):
            response.text = (response.text or "").replace("<head>", _FRAME_SCRIPT, 1)
        return response

    async def _obey(self, request: web.Request) -> web.Response:
        bench = self._bench
        match parse(_ORDER, await request.read()):
            case Begin(choice):
                await bench.begin(choice)
            case Return(branch):
                await bench.return_to(branch)
            case Go(step):
                await bench.go_to(step)
            case Bots(style, but, None):
                await bench.play_bot(Bot(style, but))
            case Bots(style, but, int(pause_ms)):
                bench.start_bots(Bot(style, but), pause_ms)
            case Stop():
                bench.stop_bots()
            case Trouble(message):
                self._note_trouble("A screen has an error.", message)
        return json_answer(b"{}")

    def _note_trouble(self, where: str, message: str) -> None:
        """Screens from before a save may fail on the new rules' view, just before they are gone."""
        if self._listed_for == self._bench.screens:
            self._bench.note_trouble(where, fault_in_stack(message, self._bench.source))

    async def _inspect(self, request: web.Request) -> web.Response:
        return json_answer(await self._bench.inspect(int(request.match_info["step"])))

    async def _keep_reporting(self, request: web.Request) -> web.WebSocketResponse:
        socket, reporter = web.WebSocketResponse(compress=False), Reporter(self._bench)
        await socket.prepare(request)

        async def report() -> None:
            with suppress(ConnectionError):
                while True:
                    changed = self._bench.changed
                    await socket.send_str(reporter.report().decode())
                    await asyncio.sleep(REPORT_SECONDS)
                    await changed.wait()

        self._sockets.add(socket)
        try:
            async with running(report()):
                async for _ in socket:
                    pass
        finally:
            self._sockets.discard(socket)
        return socket

    async def _close_sockets(self, _: web.Application) -> None:
        await asyncio.gather(*(one.close(code=WSCloseCode.GOING_AWAY) for one in self._sockets))


def _file(path: Path) -> Callable[[web.Request], Awaitable[web.Response]]:
    async def send(_: web.Request) -> web.Response:
        body = await asyncio.to_thread(path.read_bytes)
        return web.Response(body=body, content_type=_TYPES[path.suffix], charset="utf-8")

    return send


async def _allow_own_frames(_: web.Request, response: web.StreamResponse) -> None:
    """The rest of the policy stays as it is, so that screens meet it here first."""
    if policy := response.headers.get("Content-Security-Policy"):
        loosened = policy.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
        response.headers["Content-Security-Policy"] = loosened
        response.headers["X-Frame-Options"] = "SAMEORIGIN"
