import pytest

from games.payday.tests.position import ANNE, BOB, CLEO, FINISHED, Position


def test_everyone_finished_or_not_is_asked_at_once():
    game = Position({}, FINISHED, {}).land_on(30)
    assert game.pending == dict.fromkeys([ANNE, BOB, CLEO], "lottery")
    assert game.view["lottery"] == {"seat": ANNE, "jackpot": 1000, "numbers": {}}


def test_a_number_costs_100_which_the_jackpot_gains():
    game = Position().land_on(30).do(BOB, "enter_lottery", number=4)
    assert game.transfers == [(BOB, "bank", 100, "lottery")]
    assert game.view["lottery"] == {"seat": ANNE, "jackpot": 1100, "numbers": {"4": BOB}}


@pytest.mark.parametrize("number", [0, 4, 7])
def test_a_number_is_a_face_of_the_die_and_the_first_to_ask_keeps_it(number):
    game = Position().land_on(30).do(BOB, "enter_lottery", number=4)
    assert game.action(ANNE, "enter_lottery")["choices"] == {"number": [1, 2, 3, 5, 6]}
    assert game.refusal(ANNE, "enter_lottery", number=number) == "illegal"


def test_a_player_enters_once():
    game = Position().land_on(30).do(BOB, "enter_lottery", number=4)
    assert game.refusal(BOB, "enter_lottery", number=5) == "not_your_turn"


def test_the_player_who_landed_rolls_until_someone_wins_it_all_and_a_six_takes_no_pot():
    game = Position({}, FINISHED, {}, pot=300).land_on(30).do(ANNE, "pass")
    game.do(CLEO, "enter_lottery", number=1).do(BOB, "enter_lottery", number=4, dice=[6, 2, 4])
    assert game.told("roll", "seat", "purpose") == [(ANNE, "lottery")] * 3
    assert game.told("lottery_drawn", "winner", "number", "amount") == [(BOB, 4, 1200)]
    assert (game.each("cash"), game.view["pot"]) == ([1500, 2600, 1400], 300)
    assert "lottery" not in game.view


def test_with_no_entrant_nothing_is_paid():
    game = Position().land_on(30).do(ANNE, "pass").do(BOB, "pass")
    assert game.told("lottery_drawn") == [{"type": "lottery_drawn", "amount": 0}]
    assert (game.each("cash"), game.pending) == ([1500, 1500], {BOB: "roll"})


def test_whoever_cannot_raise_the_stake_is_not_asked():
    game = Position({"cash": 100}, {"cash": 75}, FINISHED | {"cash": 0, "savings": 900})
    assert game.land_on(30).pending == {ANNE: "lottery"}


def test_the_stake_is_cash_so_a_saver_withdraws_first():
    game = Position({"cash": 0, "savings": 250}).land_on(30)
    assert game.refusal(ANNE, "enter_lottery", number=1) == "insufficient_funds"
    game.do(ANNE, "withdraw", amount=250).do(ANNE, "enter_lottery", number=1)
    assert game.player()["cash"] == 0
