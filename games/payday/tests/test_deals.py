from games.payday.tests.position import ANNE, BOB, BOX, CLEO, DAN, FINISHED, Position

COLLAR = "diamond_dog_collar"


def test_a_deal_is_drawn_and_may_be_bought_at_its_price():
    game = Position(top=[COLLAR]).land_on(4)
    assert game.view["pending"] == {"0": {"type": "offer", "card": COLLAR}}
    assert game.action(ANNE, "buy") == {
        "command": {"type": "buy"},
        "cost": 1000,
        "preview": {"card": COLLAR, "profit": 800, "cash_after": 500, "sale_chance": 93},
    }
    game.do(ANNE, "buy")
    assert (game.transfers, game.player()["deals"]) == ([(ANNE, "bank", 1000, "deal")], [COLLAR])


def test_a_deal_that_is_not_wanted_is_discarded():
    game = Position(top=[COLLAR]).land_on(4).do(ANNE, "pass")
    assert (game.transfers, game.player()["deals"], game.discards("deal")) == ([], [], [COLLAR])


def test_buying_borrows_what_is_missing_and_says_so_beforehand():
    game = Position({"cash": 1400}, top=["lighthouse"]).land_on(4)
    preview = game.action(ANNE, "buy")["preview"]
    assert preview["borrow"] == {"loans": 3, "amount": 4500, "interest": 450}
    game.do(ANNE, "buy")
    assert game.transfers == [("bank", ANNE, 4500, "loan"), (ANNE, "bank", 4500, "deal")]
    assert (game.player()["loans"], game.player()["cash"]) == (3, preview["cash_after"])


def test_savings_can_pay_for_a_deal_and_the_phone_is_told_how_much_it_takes():
    game = Position({"cash": 500, "savings": 1000}, top=[COLLAR]).land_on(4)
    assert game.action(ANNE, "withdraw")["preview"]["needed"] == 650
    game.do(ANNE, "withdraw", amount=650).do(ANNE, "buy")
    assert (game.player()["cash"], game.player()["loans"]) == (0, 0)


def test_savings_and_a_loan_can_be_combined():
    game = Position({"cash": 0, "savings": 1000}, top=["flea_market_painting"]).land_on(4)
    assert "needed" not in game.action(ANNE, "withdraw")["preview"]
    game.do(ANNE, "withdraw", amount=1000).do(ANNE, "buy")
    assert (game.player()["cash"], game.player()["loans"]) == (250, 1)


def test_a_player_may_hold_any_number_of_deals():
    game = Position({"deals": [card for card in BOX.deals if card != COLLAR]}).land_on(4)
    assert len(game.do(ANNE, "buy").player()["deals"]) == 10


def test_no_deal_is_offered_when_the_players_hold_them_all():
    assert Position({}, {"deals": list(BOX.deals)}).land_on(4).pending == {BOB: "roll"}


def test_the_bank_buys_one_deal_at_its_value_and_it_is_discarded():
    game = Position({"deals": ["lighthouse", COLLAR]}).land_on(9)
    preview = game.offered(ANNE, "sell")[1]["preview"]
    assert preview == {"proceeds": 1800, "profit": 800, "commission": 100}
    game.do(ANNE, "sell", card=COLLAR, dice=[1, 2])
    assert game.transfers[0] == ("bank", ANNE, 1800, "sale")
    assert (game.player()["deals"], game.discards("deal")) == (["lighthouse"], [COLLAR])
    assert game.pending == {BOB: "roll"}


def test_a_player_may_keep_their_deals_and_then_nobody_rolls():
    game = Position({"deals": [COLLAR]}).land_on(9).do(ANNE, "pass")
    assert (game.player()["deals"], game.transfers) == ([COLLAR], [])


def test_a_player_with_no_deal_is_not_asked_to_sell():
    assert Position().land_on(9).pending == {BOB: "roll"}


def test_only_ones_own_deal_can_be_sold_and_only_on_a_sale_square():
    game = Position({"deals": [COLLAR], "insurance": ["insurance_car"]}, {"deals": ["lighthouse"]})
    assert game.refusal(ANNE, "sell", card=COLLAR) == "illegal"
    game.land_on(9)
    for card in "lighthouse", "insurance_car", "no_such_card":
        assert game.refusal(ANNE, "sell", card=card) == "illegal"


def test_the_highest_roll_of_those_who_still_play_gets_the_commission_and_not_the_pot():
    game = Position({"deals": [COLLAR]}, FINISHED, {}, pot=300).land_on(9)
    game.do(ANNE, "sell", card=COLLAR, dice=[5, 6])
    assert game.told("roll", "seat", "purpose") == [(ANNE, "commission"), (CLEO, "commission")]
    assert game.transfers[1:] == [("bank", CLEO, 100, "commission")]


def test_those_who_tie_for_the_commission_roll_again():
    game = Position({"deals": [COLLAR]}, {}, {}, {}).land_on(9)
    game.do(ANNE, "sell", card=COLLAR, dice=[2, 5, 3, 5, 1, 1, 1, 2])
    assert game.told("roll", "seat")[4:] == [(BOB,), (DAN,)] * 2
    assert game.transfers[1:] == [("bank", DAN, 100, "commission")]
