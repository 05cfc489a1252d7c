from games.payday.tests.position import ANNE, BOB, CLEO, DAN, FINISHED, PINBALL, Position, auction
from tablee_rules.engine.log import Signal

LAST_MONTH = {"month": 2}
SAVER = {"cash": 0, "savings": 500}


def test_capital_is_cash_and_savings_less_loans_and_the_greatest_wins():
    anne = LAST_MONTH | {"savings": 500, "new_loans": 1}
    result = Position(anne, FINISHED | {"cash": 2500}).land_on(31).view["result"]
    assert (result["winners"], result["reason"]) == ([BOB], "months_played")
    assert result["scores"] == {"0": 2050, "1": 2500}
    assert result["breakdown"]["0"] == {"cash": 3050, "savings": 500, "loans": -1500}


def test_the_game_goes_on_until_all_have_finished():
    assert "result" not in Position(LAST_MONTH, {}).land_on(31).view


def test_when_all_are_in_debt_the_least_indebted_wins():
    game = Position(LAST_MONTH | {"new_loans": 3}, FINISHED | {"new_loans": 3}).land_on(31)
    result = game.view["result"]
    assert (result["winners"], result["scores"]) == ([ANNE], {"0": -1500, "1": -3000})


def test_equal_capitals_share_the_win():
    game = Position(LAST_MONTH, FINISHED | {"cash": 3000}).land_on(31)
    assert game.view["result"]["winners"] == [ANNE, BOB]


def test_the_result_has_a_point_for_each_round_and_awards():
    game = Position({"savings": 500}, {"mail": ["bill_water"]}, pot=200, months=1)
    game.land_on(2).land_on(7).land_on(31)
    game.state.players[BOB].day = 30
    result = game.roll(6).view["result"]
    assert result["history"] == {"0": [2000, 3500, 5050], "1": [1500, 1500, 3150]}
    assert result["awards"] == [
        {"award": "saver", "seats": [ANNE], "amount": 50},
        {"award": "lucky", "seats": [BOB], "amount": 200},
        {"award": "bill_payer", "seats": [BOB], "amount": 50},
    ]


def test_the_dealer_is_judged_on_what_deals_brought_in_less_what_they_cost():
    game = Position(LAST_MONTH | {"cash": 0}, FINISHED, top=[PINBALL]).land_on(4).do(ANNE, "buy")
    game.land_on(9).do(ANNE, "sell", card=PINBALL).land_on(31)
    assert game.view["result"]["awards"] == [
        {"award": "dealer", "seats": [ANNE], "amount": 1800 + 150 - 1050},
        {"award": "borrower", "seats": [ANNE], "amount": 1500},
    ]


def test_the_last_round_is_the_leaders_month():
    game = Position({}, {"month": 3}, {"month": 4, "resigned": True}, months=12).last_round()
    assert game.view["months"] == 3
    assert not game.land_on(31).player(ANNE)["finished"]
    assert game.land_on(31).player(BOB)["finished"]


def test_a_last_round_called_during_a_payday_takes_the_repayment_away():
    game = Position({"new_loans": 1}).land_on(31).last_round()
    assert (game.player()["finished"], game.pending) == (True, {BOB: "roll"})


def test_resigning_discards_every_card_and_passes_the_turn():
    anne = {"deals": [PINBALL], "insurance": ["insurance_car"], "mail": ["bill_water"]}
    game = Position(anne, {}, {}).do(ANNE, "resign")
    assert (game.discards("deal"), game.discards("mail")) == (
        [PINBALL],
        ["insurance_car", "bill_water"],
    )
    assert (game.you(ANNE), game.pending) == ({"actions": []}, {BOB: "roll"})


def test_a_player_who_resigned_takes_part_in_nothing_more():
    game = Position({}, {"day": 3}, {"day": 8}).do(BOB, "resign")
    assert game.land_on(10).transfers == [(CLEO, ANNE, 150, "birthday")]
    assert [payer for payer, *_ in game.land_on(8).transfers] == [CLEO, ANNE]
    assert game.land_on(26).each("day") == [25, 3, 7]
    assert list(game.do(ANNE, "pass").land_on(30).pending) == [CLEO, ANNE]


