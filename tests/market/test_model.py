"""Statistics over fixed seeds. A tolerance is about four standard errors."""

import hashlib
import math
from functools import cache

import numpy as np
import pytest

from tablee_market import paths
from tablee_market.companies import BAD_NEWS, COMPANIES, GOOD_NEWS
from tablee_market.model import BRAND_VOLATILITY, Moment, bulletins
from tablee_proto import symbols
from tablee_proto.v1.market_pb2 import Base, Brand

SEEDS = [hashlib.sha256(str(number).encode()).digest() for number in range(2_000)]
# A dear brand, so that rounding to the cent adds no noise.
BRAND = Brand(symbol="BAK0", listed_tick=0, bases=[Base(from_tick=0, cents=1_000_000)])
SYMBOLS = [*COMPANIES, BRAND.symbol]
VOLATILITIES = np.array([*(company.volatility for company in COMPANIES.values()), BRAND_VOLATILITY])


def prices(seeds, ticks):
    """By seed, tick and symbol."""
    rows = [bulletins([Moment(seed, tick, [BRAND]) for tick in ticks]) for seed in seeds]
    return np.array([[list(bulletin.cents.values()) for bulletin in row] for row in rows], float)


@cache
def returns():
    """Of single ticks, in volatilities, across a boundary high in the tree."""
    series = prices(SEEDS[:120], range(160, 361))
    return (series[:, 1:] / series[:, :-1] - 1) / VOLATILITIES


def correlation(first, second):
    return np.corrcoef(first.ravel(), second.ravel())[0, 1]


def test_there_are_50_named_companies_with_three_letter_symbols():
    assert tuple(COMPANIES) == symbols.COMPANIES
    assert len({company.name for company in COMPANIES.values()}) == 50
    assert all(len(symbol) == 3 and symbol.isalpha() for symbol in COMPANIES)


def test_companies_start_between_20_and_400_dollars():
    starts = prices(SEEDS[:200], [0])[:, 0, :-1]
    assert 2_000 <= starts.min() < 2_050
    assert 39_000 < starts.max() <= 40_000


def test_each_listing_moves_by_its_stated_volatility_of_0_3_to_1_2_percent_a_tick():
    assert 0.003 <= VOLATILITIES.min() < VOLATILITIES.max() <= 0.012
    assert returns().std(axis=(0, 1)) == pytest.approx(1, abs=0.07)
    assert returns().std() == pytest.approx(1, abs=0.015)


def test_no_tick_is_calmer_than_another():
    assert returns().std(axis=(0, 2)) == pytest.approx(1, abs=0.15)


def test_waiting_earns_nothing_however_long():
    series = prices(SEEDS, [0, 1, 100, 1_000, 4_800])
    growth = series[:, 1:] / series[:, :1]
    for by_seed in growth[..., :-1].mean(axis=2), growth[..., -1]:
        errors = by_seed.std(axis=0) / math.sqrt(len(SEEDS))
        assert np.all(abs(by_seed.mean(axis=0) - 1) < 4 * errors)


@pytest.mark.parametrize("lag", [1, 2, 3, 4, 8, 16, 64])
def test_a_return_tells_nothing_of_a_later_one(lag):
    assert abs(correlation(returns()[:, :-lag], returns()[:, lag:])) < 0.01


def test_a_long_rise_tells_nothing_of_what_follows_though_the_path_is_a_bridge():
    logs = np.log(prices(SEEDS[:500], [0, 2_048, 4_096])) / VOLATILITIES
    moves = np.diff(logs, axis=1)
    moves -= moves.mean(axis=0)
    assert abs(correlation(moves[:, 0], moves[:, 1])) < 0.05
    assert moves.var(axis=(0, 2)) == pytest.approx(2_048, rel=0.08)


