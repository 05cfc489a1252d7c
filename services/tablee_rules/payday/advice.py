"""The answer that a screen makes its main button. It uses nothing that the seat cannot see."""

from typing import assert_never

from tablee_rules.engine import Seat
from tablee_rules.payday import auction, deals, lottery, mail
from tablee_rules.payday import commands as c
from tablee_rules.payday import decisions as d
from tablee_rules.payday.box import FACES
from tablee_rules.payday.payslip import bills_due
from tablee_rules.payday.state import State


def advise(state: State, seat: Seat) -> c.AnyCommand:
    """Always a command that the seat may send, in answer to its pending decision."""
    match decision := state.pending[seat]:
        case d.ToRoll():
            return c.Roll()
        case d.Offer(card):
            return c.Buy() if deals.appraiser(state, seat).is_worth_buying(card) else c.Pass()
        case d.Sale():
            # The price is spent either way, so the dearest deal goes first.
            held = state.players[seat].deals
            return c.Sell(max(held, key=lambda card: state.box.deals[card].value))
        case d.Shortfall(payment):
            amount = deals.appraiser(state, seat).withdrawal_for(payment)
            return c.Withdraw(amount) if amount else c.Borrow()
        case d.ToEnter():
            return _entry(state, seat) or c.Pass()
        case d.Settle():
            # A won bet or a repayment would end the right to auction.
            settling = _auction(state, seat) or _last_bet(state, seat) or _repayment(state, seat)
            return settling or c.Pass()
        case d.ToBid():
            return _bid(state, seat) or c.Pass()
        case d.Unsold(card):
            return c.Sell(card) if auction.is_worth_selling(state, seat, card) else c.Pass()
        case _:
            assert_never(decision)


def _entry(state: State, seat: Seat) -> c.EnterLottery | None:
    """Each seat is pointed to a number of its own, so that two quick taps do not want the same."""
    if state.players[seat].cash < state.box.figures.lottery.stake:
        return None
    free, own = lottery.free_numbers(state), FACES[list(state.players).index(seat)]
    return c.EnterLottery(own if own in free else free[-1])


def _auction(state: State, seat: Seat) -> c.Auction | None:
    card = auction.first_to_auction(state, seat)
    return c.Auction(card) if card else None


def _last_bet(state: State, seat: Seat) -> c.Gamble | None:
    """The odds favour the player, and the card is about to be discarded."""
    player = state.players[seat]
    if state.months_left(seat) or mail.gamble_card(player) is None:
        return None
    stake = min(state.box.figures.gamble.max_stake, state.box.step_down(player.cash))
    return c.Gamble(stake) if stake else None


def _repayment(state: State, seat: Seat) -> c.Repay | None:
    """As many loans as leave enough for the bills."""
    player = state.players[seat]
    to_spare = player.cash - bills_due(state) if state.months_left(seat) else 0
    counts = [n for n in range(1, player.loans + 1) if player.repayment_cost(n) <= to_spare]
    return c.Repay(counts[-1]) if counts else None


def _bid(state: State, seat: Seat) -> c.Bid | None:
    assert state.auction
    minimum, worth = state.auction.minimum, deals.appraiser(state, seat).worth(state.auction.card)
    return c.Bid(minimum) if minimum <= state.players[seat].cash and minimum < worth else None
