import pytest

from games.payday.tests.position import ANNE, BOB, BOX, CLEO, FINISHED, Position
from tablee_payday.savings import interest_on

SAVER = {"cash": 100, "savings": 1000}


def test_a_deposit_can_be_made_at_any_time_up_to_the_22nd():
    game = Position({}, {"day": 22}).do(BOB, "deposit", amount=200)
    assert game.transfers == [(BOB, "bank", 200, "deposit")]
    assert (game.each("savings"), game.pending) == ([0, 200], {ANNE: "roll"})


def test_no_deposit_is_taken_from_the_23rd():
    assert Position({"day": 23}).refusal(ANNE, "deposit", amount=200) == "illegal"


@pytest.mark.parametrize("loans", ["old_loans", "new_loans"])
def test_a_player_in_debt_may_save(loans):
    assert Position({loans: 1}).do(ANNE, "deposit", amount=200).player()["savings"] == 200


@pytest.mark.parametrize("loans", ["old_loans", "new_loans"])
@pytest.mark.parametrize("table", [{"edition": 1}, {"saving": "debt_free"}])
def test_some_tables_take_no_deposit_from_a_player_in_debt(loans, table):
    game = Position({loans: 1}, **table)
    assert game.refusal(ANNE, "deposit", amount=200) == "illegal"
    assert game.blocked(ANNE, "deposit")["reason"] == "in_debt"


def test_a_loan_left_in_the_book_earns_in_its_first_month_and_never_again():
    def capitals(anne):
        game = Position(anne, FINISHED | {"month": 4}, months=4)
        for _ in range(4):
            game.land_on(31)
            if game.pending.get(ANNE) == "settle":
                game.do(ANNE, "pass")
            yield game.player()["capital"]

    borrower, other = capitals({"new_loans": 2, "savings": 3000}), capitals({})
    assert [more - less for more, less in zip(borrower, other, strict=True)] == [300] * 4


def test_moving_money_in_and_out_of_the_book_brings_no_loan_and_only_costs():
    game = Position({"new_loans": 1}).do(ANNE, "deposit", amount=1500)
    assert game.refusal(ANNE, "borrow") == "illegal"
    assert game.refusal(ANNE, "withdraw", amount=100) == "illegal"
    anne = game.do(ANNE, "withdraw", amount=1500).player()
    assert (anne["loans"], anne["capital"]) == (1, -150)


def test_no_deposit_is_taken_from_a_player_who_owes_a_payment():
    assert Position(SAVER).land_on(19).refusal(ANNE, "deposit", amount=50) == "illegal"


@pytest.mark.parametrize(
    ("amount", "code"),
    [
        (0, "illegal"),
        (50, "illegal"),
        (125, "illegal"),
        (1550, "insufficient_funds"),
        (-100, "bad_request"),
        (100.5, "bad_request"),
        ("100", "bad_request"),
    ],
)
def test_a_wrong_deposit_gets_a_typed_error(amount, code):
    assert Position().refusal(ANNE, "deposit", amount=amount) == code


def test_50_can_be_added_to_a_book_that_then_holds_at_least_100():
    assert Position({"savings": 50}).do(ANNE, "deposit", amount=50).player()["savings"] == 100


@pytest.mark.parametrize(
    ("balance", "interest"),
    [(0, 0), (50, 0), (100, 50), (200, 50), (500, 50), (550, 100), (1000, 100), (1050, 150)],
)
def test_savings_earn_50_per_started_500_from_a_balance_of_100(balance, interest):
    game = Position({"savings": balance})
    assert game.player()["savings_interest"] == interest
    assert game.land_on(31).player()["cash"] == 3000 + interest
    assert game.player()["savings"] == balance


@pytest.mark.parametrize(("kind", "sign"), [("deposit", 1), ("withdraw", -1)])
@pytest.mark.parametrize("savings", [50, 100, 500, 550, 1700])
@pytest.mark.parametrize("cash", [125, 1575])
def test_the_preview_gives_the_interest_after_any_amount(kind, sign, savings, cash):
    action = Position({"cash": cash, "savings": savings}).action(ANNE, kind)
    amounts, scale = action["choices"]["amount"], action["preview"]["interest_from"]
    for amount in range(amounts["min"], amounts["max"] + 1, amounts["step"]):
        start = max(start for start in map(int, scale) if start <= amount)
        assert scale[str(start)] == interest_on(BOX, savings + sign * amount)


