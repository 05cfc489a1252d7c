"""What one seat alone is told: beside its actions, and around a preview."""

from typing import Literal, TypedDict

from msgspec import Struct

from tablee_payday.decisions import Shortfall
from tablee_payday.payslip import bills_due
from tablee_payday.savings import interest_on
from tablee_payday.state import State
from tablee_rules.engine import Seat


class LeftOut(Struct, omit_defaults=True):
    """Why a seat is not asked to bid or to enter the lottery."""

    reason: Literal["finished", "insufficient_funds"]
    # The cash that the seat would need to take part.
    needed: int | None = None


class Private(TypedDict, total=False):
    # The seat's own sealed bid.
    bid: int
    left_out: LeftOut


class Finances(Struct):
    cash: int
    savings: int
    debt: int
    capital: int
    # What the seat's next payday will pay on the book, if one is left.
    savings_interest: int
    # The bills of the seat's payday, while it is under way.
    bills_due: int
    # What a payment that waits for a choice between savings and a loan still lacks.
    missing: int


def private(state: State, seat: Seat) -> Private:
    if seat in state.bids and seat not in state.veiled:
        return {"bid": state.bids[seat]}
    left_out = _left_out(state, seat)
    return {"left_out": left_out} if left_out else {}


def finances(state: State, seat: Seat) -> Finances:
    player, decision = state.players[seat], state.pending.get(seat)
    return Finances(
        cash=player.cash,
        savings=player.savings,
        debt=player.debt,
        capital=player.capital,
        savings_interest=interest_on(state.box, player.savings) if state.paydays_left(seat) else 0,
        bills_due=bills_due(state) if state.payday and state.payday.seat == seat else 0,
        missing=max(0, decision.amount - player.cash) if isinstance(decision, Shortfall) else 0,
    )


def _left_out(state: State, seat: Seat) -> LeftOut | None:
    player, auction, lottery = state.players[seat], state.auction, state.lottery
    if player.resigned:
        return None
    if auction and seat != auction.seller and seat not in auction.bidders:
        if player.finished:
            return LeftOut("finished")
        return LeftOut("insufficient_funds", auction.minimum)
    stake = state.box.figures.lottery.stake
    if lottery and seat not in lottery.numbers.values() and player.means < stake:
        return LeftOut("insufficient_funds", stake)
    return None
