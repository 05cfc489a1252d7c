"""The move that the rules give the main button."""

import pytest

from games.franchises.tests.position import ANA, AT, BEN, CLEO, Position
from scripts import arena
from tablee_franchises.commands import DeclineOffer
from tablee_rules.engine.hints import hint_for
from tablee_rules.engine.log import Signal
from tablee_rules.engine.prices import Prices

HERE = AT[10_000]
DEAREST = [AT[price] for price in (19_000, 19_500, 20_000)]


def advised(game, seat=None):
    return game.hand(seat).get("advice")


def follow(game):
    """The types of the moves advised, until the turn would end."""
    kinds = []
    while (command := advised(game)) != {"type": "end_turn"}:
        kinds.append(kind := command.pop("type"))
        game.black(6) if kind == "roll_black" else game.send(kind, **command)
    return kinds


def test_a_shop_its_storey_and_a_brand_all_come_before_the_end_of_the_turn():
    game = Position().run(ANA, *DEAREST).with_cash(ANA, 20_000).land(HERE)
    assert advised(game) == {"type": "open_business", "sector": "bakery"}
    assert follow(game) == ["open_business", "upgrade", "create_brand", "roll_black"]


def test_a_brand_that_cannot_pay_for_itself_is_not_advised():
    game = Position().run(ANA, *DEAREST).in_last_round().rolled()
    assert "create_brand" in game.actions()
    assert advised(game) == {"type": "end_turn"}


def test_a_shop_is_not_advised_once_no_rival_can_visit_it():
    assert follow(Position().in_last_round().land(HERE))[0] == "open_business"
    assert follow(Position().in_last_round().on_turn(CLEO).land(HERE)) == ["roll_black"]


def test_cash_that_a_card_may_take_is_not_spent_before_the_black_die():
    game = Position().with_cash(ANA, 3_000).land(HERE)
    assert follow(game)[:2] == ["roll_black", "open_business"]


def test_the_end_of_the_turn_is_not_advised_while_an_offer_waits_for_its_answer():
    game = Position().run(BEN, HERE).rolled().send("offer_business", square=HERE, amount=1)
    assert advised(game) is None
    assert advised(game.send("decline_offer", by=BEN, offer=1)) == {"type": "end_turn"}


@pytest.mark.parametrize(("price", "kind"), [(200, "pay_price"), (50_000, "roll_white")])
def test_a_named_price_is_weighed_at_once_even_before_the_dice(price, kind):
    game = Position().run(BEN, HERE).send("offer_business", square=HERE, amount=100)
    game.send("ask_price", by=BEN, offer=1, amount=price)
    given = hint_for(game.match, ANA, Prices())
    assert advised(game)["type"] == given.command.tag == kind
    assert given.reason == ("price_is_fair" if kind == "pay_price" else "price_too_high")


def test_with_two_offers_the_hint_answers_the_one_that_the_advice_does():
    game = Position().run(BEN, HERE, DEAREST[0]).send("offer_business", square=HERE, amount=100)
    game.send("offer_business", square=DEAREST[0], amount=50_000)
    assert advised(game, BEN) == {"type": "decline_offer", "offer": 1}
    assert hint_for(game.match, BEN, Prices()).command == DeclineOffer(1)


def test_bankruptcy_is_never_advised():
    assert advised(Position().with_cash(ANA, -1).rolled()) is None


@pytest.mark.parametrize(("amount", "answer"), [(3_000, "decline_offer"), (50_000, "accept_offer")])
def test_a_seller_is_advised_to_take_a_good_offer_only(amount, answer):
    game = Position().run(BEN, HERE).send("offer_business", square=HERE, amount=amount)
    assert advised(game, BEN) == {"type": answer, "offer": 1}
    assert advised(game, CLEO) is None


def test_there_is_no_advice_during_a_pause():
    assert advised(Position().signal(Signal.PAUSE)) is None


def test_the_main_button_alone_finishes_games_against_hard_bots_and_wins_some():
    reports = [arena.play(arena.MatchUp("franchises", "main_button"), seed) for seed in range(12)]
    assert any(report.win_of(report.hero) for report in reports)
