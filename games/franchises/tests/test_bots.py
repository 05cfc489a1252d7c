"""How the bots play. How often they win is measured by `scripts/arena.py`."""

import math
from bisect import bisect_left

import pytest

from games.franchises.tests.position import ANA, AT, BEN, BOX, CLEO, Position
from tablee_franchises import GAME, commands, networks
from tablee_franchises.bots.bargaining import _asking_price
from tablee_franchises.bots.outlook import Outlook
from tablee_franchises.state import Lot, Offer
from tablee_franchises.view import view_of
from tablee_rules.engine import Style

HERE = AT[10_000]
TRADERS = [Style.EASY, Style.HARD]


def next_seat(game):
    return (*GAME.consulted(game.state), game.turn)[0]


def play_turn(game, style):
    seat, moves = game.turn, []
    while game.turn == seat and not game.result:
        moves.append(game.advice(style))
        game.play(moves[-1])
    return moves


def lowest_price(game, square, kind=Lot.BUSINESS, style=Style.HARD):
    """What endless haggling would find. More than the buyer's cash if it finds nothing."""
    seller = game.business(square).operator if kind is Lot.BUSINESS else game.owner(square)

    def is_accepted(amount):
        game.state.offers = {0: Offer(kind, game.turn, seller, square, amount)}
        return game.advice(style, seller) == commands.AcceptOffer(0)

    price = bisect_left(range(max(0, game.cash(game.turn)) + 1), True, key=is_accepted)
    game.state.offers = {}
    return price


def buy(game, square, amount):
    seller = game.business(square).operator
    game.send("offer_business", square=square, amount=amount)
    return game.send("accept_offer", by=seller, offer=game.state.last_offer)


def game_of_hard_bots(seed):
    game = Position(4, seed)
    while not game.result:
        game.play(game.advice(Style.HARD, next_seat(game)), next_seat(game))
    return game


@pytest.mark.parametrize("seed", range(3))
def test_a_hard_bot_builds_one_network_and_brands_it(seed):
    game = game_of_hard_bots(seed)
    [winner] = game.result.winners
    [(sector, network)] = networks.by_sector(game.state.run_by(winner)).items()
    assert len(network) >= 5
    assert any(shop.level for shop in network.values())
    assert list(game.players[winner].brands) == [sector]


def test_hard_bots_left_to_themselves_make_offers():
    assert any(game_of_hard_bots(seed).state.last_offer for seed in range(5))


def test_a_hard_bot_creates_no_brand_that_cannot_pay_for_itself():
    def chain():
        return Position().run(ANA, 37, 38, 39).rolled()

    assert chain().advice(Style.HARD) == commands.CreateBrand("bakery")
    assert chain().in_last_round().advice(Style.HARD) == commands.EndTurn()


@pytest.mark.parametrize("style", TRADERS)
def test_a_bot_offers_for_a_shop_that_fits_its_network_at_a_price_that_a_bot_takes(style):
    def offer(seed):
        game = Position(4, seed).run(ANA, *range(31, 38)).brand(ANA).with_cash(ANA, 200_000)
        game.run(BEN, 1).run(BEN, 2, 3, sector="gym").run(CLEO, 4, sector="cafe").rolled()
        move = game.advice(style)
        return isinstance(move, commands.OfferBusiness) and game.play(move)

    game = next(filter(None, map(offer, range(50))))
    assert game.state.offers[1].square == 1
    assert game.advice(Style.HARD, BEN) == commands.AcceptOffer(1)


def test_a_bot_does_not_pester_and_offers_more_than_a_shops_worth_and_less_than_its_cash():
    game = Position(4).run(BEN, 31, 32, 33).run(BEN, 1, 2, 3, 4, sector="gym")
    game.run(ANA, *range(21, 25), *range(26, 30)).brand(ANA).with_cash(ANA, 200_000)
    asked = {}
    while not game.result:
        move = game.rolled().advice(Style.HARD)
        if isinstance(move, commands.OfferBusiness):
            assert move.square not in asked
            assert 3_000 < move.amount < game.cash(ANA)
            asked[move.square] = game.state.round
            game.play(move).send("decline_offer", by=BEN, offer=game.state.last_offer)
        else:
            game.end_round()
    assert sorted(asked) == [31, 32, 33]
    assert list(asked.values()) == [1, 3, 5]


def test_a_bot_stakes_no_more_than_half_its_cash_on_one_shop():
    def move(cash):
        game = Position(4).run(ANA, 38).run(BEN, 39).with_cash(ANA, cash)
        return game.rolled().advice(Style.HARD)

    offer = move(500_000)
    assert move(2 * offer.amount) == offer
    assert move(2 * offer.amount - 1) == commands.EndTurn()


@pytest.mark.parametrize("style", TRADERS)
def test_a_bot_sells_nothing_for_its_mere_worth_but_has_its_price(style):
    game = Position().own(BEN, HERE).run(BEN, HERE, level=1).in_last_round()
    assert 4_500 < lowest_price(game, HERE, style=style) < 6_000
    assert 10_000 < lowest_price(game, HERE, Lot.PREMISES, style) < 12_000


