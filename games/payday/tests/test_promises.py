"""What the rules tell a player before a choice, in the positions where a half-truth costs money."""

import pytest

from games.payday.tests.position import (
    ANNE,
    BOB,
    CLEO,
    DEBTOR,
    FINISHED,
    PINBALL,
    Position,
    auction,
)

INSURED = {
    "cash": 0,
    "new_loans": 2,
    "insurance": ["insurance_health"],
    "mail": ["doctor_flu", "doctor_dentist"],
}


def payments(preview):
    transfers = (event for event in preview["events"] if event["type"] == "transfer")
    return [(event["reason"], event["amount"]) for event in transfers]


def test_savings_that_cannot_cover_a_payment_are_not_offered_as_a_way_to_pay_it():
    game = Position({"cash": 50, "savings": 100}).land_on(6)
    figures = game.action(ANNE, "withdraw")["preview"]
    assert (figures["missing"], figures.get("needed")) == (100, None)
    assert payments(game.preview(ANNE, "withdraw", amount=100)) == [
        ("withdrawal", 100),
        ("withdrawal_fee", 150),
        ("loan", 1500),
        ("square", 150),
    ]


def test_a_withdrawal_that_is_too_small_says_what_would_still_be_missing():
    game = Position({"cash": 50, "savings": 3000}).land_on(19)
    assert game.preview(ANNE, "withdraw", amount=200)["after"]["missing"] == 150


@pytest.mark.parametrize(
    ("game", "seat", "needed"),
    [
        (lambda: Position({"cash": 50, "savings": 3000}).land_on(30), ANNE, 200),
        (lambda: auction({"cash": 100, "savings": 3000}), BOB, 600),
        (lambda: Position({"cash": 0, "savings": 500, "new_loans": 1}).land_on(31), ANNE, 250),
    ],
    ids=["lottery", "bid", "repayment"],
)
def test_the_withdrawal_on_offer_is_the_least_that_the_question_takes(game, seat, needed):
    game = game()
    (wanted,) = (a for a in game.you(seat)["blocked"] if a["command"]["type"] != "deposit")
    assert wanted["reason"] == "insufficient_funds"
    assert game.action(seat, "withdraw")["preview"]["needed"] == needed
    assert game.do(seat, "withdraw", amount=needed).offered(seat, wanted["command"]["type"])


def test_selling_an_insurance_tells_the_bills_that_come_back():
    game = Position(INSURED).land_on(31, 5, 6)
    assert game.action(ANNE, "auction")["preview"]["bills_back"] == 850
    game.do(ANNE, "auction", card="insurance_health").do(BOB, "pass")
    assert game.action(ANNE, "sell")["preview"]["bills_back"] == 850
    preview = game.preview(ANNE, "sell", card="insurance_health")
    assert payments(preview) == [("sale", 100), ("bill", 850)]


def test_a_loan_of_this_month_shows_what_repaying_it_and_keeping_it_cost():
    game = Position({"new_loans": 1}).land_on(31)
    anne = game.player()
    assert (anne["loan_interest"], anne["later_interest"], anne["repayment"]) == (0, 150, 1650)
    assert game.do(ANNE, "repay", loans=1).player()["cash"] == anne["cash"] - 1650


def test_a_repayment_that_forces_a_new_loan_saves_nothing():
    game = Position({"cash": 300, "old_loans": 1, "mail": ["bill_heating"]}).land_on(31)
    assert game.action(ANNE, "repay")["preview"]["by_loans"]["1"]["interest_saved"] == 0
    assert ("loan", 1500) in payments(game.preview(ANNE, "repay", loans=1))


@pytest.mark.parametrize(
    ("player", "months", "saved"),
    [
        ({"cash": 2000, "new_loans": 2}, 2, 0),
        ({"cash": 2000, "new_loans": 2}, 4, 600),
        ({"cash": 2000, "old_loans": 2, "month": 2}, 3, 300),
        ({"cash": 1850, "new_loans": 2, "mail": ["bill_heating"]}, 2, -150),
    ],
)
def test_a_repayment_saves_what_it_adds_to_the_final_fortune(player, months, saved):
    def fortune_after(move, **fields):
        game = Position(player, months=months).land_on(31).do(ANNE, move, **fields)
        while not game.player()["finished"]:
            game.land_on(31)
            if game.pending.get(ANNE) == "settle":
                game.do(ANNE, "pass")
        return game.player()["capital"]

    game = Position(player, months=months).land_on(31)
    assert game.action(ANNE, "repay")["preview"]["by_loans"]["2"]["interest_saved"] == saved
    assert fortune_after("repay", loans=2) - fortune_after("pass") == saved


def test_the_bills_due_count_those_that_wait_for_their_die():
    mail = ["doctor_flu", "garage_tyres", "holiday_camping"]
    insured = {"new_loans": 1, "mail": mail, "insurance": ["insurance_health"]}
    game = Position(insured, players_throw=True).land_on(31, 6)
    assert game.player()["bills"] == {"min": 200, "max": 850}
    assert game.roll(3).player()["bills"] == {"min": 350, "max": 650}
    assert game.roll(1).player()["bills"] == {"min": 350, "max": 350}


