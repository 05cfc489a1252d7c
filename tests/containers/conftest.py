"""These tests run wherever a container engine answers, and are deselected elsewhere."""

import os
from functools import cache
from pathlib import Path

import docker
import pytest

from tests.deploy.files import ROOT, run

# Long enough to build the image and pull the others.
TIMEOUT_SECONDS = 900


@cache
def engine_answers() -> bool:
    try:
        return docker.from_env(timeout=5).ping()
    except (docker.errors.DockerException, OSError):
        return False


def pytest_collection_modifyitems(config, items):
    ours = [item for item in items if Path(__file__).parent in item.path.parents]
    for item in ours:
        item.add_marker(pytest.mark.timeout(TIMEOUT_SECONDS))
    if ours and not engine_answers():
        config.hook.pytest_deselected(items=ours)
        items[:] = [item for item in items if item not in ours]


@pytest.fixture(scope="session")
def image() -> str:
    """The one that TABLEE_IMAGE names, or else a fresh build."""
    if given := os.environ.get("TABLEE_IMAGE"):
        return given
    tag = "localhost/tablee:test"
    run("docker", "build", "--file", "deploy/Dockerfile", "--tag", tag, ".", cwd=ROOT)
    return tag
