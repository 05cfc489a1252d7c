import pytest

from games.payday.tests.position import (
    ANNE,
    BOB,
    CLEO,
    DAN,
    DEBTOR,
    FINISHED,
    PINBALL,
    Position,
    auction,
)


def test_a_player_whose_cash_does_not_cover_loans_and_bills_may_auction_deals_and_insurance():
    anne = DEBTOR | {"cash": 1525, "mail": ["bill_water"], "insurance": ["insurance_car"]}
    offered = Position(anne).land_on(31).offered(ANNE, "auction")
    alike = {"bidders": [BOB], "bills_back": 0}
    assert {action["command"]["card"]: action["preview"] for action in offered} == {
        PINBALL: {"minimum": 550, "bank_price": 525, "spare": False, "advised": False, **alike},
        "insurance_car": {
            "minimum": 150,
            "bank_price": 125,
            "spare": True,
            "advised": True,
            **alike,
        },
    }


def test_a_player_whose_cash_covers_them_may_not():
    game = Position(DEBTOR | {"cash": 1550, "mail": ["bill_water"]}).land_on(31)
    assert game.refusal(ANNE, "auction", card=PINBALL) == "illegal"


def test_there_is_no_auction_before_the_31st():
    assert Position(DEBTOR).refusal(ANNE, "auction", card=PINBALL) == "illegal"


def test_the_others_who_still_play_and_can_raise_the_minimum_are_asked_at_once():
    game = auction({}, FINISHED, {"cash": 0, "savings": 700}, {"cash": 525})
    assert game.pending == {BOB: "bid", DAN: "bid"}
    assert game.refusal(ANNE, "bid", amount=550) == "not_your_turn"


@pytest.mark.parametrize(
    ("amount", "code"), [(500, "illegal"), (575, "illegal"), (1550, "insufficient_funds")]
)
def test_a_bid_is_in_steps_of_50_from_half_the_price_up_to_the_cash(amount, code):
    assert auction().refusal(BOB, "bid", amount=amount) == code


def test_the_highest_bidder_pays_the_seller_and_takes_the_card():
    game = auction({}, {}).do(CLEO, "bid", amount=1500).do(BOB, "bid", amount=600)
    assert game.told("auction_revealed", "bids") == [({"1": 600, "2": 1500},)]
    assert game.transfers == [(CLEO, ANNE, 1500, "auction")]
    assert (game.each("deals"), game.pending) == ([[], [], [PINBALL]], {ANNE: "settle"})


def test_equal_bids_roll_for_it():
    game = auction({}, {}, {}, pot=300).do(BOB, "bid", amount=700).do(CLEO, "bid", amount=650)
    game.do(DAN, "bid", amount=700, dice=[6, 6, 2, 3])
    assert game.told("roll", "seat", "purpose") == [(BOB, "auction_tie"), (DAN, "auction_tie")] * 2
    assert game.transfers == [(DAN, ANNE, 700, "auction")]


def test_with_no_bid_the_bank_offers_half_the_price_and_no_commission():
    game = auction().do(BOB, "pass")
    preview = game.action(ANNE, "sell")["preview"]
    assert preview == {
        "proceeds": 525,
        "profit": -525,
        "bills_back": 0,
        "spare": False,
        "advised": False,
    }
    assert game.do(ANNE, "sell", card=PINBALL).transfers == [("bank", ANNE, 525, "sale")]
    assert game.discards("deal") == [PINBALL]


def test_the_seller_may_keep_the_card_but_auctions_each_card_once():
    game = Position(DEBTOR | {"deals": [PINBALL, "comic_books"]}).land_on(31)
    game.do(ANNE, "auction", card=PINBALL).do(BOB, "pass").do(ANNE, "pass")
    assert game.player()["deals"] == [PINBALL, "comic_books"]
    assert game.refusal(ANNE, "auction", card=PINBALL) == "illegal"
    assert game.action(ANNE, "auction")["command"]["card"] == "comic_books"


def test_with_nobody_to_bid_the_bank_makes_its_offer_at_once():
    assert auction(FINISHED).pending == {ANNE: "unsold"}


def test_an_auctioned_insurance_covers_its_buyer_and_no_longer_its_seller():
    anne = DEBTOR | {"deals": [], "insurance": ["insurance_car"], "mail": ["garage_tyres"]}
    game = Position(anne, {"mail": ["garage_brakes"]}, months=1).land_on(31, 6)
    game.do(ANNE, "auction", card="insurance_car").do(BOB, "bid", amount=150)
    assert game.transfers == [(BOB, ANNE, 150, "auction"), (ANNE, "bank", 450, "bill")]
    assert game.player(BOB)["covered"] == ["garage_brakes"]


def test_a_bid_is_set_aside_in_the_bidders_own_view_with_no_transfer():
    game = auction({"mail": ["gamble_horses"]}, {}).do(BOB, "bid", amount=1400)
    assert (game.you(BOB)["bid"], game.player(BOB)["cash"], game.transfers) == (1400, 1500, [])
    assert game.refusal(BOB, "deposit", amount=150) == "insufficient_funds"
    assert game.refusal(BOB, "gamble", amount=150) == "insufficient_funds"
    assert "bid" not in game.do(CLEO, "pass").you(BOB)


def test_the_withdrawal_fee_cannot_come_out_of_a_bid():
    game = auction({"savings": 500}, {}).do(BOB, "bid", amount=1500)
    assert game.refusal(BOB, "withdraw", amount=100) == "illegal"


def test_a_bid_is_final():
    game = auction({}, {}).do(BOB, "bid", amount=600)
    assert game.refusal(BOB, "bid", amount=700) == "not_your_turn"


def test_a_bid_that_is_undone_is_free_to_spend_and_is_never_opened():
    game = auction({}, {}).do(BOB, "bid", amount=1500).do(BOB, "undo")
    assert "bid" not in game.you(BOB)
    assert game.action(BOB, "deposit")["choices"]["amount"]["max"] == 1500
    game.do(BOB, "pass").do(CLEO, "bid", amount=550)
    assert game.told("auction_revealed", "bids") == [({"2": 550},)]


@pytest.mark.parametrize("answer", [{"kind": "pass"}, {"kind": "bid", "amount": 600}])
def test_no_answer_is_undone_once_another_is_in_or_the_bids_are_open(answer):
    game = auction({}, {}, {}).do(BOB, "bid", amount=550).do(CLEO, "pass")
    assert game.refusal(BOB, "undo") == game.refusal(ANNE, "undo") == "illegal"
    assert game.do(DAN, **answer).refusal(DAN, "undo") == "illegal"


def test_a_seats_new_holder_cannot_undo_its_sealed_bid():
    game = auction({}, {}).do(BOB, "bid", amount=550).hand_to_another(BOB)
    assert game.refusal(BOB, "undo") == "illegal"
