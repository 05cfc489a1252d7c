from statistics import fmean

import pytest

from games.franchises.tests.position import ANA, BOX, Position
from tablee.in_process import Room
from tablee.testing.wire import event_types
from tablee_franchises import GAME
from tablee_proto.symbols import COMPANIES
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine.match import Match
from tests.rules.wire import refused, view


@pytest.mark.parametrize("count", range(2, 9))
def test_two_to_eight_players_start_with_60000_each_on_a_square_of_their_own(count):
    room = Room(GAME, dict.fromkeys(range(count), pb.DRIVER_PERSON))
    players = view(room)["players"].values()
    assert [(each["cash"], each["money_square"]) for each in players] == [(60_000, 0)] * count
    assert len({each["square"] for each in players}) == count
    assert "transfer" not in event_types(room.outcome)


def test_under_the_first_edition_all_start_on_square_zero():
    match = Match.set_up(GAME, b"{}", bytes(32), [0, 1, 2], edition=1)
    assert {player.square for player in match.state.players.values()} == {0}


@pytest.mark.parametrize("players", [1, 9])
def test_fewer_or_more_players_are_refused(players):
    with refused("illegal"):
        Position(players)


def test_a_game_lasts_5_to_40_rounds_and_20_by_default():
    assert [Position(rounds=rounds).view["rounds"] for rounds in (5, 17, 40)] == [5, 17, 40]
    assert Position().view["rounds"] == 20


@pytest.mark.parametrize("rounds", [4, 41, "20", 20.5, True])
def test_any_other_length_is_refused(rounds):
    with refused("bad_request"):
        Position(rounds=rounds)


def test_turns_follow_the_order_of_the_seats_as_given():
    game = Position([5, 0, 2])
    turns = [(game.view["round"], game.turn)]
    turns += [(game.end_turn().view["round"], game.turn) for _ in range(3)]
    assert turns == [(1, 5), (1, 0), (1, 2), (2, 5)]


def test_nobody_joins_after_the_start():
    game = Position(2)
    with game.refused("forbidden"):
        game.send("roll_white", by=2)


def test_the_outer_track_has_33_premises_4_extra_rolls_and_3_services():
    assert (BOX.board.extra_rolls, BOX.board.services) == ([0, 10, 20, 30], [5, 15, 25])
    assert sorted([*BOX.board.prices, *BOX.board.extra_rolls, *BOX.board.services]) == list(
        range(40)
    )
    assert BOX.outer_squares == 40


def test_premises_are_priced_from_4000_to_20000_in_board_order():
    assert [BOX.board.prices[square] for square in sorted(BOX.board.prices)] == [
        *range(4000, 20001, 500)
    ]


def test_the_money_track_has_6_chance_4_expense_and_2_salary_squares():
    assert "".join(square[0] for square in BOX.board.money_track) == "scececscecec"


def test_the_20_sectors_give_brands_symbols_of_their_own():
    game = Position()
    for sector in BOX.board.sectors:
        game.run(ANA, 1, 2, sector=sector).with_cash(ANA, 4_000).send("create_brand", sector=sector)
    assert len({*game.players[ANA].brands.values(), *COMPANIES}) == 20 + 50


def test_each_deck_has_50_cards_with_ids_of_their_own():
    assert [len(deck) for deck in BOX.decks.values()] == [50, 50]
    assert len({card.id for deck in BOX.decks.values() for card in deck}) == 100


def test_chance_pays_0_to_10000_about_2200_on_average_and_three_cards_pay_a_rival():
    amounts = [card.amount for card in BOX.decks["chance"] if not card.to_rival]
    assert (len(amounts), min(amounts), max(amounts)) == (47, 0, 10_000)
    assert sum(amounts) / 50 == pytest.approx(2_200, abs=50)


def test_expense_costs_400_to_3500_about_1550_on_average_and_eight_cards_pay_a_rival():
    amounts = [card.amount for card in BOX.decks["expense"]]
    assert (min(amounts), max(amounts)) == (400, 3_500)
    assert fmean(amounts) == pytest.approx(1_550, abs=50)
    assert sum(card.to_rival for card in BOX.decks["expense"]) == 8
