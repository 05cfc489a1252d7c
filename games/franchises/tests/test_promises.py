"""What the rules tell a screen before a move: previews, finances and blocked moves."""

from collections import Counter
from random import Random

import pytest

from games.franchises.tests.position import ANA, AT, BEN, CLEO, START, Position
from tablee.testing.wire import previews
from tablee_franchises import GAME
from tablee_rules.engine.match import Match
from tests.rules.trials import evening

HERE, NEXT_DOOR = AT[10_000], AT[10_500]


def visits(preview):
    patch = preview["patch"]["premises"]
    return {int(square): change["business"]["consumption"] for square, change in patch.items()}


def test_an_offer_for_a_branded_shop_shows_its_takings_the_rent_and_the_sellers_other_shops():
    game = Position().run(BEN, HERE, NEXT_DOOR, level=2).brand(BEN)
    assert game.business(HERE).consumption == 7_500
    sale = game.preview("offer_business", square=HERE, amount=9_000)["if_accepted"]
    assert visits(sale) == {HERE: 4_000, NEXT_DOOR: 4_200}
    after = sale["after"]
    assert (after["cash"], after["fortune"], after["rent"]) == (START - 9_000, START - 3_000, -100)


def test_the_seller_is_shown_the_same_sale_from_their_side():
    game = Position().own(BEN, HERE).run(BEN, HERE, NEXT_DOOR)
    sale = game.send("offer_business", square=HERE, amount=9_000).preview(
        "accept_offer", by=BEN, offer=1
    )
    assert visits(sale) == {HERE: 2_000, NEXT_DOOR: 2_100}
    assert (sale["before"]["rent"], sale["after"]["rent"]) == (-105, -5)


def test_a_holding_is_valued_at_the_present_price_for_its_owner_even_between_turns():
    game = Position().hold(BEN, "ZEF", 3, paid=250)
    game.quotes["ZEF"] = 12_345
    finances = game.finances(BEN)
    assert finances["holdings"] == {"ZEF": {"value": 370, "gain": 120}}
    assert finances["fortune"] == START + 370


def test_the_view_values_shares_as_the_turn_began_or_at_an_order_since():
    game = Position().send("buy_shares", symbol="ZEF", quantity=10)
    game.quotes["ZEF"] = 20_000
    assert game.white(1, 2).view["portfolios"] == {"0": 1_000}
    assert game.end_turn().view["portfolios"] == {"0": 2_000}
    game.quotes.clear()
    assert game.end_turn().view["portfolios"] == {"0": 1_000}


def test_the_standings_go_by_the_fortune_that_a_preview_gives():
    game = Position().run(ANA, 1).own(ANA, 2).hold(BEN, "ZEF", 10).end_turn()
    fortunes = {str(seat): game.finances(seat)["fortune"] for seat in game.players}
    assert game.view["fortunes"] == fortunes
    assert len(set(fortunes.values())) == 3


def test_only_those_who_come_before_the_turn_in_the_last_round_have_played_their_last():
    game = Position().on_turn(BEN)
    assert not any("played_last" in game.hand(seat) for seat in game.players)
    game.in_last_round()
    assert [seat for seat in game.players if "played_last" in game.hand(seat)] == [ANA]


def test_a_sale_of_shares_says_what_it_gains():
    game = Position().hold(ANA, "ZEF", 10, paid=1_500)
    [payment] = game.preview("sell_shares", symbol="ZEF", quantity=4)["events"]
    assert (payment["amount"], payment["gain"]) == (400, -200)


@pytest.mark.parametrize(
    ("symbol", "cash", "most"),
    [("ZEF", 1_000, 9), ("ZEF", 1_001, 10), ("ZEF", 900_000, 1_000), ("BAK1", 900_000, 7)],
)
def test_the_most_that_can_be_bought_is_accepted_and_one_more_is_not(symbol, cash, most):
    game = Position().run(BEN, 1, 2).brand(BEN).hold(ANA, "BAK1", 993).with_cash(ANA, cash)
    game.quotes["ZEF"] = 10_001
    assert game.finances()["most_to_buy"][symbol] == most
    assert "refusal" not in game.preview("buy_shares", symbol=symbol, quantity=most)
    assert "refusal" in game.preview("buy_shares", symbol=symbol, quantity=most + 1)


def overdrawn():
    return Position().run(ANA, 1, 2, 3).with_cash(ANA, -10_229).rolled()


def test_an_overdrawn_player_learns_that_their_shares_save_them_and_how_many_to_sell():
    game = overdrawn().hold(ANA, "ZEF", 562)
    finances = game.finances()
    assert finances["raisable"] == 56_200 + 3 * 1_500
    assert finances["rescue"] == {"type": "sell_shares", "symbol": "ZEF", "quantity": 103}
    assert game.send("sell_shares", symbol="ZEF", quantity=103).cash(ANA) == 71


def test_no_sale_is_advised_if_all_would_not_do_and_nothing_is_promised_without_prices():
    assert overdrawn().finances()["raisable"] == 4_500
    assert "rescue" not in overdrawn().finances()
    game = overdrawn().hold(ANA, "ZEF", 562)
    game.quotes.clear()
    assert not {"raisable", "rescue"} & game.finances().keys()


def test_what_cannot_be_paid_for_is_listed_with_the_reason():
    game = Position().run(ANA, 1, 2).run(CLEO, 3).with_cash(ANA, 0).land(HERE)
    kinds = "open_business", "buy_premises", "create_brand", "offer_business", "buy_shares"
    assert game.blocked() == dict.fromkeys(kinds, "insufficient_funds")


def test_after_the_last_order_of_a_turn_both_sides_say_why():
    game = Position()
    for _ in range(100):
        game.send("buy_shares", symbol="ZEF", quantity=1)
    assert game.blocked() == {"buy_shares": "order_limit", "sell_shares": "order_limit"}


def test_the_figures_on_a_button_are_those_of_the_move_played():
    met = Counter()
    for seed in range(3):
        steps = [step for step, _ in evening("franchises", seed).history[1:]]
        for step in Random(seed).sample(steps, min(150, len(steps))):
            match = Match.load(GAME, step.state)
            seat = match.state.turn.seat
            for action in match.actions(seat):
                if action.preview:
                    command = action.at_random(Random(seed))
                    [played] = previews(GAME, step, seat, [command])
                    check_button(action, command, played, match.state)
                    met[command["type"]] += 1
    assert met.keys() == {"open_business", "upgrade", "create_brand", "buy_premises"}


def check_button(action, command, played, state):
    said, before, after = action.preview, played["before"], played["after"]
    # A turn that ends by itself may bring the round's rents too.
    paid = [event["amount"] for event in played["events"] if event["type"] == "transfer"]
    assert paid[0] == action.cost
    assert paid[1:] or before["cash"] - after["cash"] == action.cost
    here = state.players[state.turn.seat].square
    match command["type"]:
        case "buy_premises":
            assert after["rent"] - before["rent"] == (said["rent"] if "tenant" in said else 0)
        case "create_brand":
            assert visits(played).items() <= said["shops"].items()
        case _:
            _, in_chain = said.get("networks", {}).get(command.get("sector"), (1, None))
            assert visits(played)[here] == (in_chain or said["consumption"])
