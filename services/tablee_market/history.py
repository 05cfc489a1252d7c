"""What a chart needs. Past prices are computed again, so nothing is stored."""

from collections import defaultdict

import msgspec

from tablee_market.companies import COMPANIES
from tablee_market.limits import HEADLINES_KEPT, TICKS_CHARTED
from tablee_market.model import Moment, bulletins
from tablee_proto.wire.answers import Company, ListedBrand, MarketHistory, PastHeadline

_DIRECTORY = {symbol: Company(c.name, c.sector) for symbol, c in COMPANIES.items()}


def history(now: Moment) -> bytes:
    ticks = range(now.tick + 1)[-TICKS_CHARTED:]
    prices = defaultdict(list)
    headlines = []
    past = bulletins([now._replace(tick=tick) for tick in ticks])
    for tick, bulletin in zip(ticks, past, strict=True):
        for symbol, cents in bulletin.cents.items():
            prices[symbol].append(cents)
        headlines += [PastHeadline(h.symbol, h.story, h.percent, tick) for h in bulletin.headlines]
    brands = {brand.symbol: ListedBrand(brand.listed_tick) for brand in now.brands}
    return msgspec.json.encode(
        MarketHistory(now.tick, _DIRECTORY, brands, prices, headlines[-HEADLINES_KEPT:])
    )
