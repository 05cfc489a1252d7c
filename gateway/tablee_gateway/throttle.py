"""Rate limits, for a socket, a token and a client address."""

import asyncio
import ipaddress
import time
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager

from tablee_gateway import limits
from tablee_gateway.addresses import Networks
from tablee_proto.refusal import Code, Refused
from tablee_runtime.rates import Limiter, Rate

FORGET_SECONDS = 60


class FrameAllowance:
    """One socket's rate limits. Reactions are counted apart from its other frames."""

    __slots__ = ("_limiter",)

    def __init__(self) -> None:
        self._limiter = Limiter()

    def take(self, is_reaction: bool) -> None:
        rate, now = limits.REACTIONS if is_reaction else limits.FRAMES, time.monotonic()
        if not self._limiter.allows(is_reaction, rate, now):
            raise _too_many("frames")
        self._limiter.spend(is_reaction, rate, now)


class Allowance:
    """A rate limit for each address or token. One that is unused takes no memory."""

    def __init__(
        self, what: str, rate: Rate, enforced: bool, weight: Callable[[str], int] = lambda _: 1
    ) -> None:
        self._what = what
        self._rate = rate
        self._enforced = enforced
        self._weight = weight
        self._limiter = Limiter()

    def allows(self, address: str) -> bool:
        return self._limiter.allows(subscriber(address), self._rate_of(address), time.monotonic())

    def check(self, address: str) -> None:
        if not self.allows(address):
            raise _too_many(self._what)

    def spend(self, address: str) -> None:
        """Call it straight after `check`: with an `await` between them, many could pass at once."""
        if self._enforced:
            self._limiter.spend(subscriber(address), self._rate_of(address), time.monotonic())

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
            if not is_lost:
                self._limiter.refund(subscriber(address), self._rate_of(address))

    def forget_idle(self) -> None:
        self._limiter.forget_rested(time.monotonic())

    def _rate_of(self, address: str) -> Rate:
        return self._rate.times(self._weight(address))


class Throttle:
    def __init__(self, enforced: bool, shared_addresses: str = "") -> None:
        self.enforced = enforced
        self._shared = Networks(shared_addresses)
        self.new_tables = Allowance("new tables", limits.NEW_TABLES, enforced, self.weight)
        self.wrong_codes = Allowance("wrong codes", limits.WRONG_CODES, enforced, self.weight)
        self.documents = Allowance("charts and records", limits.DOCUMENTS, enforced, self.weight)
        self.replays = Allowance("replays", limits.REPLAYS, enforced, self.weight)
        self.unlisted_files = Allowance(
            "files of unknown games", limits.UNLISTED_FILES, enforced, self.weight
        )
        self.troubles = Allowance("reports", limits.TROUBLES, enforced, self.weight)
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

    def frame_allowance(self) -> FrameAllowance | None:
        return FrameAllowance() if self.enforced else None

    async def keep_forgetting(self) -> None:
        while True:
            await asyncio.sleep(FORGET_SECONDS)
            for allowance in vars(self).values():
                if isinstance(allowance, Allowance):
                    allowance.forget_idle()


def _too_many(what: str) -> Refused:
    return Refused(Code.RATE_LIMITED, f"too many {what}: wait a moment")


def subscriber(address: str, prefix: int = 64) -> str:
    """The address as limits count it. An IPv6 subscriber has a whole /64 to pick from."""
    return str(ipaddress.ip_network((address, prefix), strict=False)) if ":" in address else address
