"""Where a page says why a game's own screens gave way to the plain ones, for the log."""

import msgspec
from aiohttp import hdrs, web

from tablee_gateway.addresses import Addresses
from tablee_gateway.catalogue import Catalogue
from tablee_gateway.limits import MAX_LOGGED_LENGTH
from tablee_gateway.request_parts import whole_body
from tablee_gateway.responses import json_answer
from tablee_gateway.throttle import Throttle
from tablee_proto.wire.requests import TROUBLE
from tablee_runtime.errors import parse
from tablee_runtime.logs import log


class Troubles:
    def __init__(self, games: Catalogue, throttle: Throttle, addresses: Addresses) -> None:
        self._games = games
        self._throttle = throttle
        self._addresses = addresses

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/api/games/{game}/trouble", self._report)]

    async def _report(self, request: web.Request) -> web.Response:
        self._throttle.troubles.take(self._addresses.client(request))
        game, trouble = request.match_info["game"], parse(TROUBLE, await whole_body(request))
        listed = msgspec.json.decode(await self._games.read())["games"]
        if all(entry["game"] != game for entry in listed):
            raise web.HTTPNotFound(text="no game has this name")
        log.warning(
            "screens_gave_way",
            game=game,
            cause=trouble.cause,
            detail=trouble.detail[:MAX_LOGGED_LENGTH],
            browser=request.headers.get(hdrs.USER_AGENT, "")[:MAX_LOGGED_LENGTH],
        )
        return json_answer(b"{}")
