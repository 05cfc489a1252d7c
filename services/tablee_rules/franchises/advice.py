"""The move that a seat's main button makes. It is the hard bot's, but never makes an offer."""

from collections.abc import Mapping

from tablee_rules.engine import Action, Seat, Sight
from tablee_rules.franchises import shares
from tablee_rules.franchises.bots import bargaining, investing, surviving
from tablee_rules.franchises.box import Box
from tablee_rules.franchises.commands import (
    AcceptOffer,
    DeclineOffer,
    EndTurn,
    Move,
    RollAll,
    RollBlack,
    RollWhite,
)
from tablee_rules.franchises.state import Offer, State
from tablee_rules.franchises.view import View, view_of


def advise(state: State, seat: Seat, actions: list[Action]) -> Move | None:
    """None if the seat had better wait, or must sell: that depends on prices, see `rescue`."""
    turn = state.turn
    if seat != turn.seat:
        return _answer(state, seat)
    if turn.white_owed:
        return RollAll() if state.box.terms.one_throw else RollWhite()
    if state.askings and (payment := bargaining.pay_price(_sight(state, seat, actions, {}))):
        return payment
    openings = [action for action in actions if action.command["type"] in investing.INVESTMENTS]
    if openings and (investment := investing.soundly(_sight(state, seat, openings, {}))):
        return investment
    if turn.black_owed:
        return RollBlack()
    # Ending the turn would make the seat's own offers lapse.
    return EndTurn() if state.players[seat].cash >= 0 and not state.offers else None


def rescue(state: State, seat: Seat, prices: Mapping[str, int]) -> tuple[int | None, Move | None]:
    """What an overdrawn seat could raise in all, and the first sale to make if that is enough."""
    sight = _sight(state, seat, shares.actions(state, seat), prices)
    own = surviving.Saleable(sight)
    if own.unquoted:
        return None, None
    is_enough = own.total >= -state.players[seat].cash
    return own.total, surviving.raise_cash(sight) if is_enough else None


def price_to_ask(state: State, offer: Offer) -> int:
    return bargaining.price_to_ask(view_of(state), state.box, offer)


def _answer(state: State, seat: Seat) -> Move | None:
    """The advised answer to the seat's oldest offer, which is the one that a screen shows."""
    for number, offer in state.offers.items():
        if offer.seller == seat:
            sells = bargaining.is_worth_taking(view_of(state), state.box, offer)
            return AcceptOffer(number) if sells else DeclineOffer(number)
    return None


def _sight(
    state: State, seat: Seat, actions: list[Action], prices: Mapping[str, int]
) -> Sight[View, Box]:
    allowed = [action for action in actions if action.reason is None]
    return Sight(seat, view_of(state), state.box, {}, allowed, prices, seed=seat)
