"""Here the rooms' server also has games that other packages added."""

from collections import defaultdict
from contextlib import ExitStack

import pytest

from tests.stack import SeededServer
from tests.support.packages import TOY, declare, python_path

GAMES = {
    "toy": TOY,
    "lost_luggage": "lost_luggage:GAME",
    "potluck": "tests.rules.potluck:POTLUCK",
    "high_card": "tests.rules.high_card:HIGH_CARD",
    "quiz": "tests.rules.quiz:QUIZ",
    "busy_bee": "busy_bee:GAME",
    "my_game": "my_game:GAME",
}


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("added")
    declare(folder, "box", **GAMES)
    with ExitStack() as stack:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("PYTHONPATH", python_path(folder))
            server = stack.enter_context(SeededServer(folder))
        yield server


@pytest.fixture(scope="session")
def shelf(chromium):
    """A loaded page belongs to its server."""
    return defaultdict(list)
