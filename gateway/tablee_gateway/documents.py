"""Sends what may be long or costly to read, at a pace and in a space that leave play alone."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from weakref import WeakValueDictionary

from aiohttp import hdrs, web

from tablee_gateway import limits
from tablee_gateway.throttle import Throttle, subscriber
from tablee_proto.refusal import Refused
from tablee_proto.v1.session_pb2 import HttpRequest, HttpResponse
from tablee_runtime.errors import Outage
from tablee_runtime.logs import log

# Asks the session service for one page.
Ask = Callable[[HttpRequest], Awaitable[HttpResponse]]


class Documents:
    def __init__(self, throttle: Throttle) -> None:
        self._throttle = throttle
        # For each kind of document, so that a story never waits behind replays.
        self._pages: defaultdict[int, asyncio.Semaphore] = defaultdict(
            partial(asyncio.Semaphore, limits.PAGES_AT_ONCE)
        )
        self._downloads = asyncio.Semaphore(limits.DOWNLOADS_AT_ONCE)
        self._downloads_of: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def page(self, asked: HttpRequest, ask: Ask) -> HttpResponse:
        async with _place_in(self._pages[asked.read]):
            return await ask(asked)

    async def download(
        self, request: web.Request, address: str, asked: HttpRequest, ask: Ask
    ) -> web.StreamResponse:
        """Sends every page as one body, reading each once the client has taken the last."""
        most = limits.DOWNLOADS_PER_ADDRESS * self._throttle.weight(address)
        own = self._downloads_of.setdefault(subscriber(address), asyncio.Semaphore(most))
        async with _place_in(own), _place_in(self._downloads):
            page = await self.page(asked, ask)
            response = web.StreamResponse(headers={hdrs.CONTENT_TYPE: "application/json"})
            if request.method == hdrs.METH_HEAD:
                return response
            response.enable_compression()
            await response.prepare(request)
            try:
                while page.bookmark:
                    await asyncio.wait_for(response.write(page.body), limits.READER_SECONDS)
                    asked.bookmark = page.bookmark
                    page = await self.page(asked, ask)
                await asyncio.wait_for(response.write_eof(page.body), limits.READER_SECONDS)
            except (Refused, TimeoutError, ConnectionError) as error:
                # The status is already sent, so only a broken connection can signal a failure.
                log.info("download_cut", table=asked.code, cause=repr(error))
                if request.transport:
                    request.transport.abort()
            return response


@asynccontextmanager
async def _place_in(places: asyncio.Semaphore) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(limits.READER_SECONDS):
            await places.acquire()
    except TimeoutError:
        raise Outage("too many documents are being read") from None
    try:
        yield
    finally:
        places.release()
