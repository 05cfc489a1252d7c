"""Every move and table command meets every other, and the promises still hold."""

import pytest

from tablee_rules.games import GAMES
from tests.meetings.coverage import Coverage
from tests.meetings.evening import hold_evening
from tests.meetings.judging import Verdict
from tests.meetings.kitty import KITTY

MOST_EVENINGS = 100


@pytest.mark.parametrize(("game", "least"), [("franchises", 16), ("payday", 16), ("kitty", 6)])
def test_the_promises_hold_whatever_people_do(game, least, monkeypatch):
    """Plays until each kind of frame was accepted, and was sent from each role in each state."""
    monkeypatch.setitem(GAMES, KITTY.name, KITTY)
    coverage, verdict = Coverage(game), Verdict()
    for seed in range(MOST_EVENINGS):
        verdict.judge(seed, hold_evening(seed, coverage))
        is_thorough = not coverage.gaps() and (
            game != "franchises" or verdict.has_watched_relaunches
        )
        if is_thorough and seed + 1 >= least:
            break
    assert not verdict.breaches(), str(verdict)
    assert is_thorough, coverage.gaps()
