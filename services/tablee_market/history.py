"""What a chart needs. Past prices are computed again, so nothing is stored."""

from collections import defaultdict

import msgspec

from tablee_market.companies import COMPANIES
from tablee_market.model import Moment, bulletins

# Half an hour of market time keeps the answer near 40 KB, however long the game.
TICKS_CHARTED = 120
HEADLINES_KEPT = 20

_DIRECTORY = {symbol: {"name": c.name, "sector": c.sector} for symbol, c in COMPANIES.items()}


def history(now: Moment) -> bytes:
    ticks = range(now.tick + 1)[-TICKS_CHARTED:]
    prices = defaultdict(list)
    headlines = []
    past = bulletins([now._replace(tick=tick) for tick in ticks])
    for tick, bulletin in zip(ticks, past, strict=True):
        for symbol, cents in bulletin.cents.items():
            prices[symbol].append(cents)
        headlines += [{"tick": tick, **msgspec.structs.asdict(h)} for h in bulletin.headlines]
    return msgspec.json.encode(
        {
            "tick": now.tick,
            "companies": _DIRECTORY,
            "brands": {brand.symbol: {"listed_tick": brand.listed_tick} for brand in now.brands},
            "prices": prices,
            "headlines": headlines[-HEADLINES_KEPT:],
        }
    )
