"""Épargne: the savings book."""

from functools import lru_cache

from tablee_rules.engine import BANK, Action, Funds, Play, Seat
from tablee_rules.payday.box import FIGURES, PRICES, step_down, step_up
from tablee_rules.payday.commands import Deposit, Withdraw
from tablee_rules.payday.decisions import Offer, Shortfall
from tablee_rules.payday.events import Reason
from tablee_rules.payday.money import transfer
from tablee_rules.payday.state import State

TERMS = FIGURES.savings
STEP = FIGURES.step


def interest_on(balance: int) -> int:
    if balance < TERMS.minimum:
        return 0
    return -(-balance // TERMS.bracket) * TERMS.interest


def actions(state: State, seat: Seat) -> tuple[Action, ...]:
    player = state.players[seat]
    may_deposit, missing = player.day <= TERMS.last_day and not player.loans, 0
    match state.pending.get(seat):
        case Offer(card):
            missing = PRICES[card] - player.cash
        case Shortfall(amount):
            may_deposit, missing = False, amount - player.cash
    return _actions(state.spendable(seat), player.savings, may_deposit, missing)


def deposit(play: Play[State], seat: Seat, amount: int) -> None:
    transfer(play, seat, BANK, amount, Reason.DEPOSIT)
    play.state.players[seat].savings += amount


def withdraw(play: Play[State], seat: Seat, amount: int) -> None:
    play.state.players[seat].savings -= amount
    transfer(play, BANK, seat, amount, Reason.WITHDRAWAL)
    transfer(play, seat, BANK, TERMS.withdrawal_fee, Reason.WITHDRAWAL_FEE)


# Every step lists every seat's actions, and most seats' money has not moved.
@lru_cache(maxsize=4096)
def _actions(cash: int, balance: int, may_deposit: bool, missing: int) -> tuple[Action, ...]:
    deposits = [_deposit_action(cash, balance)] if may_deposit else []
    withdrawals = [_withdraw_action(cash, balance, missing)] if balance else []
    return (*deposits, *withdrawals)


def _deposit_action(cash: int, balance: int) -> Action:
    amounts = Funds(max(STEP, TERMS.minimum - balance), step_down(cash), STEP)
    preview = {"interest_from": _interest_scale(balance, amounts, 1)}
    return Deposit.action(choices={"amount": amounts}, preview=preview)


def _withdraw_action(cash: int, balance: int, missing: int) -> Action:
    amounts = Funds(max(STEP, step_up(TERMS.withdrawal_fee - cash)), balance, STEP)
    preview: dict[str, object] = {"interest_from": _interest_scale(balance, amounts, -1)}
    needed = step_up(missing + TERMS.withdrawal_fee)
    if missing > 0 and needed <= balance:
        preview["needed"] = needed
    return Withdraw.action(cost=TERMS.withdrawal_fee, choices={"amount": amounts}, preview=preview)


def _interest_scale(balance: int, amounts: Funds, sign: int) -> dict[int, int]:
    """The monthly interest, by the least amount moved that leads to it."""
    highest = balance + max(0, sign * amounts.max)
    # The interest changes only between one of these balances and the next step up.
    edges = [TERMS.minimum - STEP, *range(TERMS.bracket, highest, TERMS.bracket)]
    moved = (edge + STEP - balance if sign > 0 else balance - edge for edge in edges)
    allowed = range(amounts.min, amounts.max + 1, STEP)
    starts = sorted(amount for amount in {amounts.min, *moved} if amount in allowed)
    return {amount: interest_on(balance + sign * amount) for amount in starts}
