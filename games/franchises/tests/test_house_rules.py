"""Each house rule, and the presets that combine them. Tycoon's market is in test_tycoon.py."""

import msgspec
import pytest

from games.franchises.tests.position import ANA, AT, BEN, CLEO, START, Position
from scripts import arena
from tablee_franchises import GAME, commands
from tablee_franchises.box import EDITIONS, Box
from tablee_franchises.options import HouseRules
from tablee_rules.engine import Style, limits
from tablee_rules.engine.actions import Undo
from tablee_rules.engine.log import Signal
from tablee_session.limits import MAX_INTERRUPTIONS

FAMILY = GAME.presets["family"]
HERE = AT[10_000]


def told(game):
    return [event["type"] for event in game.events]


def throw_all(game, square, *dice):
    """Starts three squares short. The last die is the black one."""
    game.players[game.turn].square = (square - 3) % 40
    game.draws.coming = [die - 1 for die in (1, 2, *dice)]
    return game.send("roll_all")


def test_the_defaults_are_the_figures_that_tables_of_the_first_edition_began_with():
    printed, defaults = EDITIONS[1].read("terms.toml", dict), msgspec.to_builtins(HouseRules())
    shared = printed.keys() & defaults.keys()
    assert len(shared) == 4
    assert all(printed[name] == defaults[name] for name in shared)


def test_cash_salary_and_a_head_start_are_the_tables_own():
    game = Position(starting_cash=20_001, salary=777, head_start=500, head_start_seats=[BEN, 9])
    assert [game.cash(seat) for seat in (ANA, BEN, CLEO)] == [20_001, 20_501, 20_001]
    assert game.black(6).transfers == [("bank", ANA, 777, "salary")]
    assert (game.view["terms"]["starting_cash"], game.view["terms"]["salary"]) == (20_001, 777)


def test_a_table_with_fewer_sectors_offers_only_those():
    game = Position(sectors=3).land(HERE)
    assert game.actions()["open_business"]["choices"]["sector"] == ["ices", "toys", "pizza"]
    with game.refused("illegal"):
        game.send("open_business", sector="tea")


def test_rent_and_the_bonus_for_a_branch_are_the_tables_own():
    game = Position(rent_percent=4, bonus_percent_per_branch=10).own(BEN, HERE).run(ANA, HERE)
    assert game.end_round().transfers == [(ANA, BEN, 400, "rent")]
    assert game.run(ANA, 1).business(HERE).consumption == 2_200


def test_premises_can_be_kept_off_the_market():
    game = Position(premises_for_sale=False).land(HERE)
    assert "buy_premises" not in game.actions() | game.blocked()


def test_round_prices_are_whole_hundreds():
    game = Position(round_prices=True).run(ANA, 1, 2, level=1).brand(ANA).land(2)
    assert (game.business(2).consumption, game.actions()["upgrade"]["cost"]) == (2_500, 1_400)
    assert {rent % 100 for rent in game.view["board"]["rent"].values()} == {0}


def test_the_bank_lends_what_a_player_lacks_and_takes_it_off_the_score():
    game = Position(rescue_loans=True).run(BEN, HERE).with_cash(ANA, 500).land(HERE)
    assert game.transfers == [(ANA, BEN, 2_000, "consumption"), ("bank", ANA, 1_500, "loan")]
    assert (game.cash(ANA), game.view["fortunes"]["0"]) == (0, -1_500)
    assert game.black(6).finances()["fortune"] == 4_500
    result = game.in_last_round().end_round().result
    assert (result.scores[ANA], result.breakdown[ANA]["loan"]) == (4_500, -1_500)


def test_with_loans_not_even_the_last_rent_puts_anyone_out():
    game = Position(rescue_loans=True).run(ANA, HERE).with_cash(ANA, 0).in_last_round().end_round()
    assert game.business(HERE).operator == ANA
    assert game.result.scores[ANA] == 3_000 - 100


def test_one_throw_rolls_the_white_dice_again_after_a_plus_one_and_then_the_black_die():
    game = Position(one_throw=True)
    assert {"roll_white", "roll_black"}.isdisjoint(game.actions())
    throw_all(game, 10, 3, 3, 6)
    rolls = [event["dice"] for event in game.events if event["type"] == "roll"]
    assert (rolls, game.players[ANA].square) == ([[1, 2], [3, 3], [6]], HERE)
    assert "end_turn" in game.actions()


def test_a_turn_ends_by_itself_once_nothing_is_left_to_buy():
    assert throw_all(Position(**FAMILY).run(BEN, HERE), HERE, 6).turn == BEN
    game = throw_all(Position(**FAMILY), HERE, 6)
    assert game.turn == ANA
    assert game.send("open_business", sector="ices").send("upgrade").turn == BEN


