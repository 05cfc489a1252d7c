"""What Franchises adds to taking back: offers, their answers, and brands on the market."""

import numpy as np
import pytest

from games.franchises.tests.position import ANA, AT, BEN, BOX, CLEO, START, Position
from tablee_franchises import GAME
from tablee_market.model import Moment, bulletins
from tablee_rules.engine import TICK_MS
from tablee_rules.engine.actions import Undo
from tests.rules.wire import refused

SQUARES = list(AT.values())


def undo(position, seat=None):
    position.play(Undo(), by=seat)
    position.state = position.match.state
    position.players = position.state.players
    return position


def test_an_undone_offer_still_counts_and_its_number_is_not_given_again():
    position, numbers = Position().run(BEN, SQUARES[0]), []
    for _ in range(min(3, BOX.terms.offers_per_turn)):
        position.send("offer_business", square=SQUARES[0], amount=1_000)
        numbers += position.state.offers
        assert not undo(position).state.offers
    assert numbers == list(range(1, position.state.turn.offers + 1)) != []


@pytest.mark.parametrize(
    ("answer", "fields"),
    [("accept_offer", {}), ("decline_offer", {}), ("ask_price", {"amount": 9_000})],
)
def test_a_sellers_answer_is_final_and_so_is_the_offer(answer, fields):
    position = Position().run(BEN, SQUARES[0])
    position.send("offer_business", square=SQUARES[0], amount=1_000)
    position.send(answer, by=BEN, offer=1, **fields)
    for seat in ANA, BEN:
        with refused("illegal"):
            position.play(Undo(), by=seat)


def test_an_undone_brand_leaves_the_market_as_it_was():
    position = Position().run(ANA, *SQUARES[: BOX.terms.businesses_for_brand])
    exchange, view = position.exchange, position.view
    position.now = 4_000
    assert position.send("create_brand", sector="bakery").exchange.listings.brands
    assert (undo(position).exchange, position.view) == (exchange, view)
    assert position.cash(ANA) == START


def test_an_undone_upgrade_takes_the_brands_base_back_and_can_be_made_again():
    position = Position().run(ANA, *SQUARES[: BOX.terms.businesses_for_brand]).brand(ANA)
    exchange = position.land(SQUARES[0]).exchange
    assert position.send("upgrade").exchange != exchange
    assert undo(position).exchange == exchange
    assert position.send("upgrade").business(SQUARES[0]).level == 1


def test_a_purchase_that_ends_a_family_turn_is_undone_though_shares_are_held():
    game = Position(**GAME.presets["family"]).hold(BEN, "ZEF", 5).with_cash(ANA, 3_000)
    game.rolled().players[ANA].square = 1
    game.state.turn.offers = 3
    assert game.send("open_business", sector=game.view["board"]["sectors"][0]).turn == BEN
    undo(game, ANA)
    assert (game.turn, game.cash(ANA), game.business(1)) == (ANA, 3_000, None)
    assert game.state.turn.offers == 3


def test_the_end_of_a_round_is_final_only_if_tipped_prices_jump():
    assert "undo" in Position().end_round().hand(CLEO)
    assert "undo" not in Position(tips=True).end_round().hand(CLEO)


def test_a_brand_that_is_launched_again_does_not_walk_the_path_that_was_seen():
    def returns(game):
        listings = game.send("create_brand", sector="bakery").exchange.listings
        first = listings.brands[0].listed_tick
        moments = [Moment.of(listings, tick) for tick in range(first, first + 16)]
        return np.diff(np.log([bulletin.cents["BAK0"] for bulletin in bulletins(moments)]))

    seen, again = [], []
    for seed in range(30):
        game = Position(seed=seed).run(ANA, 1, 2)
        seen += list(returns(game))
        game.now += 16 * TICK_MS
        again += list(returns(undo(game)))
    assert abs(np.corrcoef(seen, again)[0, 1]) < 0.2
