"""These tests run on the simulated cluster, with the default settings: a minute takes no time."""

import pytest
from structlog.testing import capture_logs

from tablee_session.settings import TableSettings
from tests.simulation.loop import VirtualLoop
from tests.simulation.run import simulated
from tests.support.client import Api

ONE_OF_EACH = {"rules": 1, "market": 1, "session": 1, "gateway": 1}


def pytest_asyncio_loop_factories():
    return {"virtual": VirtualLoop}


@pytest.fixture
async def simulation():
    with capture_logs() as logs:
        async with simulated(1, policy=TableSettings().policy(), replicas=ONE_OF_EACH) as running:
            yield running
            assert [line for line in logs if line["event"] == "fault"] == []


@pytest.fixture
def cluster(simulation):
    return simulation[0]


@pytest.fixture
async def api(simulation):
    cluster, http = simulation
    async with Api(cluster.urls[0], http=http) as api:
        yield api
