from pathlib import Path

import pytest
import pytest_asyncio

from tests.browser.room import Room, open_chromium


def pytest_collection_modifyitems(items):
    """One Chromium serves all these tests, so they share its event loop."""
    for item in items:
        if Path(__file__).parent in item.path.parents and pytest_asyncio.is_async_test(item):
            item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def chromium():
    async with open_chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def room(chromium, server):
    async with Room(chromium, server) as room:
        yield room
