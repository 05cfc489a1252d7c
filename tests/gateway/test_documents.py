"""A download goes at its reader's pace, and one that stops reading gives its place back."""

import asyncio
import os

from aiohttp import ClientSession, web
from aiohttp.test_utils import TestClient, TestServer

from tablee_gateway import limits
from tablee_gateway.documents import Documents
from tablee_gateway.throttle import Throttle
from tablee_proto.v1.session_pb2 import HttpRequest, HttpResponse
from tests.store.tables import eventually
from tests.support.party import Party

PAGE = os.urandom(100_000)
# Far more than the buffers of a connection hold.
PAGES = 2_000
SHARED = "198.51.100.7"


async def test_a_client_that_stops_reading_stops_the_pages_and_is_cut_off(monkeypatch):
    monkeypatch.setattr(limits, "READER_SECONDS", 0.2)
    documents, asked, ended = Documents(Throttle(enforced=True)), [], []

    async def ask(request):
        asked.append(request.bookmark)
        return HttpResponse(body=PAGE, bookmark=b"more" if len(asked) < PAGES else b"")

    async def download(request):
        ended.append(await documents.download(request, "address", HttpRequest(), ask))
        return ended[-1]

    app = web.Application()
    app.router.add_get("/", download)
    async with TestClient(TestServer(app)) as client, client.get("/") as response:
        await eventually(lambda: bool(ended))
        assert response.status == 200
        assert 1 < len(asked) < PAGES / 4


async def test_a_few_stalled_readers_do_not_hold_every_place_of_a_shared_address():
    documents, readers = Documents(Throttle(True, SHARED)), 2 * limits.DOWNLOADS_PER_ADDRESS

    async def ask(_request):
        return HttpResponse(body=PAGE, bookmark=b"more")

    async def download(request):
        return await documents.download(request, SHARED, HttpRequest(), ask)

    app = web.Application()
    app.router.add_get("/", download)
    async with TestClient(TestServer(app)) as client, asyncio.timeout(limits.READER_SECONDS / 2):
        stalled = [await client.get("/") for _ in range(readers)]
        assert {response.status for response in stalled} == {200}


async def test_asking_for_a_records_headers_leaves_the_connection_usable(api):
    party = await Party.started(api)
    await party.end_by_resigning()
    url = f"{api.url}/api/tables/{party.code}/replay"
    async with ClientSession() as http:
        async with http.head(url) as response:
            assert (response.status, response.content_type) == (200, "application/json")
        async with http.get(url) as response:
            assert response.headers["Content-Encoding"]
            assert (await response.json())["result"] == party.tv.view["result"]
