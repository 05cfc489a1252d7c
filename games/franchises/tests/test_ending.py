import pytest

from games.franchises.tests.position import ANA, AT, BEN, CLEO, DAN, START, Position
from tablee_rules.engine.log import Signal


def test_with_negative_cash_bankruptcy_stands_in_place_of_ending_the_turn_beside_the_sales():
    game = Position().own(ANA, 1).run(ANA, 1).hold(ANA, "ZEF", 1).with_cash(ANA, -1).rolled()
    sales = {"sell_premises", "close_business", "sell_shares"}
    assert set(game.actions()) == {"go_bankrupt", "resign", *sales}
    with game.refused("illegal"):
        game.send("end_turn")


def test_selling_saves_the_player_and_no_cash_at_all_is_still_solvent():
    game = Position().run(ANA, 1).with_cash(ANA, -1_500).rolled().send("close_business", square=1)
    with game.refused("illegal"):
        game.send("go_bankrupt")
    assert not game.send("end_turn").players[ANA].bankrupt


def test_bankruptcy_comes_only_at_the_end_of_ones_own_turn():
    game = Position().run(BEN, 1).with_cash(BEN, 0).end_round().end_turn()
    assert (game.turn, game.cash(BEN)) == (BEN, -40)
    with game.land(2).refused("illegal"):
        game.send("go_bankrupt")
    assert "end_turn" in game.black(6).actions()


@pytest.mark.parametrize(
    ("way_out", "cash", "transfer"),
    [
        ("go_bankrupt", -300, ("bank", ANA, 300, "bankruptcy")),
        ("resign", 500, (ANA, "bank", 500, "bankruptcy")),
    ],
)
def test_whoever_leaves_loses_premises_businesses_and_shares_and_tenants_stay(
    way_out, cash, transfer
):
    game = Position().own(ANA, 1, 2).run(BEN, 1).own(BEN, 3).run(ANA, 2, 3).hold(ANA, "ZEF", 9)
    game.with_cash(ANA, cash).rolled().send(way_out)
    assert game.transfers == [transfer]
    assert [game.owner(square) for square in (1, 2, 3)] == [None, None, BEN]
    assert (game.business(1).operator, game.business(2), game.business(3)) == (BEN, None, None)
    ana = game.players[ANA]
    assert (ana.bankrupt, ana.cash, ana.assets, ana.shares) == (True, 0, 0, {})
    assert (game.turn, game.actions(ANA)) == (BEN, {})


def test_resigning_outside_ones_turn_leaves_the_turn_as_it_is_and_is_skipped_from_then_on():
    game = Position().land(1).send("resign", by=BEN)
    assert (game.turn, "buy_premises" in game.actions()) == (ANA, True)
    assert game.end_turn().turn == CLEO


def test_a_round_ends_with_its_rents_when_its_last_player_leaves():
    game = Position().run(ANA, 1).end_turn().end_turn().send("resign")
    assert (ANA, "bank", 40, "rent") in game.transfers
    assert (game.view["round"], game.turn) == (2, ANA)


def test_the_last_solvent_player_wins():
    result = Position().go_bankrupt().go_bankrupt().result
    assert (result.winners, result.reason) == ([CLEO], "last_solvent")
    assert result.scores == {ANA: 0, BEN: 0, CLEO: START}


def test_the_last_player_left_wins_even_overdrawn():
    assert Position(2).with_cash(ANA, -5).send("resign", by=BEN).result.winners == [ANA]


def test_after_the_last_round_the_greatest_net_worth_wins():
    game = Position(rounds=12).with_cash(BEN, START + 1)
    for _ in range(12 * 3):
        assert game.result is None
        game.end_turn()
    assert (game.result.winners, game.result.reason) == ([BEN], "round_limit")


def test_exact_ties_share_the_win():
    game = Position().with_cash(BEN, START - 1).in_last_round().end_round()
    assert game.result.winners == [ANA, CLEO]


def test_net_worth_is_cash_premises_at_their_price_businesses_by_level_and_shares_at_their_price():
    game = Position().own(ANA, 1, 2).run(ANA, 1, level=2).run(ANA, 2).hold(ANA, "ZEF", 3)
    game.quotes["ZEF"] = 12_399
    result = game.in_last_round().end_round().result
    parts = {"cash": START, "premises": 8_500, "businesses": 9_000, "shares": 371}
    assert (result.breakdown[ANA], result.scores[ANA]) == (parts, 77_871)


def test_the_last_rents_are_paid_before_the_count():
    game = Position().own(BEN, AT[10_000]).run(ANA, AT[10_000]).in_last_round().end_round()
    assert game.result.scores == {ANA: START + 2_900, BEN: START + 10_100, CLEO: START}


