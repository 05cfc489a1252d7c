"""A seller declines with a price, and the buyer may pay it."""

import pytest

from games.franchises.tests.position import ANA, AT, BEN, CLEO, START, Position
from tablee_franchises import commands
from tablee_rules.engine import Style

HERE = AT[10_000]


def asked(amount=9_000, **options):
    game = Position(**options).run(BEN, HERE).send("offer_business", square=HERE, amount=4_000)
    return game.send("ask_price", by=BEN, offer=1, amount=amount)


def test_asking_a_price_declines_the_offer_and_gives_the_buyer_one_action_with_no_choice():
    game = asked()
    assert [(event["type"], event["asking"]) for event in game.events] == [("declined", 9_000)]
    assert (game.view["offers"], game.view["askings"]["1"]["amount"]) == ({}, 9_000)
    pay = {"command": {"type": "pay_price", "offer": 1}, "cost": 9_000}
    assert game.actions(ANA)["pay_price"] == pay
    assert game.view["waiting_for"] == [ANA]
    assert set(game.actions(BEN)) == set(game.actions(CLEO)) == {"resign"}


def test_paying_the_price_makes_the_sale_once():
    game = asked().send("pay_price", offer=1)
    assert game.transfers == [(ANA, BEN, 9_000, "business")]
    assert (game.business(HERE).operator, game.view["askings"]) == (ANA, {})
    with game.refused("illegal"):
        game.send("pay_price", offer=1)


def test_the_seller_is_shown_what_the_sale_would_bring():
    game = Position().run(BEN, HERE).send("offer_business", square=HERE, amount=4_000)
    preview = game.preview("ask_price", by=BEN, offer=1, amount=9_000)
    assert preview["if_accepted"]["after"]["cash"] == START + 9_000


def test_the_suggested_price_is_a_hard_bots_and_always_above_the_offer():
    def offered(amount):
        return Position().run(BEN, HERE, 1, 2).send("offer_business", square=HERE, amount=amount)

    def suggested(game):
        return game.actions(BEN)["ask_price"]["preview"]["suggested"]

    low = offered(4_000)
    assert suggested(low) == low.advice(Style.HARD, BEN).amount > 8_000
    assert suggested(offered(50_000)) == 50_100


def test_an_asking_price_is_above_the_offer_and_only_the_seller_names_it():
    game = Position().run(BEN, HERE).send("offer_business", square=HERE, amount=4_000)
    for seat, amount in (BEN, 4_000), (CLEO, 9_000), (ANA, 9_000):
        with game.refused("illegal"):
            game.send("ask_price", by=seat, offer=1, amount=amount)


def test_a_buyer_needs_the_cash():
    game = asked(START + 1)
    assert game.blocked()["pay_price"] == "insufficient_funds"


@pytest.mark.parametrize(
    "ends",
    [
        lambda game: game.end_turn(),
        lambda game: game.send("offer_business", square=HERE, amount=5_000),
        lambda game: game.send("resign", by=BEN),
    ],
)
def test_an_asking_price_ends_with_the_turn_a_new_offer_or_the_seller(ends):
    assert ends(asked()).view["askings"] == {}


def test_a_game_of_an_earlier_edition_has_no_asking_prices():
    game = Position(edition=1).run(BEN, HERE).send("offer_business", square=HERE, amount=4_000)
    assert game.advice(Style.HARD, BEN) == commands.DeclineOffer(1)
    with game.refused("illegal"):
        game.send("ask_price", by=BEN, offer=1, amount=9_000)


@pytest.mark.parametrize("style", [Style.EASY, Style.HARD])
def test_a_bot_answers_a_low_offer_with_a_price_that_it_would_take(style):
    game = Position().run(BEN, HERE).send("offer_business", square=HERE, amount=4_000)
    asking = game.advice(style, BEN)
    assert isinstance(asking, commands.AskPrice)
    game.send("offer_business", square=HERE, amount=asking.amount)
    assert game.advice(style, BEN) == commands.AcceptOffer(2)


def test_a_bot_and_the_main_button_pay_a_fair_asking_price_and_no_other():
    cheap, dear = asked(4_100).rolled(), asked(29_000).rolled()
    assert cheap.advice(Style.HARD) == commands.PayPrice(1)
    assert cheap.hand()["advice"] == {"type": "pay_price", "offer": 1}
    assert dear.advice(Style.HARD) == cheap.advice(Style.STAND_IN) == commands.EndTurn()


def test_a_bot_offers_once_for_the_premises_under_its_shop_more_than_their_price():
    game = Position().own(BEN, HERE).run(ANA, HERE, level=3).land(HERE).rolled()
    game.with_cash(ANA, 100_000)
    offer = game.advice(Style.HARD)
    assert offer == commands.OfferPremises(11_000)
    game.play(offer).send("decline_offer", by=BEN, offer=1)
    game.state.round += 5
    assert game.advice(Style.HARD) == commands.EndTurn()


def test_a_bot_sells_premises_at_that_offer_only_if_it_is_overdrawn():
    game = Position().own(BEN, HERE).land(HERE).send("offer_premises", amount=11_000)
    assert isinstance(game.advice(Style.HARD, BEN), commands.AskPrice)
    assert game.with_cash(BEN, -1).advice(Style.HARD, BEN) == commands.AcceptOffer(1)
