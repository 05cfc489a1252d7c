"""Prices as a pure function of seed, tick and listing.

A price is its start, times a geometric Brownian motion, times its jumps. Each part has a mean of
one, so waiting earns nothing. A brand's base and the jumps of `tips` come on top: they follow the
game, and not the clock.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from tablee_market.companies import BAD_NEWS, COMPANIES, GOOD_NEWS, SECTORS
from tablee_market.paths import JUMPS_A_TICK, Counts, Floats, keyed_bytes, positions
from tablee_market.tips import Tipping, jumps_so_far
from tablee_proto.v1.market_pb2 import Brand, Listings
from tablee_proto.wire.frames import Headline

LOWEST_START_CENTS = 2_000
HIGHEST_START_CENTS = 40_000
BRAND_VOLATILITY = 0.008
# A jump's size, in volatilities.
JUMP = 10
# The shares of a walk's variance that it has in common with the market and with its sector. The
# rest is its own. A brand has no sector, so that share is its own too.
MARKET_SHARE = 0.2
SECTOR_SHARE = 0.2

_SYMBOLS = list(COMPANIES)
_LANE_OF = {symbol: lane for lane, symbol in enumerate(_SYMBOLS)}
_VOLATILITIES = np.array([company.volatility for company in COMPANIES.values()])
_BRAND_VOLATILITIES = np.array([BRAND_VOLATILITY])
# A table's path has a lane for each company, then for each sector, then for the whole market.
_OWN_LANES = slice(len(COMPANIES))
_SECTOR_LANES = np.array([len(COMPANIES) + SECTORS.index(c.sector) for c in COMPANIES.values()])
_LANES = len(COMPANIES) + len(SECTORS) + 1
_DIFFUSION_SHARE = 1 - 2 * JUMPS_A_TICK * JUMP**2


class Moment(NamedTuple):
    """One exchange at one tick."""

    seed: bytes
    tick: int
    brands: Sequence[Brand]
    tipping: Tipping = Tipping()
    path_per_launch: bool = False

    @classmethod
    def of(cls, listings: Listings, tick: int) -> Self:
        tipping = Tipping(listings.tips_per_round, listings.round_ticks)
        return cls(listings.seed, tick, listings.brands, tipping, listings.path_per_launch)


class Bulletin(NamedTuple):
    cents: dict[str, int]
    headlines: list[Headline]


def bulletins(moments: Sequence[Moment]) -> list[Bulletin]:
    """Prices every moment, all in the same few array operations."""
    ticks = [moment.tick for moment in moments]
    paths = positions([_key(moment.seed, "table") for moment in moments], ticks, _LANES)
    market = paths.diffusion[:, -1:]
    diffusion = (
        math.sqrt(MARKET_SHARE) * market
        + math.sqrt(SECTOR_SHARE) * paths.diffusion[:, _SECTOR_LANES]
        + math.sqrt(1 - MARKET_SHARE - SECTOR_SHARE) * paths.diffusion[:, _OWN_LANES]
    )
    growth = _growth(_VOLATILITIES, ticks, diffusion, paths.jumps_so_far[:, _OWN_LANES])
    headlines = [_apply_tipped_jumps(*each) for each in zip(moments, growth, strict=True)]
    result = [
        Bulletin(dict(zip(_SYMBOLS, row, strict=True)), stories)
        for row, stories in zip(_whole_cents(_starts(moments) * growth), headlines, strict=True)
    ]
    for row, lane, percent in _leaps(_VOLATILITIES, paths.jumps_now[:, _OWN_LANES]):
        result[row].headlines.append(_headline(moments[row], _SYMBOLS[lane], percent))
    _add_brands(moments, market[:, 0].tolist(), result)
    return result


def _apply_tipped_jumps(moment: Moment, growth: Floats) -> list[Headline]:
    """Changes the companies' `growth` in place, and gives the headlines of this tick's jumps."""
    if not moment.tipping.round_ticks:
        return []
    jumps = jumps_so_far(moment.seed, moment.tipping, moment.tick)
    for _, jump in jumps:
        growth[_LANE_OF[jump.symbol]] *= 1 + jump.percent / 100
    return [_headline(moment, j.symbol, j.percent) for tick, j in jumps if tick == moment.tick]


def _add_brands(moments: Sequence[Moment], market: list[float], result: list[Bulletin]) -> None:
    listed = [
        (row, moment, brand)
        for row, moment in enumerate(moments)
        for brand in moment.brands
        if brand.listed_tick <= moment.tick
    ]
    if not listed:
        return
    ages = [moment.tick - brand.listed_tick for _, moment, brand in listed]
    keys = [_brand_key(moment, brand) for _, moment, brand in listed]
    paths = positions(keys, ages, lanes=1)
    market_moves = [[market[row] - _market_at(m.seed, b.listed_tick)] for row, m, b in listed]
    diffusion = (
        math.sqrt(MARKET_SHARE) * np.array(market_moves)
        + math.sqrt(1 - MARKET_SHARE) * paths.diffusion
    )
    growth = _growth(_BRAND_VOLATILITIES, ages, diffusion, paths.jumps_so_far)
    bases = np.array([[_base_cents(brand, moment.tick)] for _, moment, brand in listed])
    for (row, _, brand), [cents] in zip(listed, _whole_cents(bases * growth), strict=True):
        result[row].cents[brand.symbol] = cents
    for index, _, percent in _leaps(_BRAND_VOLATILITIES, paths.jumps_now):
        row, moment, brand = listed[index]
        result[row].headlines.append(_headline(moment, brand.symbol, percent))


def _growth(volatility: Floats, ticks: list[int], diffusion: Floats, jumps: Counts) -> Floats:
    variance = volatility**2 * _DIFFUSION_SHARE
    growth: Floats = np.exp(
        np.sqrt(variance) * diffusion
        - variance / 2 * np.array(ticks)[:, None]
        + jumps[..., 0] * np.log1p(JUMP * volatility)
        + jumps[..., 1] * np.log1p(-JUMP * volatility)
    )
    return growth


def _starts(moments: Sequence[Moment]) -> Floats:
    drawn = b"".join([keyed_bytes(_key(m.seed, "start"), 2 * len(COMPANIES)) for m in moments])
    fractions = np.frombuffer(drawn, "<u2").reshape(len(moments), len(COMPANIES)) / 2**16
    spread = math.log(HIGHEST_START_CENTS / LOWEST_START_CENTS)
    starts: Floats = LOWEST_START_CENTS * np.exp(fractions * spread)
    return starts


# Every quote of a brand asks again for the tick of its listing.
@lru_cache(maxsize=8192)
def _market_at(seed: bytes, tick: int) -> float:
    return float(positions([_key(seed, "table")], [tick], _LANES).diffusion[0, -1])


def _base_cents(brand: Brand, tick: int) -> int:
    return next(base.cents for base in reversed(brand.bases) if base.from_tick <= tick)


def _whole_cents(prices: Floats) -> list[list[int]]:
    cents: list[list[int]] = np.maximum(np.rint(prices), 1).astype(np.int64).tolist()
    return cents


def _leaps(volatility: Floats, jumps: Counts) -> Iterator[tuple[int, int, int]]:
    """For each price that jumped: its row, its lane, and its net change in percent."""
    for row, lane in np.argwhere(jumps[..., 0] != jumps[..., 1]).tolist():
        size, (ups, downs) = JUMP * volatility[lane], jumps[row, lane]
        yield row, lane, round(100 * ((1 + size) ** ups * (1 - size) ** downs - 1))


def _headline(moment: Moment, symbol: str, percent: int) -> Headline:
    stories = GOOD_NEWS if percent > 0 else BAD_NEWS
    [pick] = keyed_bytes(_key(moment.seed, f"story {symbol} {moment.tick}"), 1)
    return Headline(symbol, stories[pick % len(stories)], percent)


def _brand_key(moment: Moment, brand: Brand) -> bytes:
    """A launch can be undone, and what its prices showed must tell nothing of the next one's."""
    launch = f" at {brand.listed_tick}" if moment.path_per_launch else ""
    return _key(moment.seed, f"brand {brand.symbol}{launch}")


def _key(seed: bytes, purpose: str) -> bytes:
    return seed + purpose.encode() + b"\0"
