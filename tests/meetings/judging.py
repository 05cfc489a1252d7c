"""Holds the minutes of some evenings to every promise."""

import inspect
import math
from itertools import pairwise
from statistics import correlation

from tests.meetings import promises_of_play, promises_of_the_table

_PROMISES = {
    name.replace("_", " "): function
    for module in (promises_of_play, promises_of_the_table)
    for name, function in inspect.getmembers(module, inspect.isgeneratorfunction)
    if not name.startswith("_")
}
_STEPS_SHOWN = 8
# Over this many ticks, a correlation of 0.6 is four standard deviations from none.
_ENOUGH_TICKS, _MOST_CORRELATION = 48, 0.6


class Verdict:
    def __init__(self):
        self._accounts = {}
        self._returns = []

    def judge(self, seed, minutes):
        for promise, find_breaches in _PROMISES.items():
            if breach := next(find_breaches(minutes), None):
                account = f"seed {seed}, {_account(minutes, *breach)}"
                self._accounts.setdefault(promise, []).append(account)
        self._returns += _relaunched_returns(minutes)

    @property
    def has_watched_relaunches(self):
        return len(self._returns) >= _ENOUGH_TICKS

    def breaches(self):
        """By promise, an account of each evening that broke it."""
        if self.has_watched_relaunches:
            likeness = correlation(*zip(*self._returns, strict=True))
            if likeness > _MOST_CORRELATION:
                account = f"a relaunched brand follows its first path, by {likeness:.2f}"
                return self._accounts | {"an undo shows nobody the future": [account]}
        return self._accounts

    def __str__(self):
        return "\n".join(f'"{promise}": {it[0]}' for promise, it in self.breaches().items())


def _account(minutes, version, detail):
    """With the steps that led to it."""
    steps = []
    for reached, step in minutes.transcript:
        steps.append(step)
        if reached >= version:
            break
    return "\n    ".join([f"version {version}: {detail}", *steps[-_STEPS_SHOWN:]])


def _relaunched_returns(minutes):
    """For brands that were undone and launched again: each tick's return in the two lives."""
    lives = {}
    for _, after in minutes.changes_of_play():
        for launch in after.told("branded"):
            prices = {}
            for quotes in after.quotes:
                if cents := quotes["prices"].get(launch["symbol"]):
                    prices[quotes["tick"]] = cents
            returns = [math.log(late / early) for early, late in pairwise(prices.values())]
            lives.setdefault((after.stage, launch["symbol"]), []).append(returns)
    for launches in lives.values():
        for first, second in pairwise(launches):
            yield from zip(first, second, strict=False)
