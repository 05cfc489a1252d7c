"""The answer that the rules advise, which screens make their main button."""

from itertools import permutations
from random import Random

import pytest

from games.payday.tests.position import ANNE, BOB, BOX, CLEO, DEBTOR, PINBALL, Position, auction
from games.payday.tests.test_promises import INSURED
from tablee_payday.clearance import best_order

PASS = {"type": "pass"}


@pytest.mark.parametrize(
    ("day", "months", "kind"), [(4, 1, "buy"), (25, 2, "buy"), (25, 1, "pass")]
)
def test_a_deal_is_advised_only_if_there_is_a_fair_chance_to_sell_it(day, months, kind):
    game = Position(top=["lighthouse"], months=months).land_on(day)
    assert game.advice() == {"type": kind}


@pytest.mark.parametrize(("mail", "kind"), [([], "pass"), (["doctor_flu", "doctor_sprain"], "buy")])
def test_an_insurance_is_advised_only_if_it_should_save_more_than_it_costs(mail, kind):
    game = Position({"mail": mail}, top=["insurance_health"]).land_on(24)
    assert game.advice() == {"type": kind}


def test_the_deal_that_brings_in_most_is_sold_first_whatever_it_cost():
    game = Position({"deals": ["flea_market_painting", "hot_air_balloon"]}).land_on(29)
    assert game.advice() == {"type": "sell", "card": "hot_air_balloon"}


@pytest.mark.parametrize(("cash", "advice"), [(450, PASS), (2000, {"type": "repay", "loans": 1})])
def test_a_repayment_is_advised_only_as_far_as_the_bills_need_no_new_loan(cash, advice):
    game = Position({"cash": cash, "old_loans": 2, "mail": ["bill_heating"]}).land_on(31)
    assert game.offered(ANNE, "repay")
    assert game.advice() == advice


def test_the_last_payday_advises_selling_and_betting_all_that_would_be_thrown_away():
    game = Position(DEBTOR | {"mail": ["gamble_horses"]}, months=1).land_on(31)
    assert game.advice() == {"type": "auction", "card": PINBALL}
    game.do(ANNE, "auction", card=PINBALL).do(BOB, "pass")
    assert game.advice() == {"type": "sell", "card": PINBALL}
    assert game.do(ANNE, "sell", card=PINBALL).advice() == {"type": "gamble", "amount": 250}


def test_a_deal_that_can_still_be_sold_at_its_value_is_kept():
    assert Position(DEBTOR).land_on(31).advice() == PASS
    assert auction().do(BOB, "pass").advice() == PASS


def test_an_insurance_is_sold_only_if_it_fetches_more_than_the_bills_that_it_cancels():
    one_bill = INSURED | {"mail": ["doctor_flu"]}
    assert Position(one_bill).land_on(31, 1).advice()["type"] == "auction"
    game = Position(INSURED).land_on(31, 5, 6)
    assert game.advice() == PASS
    assert game.do(ANNE, "auction", card="insurance_health").do(BOB, "pass").advice() == PASS


@pytest.mark.parametrize(
    ("bob", "advice"),
    [
        ({}, {"type": "bid", "amount": 550}),
        ({"day": 30, "month": 2}, PASS),
        ({"cash": 0, "savings": 1000}, PASS),
    ],
)
def test_a_bid_is_advised_only_to_whoever_can_pay_it_and_gain_by_it(bob, advice):
    assert auction(bob).advice(BOB) == advice


def test_each_seat_is_pointed_to_a_free_lottery_number_of_its_own():
    game = Position({}, {}, {}).land_on(30)
    assert [game.advice(seat)["number"] for seat in (ANNE, BOB, CLEO)] == [1, 2, 3]
    assert game.do(ANNE, "enter_lottery", number=2).advice(BOB)["number"] != 2


def last_payday(*deals, bobs_cash=0):
    """Anne has 1,700 in cash, 3,000 of loans and 500 of bills."""
    bills = [card for card, due in BOX.bills.items() if due in ((200,), (300,))]
    anne = {"cash": 200, "new_loans": 2, "mail": bills, "deals": list(deals)}
    return Position(anne, {"cash": bobs_cash}, months=1).land_on(31)


def test_the_last_payday_keeps_the_sale_that_ends_the_auctions_for_last():
    game, sold = last_payday("lighthouse", "comic_books", "flea_market_painting"), []
    while ANNE in game.pending:
        move = game.advice()
        sold += game.do(ANNE, move.pop("type"), **move).told("sold", "card")
    assert sold == [("comic_books",), ("flea_market_painting",), ("lighthouse",)]


def test_a_sale_that_would_end_the_auctions_says_which_deals_it_costs():
    game = last_payday("lighthouse", "comic_books")
    dear, cheap = (action["preview"] for action in game.offered(ANNE, "auction"))
    assert dear["forfeit"] == {"price": 1800, "deals": ["comic_books"]}
    assert (dear["minimum"], dear["advised"], cheap["advised"]) == (2250, False, True)
    assert "forfeit" not in last_payday("lighthouse").action(ANNE, "auction")["preview"]


def test_no_order_of_sales_brings_in_more_than_the_advised_one():
    def proceeds(order, gains, deficit):
        total = 0
        for card in order:
            total += gains[card] if total < deficit else 0
        return total

    random = Random(0)
    for _ in range(50):
        gains = {card: BOX.prices[card] // 2 for card in random.sample(list(BOX.deals), 4)}
        deficit = random.randrange(50, 5_000, 25)
        best = max(proceeds(order, gains, deficit) for order in permutations(gains))
        assert proceeds(best_order(gains, deficit), gains, deficit) == best
