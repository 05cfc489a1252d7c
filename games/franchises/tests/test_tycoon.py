"""Trading at any time, dividends and tips."""

import json
from functools import cache

import pytest

from games.franchises.tests.position import ANA, AT, BEN, CLEO, START, Position
from tablee.in_process import Room, next_to_move
from tablee.testing.wire import event_types, logged
from tablee_franchises import GAME, commands
from tablee_proto import market_clock
from tablee_proto.symbols import COMPANIES
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import Style
from tablee_rules.engine.log import Signal
from tablee_rules.engine.replay import Replay, read_record
from tablee_rules.games import GAMES
from tests.rules.wire import refused, view

TYCOON = GAME.presets["tycoon"]
HERE = AT[10_000]
TIPS = [("ZEF", 10), ("ZPL", 40), ("BBN", 25)]


def test_by_the_rulebook_shares_are_for_ones_own_turn():
    game = Position()
    with game.refused("not_your_turn"):
        game.send("buy_shares", by=BEN, symbol="ZEF", quantity=1)


def test_anyone_still_in_the_game_trades_at_any_time():
    game = Position(trade_any_time=True).send("buy_shares", by=BEN, symbol="ZEF", quantity=3)
    assert game.send("sell_shares", by=BEN, symbol="ZEF", quantity=1).cash(BEN) == START - 200
    assert (game.turn, game.finances(CLEO)["most_to_buy"]["ZEF"] > 0) == (ANA, True)
    assert game.send("resign", by=CLEO).actions(CLEO) == {}


def test_orders_are_counted_for_each_seat_and_round():
    game = Position(trade_any_time=True)
    for _ in range(game.state.box.terms.orders_per_turn):
        game.send("buy_shares", by=BEN, symbol="ZEF", quantity=1)
    assert game.end_turn().blocked(BEN)["buy_shares"] == "order_limit"
    assert "buy_shares" in game.actions(CLEO)
    assert "buy_shares" in game.end_round().actions(BEN)


def test_a_seat_spends_only_so_much_in_a_round_whatever_it_sells():
    game = Position(**TYCOON).with_cash(ANA, 500_000)
    most = game.state.box.terms.buying_limit // 100
    assert game.finances()["most_to_buy"]["ZEF"] == most
    game.send("buy_shares", symbol="ZEF", quantity=most - 1)
    assert game.send("sell_shares", symbol="ZEF", quantity=9).hand()["left_to_spend"] == 100
    with game.refused("insufficient_funds"):
        game.send("buy_shares", symbol="ZEF", quantity=2)
    game.send("buy_shares", symbol="ZEF", quantity=1)
    assert game.blocked()["buy_shares"] == "buying_limit"
    assert game.end_round().finances(ANA)["most_to_buy"]["ZEF"] == most


def test_a_visit_to_a_brand_pays_its_shareholders_and_costs_its_owner_nothing():
    game = Position(dividend_percent=30).run(BEN, HERE, 1).brand(BEN)
    game.hold(ANA, "BAK1", 100).hold(CLEO, "BAK1", 1_000).land(HERE)
    assert game.transfers == [
        (ANA, BEN, 3_750, "consumption"),
        ("bank", ANA, 112, "dividend"),
        ("bank", CLEO, 1_125, "dividend"),
    ]


@pytest.mark.parametrize(("percent", "shops"), [(0, [HERE, 1]), (30, [HERE])])
def test_the_rulebook_pays_no_dividend_and_nor_does_a_dormant_brand(percent, shops):
    game = Position(dividend_percent=percent).run(BEN, *shops).brand(BEN).hold(CLEO, "BAK1", 1_000)
    assert len(game.land(HERE).transfers) == 1


def test_the_further_behind_a_player_is_the_larger_the_tip():
    game = Position(tips=True).with_cash(ANA, 70_000).with_cash(CLEO, 50_000).news(TIPS)
    assert [game.hand(seat)["tip"]["percent"] for seat in (ANA, BEN, CLEO)] == [10, 25, 40]


def test_a_tip_is_in_nothing_that_another_seat_or_the_tv_is_sent():
    def seen_by_ben(anas_tip):
        game = Position(**TYCOON).with_cash(ANA, 1_000).news([anas_tip, ("ZEF", 10), ("BBN", 5)])
        order = game.preview("buy_shares", by=BEN, symbol="ZPL", quantity=1)
        return game.events, game.view, game.hand(BEN), order

    assert seen_by_ben(("ZPL", 40)) == seen_by_ben(("ZEF", 33))


def test_a_tip_is_not_in_its_own_seats_previews_or_advice_which_a_shared_screen_shows():
    def seen(tip):
        game = Position(**TYCOON).news([tip] * 3).rolled()
        return game.preview("end_turn"), game.finances(), game.hand()["advice"]

    assert seen(("ZPL", 40)) == seen(("ZEF", 33))


