"""Debian's two other engines, each on a virtual screen, behind the same few methods.

Playwright drives neither: Chromium 87 is spoken to in DevTools' protocol, and WebKit in WebDriver.
"""

import asyncio
import itertools
import json
import os
import shutil
import subprocess
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
import psutil
from PIL import ImageGrab

from tests.support.ports import quiet_port
from tests.support.processes import PATIENCE, fetch, wait_until

HERE = Path(__file__).parent
DEBIAN_PYTHON = "/usr/bin/python3"
# Loopback, but written so that no browser trusts it as it does localhost and HTTPS.
HOST = "[::ffff:7f00:1]"
_DENY_WHAT_CAME_AFTER_68 = """
CSS.supports = () => false;
for (const [owner, names] of [
  [window, "globalThis queueMicrotask WeakRef AggregateError"],
  [Intl, "ListFormat Locale RelativeTimeFormat DisplayNames"],
  [Object, "fromEntries"],
  [Promise, "allSettled any"],
  [Array.prototype, "flat flatMap"],
  [String.prototype, "matchAll replaceAll"],
  [Element.prototype, "replaceChildren"],
]) for (const name of names.split(" ")) delete owner[name];
"""


@contextmanager
def running(command, environment=None, **options):
    """A process that ends with the block, as do all that it started."""
    with subprocess.Popen(command, env={**os.environ, **(environment or {})}, **options) as process:
        try:
            yield process
        finally:
            for child in psutil.Process(process.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            process.terminate()


@contextmanager
def virtual_screen():
    """The environment of one window, as a covered one is not drawn, with a home of its own."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"]
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as home,
        running(command, stdout=subprocess.PIPE, text=True) as xvfb,
    ):
        theme = Path(home, "gtk-3.0", "gtk.css")
        theme.parent.mkdir()
        shutil.copy(HERE / "narrow_window.css", theme)
        # WebKit then prefers reduced motion. With no graphics card, each frame is dear.
        theme.with_name("settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
        folders = "HOME XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_RUNTIME_DIR"
        yield dict.fromkeys(folders.split(), home) | {
            "DISPLAY": f":{xvfb.stdout.readline().strip()}",
            # On a desktop with Wayland, the window would otherwise open there.
            "GDK_BACKEND": "x11",
            "QT_QPA_PLATFORM": "xcb",
            "no_proxy": "*",
        }


class Browser:
    """`run` gives the value of a JavaScript expression, and waits for it if it is a promise."""

    def __init__(self, screen):
        self._display = screen["DISPLAY"]

    async def screenshot(self):
        """The whole window, from the screen itself: WebKit's driver may never answer for one."""
        await self.run("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        picture = ImageGrab.grab(xdisplay=self._display)
        return picture.crop(picture.getbbox())

    async def until(self, expression):
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                while not (value := await self.run(expression)):
                    await asyncio.sleep(0.05)
                return value
        shown = await self.run("document.body.innerText")
        raise AssertionError(f"waited in vain for {expression}, on a page that says:\n{shown}")


class Chromium87(Browser):
    def __init__(self, screen, socket):
        super().__init__(screen)
        self._socket = socket
        self._ids = itertools.count()

    @classmethod
    @asynccontextmanager
    async def open(cls, size, **environment):
        port = quiet_port()
        # No sandbox, as under Playwright: it starts neither as root nor in most containers.
        flags = "--disable-gpu --no-proxy-server --no-sandbox --force-prefers-reduced-motion"
        settings = {
            "QTWEBENGINE_REMOTE_DEBUGGING": str(port),
            "QTWEBENGINE_CHROMIUM_FLAGS": flags,
            "QT_QUICK_BACKEND": "software",  # Or else Qt imitates a graphics card, at great cost.
        }
        command = [DEBIAN_PYTHON, HERE / "qt_window.py", *map(str, size)]
        with virtual_screen() as screen, running(command, screen | settings | environment):
            address = f"http://127.0.0.1:{port}/json"
            (page,) = wait_until(lambda: json.loads(fetch(address) or "[]"), "Chromium 87")
            async with (
                aiohttp.ClientSession() as http,
                http.ws_connect(page["webSocketDebuggerUrl"], max_msg_size=0) as socket,
            ):
                browser = cls(screen, socket)
                assert "Chrome/87." in await browser.run("navigator.userAgent")
                await browser._ask("Page.enable")
                yield browser

    async def visit(self, address):
        await self.run("window.isLeft = true")
        await self._ask("Page.navigate", url=address)
        await self.until("!window.isLeft && document.readyState === 'complete'")

    async def run(self, expression):
        answer = await self._ask(
            "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
        )
        assert "exceptionDetails" not in answer, answer["result"]
        return answer["result"].get("value")

    async def click(self, x, y):
        for kind in "mousePressed", "mouseReleased":
            await self._ask(
                "Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1
            )

    async def _ask(self, method, **params):
        asked = next(self._ids)
        await self._socket.send_json({"id": asked, "method": method, "params": params})
        while (answer := await self._socket.receive_json(timeout=PATIENCE)).get("id") != asked:
            pass
        assert "result" in answer, answer
        return answer["result"]


class AsChromium68(Chromium87):
    """Takes the build for the oldest TVs, and has only its polyfills to lean on.

    It still knows newer CSS. test_bundle.py shows that the build uses none.
    """

    @classmethod
    @asynccontextmanager
    async def open(cls, size):
        async with super().open(size) as browser:
            script = _DENY_WHAT_CAME_AFTER_68
            await browser._ask("Page.addScriptToEvaluateOnNewDocument", source=script)
            yield browser


class WebKit(Browser):
    def __init__(self, screen, http, address):
        super().__init__(screen)
        self._http = http
        self._address = address

    @classmethod
    @asynccontextmanager
    async def open(cls, size, **environment):
        port = quiet_port()
        address = f"http://127.0.0.1:{port}"
        settings = {
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # The virtual screen has no graphics card.
            "NO_AT_BRIDGE": "1",
        }
        command = ["WebKitWebDriver", f"--port={port}"]
        with virtual_screen() as screen, running(command, screen | settings | environment):
            wait_until(lambda: fetch(f"{address}/status"), "WebKit's driver")
            async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(PATIENCE)) as http:
                session = await cls(screen, http, address)._ask("session", capabilities={})
                browser = cls(screen, http, f"{address}/session/{session['sessionId']}")
                await browser._fit(*size)
                yield browser

    async def visit(self, address):
        await self._ask("url", url=address)

    async def run(self, expression):
        return await self._ask("execute/sync", script=f"return ({expression}\n)", args=[])

    async def click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        await self._ask("actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    async def _fit(self, width, height):
        toolbar = await self.run("outerHeight - innerHeight")
        await self._ask("window/rect", width=width, height=height + toolbar)
        await self.until(f"innerWidth === {width}")

    async def _ask(self, path, **body):
        async with self._http.post(f"{self._address}/{path}", json=body) as response:
            answer = await response.json()
        assert response.ok, answer
        return answer["value"]
