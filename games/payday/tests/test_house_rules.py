import pytest

from games.payday.tests.position import ANNE, BOB, BOX, CLEO, PINBALL, Position
from games.payday.tests.test_bots import choice
from tablee.in_process import Room
from tablee.testing.wire import logged
from tablee_payday import GAME
from tablee_payday.odds import chance_of_sales
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import Style

SAVER = {"cash": 0, "savings": 1000}
LEAST = {"starting_cash": 0, "salary": 0, "loan_interest": 30}
MOST = {"starting_cash": 10_000, "salary": 10_000, "head_start": 10_000, "head_start_seats": [1]}
ODD = {"starting_cash": 149, "salary": 1, "head_start": 7, "head_start_seats": [0, 9]}


def test_the_chosen_seats_start_ahead():
    game = Position({}, {}, {}, starting_cash=655, head_start=300, head_start_seats=[CLEO, 9])
    assert game.each("cash") == [655, 655, 955]


@pytest.mark.parametrize("salary", [0, 1234])
def test_payday_pays_the_tables_salary(salary):
    game = Position(salary=salary).land_on(31)
    assert game.told("payslip", "salary", "other", "cash_after") == [(salary, 0, 1500 + salary)]
    assert game.view["figures"]["salary"] == salary


def test_loans_cost_the_tables_interest():
    game = Position({"old_loans": 2, "new_loans": 1, "cash": 5000}, loan_interest=17).land_on(31)
    assert (ANNE, "bank", 510, "loan_interest") in game.transfers
    assert game.action(ANNE, "repay")["preview"]["by_loans"]["3"]["cost"] == 4755


@pytest.mark.parametrize(
    ("table", "advice"),
    [
        ({}, {"type": "borrow"}),
        ({"loan_interest": 20}, {"type": "withdraw", "amount": 400}),
        ({"loan_interest": 20, "months": 1}, {"type": "borrow"}),
    ],
)
def test_the_savings_are_advised_when_a_loan_would_cost_more(table, advice):
    game = Position(SAVER, **table).land_on(19)
    assert game.advice() == choice(game) == advice


def test_a_table_can_play_with_no_savings_book():
    game = Position(saving="never")
    assert game.refusal(ANNE, "deposit", amount=200) == "illegal"
    assert "blocked" not in game.you(ANNE)


def test_the_commission_can_follow_the_purchase_and_not_the_sale():
    game = Position(top=[PINBALL], commission_on="purchase").land_on(4)
    assert game.action(ANNE, "buy")["preview"]["commission"] == 150
    assert game.do(ANNE, "buy", [2, 5]).transfers[-1] == ("bank", BOB, 150, "commission")
    game.land_on(7).land_on(9)
    assert "commission" not in game.action(ANNE, "sell")["preview"]
    assert game.do(ANNE, "sell", card=PINBALL).transfers == [("bank", ANNE, 1800, "sale")]


def test_an_insurance_carries_no_commission():
    game = Position(top=["insurance_car"], commission_on="purchase").land_on(1).do(ANNE, "buy")
    assert game.transfers == [(ANNE, "bank", 250, "insurance")]


@pytest.mark.parametrize("table", [LEAST, MOST, ODD, *GAME.presets.values()])
def test_bots_play_a_whole_game_at_the_bounds_and_under_each_preset(table):
    drivers = {0: pb.DRIVER_EASY, 1: pb.DRIVER_HARD, 2: pb.DRIVER_STAND_IN}
    room = Room(GAME, drivers, months=4, **table)
    while not room.finished:
        assert logged(room.wake())["bot"] != Style.CAUTIOUS, "the bot failed, and was replaced"
        assert all(player.cash >= 0 for player in room.match.state.players.values())


def test_the_odds_are_shared_by_all_boxes():
    box = GAME.open_box(GAME.editions[max(GAME.editions)], GAME.options_type(salary=1))
    chance_of_sales(BOX.sale_days, 0, 1, 1)
    known = chance_of_sales.cache_info().currsize
    chance_of_sales(box.sale_days, 0, 1, 1)
    assert chance_of_sales.cache_info().currsize == known
