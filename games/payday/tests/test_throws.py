"""The throws that wait for their player: commissions, bills and the lottery."""

import json

import pytest

from games.payday.tests.position import ANNE, BOB, CLEO, DAN, FINISHED, PINBALL, Position
from games.payday.tests.test_whole_steps import room_at
from tablee.in_process import BOT_DELAY_MS, Room, next_to_move
from tablee.testing.wire import event_types
from tablee_payday import GAME
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine.waking import PAUSES_TO_UNDO
from tests.rules.wire import view

MAIL = ["doctor_flu", "bill_water", "garage_tyres", "holiday_camping"]


def sale(*others, **options):
    game = Position({"deals": [PINBALL]}, *others, pot=300, players_throw=True, **options)
    return game.land_on(9).do(ANNE, "sell", card=PINBALL)


def payday(*dice, **anne):
    return Position({"mail": MAIL, **anne}, players_throw=True).land_on(31, *dice)


def lottery(**numbers):
    """Anne has landed on it, and each of Anne, Bob and Cleo has answered."""
    game = Position({}, {}, FINISHED, pot=300, players_throw=True).land_on(30)
    for seat, name in enumerate(["anne", "bob", "cleo"]):
        if name in numbers:
            game.do(seat, "enter_lottery", number=numbers[name])
        else:
            game.do(seat, "pass")
    return game


def throwers(game):
    pending = game.view["pending"].items()
    return [int(seat) for seat, asked in pending if "purpose" in asked]


def test_all_who_still_play_throw_for_the_commission_in_any_order():
    game = sale({}, {}, FINISHED)
    assert game.told("commission_opened", "seat", "card", "rivals") == [(ANNE, PINBALL, [0, 1, 2])]
    assert game.view["pending"]["1"] == {"type": "roll", "purpose": "commission", "card": PINBALL}
    assert game.advice(BOB) == {"type": "roll"}
    assert game.refusal(DAN, "roll") == "not_your_turn"
    game.do(CLEO, "roll", [6]).do(ANNE, "roll", [2])
    assert (game.view["commission"]["throws"], throwers(game)) == ({"2": 6, "0": 2}, [BOB])
    assert game.refusal(CLEO, "roll") == "not_your_turn"
    assert game.do(BOB, "roll", [5]).transfers == [("bank", CLEO, 150, "commission")]
    assert (game.view["pot"], game.each("day")) == (300, [9, 0, 0, 31])
    assert "commission" not in game.view
    assert game.view["pending"] == {"1": {"type": "roll"}}


def test_only_those_who_tie_throw_again():
    game = sale({}, {}).do(ANNE, "roll", [4]).do(BOB, "roll", [1]).do(CLEO, "roll", [4])
    assert game.told("commission_opened", "rivals", "tie") == [([ANNE, CLEO], True)]
    assert (throwers(game), game.view["commission"]["throws"]) == ([ANNE, CLEO], {})
    game.do(ANNE, "roll", [2]).do(CLEO, "roll", [1])
    assert game.transfers == [("bank", ANNE, 150, "commission")]


def test_the_last_player_takes_the_commission_with_no_throw():
    assert sale(FINISHED).transfers[-1] == ("bank", ANNE, 150, "commission")


def test_the_throw_of_a_player_who_resigns_does_not_count():
    game = sale({}, {}).do(ANNE, "roll", [6]).do(BOB, "roll", [2]).do(ANNE, "resign")
    assert game.do(CLEO, "roll", [1]).transfers == [("bank", BOB, 150, "commission")]


def test_the_bank_keeps_a_commission_once_all_who_tied_have_resigned():
    game = sale({}, {}, {})
    for seat, die in enumerate([6, 6, 1, 1]):
        game.do(seat, "roll", [die])
    game.do(ANNE, "resign").do(BOB, "resign")
    assert (game.transfers, game.view["pending"]) == ([], {"2": {"type": "roll"}})


def test_each_bill_with_a_table_takes_a_throw_and_the_payslip_says_which_are_left():
    game = payday()
    assert game.view["pending"]["0"] == {"type": "roll", "purpose": "bill", "card": "doctor_flu"}
    assert game.view["payslip"]["to_throw"] == ["doctor_flu", "garage_tyres", "holiday_camping"]
    assert game.roll(6).told("bill_rolled", "card", "amount") == [("doctor_flu", 450)]
    assert game.view["payslip"]["bills_total"] == 500
    assert game.roll(1).view["payslip"]["to_throw"] == ["holiday_camping"]
    assert game.roll(2).transfers == [(ANNE, "bank", 750, "bill")]
    assert game.told("payslip", "to_throw") == [(None,)]


def test_an_insured_bill_takes_no_tap():
    game = payday(3, insurance=["insurance_health"])
    assert game.view["payslip"]["to_throw"] == ["garage_tyres", "holiday_camping"]


