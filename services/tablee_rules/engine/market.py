"""The stock market, for the games that have one."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Generic

from tablee_proto.news import News
from tablee_proto.v1.market_pb2 import Base, Listings
from tablee_rules.engine.clocks import MarketTime
from tablee_rules.engine.editions import FIRST_EDITION
from tablee_rules.engine.effects import Calls, StateT

if TYPE_CHECKING:
    from tablee_rules.engine.play import Play


class MarketCalls(Calls[StateT]):
    __slots__ = ()

    def run_market(self, duration_ms: int) -> None:
        """Lets the market's clock run for this long. The first call opens the market."""
        if self._common.market is None:
            self._common.market = MarketTime()
            self.list_brands({})
        self._common.market.begin_turn(duration_ms, self._now)

    def price(self, symbol: str) -> int:
        """Cents a share, which makes the move final. Without a quote, the move is refused."""
        self._effects.is_final = True
        return self._prices.use(symbol)

    def price_to_show(self, symbol: str) -> int | None:
        """The quote if there is one, for a figure that moves no money. Undo stays open."""
        return self._prices.use(symbol) if self._prices.cover([symbol]) else None

    def list_brands(self, bases: Mapping[str, Sequence[tuple[int, int]]]) -> None:
        """Lists all the players' brands, whenever one comes, changes or goes.

        By symbol: each base price that the brand has had, oldest first, as its tick and its cents.
        """
        listings = Listings.FromString(self._common.listings)
        listings.seed = self.draws.secret("market")
        listings.path_per_launch = self._common.engine_edition > FIRST_EDITION
        del listings.brands[:]
        for symbol, history in bases.items():
            steps = [Base(from_tick=tick, cents=cents) for tick, cents in history]
            listings.brands.add(symbol=symbol, listed_tick=history[0][0], bases=steps)
        self._common.listings = listings.SerializeToString()

    def call_for_news(self) -> None:
        """A round begins: the tipped prices jump, and `hear_news` follows when it can."""
        listings = Listings.FromString(self._common.listings)
        listings.tips_per_round = len(self._common.drivers)
        listings.round_ticks.append(self.tick)
        self._common.listings = listings.SerializeToString()
        self._common.awaits_news = self._effects.is_final = True

    @property
    def awaits_news(self) -> bool:
        return self._common.awaits_news

    @property
    def tick(self) -> int:
        return self._common.market.tick(self._now) if self._common.market else 0


class MarketHooks(Generic[StateT]):
    def hear_news(self, play: "Play[StateT]", news: News) -> None:
        """Takes the answer to `call_for_news`."""
        raise NotImplementedError("A game that calls `call_for_news` needs `hear_news`.")

    def symbols_to_score(self, state: StateT) -> Collection[str]:
        """Every symbol whose price `score` may ask for. Scoring waits for their quotes."""
        return ()
