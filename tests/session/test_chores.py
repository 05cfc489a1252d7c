from types import SimpleNamespace

import pytest

from tablee_runtime.clock import now_ms
from tablee_session.chores import was_unattended


@pytest.mark.parametrize(
    ("changed", "wake_at", "reachable_since", "expected"),
    [
        pytest.param(-30, 30, -90, False, id="a countdown that is running"),
        pytest.param(-30, 0, -90, False, id="one that has just run out"),
        pytest.param(-90, -30, -120, True, id="one found overdue"),
        pytest.param(-10, -30, -120, False, id="one restarted since, with a bot overdue"),
        pytest.param(-30, 30, -10, True, id="a server that has restarted"),
    ],
)
def test_countdowns_start_afresh_only_after(changed, wake_at, reachable_since, expected):
    def at(seconds):
        return now_ms() + seconds * 1000

    table = SimpleNamespace(changed_ms=at(changed), play=SimpleNamespace(wake_at_ms=at(wake_at)))
    assert was_unattended(table, at(reachable_since)) is expected
