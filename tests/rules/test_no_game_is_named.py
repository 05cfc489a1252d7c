"""Our games are like anyone's: neither the app nor the engine knows of them."""

import re
import subprocess

from tests.support.packages import ROOT

NAMES = re.compile(r"franchises|pay.?day|bonne.?paye", re.IGNORECASE)
SOURCES = ["gateway", "proto", "services", "tablee", ":!gateway/web/tests"]


def mentions(*paths):
    """Each file or line that names one of our games, whether it is committed yet or not."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *paths]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            lines = (ROOT / name).read_text("utf-8", errors="replace").splitlines()
            yield from (f"{name}: {line.strip()}" for line in (name, *lines) if NAMES.search(line))


def test_the_app_and_the_engine_name_neither_game():
    assert list(mentions(*SOURCES)) == []


def test_a_name_is_noticed():
    assert 'pyproject.toml: payday = "tablee_payday:GAME"' in mentions("pyproject.toml")