def test_past_jumps_tell_nothing_of_later_ones():
    early, late = (
        paths.positions(SEEDS[:400], [tick] * 400, lanes=50).jumps_so_far.astype(int)
        for tick in (3_000, 6_000)
    )
    assert abs(correlation(early, late - early)) < 0.02
    # As for any Poisson count, the variance is the mean.
    assert [early.mean(), early.var()] == pytest.approx([3_000 * paths.JUMPS_A_TICK] * 2, rel=0.03)


def test_listings_move_with_the_market_and_more_with_their_sector():
    sectors = np.array([company.sector for company in COMPANIES.values()])
    together = np.corrcoef(returns().reshape(-1, len(SYMBOLS)).T)
    companies, same_sector = together[:-1, :-1], sectors[:, None] == sectors
    assert companies[~same_sector].mean() == pytest.approx(0.16, abs=0.02)
    assert companies[same_sector & ~np.eye(50, dtype=bool)].mean() == pytest.approx(0.32, abs=0.02)
    assert together[-1, :-1].mean() == pytest.approx(0.16, abs=0.02)


def test_tables_are_independent():
    assert abs(correlation(returns()[::2], returns()[1::2])) < 0.015


def test_a_jump_comes_with_a_headline_and_a_headline_with_a_jump():
    ticks = range(2_001)
    past = bulletins([Moment(SEEDS[0], tick, [BRAND]) for tick in ticks])
    series = prices(SEEDS[:1], ticks)[0]
    moves = series[1:] / series[:-1] - 1
    jumps = {(row + 1, SYMBOLS[lane]) for row, lane in np.argwhere(abs(moves) > 5 * VOLATILITIES)}
    told = {(tick, news.symbol): news for tick in ticks for news in past[tick].headlines}
    assert set(told) == jumps
    assert len(told) == pytest.approx(200, abs=55)
    assert {news.story for news in told.values()} == {*GOOD_NEWS, *BAD_NEWS}
    for (tick, symbol), news in told.items():
        assert news.story in (GOOD_NEWS if news.percent > 0 else BAD_NEWS)
        assert news.percent == pytest.approx(100 * moves[tick - 1, SYMBOLS.index(symbol)], abs=4)


def test_a_price_is_the_same_alone_in_any_batch_and_in_any_order():
    moments = [
        Moment(seed, tick, brands)
        for seed in SEEDS[:5]
        for tick in (0, 1, 2, 255, 256, 257, 4_800, paths.LAST_TICK)
        for brands in ([], [BRAND])
    ]
    alone = [bulletins([moment])[0] for moment in moments]
    assert bulletins(moments) == alone
    assert bulletins(moments[::-1]) == alone[::-1]


def test_the_last_tick_takes_no_more_draws_than_the_first(monkeypatch):
    drawn, draw = [], paths.keyed_bytes
    monkeypatch.setattr(paths, "keyed_bytes", lambda *given: drawn.append(given) or draw(*given))
    for tick in 1, paths.LAST_TICK:
        drawn.clear()
        bulletins([Moment(SEEDS[0], tick, [])])
        assert len(drawn) == 14


def test_a_brand_starts_at_its_base_and_follows_each_new_one_from_its_tick():
    flat = Brand(symbol="CIN2", listed_tick=40, bases=[Base(from_tick=40, cents=2_200)])
    grown = Brand(
        symbol="CIN2", listed_tick=40, bases=[*flat.bases, Base(from_tick=50, cents=4400)]
    )

    def price(brand, tick):
        return bulletins([Moment(SEEDS[0], tick, [brand])])[0].cents.get("CIN2")

    assert (price(grown, 39), price(grown, 40)) == (None, 2_200)
    assert price(grown, 49) == price(flat, 49) != 2_200
    assert price(grown, 50) == pytest.approx(2 * price(flat, 50), abs=1)


def test_a_listing_changes_no_other_price():
    other = Brand(symbol="CIN2", listed_tick=3, bases=[Base(from_tick=3, cents=2_200)])
    few, more = bulletins([Moment(SEEDS[0], 9, [BRAND]), Moment(SEEDS[0], 9, [other, BRAND])])
    assert few.cents.items() < more.cents.items()