def test_a_turn_stays_open_for_a_brand_an_offer_an_asking_price_or_an_overdraft():
    def chain():
        return Position(**FAMILY).run(BEN, HERE)

    assert throw_all(chain().run(ANA, 1, 2), HERE, 6).turn == ANA
    game = throw_all(chain().send("offer_business", square=HERE, amount=1), HERE, 6)
    assert game.send("ask_price", by=BEN, offer=1, amount=9_000).turn == ANA
    assert game.send("pay_price", offer=1).send("upgrade").turn == BEN
    poor = Position(turns_end_themselves=True, salary=0).run(BEN, HERE).with_cash(ANA, 0)
    assert "go_bankrupt" in poor.land(HERE).black(6).actions(ANA)


def test_a_resignation_that_ends_the_game_does_not_end_a_turn_too():
    game = Position(2, **FAMILY).run(BEN, HERE).send("offer_business", square=HERE, amount=1)
    throw_all(game, 5, 6).send("resign", by=BEN)
    assert "turn_began" not in told(game)
    assert game.result.reason == "last_solvent"


@pytest.mark.parametrize("seed", range(4))
def test_in_a_family_game_nobody_is_out_and_most_turns_take_one_idle_tap(seed):
    report = arena.play(arena.MatchUp("franchises", "child", options=FAMILY), seed)
    assert report.out == []
    assert sum(report.commands[kind] for kind in arena.IDLE) < 1.25 * 4 * 20


@pytest.mark.parametrize(
    ("typed", "name"),
    [("  Chez Léa ", "Chez Léa"), ("Le\u0301a", "Léa"), ("<b>$1</b>", "<b>$1</b>"), (" ", None)],
)
def test_a_brands_name_is_cleaned_like_a_players_and_outlasts_the_brand(typed, name):
    game = Position().run(ANA, 1, 2).send("create_brand", sector="bakery", name=typed)
    assert game.events[0].get("name") == name
    assert game.send("resign").view["brand_names"].get("BAK0") == name


@pytest.mark.parametrize("name", ["x" * 25, "x" * 999, "a\nb", "a\u202eb", "\u200b", 7])
def test_a_bad_name_makes_no_brand(name):
    game = Position().run(ANA, 1, 2)
    assert game.preview("create_brand", sector="bakery", name=name)["refusal"]["code"] == (
        "bad_request"
    )


def test_a_game_of_an_earlier_edition_has_no_names():
    game = Position(edition=1).run(ANA, 1, 2)
    with game.refused("illegal"):
        game.send("create_brand", sector="bakery", name="Chez Léa")


def test_the_squares_that_the_next_roll_threatens_are_shown_until_it_is_made():
    game = Position()
    game.players[ANA].square = 35
    threats = game.view["threats"]
    assert (threats["37"], threats["2"], threats["7"], sum(threats.values())) == (1, 6, 1, 36)
    assert "threats" not in game.land(HERE).view


@pytest.mark.parametrize("by_host", [False, True])
def test_prices_stand_still_in_the_last_round_but_orders_go_through(by_host):
    game = Position(rounds=5)
    game.now = 20_000
    if by_host:
        game.signal(Signal.LAST_ROUND)
    else:
        game.state.round = 4
        game.end_round()
    assert told(game).count("closing_bell") == 1
    game.now += 200_000
    assert game.end_turn().exchange.clock.stops_at_ms == 20_000
    assert game.send("buy_shares", symbol="ZEF", quantity=1).cash(BEN) == START - 100


def test_under_the_first_edition_the_market_runs_in_the_last_round():
    game = Position(edition=1).in_last_round().end_turn()
    assert game.exchange.clock.stops_at_ms == 300_000


def test_a_turn_allows_only_so_many_purchases_even_if_they_are_undone():
    game = Position().land(HERE)
    for _ in range(game.state.box.terms.purchases_per_turn - 1):
        game.send("buy_premises").send("sell_premises", square=HERE)
    game.send("open_business", sector="tea").play(Undo())
    assert game.blocked()["open_business"] == game.blocked()["buy_premises"] == "purchase_limit"
    assert game.advice(Style.HARD) == commands.RollBlack()


@pytest.mark.parametrize("rounds", range(5, 41))
def test_no_legal_game_fills_the_log_or_uses_up_a_seats_repeats(rounds):
    terms = Box(EDITIONS[max(EDITIONS)], HouseRules(rounds=rounds)).terms
    # An offer has one answer, a purchase one sale, and an undo one more try at the move.
    repeats = terms.orders_per_turn + terms.offers_per_turn + terms.purchases_per_turn
    pairs = terms.offers_per_turn + terms.purchases_per_turn + limits.MAX_UNDOS_PER_TURN
    # The dice, of which a +1 adds a throw in one turn in ten, an upgrade, the end, and the news.
    routine = 10
    turn = terms.orders_per_turn + 2 * pairs + routine + limits.MAX_RESTARTS_PER_TURN
    brands = len(EDITIONS[1].read("board.toml", dict)["sectors"])
    # A host with no seat can interrupt too, and each interruption has an end.
    interruptions = 2 * MAX_INTERRUPTIONS * (GAME.max_seats + 1)
    assert GAME.max_seats * (rounds * turn + brands) + interruptions < limits.MAX_LOG_ENTRIES
    assert rounds * repeats < limits.MAX_REPEATS_PER_SEAT
