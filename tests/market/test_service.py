"""`tablee market`, as a real process."""

import json

import grpc
import msgspec
import pytest

from tablee_market.model import Moment, bulletins
from tablee_market.paths import LAST_TICK
from tablee_proto.symbols import COMPANIES
from tablee_proto.v1 import market_pb2 as pb
from tablee_proto.v1.market_pb2_grpc import MarketStub
from tests.support.processes import PATIENCE, Process

SEED = bytes(range(32))
BRAND = pb.Brand(symbol="BAK0", listed_tick=390, bases=[pb.Base(from_tick=390, cents=2_200)])
LISTINGS = pb.Listings(seed=SEED, brands=[BRAND])


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    with (
        Process("market", tmp_path_factory.mktemp("market")) as process,
        grpc.insecure_channel(process.address) as channel,
    ):
        grpc.channel_ready_future(channel).result(PATIENCE)
        yield MarketStub(channel)


def quote(market, *asked):
    items = [pb.QuoteRequest.Item(listings=listings, tick=tick) for listings, tick in asked]
    return market.Quote(pb.QuoteRequest(items=items)).items


def history(market, tick):
    return json.loads(market.History(pb.HistoryRequest(listings=LISTINGS, tick=tick)).history)


def test_another_process_gives_the_same_prices_and_headlines(market):
    ticks = range(380, 420)
    expected = bulletins([Moment(SEED, tick, [BRAND]) for tick in ticks])
    quotes = [item.quotes for item in quote(market, *((LISTINGS, tick) for tick in ticks))]
    assert any(bulletin.headlines for bulletin in expected)
    assert [(q.tick, json.loads(q.prices), json.loads(q.headlines)) for q in quotes] == [
        (tick, bulletin.cents, msgspec.to_builtins(bulletin.headlines))
        for tick, bulletin in zip(ticks, expected, strict=True)
    ]


@pytest.mark.parametrize(
    "bad",
    [
        (pb.Listings(), 1),
        (LISTINGS, LAST_TICK + 1),
        (pb.Listings(seed=SEED, brands=[pb.Brand(symbol="BAK0")]), 1),
        (pb.Listings(seed=SEED, brands=[pb.Brand(symbol="BAK0", bases=BRAND.bases)]), 1),
    ],
    ids=["no seed", "past the last tick", "no base", "a late base"],
)
def test_a_bad_item_is_refused_and_its_neighbours_are_answered(market, bad):
    before, refused, after = quote(market, (LISTINGS, 5), bad, (LISTINGS, 6))
    assert (before.quotes.tick, refused.refusal.code, after.quotes.tick) == (5, "bad_request", 6)
    assert [item.refusal.code for item in quote(market, bad)] == ["bad_request"]


def test_history_names_the_companies_and_ends_at_the_current_quotes(market):
    told = history(market, 400)
    [now] = quote(market, (LISTINGS, 400))
    assert {symbol: past[-1] for symbol, past in told["prices"].items()} == json.loads(
        now.quotes.prices
    )
    assert tuple(told["companies"]) == COMPANIES
    assert told["companies"]["ZEF"] == {"name": "Zéfirel", "sector": "energy"}
    assert told["brands"] == {"BAK0": {"listed_tick": 390}}
    assert (len(told["prices"]["BAK0"]), told["prices"]["BAK0"][0]) == (11, 2_200)


def test_history_is_bounded_and_tells_nothing_later_than_its_tick(market):
    assert len(history(market, 0)["prices"]["ZEF"]) == 1
    told = history(market, 4_800)
    assert {len(past) for past in told["prices"].values()} == {120}
    ticks = [headline["tick"] for headline in told["headlines"]]
    assert 0 < len(ticks) <= 20
    assert ticks == sorted(ticks)
    assert 4_680 < ticks[0] <= ticks[-1] <= 4_800


def test_the_history_of_a_bad_exchange_is_an_invalid_argument(market):
    with pytest.raises(grpc.RpcError) as caught:
        history(market, LAST_TICK + 1)
    assert caught.value.code() == grpc.StatusCode.INVALID_ARGUMENT