def test_a_tip_ends_with_its_round_a_handover_or_the_closing_bell():
    game = Position(tips=True).news(TIPS)
    GAME.hide_secrets(game.state, BEN)
    assert ["tip" in game.hand(seat) for seat in (ANA, BEN)] == [True, False]
    assert "tip" not in game.end_round().hand(ANA)
    assert "tip" not in game.news(TIPS).signal(Signal.LAST_ROUND).hand(ANA)


def test_the_last_round_has_the_jumps_of_the_round_before_then_the_bell_and_no_tip():
    game = Position(tips=True, rounds=5).hold(ANA, "ZEF", 10)
    game.state.round = 4
    assert {"type": "closing_bell"} not in game.news(TIPS).end_round().events
    game.quotes["ZEF"] = 14_000
    game.news(TIPS, jumps=[("ZEF", 40)])
    jumped = {"type": "jumped", "jumps": [{"symbol": "ZEF", "percent": 40}]}
    assert game.events == [jumped, {"type": "closing_bell"}]
    assert (game.view["portfolios"], "tip" in game.hand()) == ({"0": 1_400}, False)


def test_news_that_nobody_called_for_is_refused():
    for game in Position(), Position(tips=True).news(TIPS):
        with game.refused("illegal"):
            game.news(TIPS)


def test_a_hard_bot_sells_its_old_tip_and_buys_the_new_one_but_a_stand_in_gives_no_tip_away():
    game = Position(**TYCOON).hold(ANA, "BBN", 7).tip(ANA, "ZEF")
    assert game.advice(Style.STAND_IN) == game.advice(Style.CAUTIOUS) == commands.RollWhite()
    assert game.advice(Style.HARD) == commands.SellShares("BBN", 7)
    order = game.play(game.advice(Style.HARD)).advice(Style.HARD)
    assert (type(order), order.symbol) == (commands.BuyShares, "ZEF")
    assert game.play(order).advice(Style.HARD) == commands.RollWhite()


def test_a_hard_bot_buys_a_brand_whose_dividends_beat_its_tip():
    def order(round_number):
        game = Position(**TYCOON).run(BEN, *range(31, 37)).brand(BEN).tip(ANA, "ZEF", 30)
        game.state.round = round_number
        return game.advice(Style.HARD).symbol

    assert (order(2), order(19)) == ("BAK1", "ZEF")


@cache
def played(move_ms):
    room = Room(GAME, dict.fromkeys(range(3), pb.DRIVER_PERSON), 5, **TYCOON, rounds=6)
    while not room.finished:
        if room.match.common.awaits_news:
            room.wake()
        room.now += move_ms
        room.move_like(Style.HARD)
    return room


def news_of(room):
    return [entry["news"] for entry in room.record()["log"] if "news" in entry]


def test_stalling_changes_neither_the_tips_nor_the_jumps():
    assert len(news_of(played(100))) == 6
    assert news_of(played(100)) == news_of(played(70_000))


def test_the_price_jumps_as_the_round_ends_by_what_the_news_says():
    steps = [step for step, _ in played(100).history]
    entries = [logged(outcome) for _, outcome in played(100).history]
    checked = 0
    for before, after, entry in zip(steps, steps[1:], entries[1:], strict=False):
        for jump in entry.get("news", {}).get("jumps", []):
            old, new = (json.loads(step.quotes.prices)[jump["symbol"]] for step in (before, after))
            assert new / old == pytest.approx(1 + jump["percent"] / 100, abs=0.001)
            checked += 1
    assert checked == 3 * 5


def test_the_record_holds_the_tips_and_a_changed_one_is_found():
    record = played(100).record()
    Replay(*read_record(json.dumps(record).encode(), GAMES)).to_the_end()
    record["log"][1]["news"]["tips"][0]["percent"] += 1
    with refused("bad_request", match=r"log\[1\]"):
        Replay(*read_record(json.dumps(record).encode(), GAMES)).to_the_end()


def test_while_the_market_is_out_of_reach_play_goes_on_and_the_tips_come_late():
    room = Room(GAME, {0: pb.DRIVER_HARD, 1: pb.DRIVER_PERSON}, **TYCOON)
    room.market_is_up = False
    with refused("needs_quotes"):
        room.wake()
    while next_to_move(room.match) == 0:
        room.now += 1_000
        room.wake()
    room.market_is_up = True
    assert event_types(room.wake()) == ["tipped"]
    assert room.outcome.wake_at_ms == 0


def tipped_room(**options):
    room = Room(GAME, dict.fromkeys(range(3), pb.DRIVER_PERSON), **TYCOON, **options)
    room.wake()
    return room