def test_a_bot_asks_more_early_more_for_a_branch_of_its_chain_and_more_of_a_buyer_with_a_chain():
    def price(round_number, bens=(), anas=()):
        game = Position().run(BEN, HERE, *bens).run(ANA, *anas).with_cash(ANA, 500_000)
        game.state.round = round_number
        return lowest_price(game, HERE)

    assert price(5) > price(15)
    assert price(15, bens=range(31, 36)) > price(15)
    assert price(15, anas=range(31, 36)) > price(15)


def test_a_bot_declines_an_offer_that_the_buyer_can_no_longer_pay():
    game = Position().run(BEN, 1).send("offer_business", square=1, amount=60_000)
    assert game.advice(Style.HARD, BEN) == commands.AcceptOffer(1)
    assert game.with_cash(ANA, 10).advice(Style.HARD, BEN) == commands.DeclineOffer(1)


@pytest.mark.parametrize("style", [Style.STAND_IN, Style.CAUTIOUS])
def test_a_bot_that_minds_a_persons_seat_sells_nothing_of_theirs(style):
    game = Position().run(BEN, 1).send("offer_business", square=1, amount=60_000)
    assert game.advice(style, BEN) == commands.DeclineOffer(1)


def test_buying_a_bots_shop_and_selling_it_back_at_its_own_offer_loses_money():
    game = Position(4).run(BEN, *range(31, 38)).brand(BEN).run(ANA, 1, 2, sector="gym")
    game.with_cash(ANA, 300_000).with_cash(BEN, 300_000)
    buy(game, 33, paid := lowest_price(game, 33))
    bid = game.end_turn().rolled().advice(Style.HARD)
    assert bid.square == 33
    assert bid.amount < paid


def raid(game):
    """Buys whatever the bot opens, at the lowest price that it takes."""
    for square in game.state.run_by(1 - game.turn):
        offer = Offer(Lot.BUSINESS, game.turn, 1 - game.turn, square, 0)
        price = math.ceil(_asking_price(Outlook(view_of(game.state), BOX), offer))
        if price <= game.cash(game.turn) - 6_000:
            buy(game, square, price)


def wins_against_a_hard_bot(seed, trick):
    game, shark = Position(2, seed, rounds=20), seed % 2
    while not game.result:
        seat = next_seat(game)
        move = game.advice(Style.HARD, seat)
        bots_shops = list(game.state.run_by(1 - shark).values())
        match trick, move:
            case _ if seat != shark:
                pass
            case "raid", commands.EndTurn() | commands.BuyPremises():
                raid(game)
                move = commands.EndTurn()
            case "unload", commands.OpenBusiness() if bots_shops:
                move = commands.OpenBusiness(bots_shops[0].sector)
            case "unload", commands.DeclineOffer(offer):
                move = commands.AcceptOffer(offer)
        game.play(move, seat)
    return shark in game.result.winners


@pytest.mark.parametrize("trick", ["raid", "unload"])
def test_neither_buying_a_bot_out_nor_feeding_it_shops_beats_playing_straight(trick):
    # Playing as the bot does would win about 20 of these.
    assert sum(wins_against_a_hard_bot(seed, trick) for seed in range(40)) <= 24


@pytest.mark.parametrize("style", Style)
def test_a_bot_sells_to_survive_shares_then_premises_then_its_poorest_shop(style):
    game = Position().own(ANA, 1).run(ANA, 2, 39).hold(ANA, "ZEF", 10).with_cash(ANA, -5_000)
    assert play_turn(game.rolled(), style) == [
        commands.SellShares("ZEF", 10),
        commands.SellPremises(1),
        commands.CloseBusiness(2),
        commands.EndTurn(),
    ]


def test_a_bot_sells_no_more_than_it_must():
    game = Position().hold(ANA, "ZEF", 10).with_cash(ANA, -250).rolled()
    assert game.advice(Style.HARD) == commands.SellShares("ZEF", 3)
    game = Position().own(ANA, 1, HERE, 39).with_cash(ANA, -5_000).rolled()
    assert game.advice(Style.HARD) == commands.SellPremises(HERE)


def test_a_bot_that_nothing_can_save_goes_bankrupt_at_once():
    game = Position().own(ANA, 1).with_cash(ANA, -3_201).rolled()
    assert game.advice(Style.HARD) == commands.GoBankrupt()


def test_without_prices_a_bot_sells_what_needs_none_and_waits_rather_than_fail_holding_shares():
    game = Position().run(ANA, 1).hold(ANA, "ZEF", 10).with_cash(ANA, -1_500).rolled()
    game.quotes = {}
    assert game.advice(Style.CAUTIOUS) == commands.CloseBusiness(1)
    with game.with_cash(ANA, -1_501).refused("needs_quotes"):
        game.play(game.advice(Style.CAUTIOUS))


def test_the_cautious_bot_finishes_a_turn_and_spends_nothing():
    game = Position().run(ANA, 1, 2).land(HERE)
    assert play_turn(game, Style.CAUTIOUS) == [commands.RollBlack(), commands.EndTurn()]
