"""A plugin, so that the tests in `games/` share one server with these."""

import pytest
from hypothesis import HealthCheck, settings

from tablee_rules.games import GAMES
from tests.stack import SeededServer
from tests.support.client import Api

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One seeded stack for the tests that do it no harm."""
    with SeededServer(tmp_path_factory.mktemp("server")) as server:
        yield server
        assert '"event": "fault"' not in server.log.read_text()


@pytest.fixture(autouse=True)
def same_chance_for_every_test(request):
    """A test meets nothing that an earlier one chose on the server that they share."""
    if "server" in request.fixturenames:
        server = request.getfixturevalue("server")
        if isinstance(server, SeededServer):
            server.reset()


@pytest.fixture
async def api(server):
    async with Api(server.url) as api:
        yield api


def pytest_sessionstart():
    if not GAMES:
        pytest.exit("No game is installed: pyproject.toml has changed, so install Tablée again.")


def pytest_sessionfinish(session):
    """A skipped test shows nothing, so it fails the run."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