def test_a_player_who_resigned_ranks_last_however_rich():
    game = Position({"cash": 9000}, FINISHED, FINISHED | {"cash": 0}).do(ANNE, "resign")
    result = game.view["result"]
    assert (result["ranking"], result["reason"]) == ([BOB, CLEO, ANNE], "months_played")


def test_when_all_but_one_have_resigned_that_one_wins():
    result = Position({"cash": 0}, FINISHED).do(BOB, "resign").view["result"]
    assert (result["winners"], result["reason"]) == ([ANNE], "last_playing")


def test_a_game_that_stops_in_a_lottery_returns_the_stakes_and_leaves_nothing_open():
    game = Position().land_on(30).do(BOB, "enter_lottery", number=2).do(ANNE, "resign")
    assert (game.view["result"]["scores"], game.pending) == ({"0": 1500, "1": 1500}, {})
    assert "lottery" not in game.view


def test_resigning_discards_the_card_on_offer_and_any_insurance_still_to_be_offered():
    game = Position({}, {}, {}, top=["insurance_car", "insurance_health"]).land_on(5)
    assert game.do(ANNE, "resign").discards("mail") == ["insurance_car", "insurance_health"]
    assert game.pending == {BOB: "roll"}


def test_resigning_cancels_a_lottery_entry_and_the_draw_goes_on():
    game = Position({}, {}, {}).land_on(30).do(ANNE, "enter_lottery", number=2).do(ANNE, "resign")
    assert game.transfers == [("bank", ANNE, 100, "lottery")]
    game.do(CLEO, "pass").do(BOB, "enter_lottery", number=2, dice=[2])
    assert (game.told("roll", "seat"), game.each("cash")) == ([(BOB,)], [1500, 2500, 1500])


def test_resigning_cancels_a_bid():
    game = auction({}, {}).do(BOB, "bid", amount=1500).do(BOB, "resign")
    assert game.do(CLEO, "bid", amount=600).told("auction_revealed", "bids") == [({"2": 600},)]


def test_an_auction_ends_when_the_last_one_waited_for_resigns():
    game = auction({}, {}).do(BOB, "bid", amount=600).do(CLEO, "resign")
    assert game.transfers == [(BOB, ANNE, 600, "auction")]


def test_a_seller_who_resigns_cancels_the_auction_and_no_bid_is_shown():
    game = auction({}, {}).do(BOB, "bid", amount=600).do(ANNE, "resign")
    assert [event["type"] for event in game.events] == [
        "resigned",
        "auction_cancelled",
        "turn_began",
    ]
    assert (game.pending, game.discards("deal")) == ({BOB: "roll"}, [PINBALL])
    assert not {"auction", "payslip"} & game.view.keys()
    assert "bid" not in game.you(BOB)


def test_a_gift_still_owed_to_a_player_who_resigns_lapses():
    game = Position({}, SAVER, {}).land_on(10).do(ANNE, "resign")
    assert (game.transfers, game.pending) == ([], {BOB: "roll"})


def test_a_payment_still_owed_by_a_player_who_resigns_lapses():
    game = Position({}, SAVER, {}).land_on(8).do(BOB, "resign")
    assert (game.view["pot"], game.pending) == (300, {CLEO: "roll"})


def test_a_clock_change_goes_on_without_those_who_resign_in_it():
    game = Position({}, {"day": 3}, {"day": 5}, {"day": 3}).land_on(26).do(BOB, "resign")
    assert (game.do(ANNE, "resign").pending, game.transfers) == ({CLEO: "offer"}, [])
    assert game.do(CLEO, "pass").transfers == [("bank", DAN, 1500, "square")]
    assert game.pending == {CLEO: "roll"}


def test_a_last_round_called_in_a_pause_settles_no_payday_until_play_resumes():
    game = Position({"new_loans": 1, "mail": ["bill_water"]}).land_on(31).signal(Signal.PAUSE)
    paused = game.view
    assert game.last_round().view == paused | {"last_round": True}
    assert game.signal(Signal.RESUME).player()["finished"]
