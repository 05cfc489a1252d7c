"""Keeps one table's quotes current, for its screens and its moves, from the exchange alone."""

from tablee_proto import market_clock
from tablee_proto.refusal import Code, Refused
from tablee_proto.v1.market_pb2 import Exchange, Listings, Quotes
from tablee_runtime.clock import now_ms
from tablee_runtime.tasks import spawn
from tablee_session import frames
from tablee_session.alarm import Alarm
from tablee_session.audience import Audience, Watcher, broadcast
from tablee_session.limits import RETRY_MS
from tablee_session.peers import Market


class Ticker:
    def __init__(self, market: Market, audience: Audience) -> None:
        self._market = market
        self._audience = audience
        self._alarm = Alarm(self._ring)
        self._descriptor = b""
        self._exchange: Exchange | None = None
        # The latest quotes, which are always for the exchange's listings.
        self._quotes: Quotes | None = None
        # The quotes that the screens have, and whether they show the market closed.
        self._shown: tuple[Quotes, bool] | None = None
        self._fetching = False

    def follow(self, descriptor: bytes) -> None:
        if descriptor == self._descriptor:
            return
        exchange = Exchange.FromString(descriptor) if descriptor else None
        if not (exchange and self._exchange and exchange.listings == self._exchange.listings):
            self._quotes = None
        self._descriptor, self._exchange = descriptor, exchange
        self._publish()

    def greet(self, watchers: list[Watcher]) -> None:
        """Send what must follow a snapshot."""
        now = now_ms()
        if self._exchange and (quotes := self.quotes_at(now)):
            broadcast(watchers, frames.quotes(quotes, self._exchange.clock, now))

    def quotes_at(self, time_ms: int) -> Quotes | None:
        if not (self._exchange and self._quotes):
            return None
        current = self._quotes.tick == market_clock.tick_at(self._exchange.clock, time_ms)
        return self._quotes if current else None

    async def fetch(self, time_ms: int) -> Quotes:
        assert self._exchange
        listings = self._exchange.listings
        tick = market_clock.tick_at(self._exchange.clock, time_ms)
        try:
            quotes = await self._market.quote(listings, tick)
        except Refused:
            # Not an outage of the table: all else can still be played, so countdowns run on.
            raise Refused(Code.UNAVAILABLE, "the market does not answer") from None
        self._keep(listings, quotes)
        return quotes

    def _keep(self, listings: Listings, quotes: Quotes) -> None:
        if self._exchange and self._exchange.listings == listings:
            self._quotes = quotes

    def _publish(self) -> None:
        if self._exchange is None:
            self._alarm.cancel()
            return
        clock, now = self._exchange.clock, now_ms()
        quotes = self.quotes_at(now)
        if quotes is None:
            self._alarm.ring_by(now)
            return
        closed = market_clock.is_closed(clock, now)
        if self._shown != (quotes, closed):
            self._shown = (quotes, closed)
            self.greet(self._audience.watchers)
        if not closed:
            self._alarm.ring_by(now + market_clock.next_change_in_ms(clock, now))

    def _ring(self, _late_ms: int) -> None:
        if not self._fetching:
            self._fetching = True
            spawn(self._catch_up())

    async def _catch_up(self) -> None:
        try:
            if self._exchange and not self.quotes_at(now_ms()):
                await self.fetch(now_ms())
        except Refused:
            self._alarm.ring_by(now_ms() + RETRY_MS)
        else:
            self._publish()
        finally:
            self._fetching = False
