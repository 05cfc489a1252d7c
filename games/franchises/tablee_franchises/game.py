"""Franchises as the engine sees it: each command goes to its section of the rulebook."""

from collections.abc import Mapping
from functools import partial
from typing import assert_never

from tablee_franchises import (
    bankruptcy,
    bots,
    brands,
    businesses,
    commands,
    dice,
    loans,
    networks,
    offers,
    premises,
    scoring,
    shares,
    tips,
    turn,
)
from tablee_franchises.advice import advise, price_to_ask
from tablee_franchises.box import EDITIONS, Box
from tablee_franchises.commands import Move
from tablee_franchises.finances import Finances, finances_of
from tablee_franchises.manual import Quoted, quoted
from tablee_franchises.migrations import MIGRATIONS
from tablee_franchises.options import PRESETS, HouseRules
from tablee_franchises.shapes import SHAPES
from tablee_franchises.state import Player, Premises, State, Tally, Turn
from tablee_franchises.view import Private, View, view_of
from tablee_rules.engine import (
    Action,
    Draws,
    Edition,
    Game,
    Hint,
    News,
    Play,
    Progress,
    Scores,
    Seat,
    Sight,
    Style,
)

_RESIGN = commands.Resign.action()


class Franchises(Game[HouseRules, Box, State, Move, View]):
    name = "franchises"
    min_seats = 2
    max_seats = 8
    has_own_screens = True
    undoes_turn_ends = True
    options_type = HouseRules
    presets = PRESETS
    state_type = State
    command_type = Move
    editions = EDITIONS
    migrations = MIGRATIONS
    shapes = SHAPES

    def open_box(self, edition: Edition, options: HouseRules) -> Box:
        return Box(edition, options)

    def set_up(self, box: Box, options: HouseRules, seats: list[Seat], draws: Draws) -> State:
        squares = box.board.starts.get(len(seats), [0] * len(seats))
        return State(
            box,
            rounds=options.rounds,
            turn=Turn(seats[0]),
            players={
                seat: _new_player(options, seat, square)
                for seat, square in zip(seats, squares, strict=True)
            },
            premises={square: Premises(price) for square, price in box.board.prices.items()},
            tallies={seat: Tally() for seat in seats},
        )

    def begin(self, play: Play[State]) -> None:
        turn.begin_round(play)

    def actions(self, state: State, seat: Seat) -> list[Action]:
        player = state.players[seat]
        if player.bankrupt:
            return []
        if seat != state.turn.seat:
            answers = (
                offers.seller_actions(state, seat, partial(price_to_ask, state))
                if state.offers
                else []
            )
            orders = shares.actions(state, seat) if state.box.terms.trade_any_time else []
            return [*answers, *orders, _RESIGN]
        own = state.run_by(seat)
        chains = networks.by_sector(own)
        return [
            *businesses.investments(state, seat, chains),
            *turn.actions(state, seat),
            *premises.purchases(state, seat),
            *brands.actions(state, seat, chains),
            *offers.payments(state, seat),
            *offers.buyer_actions(state, seat),
            *shares.actions(state, seat),
            *premises.sales(state, seat),
            *businesses.closures(own),
            _RESIGN,
        ]

    def actions_like(self, state: State, seat: Seat, command: Move) -> list[Action]:
        match command:
            case _ if seat != state.turn.seat:
                return self.actions(state, seat)
            case (
                commands.RollWhite()
                | commands.RollBlack()
                | commands.RollAll()
                | commands.EndTurn()
            ):
                return turn.actions(state, seat)
            case commands.Order():
                return shares.actions(state, seat)
            case commands.OpenBusiness() | commands.Upgrade():
                return businesses.investments(state, seat, networks.by_sector(state.run_by(seat)))
            case commands.BuyPremises():
                return premises.purchases(state, seat)
            case _:
                return self.actions(state, seat)

    def apply(self, play: Play[State], seat: Seat, command: Move) -> None:
        match command:
            case commands.RollWhite():
                dice.roll_white(play, seat)
            case commands.RollBlack():
                dice.roll_black(play, seat)
            case commands.RollAll():
                dice.roll_all(play, seat)
            case commands.EndTurn():
                turn.end(play)
            case commands.BuyPremises():
                premises.buy(play, seat)
            case commands.SellPremises(square):
                premises.sell(play, seat, square)
            case commands.OpenBusiness(sector):
                businesses.open_here(play, seat, sector)
            case commands.Upgrade():
                businesses.upgrade_here(play, seat)
            case commands.CloseBusiness(square):
                businesses.close(play, seat, square)
            case commands.CreateBrand(sector, name):
                brands.create(play, seat, sector, name)
            case commands.OfferPremises(amount):
                offers.for_premises(play, seat, amount)
            case commands.OfferBusiness(square, amount):
                offers.for_business(play, seat, square, amount)
            case commands.AcceptOffer(offer):
                offers.accept(play, offer)
            case commands.DeclineOffer(offer):
                offers.decline(play, offer)
            case commands.AskPrice(offer, amount):
                offers.decline(play, offer, asking=amount)
            case commands.PayPrice(offer):
                offers.pay_price(play, offer)
            case commands.WithdrawOffer(offer):
                offers.withdraw(play, offer)
            case commands.BuyShares():
                shares.buy(play, seat, command)
            case commands.SellShares():
                shares.sell(play, seat, command)
            case commands.GoBankrupt():
                bankruptcy.go_bankrupt(play, seat)
            case commands.Resign():
                bankruptcy.resign(play, seat)
            case _:
                assert_never(command)
        brands.settle_buy_outs(play)
        loans.cover_overdrafts(play)
        if play.state.box.terms.turns_end_themselves and not play.has_ended:
            turn.end_if_nothing_is_left(play)

    def hear_news(self, play: Play[State], news: News) -> None:
        tips.hear(play, news)

    def private(self, state: State, seat: Seat) -> Private:
        shown: Private = {"played_last": True} if turn.has_played_last(state, seat) else {}
        if seat in state.tips:
            shown["tip"] = state.tips[seat]
        if (left := shares.left_to_spend(state, seat)) is not None:
            shown["left_to_spend"] = left
        return shown

    def manual_figures(self) -> Quoted:
        return quoted()

    def hide_secrets(self, state: State, seat: Seat) -> None:
        state.tips.pop(seat, None)

    def advice(self, state: State, seat: Seat, actions: list[Action]) -> Hint | None:
        return advise(state, seat, actions)

    def carry_over(self, undone: State, restored: State) -> None:
        # If the move ended its turn, `undone` has the next turn's counts, which are 0.
        restored.turn.offers = max(restored.turn.offers, undone.turn.offers)
        restored.turn.purchases = max(restored.turn.purchases, undone.turn.purchases)
        restored.last_offer = undone.last_offer

    def finances(self, state: State, seat: Seat, prices: Mapping[str, int]) -> Finances:
        return finances_of(state, seat, prices)

    def acceptance(self, state: State, seat: Seat, command: Move) -> tuple[Seat, Move] | None:
        if isinstance(command, commands.AskPrice) and command.offer in state.askings:
            return state.turn.seat, commands.PayPrice(command.offer)
        if not isinstance(command, commands.OfferPremises | commands.OfferBusiness):
            return None
        return state.offers[state.last_offer].seller, commands.AcceptOffer(state.last_offer)

    def waiting_for(self, state: State) -> list[Seat]:
        return [state.turn.seat]

    def consulted(self, state: State) -> list[Seat]:
        return list(dict.fromkeys(offer.seller for offer in state.offers.values()))

    def progress(self, state: State) -> Progress:
        return Progress("round", state.round, state.rounds)

    def make_last_round(self, play: Play[State]) -> None:
        turn.make_last_round(play)

    def symbols_to_score(self, state: State) -> list[str]:
        return scoring.symbols_needed(state)

    def score(self, play: Play[State], reason: str) -> Scores:
        return scoring.score(play, reason)

    def view(self, state: State) -> View:
        return view_of(state)

    def bot(self, sight: Sight[View, Box], style: Style) -> Move:
        return bots.choose(sight, style)


def _new_player(options: HouseRules, seat: Seat, square: int) -> Player:
    return Player(
        cash=options.starting_cash + options.head_start * (seat in options.head_start_seats),
        assets=0,
        square=square,
        money_square=0,
        bankrupt=False,
        shares={},
        paid={},
        brands={},
    )