@pytest.mark.parametrize(
    ("debt", "sold"),
    [
        (250, [("ZEF", 300)]),
        (1_001, [("ZEF", 1_000), (1, 3_200)]),
        (4_201, [("ZEF", 1_000), (1, 3_200), (2, 3_600)]),
        (7_801, [("ZEF", 1_000), (1, 3_200), (2, 3_600), (2, 1_500)]),
        (10_800, [("ZEF", 1_000), (1, 3_200), (2, 3_600), (2, 1_500), (1, 1_500)]),
    ],
)
def test_the_overdrawn_sell_as_needed_shares_then_cheap_premises_then_low_businesses(debt, sold):
    game = Position().own(ANA, 1, 2).run(ANA, 1, level=2).run(ANA, 2).hold(ANA, "ZEF", 10)
    game.with_cash(ANA, -debt).in_last_round().end_round()
    sales = [event for event in game.events if event["type"] == "transfer"]
    assert [(sale.get("symbol") or sale["square"], sale["amount"]) for sale in sales] == sold
    assert not game.players[ANA].bankrupt


def test_whoever_still_falls_short_is_bankrupt_and_ranks_below_a_penniless_survivor():
    game = Position().own(ANA, 1).with_cash(ANA, -3_201).with_cash(BEN, 0)
    result = game.in_last_round().end_round().result
    assert game.players[ANA].bankrupt
    assert (result.scores[ANA], result.ranking) == (0, [CLEO, BEN, ANA])


def test_all_sell_before_a_last_round_bankruptcy_voids_a_brand():
    game = Position().own(ANA, 1, 2).run(ANA, 1, 2).brand(ANA, cents=10_000).with_cash(ANA, -99_000)
    game.hold(BEN, "BAK0", 10).with_cash(BEN, -500).in_last_round().end_round()
    assert (game.players[BEN].bankrupt, game.result.scores[BEN]) == (False, 0)


def test_a_bankrupt_player_ranks_below_all_who_lasted_longer():
    game = Position(4).send("resign", by=CLEO).with_cash(ANA, -9_000).rolled().send("go_bankrupt")
    assert game.send("resign", by=DAN).result.ranking == [BEN, DAN, ANA, CLEO]


def test_if_the_last_ones_all_fail_together_the_smallest_debt_wins():
    game = Position().run(BEN, 1).with_cash(BEN, -1_500).with_cash(ANA, -50).in_last_round()
    result = game.on_turn(CLEO).send("resign").result
    assert (result.winners, result.ranking) == ([BEN], [BEN, ANA, CLEO])
    assert set(result.scores.values()) == {0}


def test_the_count_waits_for_quotes_with_the_market_stopped():
    game = Position().hold(ANA, "ZEF", 10).in_last_round()
    game.quotes, game.now = {}, 20_000
    assert game.end_round().view["scoring"]
    assert game.exchange.clock.stops_at_ms == 20_000
    game.quotes = {"ZEF": 500}
    assert game.signal(Signal.SCORE).result.scores[ANA] == START + 50


def test_a_game_in_which_nobody_holds_shares_ends_without_the_market():
    game = Position().in_last_round()
    game.quotes = {}
    assert game.end_round().result.reason == "round_limit"


def test_the_host_can_make_the_current_round_the_last():
    game = Position().end_round().end_turn().signal(Signal.LAST_ROUND)
    assert (game.view["rounds"], game.end_turn().result) == (2, None)
    assert game.end_turn().result.reason == "round_limit"


def test_the_chart_has_a_point_for_each_round_with_shares_at_cost_while_unquoted():
    game = Position(2).send("buy_shares", symbol="ZEF", quantity=10)
    for quotes in {"ZEF": 20_000}, {}:
        game.quotes = quotes
        game.end_round()
    game.quotes = {"ZEF": 5_000}
    result = game.in_last_round().end_round().result
    assert result.history[ANA] == [START, START + 1_000, START, START - 500]


def test_awards_go_to_the_best_in_each_line():
    game = Position().own(CLEO, 1).run(BEN, 1).land(1).draw("chance", "game_show")
    game.send("buy_shares", symbol="ZEF", quantity=10).quotes["ZEF"] = 11_000
    game.send("sell_shares", symbol="ZEF", quantity=4).in_last_round().end_round()
    assert {award.award: (award.seats, award.amount) for award in game.result.awards} == {
        "shopkeeper": ([BEN], 800),
        "best_customer": ([ANA], 800),
        "landlord": ([CLEO], 40),
        "lucky": ([ANA], 5_000),
        "trader": ([ANA], 100),
    }