@pytest.mark.parametrize(("day", "crowded_out"), [(23, True), (29, None)])
def test_a_deal_that_cannot_be_sold_tells_whether_a_dearer_one_takes_its_day(day, crowded_out):
    game = auction({"day": day, "month": 2, "deals": ["lighthouse"]})
    preview = game.action(BOB, "bid")["preview"]
    assert (preview["sale_chance"], preview.get("crowded_out")) == (0, crowded_out)


@pytest.mark.parametrize(("months", "interest"), [(1, 0), (2, 300)])
def test_a_loan_bears_interest_and_can_be_repaid_only_if_a_month_follows(months, interest):
    game = Position(top=["lighthouse"], months=months).land_on(4)
    assert game.action(ANNE, "buy")["preview"]["borrow"]["interest"] == interest
    assert game.preview(ANNE, "buy")["events"][0]["interest"] == interest
    anne = game.do(ANNE, "buy").player()
    assert (anne["later_interest"], bool(anne["repayment"])) == (interest, months == 2)


@pytest.mark.parametrize(
    ("day", "month", "chance"), [(30, 2, 0), (29, 2, 0), (28, 2, 17), (30, 1, 73)]
)
def test_a_bidder_is_told_their_chance_of_selling_the_deal_in_time(day, month, chance):
    game = auction({"day": day, "month": month})
    assert game.action(BOB, "bid")["preview"]["sale_chance"] == chance
    assert game.player(BOB)["can_sell"] == (chance > 0)


def test_ending_the_last_month_tells_the_deals_that_are_lost():
    game = Position(DEBTOR, months=1).land_on(31)
    lost = {"type": "finished", "seat": ANNE, "unsold": [PINBALL]}
    assert lost in game.preview(ANNE, "pass")["events"]
    game.do(ANNE, "auction", card=PINBALL).do(BOB, "pass")
    assert lost in game.preview(ANNE, "pass")["events"]
    assert lost in game.do(ANNE, "pass").events


def test_savings_earn_nothing_more_once_the_last_payday_has_paid():
    game = Position(DEBTOR | {"savings": 1000}, months=1)
    assert game.preview(ANNE, "withdraw", amount=500)["after"]["savings_interest"] == 50
    assert game.land_on(31).player()["paydays_left"] == 0
    assert game.preview(ANNE, "withdraw", amount=500)["after"]["savings_interest"] == 0


def test_the_last_to_finish_is_told_that_nobody_can_bid():
    game = Position(DEBTOR | {"month": 2}, FINISHED).land_on(31)
    assert game.action(ANNE, "auction")["preview"]["bidders"] == []
    assert game.do(ANNE, "auction", card=PINBALL).told("auction_opened", "bidders") == [([],)]


def test_whoever_is_not_asked_to_bid_is_told_why():
    game = auction({"cash": 500}, FINISHED, {})
    assert game.you(BOB)["left_out"] == {"reason": "insufficient_funds", "needed": 550}
    assert game.you(CLEO)["left_out"] == {"reason": "finished"}
    assert "left_out" not in game.you(ANNE)


def test_whoever_is_not_asked_to_enter_the_lottery_is_told_why():
    game = Position({}, {"cash": 50}, {"cash": 100}).land_on(30)
    assert game.you(BOB)["left_out"] == {"reason": "insufficient_funds", "needed": 100}
    assert "left_out" not in game.do(CLEO, "enter_lottery", number=1).you(CLEO)


@pytest.mark.parametrize(
    ("anne", "reason"),
    [
        ({"day": 23}, "too_late"),
        ({"cash": 50}, "insufficient_funds"),
    ],
)
def test_a_deposit_that_cannot_be_made_is_listed_with_its_reason(anne, reason):
    assert Position(anne).blocked(ANNE, "deposit")["reason"] == reason


@pytest.mark.parametrize(("day", "is_last_call"), [(16, False), (17, True)])
def test_a_deposit_says_when_the_next_roll_may_close_the_book(day, is_last_call):
    figures = Position({"day": day}).action(ANNE, "deposit")["preview"]
    assert (figures["suggested"], "last_call" in figures) == ([100, 550, 1050], is_last_call)


def test_a_bidder_who_runs_out_of_time_is_not_said_to_have_answered_like_the_others():
    game = auction({}, {}).time_out(BOB)
    assert game.told("answered", "seat", "timed_out") == [(BOB, True)]
    assert game.view["auction"]["timed_out"] == [BOB]


@pytest.mark.parametrize("answer", [{"kind": "borrow"}, {"kind": "withdraw", "amount": 3_000}])
@pytest.mark.parametrize(("day", "subject"), [(19, 19), (13, "lost_keys")])
def test_a_payment_that_waited_for_a_choice_still_says_what_it_was_for(day, subject, answer):
    game = Position({"cash": 0, "savings": 3_000}, top=["lost_keys"]).land_on(day)
    assert game.do(ANNE, **answer).told("transfer", "subject")[-1] == (subject,)