def test_the_tips_that_are_out_come_true_or_false_when_the_host_rings_the_bell():
    room = tipped_room()
    tips = {tip.symbol: tip.percent for tip in room.match.state.tips.values()}
    before = json.loads(room.step().quotes.prices)
    assert event_types(room.signal(pb.SIGNAL_LAST_ROUND)) == ["last_round"]
    jumped, bell = json.loads(room.wake().events)
    assert bell == {"type": "closing_bell"}
    assert {jump["symbol"]: abs(jump["percent"]) for jump in jumped["jumps"]} == tips
    after = json.loads(room.step().quotes.prices)
    for jump in jumped["jumps"]:
        rise = after[jump["symbol"]] / before[jump["symbol"]] - 1
        assert rise == pytest.approx(jump["percent"] / 100, abs=0.001)


def test_the_turns_countdown_waits_while_the_jumps_are_read():
    room = tipped_room(turn_seconds=60)
    room.signal(pb.SIGNAL_LAST_ROUND)
    deadline = view(room)["deadline"]
    room.wake()
    assert view(room)["deadline"] == deadline + 4_000


def test_the_bell_brings_no_jump_for_tips_that_nobody_has_had_or_under_an_earlier_edition():
    for game in Position(tips=True), Position(tips=True, edition=3).news(TIPS):
        assert game.signal(Signal.LAST_ROUND).exchange.listings.round_ticks == [0]


def test_a_last_round_called_in_a_pause_closes_the_market_for_good():
    room = tipped_room()
    room.signal(pb.SIGNAL_PAUSE)
    assert event_types(room.signal(pb.SIGNAL_LAST_ROUND)) == ["last_round"]
    resumed = room.signal(pb.SIGNAL_RESUME)
    assert event_types(resumed) + event_types(room.wake()) == ["resumed", "jumped", "closing_bell"]
    assert market_clock.is_closed(resumed.exchange.clock, room.now)


def test_nobody_can_follow_a_bot_into_the_company_that_it_has_bought():
    game = Position(**TYCOON).tip(ANA, "ZEF").send("buy_shares", by=BEN, symbol="ZEF", quantity=1)
    assert game.play(game.advice(Style.HARD)).view["reserved"] == {"ZEF": ANA}
    for follower in BEN, CLEO:
        assert "ZEF" not in game.finances(follower)["most_to_buy"]
        with game.refused("illegal"):
            game.send("buy_shares", by=follower, symbol="ZEF", quantity=1)
    game.send("sell_shares", by=BEN, symbol="ZEF", quantity=1)
    assert "ZEF" in game.end_round().finances(CLEO)["most_to_buy"]


def test_a_player_reserves_only_the_company_that_they_have_put_most_into():
    game = Position(**TYCOON).tip(ANA, "ZEF")
    for symbol in COMPANIES:
        game.send("buy_shares", by=BEN, symbol=symbol, quantity=2 if symbol == "ZEF" else 1)
    assert game.view["reserved"] == {"ZEF": BEN}
    assert game.finances(CLEO)["most_to_buy"].keys() == {*COMPANIES} - {"ZEF"}


def test_a_purchase_that_only_a_tip_allows_takes_the_reservation_however_small():
    game = Position(**TYCOON).tip(ANA, "ZEF").send("buy_shares", symbol="BBN", quantity=9)
    game.send("buy_shares", by=BEN, symbol="ZEF", quantity=5)
    assert game.send("buy_shares", symbol="ZEF", quantity=1).view["reserved"] == {"ZEF": ANA}


def test_nothing_is_reserved_without_tips_in_the_last_round_or_under_an_earlier_edition():
    for game in Position(), Position(**TYCOON).in_last_round(), Position(**TYCOON, edition=3):
        assert "reserved" not in game.send("buy_shares", symbol="ZEF", quantity=1).view


@pytest.mark.parametrize(("edition", "gain"), [(3, 15_000), (None, 0)])
def test_two_allies_gain_nothing_by_passing_shops_to_a_brand_for_a_dollar(edition, gain):
    own, parked = [1, 2], sorted(AT.values())[2:17]
    game = Position(**TYCOON, edition=edition).run(ANA, *own).run(BEN, *parked).brand(ANA)
    game.send("buy_shares", by=BEN, symbol="BAK0", quantity=1_000)
    for square in parked:
        game.send("offer_business", square=square, amount=1)
        game.send("accept_offer", by=BEN, offer=game.state.last_offer)
    game.quotes["BAK0"] = game.exchange.listings.brands[0].bases[-1].cents
    game.send("sell_shares", by=BEN, symbol="BAK0", quantity=1_000)
    assert game.cash(ANA) + game.cash(BEN) == 2 * START + gain
