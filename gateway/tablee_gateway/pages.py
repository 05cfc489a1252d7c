"""The web client: one page for every route, and assets named by their content."""

import hashlib
from pathlib import Path

from aiohttp import web

from tablee_runtime.settings import StartupError

BUNDLED = Path(__file__).parent / "static"
ASSETS = "/assets/"
_ROUTES = ("/", "/tv", "/tv/{code}", "/join", "/join/{code}", "/local/{code}", "/manual")


class Pages:
    def __init__(self, folder: Path) -> None:
        try:
            template = (folder / "index.html").read_text(encoding="utf-8")
        except FileNotFoundError:
            raise StartupError(f"No web client is built in {folder}: run make install.") from None
        # The page names its assets, so its hash changes with any of them.
        self.build = hashlib.sha256(template.encode()).hexdigest()[:12]
        self._page = template.replace("{{build}}", self.build)
        self._folder = folder

    def routes(self) -> list[web.AbstractRouteDef]:
        paths = [*_ROUTES, *(f"{route}/" for route in _ROUTES if route != "/")]
        pages = [web.get(path, self._show) for path in paths]
        return [*pages, web.static(ASSETS, self._folder / "assets")]

    async def _show(self, request: web.Request) -> web.Response:
        # Relative, so that it is right under whatever sub-path a proxy gives us.
        base = "../" * (request.rel_url.raw_path.count("/") - 1) or "./"
        return web.Response(text=self._page.replace("{{base}}", base), content_type="text/html")