@pytest.mark.parametrize("amount", [50, 1000])
def test_a_withdrawal_costs_150_whatever_the_amount_and_the_moment(amount):
    game = Position({}, SAVER | {"day": 29})
    assert game.action(BOB, "withdraw")["cost"] == 150
    assert game.do(BOB, "withdraw", amount=amount).transfers == [
        ("bank", BOB, amount, "withdrawal"),
        (BOB, "bank", 150, "withdrawal_fee"),
    ]
    assert game.player(BOB)["savings"] == 1000 - amount


@pytest.mark.parametrize(
    ("amount", "code"), [(100, "illegal"), (175, "illegal"), (1050, "insufficient_funds")]
)
def test_a_withdrawal_is_on_the_step_within_the_book_and_covers_its_fee(amount, code):
    game = Position({"cash": 25, "savings": 1000})
    assert game.refusal(ANNE, "withdraw", amount=amount) == code


def test_a_player_who_has_finished_can_only_resign():
    game = Position({}, FINISHED | SAVER)
    assert game.you(BOB) == {"actions": [{"command": {"type": "resign"}}]}
    assert game.refusal(BOB, "withdraw", amount=500) == "illegal"


def test_the_bank_lends_unasked_to_a_player_with_no_savings():
    game = Position({"cash": 200}).land_on(19)
    assert game.transfers == [("bank", ANNE, 1500, "loan"), (ANNE, "bank", 250, "square")]
    assert (game.player()["loans"], game.pending) == (1, {BOB: "roll"})


def test_a_payment_of_exactly_the_cash_needs_no_loan():
    anne = Position({"cash": 250, "savings": 500}).land_on(19).player()
    assert (anne["cash"], anne["loans"]) == (0, 0)


def test_nobody_can_borrow_without_a_payment_to_cover():
    assert Position().refusal(ANNE, "borrow") == "illegal"


def test_the_ten_loan_cards_are_no_cap():
    assert Position({"cash": 0, "old_loans": 10}).land_on(19).player()["loans"] == 11


def test_a_player_with_savings_chooses_and_may_borrow():
    game = Position(SAVER).land_on(19)
    owed = {"type": "shortfall", "amount": 250, "to": "bank", "reason": "square", "subject": 19}
    assert (game.view["pending"], game.refusal(ANNE, "pass")) == ({"0": owed}, "illegal")
    assert game.action(ANNE, "borrow")["preview"]["cash_after"] == 1350
    anne = game.do(ANNE, "borrow").player()
    assert (anne["cash"], anne["savings"], anne["loans"]) == (1350, 1000, 1)


def test_the_payment_is_made_as_soon_as_withdrawals_cover_it():
    game = Position(SAVER).land_on(19).do(ANNE, "withdraw", amount=200)
    assert game.pending == {ANNE: "shortfall"}
    assert game.action(ANNE, "withdraw")["preview"]["needed"] == 250
    game.do(ANNE, "withdraw", amount=250)
    assert (game.player()["cash"], game.player()["loans"], game.pending) == (0, 0, {BOB: "roll"})


def test_the_bank_lends_what_an_emptied_book_still_lacks():
    game = Position({"cash": 100, "savings": 200}).land_on(19).do(ANNE, "withdraw", amount=200)
    assert (game.player()["cash"], game.player()["loans"]) == (1400, 1)


def test_a_won_gamble_settles_the_payment():
    game = Position(SAVER | {"mail": ["gamble_horses"]}).land_on(19)
    game.do(ANNE, "gamble", amount=50, dice=[5])
    assert (game.player()["cash"], game.pending) == (350, {BOB: "roll"})


def test_savings_that_cannot_cover_the_fee_leave_no_choice():
    assert Position({"cash": 0, "savings": 100}).land_on(19).player()["loans"] == 1


def test_a_finished_player_short_of_a_birthday_gift_is_lent_it():
    game = Position({}, FINISHED | SAVER).land_on(10)
    assert game.transfers == [("bank", BOB, 1500, "loan"), (BOB, ANNE, 150, "birthday")]


def test_several_players_choose_at_once_and_the_turn_waits_for_all():
    game = Position({}, SAVER, SAVER).land_on(8)
    assert game.pending == {BOB: "shortfall", CLEO: "shortfall"}
    assert game.do(CLEO, "borrow").view["waiting_for"] == [BOB]
    assert (game.do(BOB, "borrow").view["pot"], game.pending) == (450, {BOB: "roll"})
