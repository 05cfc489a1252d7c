import pytest

from games.payday.tests.position import ANNE, BOB, Position

INSURED_MAIL = ["doctor_flu", "garage_tyres", "holiday_skiing", "bill_water"]


def test_payday_goes_salary_savings_interest_loan_interest_repayment_bills_depart():
    game = Position({"savings": 600, "old_loans": 2, "mail": ["bill_heating"]}).land_on(31)
    assert game.transfers == [
        ("bank", ANNE, 1500, "salary"),
        ("bank", ANNE, 100, "savings_interest"),
        (ANNE, "bank", 300, "loan_interest"),
    ]
    game.do(ANNE, "repay", loans=1)
    assert game.transfers == [(ANNE, "bank", 1500, "repayment"), (ANNE, "bank", 300, "bill")]
    anne = game.player()
    assert (anne["day"], anne["month"], anne["loans"], anne["cash"]) == (0, 2, 1, 1000)


def test_a_payday_with_nothing_to_decide_takes_one_tap():
    assert Position({"mail": ["bill_water"]}).land_on(31).pending == {BOB: "roll"}


def test_a_loan_costs_nothing_in_its_own_month_and_10_percent_in_the_next():
    game = Position({"new_loans": 2}).land_on(31).do(ANNE, "pass")
    assert (game.player()["cash"], game.player()["loan_interest"]) == (3000, 300)
    assert (ANNE, "bank", 300, "loan_interest") in game.land_on(7).land_on(31).transfers


def test_the_oldest_loans_are_repaid_first_and_one_of_this_month_costs_its_interest():
    game = Position({"cash": 2000, "old_loans": 1, "new_loans": 1, "mail": ["bill_heating"]})
    assert game.land_on(31).action(ANNE, "repay")["preview"]["by_loans"] == {
        "1": {"cost": 1500, "interest_saved": 150, "cash_after": 1550},
        "2": {
            "cost": 3150,
            "interest_saved": 0,
            "cash_after": 1400,
            "borrow": {"loans": 1, "amount": 1500, "interest": 150},
        },
    }
    assert game.do(ANNE, "repay", loans=2).transfers == [
        (ANNE, "bank", 150, "loan_interest"),
        (ANNE, "bank", 3000, "repayment"),
        ("bank", ANNE, 1500, "loan"),
        (ANNE, "bank", 300, "bill"),
    ]


@pytest.mark.parametrize(
    ("cash", "loans", "code"),
    [(9000, 0, "illegal"), (9000, 3, "illegal"), (500, 2, "insufficient_funds")],
)
def test_a_wrong_repayment_gets_a_typed_error(cash, loans, code):
    game = Position({"cash": cash, "old_loans": 2}).land_on(31)
    assert game.refusal(ANNE, "repay", loans=loans) == code


def test_loans_are_repaid_on_payday_only():
    assert Position({"old_loans": 1}).refusal(ANNE, "repay", loans=1) == "illegal"


def test_a_player_who_cannot_repay_a_loan_is_not_asked():
    assert Position({"cash": 0, "old_loans": 1}).land_on(31).pending == {BOB: "roll"}


def test_savings_can_be_withdrawn_to_repay():
    game = Position({"cash": 0, "savings": 500, "old_loans": 1}).land_on(31)
    assert (game.pending, game.offered(ANNE, "repay")) == ({ANNE: "settle"}, [])
    assert game.do(ANNE, "withdraw", amount=250).do(ANNE, "repay", loans=1).player()["loans"] == 0


def test_bills_with_a_table_are_rolled_before_the_player_decides_and_take_no_pot():
    game = Position({"old_loans": 1, "mail": INSURED_MAIL}, pot=300).land_on(31, 6, 1, 4)
    amounts = [bill["amount"] for bill in game.view["payslip"]["bills"]]
    assert (amounts, game.pending, game.view["pot"]) == ([450, 100, 250, 50], {ANNE: "settle"}, 300)
    assert game.action(ANNE, "pass")["preview"] == {"cash_after": 2000}
    assert game.do(ANNE, "pass").transfers == [(ANNE, "bank", 850, "bill")]


@pytest.mark.parametrize(
    ("insurance", "due"),
    [
        (["insurance_health"], 400),
        (["insurance_car"], 750),
        (["insurance_health", "insurance_car"], 300),
    ],
)
def test_each_insurance_cancels_its_own_kind_of_bill(insurance, due):
    game = Position({"mail": INSURED_MAIL, "insurance": insurance}).land_on(31, 6, 1, 4)
    assert game.transfers[1:] == [(ANNE, "bank", due, "bill")]


def test_all_mail_and_insurance_is_discarded_but_an_unused_gamble_and_deals_are_kept():
    mail = ["bill_water", "gamble_horses", "advert_pizza"]
    game = Position({"mail": mail, "insurance": ["insurance_car"], "deals": ["lighthouse"]})
    anne = game.land_on(31).player()
    assert (anne["mail"], anne["insurance"]) == (["gamble_horses"], [])
    assert anne["deals"] == ["lighthouse"]
    assert sorted(game.discards("mail")) == ["advert_pizza", "bill_water", "insurance_car"]


def test_interest_above_the_cash_is_settled_before_the_bills_are_rolled():
    game = Position({"cash": 0, "savings": 200, "old_loans": 11, "mail": ["doctor_flu"]})
    assert game.land_on(31).pending == {ANNE: "shortfall"}
    assert game.view["payslip"]["loan_interest"] == game.view["payslip"]["other"] == 0
    game.do(ANNE, "borrow", dice=[1])
    assert game.told("payslip", "loan_interest", "borrowed", "other") == [(1650, 1500, 0)]


def test_the_payslip_adds_up():
    anne = {"cash": 850, "savings": 600, "old_loans": 1, "insurance": ["insurance_car"]}
    game = Position(anne | {"mail": ["bill_water", "garage_tyres"]}).land_on(31, 3)
    game.do(ANNE, "withdraw", amount=200).do(ANNE, "repay", loans=1)
    assert game.told("payslip") == [
        {
            "type": "payslip",
            "seat": ANNE,
            "month": 1,
            "cash_before": 850,
            "salary": 1500,
            "savings_interest": 100,
            "loan_interest": 150,
            "repaid": 1500,
            "borrowed": 0,
            "other": 50,
            "bills": [
                {"card": "bill_water", "amount": 50, "cancelled": False},
                {"card": "garage_tyres", "amount": 250, "die": 3, "cancelled": True},
            ],
            "bills_total": 50,
            "cash_after": 800,
        }
    ]
    assert "payslip" not in game.view


def test_the_last_month_offers_no_repayment():
    assert Position({"old_loans": 1}, months=1).land_on(31).player()["finished"]


def test_the_last_month_offers_a_last_chance_to_gamble():
    game = Position({"new_loans": 1, "mail": ["gamble_horses"]}, months=1).land_on(31)
    assert (game.pending, game.offered(ANNE, "repay")) == ({ANNE: "settle"}, [])
    anne = game.do(ANNE, "gamble", amount=100, dice=[5]).player()
    assert (anne["cash"], anne["finished"]) == (4000, True)


def test_after_the_last_month_the_player_stays_on_the_31st_and_discards_every_card():
    game = Position({"deals": ["lighthouse"], "mail": ["gamble_horses"]}, months=1)
    anne = game.land_on(31).do(ANNE, "pass").player()
    assert (anne["day"], anne["month"], anne["finished"]) == (31, 1, True)
    assert (game.discards("deal"), game.discards("mail")) == (["lighthouse"], ["gamble_horses"])
