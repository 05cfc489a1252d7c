from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablee_runtime.rates import Limiter, Rate

RATE = Rate(per_second=0.5, burst=3)


def passing(limiter, now, rate=RATE, key="key"):
    count = 0
    while limiter.allows(key, rate, now):
        limiter.spend(key, rate, now)
        count += 1
    return count


@given(st.lists(st.integers(0, 3_000), max_size=60))
def test_no_stretch_of_time_holds_more_than_the_burst_and_the_rate(gaps_ms):
    limiter, passed = Limiter(), []
    for now_ms in accumulate(gaps_ms):
        limiter.forget_rested(now_ms / 1000)
        if limiter.allows("key", RATE, now_ms / 1000):
            limiter.spend("key", RATE, now_ms / 1000)
            passed.append(now_ms)
        else:
            assert now_ms - passed[-1] < 1000 / RATE.per_second
    for first, since_ms in enumerate(passed):
        for count, until_ms in enumerate(passed[first:], 1):
            assert count <= RATE.burst + (until_ms - since_ms) * RATE.per_second / 1000


@given(st.floats(0, 1e8), st.floats(0.1, 200), st.integers(1, 50))
def test_each_key_has_exactly_its_burst_whatever_the_clock_says(now, per_second, burst):
    limiter, rate = Limiter(), Rate(per_second, burst)
    assert [passing(limiter, now, rate, key) for key in "aba"] == [burst, burst, 0]


@pytest.mark.parametrize(("may_owe", "free_at"), [(False, 2), (True, 6)])
def test_uses_past_the_limit_lengthen_the_wait_only_if_they_may_be_owed(may_owe, free_at):
    limiter = Limiter()
    for _ in range(RATE.burst + 2):
        limiter.spend("key", RATE, 0, may_owe=may_owe)
    assert [passing(limiter, now) for now in (free_at - 0.001, free_at)] == [0, 1]


def test_a_refund_gives_one_use_back_but_never_more_than_the_burst():
    limiter = Limiter()
    passing(limiter, 0)
    limiter.refund("key", RATE)
    assert passing(limiter, 0) == 1
    limiter.refund("key", RATE)
    assert passing(limiter, 60) == RATE.burst