def test_whoever_landed_throws_first_and_the_die_then_goes_round_the_entrants():
    game, order = lottery(bob=1, cleo=2), []
    for die in 6, 5, 4, 2:
        order += throwers(game)
        game.do(order[-1], "roll", [die])
    assert order == [ANNE, BOB, CLEO, BOB]
    assert game.transfers == [("bank", CLEO, 1200, "lottery")]


def test_nobody_throws_for_a_lottery_with_no_entrant_left():
    assert not throwers(lottery())
    game = lottery(bob=1).do(BOB, "resign")
    assert (game.told("lottery_drawn", "amount"), throwers(game)) == ([(0,)], [])


def test_the_die_passes_on_when_its_thrower_resigns():
    assert throwers(lottery(cleo=1).do(ANNE, "resign")) == [BOB]


def test_a_silent_player_is_waited_for_once_in_a_turn():
    game = lottery(bob=1).roll(6).time_out(BOB, 5, 4, 1)
    assert game.told("lottery_drawn", "winner") == [(BOB,)]
    game.state.players[BOB].mail.append(game._take("doctor_flu"))
    assert throwers(game.land_on(31)) == [BOB]


@pytest.mark.parametrize("position", [sale, payday, lambda: lottery(anne=1)])
def test_silence_throws_after_answer_seconds_even_in_the_players_own_turn(position):
    room = room_at(position())
    assert view(room)["deadline"] == room.now + 45_000
    assert ANNE in view(room)["deadline_for"]
    assert event_types(room.wake())[:2] == ["timed_out", "roll"]


def test_bots_leave_time_to_undo_a_sale_and_then_throw_one_pause_apart():
    room = room_at(sale({}, {}))
    for seat in BOB, CLEO:
        room.hand_over(seat, pb.DRIVER_HARD)
    for pauses in PAUSES_TO_UNDO, 1:
        assert room.outcome.wake_at_ms == room.now + pauses * BOT_DELAY_MS
        assert event_types(room.wake()) == ["roll"]


def test_a_table_of_the_first_edition_waits_for_no_throw():
    game = Position({"deals": [PINBALL]}, edition=1, players_throw=True).land_on(9)
    game.do(ANNE, "sell", [1, 2], card=PINBALL)
    assert game.transfers[-1] == ("bank", BOB, 150, "commission")


@pytest.mark.parametrize("seed", range(3))
def test_throws_in_playing_order_give_the_game_that_the_server_would_have_thrown(seed):
    def result(players_throw):
        people = dict.fromkeys(range(4), pb.DRIVER_PERSON)
        room = Room(GAME, people, seed, months=1, players_throw=players_throw)
        while not room.finished:
            seat = next_to_move(room.match)
            advice = json.loads(room.outcome.private_views[seat])["advice"]
            # An insurance changes the order in which the bills are thrown for.
            offered = view(room)["pending"][str(seat)].get("card", "")
            room.move(seat, {"type": "pass"} if offered.startswith("insurance") else advice)
        return room.record()["result"], len(room.history)

    (by_hand, taps), (by_server, fewer_taps) = result(True), result(False)
    assert by_hand == by_server
    assert taps > fewer_taps


def roll_off(*dice, **options):
    options = {"players_throw": True, "lottery_roll_off": True} | options
    return Position({}, {"cash": 0}, FINISHED, **options).land_on(30, *dice)


def test_in_a_roll_off_all_throw_for_nothing_and_the_highest_takes_the_banks_prize():
    game = roll_off()
    assert (throwers(game), "left_out" in game.you(BOB)) == ([ANNE], False)
    game.do(ANNE, "roll", [3]).do(BOB, "roll", [3])
    assert (game.view["lottery"]["numbers"], throwers(game)) == ({"3": ANNE}, [BOB])
    game.do(BOB, "roll", [5]).do(CLEO, "roll", [1])
    assert game.told("lottery_drawn", "winner", "number", "amount") == [(BOB, 5, 1_000)]
    assert game.each("cash")[:2] == [1_500, 1_000]


def test_a_six_ends_a_roll_off_at_once_whoever_throws_the_dice():
    for game in roll_off().do(ANNE, "roll", [6]), roll_off(6, players_throw=False):
        assert game.told("lottery_drawn", "winner", "number") == [(ANNE, 6)]


def test_whoever_resigns_from_a_roll_off_loses_their_number_and_has_no_stake_to_get_back():
    game = roll_off().do(ANNE, "roll", [5]).do(ANNE, "resign")
    assert (game.transfers, throwers(game)) == ([], [BOB])
    game.do(BOB, "roll", [1]).do(CLEO, "roll", [2])
    assert game.told("lottery_drawn", "winner", "number") == [(CLEO, 2)]
