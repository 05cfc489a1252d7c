import pytest

from games.franchises.tests.position import ANA, BEN, BOX, START, Position
from tablee_franchises import GAME
from tablee_market.paths import LAST_TICK
from tablee_proto import market_clock
from tablee_proto.symbols import COMPANIES
from tablee_rules.engine.log import Signal

MINUTE = 60_000


def quoted(cents):
    game = Position()
    game.quotes["ZEF"] = cents
    return game


def test_shares_are_bought_and_sold_at_the_servers_price_with_no_fee():
    game = Position().send("buy_shares", symbol="ZEF", quantity=10)
    paid = {"type": "transfer", "from": ANA, "to": "bank", "amount": 1_000, "reason": "shares"}
    assert game.events == [paid | {"symbol": "ZEF", "quantity": 10}]
    assert game.view["players"]["0"]["shares"] == {"ZEF": 10}
    game.send("sell_shares", symbol="ZEF", quantity=10)
    assert (game.cash(ANA), game.players[ANA].shares, game.players[ANA].paid) == (START, {}, {})


def test_shares_pay_no_dividend():
    assert Position().hold(ANA, "ZEF", 1_000).end_round().transfers == []


def test_a_purchase_rounds_up_to_the_dollar_and_a_sale_down():
    game = quoted(2_033)
    assert game.send("buy_shares", symbol="ZEF", quantity=1).transfers[0][2] == 21
    game.quotes["ZEF"] = 2_099
    assert game.send("sell_shares", symbol="ZEF", quantity=1).transfers[0][2] == 20


@pytest.mark.parametrize("kind", ["buy_shares", "sell_shares"])
def test_an_order_is_for_1_to_1000_shares(kind):
    game = quoted(100).hold(ANA, "ZEF", 5_000)
    for quantity in 0, 1_001:
        with game.refused("illegal"):
            game.send(kind, symbol="ZEF", quantity=quantity)
    assert game.send(kind, symbol="ZEF", quantity=1_000).transfers[0][2] == 1_000


def test_a_turn_has_at_most_100_orders():
    game = Position(2)
    for _ in range(50):
        game.send("buy_shares", symbol="ZEF", quantity=2)
        game.send("sell_shares", symbol="ZEF", quantity=1)
    for kind in "buy_shares", "sell_shares":
        with game.refused("illegal"):
            game.send(kind, symbol="ZEF", quantity=1)
    assert "buy_shares" in game.end_round().actions()


def test_a_purchase_needs_the_cash():
    game = Position()
    with game.refused("insufficient_funds"):
        game.send("buy_shares", symbol="ZEF", quantity=601)
    assert game.send("buy_shares", symbol="ZEF", quantity=600).cash(ANA) == 0


def test_there_are_no_short_sales():
    game = Position().hold(ANA, "ZEF", 5).hold(ANA, "HLX", 50)
    for symbol, quantity in ("ZEF", 6), ("OCT", 1):
        with game.refused("illegal"):
            game.send("sell_shares", symbol=symbol, quantity=quantity)


def test_the_50_companies_and_rivals_brands_can_be_bought_but_not_ones_own():
    game = Position().run(ANA, 1, 2).brand(ANA).run(BEN, 3, 4).brand(BEN)
    assert game.actions()["buy_shares"]["choices"]["symbol"] == [*COMPANIES, "BAK1"]
    for symbol in "BAK0", "???":
        with game.refused("illegal"):
            game.send("buy_shares", symbol=symbol, quantity=1)


def test_nobody_holds_more_than_1000_shares_of_one_brand():
    game = Position().run(BEN, 3, 4).brand(BEN).hold(ANA, "BAK1", 990)
    with game.refused("illegal"):
        game.send("buy_shares", symbol="BAK1", quantity=11)
    game.send("buy_shares", symbol="BAK1", quantity=10)
    assert "BAK1" not in game.actions()["buy_shares"]["choices"]["symbol"]


@pytest.mark.parametrize(
    ("kind", "worse", "better"), [("buy_shares", 9_999, 12_000), ("sell_shares", 10_001, 8_000)]
)
def test_a_price_worse_than_the_limit_is_refused_and_a_better_one_counts(kind, worse, better):
    game = Position().hold(ANA, "ZEF", 5)
    assert "limit" not in game.actions()[kind]["choices"]
    with game.refused("price_moved"):
        game.send(kind, symbol="ZEF", quantity=1, limit=worse)
    for limit in 10_000, better:
        assert game.send(kind, symbol="ZEF", quantity=1, limit=limit).transfers[0][2] == 100


def test_a_holding_keeps_its_average_cost():
    game = Position().send("buy_shares", symbol="ZEF", quantity=10)
    game.quotes["ZEF"] = 20_000
    game.send("buy_shares", symbol="ZEF", quantity=10).send("sell_shares", symbol="ZEF", quantity=5)
    assert game.view["players"]["0"]["paid"] == {"ZEF": 2_250}


def test_without_quotes_orders_wait_and_the_rest_of_the_game_goes_on():
    game = Position().hold(ANA, "ZEF", 5, paid=400)
    game.quotes = {}
    for kind in "buy_shares", "sell_shares":
        with game.refused("needs_quotes"):
            game.send(kind, symbol="ZEF", quantity=1)
    assert game.land(1).send("buy_premises").end_round().view["round"] == 2


def test_the_market_ticks_every_15_seconds_from_the_start():
    clock = Position().exchange.clock
    assert [market_clock.tick_at(clock, now) for now in (0, 14_999, 15_000, 45_000)] == [0, 0, 1, 3]


def test_the_market_runs_for_5_minutes_at_most_in_a_turn_and_reopens_with_the_next():
    game = Position()
    game.now = 4 * MINUTE
    clock = game.white(1, 2).exchange.clock
    assert not market_clock.is_closed(clock, 5 * MINUTE - 1)
    assert market_clock.is_closed(clock, 5 * MINUTE)
    game.now = 60 * MINUTE
    assert market_clock.tick_at(game.end_turn().exchange.clock, 61 * MINUTE) == 20 + 4


def test_the_market_stops_while_the_game_is_paused():
    game = Position()
    game.now = MINUTE
    assert market_clock.tick_at(game.signal(Signal.PAUSE).exchange.clock, 9 * MINUTE) == 4
    game.now = 10 * MINUTE
    assert market_clock.tick_at(game.signal(Signal.RESUME).exchange.clock, 11 * MINUTE) == 8


def test_the_market_outlasts_the_longest_game():
    turns = GAME.max_seats * 30
    assert turns * 1_000 * BOX.terms.market_seconds_per_turn // market_clock.TICK_MS <= LAST_TICK


def test_each_table_has_a_market_seed_that_is_not_its_dices():
    games = Position(seed=1), Position(seed=2)
    seeds = [seed for game in games for seed in (game.draws.seed, game.exchange.listings.seed)]
    assert len(set(seeds)) == 4
