"""Here the rooms' server also has two games, made as their authors would make them."""

import shutil
from collections import defaultdict
from pathlib import Path

import pytest

from tests.browser.authors.making import build_screens, tablee
from tests.browser.checks import WEB
from tests.stack import SeededServer
from tests.support.packages import declare, python_path


@pytest.fixture(scope="session")
def workshop(tmp_path_factory):
    """`hand_made` is as `tablee new` writes it, and `typed` has screens in TypeScript."""
    folder = tmp_path_factory.mktemp("workshop")
    tablee(folder, "new", "Hand Made")
    tablee(folder, "new", "Typed")
    tablee(folder, "kit")
    # In place of `npm install`, which a release's checks run.
    (folder / "tablee-kit/node_modules").symlink_to(WEB / "node_modules")
    shutil.copytree(Path(__file__).with_name("typed"), folder / "typed/screens")
    shutil.rmtree(folder / "typed/typed/screens")
    build_screens(folder, "typed/typed", "typed/screens").check_returncode()
    declare(folder, "made", hand_made="hand_made:GAME", typed="typed:GAME")
    return folder


@pytest.fixture(scope="session")
def server(workshop):
    server = SeededServer(workshop)
    paths = [workshop / "hand_made", workshop / "typed", python_path(workshop)]
    server.environment = {"PYTHONPATH": ":".join(map(str, paths))}
    with server:
        yield server


@pytest.fixture(scope="session")
def shelf(chromium):
    """A loaded page belongs to its server."""
    return defaultdict(list)
