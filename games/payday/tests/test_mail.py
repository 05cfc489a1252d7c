import pytest

from games.payday.tests.position import ANNE, BOB, BOX, Position

LETTERS = ["bill_water", "postcard_seaside", "doctor_flu"]
GAMBLER = {"mail": ["gamble_horses"]}


@pytest.mark.parametrize(("day", "count"), [(1, 1), (5, 2), (3, 3)])
def test_mail_is_drawn_as_the_square_says_and_kept_unpaid(day, count):
    game = Position(top=LETTERS).land_on(day)
    assert (game.player()["mail"], game.transfers) == (LETTERS[:count], [])
    assert game.pending == {BOB: "roll"}


def test_an_empty_pile_is_refilled_from_its_shuffled_discards():
    game = Position({}, {"mail": ["insurance_health", "insurance_car"]}, top=["bill_water"])
    pile = game.state.piles["mail"]
    pile.cards, pile.discards = pile.cards[-1:], pile.cards[:-1]
    unshuffled = pile.discards[:-1]
    game.land_on(5)
    assert [event["type"] for event in game.events[3:6]] == ["draw", "reshuffle", "draw"]
    pile = game.state.piles["mail"]
    assert (len(pile.cards), pile.discards) == (16, [])
    assert pile.cards != unshuffled


def test_when_pile_and_discards_run_out_the_player_draws_what_there_is():
    game = Position({}, {"mail": [card for card in BOX.mail if card != "bill_water"]}).land_on(3)
    assert game.player()["mail"] == ["bill_water"]


def test_an_insurance_is_offered_once_the_whole_draw_is_seen():
    game = Position(top=["insurance_health", "garage_tyres", "doctor_flu"]).land_on(3)
    assert len(game.told("draw")) == 3
    buy = game.action(ANNE, "buy")
    assert (buy["cost"], buy["preview"]["cancels"]) == (200, ["doctor_flu"])
    game.do(ANNE, "buy")
    assert game.transfers == [(ANNE, "bank", 200, "insurance")]
    assert game.player()["insurance"] == ["insurance_health"]


def test_two_insurances_are_offered_in_turn_and_one_refused_is_discarded():
    game = Position(top=["insurance_health", "insurance_car"]).land_on(5)
    game.do(ANNE, "pass").do(ANNE, "buy")
    assert game.transfers == [(ANNE, "bank", 250, "insurance")]
    assert (game.player()["mail"], game.discards("mail")) == ([], ["insurance_health"])


def test_the_view_bounds_the_bills_that_no_insurance_covers():
    mail = ["bill_water", "garage_tyres", "doctor_flu", "advert_pizza"]
    anne = Position({"mail": mail, "insurance": ["insurance_car"]}).player()
    assert (anne["covered"], anne["bills"]) == (["garage_tyres"], {"min": 100, "max": 500})


@pytest.mark.parametrize("die", [5, 6])
def test_a_gamble_wins_ten_times_the_stake_on_5_or_6_and_never_the_pot(die):
    game = Position(GAMBLER, pot=300).do(ANNE, "gamble", amount=250, dice=[die])
    assert game.transfers == [("bank", ANNE, 2500, "gamble")]


@pytest.mark.parametrize("die", [1, 2, 3, 4])
def test_a_lost_stake_goes_to_the_pot(die):
    game = Position(GAMBLER).do(ANNE, "gamble", amount=100, dice=[die])
    assert game.transfers == [(ANNE, "pot", 100, "gamble")]


def test_a_gamble_card_serves_once_even_outside_ones_turn():
    game = Position({}, GAMBLER).do(BOB, "gamble", amount=50, dice=[1])
    assert (game.pending, game.discards("mail")) == ({ANNE: "roll"}, ["gamble_horses"])
    assert game.refusal(BOB, "gamble", amount=50) == "illegal"


@pytest.mark.parametrize("amount", [0, 75, 300])
def test_a_stake_is_50_to_250_in_steps_of_50(amount):
    assert Position(GAMBLER).refusal(ANNE, "gamble", amount=amount) == "illegal"


def test_a_stake_comes_from_the_cash():
    game = Position(GAMBLER | {"cash": 125, "savings": 1000})
    assert game.action(ANNE, "gamble")["choices"] == {"amount": {"min": 50, "max": 100, "step": 50}}
    assert game.refusal(ANNE, "gamble", amount=150) == "insufficient_funds"
