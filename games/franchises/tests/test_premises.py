import pytest

from games.franchises.tests.position import ANA, AT, BEN, CLEO, START, Position

HERE = AT[10_000]


def test_the_banks_premises_are_bought_at_their_price_and_open_nothing():
    game = Position().land(HERE)
    assert game.actions()["buy_premises"]["cost"] == 10_000
    game.send("buy_premises")
    paid = {"type": "transfer", "from": ANA, "to": "bank", "amount": 10_000, "reason": "premises"}
    assert game.events == [paid | {"square": HERE}]
    assert game.view["premises"][str(HERE)] == {"price": 10_000, "owner": ANA}
    assert game.players[ANA].assets == 10_000


def test_the_banks_premises_can_be_bought_while_let_and_the_tenant_stays():
    game = Position().run(BEN, HERE, level=2).land(HERE).send("buy_premises")
    assert (game.owner(HERE), game.business(HERE).operator) == (ANA, BEN)
    assert game.business(HERE).level == 2


@pytest.mark.parametrize("owner", [ANA, BEN])
def test_a_players_premises_are_not_for_sale_at_the_bank(owner):
    game = Position().own(owner, HERE).land(HERE)
    with game.refused("illegal"):
        game.send("buy_premises")


def test_a_purchase_needs_the_cash():
    game = Position().with_cash(ANA, 9_999).land(HERE)
    assert "buy_premises" not in game.actions()
    with game.refused("insufficient_funds"):
        game.send("buy_premises")
    assert game.with_cash(ANA, 10_000).send("buy_premises").cash(ANA) == 0


def test_here_is_where_this_turns_white_rolls_ended():
    here_only = {"buy_premises", "open_business"}
    game = Position(2).land(HERE)
    assert here_only <= set(game.actions())
    assert here_only <= set(game.black(6).actions())
    game.end_turn().end_turn()
    assert game.players[game.turn].square == HERE
    assert here_only.isdisjoint(game.actions())


@pytest.mark.parametrize("square", [5, 10])
def test_services_and_extra_rolls_are_no_premises(square):
    assert {"buy_premises", "open_business"}.isdisjoint(Position().land(square).actions())


def test_the_bank_buys_premises_back_from_anywhere_at_80_percent():
    game = Position().own(ANA, HERE).send("sell_premises", square=HERE)
    assert game.transfers == [("bank", ANA, 8_000, "premises")]
    assert (game.owner(HERE), game.players[ANA].assets) == (None, 0)
    assert game.view["board"]["resale"][str(HERE)] == 8_000


@pytest.mark.parametrize("operator", [ANA, BEN])
def test_a_business_on_sold_premises_stays_as_the_banks_tenant(operator):
    game = Position().own(ANA, HERE).run(operator, HERE).send("sell_premises", square=HERE)
    assert game.end_round().transfers == [(operator, "bank", 100, "rent")]


@pytest.mark.parametrize("square", [2, 3, 5, 40])
def test_only_ones_own_premises_can_be_sold(square):
    game = Position().own(ANA, 1).own(BEN, 2)
    with game.refused("illegal"):
        game.send("sell_premises", square=square)


def test_rent_is_one_percent_of_the_price_once_at_the_end_of_each_round():
    game = Position().own(BEN, HERE).run(ANA, HERE)
    rents = [game.end_turn().transfers for _ in range(6)]
    assert rents == [[], [], [(ANA, BEN, 100, "rent")]] * 2
    assert game.view["board"]["rent"][str(HERE)] == 100


def test_owners_of_their_walls_and_of_empty_premises_move_no_rent():
    assert Position().own(ANA, 1, 2).run(ANA, 1).end_round().transfers == []


def test_rent_goes_to_whoever_owns_the_premises_when_the_round_ends():
    game = Position().run(CLEO, HERE).land(HERE).send("buy_premises").end_round()
    assert game.transfers == [(CLEO, ANA, 100, "rent")]


def test_rents_between_the_same_two_parties_are_paid_as_one():
    game = Position().own(BEN, 1, 2).run(ANA, 1, 2, 3).end_round()
    assert game.transfers == [(ANA, BEN, 85, "rent"), (ANA, "bank", 50, "rent")]


def test_a_network_reduces_no_card_service_or_rent():
    game = Position().run(ANA, 1, 2, 3, level=3).brand(ANA)
    game.land(5).draw("expense", "dentist").end_round()
    assert game.cash(ANA) == START - 700 - 1_000 - (40 + 45 + 50)
