"""The number under which the store counts an address's tables. The address is never stored."""

import asyncio
import hmac
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from pydantic import SecretStr

from tablee_gateway.limits import ANSWER_MS
from tablee_gateway.throttle import Throttle, subscriber
from tablee_runtime.errors import Outage

# So few that hundreds of IPv4 addresses have each number, yet two guests rarely do.
QUOTA_BYTES = 3
# One home can be given a whole /48. Counted by /64, it could take twenty quotas and fill the store.
IPV6_PREFIX = 48


class Quotas:
    def __init__(self, throttle: Throttle, secret: SecretStr | None) -> None:
        self._throttle = throttle
        self._key = secret.get_secret_value().encode() if secret else b""
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def of(self, address: str) -> int | None:
        """None for an address that may use the whole store."""
        if not self._throttle.enforced or self._throttle.is_shared(address):
            return None
        digest = hmac.digest(self._key, subscriber(address, IPV6_PREFIX).encode(), "sha256")
        return int.from_bytes(digest[:QUOTA_BYTES])

    @asynccontextmanager
    async def in_turn(self, address: str) -> AsyncIterator[int | None]:
        """Yields the address's quota number, to one request at a time.

        Each new table is then counted before the next one is checked against the quota.
        """
        quota = self.of(address)
        turn = asyncio.Lock() if quota is None else self._turns.setdefault(quota, asyncio.Lock())
        try:
            async with asyncio.timeout(ANSWER_MS / 1000):
                await turn.acquire()
        except TimeoutError:
            raise Outage("too many tables are being created from this address") from None
        try:
            yield quota
        finally:
            turn.release()
