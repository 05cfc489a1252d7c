"""Rate limits. The caller gives the time, so they also serve code that has no clock of its own."""

from collections.abc import Hashable
from typing import NamedTuple


class Rate(NamedTuple):
    per_second: float
    # How many may come at once, after a rest.
    burst: int

    def times(self, factor: int) -> "Rate":
        return Rate(self.per_second * factor, self.burst * factor)


class Limiter:
    """Holds each key to a rate. `now` is in seconds, on any steady clock."""

    __slots__ = ("_rested_at_us",)

    def __init__(self) -> None:
        # When each key will have its whole burst again. Whole numbers keep a burst exact.
        self._rested_at_us: dict[Hashable, int] = {}

    def allows(self, key: Hashable, rate: Rate, now: float) -> bool:
        now_us = _microseconds(now)
        return self._rested_at_us.get(key, now_us) - now_us <= (rate.burst - 1) * _cost_us(rate)

    def spend(self, key: Hashable, rate: Rate, now: float, *, may_owe: bool = False) -> None:
        """Counts one use.

        A use past the limit restarts the wait for the next. With `may_owe`, it lengthens that wait.
        """
        now_us, cost_us = _microseconds(now), _cost_us(rate)
        ahead_us = max(0, self._rested_at_us.get(key, now_us) - now_us) + cost_us
        if not may_owe:
            ahead_us = min(ahead_us, rate.burst * cost_us)
        self._rested_at_us[key] = now_us + ahead_us

    def refund(self, key: Hashable, rate: Rate) -> None:
        if key in self._rested_at_us:
            self._rested_at_us[key] -= _cost_us(rate)

    def forget_rested(self, now: float) -> None:
        """Frees the memory of the keys that have their whole burst, which changes no answer."""
        now_us = _microseconds(now)
        self._rested_at_us = {key: at for key, at in self._rested_at_us.items() if at > now_us}


def _cost_us(rate: Rate) -> int:
    return _microseconds(1 / rate.per_second)


def _microseconds(seconds: float) -> int:
    return round(seconds * 1_000_000)
