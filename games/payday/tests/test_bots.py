from collections import Counter

import pytest

from games.payday.tests.position import ANNE, BOB, BOX, DEBTOR, PINBALL, Position, as_json, auction
from tablee.in_process import Room
from tablee.testing.wire import logged
from tablee_payday import GAME
from tablee_payday.odds import chance_of_sales, mail_to_come
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import Style, waking
from tablee_rules.engine.prices import Prices

BUY, PASS = {"type": "buy"}, {"type": "pass"}


def choice(game, style=Style.HARD, seat=ANNE):
    return as_json(waking.bot_entry(game.match, seat, style, Prices(), 0, 0).command)


@pytest.mark.parametrize("driver", [pb.DRIVER_EASY, pb.DRIVER_HARD])
def test_bots_play_whole_games_and_save_insure_and_repay(driver):
    played = Counter()
    for seed in range(6):
        room = Room(GAME, dict.fromkeys(range(5), driver), seed, months=4)
        while not room.finished:
            entry = logged(room.wake())
            assert entry["bot"] != Style.CAUTIOUS, "the bot failed, and was replaced"
            played[entry["command"]["type"]] += 1
            played["insure"] += b'"reason":"insurance"' in room.outcome.events
    for kind in "deposit", "insure", "repay", "sell", "enter_lottery", "gamble":
        assert played[kind], kind


def test_the_odds_of_the_last_days_are_those_worked_out_by_hand():
    assert chance_of_sales(BOX.sale_days, 28, 0, 1) == pytest.approx(1 / 6)
    assert chance_of_sales(BOX.sale_days, 27, 0, 1) == pytest.approx(1 / 6 + 1 / 36)
    assert chance_of_sales(BOX.sale_days, 27, 0, 2) == chance_of_sales(BOX.sale_days, 31, 0, 1) == 0
    assert chance_of_sales(BOX.sale_days, 31, 1, 1) == pytest.approx(
        chance_of_sales(BOX.sale_days, 0, 0, 1)
    )
    assert mail_to_come(BOX.letters_by_day, 26) == pytest.approx(2 / 6)


def test_the_hard_bot_borrows_for_a_deal_only_with_time_to_sell_it():
    assert choice(Position(top=["flea_market_painting"]).land_on(4)) == BUY
    assert choice(Position({"month": 2}, top=["flea_market_painting"]).land_on(25)) == PASS


def test_the_hard_bot_insures_only_against_bills_that_are_worth_it():
    ill = {"mail": ["doctor_flu", "doctor_sprain"]}
    assert choice(Position(ill, top=["insurance_health"]).land_on(24)) == BUY
    assert choice(Position(ill, top=["insurance_car"]).land_on(24)) == PASS


def test_the_hard_bot_saves_late_and_just_enough_to_start_a_bracket():
    assert choice(Position({"day": 5})) == {"type": "roll"}
    assert choice(Position({"day": 17})) == {"type": "deposit", "amount": 1050}


def test_the_hard_bot_bids_only_on_a_deal_that_it_can_still_sell():
    assert choice(auction({}), seat=BOB) == {"type": "bid", "amount": 550}
    assert choice(auction({"day": 30}, months=1), seat=BOB) == PASS


def test_the_hard_bot_takes_savings_out_for_a_bargain():
    game = auction({"cash": 0, "savings": 2000})
    assert choice(game, seat=BOB) == {"type": "withdraw", "amount": 700}
    assert choice(game.do(BOB, "withdraw", amount=700), seat=BOB) == {"type": "bid", "amount": 550}


def test_the_easy_bot_bids_the_minimum_now_and_then():
    game, answers = auction(), []
    for moment in range(1, 20):
        game.match.common.log_length = moment
        answers.append(choice(game, Style.EASY, BOB).get("amount"))
    assert set(answers) == {550, None}


@pytest.mark.parametrize("style", [Style.EASY, Style.HARD])
def test_a_bot_auctions_the_deals_that_its_last_payday_would_discard(style):
    assert choice(Position(DEBTOR).land_on(31), style) == PASS
    game = Position(DEBTOR, months=1).land_on(31)
    assert choice(game, style) == {"type": "auction", "card": PINBALL}
    game.do(ANNE, "auction", card=PINBALL).do(BOB, "pass")
    assert choice(game, style) == {"type": "sell", "card": PINBALL}


def test_a_bot_repays_no_loan_that_its_bills_would_take_back():
    game = Position({"cash": 2000, "old_loans": 2, "mail": ["bill_heating"]}).land_on(31)
    assert choice(game) == {"type": "repay", "loans": 1}


def test_a_stand_in_takes_no_loan_for_a_deal():
    assert choice(Position(top=["flea_market_painting"]).land_on(4), Style.STAND_IN) == PASS


def test_the_cautious_bot_spends_nothing_but_does_sell():
    assert choice(Position({"day": 17, "mail": ["gamble_horses"]}), Style.CAUTIOUS) == {
        "type": "roll"
    }
    assert choice(Position(top=["comic_books"]).land_on(4), Style.CAUTIOUS) == PASS
    assert choice(Position().land_on(30), Style.CAUTIOUS) == PASS
    seller = Position({"deals": ["comic_books", "lighthouse"]}).land_on(9)
    assert choice(seller, Style.CAUTIOUS) == {"type": "sell", "card": "lighthouse"}


def test_the_hard_bot_saves_in_debt_unless_its_loans_cost_more_than_savings_earn():
    debtor = {"day": 17, "old_loans": 1}
    assert choice(Position(debtor)) == {"type": "deposit", "amount": 1050}
    assert choice(Position(debtor, loan_interest=20)) == {"type": "roll"}


def test_a_stand_in_leaves_some_cash_even_with_no_salary():
    game = Position({"day": 17, "cash": 1100}, salary=0)
    assert choice(game, Style.STAND_IN) == {"type": "deposit", "amount": 550}


@pytest.mark.parametrize("style", list(Style))
def test_a_bot_that_is_asked_for_a_throw_does_nothing_else_first(style):
    rich = {"day": 17, "cash": 5000, "mail": ["gamble_horses"]}
    game = Position({"deals": [PINBALL]}, rich, players_throw=True).land_on(9)
    assert choice(game.do(ANNE, "sell", card=PINBALL), style, BOB) == {"type": "roll"}
