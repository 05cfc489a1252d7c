"""The move that a seat's main button makes, and why.

It is weighed as the hard bot weighs it, but is never an offer or an order for shares: people tap
this button without reading it.
"""

from collections.abc import Mapping

from tablee_franchises import shares
from tablee_franchises.bots import bargaining, investing, surviving
from tablee_franchises.bots.reasons import Why
from tablee_franchises.box import Box
from tablee_franchises.commands import EndTurn, Move, RollAll, RollBlack, RollWhite
from tablee_franchises.state import Offer, State
from tablee_franchises.view import View, view_of
from tablee_rules.engine import Action, Hint, Seat, Sight


def advise(state: State, seat: Seat, actions: list[Action]) -> Hint | None:
    """None if the seat had better wait, or must sell: that depends on prices, see `rescue`."""
    if seat != state.turn.seat:
        return _answer(state, seat)
    onward = _onward(state, seat)
    may_invest = not state.turn.white_owed and any(
        action.command["type"] in investing.INVESTMENTS for action in actions
    )
    if not (state.askings or may_invest):
        return onward
    sight = _sight(state, seat, actions, {})
    if purchase := bargaining.pay_price(sight) or (
        investing.soundly(sight) if may_invest else None
    ):
        return sight.hint(purchase)
    # The bot notes why it buys nothing as its reason to end the turn.
    thrift = sight.hint(EndTurn())
    return (
        Hint(onward.command, thrift.reason, thrift.figures) if onward and thrift.reason else onward
    )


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


def _onward(state: State, seat: Seat) -> Hint | None:
    """The next step of a turn in which nothing is bought."""
    if state.turn.white_owed:
        return Hint(RollAll() if state.box.terms.one_throw else RollWhite(), Why.MUST_ROLL)
    if state.turn.black_owed:
        return Hint(RollBlack(), Why.MUST_ROLL)
    # Ending the turn would make the seat's own offers lapse.
    may_end = state.players[seat].cash >= 0 and not state.offers
    return Hint(EndTurn(), Why.NOTHING_TO_BUY) if may_end else None


def _answer(state: State, seat: Seat) -> Hint | None:
    """The answer to the seat's oldest offer, which is the one that a screen shows."""
    for number, offer in state.offers.items():
        if offer.seller == seat:
            # With no action, the bot names no price of its own.
            sight = _sight(state, seat, [], {})
            return sight.hint(bargaining.answer_to(sight, number))
    return None


def _sight(
    state: State, seat: Seat, actions: list[Action], prices: Mapping[str, int]
) -> Sight[View, Box]:
    allowed = [action for action in actions if action.reason is None]
    return Sight(seat, view_of(state), state.box, {}, allowed, prices, seed=seat)
