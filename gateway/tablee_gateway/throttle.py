"""Rate limits, for a socket, a token and a client address."""

import asyncio
import ipaddress
import time
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from tablee_gateway import limits
from tablee_gateway.addresses import Networks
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
        self._level = max(0, self.level() - 1)

    def give_back(self) -> None:
        self._level += 1


class SocketBuckets(NamedTuple):
    frames: Bucket
    reactions: Bucket


class Allowance:
    """A rate limit for each address or token. One that is unused takes no memory."""

    def __init__(
        self, what: str, rate: Rate, enforced: bool, weight: Callable[[str], int] = lambda _: 1
    ) -> None:
        self._what = what
        self._rate = rate
        self._enforced = enforced
        self._weight = weight
        self._buckets: dict[str, Bucket] = {}

    def allows(self, address: str) -> bool:
        bucket = self._buckets.get(subscriber(address))
        return bucket is None or bucket.level() >= 1

    def check(self, address: str) -> None:
        if bucket := self._buckets.get(subscriber(address)):
            bucket.check(self._what)

    def spend(self, address: str) -> None:
        """Call it straight after `check`: with an `await` between them, many could pass at once."""
        if not self._enforced:
            return
        key = subscriber(address)
        if key not in self._buckets:
            weight = self._weight(address)
            rate = Rate(self._rate.per_second * weight, self._rate.burst * weight)
            self._buckets[key] = Bucket(rate)
        self._buckets[key].spend()

    def take(self, address: str) -> None:
        self.check(address)
        self.spend(address)

    @contextmanager
    def staked(self, address: str, lost_on: Container[Code]) -> Iterator[None]:
        """Charges the address, and refunds it unless the block raises a code in `lost_on`."""
        self.take(address)
        is_lost = False
        try:
            yield
        except Refused as refusal:
            is_lost = refusal.code in lost_on
            raise
        finally:
            if not is_lost and (bucket := self._buckets.get(subscriber(address))):
                bucket.give_back()

    def forget_idle(self) -> None:
        self._buckets = {key: one for key, one in self._buckets.items() if not one.is_full()}


class Throttle:
    def __init__(self, enforced: bool, shared_addresses: str = "") -> None:
        self.enforced = enforced
        self._shared = Networks(shared_addresses)
        self.new_tables = Allowance("new tables", limits.NEW_TABLES, enforced, self.weight)
        self.wrong_codes = Allowance("wrong codes", limits.WRONG_CODES, enforced, self.weight)
        self.documents = Allowance("charts and records", limits.DOCUMENTS, enforced, self.weight)
        self.replays = Allowance("replays", limits.REPLAYS, enforced, self.weight)
        # Few people know a secret, so a shared address gets no more guesses at it than another.
        self.wrong_passwords = Allowance("wrong passwords", limits.WRONG_PASSWORDS, enforced)
        # This limit holds even with `--no-rate-limits`, since no benchmark needs it lifted.
        self.wrong_keys = Allowance("wrong keys", limits.WRONG_PASSWORDS, enforced=True)
        self.reads_by_token = Allowance("reads", limits.READS_BY_TOKEN, enforced)

    def is_shared(self, address: str) -> bool:
        return address in self._shared

    def weight(self, address: str) -> int:
        """How many addresses this one counts as."""
        return limits.SHARED_ADDRESS_WEIGHT if self.is_shared(address) else 1

    def socket_buckets(self) -> SocketBuckets | None:
        if not self.enforced:
            return None
        return SocketBuckets(Bucket(limits.FRAMES), Bucket(limits.REACTIONS))

    async def keep_forgetting(self) -> None:
        while True:
            await asyncio.sleep(FORGET_SECONDS)
            for allowance in vars(self).values():
                if isinstance(allowance, Allowance):
                    allowance.forget_idle()


def subscriber(address: str, prefix: int = 64) -> str:
    """The address as limits count it. An IPv6 subscriber has a whole /64 to pick from."""
    return str(ipaddress.ip_network((address, prefix), strict=False)) if ":" in address else address
