"""A plugin, so that the tests in `games/` share one Chromium with these."""

from collections import defaultdict

import pytest
import pytest_asyncio

from tests.browser.room import HOST, Room, open_chromium
from tests.browser.warm import WarmRoom
from tests.stack import SeededServer
from tests.support.link import Link

# These pages run too little for optimised code, or a second collecting thread, to repay its cost.
THRIFTY_V8 = (
    "--js-flags=--no-maglev --no-turbofan --single-threaded-gc --no-flush-bytecode"
    " --min-semi-space-size=16"
)


def pytest_collection_modifyitems(items):
    """One Chromium serves all these tests, so they share its event loop."""
    for item in items:
        in_a_browser = "/tests/browser/" in f"/{item.nodeid}"
        if in_a_browser and pytest_asyncio.is_async_test(item):
            item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def chromium():
    async with open_chromium(flags=[THRIFTY_V8]) as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def room(chromium, server):
    async with Room(chromium, server) as room:
        yield room


@pytest.fixture(scope="session")
def shelf(chromium):
    """By their options, the loaded pages that no test is using."""
    return defaultdict(list)


@pytest_asyncio.fixture(loop_scope="session")
async def warm_room(chromium, server, shelf, request):
    """A room whose pages are already loaded, for tests of what a table's screens show."""
    failures = request.session.testsfailed
    async with WarmRoom(chromium, server, shelf) as room:
        yield room
        room.keeps_pages = request.session.testsfailed == failures


@pytest.fixture
def link(server):
    with Link(server.port) as link:
        yield link


@pytest_asyncio.fixture(loop_scope="session")
async def far_room(chromium, server, link):
    """A room whose pages reach the server through `link`."""
    async with Room(chromium, server, f"http://{HOST}:{link.port}") as room:
        yield room


@pytest.fixture(scope="session")
def impatient_server(tmp_path_factory):
    with SeededServer(tmp_path_factory.mktemp("impatient"), away_seconds=1) as server:
        yield server


@pytest_asyncio.fixture(loop_scope="session")
async def impatient_room(chromium, impatient_server):
    """A room where people are away, or idle, after a second."""
    impatient_server.reset()
    async with Room(chromium, impatient_server) as room:
        yield room
