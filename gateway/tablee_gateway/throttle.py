"""Rate limits, for a socket and for a client address."""

import asyncio
import ipaddress
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from tablee_gateway import limits
from tablee_gateway.limits import Rate
from tablee_proto.refusal import Code, Refused

FORGET_SECONDS = 60


class Bucket:
    __slots__ = ("_level", "_rate", "_time")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._level = float(rate.burst)
        self._time = time.monotonic()

    def level(self) -> float:
        now = time.monotonic()
        self._level = min(
            self._rate.burst, self._level + (now - self._time) * self._rate.per_second
        )
        self._time = now
        return self._level

    def is_full(self) -> bool:
        return self.level() == self._rate.burst

    def check(self, what: str) -> None:
        if self.level() < 1:
            raise Refused(Code.RATE_LIMITED, f"too many {what}: wait a moment")

    def spend(self) -> None:
        # It may go below zero, so guesses that were made all at once are all paid for.
        self._level = self.level() - 1


class Allowance:
    """One bucket for each address that has used some of its own."""

    def __init__(self, what: str, rate: Rate, enforced: bool) -> None:
        self._what = what
        self._rate = rate
        self._enforced = enforced
        self._buckets: dict[str, Bucket] = {}

    def check(self, address: str) -> None:
        if bucket := self._buckets.get(_subscriber(address)):
            bucket.check(self._what)

    def spend(self, address: str) -> None:
        if self._enforced:
            self._buckets.setdefault(_subscriber(address), Bucket(self._rate)).spend()

    def take(self, address: str) -> None:
        self.check(address)
        self.spend(address)

    def forget_idle(self) -> None:
        self._buckets = {key: one for key, one in self._buckets.items() if not one.is_full()}


class Throttle:
    def __init__(self, enforced: bool) -> None:
        self.new_tables = Allowance("new tables", limits.NEW_TABLES, enforced)
        self.wrong_codes = Allowance("wrong codes", limits.WRONG_CODES, enforced)
        self.documents = Allowance("charts and records", limits.DOCUMENTS, enforced)
        self.replays = Allowance("replays", limits.REPLAYS, enforced)
        self._enforced = enforced
        self._sockets = Counter[str]()

    def frame_bucket(self) -> Bucket | None:
        return Bucket(limits.FRAMES) if self._enforced else None

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        key = _subscriber(address)
        if self._enforced and self._sockets[key] >= limits.MAX_SOCKETS_PER_ADDRESS:
            raise Refused(Code.RATE_LIMITED, "too many sockets are open from this address")
        self._sockets[key] += 1
        try:
            yield
        finally:
            self._sockets[key] -= 1
            if not self._sockets[key]:
                del self._sockets[key]

    async def keep_forgetting(self) -> None:
        while True:
            await asyncio.sleep(FORGET_SECONDS)
            for allowance in (self.new_tables, self.wrong_codes, self.documents, self.replays):
                allowance.forget_idle()


def _subscriber(address: str) -> str:
    # One IPv6 subscriber has a whole /64 to pick addresses from.
    return str(ipaddress.ip_network((address, 64), strict=False)) if ":" in address else address
