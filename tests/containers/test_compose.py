"""deploy/stack, as the manual uses it. Grafana is left out: it has no Debian package."""

import os
import shutil
import subprocess
import uuid

import docker
import pytest

from tests.containers.games import finish, go_on_unharmed, reconnect, start_both
from tests.deploy.files import DEPLOY, SERVICES, TOOL_PATH, replaced
from tests.deploy.prometheus import query
from tests.support.client import Api
from tests.support.ports import quiet_port
from tests.support.processes import fetch, wait_until

# One worker runs them all, on one stack.
pytestmark = pytest.mark.xdist_group("compose")

DOUBLED = ("gateway", "session")


class Stack:
    """A copy of deploy/ under another name, so that it never meets a real deployment."""

    def __init__(self, folder, image: str) -> None:
        self.folder = folder / "deploy"
        self.name = f"tablee-test-{uuid.uuid4().hex[:8]}"
        shutil.copytree(DEPLOY, self.folder, ignore=shutil.ignore_patterns("*.env"))
        compose = self.folder / "compose.yaml"
        compose.write_text(replaced(compose.read_text(), {"name: tablee": f"name: {self.name}"}))
        (self.folder / "settings.env").write_text("TABLEE_NO_RATE_LIMITS=1\n")
        game, prometheus = (f"127.0.0.1:{quiet_port()}" for _ in range(2))
        self.url, self.prometheus = f"http://{game}", f"http://{prometheus}"
        self.environment = os.environ | {
            "PATH": TOOL_PATH,
            "COMPOSE_PROJECT_NAME": self.name,
            "TABLEE_IMAGE": image,
            **{f"{service.upper()}_REPLICAS": "2" for service in DOUBLED},
            "GAME_PORT": game,
            "PROMETHEUS_PORT": prometheus.partition(":")[2],
        }

    def attempt(self, *arguments) -> subprocess.CompletedProcess:
        command = [self.folder / "stack", *arguments]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True)

    def __call__(self, *arguments) -> None:
        done = self.attempt(*arguments)
        assert done.returncode == 0, done.stdout + done.stderr

    def up(self) -> None:
        self("up", "--no-build", "redis", *SERVICES, "nginx", "prometheus")
        wait_until(lambda: fetch(f"{self.url}/readyz"), "the stack to be ready")

    def containers(self, service: str) -> list:
        labels = [
            f"com.docker.compose.project={self.name}",
            f"com.docker.compose.service={service}",
        ]
        return docker.from_env().containers.list(filters={"label": labels})


@pytest.fixture(scope="module")
def stack(tmp_path_factory, image):
    stack = Stack(tmp_path_factory.mktemp("compose"), image)
    try:
        stack.up()
        yield stack
    finally:
        stack("down", "--volumes")


@pytest.fixture
async def api(stack):
    async with Api(stack.url) as api:
        yield api


def test_the_passwords_are_random_and_private(stack):
    secrets = stack.folder / ".env"
    values = [line.partition("=")[2] for line in secrets.read_text().split()]
    assert len(set(values)) == 3
    assert all(len(value) == 48 for value in values)
    assert secrets.stat().st_mode & 0o077 == 0


async def test_prometheus_finds_every_replica_and_nginx_uses_both_gateways(stack, api):
    def by_service(expression: str) -> dict[str, float]:
        found = query(stack.prometheus, f"count by (service) ({expression})")
        return {it["metric"]["service"]: float(it["value"][1]) for it in found}

    expected = {service: 2 if service in DOUBLED else 1 for service in SERVICES}
    wait_until(lambda: by_service("up == 1") == expected, "every replica to be scraped")
    await start_both(api)
    wait_until(lambda: by_service("tablee_sockets > 0") == {"gateway": 2}, "both gateways' sockets")


async def test_a_backup_brings_running_games_back_as_they_were(stack, api, tmp_path):
    parties = await start_both(api)
    saved = [(party.tv.version, party.tv.view) for party in parties]
    stack("backup", tmp_path / "tables.rdb")
    later = await api.create()
    for party in parties:
        await party.play(moves=3)

    (tmp_path / "cut.rdb").write_bytes((tmp_path / "tables.rdb").read_bytes()[:-20])
    refusal = stack.attempt("restore", tmp_path / "cut.rdb")
    assert refusal.returncode == 1
    assert "nothing was changed" in refusal.stderr
    assert (await api.get(f"/api/tables/{later['code']}"))[0] == 200

    stack("restore", tmp_path / "tables.rdb")
    for party, state in zip(parties, saved, strict=True):
        # A screen that stayed open is taken back too; one that was closed would reconnect.
        tv = party.tv
        await tv.until(lambda tv=tv, state=state: tv.closed or (tv.version, tv.view) == state)
        await reconnect(party, api)
        assert (party.tv.version, party.tv.view) == state
        await party.play(moves=3)
    assert (await api.get(f"/api/tables/{later['code']}"))[0] == 404


async def test_an_upgrade_ends_no_game(stack, api, image):
    parties = await start_both(api)
    old = {it.id for service in SERVICES for it in stack.containers(service)}
    docker.from_env().images.get(image).tag("localhost/tablee", "next")
    stack.environment["TABLEE_IMAGE"] = "localhost/tablee:next"
    stack.up()
    new = {it.id for service in SERVICES for it in stack.containers(service)}
    assert len(new - old) == len(old) == 6
    for party in parties:
        await go_on_unharmed(party, api)
        await finish(party, api)


def test_a_changed_setting_is_applied(stack):
    with (stack.folder / "settings.env").open("a") as settings:
        settings.write("TABLEE_PUBLIC_URL=https://play.example.org\n")
    stack.up()
    wait_until(lambda: "play.example.org" in (fetch(f"{stack.url}/api/info") or ""), "the setting")
