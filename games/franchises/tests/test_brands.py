from games.franchises.tests.position import ANA, AT, BEN, CLEO, Position

HERE = AT[10_000]
TICK = 15_000


def bases(game):
    [brand] = game.exchange.listings.brands
    return [(base.from_tick, base.cents) for base in brand.bases]


def test_two_businesses_of_a_sector_allow_a_brand_for_4000_which_multiplies_takings_by_1_5():
    game = Position().run(ANA, HERE, 1)
    assert game.actions()["create_brand"]["preview"] == {
        "shops": {"1": 1_500, str(HERE): 3_750},
        "best_visit": [2_500, 3_750],
    }
    game.send("create_brand", sector="bakery")
    assert game.transfers == [(ANA, "bank", 4_000, "brand")]
    assert game.view["players"]["0"]["brands"] == {"bakery": "BAK0"}
    assert (game.business(HERE).consumption, game.business(HERE).branded) == (3_750, True)


def test_a_brand_needs_two_of_ones_own_businesses_in_that_sector():
    game = Position().run(ANA, 1).run(BEN, 2).run(ANA, 3, 4, sector="gym")
    with game.refused("illegal"):
        game.send("create_brand", sector="bakery")


def test_a_brand_needs_the_cash():
    game = Position().run(ANA, 1, 2).with_cash(ANA, 3_999)
    with game.refused("insufficient_funds"):
        game.send("create_brand", sector="bakery")


def test_there_is_one_brand_for_each_player_and_sector():
    game = Position().run(ANA, 1, 2).run(BEN, 3, 4).send("create_brand", sector="bakery")
    with game.refused("illegal"):
        game.send("create_brand", sector="bakery")
    game.end_turn().send("create_brand", sector="bakery")
    assert [brand.symbol for brand in game.exchange.listings.brands] == ["BAK0", "BAK1"]


def test_a_brand_lies_dormant_below_two_businesses_and_wakes_for_nothing():
    game = Position().run(ANA, HERE, 1).brand(ANA).send("close_business", square=1)
    assert (game.business(HERE).consumption, game.business(HERE).branded) == (2_000, None)
    game.land(2).send("open_business", sector="bakery")
    assert game.business(HERE).consumption == 3_750


def test_a_brand_is_not_sold_with_a_business():
    game = Position().run(BEN, HERE, 1, 2).brand(BEN).run(ANA, 3)
    game.send("offer_business", square=HERE, amount=1).send("accept_offer", by=BEN, offer=1)
    assert (game.business(HERE).consumption, game.business(HERE).branded) == (2_500, None)
    assert (game.players[ANA].brands, game.players[BEN].brands) == ({}, {"bakery": "BAK1"})


def test_a_brand_adds_nothing_to_net_worth():
    game = Position().run(ANA, 1, 2).send("create_brand", sector="bakery")
    assert game.players[ANA].assets == 6_000


def test_a_brand_is_listed_at_20_dollars_plus_1_a_business_plus_a_quarter_a_level():
    game = Position().run(ANA, 1, 2, level=1).run(ANA, 3, level=3).run(ANA, 4, sector="gym")
    game.now = 3 * TICK
    game.send("create_brand", sector="bakery")
    assert game.exchange.listings.brands[0].listed_tick == 3
    assert bases(game) == [(3, 2_425)]


def test_a_brands_base_rises_with_its_network_from_the_current_tick():
    game = Position().run(ANA, 1, 2).send("create_brand", sector="bakery").land(3)
    game.now = 2 * TICK
    game.send("open_business", sector="bakery")
    game.now = 5 * TICK
    assert bases(game.send("upgrade")) == [(0, 2_200), (2, 2_300), (5, 2_325)]


def test_after_the_closing_bell_a_brand_can_be_listed_but_its_price_no_longer_rises():
    def bases_after_a_third_shop(edition):
        game = Position(edition=edition).run(ANA, 1, 2).in_last_round()
        game.send("create_brand", sector="bakery").land(3)
        return [cents for _, cents in bases(game.send("open_business", sector="bakery"))]

    assert bases_after_a_third_shop(edition=3) == [2_200]
    assert bases_after_a_third_shop(edition=1) == [2_200, 2_300]


def test_passing_a_business_to_and_fro_pumps_nothing():
    game = Position().run(ANA, 1, 2, 3).send("create_brand", sector="bakery")
    game.end_turn().send("offer_business", square=3, amount=1).send("accept_offer", by=ANA, offer=1)
    game.end_round().send("offer_business", square=3, amount=1)
    assert bases(game.send("accept_offer", by=BEN, offer=2)) == [(0, 2_300)]


def test_a_bankrupt_owners_brand_is_delisted_at_zero():
    game = Position().run(ANA, 1, 2).brand(ANA).hold(BEN, "BAK0", 100).go_bankrupt()
    assert {"type": "delisted", "symbol": "BAK0", "price": 0} in game.events
    assert (game.cash(BEN), game.players[BEN].shares) == (60_000, {})
    assert not game.exchange.listings.brands


def test_the_bank_buys_out_a_resigning_owners_brand_at_its_price():
    game = Position().run(BEN, 1, 2).brand(BEN, cents=2_255).hold(CLEO, "BAK1", 10)
    game.send("resign", by=BEN)
    assert ("bank", CLEO, 225, "shares") in game.transfers
    assert game.players[CLEO].shares == {}
    assert not game.exchange.listings.brands


def test_resigning_needs_no_quote_and_the_first_move_with_one_makes_the_buy_out():
    game = Position().run(BEN, 1, 2).brand(BEN).hold(CLEO, "BAK1", 10)
    game.quotes = {}
    game.send("resign", by=BEN).land(3)
    assert game.players[BEN].bankrupt
    assert game.players[CLEO].shares == {"BAK1": 10}
    assert "BAK1" not in game.actions()["buy_shares"]["choices"]["symbol"]
    game.quotes = {"BAK1": 3_000}
    assert ("bank", CLEO, 300, "shares") in game.end_turn().transfers
    assert not game.exchange.listings.brands
