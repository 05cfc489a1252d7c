"""The installed program, away from the checkout."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.client import Api
from tests.support.party import Party
from tests.support.processes import Server

ROOT = Path(__file__).parents[2]


def run(*command):
    subprocess.run(command, check=True)


@pytest.fixture
def installed(tmp_path):
    """pip builds a wheel from the git URL, then installs that wheel and what it asks for."""
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    pip = [tmp_path / "venv/bin/pip", "--quiet"]
    run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, f"git+{ROOT.as_uri()}")
    (wheel,) = tmp_path.glob("tablee-*.whl")
    run(*pip, "install", "--no-compile", "--constraint", ROOT / "requirements.txt", wheel)
    return tmp_path / "venv/bin/tablee"


@pytest.mark.timeout(600)
async def test_a_wheel_built_from_a_git_url_serves_a_game_without_node(
    installed, tmp_path, monkeypatch
):
    monkeypatch.setenv("PATH", os.devnull)
    with Server(tmp_path, program=[installed]) as server:
        async with Api(server.url) as api:
            async with api.http.get(server.url) as page:
                assert "assets/" in await page.text()
            party = await Party.started(api, options={"rounds": 12})
            assert (await party.finish())["winners"]
