"""`/assets/games/…`: each game's words and screens, as the rules service gives them.

The gateway first learns which paths a version of a game's files has. So a made-up path costs
nothing, a real one is never refused, and only made-up versions need a limit.
"""

import asyncio
import gzip
from contextlib import suppress
from http import HTTPStatus
from typing import NamedTuple

import msgspec
from aiohttp import hdrs, web

from tablee_gateway import limits
from tablee_gateway.addresses import Addresses
from tablee_gateway.catalogue import Catalogue
from tablee_gateway.file_cache import File, FileCache
from tablee_gateway.router import Router
from tablee_gateway.throttle import Throttle
from tablee_proto.game_files import DIGEST_LENGTH, address_of, media_type_of
from tablee_proto.v1.common_pb2 import GameFile
from tablee_proto.v1.session_pb2 import HttpRequest

# Other kinds are compressed already, or are sounds, of which a browser may ask for a part.
_TEXT = (".js", ".css", ".json", ".svg")
_CHUNK_BYTES = 64 * 1024


class _Name(NamedTuple):
    game: str
    digest: str
    # Without one, it names the version's list of paths.
    path: str = ""


class GameFiles:
    def __init__(
        self, router: Router, games: Catalogue, throttle: Throttle, addresses: Addresses
    ) -> None:
        self._router = router
        self._games = games
        self._throttle = throttle
        self._addresses = addresses
        self._cache = FileCache(self._fetch, limits.GAME_FILES_BYTES)
        self._fetching = asyncio.Semaphore(limits.GAME_FILES_AT_ONCE)

    def routes(self) -> list[web.RouteDef]:
        version = address_of("{game:[a-z0-9_]+}", f"{{digest:[0-9a-f]{{{DIGEST_LENGTH}}}}}")
        return [web.get(f"/{version}{{path:.+}}", self._serve)]

    async def _serve(self, request: web.Request) -> web.StreamResponse:
        name = _Name(**request.match_info)
        media_type = media_type_of(name.path)
        if media_type and (name in self._cache or await self._exists(request, name)):
            if file := await self._cache.read(name):
                return await _send(request, file, media_type)
            self._forget(name._replace(path=""))
        raise web.HTTPNotFound(text="no game has this file")

    async def _exists(self, request: web.Request, name: _Name) -> bool:
        version = name._replace(path="")
        if version not in self._cache and _as_listed(version) not in await self._games.read():
            self._throttle.unlisted_files.take(self._addresses.client(request))
        if paths := await self._cache.read(version):
            return name.path in msgspec.json.decode(paths.body)
        self._forget(version)
        return False

    def _forget(self, version: _Name) -> None:
        """No replica has it any more, so a page that asks for the list again must get a new one."""
        self._cache.forget(version)
        if _as_listed(version) in self._games.latest:
            self._games.forget()

    async def _fetch(self, name: _Name) -> File | None:
        asked = HttpRequest(game_file=GameFile(**name._asdict()))
        if not name.path:
            answer = await self._router.ask(asked)
            return File(answer.body) if answer.HasField("body") else None
        async with self._fetching:
            answer = await self._router.ask(asked)
            if not answer.HasField("body"):
                return None
            body = answer.body
            if name.path.lower().endswith(_TEXT):
                gzipped = await asyncio.to_thread(gzip.compress, body, 9, mtime=0)
                if len(gzipped) < len(body):
                    return File(body, gzipped)
            return File(body)


def _as_listed(version: _Name) -> bytes:
    return msgspec.json.encode(address_of(version.game, version.digest))


async def _send(request: web.Request, file: File, media_type: str) -> web.StreamResponse:
    response, body = web.StreamResponse(headers={hdrs.CONTENT_TYPE: media_type}), file.body
    if file.gzipped:
        response.headers[hdrs.VARY] = hdrs.ACCEPT_ENCODING
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, "").lower():
            response.headers[hdrs.CONTENT_ENCODING], body = "gzip", file.gzipped
    wanted = range(len(body))
    # Safari plays no sound from a server that cannot send a part of it.
    if not file.gzipped and (part := _part_asked(request, wanted)):
        response.set_status(HTTPStatus.PARTIAL_CONTENT)
        response.headers[hdrs.CONTENT_RANGE] = f"bytes {part[0]}-{part[-1]}/{len(body)}"
        wanted = part
    response.content_length = len(wanted)
    if request.method != hdrs.METH_HEAD:
        with suppress(ConnectionError):
            await response.prepare(request)
            # In chunks, so that a slow reader has no copy of the whole file waiting for it.
            for start in wanted[::_CHUNK_BYTES]:
                await response.write(body[start : min(start + _CHUNK_BYTES, wanted.stop)])
    return response


def _part_asked(request: web.Request, whole: range) -> range | None:
    """HTTP lets a server answer a range that it cannot use with the whole file."""
    with suppress(ValueError):
        if hdrs.RANGE in request.headers:
            return whole[request.http_range]
    return None
